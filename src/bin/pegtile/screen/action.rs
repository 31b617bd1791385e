//! Everything that a key, the cursor or a click can ask for.

use pegtile::pegs::Hole;
use pegtile::tiles::{Place, Side, Tile};

use crate::game::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Back,
    Exit,
    Menu,
    Open(Section),
    Board(&'static str),
    Deal,
    Level(&'static str),
    /// An unfinished game, by its place in the list.
    Resume(usize),
    Discard(usize),
    Scroll(isize),
    /// A setting, and a step up or down.
    Adjust(Setting, i8),

    Command(Command),
    /// The game's X or Q.
    Leave,
    Sequel,
    Confirm(bool),
    Hole(Hole),
    Tile(Tile),
    Place(Place),
    /// Clockwise quarter turns of the selected tile.
    Turn(usize),
    Slide(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Unfinished,
    Boards,
    Settings,
    Statistics,
    Rules,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Pieces,
    LowestDigit,
    HighestDigit,
}
