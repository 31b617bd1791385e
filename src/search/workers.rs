//! Runs jobs on a search's threads, or in line when it has one.

use std::sync::OnceLock;

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

pub(crate) struct Workers {
    threads: usize,
    /// Started on first use, since most searches end before they need it.
    pool: OnceLock<Option<ThreadPool>>,
}

impl Workers {
    pub fn new(threads: usize) -> Self {
        Self { threads: threads.max(1), pool: OnceLock::new() }
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    /// The pool, unless there is one thread or the system refuses more.
    pub fn pool(&self) -> Option<&ThreadPool> {
        let start = || ThreadPoolBuilder::new().num_threads(self.threads).build().ok();
        self.pool.get_or_init(|| if self.threads > 1 { start() } else { None }).as_ref()
    }

    /// The results of all jobs, in order, or the error of one.
    pub fn map<I: Send, T: Send, E: Send>(
        &self,
        items: impl IntoIterator<Item = I>,
        job: impl Fn(I) -> Result<T, E> + Send + Sync,
    ) -> Result<Vec<T>, E> {
        let items: Vec<I> = items.into_iter().collect();
        match (items.len() > 1).then(|| self.pool()).flatten() {
            Some(pool) => pool.install(|| items.into_par_iter().with_max_len(1).map(job).collect()),
            None => items.into_iter().map(job).collect(),
        }
    }
}
