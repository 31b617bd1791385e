//! The memory of an atlas.
//!
//! A layer's blocks have the same number of set bits in their numbers, so in plain order they would
//! be scattered. Within each *page* of blocks they are stored by that number instead. A layer is
//! then read in runs, which the processor fetches ahead.

use super::lanes::Lanes;
use crate::search::{GaveUp, Run, Table};

pub(super) const PAGE_BITS: usize = 12;
const PAGE: usize = 1 << PAGE_BITS;

pub(super) struct Blocks {
    /// A block is one cache line.
    pub slots: Table<Lanes>,
    /// By the low bits of a block's number.
    place_in_page: Box<[u16; PAGE]>,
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
        Ok(Self { slots: Table::new(1 << bits, &run.memory)?, place_in_page })
    }

    /// The blocks of a page. A small atlas is one short page.
    pub fn page_len(&self) -> usize {
        self.slots.len().min(PAGE)
    }

    /// Where the block with this number is stored.
    #[inline]
    pub fn slot(&self, block: usize) -> usize {
        block & !(PAGE - 1) | usize::from(self.place_in_page[block % PAGE])
    }
}
