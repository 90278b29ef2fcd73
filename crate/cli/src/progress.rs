//! A line on the terminal while a long job runs. Nothing is drawn if standard error is a file or a pipe.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const REDRAW: Duration = Duration::from_millis(200);

/// A bar for a job of `length` parts. It is cleared when it is dropped.
pub fn bar(doing: &'static str, length: u64) -> ProgressBar {
    start(ProgressBar::new(length), doing, "{prefix} {bar:30} {percent}% {elapsed}")
}

/// A spinner for a job whose progress is unknown.
pub fn spinner(doing: &'static str) -> ProgressBar {
    start(ProgressBar::no_length(), doing, "{prefix} {spinner} {elapsed}")
}

fn start(bar: ProgressBar, doing: &'static str, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are fixed");
    let bar = bar.with_style(style).with_prefix(doing).with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.tick();
        bar.enable_steady_tick(REDRAW);
    }
    bar
}
