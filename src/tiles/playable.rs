//! Fits a puzzle to the game's one-character tiles.

use std::sync::Arc;

use super::geometry::Size;
use super::halves::Matching;
use super::puzzle::{Parts, Puzzle};
use crate::text::InputError;

/// Q is the game's word for quitting.
pub(super) const LETTERS: &str = "ABCDEFGHIJKLMNOPRSTUVWXYZ";
const DIGITS: &str = "0123456789";
const MAX_SIDE: usize = 5;

pub(super) fn expect_playable(size: Size) -> Result<(), InputError> {
    if size.rows.max(size.columns) > MAX_SIDE {
        return Err(InputError::new(format!(
            "a {size} board is past the limit of {MAX_SIDE}x{MAX_SIDE} for playing and dealing"
        )));
    }
    Ok(())
}

impl Puzzle {
    /// The same puzzle with a letter for each name and a digit for each value, as the game shows
    /// them. That takes a board within 5×5, and at most ten values that match by being the same.
    pub fn to_playable(&self) -> Result<Self, InputError> {
        expect_playable(self.size())?;
        if self.matching() != Matching::Same {
            return Err(InputError::new(
                "only sides that match by being the same can be played; opposite halves can be solved and counted",
            ));
        }
        let values = self.0.values.len();
        if values > DIGITS.len() {
            return Err(InputError::new(format!(
                "{values} side values are past the limit of ten for playing"
            )));
        }
        let parts = Parts {
            names: relabel(&self.0.names, LETTERS),
            values: relabel(&self.0.values, DIGITS),
            ..(*self.0).clone()
        };
        Ok(Self(Arc::new(parts)))
    }
}

/// Keeps each word that is in the alphabet already, and gives the others its unused characters.
fn relabel(words: &[String], alphabet: &str) -> Vec<String> {
    let mut unused: Vec<String> = alphabet.chars().map(String::from).collect();
    let keep = |word: &String| {
        unused.iter().position(|label| label.eq_ignore_ascii_case(word)).map(|at| unused.remove(at))
    };
    let kept: Vec<Option<String>> = words.iter().map(keep).collect();
    let mut unused = unused.into_iter();
    kept.into_iter().filter_map(|label| label.or_else(|| unused.next())).collect()
}
