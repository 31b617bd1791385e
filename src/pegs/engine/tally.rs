//! What a search keeps about each position.

use crate::Count;

/// What a search keeps about the ways to a position.
pub trait Tally: Clone + Send + Sync {
    /// The tally after a jump. Its `ends` are a hole of the parent and a hole of the reduced child.
    fn after(&self, ends: impl FnOnce() -> (usize, usize)) -> Self;

    fn merge(&mut self, other: &Self);
}

impl Tally for () {
    fn after(&self, _: impl FnOnce() -> (usize, usize)) {}

    fn merge(&mut self, (): &Self) {}
}

/// Paths, for as long as the caller has made sure that they fit.
impl Tally for u64 {
    #[inline]
    fn after(&self, _: impl FnOnce() -> (usize, usize)) -> Self {
        *self
    }

    #[inline]
    fn merge(&mut self, other: &Self) {
        *self += other;
    }
}

impl Tally for Count {
    #[inline]
    fn after(&self, _: impl FnOnce() -> (usize, usize)) -> Self {
        self.clone()
    }

    #[inline]
    fn merge(&mut self, other: &Self) {
        self.add(other);
    }
}
