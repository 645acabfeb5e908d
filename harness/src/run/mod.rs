//! Runners start a job and report what happened. They know no formats and no verdicts.

pub mod command;
mod job;
pub mod launch;
mod outcome;
pub mod vm;

pub use job::{Arch, Job, Program, Runner, StagedFile, Tree};
pub use outcome::{Captured, Ending, LeftFile, Outcome};
