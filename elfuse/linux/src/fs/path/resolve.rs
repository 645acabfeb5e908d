//! What the calls use to find the host's file, walking a path only when they must.

use std::ffi::{CStr, CString};

use elfuse_abi::file::AT_SYMLINK_NOFOLLOW;
use elfuse_abi::{Errno, Fd, SysResult};
use elfuse_host::StrPtr;
use elfuse_host::fs::{self as host, Location};

use super::Last;
use super::walk::{Cursor, Links, Walk};
use crate::{Task, procfs};

/// The path arguments of a call.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lookup {
    pub dir: Fd,
    pub path: StrPtr,
    pub last: Last,
}

impl Lookup {
    /// For a call that takes `AT_SYMLINK_NOFOLLOW`.
    pub(crate) fn with_flags(dir: Fd, path: StrPtr, flags: u32) -> Self {
        Self { dir, path, last: Last::follow_if(flags & AT_SYMLINK_NOFOLLOW == 0) }
    }

    /// Does not notice a symbolic link to `/proc/PID/exe` unless there is a sysroot. A call that
    /// can tell that it ended up at the emulator tries again with [`Self::thoroughly`].
    pub(crate) fn quickly(self, task: &Task) -> SysResult<Location> {
        self.locate(task, |path| match task.root() {
            Some(_) => !is_plain_name(self.dir, path, self.last),
            None => self.last == Last::Follow && procfs::may_name_program(path),
        })
    }

    pub(crate) fn thoroughly(self, task: &Task) -> SysResult<Location> {
        self.locate(task, |_| true)
    }

    /// The host's absolute path of the file, free of symbolic links.
    pub(crate) fn place(self, task: &Task) -> SysResult<Vec<u8>> {
        Ok(walk(task, self.dir, self.path.read_path()?.as_bytes(), self.last)?.place)
    }

    /// The kinds of link on the way to the file, if the host will not be shown them.
    pub(crate) fn links(self, task: &Task) -> SysResult<Links> {
        let Ok(path) = self.path.read_path() else { return Ok(Links::default()) };
        let end = walk(task, self.dir, path.as_bytes(), self.last)?;
        Ok(if end.redirected { end.links } else { Links::default() })
    }

    fn locate(self, task: &Task, needs_walk: impl FnOnce(&[u8]) -> bool) -> SysResult<Location> {
        if let Ok(path) = self.path.read_path()
            && needs_walk(path.as_bytes())
            && let Some(route) = redirect(task, self.dir, path.as_bytes(), self.last)?
        {
            return Ok(Location::new(self.dir, route));
        }
        Ok(Location::from_guest(self.dir, self.path))
    }
}

pub(crate) fn resolve(task: &Task, dir: Fd, path: StrPtr, last: Last) -> SysResult<Location> {
    Lookup { dir, path, last }.quickly(task)
}

/// The path to give the host in place of the guest's, if they differ.
pub(crate) fn redirect(
    task: &Task,
    dir: Fd,
    path: &[u8],
    last: Last,
) -> SysResult<Option<Vec<u8>>> {
    if path.is_empty() {
        return Ok(None);
    }
    let end = walk(task, dir, path, last)?;
    Ok(end.redirected.then_some(end.route))
}

#[derive(Clone, Debug)]
pub struct HostPath {
    pub dir: Fd,
    pub path: CString,
}

/// Finds a program, its interpreter or its script's.
pub fn resolve_exec(task: &Task, dir: Fd, path: &CStr, follow: bool) -> SysResult<HostPath> {
    let path = match redirect(task, dir, path.to_bytes(), Last::follow_if(follow))? {
        Some(route) => CString::new(route).or(Err(Errno::ENOENT))?,
        None => path.to_owned(),
    };
    Ok(HostPath { dir, path })
}

fn walk(task: &Task, dir: Fd, path: &[u8], last: Last) -> SysResult<Cursor> {
    Walk::new(dir, last, task.root().as_ref(), &|pid| procfs::program_of(task, pid)).run(path)
}

/// Whether `path` is one name that exists in `dir` and leads nowhere else, as most are when a
/// program goes through a tree.
fn is_plain_name(dir: Fd, path: &[u8], last: Last) -> bool {
    !path.contains(&b'/')
        && path != b".."
        && match host::entry::read_link(&Location::new(dir, path)) {
            Ok(_) => last != Last::Follow,
            Err(error) => error != Errno::ENOENT,
        }
}
