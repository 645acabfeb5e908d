//! Ends what jobs leave on the host: their processes and their folder.

use std::{
    collections::HashSet,
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result};
use rustix::process::{Signal, WaitOptions, geteuid, kill_process, wait};

use crate::run::command::{
    named,
    sandbox::{census, work_folder},
};

/// A sandbox's folder. Dropping it kills this process's descendants and removes it.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> Result<Self> {
        adopt_orphans()?;
        let mut parent = std::env::temp_dir();
        if geteuid().is_root() && named::closed_steps(&parent).next().is_some() {
            parent = "/tmp".into();
        }
        let folder = tempfile::Builder::new().prefix("harness-job-").tempdir_in(&parent);
        let folder =
            folder.with_context(|| format!("cannot make a folder in {}", parent.display()))?;
        if geteuid().is_root() {
            work_folder::set_permissions(folder.path(), 0o711)?;
        }
        Ok(Self(std::path::absolute(folder.keep())?))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        kill_descendants();
        let _ = remove_tree(&self.0);
    }
}

/// Keeps a process that loses its parent among this one's descendants. macOS has no such means.
pub fn adopt_orphans() -> io::Result<()> {
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    Ok(())
}

/// Returns once this process has no child.
pub fn kill_descendants() {
    while let Ok(ended) = wait(WaitOptions::NOHANG) {
        if ended.is_some() {
            continue;
        }
        // All are stopped first, or each death would make room for another fork.
        let mut stopped = HashSet::new();
        loop {
            let before = stopped.len();
            for process in census::descendants() {
                if stopped.insert(process.id) {
                    let _ = kill_process(process.id, Signal::STOP);
                }
            }
            if stopped.len() == before {
                break;
            }
        }
        for process in stopped {
            let _ = kill_process(process, Signal::KILL);
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}

pub fn remove_tree(folder: &Path) -> io::Result<()> {
    fs::remove_dir_all(folder).or_else(|_| {
        // These cope with trees that are locked, or deeper than the limit on open files.
        duct::cmd!("/bin/chmod", "-R", "u+rwX", folder).stderr_null().unchecked().run()?;
        duct::cmd!("/bin/rm", "-rf", folder).stderr_null().run().map(drop)
    })
}
