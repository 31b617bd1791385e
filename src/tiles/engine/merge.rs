//! Counts layouts without meeting each one.
//!
//! The board is filled along its short side, line by line. What can still happen depends only on
//! the *front*: the tiles left, and the sides that face the empty part. Partial layouts that agree on
//! those are merged, and their numbers added. A table that outgrows its share of memory is finished
//! first and then started afresh, which loses some merging and no layouts.

use itertools::Itertools;
use num_bigint::BigUint;

use super::fronts::{Fronts, hash};
use super::pieces::Pieces;
use super::problem::Problem;
use super::sweeps::Sweep;
use crate::bits::Bits;
use crate::search::{GaveUp, Run};

/// A front's key is the pieces on offer, and then these small fields.
const FIELD_BITS: usize = 9;
const FIELDS_PER_WORD: usize = 64 / FIELD_BITS;
const GAPS_LEFT: usize = 0;
/// What the last tile shows along its line.
const ALONG: usize = 1;
/// From here, what each place of the last line shows to the next line.
const ACROSS: usize = 2;
/// What a gap, a fixed tile or the board's edge shows: domains account for the last two. A value shows
/// as one more than its number.
const NOTHING: usize = 0;

const MAX_TABLE_BYTES: usize = 1 << 29;
const FRONTS_TO_SHARE: usize = 2048;
const MAX_SHARDS: usize = 8;
/// What a thread makes before any of it is stored. It should stay in the cache.
const MAX_ROUND_BYTES: usize = 1 << 19;

struct Merger<'a, M> {
    pieces: &'a Pieces<M>,
    domains: &'a [M],
    /// Each open place, with its position in its line.
    steps: Vec<(usize, usize)>,
    /// The sides that face along a line, and towards the next.
    sides: [usize; 2],
    key_words: usize,
    run: &'a Run<'a>,
}

pub(super) fn count_by_merging<M: Bits>(
    problem: &Problem,
    pieces: &Pieces<M>,
    domains: &[M],
    run: &Run<'_>,
) -> Result<BigUint, GaveUp> {
    let size = problem.size();
    let by_rows = size.columns <= size.rows;
    let position = |place: usize| (place, if by_rows { place % size.columns } else { place / size.columns });
    let steps =
        Sweep::Lines.order(size, Sweep::across(size), problem.open_places()).into_iter().map(position);
    let key_words = M::WORDS + (ACROSS + size.rows.min(size.columns)).div_ceil(FIELDS_PER_WORD);
    let mut start: Vec<u64> = (0..M::WORDS).map(|word| pieces.on_offer.word(word)).collect();
    start.resize(key_words, 0);
    set_field::<M>(&mut start, GAPS_LEFT, problem.gaps());
    let mut table = Fronts::new(key_words, 0, 0, run)?;
    table.add(&start, &[1], run)?;
    let sides = if by_rows { [1, 2] } else { [2, 1] };
    Merger { pieces, domains, steps: steps.collect(), sides, key_words, run }.finish(0, vec![table])
}

#[inline]
fn field<M: Bits>(key: &[u64], number: usize) -> usize {
    let word = key[M::WORDS + number / FIELDS_PER_WORD];
    (word >> (number % FIELDS_PER_WORD * FIELD_BITS)) as usize % (1 << FIELD_BITS)
}

#[inline]
fn set_field<M: Bits>(key: &mut [u64], number: usize, value: usize) {
    let change = (field::<M>(key, number) ^ value) as u64;
    key[M::WORDS + number / FIELDS_PER_WORD] ^= change << (number % FIELDS_PER_WORD * FIELD_BITS);
}

impl<M: Bits> Merger<'_, M> {
    /// The layouts that complete these fronts, which have made `depth` steps.
    fn finish(&self, depth: usize, mut tables: Vec<Fronts>) -> Result<BigUint, GaveUp> {
        let mut total = BigUint::ZERO;
        for depth in depth..self.steps.len() {
            tables = self.step(depth, &tables, &mut total)?;
        }
        // There are as many steps as tiles and gaps, so every front left has used them all.
        Ok(total + tables.iter().map(Fronts::total).sum::<BigUint>())
    }

    /// The next fronts, in a table for each thread. Those that have to be finished early go to `total`.
    ///
    /// In each round, every thread makes some children of one table, and then stores those of one shard.
    fn step(&self, depth: usize, tables: &[Fronts], total: &mut BigUint) -> Result<Vec<Fronts>, GaveUp> {
        let Run { workers, memory, .. } = self.run;
        let fronts: usize = tables.iter().map(Fronts::len).sum();
        let shards = if fronts < FRONTS_TO_SHARE { 1 } else { workers.threads().min(MAX_SHARDS) };
        let room = || (memory.free() / 16 / shards).min(MAX_TABLE_BYTES);
        let empty = || {
            let bytes =
                (3 * fronts / shards * (self.key_words + 1)).saturating_mul(size_of::<u64>()).min(room());
            workers
                .map(0..shards, |_| Fronts::new(self.key_words, bytes, hash(&[depth as u64 + 1]), self.run))
        };
        let (mut next, mut parents) = (empty()?, tables.iter().map(|it| it.iter().peekable()).collect_vec());
        let quota = (memory.free() / 128 / tables.len()).min(MAX_ROUND_BYTES) / size_of::<u64>();
        while parents.iter_mut().any(|parents| parents.peek().is_some()) {
            if next.iter().any(|table| table.bytes() > room() && table.would_grow(quota / self.key_words)) {
                *total += self.finish(depth + 1, std::mem::replace(&mut next, empty()?))?;
            }
            let _claim = memory.claim(2 * tables.len() * quota * size_of::<u64>())?;
            let outboxes = workers.map(&mut parents, |parents| self.outbox(depth, parents, shards, quota))?;
            workers.map(next.iter_mut().enumerate(), |(shard, table)| {
                let mut mail = outboxes.iter().zip(tables);
                mail.try_for_each(|(outbox, from)| {
                    table.add_slots(&outbox[shard], from.slot_words(), self.run)
                })
            })?;
        }
        Ok(next)
    }

    /// About `quota` words of children, each with its parent's number, by the shard that will store it.
    fn outbox<'p>(
        &self,
        depth: usize,
        parents: impl Iterator<Item = (&'p [u64], &'p [u64])>,
        shards: usize,
        quota: usize,
    ) -> Result<Vec<Vec<u64>>, GaveUp> {
        let mut outbox: Vec<Vec<u64>> =
            (0..shards).map(|_| Vec::with_capacity(quota / shards * 9 / 8)).collect();
        let (mut child, mut words, mut expanded) = (vec![0; self.key_words], 0, 0);
        for (front, ways) in parents {
            self.children(depth, front, &mut child, |child| {
                let shard = ((hash(child) >> 32) * shards as u64) >> 32;
                outbox[shard as usize].extend(child.iter().chain(ways));
                words += child.len() + ways.len();
            });
            expanded += 1;
            if words.max(expanded) >= quota {
                break;
            }
        }
        self.run.search.advance(expanded).map(|()| outbox)
    }

    /// Builds each front that can follow in `child`, and visits it.
    #[inline]
    fn children(&self, depth: usize, front: &[u64], child: &mut [u64], mut visit: impl FnMut(&[u64])) {
        let (pieces, (place, position)) = (self.pieces, self.steps[depth]);
        let fields = [(ALONG, self.sides[0]), (ACROSS + position, self.sides[1])];
        let fits = fields.iter().fold(self.domains[place], |fits, &(number, side)| {
            match field::<M>(front, number) {
                NOTHING => fits,
                shown => fits & pieces.meeting[side][shown - 1],
            }
        });
        child.copy_from_slice(front);
        if let Some(gaps_left) = field::<M>(front, GAPS_LEFT).checked_sub(1) {
            fields.iter().for_each(|&(number, _)| set_field::<M>(child, number, NOTHING));
            set_field::<M>(child, GAPS_LEFT, gaps_left);
            visit(child);
            set_field::<M>(child, GAPS_LEFT, gaps_left + 1);
        }
        for word in 0..M::WORDS {
            for piece in (front[word] & fits.word(word)).members().map(|bit| 64 * word + bit) {
                (0..M::WORDS).for_each(|word| child[word] = front[word] ^ pieces.used[piece].word(word));
                for (number, side) in fields {
                    let shown =
                        pieces.around[place][side].map(|_| usize::from(pieces.looks[piece][side]) + 1);
                    set_field::<M>(child, number, shown.unwrap_or(NOTHING));
                }
                visit(child);
            }
        }
    }
}
