//! Tells from its path what an entry of `/proc` is.

use elfuse_abi::Pid;
use elfuse_host::process;

/// A link that leads to an open file, whatever its text says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    Program(Pid),
    Other,
}

impl Link {
    /// `place` is absolute and free of symbolic links.
    pub(crate) fn at(place: &[u8]) -> Option<Self> {
        let (process, name) = Process::split(below_proc(place)?)?;
        match name.split_once('/') {
            None if name == "exe" => Some(Self::Program(process.thread)),
            None if matches!(name, "cwd" | "root") => Some(Self::Other),
            Some(("fd" | "map_files" | "ns", _)) => Some(Self::Other),
            _ => None,
        }
    }
}

/// The folder of a process, or of one of its threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Process {
    pub pid: Pid,
    pub thread: Pid,
}

impl Process {
    /// The process whose `mem` is at `place`.
    pub(super) fn with_memory_at(place: &[u8]) -> Option<Self> {
        Self::split(below_proc(place)?)
            .and_then(|(process, name)| (name == "mem").then_some(process))
    }

    pub(super) fn is_own(self) -> bool {
        self.pid == process::id() || self.is_calling_thread()
    }

    pub(super) fn is_calling_thread(self) -> bool {
        self.thread == process::thread_id()
    }

    fn split(path: &str) -> Option<(Self, &str)> {
        let (pid, rest) = path.split_once('/')?;
        let (thread, rest) = match rest.strip_prefix("task/") {
            Some(below_task) => below_task.split_once('/')?,
            None => (pid, rest),
        };
        Some((Self { pid: pid.parse().ok()?, thread: thread.parse().ok()? }, rest))
    }
}

/// A file whose text on the host is not what the guest should read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum File {
    Machine(MachineFile),
    Process(Process, ProcessFile),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MachineFile {
    CpuInfo,
    Version,
    KernelRelease,
    KernelVersion,
    Architecture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ProcessFile {
    /// `maps`, `smaps` or `numa_maps`.
    Maps,
    Rollup,
    Stat,
    Statm,
    Status,
    Limits,
    FdInfo,
}

impl File {
    /// `place` is absolute and free of symbolic links.
    pub(super) fn at(place: &[u8]) -> Option<Self> {
        Some(Self::Machine(match below_proc(place)? {
            "cpuinfo" => MachineFile::CpuInfo,
            "version" => MachineFile::Version,
            "sys/kernel/osrelease" => MachineFile::KernelRelease,
            "sys/kernel/version" => MachineFile::KernelVersion,
            "sys/kernel/arch" => MachineFile::Architecture,
            other => return Self::of_process(other),
        }))
    }

    fn of_process(path: &str) -> Option<Self> {
        let (process, name) = Process::split(path)?;
        let file = match name {
            "maps" | "smaps" | "numa_maps" => ProcessFile::Maps,
            "smaps_rollup" => ProcessFile::Rollup,
            "stat" => ProcessFile::Stat,
            "statm" => ProcessFile::Statm,
            "limits" if process.is_own() => ProcessFile::Limits,
            "status" => ProcessFile::Status,
            _ if name.starts_with("fdinfo/") => ProcessFile::FdInfo,
            _ => return None,
        };
        Some(Self::Process(process, file))
    }
}

fn below_proc(place: &[u8]) -> Option<&str> {
    str::from_utf8(place.strip_prefix(b"/proc/")?).ok()
}
