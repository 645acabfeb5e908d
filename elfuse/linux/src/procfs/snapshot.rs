//! Stands a rewritten copy in for a file of `/proc`, and keeps it current.
//!
//! The copy is an ordinary open file, so it can be duplicated, inherited and spliced. Like the real
//! one it is made afresh whenever it is read from its start.

use std::sync::atomic::{AtomicBool, Ordering};

use elfuse_abi::file::{SEEK_CUR, Stat};
use elfuse_abi::{Errno, Fd, SysResult};
use elfuse_host::fs::{Location, io, procfs as host};

use super::entry::{File, ProcessFile};
use super::{machine, maps, status};
use crate::Task;

/// Marks the descriptors that may be open on a copy, which spares every other a question to the
/// host on each read. A copy above these, or reached through another descriptor, stays as it is.
static SUSPECTS: [AtomicBool; 4096] = [const { AtomicBool::new(false) }; _];

fn suspect(fd: Fd) -> Option<&'static AtomicBool> {
    SUSPECTS.get(fd.0 as usize)
}

/// Replaces a file that was just opened for reading, if it needs rewriting.
pub(crate) fn after_open(task: &Task, fd: Fd, status: &Stat) -> SysResult<()> {
    if host::may_be_generated(status)
        && let Ok(path) = host::path_of(fd)
        && let Some(contents) = contents(task, &path)?
    {
        host::stand_in(fd, &path, &contents)?;
        suspect(fd).inspect(|suspect| suspect.store(true, Ordering::Relaxed));
    }
    Ok(())
}

/// `offset` is where the read will start, if not at the file's own position.
#[inline]
pub(crate) fn before_read(task: &Task, fd: Fd, offset: Option<i64>) -> SysResult<()> {
    match original_path(fd) {
        Some(path) if offset.map_or_else(|| io::lseek(fd, 0, SEEK_CUR) == Ok(0), |at| at == 0) => {
            refresh(task, fd, &path)
        }
        _ => Ok(()),
    }
}

fn refresh(task: &Task, fd: Fd, path: &[u8]) -> SysResult<()> {
    match contents(task, path) {
        Ok(Some(contents)) => host::refill(fd, &contents),
        // Without spare descriptors the old copy has to do.
        Err(Errno::EMFILE) => Ok(()),
        Ok(None) => host::refill(fd, &host::read(path).or(Err(Errno::ESRCH))?),
        Err(_) => Err(Errno::ESRCH),
    }
}

/// The file of `/proc` that `fd` stands in for.
#[inline]
pub(crate) fn original(fd: Fd) -> Option<Location> {
    original_path(fd).map(Location::at)
}

#[inline]
fn original_path(fd: Fd) -> Option<Vec<u8>> {
    let suspect = suspect(fd).filter(|suspect| suspect.load(Ordering::Relaxed))?;
    let name = host::path_of(fd).unwrap_or_default();
    let path = host::stood_in_for(&name);
    if path.is_none() {
        suspect.store(false, Ordering::Relaxed);
    }
    path.map(<[u8]>::to_vec)
}

/// What the guest should read from the file, unless that is what the host has.
fn contents(task: &Task, path: &[u8]) -> SysResult<Option<Vec<u8>>> {
    let (process, file) = match File::at(task.guest_path(path)) {
        Some(File::Machine(file)) => return machine::text(file).map(Some),
        Some(File::Process(process, file)) if host::is_guest(process.thread) => (process, file),
        _ => return Ok(None),
    };
    let text = host::read(path)?;
    Ok(Some(match file {
        ProcessFile::Maps => maps::for_guest(task, process, &text)?,
        ProcessFile::Rollup => maps::rollup(process.thread, &text)?,
        ProcessFile::Stat => status::stat(task, process, &text)?,
        ProcessFile::Statm => status::statm(process, &text)?,
        ProcessFile::Status => status::status(task, process, &text)?,
        ProcessFile::Limits => status::limits(task, &text),
        ProcessFile::FdInfo => status::fdinfo(&text),
    }))
}
