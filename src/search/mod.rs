//! The handle that every search takes, and the answers that a search can give.

mod memory;
mod table;
mod workers;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

pub(crate) use memory::{Claim, Memory};
pub(crate) use table::Table;
pub(crate) use workers::Workers;

const DEFAULT_MEMORY_LIMIT: u64 = 2 << 30;

/// The limits of a search, and the means to watch and stop it.
///
/// Clones share their progress and their cancelling. The library has no clock: for a time limit,
/// hand a clone to another thread and let it call [`cancel`](Self::cancel).
///
/// ```
/// use pegtile::{GaveUp, Search, pegs};
///
/// let search = Search::new().with_threads(2).with_memory_limit(200 << 20);
/// search.clone().cancel();
/// let start = pegs::Puzzle::default().start();
/// assert_eq!(pegs::count(&start, &search), Err(GaveUp::Cancelled));
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    threads: usize,
    memory_limit: u64,
    shared: Arc<Shared>,
}

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    progress: AtomicU64,
}

impl Search {
    /// A search on the calling thread, which may use 2 GiB.
    pub fn new() -> Self {
        Self { threads: 1, memory_limit: DEFAULT_MEMORY_LIMIT, shared: Arc::default() }
    }

    /// Uses up to this many threads. With one or none, no thread is started.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = threads;
        self
    }

    /// Gives up rather than let the search's tables outgrow this many bytes.
    #[must_use]
    pub fn with_memory_limit(mut self, bytes: u64) -> Self {
        self.memory_limit = bytes;
        self
    }

    /// Stops every search that uses this handle or a clone of it, now and later.
    pub fn cancel(&self) {
        self.shared.cancelled.store(true, Ordering::Relaxed);
    }

    /// How many positions have been examined so far.
    pub fn progress(&self) -> u64 {
        self.shared.progress.load(Ordering::Relaxed)
    }

    /// Reports more positions examined, and fails once the search is cancelled.
    pub(crate) fn advance(&self, positions: usize) -> Result<(), GaveUp> {
        self.shared.progress.fetch_add(positions as u64, Ordering::Relaxed);
        if self.shared.cancelled.load(Ordering::Relaxed) { Err(GaveUp::Cancelled) } else { Ok(()) }
    }
}

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}

/// What one call of a solver works with.
pub(crate) struct Run<'a> {
    pub search: &'a Search,
    pub workers: Workers,
    pub memory: Memory,
}

impl<'a> Run<'a> {
    pub fn new(search: &'a Search) -> Self {
        let memory = Memory::new(usize::try_from(search.memory_limit).unwrap_or(usize::MAX));
        Self { search, workers: Workers::new(search.threads), memory }
    }
}

/// Why a search stopped without an answer. It says nothing about the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GaveUp {
    /// [`Search::cancel`] was called.
    #[error("the search was cancelled")]
    Cancelled,
    /// The memory limit was reached, or the system had no more.
    #[error("the search reached its memory limit")]
    Memory,
}

/// The three answers to "can this be won?".
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Outcome<Solution, Proof> {
    /// It can, like this.
    Solved(Solution),
    /// It cannot, for this reason.
    Impossible(Proof),
    /// The search stopped first.
    Unknown(GaveUp),
}

impl<Solution, Proof> Outcome<Solution, Proof> {
    /// The solution, if one was found.
    pub fn solution(self) -> Option<Solution> {
        match self {
            Self::Solved(solution) => Some(solution),
            Self::Impossible(_) | Self::Unknown(_) => None,
        }
    }

    pub(crate) fn of(result: Result<Result<Solution, Proof>, GaveUp>) -> Self {
        match result {
            Ok(Ok(solution)) => Self::Solved(solution),
            Ok(Err(proof)) => Self::Impossible(proof),
            Err(cause) => Self::Unknown(cause),
        }
    }
}
