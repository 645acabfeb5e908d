//! Turns the agent's events for one job into an outcome. It does no I/O.

use std::{collections::BTreeMap, time::Duration};

use anyhow::{Result, bail, ensure};
use sha2::{Digest, Sha256};

use super::protocol::{End, Event};
use crate::run::{Captured, Ending, LeftFile, Outcome, launch};

/// Linux's `st_mode`, whatever the host.
mod mode {
    pub const PERMISSIONS: u32 = 0o7777;
    pub const FIFO: u32 = 0o010_000;
    pub const DIRECTORY: u32 = 0o040_000;
    pub const REGULAR: u32 = 0o100_000;
    pub const SYMLINK: u32 = 0o120_000;
    pub const SOCKET: u32 = 0o140_000;
}

#[derive(Default)]
pub struct Transcript {
    started: bool,
    ending: Option<Ending>,
    duration: Duration,
    stdout: Captured,
    stderr: Captured,
    files: BTreeMap<Vec<u8>, LeftFile>,
    file_bytes: u64,
    arriving: Option<ArrivingFile>,
    /// Set once no more events are wanted: whether the machine can take another job.
    reusable: Option<bool>,
}

struct ArrivingFile {
    path: Vec<u8>,
    permissions: u32,
    size: u64,
    missing: u64,
    hasher: Sha256,
}

impl Transcript {
    /// Fails on an event that cannot come next.
    pub fn add(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Pulse => {}
            Event::Started => self.started = true,
            Event::Stdout(bytes) => capture(&mut self.stdout, &bytes),
            Event::Stderr(bytes) => capture(&mut self.stderr, &bytes),
            Event::Failed(cause) if !self.started => self.abandon(Ending::NotStarted(cause)),
            // The one step that can fail after the start is the collection of the job's files.
            Event::Failed(_) => self.abandon(launch::left_too_much()),
            Event::Ended(end, duration) if self.is_running() => {
                self.duration = duration;
                self.ending = Some(match end {
                    _ if self.stdout.truncated => launch::printed_too_much("stdout"),
                    _ if self.stderr.truncated => launch::printed_too_much("stderr"),
                    End::Exit(code) => Ending::Exit(code),
                    End::Signal(signal) => Ending::Signal(signal),
                    End::Stopped => Ending::Timeout,
                });
            }
            Event::Entry { path, mode, size, target } if self.is_between_files() => {
                self.add_entry(path, mode, size, target)?;
            }
            Event::Content(bytes) => self.add_content(&bytes)?,
            Event::Done { reusable } if self.is_between_files() => self.reusable = Some(reusable),
            _ => bail!("an event out of turn"),
        }
        Ok(())
    }

    pub fn is_running(&self) -> bool {
        self.started && self.ending.is_none()
    }

    pub fn is_flooding(&self) -> bool {
        self.stdout.truncated || self.stderr.truncated
    }

    pub fn is_complete(&self) -> bool {
        self.reusable.is_some()
    }

    pub fn left_machine_reusable(&self) -> bool {
        self.reusable == Some(true)
    }

    /// Ends the job without waiting for the agent, whose machine is then of no more use.
    pub fn abandon(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.files.clear();
        self.reusable = Some(false);
    }

    pub fn into_outcome(self) -> Outcome {
        let Self { ending, stdout, stderr, files, duration, .. } = self;
        let ending = ending.expect("a complete transcript has an ending");
        Outcome { ending, stdout, stderr, files, duration }
    }

    fn is_between_files(&self) -> bool {
        self.ending.is_some() && self.arriving.is_none()
    }

    fn add_entry(&mut self, path: Vec<u8>, mode: u32, size: u64, target: Vec<u8>) -> Result<()> {
        let (kind, permissions) = (mode & !mode::PERMISSIONS, mode & mode::PERMISSIONS);
        if kind == mode::REGULAR {
            self.file_bytes = self.file_bytes.saturating_add(size);
        }
        if self.files.len() >= launch::MOST_LEFT_FILES || self.file_bytes > launch::MOST_LEFT_BYTES
        {
            self.abandon(launch::left_too_much());
            return Ok(());
        }
        let file = match kind {
            mode::REGULAR => {
                let hasher = Sha256::new();
                self.arriving =
                    Some(ArrivingFile { path, permissions, size, missing: size, hasher });
                return self.add_content(&[]);
            }
            mode::DIRECTORY => LeftFile::Directory { permissions },
            mode::SYMLINK => LeftFile::Symlink { target },
            mode::FIFO => LeftFile::Fifo,
            mode::SOCKET => LeftFile::Socket,
            _ => LeftFile::Device,
        };
        self.files.insert(path, file);
        Ok(())
    }

    fn add_content(&mut self, bytes: &[u8]) -> Result<()> {
        let Some(file) = &mut self.arriving else { bail!("content of no file") };
        ensure!(bytes.len() as u64 <= file.missing, "more content than the file has");
        file.missing -= bytes.len() as u64;
        file.hasher.update(bytes);
        if let Some(ArrivingFile { path, permissions, size, hasher, .. }) =
            self.arriving.take_if(|file| file.missing == 0)
        {
            let sha256 = format!("{:x}", hasher.finalize());
            self.files.insert(path, LeftFile::Regular { permissions, size, sha256 });
        }
        Ok(())
    }
}

fn capture(stream: &mut Captured, bytes: &[u8]) {
    let room = Captured::LIMIT - stream.bytes.len();
    stream.bytes.extend_from_slice(&bytes[..bytes.len().min(room)]);
    stream.truncated |= bytes.len() > room;
}
