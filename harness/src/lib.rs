//! Runs guest tests on an emulator and on real Linux, and judges the differences.

pub mod digest;
pub mod error;
pub mod fixtures;
pub mod host;
pub mod judge;
pub mod merge;
pub mod progress;
pub mod run;
pub mod status;
pub mod store;
