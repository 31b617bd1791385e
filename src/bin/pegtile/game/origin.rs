//! Where a puzzle came from, and the making of new games.

use pegtile::tiles::DealOptions;
use pegtile::{InputError, pegs, tiles};
use serde::{Deserialize, Serialize};

use super::{Game, Pegs, State, Tiles, plural};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// Names the board, level or setting. Statistics are kept under it.
    pub title: String,
    pub seed: Option<u64>,
    pub sequel: Sequel,
}

/// The puzzle to offer after this one. Saves hold it, so its form is part of their format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sequel {
    Same,
    BoardAfter(String),
    RandomPegs(usize),
    Deal(TileDeal),
}

/// The flags of a tile deal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileDeal {
    pub size: Option<String>,
    pub pieces: Option<usize>,
    pub digits: Option<(u8, u8)>,
    pub level: Option<String>,
}

impl TileDeal {
    pub fn of_level(level: &str) -> Self {
        Self { level: Some(level.to_owned()), ..Self::default() }
    }

    pub fn puzzle(&self, seed: u64) -> Result<tiles::Puzzle, InputError> {
        let mut options = DealOptions::default();
        if let Some(size) = &self.size {
            options = options.with_size(size.parse()?);
        }
        if let Some(pieces) = self.pieces {
            options = options.with_pieces(pieces);
        }
        if let Some((low, high)) = self.digits {
            options = options.with_digits(low, high);
        }
        if let Some(level) = &self.level {
            options = options.with_level(level.parse()?);
        }
        Ok(tiles::generate(&options, seed)?.puzzle().clone())
    }

    pub fn game(&self, seed: u64) -> Result<Game<Tiles>, InputError> {
        let puzzle = self.puzzle(seed)?;
        let (low, high) = self.digits.unwrap_or((0, 5));
        let title = match &self.level {
            Some(level) => format!("Tiles {}, {level}", puzzle.size()),
            None => format!(
                "Tiles {}, {}, digits {low}-{high}",
                puzzle.size(),
                plural(puzzle.tiles().len(), "tile")
            ),
        };
        Ok(Game::new(
            Tiles::new(&puzzle),
            Origin { title, seed: Some(seed), sequel: Sequel::Deal(self.clone()) },
        ))
    }

    /// The command that deals this again.
    pub fn command(&self, seed: u64) -> String {
        let flags = [
            self.size.as_ref().map(|size| format!(" --size {size}")),
            self.pieces.map(|pieces| format!(" --pieces {pieces}")),
            self.digits.map(|(low, high)| format!(" --digits {low}-{high}")),
            self.level.as_ref().map(|level| format!(" --level {level}")),
        ];
        format!("pegtile tiles{} --seed {seed}", flags.into_iter().flatten().collect::<String>())
    }
}

pub fn board_title(name: &str) -> String {
    if name == "great13" { "The Great 13".to_owned() } else { format!("Pegs, {name}") }
}

pub enum AnyGame {
    Pegs(Game<Pegs>),
    Tiles(Game<Tiles>),
}

impl AnyGame {
    pub fn of_board(name: &str) -> Result<Self, InputError> {
        let origin =
            Origin { title: board_title(name), seed: None, sequel: Sequel::BoardAfter(name.to_owned()) };
        Ok(Self::Pegs(Game::new(pegs::Puzzle::built_in(name)?.start(), origin)))
    }
}

impl<S: State> Game<S> {
    fn again(&self) -> Self {
        Self::new(self.history.start().clone(), self.origin.clone())
    }
}

impl Game<Pegs> {
    pub fn sequel(&self, seed: u64) -> Result<AnyGame, InputError> {
        match &self.origin.sequel {
            Sequel::BoardAfter(name) => {
                let next = pegs::Puzzle::built_in_names().skip_while(|other| other != name).nth(1);
                AnyGame::of_board(next.unwrap_or("great13"))
            }
            Sequel::RandomPegs(count) => {
                let puzzle = pegs::generate(self.state().puzzle(), *count, seed)?;
                Ok(AnyGame::Pegs(Self::new(
                    puzzle.start(),
                    Origin { seed: Some(seed), ..self.origin.clone() },
                )))
            }
            Sequel::Same | Sequel::Deal(_) => Ok(AnyGame::Pegs(self.again())),
        }
    }
}

impl Game<Tiles> {
    pub fn sequel(&self, seed: u64) -> Result<AnyGame, InputError> {
        Ok(AnyGame::Tiles(if let Sequel::Deal(deal) = &self.origin.sequel {
            deal.game(seed)?
        } else {
            self.again()
        }))
    }
}
