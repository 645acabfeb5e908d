//! The links to a process's program, folders and open files.

use std::os::unix::ffi::OsStrExt;

use elfuse_abi::Pid;
use elfuse_host::fs::procfs as host;
use elfuse_host::process;

use super::Link;
use super::maps::Maps;
use super::status::{START_CODE, Stat};
use crate::Task;
use crate::fs::path::Lookup;

/// Whether a path that is taken at its word could be `/proc/PID/exe`.
pub(crate) fn may_name_program(path: &[u8]) -> bool {
    path == b"exe" || path.ends_with(b"/exe")
}

/// The host path of the program that a process runs, if it is a guest.
pub(crate) fn program_of(task: &Task, pid: Pid) -> Option<Vec<u8>> {
    // The mapping follows the file when it is renamed or deleted, but the guest may have replaced it.
    let mapped = || {
        let code = Stat::of(pid).ok()?.number(START_CODE)?;
        let maps = Maps::of(pid).ok()?;
        let file = maps.iter().find(|mapping| mapping.range.contains(&code))?.file();
        file.starts_with(b"/").then_some(file)
    };
    let loaded = || task.process.program.executable.as_os_str().as_bytes().to_vec();
    host::is_guest(pid).then(|| mapped().or_else(|| (pid == process::id()).then(loaded)))?
}

/// What the guest should read from the link that holds `text` on the host.
pub(crate) fn link_text(task: &Task, link: Lookup, text: Vec<u8>) -> Vec<u8> {
    let guest_text = task.guest_path(host::stood_in_for(&text).unwrap_or(&text));
    let may_be_program = |path: &[u8]| path.is_empty() || may_name_program(path);
    if guest_text == text
        && !link.path.read_path().is_ok_and(|path| may_be_program(path.as_bytes()))
    {
        return text;
    }
    match link.place(task).ok().and_then(|place| Link::at(task.guest_path(&place))) {
        Some(Link::Program(pid)) => {
            task.guest_path(&program_of(task, pid).unwrap_or(text)).to_vec()
        }
        Some(Link::Other) => guest_text.to_vec(),
        None => text,
    }
}
