//! The command line: a file for each subcommand.

mod advice;
mod common;
mod diff;
mod dispatch;
mod matrix;
mod record;

pub use dispatch::main;
