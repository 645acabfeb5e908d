//! Runs jobs on this host, under a mode's command.
//!
//! Each worker talks to a long-lived sandbox, which is this program started again. The sandbox
//! ends, and takes its jobs and their files along, as soon as its connection does.

mod connection;
mod named;
mod protocol;
mod runner;
mod sandbox;
mod template;

pub use runner::CommandRunner;
pub use sandbox::serve_if_asked;
pub(super) use template::Template;
