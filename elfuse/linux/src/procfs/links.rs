//! The links to a process's program, folders and open files.

use elfuse_abi::Pid;
use elfuse_host::fs::procfs as host;

use super::Link;
use super::maps::Maps;
use super::status::{self, Stat};
use crate::Task;
use crate::fs::path::{Lookup, to_guest};

/// Whether a path that is taken at its word could be `/proc/PID/exe`.
pub(crate) fn may_name_program(path: &[u8]) -> bool {
    path == b"exe" || path.ends_with(b"/exe")
}

/// The host path of the program that a process runs, if it is a guest.
pub(crate) fn program_of(_task: &Task, pid: Pid) -> Option<Vec<u8>> {
    if !host::is_guest(pid) {
        return None;
    }
    let stat = Stat::parse(&host::read(format!("/proc/{pid}/stat")).ok()?)?;
    let code = stat.number(status::START_CODE)?;
    let maps = Maps::of(pid).ok()?;
    maps.iter().find(|mapping| mapping.range.contains(&code)).map(|mapping| mapping.file())
}

/// What the guest should read from the link that holds `text` on the host.
pub(crate) fn link_text(task: &Task, link: Lookup, text: Vec<u8>) -> Vec<u8> {
    let guest_text = host::stood_in_for(&text).unwrap_or_else(|| to_guest(&text));
    let may_be_program = |path: &[u8]| path.is_empty() || may_name_program(path);
    if guest_text == text
        && !link.path.read_path().is_ok_and(|path| may_be_program(path.as_bytes()))
    {
        return text;
    }
    match link.place(task).ok().as_deref().and_then(Link::at) {
        Some(Link::Program(pid)) => to_guest(&program_of(task, pid).unwrap_or(text)).to_vec(),
        Some(Link::Other) => guest_text.to_vec(),
        None => text,
    }
}
