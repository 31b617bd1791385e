//! The rules: where a tile may go, and what wins.

use super::geometry::{Place, Side, facing};
use super::puzzle::{Look, Puzzle, Tile};

/// A tile, how far it is turned, and where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub(super) tile: Tile,
    pub(super) turns: usize,
    pub(super) place: Place,
}

impl Placement {
    /// The tile after this many clockwise quarter turns, at this place.
    pub fn new(tile: Tile, turns: usize, place: Place) -> Self {
        Self { tile, turns: turns % 4, place }
    }

    /// The tile.
    pub fn tile(self) -> Tile {
        self.tile
    }

    /// Its clockwise quarter turns from the way that the puzzle lists it: 0 to 3.
    pub fn turns(self) -> usize {
        self.turns
    }

    /// Where it goes.
    pub fn place(self) -> Place {
        self.place
    }
}

/// Why a move is refused. It prints as a sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct MoveError {
    message: String,
    clashes: Vec<Side>,
}

impl MoveError {
    fn new(message: String) -> Self {
        Self { message, clashes: Vec::new() }
    }

    /// The tile's sides that don't match, if that is the cause.
    pub fn clashes(&self) -> &[Side] {
        &self.clashes
    }
}

/// The tiles on a puzzle's board at one moment. It prints as a drawing of the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) puzzle: Puzzle,
    pub(super) placements: Vec<Placement>,
}

impl Position {
    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The tiles on the board: the pinned ones, then the others from the oldest to the newest.
    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    /// What stands on a place.
    pub fn at(&self, place: Place) -> Option<Placement> {
        self.placements.iter().copied().find(|placement| placement.place == place)
    }

    /// Where a tile stands, if it is on the board.
    pub fn placement(&self, tile: Tile) -> Option<Placement> {
        self.placements.iter().copied().find(|placement| placement.tile == tile)
    }

    /// Whether every tile is placed and every side matches.
    pub fn is_won(&self) -> bool {
        self.placements.len() == self.puzzle.tiles().len() && self.is_sound()
    }

    /// What the neighbours and the rim ask of a place's top, right, bottom and left.
    pub fn needs(&self, place: Place) -> [Option<&str>; 4] {
        Side::ALL.map(|side| match self.puzzle.size().neighbour(place, side) {
            Some(next) => self
                .puzzle
                .partner(self.look(self.at(next)?)[facing(side as usize)])
                .map(|value| self.puzzle.value(value)),
            None => self.puzzle.rim(),
        })
    }

    /// Puts a tile on an empty place. A refused move changes nothing.
    pub fn place(&mut self, placement: Placement) -> Result<(), MoveError> {
        let Placement { tile, turns, place } = placement;
        let (name, size) = (self.name(tile)?, self.puzzle.size());
        if let Some(placed) = self.placement(tile) {
            return Err(MoveError::new(format!("{name} is already on the board, at {}.", placed.place)));
        } else if turns != 0 && !self.puzzle.allows_turning() {
            return Err(MoveError::new("Tiles can't be turned in this puzzle.".to_owned()));
        } else if !size.contains(place) {
            return Err(MoveError::new(format!(
                "{place} is not on the board, which ends at {}.",
                size.place(size.area() - 1)
            )));
        } else if let Some(other) = self.at(place) {
            return Err(MoveError::new(format!("{place} already holds {}.", self.puzzle.name(other.tile))));
        }
        let (clashes, causes): (Vec<Side>, Vec<String>) = self.clashes(placement).unzip();
        if !clashes.is_empty() {
            return Err(MoveError {
                message: format!("{name} doesn't fit {place}: {}.", causes.join(", and ")),
                clashes,
            });
        }
        self.placements.push(placement);
        Ok(())
    }

    /// Takes a tile off the board, and returns how it stood.
    pub fn take_out(&mut self, tile: Tile) -> Result<Placement, MoveError> {
        let name = self.name(tile)?;
        if self.puzzle.pin(tile).is_some() {
            return Err(MoveError::new(format!("{name} is pinned and can't be taken out.")));
        }
        let at = self.placements.iter().position(|placement| placement.tile == tile);
        let at = at.ok_or_else(|| MoveError::new(format!("{name} is not on the board.")))?;
        Ok(self.placements.remove(at))
    }

    /// Moves every placed tile but the pinned ones by one place. A refused move changes nothing.
    pub fn slide(&mut self, towards: Side) -> Result<(), MoveError> {
        if self.loose().is_empty() {
            return Err(MoveError::new("There are no tiles to slide.".to_owned()));
        }
        let mut slid = self.puzzle.start();
        for placement in self.loose() {
            let off_board =
                || MoveError::new(format!("{} would slide off the board.", self.puzzle.name(placement.tile)));
            let place = self.puzzle.size().neighbour(placement.place, towards).ok_or_else(off_board)?;
            slid.place(Placement { place, ..*placement })
                .map_err(|cause| MoveError::new(format!("The tiles can't slide: {cause}")))?;
        }
        *self = slid;
        Ok(())
    }

    /// The placed tiles that are not pinned, oldest first.
    pub(super) fn loose(&self) -> &[Placement] {
        &self.placements[self.puzzle.0.pins.len()..]
    }

    pub(super) fn unplaced(&self) -> impl Iterator<Item = Tile> {
        self.puzzle.tiles().filter(|&tile| self.placement(tile).is_none())
    }

    pub(super) fn look(&self, placement: Placement) -> Look {
        self.puzzle.look(placement.tile, placement.turns)
    }

    /// Whether all sides match. Only a file's pinned tiles can fail to.
    pub(super) fn is_sound(&self) -> bool {
        self.puzzle.0.pins.iter().all(|&pin| self.clashes(pin).next().is_none())
    }

    fn name(&self, tile: Tile) -> Result<&str, MoveError> {
        let name = self.puzzle.0.names.get(tile.0).map(String::as_str);
        name.ok_or_else(|| MoveError::new("That tile is from another puzzle.".to_owned()))
    }

    /// Each side that doesn't match, with the cause in words.
    fn clashes(&self, placement: Placement) -> impl Iterator<Item = (Side, String)> {
        let puzzle = &self.puzzle;
        Side::ALL.into_iter().zip(self.look(placement)).filter_map(move |(side, own)| {
            let (direction, mine) = (side.direction(), puzzle.value(own));
            let Some(next) = puzzle.size().neighbour(placement.place, side) else {
                let rim = puzzle.0.rim.filter(|&rim| rim != own)?;
                return Some((side, format!("its {mine} meets the rim's {} {direction}", puzzle.value(rim))));
            };
            let neighbour = self.at(next)?;
            let theirs = self.look(neighbour)[facing(side as usize)];
            let cause = || {
                format!(
                    "its {mine} meets {}'s {} {direction} ({next})",
                    puzzle.name(neighbour.tile),
                    puzzle.value(theirs)
                )
            };
            (puzzle.partner(theirs) != Some(own)).then(|| (side, cause()))
        })
    }
}
