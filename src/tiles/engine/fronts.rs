//! A hash table that adds up a number of ways for each key.
//!
//! Keys and numbers are plain words, as few as the puzzle needs. So the table is small, a search can
//! be stopped while it grows, and it is freed at once however large it is.

use itertools::Itertools;
use num_bigint::BigUint;
use prefetch_index::prefetch_index;

use crate::search::{GaveUp, Run, Table};

const LEAST_SLOTS: usize = 16;
/// The slots that are asked for before the first of them is used, so that their cache misses overlap.
const AHEAD: usize = 32;
const SLOTS_PER_REPORT: usize = 1 << 14;

pub(super) struct Fronts {
    /// Each slot is a key and then a number, low word first. A number of 0 marks an empty slot.
    words: Table<u64>,
    key_words: usize,
    number_words: usize,
    /// A power of two.
    slots: usize,
    len: usize,
    /// Parts the order of these slots from that of the table which is read to fill them.
    salt: u64,
}

#[inline]
pub(super) fn hash(key: &[u64]) -> u64 {
    key.iter().fold(0, |hash: u64, &word| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}

impl Fronts {
    /// It starts with up to this many bytes, and grows as it needs to.
    pub fn new(key_words: usize, bytes: usize, salt: u64, run: &Run<'_>) -> Result<Self, GaveUp> {
        let slots = (bytes / size_of::<u64>() / (key_words + 1)).max(LEAST_SLOTS);
        Self::with_shape(key_words, 1, 1 << slots.ilog2(), salt, run)
    }

    fn with_shape(
        key_words: usize,
        number_words: usize,
        slots: usize,
        salt: u64,
        run: &Run<'_>,
    ) -> Result<Self, GaveUp> {
        let words = Table::new(slots.saturating_mul(key_words + number_words), &run.memory)?;
        Ok(Self { words, key_words, number_words, slots, len: 0, salt })
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.words)
    }

    pub fn slot_words(&self) -> usize {
        self.key_words + self.number_words
    }

    /// Whether this many new keys make the table double.
    pub fn would_grow(&self, keys: usize) -> bool {
        self.len + keys > self.slots / 4 * 3
    }

    /// Each key with its number.
    pub fn iter(&self) -> impl Iterator<Item = (&[u64], &[u64])> {
        let slots = self.words.chunks_exact(self.slot_words());
        slots.map(|slot| slot.split_at(self.key_words)).filter(|(_, ways)| ways.iter().any(|&word| word != 0))
    }

    pub fn total(&self) -> BigUint {
        let number = |ways: &[u64]| ways.iter().rev().fold(BigUint::ZERO, |high, &word| (high << 64) + word);
        self.iter().map(|(_, ways)| number(ways)).sum()
    }

    /// Adds keys with their numbers, which are laid out as another table's slots.
    pub fn add_slots(&mut self, words: &[u64], slot_words: usize, run: &Run<'_>) -> Result<(), GaveUp> {
        for some in words.chunks(AHEAD * slot_words) {
            let slots = some.chunks_exact(slot_words).map(|slot| slot.split_at(self.key_words)).collect_vec();
            for (key, _) in &slots {
                let first = self.home(key) * self.slot_words();
                [first, first + self.slot_words()]
                    .into_iter()
                    .for_each(|at| prefetch_index(&*self.words, at));
            }
            slots.into_iter().try_for_each(|(key, ways)| self.add(key, ways, run))?;
        }
        Ok(())
    }

    /// Adds to a key's number.
    #[inline]
    pub fn add(&mut self, key: &[u64], ways: &[u64], run: &Run<'_>) -> Result<(), GaveUp> {
        if self.would_grow(1) || ways.len() > self.number_words {
            self.rebuild(self.number_words.max(ways.len()), self.slots << u8::from(self.would_grow(1)), run)?;
        }
        let number = self.number_of(key);
        let mut carry = false;
        for (at, word) in number.iter_mut().enumerate() {
            (*word, carry) = word.carrying_add(ways.get(at).copied().unwrap_or(0), carry);
        }
        if carry { self.carry(key, run) } else { Ok(()) }
    }

    /// Gives all numbers another word, since one has outgrown them. What was left of it may be 0, so it
    /// is marked for the move.
    #[cold]
    fn carry(&mut self, key: &[u64], run: &Run<'_>) -> Result<(), GaveUp> {
        let slot = self.find(key, |slot| slot.starts_with(key));
        let low = self.words[slot + self.key_words];
        self.words[slot + self.key_words] = 1;
        self.rebuild(self.number_words + 1, self.slots, run)?;
        let number = self.number_of(key);
        (number[0], number[number.len() - 1]) = (low, 1);
        Ok(())
    }

    /// The slot where a key belongs.
    #[inline]
    fn home(&self, key: &[u64]) -> usize {
        let mixed = (hash(key).rotate_left(32) ^ self.salt).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        (mixed >> (64 - self.slots.ilog2())) as usize
    }

    /// The first word of the first slot that passes a test, from where the key belongs.
    #[inline]
    fn find(&self, key: &[u64], test: impl Fn(&[u64]) -> bool) -> usize {
        let (stride, mut slot) = (self.slot_words(), self.home(key));
        while !test(&self.words[slot * stride..][..stride]) {
            slot = (slot + 1) & (self.slots - 1);
        }
        slot * stride
    }

    /// A key's number, in a new slot if it has none.
    #[inline]
    fn number_of(&mut self, key: &[u64]) -> &mut [u64] {
        let is_empty = |slot: &[u64]| slot[key.len()..].iter().all(|&word| word == 0);
        let first = self.find(key, |slot| is_empty(slot) || slot.iter().zip(key).all(|(a, b)| a == b));
        let slot = &mut self.words[first..][..key.len() + self.number_words];
        if is_empty(slot) {
            slot[..key.len()].copy_from_slice(key);
            self.len += 1;
        }
        &mut slot[key.len()..]
    }

    #[cold]
    fn rebuild(&mut self, number_words: usize, slots: usize, run: &Run<'_>) -> Result<(), GaveUp> {
        let mut rebuilt = Self::with_shape(self.key_words, number_words, slots, self.salt, run)?;
        for (moved, (key, ways)) in self.iter().enumerate() {
            if moved % SLOTS_PER_REPORT == SLOTS_PER_REPORT - 1 {
                run.search.advance(0)?;
            }
            rebuilt.number_of(key)[..ways.len()].copy_from_slice(ways);
        }
        *self = rebuilt;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Search;

    #[test]
    fn a_number_that_wraps_to_zero_is_kept() {
        let search = Search::new();
        let run = Run::new(&search);
        let mut fronts = Fronts::new(1, 0, 0, &run).unwrap();
        for key in (0..100).chain(0..100) {
            fronts.add(&[key], &[1 << 63], &run).unwrap();
        }
        assert_eq!((fronts.len(), fronts.total()), (100, BigUint::from(100_u128 << 64)));
    }
}
