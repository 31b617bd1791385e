//! What to play, under the command line's names: for flags, links and menus alike.

mod link;
mod pegs;
mod sequels;
mod tiles;

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::game::Game;
use super::origin::Origin;
use super::state::{Kind, State};
use crate::{DealError, Search, printable};
pub use link::{pack, unpack};
pub use pegs::{PegRecipe, board_title};
pub use sequels::Offer;
pub(super) use sequels::{TILE_PATH, peg_level, tile_level};
pub use tiles::TileRecipe;

const MAX_TITLE: usize = 80;

/// Each setting is the text that its flag takes, and is checked when the puzzle is dealt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum Recipe {
    Pegs(PegRecipe),
    Tiles(TileRecipe),
}

/// Why a recipe gives no puzzle. It prints with the setting's bare name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecipeError {
    Refused {
        setting: Option<&'static str>,
        cause: String,
    },
    /// Two settings that exclude each other.
    Conflict(&'static str, &'static str),
    /// The search for a puzzle stopped first.
    GaveUp(crate::GaveUp),
}

impl Display for RecipeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Refused { setting: Some(setting), cause } => write!(f, "{setting}: {cause}"),
            Self::Refused { setting: None, cause } => f.write_str(cause),
            Self::Conflict(first, second) => write!(f, "{first} can't be used with {second}"),
            Self::GaveUp(cause) => write!(f, "no puzzle was dealt: {cause}"),
        }
    }
}

impl std::error::Error for RecipeError {}

impl RecipeError {
    fn plain(cause: impl Display) -> Self {
        Self::Refused { setting: None, cause: cause.to_string() }
    }

    fn of<E: Display>(setting: &'static str) -> impl Fn(E) -> Self {
        move |cause| Self::Refused { setting: Some(setting), cause: cause.to_string() }
    }

    fn of_deal(setting: Option<&'static str>) -> impl Fn(DealError) -> Self {
        move |error| match error {
            DealError::Refused(cause) => Self::Refused { setting, cause: cause.to_string() },
            DealError::GaveUp(cause) => Self::GaveUp(cause),
        }
    }
}

/// A setting's value, if it is given.
fn parsed<T, E: Display>(
    setting: &'static str,
    text: Option<&String>,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<Option<T>, RecipeError> {
    text.map(|text| parse(text)).transpose().map_err(RecipeError::of(setting))
}

/// Refuses the first pair of given settings of which one excludes the other.
fn expect_no_conflict(
    given: &[&'static str],
    exclusions: &[(&'static str, &[&'static str])],
) -> Result<(), RecipeError> {
    for &(setting, excluded) in exclusions.iter().filter(|(setting, _)| given.contains(setting)) {
        if let Some(other) = excluded.iter().find(|other| given.contains(other)) {
            return Err(RecipeError::Conflict(setting, other));
        }
    }
    Ok(())
}

/// The title of a puzzle that came as text, which may be anyone's.
fn own_title(title: Option<&String>, game: &str) -> String {
    title.map_or_else(
        || format!("{game}, own puzzle"),
        |title| printable(title).chars().take(MAX_TITLE).collect(),
    )
}

/// A seed that is short enough to note down.
fn short_seed(bits: u64) -> u64 {
    bits % 1_000_000
}

impl Recipe {
    /// The Great 13, or the classic tile deal.
    pub fn classic(kind: Kind) -> Self {
        match kind {
            Kind::Pegs => Self::Pegs(PegRecipe::default()),
            Kind::Tiles => Self::Tiles(TileRecipe::default()),
        }
    }

    pub fn daily(kind: Kind, day: super::Day) -> Self {
        let daily = Some(day.to_string());
        match kind {
            Kind::Pegs => Self::Pegs(PegRecipe { daily, ..PegRecipe::default() }),
            Kind::Tiles => Self::Tiles(TileRecipe { daily, ..TileRecipe::default() }),
        }
    }

    /// Deals the game. `entropy` is any random bits; they make the seed if the recipe has none.
    pub fn deal(&self, entropy: u64, search: &Search) -> Result<Game, RecipeError> {
        match self {
            Self::Pegs(recipe) => recipe.deal(entropy, search).map(peg_game),
            Self::Tiles(recipe) => tile_game(recipe.deal(entropy, search)?),
        }
    }

    /// The same, or `None` if it takes a search. A program that calls only this links no solver.
    pub fn deal_at_once(&self, entropy: u64) -> Result<Option<Game>, RecipeError> {
        match self {
            Self::Pegs(recipe) => Ok(recipe.deal_at_once()?.map(peg_game)),
            Self::Tiles(recipe) => recipe.deal_at_once(entropy)?.map(tile_game).transpose(),
        }
    }
}

fn peg_game((puzzle, origin): (crate::pegs::Puzzle, Origin)) -> Game {
    Game::new(State::Pegs(puzzle.start()), origin)
}

fn tile_game((puzzle, origin): (crate::tiles::Puzzle, Origin)) -> Result<Game, RecipeError> {
    Ok(Game::new(State::Tiles(puzzle.with_letters().map_err(RecipeError::plain)?.start()), origin))
}

/// Defines a recipe's own puzzle, which is serialised as its stored text.
macro_rules! own_puzzle {
    ($name:ident, $puzzle:ty) => {
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
        #[serde(try_from = "String", into = "String")]
        pub struct $name(pub $puzzle);

        impl TryFrom<String> for $name {
            type Error = crate::InputError;

            fn try_from(text: String) -> Result<Self, Self::Error> {
                <$puzzle>::from_stored(&text).map(Self)
            }
        }

        impl From<$name> for String {
            fn from(own: $name) -> Self {
                own.0.to_string()
            }
        }
    };
}
own_puzzle!(OwnBoard, crate::pegs::Puzzle);
own_puzzle!(OwnTiles, crate::tiles::Puzzle);

/// The level of a day's puzzle.
pub(super) fn daily_level(kind: Kind, day: super::Day) -> String {
    match kind {
        Kind::Pegs => pegs::daily_level(day).to_string(),
        Kind::Tiles => tiles::daily_level(day).to_string(),
    }
}
