//! Splits a level by hash, so that each part has a table of its own, and threads need no locks.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::bits::Bits;

pub const MAX_SHARDS: usize = 256;

/// Its top byte chooses the shard, and the four bytes below that a slot of the shard's table.
#[inline]
pub fn hash<B: Bits>(pegs: B) -> u64 {
    FxBuildHasher.hash_one(pegs).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// `shards` must be a power of two.
#[inline]
pub fn shard_of<B: Bits>(pegs: B, shards: usize) -> usize {
    (hash(pegs) >> 56) as usize & (shards - 1)
}

/// Shards that are chosen by only some of the holes, so that like positions stay together.
#[derive(Clone, Copy)]
pub(super) struct Sharding<B> {
    pub shards: usize,
    pub holes: B,
}

impl<B: Bits> Sharding<B> {
    #[inline]
    pub fn of(self, pegs: B) -> usize {
        shard_of(pegs & self.holes, self.shards)
    }
}
