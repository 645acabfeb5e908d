//! Stands a rewritten copy in for a file of `/proc`, and keeps it current.
//!
//! The copy is an ordinary open file, so it can be duplicated, inherited and spliced. Like the real
//! one it is made afresh whenever it is read from its start.

use elfuse_abi::file::{O_ACCMODE, O_RDONLY, SEEK_CUR, Stat};
use elfuse_abi::{Errno, Fd, SysResult};
use elfuse_host::fs::descriptor::Temporary;
use elfuse_host::fs::{Location, io, procfs as host};

use super::entry::{File, Process, ProcessFile};
use super::watched::Watched;
use super::{machine, maps, memory, status};
use crate::Task;

static COPIES: Watched = Watched::new();

/// Gives the file that the guest is to get in place of one just opened with `flags`.
pub(crate) fn after_open(
    task: &Task,
    file: Temporary,
    flags: u32,
    status: &Stat,
) -> SysResult<Temporary> {
    let path = host::may_be_generated(status).then(|| host::path_of(file.fd()));
    let Some(Ok(path)) = path else { return Ok(file) };
    if flags & O_ACCMODE != O_RDONLY {
        if Process::with_memory_at(task.guest_path(&path))
            .is_some_and(|process| host::is_guest(process.thread))
        {
            memory::OPEN.add(file.fd());
        }
        return Ok(file);
    }
    let Some(kind) = to_rewrite(task, &path) else { return Ok(file) };
    // This may be the last descriptor that the process can have.
    drop(file);
    let copy = host::stand_in(&path, flags, &contents(task, kind, &path)?)?;
    COPIES.add(copy.fd());
    Ok(copy)
}

/// `offset` is where the read will start, if not at the file's own position.
#[inline]
pub(crate) fn before_read(task: &Task, fd: Fd, offset: Option<i64>) -> SysResult<()> {
    match original_path(fd) {
        Some(path) if position(fd, offset) == Ok(0) => refresh(task, fd, &path),
        _ => Ok(()),
    }
}

pub(super) fn position(fd: Fd, offset: Option<i64>) -> SysResult {
    match offset {
        Some(offset) => u64::try_from(offset).or(Err(Errno::EINVAL)),
        None => io::lseek(fd, 0, SEEK_CUR),
    }
}

fn refresh(task: &Task, fd: Fd, path: &[u8]) -> SysResult<()> {
    // The process may have ended, or gone on to run a host program.
    let fresh =
        to_rewrite(task, path).map_or_else(|| host::read(path), |kind| contents(task, kind, path));
    match fresh.and_then(|fresh| host::refill(fd, &fresh)) {
        Err(Errno::ENOENT | Errno::ESRCH) => Err(Errno::ESRCH),
        // If the process's limits allow no new copy, the old one has to do.
        _ => Ok(()),
    }
}

/// The file of `/proc` that `fd` stands in for.
#[inline]
pub(crate) fn original(fd: Fd) -> Option<Location> {
    original_path(fd).map(Location::at)
}

#[inline]
fn original_path(fd: Fd) -> Option<Vec<u8>> {
    COPIES.find(fd, |name| host::stood_in_for(name).map(<[u8]>::to_vec))
}

fn to_rewrite(task: &Task, path: &[u8]) -> Option<File> {
    File::at(task.guest_path(path)).filter(|file| match file {
        File::Machine(_) => true,
        File::Process(process, _) => host::is_guest(process.thread),
    })
}

fn contents(task: &Task, file: File, path: &[u8]) -> SysResult<Vec<u8>> {
    let (process, file) = match file {
        File::Machine(file) => return machine::text(file),
        File::Process(process, file) => (process, file),
    };
    let text = host::read(path)?;
    Ok(match file {
        ProcessFile::Maps => maps::for_guest(task, process, &text)?,
        ProcessFile::Rollup => maps::rollup(process.thread, &text)?,
        ProcessFile::Stat => status::stat(task, process, &text)?,
        ProcessFile::Statm => status::statm(process, &text)?,
        ProcessFile::Status => status::status(task, process, &text)?,
        ProcessFile::Limits => status::limits(task, &text),
        ProcessFile::FdInfo => status::fdinfo(&text),
    })
}
