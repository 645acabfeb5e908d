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
pub mod builtin;
pub mod cli;
pub mod config;
pub mod format;
pub mod plan;
pub mod project;
pub mod record;
pub mod report;
pub mod session;
