//! The game IDs of Simon Tatham's Pegs: a width, a height, and a letter for each square.

use super::{Mark, Symbols};
use crate::text::{InputError, Line, quoted};

pub(super) const SYMBOLS: Symbols = Symbols { peg: 'p', hole: 'h', outside: Some('o') };

/// The width, the height and the squares of `7x7cross:OOPPP...`.
fn parts(text: &str) -> Option<(usize, usize, &str)> {
    let (size, squares) = text.trim().trim_matches('"').split_once(':')?;
    let (width, height) = size.trim_end_matches(char::is_alphabetic).split_once(['x', 'X'])?;
    let is_one_word = !squares.trim().is_empty() && !squares.trim().contains(' ');
    is_one_word.then_some((width.parse().ok()?, height.parse().ok()?, squares.trim()))
}

pub(super) fn is_game_id(text: &str) -> bool {
    parts(text).is_some()
}

pub(super) fn marks(line: Line<'_>) -> Result<Vec<Mark>, InputError> {
    let (width, height, squares) = parts(line.text).ok_or_else(|| line.error("expected a game ID"))?;
    if let Some(other) = squares.chars().find(|&square| !SYMBOLS.includes(square)) {
        return Err(line.error(format!(
            "expected only P, H and O in a game ID, but found {}",
            quoted(&other.to_string())
        )));
    }
    if width.checked_mul(height) != Some(squares.len()) {
        return Err(line.error(format!(
            "expected {width}x{height} squares in the game ID, but found {}",
            squares.len()
        )));
    }
    let mark = |(index, square): (usize, char)| Mark {
        row: (index / width) as i32,
        column: (index % width) as i32,
        symbol: square.to_ascii_lowercase(),
        line: line.number,
    };
    Ok(squares.chars().enumerate().map(mark).collect())
}
