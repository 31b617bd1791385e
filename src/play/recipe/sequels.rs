//! The recipes that a game leads to: itself again, and the puzzles to offer after it.

use serde::{Deserialize, Serialize};

use super::{OwnBoard, OwnTiles, PegRecipe, Recipe, TileRecipe, board_title};
use crate::pegs::Puzzle;
use crate::play::game::Game;
use crate::play::origin::{Sequel, TileDeal};
use crate::play::state::State;
use crate::play::words::manual::PEG_LEVELS;
use crate::play::words::plural;

/// A newcomer's way through the tile levels.
pub(in crate::play) const TILE_PATH: [(&str, &str); 6] = [
    ("3x3", "easy"),
    ("4x4", "easy"),
    ("5x5", "easy"),
    ("4x4", "normal"),
    ("5x5", "normal"),
    ("5x5", "hard"),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Offer {
    /// `Next: 4x4, easy`.
    pub label: String,
    pub recipe: Recipe,
}

pub(in crate::play) fn peg_level(level: &str) -> Recipe {
    Recipe::Pegs(PegRecipe { level: Some(level.to_owned()), ..PegRecipe::default() })
}

pub(in crate::play) fn tile_level(size: &str, level: &str) -> Recipe {
    Recipe::Tiles(TileRecipe {
        size: Some(size.to_owned()),
        level: Some(level.to_owned()),
        ..TileRecipe::default()
    })
}

fn after<'a>(names: impl IntoIterator<Item = &'a str>, name: &str) -> Option<&'a str> {
    names.into_iter().skip_while(|&other| other != name).nth(1)
}

fn offer(label: impl Into<String>, recipe: Recipe) -> Offer {
    Offer { label: label.into(), recipe }
}

impl Game {
    /// The recipe of this very puzzle, for a link. It holds the whole puzzle wherever a later
    /// release might deal otherwise.
    pub fn recipe(&self) -> Recipe {
        let origin = self.origin();
        let is_usual = |usual: Result<Puzzle, _>| {
            usual.is_ok_and(|usual| self.state().pegs().is_some_and(|position| *position.puzzle() == usual))
        };
        match (&origin.sequel, origin.daily, origin.seed) {
            (_, Some(day), _) => Recipe::daily(self.kind(), day),
            (Sequel::BoardAfter(name), ..) if is_usual(Puzzle::built_in(name)) => Recipe::Pegs(PegRecipe {
                board: Some(name.clone()).filter(|name| name != "great13"),
                ..PegRecipe::default()
            }),
            (Sequel::ProblemAfter(name), ..) if is_usual(Puzzle::problem(name)) => {
                Recipe::Pegs(PegRecipe { problem: Some(name.clone()), ..PegRecipe::default() })
            }
            (Sequel::Deal(deal @ TileDeal { level: None, .. }), _, Some(seed)) => {
                Recipe::Tiles(TileRecipe { seed: Some(seed.to_string()), ..deal.into() })
            }
            _ => self.whole_puzzle(),
        }
    }

    /// The settings that deal this tile game again in this release.
    pub fn deal_again(&self) -> Option<Recipe> {
        let origin = self.origin();
        match (&origin.sequel, origin.daily, origin.seed) {
            (_, Some(day), _) => Some(Recipe::daily(self.kind(), day)),
            (Sequel::Deal(deal), _, Some(seed)) => {
                Some(Recipe::Tiles(TileRecipe { seed: Some(seed.to_string()), ..deal.into() }))
            }
            _ => None,
        }
    }

    /// What to play after this game, the next step first. There is always one.
    pub fn offers(&self) -> Vec<Offer> {
        let origin = self.origin();
        let other_daily = origin.daily.map(|day| {
            let other = self.kind().other();
            offer(format!("Next: daily {}", other.word()), Recipe::daily(other, day))
        });
        let (next, another) = match &origin.sequel {
            Sequel::Same => (None, offer("Play again", self.whole_puzzle())),
            Sequel::BoardAfter(name) => {
                let next = after(Puzzle::built_in_names(), name).unwrap_or("great13");
                let recipe = Recipe::Pegs(PegRecipe { board: Some(next.to_owned()), ..PegRecipe::default() });
                (
                    Some(offer(format!("Next: {}", board_title(next)), recipe)),
                    offer("Play again", self.recipe()),
                )
            }
            Sequel::ProblemAfter(name) => {
                let next = after(Puzzle::problem_names(), name).map(|next| {
                    let recipe =
                        Recipe::Pegs(PegRecipe { problem: Some(next.to_owned()), ..PegRecipe::default() });
                    offer(format!("Next: the {next}"), recipe)
                });
                (next, offer("Play again", self.recipe()))
            }
            Sequel::RandomPegs(count) => {
                let recipe =
                    PegRecipe { pegs: Some(count.to_string()), ..self.board_before(&plural(*count, "peg")) };
                (None, offer("Another like it", Recipe::Pegs(recipe)))
            }
            Sequel::PegLevel(level) => {
                let board =
                    if origin.daily.is_some() { PegRecipe::default() } else { self.board_before(level) };
                let at =
                    |level: &str| Recipe::Pegs(PegRecipe { level: Some(level.to_owned()), ..board.clone() });
                // Only the English board is sure to have every level.
                let next =
                    after(PEG_LEVELS.map(|(level, _)| level), level).filter(|_| board.puzzle.is_none());
                (
                    next.map(|next| offer(format!("Next: {next}"), at(next))),
                    offer("Another like it", at(level)),
                )
            }
            Sequel::Deal(deal) => {
                (next_tile_level(deal), offer("Another like it", Recipe::Tiles(deal.into())))
            }
        };
        other_daily.or(next).into_iter().chain([another]).collect()
    }

    fn whole_puzzle(&self) -> Recipe {
        let title = Some(self.origin().title.clone());
        match self.state() {
            State::Pegs(position) => {
                let puzzle = Some(OwnBoard(position.puzzle().clone()));
                Recipe::Pegs(PegRecipe { puzzle, title, ..PegRecipe::default() })
            }
            State::Tiles(position) => {
                let puzzle = Some(OwnTiles(position.puzzle().clone()));
                Recipe::Tiles(TileRecipe { puzzle, title, ..TileRecipe::default() })
            }
        }
    }

    /// The board that this game was dealt on, under its title up to the deal's own part of it.
    fn board_before(&self, part: &str) -> PegRecipe {
        let title = &self.origin().title;
        let title = title.rsplit_once(&format!(", {part}")).map_or(title.as_str(), |(board, _)| board);
        let puzzle = self.state().pegs().map(|position| position.puzzle());
        let is_english = Puzzle::built_in("english").is_ok_and(|english| {
            puzzle.is_some_and(|it| it.jumps() == english.jumps()) && title == board_title("english")
        });
        if is_english {
            return PegRecipe { board: Some("english".to_owned()), ..PegRecipe::default() };
        }
        PegRecipe {
            puzzle: puzzle.cloned().map(OwnBoard),
            title: Some(title.to_owned()),
            ..PegRecipe::default()
        }
    }
}

fn next_tile_level(deal: &TileDeal) -> Option<Offer> {
    let here = (deal.size.as_deref().unwrap_or("5x5"), deal.level.as_deref()?);
    let (size, level) = TILE_PATH.into_iter().skip_while(|&step| step != here).nth(1)?;
    Some(offer(format!("Next: {size}, {level}"), tile_level(size, level)))
}
