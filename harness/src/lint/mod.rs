//! Finds what has gone stale in a project, without running a test.

mod baselines;
mod issues;
mod recordings;
mod skips;

pub use baselines::check_baselines;
pub use issues::check_issues;
pub use recordings::check_recordings;
pub use skips::check_skips;
