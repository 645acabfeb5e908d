//! Progress of long steps, on stderr. Nothing is drawn where stderr is no terminal.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar for `total` like steps. It clears itself when dropped.
pub fn bar(label: &str, total: usize) -> ProgressBar {
    styled(ProgressBar::new(total as u64), "{prefix} {bar:30} {pos}/{len} {wide_msg}", label)
}

/// A spinner for one slow step. Logs get a line instead, so that they explain the wait.
pub fn step(label: &str) -> ProgressBar {
    let spinner = styled(ProgressBar::new_spinner(), "{spinner} {prefix} {elapsed}", label);
    if spinner.is_hidden() {
        eprintln!("{label}");
    }
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

fn styled(bar: ProgressBar, template: &str, label: &str) -> ProgressBar {
    bar.with_style(ProgressStyle::with_template(template).expect("the templates are constants"))
        .with_prefix(label.to_owned())
        .with_finish(ProgressFinish::AndClear)
}
