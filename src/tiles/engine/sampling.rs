//! Improves a long search's order by trying the model's and the textbook ones on samples.

use super::partial::{Partial, Trail};
use super::pieces::Pieces;
use super::plan::{Plan, Step, steps};
use super::problem::Problem;
use crate::bits::Bits;
use crate::random::Random;
use crate::tiles::geometry::Size;

/// Comparing orders by sampling may take about a twentieth of the search's time.
const NODES_PER_SAMPLE: f64 = 100_000.0;
const MIN_SAMPLES: usize = 32;
const MAX_SAMPLED_STEPS: usize = 30_000;

type SortKey = (usize, usize, usize);

/// The plan for the same full board in the order that samples best.
pub(super) fn refine<M: Bits, T: Trail>(plan: Plan<M>, problem: &Problem, pieces: &Pieces<M>) -> Plan<M> {
    let samples = ((plan.nodes / (1.0 + plan.layouts).sqrt() / NODES_PER_SAMPLE) as usize)
        .min(MAX_SAMPLED_STEPS / plan.steps.len());
    if samples < MIN_SAMPLES {
        return plan;
    }
    let mut domains = vec![M::EMPTY; problem.fixed.len()];
    plan.steps.iter().for_each(|step| domains[step.place] = step.domain);
    let sampled = |steps: Vec<Step<M>>| {
        let (nodes, layouts) = estimate::<M, T>(&steps, pieces, samples);
        Plan { steps, nodes, layouts }
    };
    let places: Vec<usize> = problem.open_places().collect();
    let rivals = sweeps(problem.size(), &places, problem.puzzle.rim().is_some());
    let rivals = rivals.iter().map(|order| sampled(steps(pieces, &domains, order)));
    rivals.fold(sampled(plan.steps), |best, rival| if rival.nodes < best.nodes { rival } else { best })
}

/// Estimates a search's nodes and layouts by following a random sample of its partial layouts at each step.
fn estimate<M: Bits, T: Trail>(steps: &[Step<M>], pieces: &Pieces<M>, samples: usize) -> (f64, f64) {
    let (mut sample, mut random) = (vec![Partial::<M, T>::empty(pieces)], Random::new(0));
    let (mut nodes, mut each_stands_for) = (0.0, 1.0);
    for (depth, step) in steps.iter().enumerate() {
        sample = sample.iter().flat_map(|partial| partial.children(depth, step, pieces)).collect();
        nodes += each_stands_for * sample.len() as f64;
        if sample.len() > samples {
            each_stands_for *= sample.len() as f64 / samples as f64;
            for kept in 0..samples {
                let pick = kept + random.below(sample.len() - kept);
                sample.swap(kept, pick);
            }
            sample.truncate(samples);
        }
    }
    (nodes, each_stands_for * sample.len() as f64)
}

/// Rows, columns and a growing square from each corner, and with a rim, the frame first.
fn sweeps(size: Size, places: &[usize], has_rim: bool) -> Vec<Vec<usize>> {
    let mut orders: Vec<Vec<usize>> = Vec::new();
    for corner in 0..8 {
        let [flip_rows, flip_columns, transpose] = [1, 2, 4].map(|bit| corner & bit != 0);
        let (height, width) = if transpose { (size.columns, size.rows) } else { (size.rows, size.columns) };
        let from_corner = |place: usize| {
            let (row, column) = (place / size.columns, place % size.columns);
            let row = if flip_rows { size.rows - 1 - row } else { row };
            let column = if flip_columns { size.columns - 1 - column } else { column };
            if transpose { (column, row) } else { (row, column) }
        };
        let lines = |(row, column): (usize, usize)| (0, row, column);
        let square = |(row, column): (usize, usize)| (row.max(column), row, column);
        let frame = |(row, column): (usize, usize)| {
            let is_inside = (1..height - 1).contains(&row) && (1..width - 1).contains(&column);
            (usize::from(is_inside), row, column)
        };
        let keys: [&dyn Fn((usize, usize)) -> SortKey; 3] = [&lines, &square, &frame];
        for key in &keys[..if has_rim { 3 } else { 2 }] {
            let mut order = places.to_vec();
            order.sort_by_key(|&place| key(from_corner(place)));
            if !orders.contains(&order) {
                orders.push(order);
            }
        }
    }
    orders
}
