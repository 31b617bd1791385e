//! The cores, memory and time that a search may have.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use pegtile::Search;
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

use crate::game::THINKING_TIME;

/// Enough for the atlas of the French board.
const MAX_HINT_MEMORY: u64 = 1500 << 20;
/// For a system that doesn't say how much it has.
const FALLBACK_MEMORY: u64 = 1 << 30;

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Three quarters of what is free within the machine, its control group and the process's limits.
pub fn spare_memory() -> u64 {
    let Ok(mut system) = System::new() else {
        return process_limit().unwrap_or(FALLBACK_MEMORY).min(FALLBACK_MEMORY);
    };
    system.refresh_memory();
    let own_group = sysinfo::get_current_pid().ok().and_then(|pid| {
        system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&[pid]),
            false,
            ProcessRefreshKind::nothing(),
        );
        system.process(pid)?.cgroup_limits()
    });
    // A group's file cache can be reclaimed, so only its resident memory counts as taken.
    let groups = [own_group, system.cgroup_limits()]
        .into_iter()
        .flatten()
        .map(|group| group.total_memory.saturating_sub(group.rss));
    let machine = Some(system.available_memory()).filter(|&bytes| bytes > 0).unwrap_or(FALLBACK_MEMORY);
    groups.chain(process_limit()).fold(machine, u64::min) / 4 * 3
}

#[cfg(unix)]
fn process_limit() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};
    // Stacks and the allocator's arenas take address space without holding data.
    [Resource::As, Resource::Data]
        .into_iter()
        .filter_map(|resource| getrlimit(resource).current)
        .min()
        .map(|bytes| bytes / 2)
}

#[cfg(not(unix))]
fn process_limit() -> Option<u64> {
    None
}

/// Runs a job, calling `tick` now and then, and cancels its search once `limit` has passed.
pub fn within<T>(
    search: &Search,
    limit: Option<Duration>,
    tick: impl Fn() + Send,
    job: impl FnOnce() -> T,
) -> T {
    const TICK: Duration = Duration::from_millis(100);
    let started = std::time::Instant::now();
    std::thread::scope(|scope| {
        let (_running, finished) = channel::<()>();
        scope.spawn(move || {
            let left = || limit.map_or(TICK, |limit| limit.saturating_sub(started.elapsed()));
            while finished.recv_timeout(left().min(TICK)) == Err(RecvTimeoutError::Timeout) {
                if left().is_zero() {
                    return search.cancel();
                }
                tick();
            }
        });
        job()
    })
}

/// Runs a search for a player who is waiting. `handle` can cancel it sooner.
pub fn think<T>(handle: &Search, job: impl FnOnce(&Search) -> T) -> T {
    let search = handle.clone().with_threads(cores()).with_memory_limit(spare_memory().min(MAX_HINT_MEMORY));
    within(&search, Some(THINKING_TIME), || {}, || job(&search))
}
