//! What a search keeps about each position.

use crate::Count;

/// What a search keeps about the ways to a position. A jump hands it on as it is.
pub trait Tally: Clone + Send + Sync {
    /// That of no way at all.
    const NONE: Self;

    fn merge(&mut self, other: &Self);
}

impl Tally for () {
    const NONE: Self = ();

    fn merge(&mut self, (): &Self) {}
}

/// Paths, for as long as the caller has made sure that they fit.
impl Tally for u64 {
    const NONE: Self = 0;

    #[inline]
    fn merge(&mut self, other: &Self) {
        *self += other;
    }
}

impl Tally for Count {
    const NONE: Self = Self::new(0);

    #[inline]
    fn merge(&mut self, other: &Self) {
        self.add(other);
    }
}
