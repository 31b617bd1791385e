//! A hash table that merges the tallies of each position.
//!
//! Nearly every visit misses the cache. Unlike a library's map, this one can be told of a visit ahead
//! of time, so that the misses overlap.

use prefetch_index::prefetch_index;

use super::shard::hash;
use super::tally::Tally;
use crate::bits::Bits;
use crate::search::{Claim, GaveUp, Run};

/// The slots that are asked for before the first of them is used.
const AHEAD: usize = 64;
const SLOTS_PER_REPORT: usize = 1 << 16;

pub(super) struct Tallies<B, T> {
    /// A slot with no pegs is free, since a jump always leaves one. A quarter at least are.
    slots: Vec<(B, T)>,
    len: usize,
    claim: Claim,
}

impl<B: Bits, T: Tally> Tallies<B, T> {
    /// Half full with this many positions.
    pub fn for_about(positions: usize, run: &Run<'_>) -> Result<Self, GaveUp> {
        let room = 2 * positions + 1;
        let (mut slots, claim) = run.memory.vec(room)?;
        slots.resize(room, (B::EMPTY, T::NONE));
        Ok(Self { slots, len: 0, claim })
    }

    pub fn add(&mut self, entries: &[(B, T)], run: &Run<'_>) -> Result<(), GaveUp> {
        for entries in entries.chunks(AHEAD) {
            if self.len + entries.len() > self.slots.len() / 4 * 3 {
                self.grow(entries.len(), run)?;
            }
            entries.iter().for_each(|&(pegs, _)| self.expect(pegs));
            entries.iter().for_each(|entry| self.merge(entry));
        }
        Ok(())
    }

    #[cold]
    fn grow(&mut self, more: usize, run: &Run<'_>) -> Result<(), GaveUp> {
        let old = std::mem::replace(self, Self::for_about(self.len + more, run)?);
        for slots in old.slots.chunks(SLOTS_PER_REPORT) {
            run.search.advance(0)?;
            slots.iter().filter(|slot| slot.0 != B::EMPTY).for_each(|entry| self.merge(entry));
        }
        Ok(())
    }

    #[inline]
    fn merge(&mut self, (pegs, tally): &(B, T)) {
        let at = self.find(*pegs);
        let slot = &mut self.slots[at];
        self.len += usize::from(slot.0 == B::EMPTY);
        slot.0 = *pegs;
        slot.1.merge(tally);
    }

    /// Starts to load a position's slot.
    #[inline]
    pub fn expect(&self, pegs: B) {
        prefetch_index(&self.slots, self.home(pegs));
    }

    pub fn get(&self, pegs: B) -> Option<&T> {
        let (found, tally) = &self.slots[self.find(pegs)];
        (*found != B::EMPTY).then_some(tally)
    }

    pub fn into_entries(mut self) -> (Vec<(B, T)>, Claim) {
        // Which slots are free is hard to predict, so there is no branch on that.
        let mut kept = 0;
        for at in 0..self.slots.len() {
            let is_taken = self.slots[at].0 != B::EMPTY;
            self.slots.swap(kept, at);
            kept += usize::from(is_taken);
        }
        self.slots.truncate(kept);
        self.claim.shrink(&mut self.slots);
        (self.slots, self.claim)
    }

    #[inline]
    fn home(&self, pegs: B) -> usize {
        ((u64::from((hash(pegs) >> 24) as u32) * self.slots.len() as u64) >> 32) as usize
    }

    /// The position's slot, or the free one that it would take.
    #[inline]
    fn find(&self, pegs: B) -> usize {
        let mut at = self.home(pegs);
        // One comparison for both, since which of the two it is can't be predicted.
        while self.slots[at].0.min(self.slots[at].0 ^ pegs) != B::EMPTY {
            at = if at + 1 == self.slots.len() { 0 } else { at + 1 };
        }
        at
    }
}
