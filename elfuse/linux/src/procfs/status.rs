//! `stat`, `statm`, `status` and `fdinfo`.

use bstr::ByteSlice;
use elfuse_abi::{Errno, PAGE_SIZE, Pid, SysResult};
use elfuse_host::fs::procfs as host;
use elfuse_host::process::getpid;

use super::entry::Process;
use super::maps::{Maps, amount};
use crate::Task;
use crate::identity::Credentials;

// Fields of `stat`, numbered as in proc(5).
const FIRST_AFTER_NAME: usize = 3;
const VIRTUAL_SIZE: usize = 23;
pub(super) const START_CODE: usize = 26;
pub(super) const START_BRK: usize = 47;

const KILOBYTE: u64 = 1024;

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

/// The sizes in bytes of the guest's address space. What is resident is left as the host has it,
/// emulator included, since that is the memory that the process really takes.
#[derive(Default)]
struct Sizes {
    total: u64,
    data: u64,
    stack: u64,
    code: u64,
}

impl Sizes {
    fn of(process: Process) -> SysResult<Self> {
        let mut sizes = Self::default();
        for mapping in Maps::of(process.thread)?.iter() {
            let size = mapping.range.end - mapping.range.start;
            sizes.total += size;
            match mapping.permissions {
                _ if mapping.name == b"[stack]" => sizes.stack += size,
                [_, b'w', _, b'p'] => sizes.data += size,
                [_, b'-', b'x', _] => sizes.code += size,
                _ => {}
            }
        }
        Ok(sizes)
    }
}

pub(super) fn stat(_task: &Task, process: Process, text: &[u8]) -> SysResult<Vec<u8>> {
    let mut stat = Stat::parse(text).ok_or(Errno::ESRCH)?;
    stat.set(VIRTUAL_SIZE, Sizes::of(process)?.total);
    Ok([&stat.head, format!(" {}\n", stat.fields.join(" ")).as_bytes()].concat())
}

pub(super) fn statm(process: Process, text: &[u8]) -> SysResult<Vec<u8>> {
    let sizes = Sizes::of(process)?;
    let pages: Vec<u64> = text
        .split(u8::is_ascii_whitespace)
        .filter_map(|field| field.to_str().ok()?.parse().ok())
        .collect();
    let [_, resident, shared, code, ..] = pages[..] else { return Err(Errno::ESRCH) };
    let (total, data) = (sizes.total / PAGE_SIZE, (sizes.data + sizes.stack) / PAGE_SIZE);
    let (resident, shared) = (resident.min(total), shared.min(total));
    Ok(format!("{total} {resident} {shared} {code} 0 {data} 0\n").into_bytes())
}

pub(super) fn status(task: &Task, process: Process, text: &[u8]) -> SysResult<Vec<u8>> {
    let sizes = Sizes::of(process)?;
    let on_host = |wanted: &str| {
        let found = text.lines().filter_map(amount).find(|&(name, _)| name == wanted);
        found.map_or(0, |(_, kilobytes)| kilobytes * KILOBYTE)
    };
    let size = |bytes: u64| format!("{:>8} kB", bytes / KILOBYTE);
    let past_growth = on_host("VmPeak").saturating_sub(on_host("VmSize"));
    let mut values = vec![
        ("VmPeak", size(sizes.total + past_growth)),
        ("VmSize", size(sizes.total)),
        ("VmData", size(sizes.data)),
        ("VmStk", size(sizes.stack)),
        ("VmLib", size(sizes.code.saturating_sub(on_host("VmExe")))),
    ];
    if Ok(process.pid as u64) == getpid() {
        values.extend(task.identity.pretended().into_iter().flat_map(credential_lines));
    }
    Ok(rewrite(text, |name, _| {
        values.iter().find(|(wanted, _)| wanted.as_bytes() == name).map(|(_, value)| value.clone())
    }))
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
