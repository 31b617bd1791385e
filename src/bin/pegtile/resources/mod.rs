//! The cores, memory and time that a search may have.

mod control_group;
mod threads;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use pegtile::Search;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

pub use threads::beside_or_now;

/// Enough for the atlas of the French board.
const MAX_HINT_MEMORY: u64 = 1500 << 20;
/// For a system that doesn't say how much it has.
const FALLBACK_MEMORY: u64 = 1 << 30;
/// A thread's stack, and the arena that glibc reserves for it at twice its size in order to align it.
const THREAD_ADDRESS_SPACE: u64 = 130 << 20;

/// The threads asked for, or else all cores, as far as the process's limits have room for them.
pub fn threads(wanted: Option<usize>) -> usize {
    let wanted = wanted.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from));
    // Half of the limit is for threads and half for data. Past it, even a small allocation aborts.
    let room = process_limit().map_or(u64::MAX, |bytes| bytes / 2 / THREAD_ADDRESS_SPACE);
    wanted.min(usize::try_from(room).unwrap_or(usize::MAX)).max(1)
}

/// Three quarters of what is free within the machine, its control groups and the process's limits.
pub fn spare_memory() -> u64 {
    let limits = [control_group::free_memory(), process_limit().map(|bytes| bytes / 2)];
    limits.into_iter().flatten().fold(machine_memory().unwrap_or(FALLBACK_MEMORY), u64::min) / 4 * 3
}

fn machine_memory() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    // Not `available_memory`, which on macOS includes the pages that other programs are using.
    system.total_memory().checked_sub(system.used_memory()).filter(|&bytes| bytes > 0)
}

#[cfg(unix)]
fn process_limit() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    [Resource::As, Resource::Data].into_iter().filter_map(|resource| getrlimit(resource).current).min()
}

#[cfg(not(unix))]
fn process_limit() -> Option<u64> {
    None
}

/// Makes a search end, its clean-up included, once `limit` has passed, and tell `tick` of its progress now and then.
pub fn timed(search: Search, limit: Option<Duration>, mut tick: impl FnMut(u64) + Send + 'static) -> Search {
    const TICK: Duration = Duration::from_millis(100);
    let (started, mut next_tick, mut end) = (Instant::now(), TICK, limit);
    search.with_callback(move |progress| {
        let elapsed = started.elapsed();
        if end.is_some_and(|end| elapsed >= end) {
            return ControlFlow::Break(());
        }
        if elapsed >= next_tick {
            next_tick = elapsed + TICK;
            end = limit.map(|limit| limit.saturating_sub(time_to_free().unwrap_or_default()));
            tick(progress);
        }
        ControlFlow::Continue(())
    })
}

/// How long the system will take to have this process's memory back.
fn time_to_free() -> Option<Duration> {
    const BYTES_PER_MILLISECOND: u64 = 7 << 20;
    let (mut system, own) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    let memory = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, memory);
    Some(Duration::from_millis(system.process(own)?.memory() / BYTES_PER_MILLISECOND))
}

/// Runs a search for a player who is waiting. `handle` can cancel it sooner.
pub fn think<T>(handle: &Search, limit: Duration, job: impl FnOnce(&Search) -> T) -> T {
    let search =
        handle.clone().with_threads(threads(None)).with_memory_limit(spare_memory().min(MAX_HINT_MEMORY));
    job(&timed(search, Some(limit), |_| {}))
}
