//! Reads what a player types in the tile game.

use pegtile::tiles::{Place, Side};

use super::Command;

pub const GIVE_UP: &str = "Give up and see a solution? (y/n) ";
/// The words for the sides, in their order.
pub(super) const DIRECTIONS: [&str; 4] = ["up", "right", "down", "left"];

pub enum TileInput {
    Empty,
    Quit,
    Command(Command),
    Slide(Side),
    Action(TileAction),
    /// With the cause.
    Unreadable(String),
}

/// Any part of `A>>1A`. Without a letter, it is about the selected tile.
#[derive(Clone, Copy, Debug, Default)]
pub struct TileAction {
    pub letter: Option<char>,
    /// Clockwise quarter turns.
    pub turns: Option<usize>,
    pub place: Option<Place>,
}

impl TileInput {
    /// While a tile is selected, `a1` is a place.
    pub fn parse(line: &str, has_selection: bool) -> Self {
        let words: Vec<String> = line.split_whitespace().map(str::to_ascii_lowercase).collect();
        let text = words.concat();
        if let Some(command) = Command::parse(&text) {
            return Self::Command(command);
        } else if let Some(direction) = text.strip_prefix("slide") {
            let side = Side::ALL.into_iter().find(|&side| DIRECTIONS[side as usize] == direction);
            return side.map_or(
                Self::Unreadable("Slide where? Type slide up, down, left or right.".to_owned()),
                Self::Slide,
            );
        }
        match text.as_str() {
            "" => Self::Empty,
            "q" | "quit" => Self::Quit,
            _ => parse_action(&text, has_selection)
                .map_or_else(|| Self::unreadable(line, has_selection), Self::Action),
        }
    }

    fn unreadable(line: &str, has_selection: bool) -> Self {
        let start: String = line.trim().chars().take(20).collect();
        let expected = if has_selection {
            "> or < to turn, or a place such as 1A"
        } else {
            "a tile's letter, a whole action such as A>>1A, or help"
        };
        Self::Unreadable(format!("'{}' is not an action. Type {expected}.", pegtile::printable(&start)))
    }
}

fn parse_action(text: &str, has_selection: bool) -> Option<TileAction> {
    if let Some(place) = text.parse().ok().filter(|_| has_selection && text.len() == 2) {
        return Some(TileAction { place: Some(place), ..TileAction::default() });
    }
    let letter = text.chars().next().filter(char::is_ascii_alphabetic);
    let rest = &text[usize::from(letter.is_some())..];
    let place = rest.trim_start_matches(['<', '>']);
    let arrows = &rest[..rest.len() - place.len()];
    let turns =
        arrows.chars().map(|arrow| if arrow == '>' { 1 } else { 3 }).reduce(|all, turns| (all + turns) % 4);
    Some(TileAction { letter, turns, place: if place.is_empty() { None } else { Some(place.parse().ok()?) } })
}
