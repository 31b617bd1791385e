//! Fills an atlas.
//!
//! A position's bit is set if it is a goal, or if a jump leads to a position whose bit is set. The
//! blocks are filled in layers, by their number of pegs in block holes. Most jumps lead to a lower
//! layer, which is complete. The *level* jumps stay in the layer, so a block that changes makes the
//! blocks that lead to it due again, and the layer is passed over until none is due.
//!
//! Bits are only ever set, and only for a reason, so the result is exact in whatever order threads
//! run. A thread that reads a block while another writes it may miss a bit, but the writer then
//! makes the reader due in the next pass, which starts after both have finished.

use std::hint::black_box;
use std::ops::Range;
use std::sync::atomic::AtomicU8;
use std::sync::atomic::Ordering::Relaxed;

use super::blocks::{Blocks, zeroed};
use super::byte_table::{ByteTable, JumpFinder};
use super::lanes::{LANE_BITS, Lanes, Layout, WORDS, block_pegs_removed};
use super::rules::allows;
use crate::bits::Bits;
use crate::pegs::board::{Board, Jump};
use crate::search::{GaveUp, Run};

/// The blocks whose sources are fetched together.
const BATCH: usize = 32;

/// Marks every position of the class that leads to one that is marked already.
pub(super) fn fill(
    board: &Board,
    layout: &Layout,
    class: usize,
    blocks: &Blocks,
    run: &Run<'_>,
) -> Result<(), GaveUp> {
    let (due, _claim) = zeroed(blocks.slots.len(), run)?;
    let filler = Filler::new(board, layout, class, blocks, &due);
    let page = &blocks.page_order;
    for layer in 0..=blocks.slots.len().ilog2() {
        let stretch = |first: usize| {
            let pegs = layer.checked_sub(first.count_ones())?;
            let [start, end] =
                [pegs, pegs + 1].map(|pegs| first + page.partition_point(|low| low.count_ones() < pegs));
            (start < end).then_some(start..end)
        };
        let stretches: Vec<Range<usize>> =
            (0..blocks.slots.len()).step_by(page.len()).filter_map(stretch).collect();
        // A level jump takes a peg from a lane or implied hole and puts none back, so there are
        // hardly more passes than such holes.
        for pass in 0..u8::MAX {
            let changes = run.workers.map(&stretches, |slots| {
                run.search.advance(if pass == 0 { slots.len() << LANE_BITS } else { 0 })?;
                Ok(filler.pass_over(slots.clone(), pass))
            })?;
            if !changes.contains(&true) {
                break;
            }
        }
    }
    Ok(())
}

/// A jump as it moves bits from the block that it leads to, into the block that it starts from.
struct Shift {
    block_flips: usize,
    word_flips: usize,
    /// Wherever the jump is legal, it adds the same amount to the bit's place in its word.
    rotation: u32,
}

struct Filler<'a> {
    blocks: &'a Blocks,
    /// The last pass in which each slot is due.
    due: &'a [AtomicU8],
    shifts: Vec<Shift>,
    /// For each value of `parities`, the lanes where each jump is legal.
    masks: Vec<Vec<Lanes>>,
    /// From a block's number, the parities that its lane and implied holes must make up.
    parities: ByteTable<usize>,
    class: usize,
    jumps_out: JumpFinder,
    level_jumps_out: JumpFinder,
    level_jumps_in: JumpFinder,
}

impl<'a> Filler<'a> {
    fn new(board: &Board, layout: &Layout, class: usize, blocks: &'a Blocks, due: &'a [AtomicU8]) -> Self {
        let holes = &layout.block_holes;
        let inner = board.full() ^ u128::of(holes.iter().copied());
        let is_level = |jump: Jump| block_pegs_removed(jump, inner) == 0;
        let finder = |allows: &dyn Fn(Jump, usize, bool) -> bool| {
            JumpFinder::new(holes.len(), board.jumps.len(), |jump, bit, has_peg| {
                allows(board.jumps[jump], holes[bit], has_peg)
            })
        };
        let shift = |jump: &Jump| {
            let bits = [jump.from, jump.over, jump.to].map(|hole| layout.index_bit(hole.index()));
            let (flips, [from, over, to]) = (bits.iter().sum::<usize>(), bits.map(|bit| bit % 64));
            Shift {
                block_flips: flips >> LANE_BITS,
                word_flips: flips / 64 % WORDS,
                rotation: ((to + 128 - from - over) % 64) as u32,
            }
        };
        let masks =
            |parities: usize| board.jumps.iter().map(|&jump| layout.lanes_allowing(jump, parities)).collect();
        let parities = |bit: usize, has_peg: bool| layout.parities(u128::from(has_peg) << holes[bit]);
        Self {
            blocks,
            due,
            shifts: board.jumps.iter().map(shift).collect(),
            masks: (0..1 << layout.implied.len()).map(masks).collect(),
            parities: ByteTable::new(holes.len(), 0, parities, |a, b| a ^ b),
            class,
            jumps_out: finder(&allows),
            level_jumps_out: finder(&|jump, hole, has_peg| is_level(jump) && allows(jump, hole, has_peg)),
            level_jumps_in: finder(&|jump, hole, has_peg| is_level(jump) && allows(jump, hole, !has_peg)),
        }
    }

    /// Updates the blocks in these slots of one page that are due, and says whether any changed.
    fn pass_over(&self, slots: Range<usize>, pass: u8) -> bool {
        let page = &self.blocks.page_order;
        let number = |slot: usize| slot & !(page.len() - 1) | usize::from(page[slot & (page.len() - 1)]);
        let due: Vec<usize> = slots.filter(|&slot| self.due[slot].load(Relaxed) >= pass).collect();
        let jumps = if pass == 0 { &self.jumps_out } else { &self.level_jumps_out };
        let (mut sources, mut ends, mut changed) = (Vec::new(), [0; BATCH + 1], false);
        for batch in due.chunks(BATCH) {
            sources.clear();
            for (at, &slot) in batch.iter().enumerate() {
                let block = number(slot);
                jumps.for_each(block as u64, |jump| {
                    sources.push((jump, self.blocks.slot(block ^ self.shifts[jump].block_flips)))
                });
                ends[at + 1] = sources.len();
            }
            // In this tight loop the cache misses overlap. In `update` they would come one by one.
            let touch = |seen: u64, slot: usize| seen | self.blocks.slots[slot].0[0].load(Relaxed);
            black_box(sources.iter().map(|source| source.1).chain(batch.iter().copied()).fold(0, touch));
            for (at, &slot) in batch.iter().enumerate() {
                changed |= self.update(number(slot), slot, &sources[ends[at]..ends[at + 1]], pass);
            }
        }
        changed
    }

    /// Sets the bits that each jump earns from its source's slot, and says whether any was new.
    #[inline]
    fn update(&self, block: usize, slot: usize, sources: &[(usize, usize)], pass: u8) -> bool {
        let masks = &self.masks[self.class ^ self.parities.get(block as u64, |a, b| a ^ b)];
        let mut lanes = [0; WORDS];
        for &(jump, source) in sources {
            let (shift, mask, after) = (&self.shifts[jump], &masks[jump], &self.blocks.slots[source].0);
            for word in 0..WORDS {
                lanes[word] |=
                    after[(word ^ shift.word_flips) % WORDS].load(Relaxed).rotate_right(shift.rotation)
                        & mask[word];
            }
        }
        let mut new_bits = 0;
        for (word, lanes) in self.blocks.slots[slot].0.iter().zip(lanes) {
            let before = word.load(Relaxed);
            new_bits |= lanes & !before;
            word.store(before | lanes, Relaxed);
        }
        if new_bits != 0 {
            let make_due = |jump: usize| {
                self.due[self.blocks.slot(block ^ self.shifts[jump].block_flips)].store(pass + 1, Relaxed)
            };
            self.level_jumps_in.for_each(block as u64, make_due);
        }
        new_bits != 0
    }
}
