//! The command line: a file for each subcommand.

mod advice;
mod ci_jobs;
mod cache;
mod common;
mod diff;
mod dispatch;
mod doctor;
mod init;
mod lint;
mod matrix;
mod merge;
mod record;
mod status;

pub use dispatch::main;
