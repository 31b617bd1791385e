//! Backtracking without branches.
//!
//! A plain backtracker spends most of its time on mispredicted branches: whether a piece fits is a
//! coin toss. This one moves a batch of partial layouts through each step together. It always writes
//! the child and the parent's remaining candidates, and advances each write position only if what it
//! wrote is alive. It visits exactly the nodes that the plain search would, in another order.

use super::budget::{Budget, Stop};
use super::partial::{Partial, Trail};
use super::pieces::Pieces;
use super::plan::{Plan, Step};
use crate::bits::Bits;

/// The partial layouts that move on together. Two steps' worth stay in the first-level cache.
const BATCH: usize = 192;
const NODES_PER_REPORT: usize = 8192;
const ANY: usize = usize::MAX;

/// The candidates of a partial layout that are still to try, within one word of the pieces.
#[derive(Clone, Copy, Default)]
struct Work {
    candidates: u64,
    first_piece: u32,
    partial: u32,
}

/// How much of a batch is in use.
#[derive(Clone, Copy, Default)]
struct Filled {
    partials: usize,
    work: usize,
}

/// The partial layouts that wait at one step. Both lists are longer than what they hold.
struct Batch<M, T> {
    partials: Vec<Partial<M, T>>,
    work: Vec<Work>,
}

impl<M: Bits, T: Trail> Batch<M, T> {
    fn make_room(&mut self, partials: usize) {
        if self.partials.len() < partials {
            self.partials.resize(partials, Partial { on_offer: M::EMPTY, trail: T::EMPTY });
            self.work.resize(partials * M::WORDS, Work::default());
        }
    }

    /// Drops the work of the partial layouts that fail a test, and returns how much is left.
    fn retain(&mut self, work: usize, test: impl Fn(&Partial<M, T>) -> bool) -> usize {
        let mut kept = 0;
        for at in 0..work {
            self.work[kept] = self.work[at];
            kept += usize::from(test(&self.partials[self.work[at].partial as usize]));
        }
        kept
    }
}

pub(super) struct Walker<'a, M, T> {
    pub pieces: &'a Pieces<M>,
    batches: Vec<Batch<M, T>>,
}

/// What stays the same during one walk, and its totals.
struct Walk<'a, M> {
    pieces: &'a Pieces<M>,
    steps: &'a [Step<M>],
    budget: &'a Budget<'a>,
    unreported: usize,
    layouts: u64,
}

impl<'a, M: Bits, T: Trail> Walker<'a, M, T> {
    pub fn new(pieces: &'a Pieces<M>) -> Self {
        Self { pieces, batches: Vec::new() }
    }

    /// Completes partial layouts that have made `depth` steps of the plan, but not all.
    pub fn walk(
        &mut self,
        plan: &Plan<M>,
        depth: usize,
        starts: &[Partial<M, T>],
        budget: &Budget<'_>,
    ) -> Result<u64, Stop> {
        budget.spend(0)?;
        self.batches.resize_with(plan.steps.len(), || Batch { partials: Vec::new(), work: Vec::new() });
        let (first, mut work) = (&mut self.batches[depth], 0);
        first.make_room(starts.len());
        first.partials[..starts.len()].copy_from_slice(starts);
        for (partial, start) in (0..).zip(starts) {
            let fits = start.candidates(&plan.steps[depth], self.pieces);
            for word in (0..M::WORDS).filter(|&word| fits.word(word) != 0) {
                first.work[work] =
                    Work { candidates: fits.word(word), first_piece: 64 * word as u32, partial };
                work += 1;
            }
        }
        let mut walk = Walk { pieces: self.pieces, steps: &plan.steps, budget, unreported: 0, layouts: 0 };
        walk.descend(depth, &mut self.batches[depth..], work)?;
        // The walk is complete, so it stands even if this overdraws the budget.
        budget.spend(walk.unreported).ok();
        Ok(walk.layouts)
    }
}

impl<M: Bits> Walk<'_, M> {
    /// Does this much work of the first batch, and all that it leads to.
    fn descend<T: Trail>(
        &mut self,
        depth: usize,
        batches: &mut [Batch<M, T>],
        mut work: usize,
    ) -> Result<(), Stop> {
        let Some((batch, deeper)) = batches.split_first_mut().filter(|_| work > 0) else { return Ok(()) };
        if deeper.is_empty() {
            return self.finish(depth, batch, work);
        }
        if self.pieces.rim_supply.is_some() {
            work =
                batch.retain(work, |partial| partial.spares_the_rim(depth, &self.steps[depth], self.pieces));
        }
        let next = &self.steps[depth + 1];
        let round = match (next.words.len(), next.after.len()) {
            (1, 1) => Self::round::<T, 1, 1>,
            (1, 2) => Self::round::<T, 1, 2>,
            (2, 1) => Self::round::<T, 2, 1>,
            (2, 2) => Self::round::<T, 2, 2>,
            _ => Self::round::<T, ANY, ANY>,
        };
        let mut waiting = Filled::default();
        while work > 0 {
            // A round takes the last of the work, so that no batch outgrows two rounds' children.
            let first = work.saturating_sub(BATCH);
            self.unreported += work - first;
            if self.unreported >= NODES_PER_REPORT {
                self.budget.spend(std::mem::take(&mut self.unreported))?;
            }
            deeper[0].make_room(waiting.partials + work - first);
            work = first
                + round(
                    self,
                    depth,
                    &batch.partials,
                    &mut batch.work[first..work],
                    &mut deeper[0],
                    &mut waiting,
                );
            if waiting.partials >= BATCH || work == 0 {
                self.descend(depth + 1, deeper, std::mem::take(&mut waiting).work)?;
            }
        }
        Ok(())
    }

    /// Places one candidate of each piece of work, and returns how much work is left. The loop is
    /// unrolled for the next step's numbers of words and of filled neighbours, unless they are `ANY`.
    fn round<T: Trail, const WORDS: usize, const NEIGHBOURS: usize>(
        &self,
        depth: usize,
        parents: &[Partial<M, T>],
        work: &mut [Work],
        next: &mut Batch<M, T>,
        waiting: &mut Filled,
    ) -> usize {
        let (step, used) = (&self.steps[depth + 1], &self.pieces.used[..]);
        let (first_word, words) = (step.words.start, if WORDS == ANY { step.words.len() } else { WORDS });
        let first_word = if words == M::WORDS { 0 } else { first_word.min(M::WORDS - words) };
        let mut after = [(0, used); 4];
        for (slot, &(earlier, side)) in after.iter_mut().zip(&step.after) {
            *slot = (earlier, &self.pieces.beside[side][..used.len()]);
        }
        let after = &after[..if NEIGHBOURS == ANY { step.after.len() } else { NEIGHBOURS }];
        let (domain, children, next_work) = (step.domain, &mut next.partials[..], &mut next.work[..]);
        let (mut kept, mut filled) = (0, *waiting);
        for at in 0..work.len() {
            let item = work[at];
            let (piece, others) =
                (item.first_piece as usize + item.candidates.lowest(), item.candidates.without_lowest());
            work[kept] = Work { candidates: others, ..item };
            kept += usize::from(others != 0);

            // All is read from the parent: the child's address hangs on the last item's result.
            let (parent, used) = (&parents[item.partial as usize], &used[piece]);
            let mut any_fits = 0;
            for word in first_word..first_word + words {
                let beside = |&(earlier, beside): &(usize, &[M])| {
                    beside[if earlier == depth { piece } else { parent.trail.get(earlier) }].word(word)
                };
                let on_offer = parent.on_offer.word(word) ^ used.word(word);
                let candidates = after.iter().map(beside).fold(on_offer & domain.word(word), |a, b| a & b);
                next_work[filled.work] =
                    Work { candidates, first_piece: 64 * word as u32, partial: filled.partials as u32 };
                filled.work += usize::from(candidates != 0);
                any_fits |= candidates;
            }
            let child = &mut children[filled.partials];
            *child = Partial { on_offer: parent.on_offer ^ *used, trail: parent.trail };
            child.trail.set(depth, piece);
            filled.partials += usize::from(any_fits != 0);
        }
        *waiting = filled;
        kept
    }

    /// At the last step, every candidate completes a layout.
    fn finish<T: Trail>(&mut self, depth: usize, batch: &Batch<M, T>, work: usize) -> Result<(), Stop> {
        let Some(found) = self.budget.found else {
            self.layouts +=
                batch.work[..work].iter().map(|work| u64::from(work.candidates.count_ones())).sum::<u64>();
            return Ok(());
        };
        let Work { candidates, first_piece, partial } = batch.work[0];
        let mut trail = batch.partials[partial as usize].trail;
        trail.set(depth, first_piece as usize + candidates.lowest());
        found.get_or_init(|| {
            self.steps.iter().enumerate().map(|(at, step)| (step.place, trail.get(at))).collect()
        });
        Err(Stop::Found)
    }
}
