//! Position classes.
//!
//! Take a set of holes of which every jump touches none or two. A jump changes each of its three
//! holes, so the number of pegs in the set stays odd or stays even for the whole game. Two
//! positions that differ in that parity can never be played into each other.

use crate::bits::Bits;
use crate::pegs::board::Board;
use crate::pegs::position::Position;

/// A basis of all such sets.
pub(super) fn invariants(board: &Board) -> Vec<u128> {
    let mut basis: Vec<u128> = (0..board.len()).map(u128::bit).collect();
    for jump in &board.jumps {
        let is_changed = |set: u128| is_odd(set & jump.flips::<u128>());
        if let Some(at) = basis.iter().position(|&set| is_changed(set)) {
            let pivot = basis.swap_remove(at);
            basis.iter_mut().filter(|set| is_changed(**set)).for_each(|set| *set ^= pivot);
        }
    }
    basis
}

pub(super) fn is_odd(set: u128) -> bool {
    set.count_ones() % 2 == 1
}

/// The allowed finishes that are in the position's class.
pub fn possible_finishes(position: &Position) -> u128 {
    let invariants = invariants(&position.puzzle.board);
    let is_in_class =
        |&hole: &usize| invariants.iter().all(|&set| set.has(hole) == is_odd(set & position.pegs));
    u128::of(position.puzzle.finishes().members().filter(is_in_class))
}
