//! The command line: a file for each subcommand.

mod advice;
mod cache;
mod ci_jobs;
mod common;
mod diff;
mod dispatch;
mod doctor;
mod explain;
mod explore;
mod init;
mod lint;
mod matrix;
mod merge;
mod record;
mod status;

pub use dispatch::main;
