//! Runs guest tests on an emulator and on real Linux, and judges the differences.

pub mod builtin;
pub mod cli;
pub mod config;
pub mod digest;
pub mod error;
pub mod explain;
pub mod explore;
pub mod fixtures;
pub mod format;
pub mod host;
pub mod judge;
pub mod lint;
mod magic;
pub mod merge;
pub mod plan;
pub mod progress;
pub mod project;
pub mod record;
pub mod report;
pub mod run;
pub mod session;
pub mod status;
pub mod store;
