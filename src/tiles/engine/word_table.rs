//! A mask for each piece, stored a word at a time.
//!
//! A step of a search often needs just one word of each mask. Here those words lie together, in an
//! array so long that no piece's number needs checking.

use crate::bits::Bits;
use crate::tiles::geometry::MAX_PLACES;

const MAX_PIECES: usize = 4 * MAX_PLACES;

/// The pieces' masks of the same names, for the innermost loop.
pub(super) struct WordTables {
    pub used: WordTable,
    pub beside: [WordTable; 4],
}

pub(super) struct WordTable(Vec<Column>);

/// One word of every piece's mask.
pub(super) struct Column([u64; MAX_PIECES]);

impl WordTable {
    pub fn new<M: Bits>(masks: &[M]) -> Self {
        let mut columns: Vec<Column> = (0..M::WORDS).map(|_| Column([0; MAX_PIECES])).collect();
        for (word, Column(column)) in columns.iter_mut().enumerate() {
            column.iter_mut().zip(masks).for_each(|(slot, mask)| *slot = mask.word(word));
        }
        Self(columns)
    }

    pub fn columns(&self, first_word: usize, words: usize) -> &[Column] {
        &self.0[first_word..][..words]
    }
}

impl Column {
    #[inline]
    pub fn get(&self, piece: usize) -> u64 {
        self.0[piece % MAX_PIECES]
    }
}
