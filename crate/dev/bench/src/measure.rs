//! Clocks and counts.

use std::hint::black_box;
use std::time::Instant;

use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

pub fn milliseconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

/// The median time of the runs, in milliseconds.
pub fn median<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let mut times: Vec<f64> = (0..runs).map(|_| milliseconds(&mut work)).collect();
    times.sort_by(f64::total_cmp);
    times[runs / 2]
}

/// The most that the work adds to the heap at any moment.
pub fn peak_megabytes<T>(work: impl FnOnce() -> T) -> f64 {
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    black_box(work());
    HEAP.peak_usage().saturating_sub(before) as f64 / 1e6
}
