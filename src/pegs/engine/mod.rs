//! The machinery under the peg solvers. `docs/peg-solver.md` gives the overview.

mod atlas;
mod beam;
mod blocks;
mod byte_table;
mod descent;
mod fill;
mod frontier;
mod lanes;
mod outbox;
mod pagoda;
mod rules;
mod shard;
mod shift;
mod sieve;
mod simplex;
mod stuck;
mod symmetry;
mod tallies;
mod tally;

pub(super) use atlas::Atlas;
pub(super) use beam::Compactness;
pub(super) use byte_table::{ByteTable, JumpFinder};
pub(super) use descent::Descent;
pub(super) use frontier::Frontier;
pub(super) use outbox::Filter;
pub(super) use pagoda::{Pagodas, is_short_of_resources};
pub(super) use rules::Rules;
pub(super) use shard::{MAX_SHARDS, hash, shard_of};
pub(super) use simplex::{Simplex, Terms};
pub(super) use stuck::StuckPositions;
pub(super) use symmetry::{Permutation, symmetries};
pub(super) use tally::Tally;

/// Calls a function that is generic over the width of a position with the narrowest that fits.
macro_rules! by_width {
    ($position:expr, $function:ident($($argument:expr),*)) => {
        if $position.puzzle.board.len() <= 64 {
            $function::<u64>($($argument),*)
        } else {
            $function::<u128>($($argument),*)
        }
    };
}
pub(super) use by_width;
