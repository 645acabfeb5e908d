//! The launch contract: how every runner starts a job, so that only the kernel differs.
//!
//! ```text
//! /job/bin/NAME   the staged program, read-only
//! /job/root       a symbolic link to the job's sysroot, if it has one
//! /job/work       the working folder: the user's own, and empty but for the job's files
//! ```
//!
//! A host without namespaces keeps this folder elsewhere, so a program is always started by a
//! path relative to the working folder. That path is its `argv[0]`.
//!
//! A job leads a new session with no terminal. No signal is blocked, ignored or pending. Exactly
//! descriptors 0, 1 and 2 are open: three blocking pipes that belong to the user, the first of
//! which ends after the job's input. The job is over when its first process ends, its deadline
//! passes or a stream passes [`Captured::LIMIT`]; whatever else it started
//! is then killed, and the pipes are drained.
//!
//! A real kernel shows a sysroot as `/`, read-only, with the folders of [`NOT_FROM_SYSROOT`] added.
//! An emulator is told where the sysroot is.

use std::collections::BTreeMap;

use super::{Captured, Ending, Job, Program};
use crate::digest;

/// Raised whenever the rules above change, so that recordings go stale.
const VERSION: u32 = 1;

pub const JOB_FOLDER: &str = "/job";
/// In the job folder.
pub const PROGRAM_FOLDER: &str = "bin";
/// In the job folder.
pub const SYSROOT_LINK: &str = "root";
/// In the job folder.
pub const WORK_FOLDER: &str = "work";

/// Where a sysroot holds an outside suite, if it has one.
pub const SUITE_FOLDER: &str = "/suite";

/// Top-level folders that come from the running system, whatever a sysroot holds.
pub const NOT_FROM_SYSROOT: [&str; 6] = ["dev", "job", "proc", "run", "sys", "tmp"];
/// Folders that anyone may write to, and that hold nothing of an earlier job.
pub const TEMPORARY_FOLDERS: [&str; 2] = ["/tmp", "/dev/shm"];

/// The real, effective and saved user (`nobody`), with no capabilities.
pub const USER: u32 = 65534;
/// The only group (`nogroup`).
pub const GROUP: u32 = 65534;
pub const HOSTNAME: &str = "guest";
pub const UMASK: u32 = 0o022;

pub const PROGRAM_PERMISSIONS: u32 = 0o555;
/// Of the working folder, and of the parents of staged files.
pub const FOLDER_PERMISSIONS: u32 = 0o755;

pub const PATH: &str = "/usr/local/bin:/usr/bin:/bin";
const ENVIRONMENT: [(&str, &str); 4] =
    [("HOME", "/nonexistent"), ("LANG", "C"), ("PATH", PATH), ("TZ", "UTC0")];

/// A resource that has a limit. Its value is its number on Linux.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Resource {
    CpuTime = 0,
    FileSize = 1,
    Data = 2,
    Stack = 3,
    Core = 4,
    Tasks = 6,
    OpenFiles = 7,
    LockedMemory = 8,
    AddressSpace = 9,
    PendingSignals = 11,
    MessageQueueBytes = 12,
    Nice = 13,
    RealTimePriority = 14,
}

#[derive(Debug, Clone, Copy)]
pub struct Limit {
    pub resource: Resource,
    pub soft: u64,
    pub hard: u64,
}

pub const UNLIMITED: u64 = u64::MAX;

/// None is above what distributions give an ordinary user, who cannot raise a hard limit.
pub const LIMITS: [Limit; 13] = [
    fixed(Resource::CpuTime, UNLIMITED),
    fixed(Resource::FileSize, UNLIMITED),
    fixed(Resource::Data, UNLIMITED),
    Limit { resource: Resource::Stack, soft: 8 << 20, hard: UNLIMITED },
    fixed(Resource::Core, 0),
    fixed(Resource::Tasks, 2048),
    Limit { resource: Resource::OpenFiles, soft: 1024, hard: 4096 },
    fixed(Resource::LockedMemory, 8 << 20),
    fixed(Resource::AddressSpace, UNLIMITED),
    fixed(Resource::PendingSignals, 2048),
    fixed(Resource::MessageQueueBytes, 819_200),
    fixed(Resource::Nice, 0),
    fixed(Resource::RealTimePriority, 0),
];

const fn fixed(resource: Resource, value: u64) -> Limit {
    Limit { resource, soft: value, hard: value }
}

/// The most files that a job may leave in its working folder.
pub const MOST_LEFT_FILES: usize = 100_000;
/// The most bytes in those files together. Sparse files could otherwise take for ever to read.
pub const MOST_LEFT_BYTES: u64 = 1 << 30;

/// The ending of a job that passes either limit, or whose files cannot be listed.
pub fn left_too_much() -> Ending {
    let (files, gibibytes) = (MOST_LEFT_FILES, MOST_LEFT_BYTES >> 30);
    Ending::OverLimit(format!(
        "left more than {files} files or {gibibytes} GiB, or too long a path"
    ))
}

/// The ending of a job that printed more than is kept of `stream`.
pub fn printed_too_much(stream: &str) -> Ending {
    Ending::OverLimit(format!("printed more than {} MiB on {stream}", Captured::LIMIT >> 20))
}

/// The path that a program is started by, which is also its `argv[0]`.
pub fn program_path(program: &Program) -> String {
    match program {
        Program::File { name, .. } => format!("../{PROGRAM_FOLDER}/{name}"),
        Program::InSysroot(path) => format!("../{SYSROOT_LINK}{path}"),
    }
}

/// A job's whole environment, in the order that it is passed.
pub fn environment(job: &Job) -> BTreeMap<String, String> {
    let base = ENVIRONMENT.map(|(name, value)| (name.to_owned(), value.to_owned()));
    base.into_iter().chain(job.env.clone()).collect()
}

/// The permissions of a staged file, which belongs to the user.
pub fn file_permissions(executable: bool) -> u32 {
    if executable { 0o755 } else { 0o644 }
}

/// Changes whenever the contract does. Part of every recording's key.
pub fn key() -> String {
    let layout = [JOB_FOLDER, PROGRAM_FOLDER, SYSROOT_LINK, WORK_FOLDER, HOSTNAME];
    let numbers = [VERSION, USER, GROUP, UMASK, PROGRAM_PERMISSIONS, FOLDER_PERMISSIONS];
    let limits =
        LIMITS.map(|limit| format!("{} {} {}", limit.resource as u32, limit.soft, limit.hard));
    digest::key([
        layout.join(" "),
        numbers.map(|number| number.to_string()).join(" "),
        ENVIRONMENT.map(|(name, value)| format!("{name}={value}")).join(" "),
        limits.join(" "),
    ])
}
