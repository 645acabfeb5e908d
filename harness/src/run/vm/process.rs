//! A hypervisor process that cannot outlive the harness, and the end of its console.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Read},
    os::{fd::OwnedFd, unix::process::CommandExt},
    path::Path,
    process::{Child, Command, Stdio},
    thread::{self, JoinHandle},
};

use anyhow::{Context, Result};
use command_fds::{CommandFdExt, FdMapping};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use tempfile::TempDir;

/// Starts a watcher that kills the process group when stdin ends, which it does however the
/// harness dies, and then becomes the hypervisor.
const LIFELINE: &str = r#"exec 9<&0 </dev/null
(read -r _; kill -KILL 0) <&9 >&- 2>&- 3>&- 4>&- &
exec "$@" 9<&-"#;

/// In an owned folder: the console of a hypervisor that cannot send it to stdout.
pub const CONSOLE_FILE: &str = "console";
const CONSOLE_BYTES: usize = 32 << 10;
const CONSOLE_LINES: usize = 40;

pub struct Process {
    child: Child,
    /// Gone once the process is stopped.
    console: Option<JoinHandle<Vec<u8>>>,
    folder: Option<TempDir>,
}

impl Process {
    /// `descriptors` become 3 and 4. Both stdout and stderr count as the console.
    pub fn spawn(
        program: &Path,
        args: &[OsString],
        folder: &Path,
        descriptors: Vec<OwnedFd>,
    ) -> Result<Self> {
        let (console, console_end) = io::pipe()?;
        let mappings = descriptors.into_iter().zip(3..);
        let child = Command::new("/bin/sh")
            .args(["-c", LIFELINE, "sh"])
            .arg(program)
            .args(args)
            .current_dir(folder)
            // Also keeps Ctrl-C away, which would otherwise be blamed on the running job.
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(console_end.try_clone()?)
            .stderr(console_end)
            .fd_mappings(
                mappings.map(|(parent_fd, child_fd)| FdMapping { parent_fd, child_fd }).collect(),
            )?
            .spawn()
            .with_context(|| format!("cannot start {}", program.display()))?;
        Ok(Self { child, console: Some(thread::spawn(|| keep_tail(console))), folder: None })
    }

    /// Keeps `folder` for as long as the process.
    pub fn owning(mut self, folder: TempDir) -> Self {
        self.folder = Some(folder);
        self
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn is_running(&self) -> bool {
        // It stays unreaped, so that its group's id cannot pass to a stranger before `stop`.
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        matches!(waitid(WaitId::Pid(Pid::from_child(&self.child)), peek), Ok(None))
    }

    /// Kills the process, and returns the last lines of its console.
    pub fn stop(&mut self) -> String {
        let Some(console) = self.console.take() else { return String::new() };
        let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let _ = self.child.wait();
        let log = self
            .folder
            .as_ref()
            .and_then(|folder| File::open(folder.path().join(CONSOLE_FILE)).ok());
        let tail =
            [log.map(keep_tail).unwrap_or_default(), console.join().unwrap_or_default()].concat();
        let text = String::from_utf8_lossy(&tail).replace(['\0', '\r'], "");
        let lines: Vec<_> = text.lines().collect();
        lines[lines.len().saturating_sub(CONSOLE_LINES)..].join("\n")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.stop();
    }
}

fn keep_tail(mut console: impl Read) -> Vec<u8> {
    let (mut tail, mut chunk) = (Vec::new(), [0; 4096]);
    while let Ok(size @ 1..) = console.read(&mut chunk) {
        tail.extend_from_slice(&chunk[..size]);
        tail.drain(..tail.len().saturating_sub(CONSOLE_BYTES));
    }
    tail
}
