//! The requests to the kernel that building a sandbox takes.

#![expect(unsafe_code, reason = "these system calls have no safe interface")]

use std::{
    ffi::CString,
    fs::{self, File},
    io,
    os::{
        fd::AsRawFd,
        unix::{ffi::OsStrExt, net::UnixDatagram},
    },
    path::Path,
};

use anyhow::{Context, Result};
use rustix::{
    mount::{MountFlags, mount, mount_bind_recursive},
    process::getpid,
};

use crate::run::command::sandbox::process::check;

pub fn unshare(namespaces: i32) -> io::Result<()> {
    // SAFETY: the call takes no pointer, and a sandbox has no other thread to surprise.
    check(unsafe { libc::unshare(namespaces) }).map(drop)
}

pub fn raise_loopback() -> io::Result<()> {
    let socket = UnixDatagram::unbound()?;
    let mut ifr_name = [0; libc::IFNAMSIZ];
    ifr_name[..2].copy_from_slice(&b"lo".map(|byte| byte as libc::c_char));
    let ifr_ifru = libc::__c_anonymous_ifr_ifru { ifru_flags: libc::IFF_UP as libc::c_short };
    let request = libc::ifreq { ifr_name, ifr_ifru };
    // SAFETY: this request reads one `ifreq`.
    check(unsafe { libc::ioctl(socket.as_raw_fd(), libc::SIOCSIFFLAGS as _, &request) }).map(drop)
}

/// Kills every other process of the pid namespace.
pub fn kill_all() {
    assert!(getpid().is_init(), "anywhere else this would reach the host's processes");
    // SAFETY: the call takes no pointer.
    unsafe { libc::kill(-1, libc::SIGKILL) };
}

/// Mounts a new file system of this kind.
pub fn mount_new(kind: &str, target: &Path, options: &str) -> Result<()> {
    fs::create_dir_all(target)?;
    let flags = match kind {
        "proc" => MountFlags::NOSUID | MountFlags::NODEV | MountFlags::NOEXEC,
        _ => MountFlags::NOSUID,
    };
    mount(kind, target, kind, flags, CString::new(options)?.as_c_str())
        .with_context(|| format!("cannot mount {kind}"))
}

/// Shows the file or folder `source` at `target`, which is made if it is missing.
pub fn bind(source: &Path, target: &Path) -> Result<()> {
    if source.is_dir() {
        fs::create_dir_all(target)?;
    } else if !target.exists() {
        File::create(target)?;
    }
    mount_bind_recursive(source, target)
        .with_context(|| format!("cannot mount {}", source.display()))
}

pub fn bind_read_only(source: &Path, target: &Path) -> Result<()> {
    bind(source, target)?;
    make_read_only(target, libc::AT_RECURSIVE)
}

/// Also makes set-user-id programs powerless.
pub fn make_read_only(target: &Path, flags: i32) -> Result<()> {
    let path = CString::new(target.as_os_str().as_bytes())?;
    let attr_set = libc::MOUNT_ATTR_RDONLY | libc::MOUNT_ATTR_NOSUID;
    let change = libc::mount_attr { attr_set, attr_clr: 0, propagation: 0, userns_fd: 0 };
    let size = size_of_val(&change);
    // SAFETY: the call reads a C string and `size` bytes of `change`.
    let result = unsafe {
        libc::syscall(libc::SYS_mount_setattr, libc::AT_FDCWD, path.as_ptr(), flags, &change, size)
    };
    check(result).map(drop).context("cannot make a mount read-only, which takes Linux 5.12")
}
