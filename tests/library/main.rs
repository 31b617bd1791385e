//! Tests of the public API. Those marked as slow run in `.ci/run`, on the release build.

mod pegs;
mod reading;
mod tiles;

use std::ops::ControlFlow::{Break, Continue};

use proptest::test_runner::{Config, RngSeed};

/// The same cases in every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..Config::default() }
}

fn on_threads(threads: usize) -> pegtile::Search {
    pegtile::Search::new().with_threads(threads)
}

/// A search that stops after this much work, on any machine.
fn within(positions: u64) -> pegtile::Search {
    pegtile::Search::new().with_callback(move |done| if done > positions { Break(()) } else { Continue(()) })
}
