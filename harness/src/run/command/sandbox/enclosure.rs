//! What differs between a sandbox with namespaces and one without.

use std::path::{Path, PathBuf};

use anyhow::Result;
use rustix::process::Pid;

use crate::run::command::{protocol::ProgramFile, template::Template};

pub trait Enclosure {
    /// The mode's command, with paths that hold in here.
    fn template(&self) -> &Template;

    fn work_folder(&self) -> PathBuf;

    /// Tasks outside the sandbox that count against a job's limit.
    fn outside_tasks(&self) -> u64;

    /// Makes `program` the only file of the program folder.
    fn stage(&mut self, program: Option<&ProgramFile>) -> Result<()>;

    /// Kills and reaps all that is left of the job that `leader` started.
    fn sweep(&self, leader: Pid);

    /// Clears up after a job, and says whether another may follow.
    fn reset(&mut self) -> Result<bool>;
}

/// Where the absolute `path` is when `root` stands for `/`.
pub fn beneath(root: &Path, path: impl AsRef<Path>) -> PathBuf {
    let path = path.as_ref();
    root.join(path.strip_prefix("/").unwrap_or(path))
}
