//! One search, ready to run: the places in order, each with what limits it.

use std::ops::Range;

use super::budget::{Budget, Stop};
use super::model::{Model, Places};
use super::order::Order;
use super::partial::{Partial, Trail};
use super::pieces::Pieces;
use super::problem::{Layout, Problem};
use super::walker::Walker;
use crate::bits::Bits;
use crate::search::Run;
use crate::tiles::geometry::facing;

/// A smaller search than this isn't worth sharing among threads.
const NODES_TO_SHARE: f64 = 500_000.0;
const TASKS_PER_THREAD: usize = 64;

pub(super) struct Step<M> {
    pub place: usize,
    pub domain: M,
    /// The words that hold the domain.
    pub words: Range<usize>,
    /// Each earlier step that fills a neighbour, and the side of it on which this place lies.
    pub after: Vec<(usize, usize)>,
    /// The most rim-valued sides that the earlier steps may have used, if that is limited.
    pub rim_sides: u16,
}

pub(super) struct Plan<M> {
    pub steps: Vec<Step<M>>,
    pub nodes: f64,
    pub layouts: f64,
}

impl<M: Bits> Plan<M> {
    /// The plan that fills exactly these places.
    pub fn new(pieces: &Pieces<M>, domains: &[M], model: &Model, places: Places) -> Self {
        let Order { places, nodes, layouts } = Order::best(model, places);
        Self { steps: steps(pieces, domains, &places), nodes, layouts }
    }

    /// The plan for a problem with no gaps, or `None` if it plainly has no layout.
    pub fn for_full_board(problem: &Problem, pieces: &Pieces<M>, mut domains: Vec<M>) -> Option<Self> {
        let places: Vec<usize> = problem.open_places().collect();
        pieces.narrow(&mut domains, &places);
        if !pieces.can_share_out(&domains, &places) {
            return None;
        }
        Some(Self::new(pieces, &domains, &Model::new(problem, pieces, &domains), Places::of(places)))
    }

    /// Counts the layouts, or stops at the first if the budget asks for that.
    pub fn run<T: Trail>(
        &self,
        walker: &mut Walker<'_, M, T>,
        budget: &Budget<'_>,
        run: &Run<'_>,
    ) -> Result<u64, Stop> {
        let pieces = walker.pieces;
        let mut starts = vec![Partial::<M, T>::empty(pieces)];
        if run.workers.threads() == 1 || self.nodes < NODES_TO_SHARE {
            return walker.walk(self, 0, &starts, budget);
        }
        let mut depth = 0;
        while starts.len() < TASKS_PER_THREAD * run.workers.threads() && depth + 1 < self.steps.len() {
            starts =
                starts.iter().flat_map(|start| start.children(depth, &self.steps[depth], pieces)).collect();
            depth += 1;
        }
        let tasks = starts.chunks((starts.len() / TASKS_PER_THREAD / run.workers.threads()).max(1));
        Ok(run
            .workers
            .map(tasks, |starts| Walker::new(pieces).walk(self, depth, starts, budget))?
            .iter()
            .sum())
    }
}

pub(super) fn steps<M: Bits>(pieces: &Pieces<M>, domains: &[M], order: &[usize]) -> Vec<Step<M>> {
    let mut step_of = vec![None; domains.len()];
    let step = |(number, &place): (usize, &usize)| {
        step_of[place] = Some(number);
        let earlier = |(side, next): (usize, &Option<usize>)| Some((step_of[(*next)?]?, facing(side)));
        let after = pieces.around[place].iter().enumerate().filter_map(earlier).collect();
        let rim_sides = pieces.rim_supply.as_ref().map_or(0, |supply| supply.usable_before(&order[number..]));
        let is_used = |&word: &usize| domains[place].word(word) != 0;
        let words = (0..M::WORDS).find(is_used).unwrap_or(0)..(0..M::WORDS).rfind(is_used).unwrap_or(0) + 1;
        Step { place, domain: domains[place], words, after, rim_sides }
    };
    order.iter().enumerate().map(step).collect()
}

/// The problem's fixed looks, and these pieces on their places.
pub(super) fn layout<M>(problem: &Problem, pieces: &Pieces<M>, placed: &[(usize, usize)]) -> Layout {
    let mut layout = problem.fixed.clone();
    for &(place, piece) in placed {
        layout[place] = Some(pieces.looks[piece]);
    }
    layout
}
