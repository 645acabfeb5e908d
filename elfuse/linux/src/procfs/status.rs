//! `stat`, `statm`, `status`, `limits` and `fdinfo`.

use bstr::ByteSlice;
use elfuse_abi::process::RLIM_INFINITY;
use elfuse_abi::signal::{SIG_IGN, Signal, SignalAction, SignalSet};
use elfuse_abi::{Errno, PAGE_SIZE, Pid, SysResult};
use elfuse_host::fs::procfs as host;
use elfuse_host::signal::{FAULT_SIGNALS, TAKEN_BY_LIBRARY};

use super::entry::Process;
use super::maps::{KILOBYTE, amount};
use super::usage::Usage;
use crate::Task;
use crate::identity::Credentials;

// Fields of `stat`, numbered as in proc(5).
const FIRST_AFTER_NAME: usize = 3;
const VIRTUAL_SIZE: usize = 23;
const RESIDENT_PAGES: usize = 24;
pub(super) const START_CODE: usize = 26;
const BLOCKED: usize = 32;
const IGNORED: usize = 33;
const CAUGHT: usize = 34;
pub(super) const END_DATA: usize = 46;
const START_BRK: usize = 47;

/// The line in `stat`.
pub(super) struct Stat {
    /// The id and the name, which may hold any byte.
    head: Vec<u8>,
    fields: Vec<String>,
}

impl Stat {
    pub(super) fn of(pid: Pid) -> SysResult<Self> {
        Self::parse(&host::read(format!("/proc/{pid}/stat"))?).ok_or(Errno::ESRCH)
    }

    fn parse(text: &[u8]) -> Option<Self> {
        let (head, rest) = text.split_at(text.rfind_byte(b')')? + 1);
        let fields = rest.to_str().ok()?.split_whitespace().map(str::to_owned).collect();
        Some(Self { head: head.to_vec(), fields })
    }

    pub(super) fn number(&self, field: usize) -> Option<u64> {
        self.fields.get(field - FIRST_AFTER_NAME)?.parse().ok()
    }

    fn set(&mut self, field: usize, value: u64) {
        if let Some(field) = self.fields.get_mut(field - FIRST_AFTER_NAME) {
            *field = value.to_string();
        }
    }
}

/// The host catches some signals for the emulator's sake, and never blocks those.
struct SignalMasks {
    blocked: u64,
    ignored: u64,
    caught: u64,
}

impl SignalMasks {
    fn for_guest(mut self, task: &Task, process: Process) -> Self {
        if process.is_calling_thread() {
            self.blocked = task.signals.blocked.0;
        }
        if !process.is_own() {
            // Few programs handle these, and only that process's emulator knows.
            self.caught &= !FAULT_SIGNALS.with(TAKEN_BY_LIBRARY).0;
            return self;
        }
        let actions = task.process.actions.lock();
        let those = |chosen: fn(SignalAction) -> bool| {
            let signals = Signal::all().filter(|&signal| chosen(actions.get(signal)));
            signals.fold(SignalSet::EMPTY, SignalSet::with).0
        };
        Self {
            ignored: those(|action| action.handler == SIG_IGN),
            caught: those(|action| action.has_handler()),
            ..self
        }
    }
}

pub(super) fn stat(task: &Task, process: Process, text: &[u8]) -> SysResult<Vec<u8>> {
    /// The old fields have room only for the classic signals.
    const CLASSIC: u64 = 0x7fff_ffff;

    let mut stat = Stat::parse(text).ok_or(Errno::ESRCH)?;
    let usage = Usage::of(process.thread)?;
    stat.set(VIRTUAL_SIZE, usage.mapped);
    stat.set(RESIDENT_PAGES, usage.resident() / PAGE_SIZE);
    let [blocked, ignored, caught] =
        [BLOCKED, IGNORED, CAUGHT].map(|field| stat.number(field).unwrap_or_default());
    let masks = SignalMasks { blocked, ignored, caught }.for_guest(task, process);
    for (field, mask) in
        [(BLOCKED, masks.blocked), (IGNORED, masks.ignored), (CAUGHT, masks.caught)]
    {
        stat.set(field, mask & CLASSIC);
    }
    if process.is_own() {
        stat.set(START_BRK, task.process.memory.lock().heap.start);
    }
    Ok([&stat.head, format!(" {}\n", stat.fields.join(" ")).as_bytes()].concat())
}

pub(super) fn statm(process: Process, text: &[u8]) -> SysResult<Vec<u8>> {
    let usage = Usage::of(process.thread)?;
    let code = text.split_str(" ").nth(3).ok_or(Errno::ESRCH)?.as_bstr();
    let [total, resident, shared, data] =
        [usage.mapped, usage.resident(), usage.file + usage.shared, usage.data + usage.stack]
            .map(|bytes| bytes / PAGE_SIZE);
    Ok(format!("{total} {resident} {shared} {code} 0 {data} 0\n").into_bytes())
}

pub(super) fn status(task: &Task, process: Process, text: &[u8]) -> SysResult<Vec<u8>> {
    let mut values = memory_lines(&Usage::of(process.thread)?, text).to_vec();
    let mask = |name: &str| {
        let digits = text.lines().find_map(|line| line.strip_prefix(name.as_bytes()))?;
        u64::from_str_radix(digits.to_str().ok()?.trim(), 16).ok()
    };
    let [blocked, ignored, caught] =
        ["SigBlk:", "SigIgn:", "SigCgt:"].map(|name| mask(name).unwrap_or_default());
    let masks = SignalMasks { blocked, ignored, caught }.for_guest(task, process);
    let masks = [("SigBlk", masks.blocked), ("SigIgn", masks.ignored), ("SigCgt", masks.caught)];
    values.extend(masks.map(|(name, mask)| (name, format!("{mask:016x}"))));
    if process.is_own() {
        values.extend(task.identity.pretended().into_iter().flat_map(credential_lines));
        let seccomp = &task.controls.seccomp;
        values.push(("Seccomp", seccomp.mode().to_string()));
        values.push(("Seccomp_filters", seccomp.save().count().to_string()));
    }
    Ok(rewrite(text, |name, _| {
        values.iter().find(|(wanted, _)| wanted.as_bytes() == name).map(|(_, value)| value.clone())
    }))
}

fn memory_lines(usage: &Usage, text: &[u8]) -> [(&'static str, String); 10] {
    let on_host = |wanted: &str| {
        text.lines().filter_map(amount).find(|&(name, _)| name == wanted).map_or(0, |found| found.1)
    };
    // What the process has given back since its peak was nearly all the guest's.
    let given_back = |peak, now| on_host(peak).saturating_sub(on_host(now));
    [
        ("VmPeak", usage.mapped + given_back("VmPeak", "VmSize")),
        ("VmSize", usage.mapped),
        ("VmHWM", usage.resident() + given_back("VmHWM", "VmRSS")),
        ("VmRSS", usage.resident()),
        ("RssAnon", usage.anonymous),
        ("RssFile", usage.file),
        ("RssShmem", usage.shared),
        ("VmData", usage.data),
        ("VmStk", usage.stack),
        ("VmLib", usage.code.saturating_sub(on_host("VmExe"))),
    ]
    .map(|(name, bytes)| (name, format!("{:>8} kB", bytes / KILOBYTE)))
}

/// The emulator enforces the limits on memory itself.
pub(super) fn limits(task: &Task, text: &[u8]) -> Vec<u8> {
    let limits = task.process.memory_limits();
    let own = [("Max data size", limits.data), ("Max address space", limits.total)];
    let line_for_guest = |line: &[u8]| {
        let Some((name, limit)) = own.iter().find(|(name, _)| line.starts_with_str(name)) else {
            return line.to_vec();
        };
        let [soft, hard] = [limit.soft, limit.hard].map(|bytes| match bytes {
            RLIM_INFINITY => "unlimited".to_owned(),
            _ => bytes.to_string(),
        });
        format!("{name:<25} {soft:<20} {hard:<20} {:<10}\n", "bytes").into_bytes()
    };
    text.lines_with_terminator().flat_map(line_for_guest).collect()
}

fn credential_lines(credentials: &Credentials) -> [(&'static str, String); 6] {
    let [users, groups] = [credentials.user, credentials.group]
        .map(|ids| format!("{}\t{}\t{}\t{}", ids.real, ids.effective, ids.saved, ids.files));
    let others: Vec<_> = credentials.groups.iter().map(u32::to_string).collect();
    [
        ("Uid", users),
        ("Gid", groups),
        ("Groups", others.join(" ") + " "),
        ("CapInh", format!("{:016x}", credentials.capabilities.inheritable)),
        ("CapPrm", format!("{:016x}", credentials.capabilities.permitted)),
        ("CapEff", format!("{:016x}", credentials.capabilities.effective)),
    ]
}

pub(super) fn fdinfo(text: &[u8]) -> Vec<u8> {
    rewrite(text, |name, value| {
        let flags =
            u32::from_str_radix(value.to_str().ok().filter(|_| name == b"flags")?, 8).ok()?;
        Some(format!("0{:o}", host::guest_open_flags(flags)))
    })
}

/// Replaces values in lines of the form `name:<tab>value`, and drops those that only x86 has.
fn rewrite(text: &[u8], new_value: impl Fn(&[u8], &[u8]) -> Option<String>) -> Vec<u8> {
    let mut rewritten = Vec::new();
    for line in text.lines().filter(|line| !line.starts_with(b"x86_")) {
        match line.split_once_str(":\t").and_then(|(name, old)| Some((name, new_value(name, old)?)))
        {
            Some((name, value)) => rewritten.extend([name, b":\t", value.as_bytes()].concat()),
            None => rewritten.extend_from_slice(line),
        }
        rewritten.push(b'\n');
    }
    rewritten
}
