//! A line of progress on standard error, which only a terminal shows.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use grid_core::Message;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

const TICK: Duration = Duration::from_millis(100);

/// Does `work`, which counts its steps on the bar that it is given. If it lasts longer than
/// `delay`, a line shows the time so far and what `label` makes of that count.
pub(crate) fn show<T>(
    delay: Duration,
    label: fn(u64) -> Message,
    work: impl FnOnce(Option<&ProgressBar>) -> T,
) -> T {
    if !io::stderr().is_terminal() {
        return work(None);
    }
    let style = ProgressStyle::with_template("{spinner} {label}, {elapsed}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_spinner()).with_key(
        "label",
        move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            let _ = write!(out, "{}", label(state.pos()));
        },
    );
    let bar = &ProgressBar::hidden().with_style(style);
    thread::scope(|scope| {
        // Dropping the sender wakes the thread at once, so short work is not held up.
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let goes_on = |wait| done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if goes_on(delay) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                while goes_on(TICK) {
                    bar.tick();
                }
                bar.finish_and_clear();
            }
        });
        work(Some(bar))
    })
}
