//! Evaluates a function of a position with one lookup for every eight holes.

use crate::bits::Bits;

/// The bytes that are looked up with no loop. They hold most boards on which long searches can end.
const FIRST_BYTES: usize = 5;

/// For a function that combines a value from each hole, in any order.
pub struct ByteTable<T> {
    first: Box<[[T; 256]; FIRST_BYTES]>,
    rest: Vec<[T; 256]>,
}

impl<T: Copy> ByteTable<T> {
    /// `of_hole` gives a hole's value with a peg in it or without.
    pub fn new(
        holes: usize,
        neutral: T,
        of_hole: impl Fn(usize, bool) -> T,
        combine: impl Fn(T, T) -> T,
    ) -> Self {
        let table = |first: usize| {
            let mut values = [neutral; 256];
            for (bit, hole) in (first..holes.min(first + 8)).enumerate() {
                let (empty, full) = (of_hole(hole, false), of_hole(hole, true));
                for byte in 0..1 << bit {
                    values[byte | 1 << bit] = combine(values[byte], full);
                    values[byte] = combine(values[byte], empty);
                }
            }
            values
        };
        let first: Box<[[T; 256]]> = (0..8 * FIRST_BYTES).step_by(8).map(table).collect();
        Self {
            first: first.try_into().ok().expect("as many tables as bytes"),
            rest: (8 * FIRST_BYTES..holes).step_by(8).map(table).collect(),
        }
    }

    /// `combine` must be the one that built the table.
    #[inline(always)]
    pub fn get<B: Bits>(&self, pegs: B, combine: impl Fn(T, T) -> T) -> T {
        let byte = |at: usize| pegs.field(8 * at) & 255;
        let mut value = self.first[0][byte(0)];
        for at in 1..FIRST_BYTES {
            value = combine(value, self.first[at][byte(at)]);
        }
        for (at, values) in (FIRST_BYTES..8 * B::WORDS).zip(&self.rest) {
            value = combine(value, values[byte(at)]);
        }
        value
    }
}

/// Combines two arrays item by item.
#[inline]
pub fn zip<T: Copy, const N: usize>(combine: impl Fn(T, T) -> T) -> impl Fn([T; N], [T; N]) -> [T; N] {
    move |a, b| std::array::from_fn(|at| combine(a[at], b[at]))
}

/// Finds the jumps that a position allows.
pub struct JumpFinder(Vec<ByteTable<u64>>);

impl JumpFinder {
    /// `allows(jump, hole, has_peg)` says whether that state of a hole permits the jump.
    pub fn new(holes: usize, jumps: usize, allows: impl Fn(usize, usize, bool) -> bool) -> Self {
        let table = |first: usize| {
            let group = || 0..64.min(jumps - first);
            let of_hole = |hole: usize, has_peg: bool| {
                u64::of(group().filter(|jump| allows(first + jump, hole, has_peg)))
            };
            ByteTable::new(holes, u64::of(group()), of_hole, |a, b| a & b)
        };
        Self((0..jumps).step_by(64).map(table).collect())
    }

    #[inline(always)]
    pub fn for_each<B: Bits>(&self, pegs: B, mut visit: impl FnMut(usize)) {
        for (group, table) in self.0.iter().enumerate() {
            for jump in table.get(pegs, |a, b| a & b).members() {
                visit(64 * group + jump);
            }
        }
    }
}
