//! The memory of an atlas.
//!
//! A layer's blocks have the same number of set bits in their numbers, so in plain order they would
//! be scattered. Within each *page* of blocks they are stored by that number instead. A layer is
//! then read in runs, which the processor fetches ahead.

use std::sync::atomic::AtomicU64;

use rayon::prelude::*;

use super::lanes::WORDS;
use crate::search::{Claim, GaveUp, Run};

pub(super) const PAGE_BITS: usize = 12;
const PAGE: usize = 1 << PAGE_BITS;

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
pub(super) struct Block(pub [AtomicU64; WORDS]);

pub(super) struct Blocks {
    pub slots: Vec<Block>,
    /// The low bits of the block numbers of one page, in the order in which they are stored.
    pub page_order: Vec<u16>,
    /// The inverse of `page_order`.
    place_in_page: Box<[u16; PAGE]>,
    _claim: Claim,
}

impl Blocks {
    /// `1 << bits` empty blocks.
    pub fn new(bits: usize, run: &Run<'_>) -> Result<Self, GaveUp> {
        let mut page_order: Vec<u16> = (0..1 << bits.min(PAGE_BITS)).collect();
        page_order.sort_by_key(|low| low.count_ones());
        let mut place_in_page = Box::new([0; PAGE]);
        for (place, &low) in (0..).zip(&page_order) {
            place_in_page[usize::from(low)] = place;
        }
        let (slots, _claim) = zeroed(1 << bits, run)?;
        Ok(Self { slots, page_order, place_in_page, _claim })
    }

    /// Where the block with this number is stored.
    #[inline]
    pub fn slot(&self, block: usize) -> usize {
        block & !(PAGE - 1) | usize::from(self.place_in_page[block % PAGE])
    }
}

/// Touching gigabytes takes a while, so it is shared among the threads and can be cancelled.
pub(super) fn zeroed<T: Default + Send>(len: usize, run: &Run<'_>) -> Result<(Vec<T>, Claim), GaveUp> {
    const PIECE: usize = 1 << 18;
    let (mut items, claim) = run.memory.vec(len)?;
    while items.len() < len {
        run.search.advance(0)?;
        let piece = PIECE.min(len - items.len());
        match (len > PIECE).then(|| run.workers.pool()).flatten() {
            Some(pool) => pool.install(|| items.par_extend((0..piece).into_par_iter().map(|_| T::default()))),
            None => items.resize_with(items.len() + piece, T::default),
        }
    }
    Ok((items, claim))
}
