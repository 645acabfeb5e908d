//! What one side did, whoever logged it.

use std::{borrow::Cow, fmt};

use super::{arguments, qemu, strace};
use crate::config::TraceFormat;

/// A thread's id. A process's first thread has the id of the process.
pub type TaskId = i64;

#[derive(Debug)]
pub struct Trace<'a> {
    pub(super) events: Vec<Event<'a>>,
    /// Where the log is illegible, each as the number of events before that place.
    pub(super) garbled: Vec<usize>,
}

/// A system call, or a fault, which has a signal's name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Event<'a> {
    pub task: TaskId,
    pub name: &'a str,
    pub arguments: Cow<'a, str>,
    pub result: Return<'a>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Return<'a> {
    Value(i64),
    Error(&'a str),
    /// A signal broke the call off, to be made again.
    Restarted,
    /// The task ended, or was still waiting when the log did.
    Never,
    /// The log does not say.
    Unknown,
}

/// The signals that an instruction raises. Others arrive at no fixed point of a trace.
const FAULTS: [&str; 6] = ["SIGSEGV", "SIGBUS", "SIGILL", "SIGFPE", "SIGTRAP", "SIGSYS"];

impl<'a> Trace<'a> {
    /// Lines that make no sense are passed over.
    pub fn read(log: &'a str, format: TraceFormat) -> Self {
        match format {
            TraceFormat::Strace => Self { events: strace::read(log), garbled: Vec::new() },
            TraceFormat::Qemu => qemu::read(log),
        }
    }

    pub fn len(&self) -> usize {
        self.events.len()
    }

    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }
}

/// Splits a line that starts with a task's id.
pub fn split_task(line: &str) -> Option<(TaskId, &str)> {
    let (task, rest) = line.split_once(' ')?;
    Some((task.parse().ok()?, rest.trim_start()))
}

impl<'a> Event<'a> {
    /// Reads what follows `--- ` in either format.
    pub fn fault(task: TaskId, line: &'a str) -> Option<Self> {
        let (name, details) = line.split_once(' ')?;
        let arguments = details.trim_end_matches(['-', ' ', '\n']).into();
        FAULTS.contains(&name).then_some(Self { task, name, arguments, result: Return::Never })
    }

    pub fn is_fault(&self) -> bool {
        FAULTS.contains(&self.name)
    }

    pub fn is_about_a_thread(&self) -> bool {
        self.arguments.contains("CLONE_THREAD")
    }

    pub fn call(&self) -> String {
        match self.is_fault() {
            true => format!("{} {}", self.name, self.arguments),
            false => format!("{}({})", self.name, self.arguments),
        }
    }
}

impl Return<'_> {
    pub fn of_number(text: &str) -> Self {
        arguments::number(text).map_or(Self::Unknown, Self::Value)
    }
}

impl fmt::Display for Return<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Value(large) if large > i64::from(i32::MAX) => write!(out, "{large:#x}"),
            Self::Value(value) => write!(out, "{value}"),
            Self::Error(name) => write!(out, "-1 {name}"),
            Self::Restarted => out.write_str("? (restarted)"),
            Self::Never => out.write_str("? (no return)"),
            Self::Unknown => out.write_str("?"),
        }
    }
}
