//! Pictures of positions, and board files.

use std::fmt;

use num_integer::gcd;

use super::board::{Board, Grid};
use super::position::Position;
use super::puzzle::Puzzle;

impl Position {
    fn draw(&self, f: &mut fmt::Formatter<'_>, outside: char) -> fmt::Result {
        let board = &self.puzzle.board;
        let width = board.spots.iter().map(|spot| spot.1).max().unwrap_or(0);
        let (last_row, last_x) = board.spots[board.len() - 1];
        for row in 0..=last_row {
            let stagger = if board.grid == Grid::Triangle { last_row + last_x + row } else { 0 };
            let symbol = |x: i32| match board.spots.binary_search(&(row, x)) {
                Ok(hole) if self.pegs >> hole & 1 == 1 => '#',
                Ok(_) => '.',
                Err(_) if (x + stagger) % 2 == 0 => outside,
                Err(_) => ' ',
            };
            let line: String = (0..=width.max(1)).map(symbol).collect();
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.draw(f, ' ')
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "jumps: {}", self.grid())?;
        writeln!(f, "finish: {}", self.finish.map_or("any".to_owned(), |hole| self.hole_name(hole)))?;
        if needs_filler(&self.board) {
            writeln!(f, "symbols: #.-")?;
            return self.start().draw(f, '-');
        }
        self.start().fmt(f)
    }
}

/// The reader skips empty rows and accepts any even spacing, so blanks alone can't show a board
/// that has an empty row, or holes in every other column only, or on one colour of a chessboard.
fn needs_filler(board: &Board) -> bool {
    let skips_a_row = board.spots.windows(2).any(|pair| pair[1].0 > pair[0].0 + 1);
    let spacing = board.spots.iter().fold(0, |spacing, spot| gcd(spacing, spot.1));
    let colour = |&(row, x): &(i32, i32)| (row + x / 2) % 2;
    let looks_staggered =
        board.len() > 1 && board.spots.iter().all(|spot| colour(spot) == colour(&board.spots[0]));
    skips_a_row || if board.grid == Grid::Triangle { spacing > 1 } else { spacing > 2 || looks_staggered }
}
