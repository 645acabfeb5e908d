//! A path as the host is given it.

use std::ffi::CString;

use elfuse_abi::Fd;

use crate::StrPtr;
use crate::call::Argument;

/// A path on the host, and the directory that it starts from if it is relative.
#[derive(Clone, Debug)]
pub struct Location {
    pub dir: Fd,
    name: Name,
}

#[derive(Clone, Debug)]
enum Name {
    /// The host reads the guest's own string, so it reports a bad one at the right moment.
    Guest(StrPtr),
    Own(CString),
    Empty,
}

impl Location {
    pub fn from_guest(dir: Fd, path: StrPtr) -> Self {
        Self { dir, name: Name::Guest(path) }
    }

    /// `path` ends at its first NUL, as it would in C.
    pub fn new(dir: Fd, path: impl Into<Vec<u8>>) -> Self {
        let mut path = path.into();
        path.truncate(path.iter().position(|&byte| byte == 0).unwrap_or(path.len()));
        Self { dir, name: Name::Own(CString::new(path).expect("cut at the first NUL")) }
    }

    /// A path that is absolute, or relative to the working directory.
    pub fn at(path: impl Into<Vec<u8>>) -> Self {
        Self::new(Fd::CWD, path)
    }

    /// Whatever `fd` is open on, to a call that is given `AT_EMPTY_PATH`.
    pub fn of(fd: Fd) -> Self {
        Self { dir: fd, name: Name::Empty }
    }

    /// The same file, for the calls that take no directory. No path at all means `dir` itself.
    pub fn without_dir(&self) -> Self {
        let path = match &self.name {
            Name::Guest(path) => path.read_path().unwrap_or_default(),
            Name::Own(path) => path.clone(),
            Name::Empty => CString::default(),
        };
        match path.as_bytes() {
            [] => Self::at(super::procfs::descriptor_link(self.dir)),
            path if path[0] == b'/' || self.dir == Fd::CWD => Self::at(path),
            path => Self::at([&super::procfs::descriptor_link(self.dir), &b"/"[..], path].concat()),
        }
    }

    /// The address of the path, valid while `self` is borrowed.
    pub(crate) fn name(&self) -> u64 {
        match &self.name {
            Name::Guest(path) => path.0.for_host(),
            Name::Own(path) => path.as_c_str().register(),
            Name::Empty => c"".register(),
        }
    }
}
