//! Tells a mistyped tile from a title, by the sides that the other tiles use.

use rustc_hash::FxHashSet;

use super::fields::{self, Row};
use super::preamble::has_long_word;

pub(super) struct Vocabulary {
    sides: FxHashSet<String>,
    pub has_words: bool,
}

impl Vocabulary {
    pub fn new<'a>(sides: impl Iterator<Item = &'a String>) -> Self {
        let sides: FxHashSet<String> = sides.map(|side| side.to_lowercase()).collect();
        Self { has_words: sides.iter().any(|side| has_long_word(side)), sides }
    }

    /// Whether most of the words are sides of other tiles, or numbers or letters like them.
    pub fn resembles_a_tile(&self, row: &Row<'_>) -> bool {
        let words: Vec<String> = fields::words(&row.fields.join(" "));
        let is_side = |word: &&String| {
            let is_short =
                !has_long_word(word) && !word.chars().all(char::is_alphabetic) || word.chars().count() == 1;
            self.sides.contains(&word.to_lowercase()) || is_short && !self.has_words
        };
        let sides = words.iter().filter(is_side).count();
        let whole_fields =
            row.fields.iter().filter(|field| self.sides.contains(&field.to_lowercase())).count();
        2 * sides > words.len()
            || 2 * whole_fields > row.fields.len()
            || self.has_words && sides >= 2 && words.len() <= 6
    }
}
