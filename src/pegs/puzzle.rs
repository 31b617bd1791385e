//! A board with a start and a finish.

use std::sync::Arc;

use super::board::{Board, Grid, Hole, Jump};
use super::position::Position;
use crate::bits::Bits;
use crate::text::InputError;

/// A board, the pegs on it at the start, and where the last peg must stand.
///
/// It prints as a board file and parses from one. Clones are cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) board: Arc<Board>,
    pub(super) start: u128,
    pub(super) finish: Option<Hole>,
}

impl Puzzle {
    pub(super) fn new(board: Board, start: u128) -> Self {
        Self { board: Arc::new(board), start, finish: None }
    }

    /// Starts with a peg in every hole but the one of this name.
    pub fn with_vacancy(mut self, hole: &str) -> Result<Self, InputError> {
        self.start = self.board.full() ^ u128::bit(self.hole(hole)?.index());
        Ok(self)
    }

    /// Ends on the hole of this name, or anywhere for `any`.
    pub fn with_finish(mut self, hole: &str) -> Result<Self, InputError> {
        self.finish = if hole.eq_ignore_ascii_case("any") { None } else { Some(self.hole(hole)?) };
        Ok(self)
    }

    /// The position before the first jump.
    pub fn start(&self) -> Position {
        Position { puzzle: self.clone(), pegs: self.start }
    }

    /// The hole where the last peg must stand, or `None` if any will do.
    pub fn finish(&self) -> Option<Hole> {
        self.finish
    }

    /// The directions in which pegs jump.
    pub fn grid(&self) -> Grid {
        self.board.grid
    }

    /// The holes in reading order.
    pub fn holes(&self) -> impl ExactSizeIterator<Item = Hole> + use<> {
        self.board.holes()
    }

    /// Every jump that the board's shape allows, whatever the pegs.
    pub fn jumps(&self) -> &[Jump] {
        &self.board.jumps
    }

    /// Where to draw a hole: its row and its column, from 0. Neighbours in a row are two columns
    /// apart, so that staggered rows fall between them.
    ///
    /// # Panics
    /// If the hole is from a larger board.
    pub fn coordinates(&self, hole: Hole) -> (usize, usize) {
        let (row, column) = self.board.spots[hole.index()];
        (row as usize, column as usize)
    }

    /// The holes where the last peg may stand.
    pub(super) fn finishes(&self) -> u128 {
        self.finish.map_or(self.board.full(), |hole| u128::bit(hole.index()))
    }
}
