//! Shares work among the processors.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{iter, panic, thread};

/// Each thread may hold some megabytes, and more of them would mostly wait for the disk or for each other.
const MOST_THREADS: usize = 8;

/// What `work` makes of each batch of `size` items, in their order. Each thread takes the next batch that is left,
/// and a single batch starts no thread.
pub(crate) fn in_batches<'a, T: Sync, R: Send>(
    items: &'a [T],
    size: usize,
    work: impl Fn(&'a [T]) -> R + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take = || {
        let position = next.fetch_add(1, Ordering::Relaxed);
        Some((position, work(items.chunks(size).nth(position)?)))
    };
    let share = || iter::from_fn(take).collect::<Vec<_>>();
    let processors = || thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS);
    let threads = if items.len() > size { items.len().div_ceil(size).min(processors()) } else { 1 };
    let mut done = thread::scope(|scope| {
        let others: Vec<_> = (1..threads).map(|_| scope.spawn(share)).collect();
        let mut done = share();
        done.extend(others.into_iter().flat_map(|it| it.join().unwrap_or_else(|cause| panic::resume_unwind(cause))));
        done
    });
    done.sort_by_key(|(position, _)| *position);
    done.into_iter().map(|(_, result)| result).collect()
}
