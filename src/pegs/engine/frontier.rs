//! The positions with one number of pegs, and the step to the next number.
//!
//! Every jump removes one peg, so all the ways to a position arrive in the same step, and merging
//! them there loses nothing. Positions are reduced by symmetry, and a tally covers all images.

use std::iter::Sum;
use std::ops::RangeInclusive;

use super::outbox::{Filter, Outbox};
use super::rules::Rules;
use super::shard::{MAX_SHARDS, Sharding};
use super::tallies::Tallies;
use super::tally::Tally;
use crate::bits::Bits;
use crate::search::{Claim, GaveUp, Run};

/// The positions that one task expands.
const CHUNK: usize = 1024;
/// A level is expanded in this many batches, whose children are merged before the next. With few, a
/// shard's table is used over and over while it is in the cache; with many, the children take less room.
const BATCHES: usize = 8;
const BATCH_CHUNKS: RangeInclusive<usize> = 32..=1024;
/// A generous guess at one chunk's children, to size a batch to the memory that is left.
const CHUNK_BYTES: usize = 2 << 20;

pub struct Frontier<B, T> {
    /// The entries of each shard.
    parts: Vec<(Vec<(B, T)>, Claim)>,
    sharding: Sharding<B>,
}

/// A level whose tallies can be looked up by position.
pub struct Lookup<B, T> {
    tables: Vec<Tallies<B, T>>,
    sharding: Sharding<B>,
}

impl<B: Bits, T: Tally> Lookup<B, T> {
    pub fn get(&self, pegs: B) -> Option<&T> {
        self.tables[self.sharding.of(pegs)].get(pegs)
    }

    /// The same for many positions, whose cache misses then overlap.
    pub fn get_each(&self, positions: Vec<B>) -> impl Iterator<Item = Option<&T>> {
        positions.iter().for_each(|&pegs| self.tables[self.sharding.of(pegs)].expect(pegs));
        positions.into_iter().map(|pegs| self.get(pegs))
    }
}

impl<B: Bits, T: Tally> Frontier<B, T> {
    pub fn of(entries: Vec<(B, T)>, run: &Run<'_>) -> Result<Self, GaveUp> {
        let claim = run.memory.claim(entries.capacity() * size_of::<(B, T)>())?;
        Ok(Self { parts: vec![(entries, claim)], sharding: Sharding { shards: 1, holes: B::EMPTY } })
    }

    pub fn len(&self) -> usize {
        self.parts.iter().map(|(entries, _)| entries.len()).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = &(B, T)> {
        self.parts.iter().flat_map(|(entries, _)| entries)
    }

    /// Up to this many positions, evenly spread.
    pub fn sample(&self, size: usize) -> impl Iterator<Item = B> {
        self.iter().step_by(self.len() / size.max(1) + 1).take(size).map(|&(pegs, _)| pegs)
    }

    /// It reads a whole shard, so it is for a few positions only.
    pub fn contains(&self, pegs: B) -> bool {
        self.parts[self.sharding.of(pegs)].0.iter().any(|entry| entry.0 == pegs)
    }

    /// Adds up a value for each chunk of the entries.
    pub fn sum<S: Sum + Send>(
        &self,
        run: &Run<'_>,
        value: impl Fn(&[(B, T)]) -> S + Sync,
    ) -> Result<S, GaveUp> {
        let sums = run.workers.map(&self.parts, |(entries, _)| {
            run.search.advance(0).map(|()| entries.chunks(CHUNK).map(&value).sum::<S>())
        })?;
        Ok(sums.into_iter().sum())
    }

    pub fn to_lookup(&self, run: &Run<'_>) -> Result<Lookup<B, T>, GaveUp> {
        let tables = run.workers.map(&self.parts, |(entries, _)| {
            run.search.advance(0)?;
            let mut table = Tallies::for_about(entries.len(), run)?;
            table.add(entries, run).map(|()| table)
        })?;
        Ok(Lookup { tables, sharding: self.sharding })
    }

    /// The entries for which `keep` gives a tally.
    pub fn filter_map<U: Tally>(
        &self,
        run: &Run<'_>,
        keep: impl Fn(B, &T) -> Option<U> + Sync,
    ) -> Result<Frontier<B, U>, GaveUp> {
        let parts = run.workers.map(&self.parts, |(entries, _)| {
            let (mut kept, mut claim) = run.memory.vec(entries.len())?;
            for chunk in entries.chunks(CHUNK) {
                run.search.advance(0)?;
                kept.extend(chunk.iter().filter_map(|(pegs, tally)| Some((*pegs, keep(*pegs, tally)?))));
            }
            claim.shrink(&mut kept);
            Ok((kept, claim))
        })?;
        Ok(Frontier { parts, sharding: self.sharding })
    }

    /// The positions one jump on that pass the filter.
    pub fn next(&self, rules: &Rules<'_, B>, filter: Filter<'_>, run: &Run<'_>) -> Result<Self, GaveUp> {
        let shards = (self.len() / (2 * CHUNK)).next_power_of_two().min(MAX_SHARDS);
        // The lookups of one shard then fall on few pages of the atlas, and its children in few shards.
        let holes = if let Filter::Atlas(atlas) = filter { atlas.leading_holes() } else { !B::EMPTY };
        let sharding = Sharding { shards, holes };
        let table = |shard: usize| {
            run.search.advance(0)?;
            let before = self.parts.get(shard).filter(|_| self.parts.len() == shards);
            Tallies::for_about(before.map_or(self.len() / shards, |(entries, _)| entries.len()), run)
        };
        let mut tables = run.workers.map(0..shards, table)?;
        let chunks: Vec<&[(B, T)]> =
            self.parts.iter().flat_map(|(entries, _)| entries.chunks(CHUNK)).collect();
        let wanted = chunks.len().div_ceil(BATCHES).clamp(*BATCH_CHUNKS.start(), *BATCH_CHUNKS.end());
        let batch_len = wanted.min(run.memory.free() / CHUNK_BYTES).min(chunks.len()).max(1);
        let mut outboxes =
            (0..batch_len).map(|_| Outbox::new(sharding, run)).collect::<Result<Vec<_>, _>>()?;
        for batch in chunks.chunks(batch_len) {
            let jobs = outboxes.iter_mut().zip(batch);
            run.workers.map(jobs, |(outbox, chunk)| outbox.fill(chunk, rules, filter, run))?;
            run.workers.map(tables.iter_mut().enumerate(), |(shard, table)| {
                run.search.advance(0)?;
                outboxes[..batch.len()].iter().try_for_each(|outbox| table.add(outbox.shard(shard), run))
            })?;
        }
        drop(outboxes);
        let parts = run.workers.map(tables, |table| run.search.advance(0).map(|()| table.into_entries()))?;
        Ok(Self { parts, sharding })
    }
}
