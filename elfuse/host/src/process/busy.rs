//! Tells which files are running programs, since Linux lets nobody write to those (`ETXTBSY`).
//!
//! To the host a guest's program is only a mapped file. So the loader locks a byte far past its end.
//! The lock belongs to the open file, which the mapping keeps alive until the last process that runs
//! the program has gone.

use std::fs::File;
use std::os::fd::AsRawFd;

use elfuse_abi::Fd;

use crate::call::host_calls;

const MARKED_BYTE: i64 = i64::MAX - 0xe1f;

host_calls! {
    fn lock(fd: Fd, command: i32, lock: &mut libc::flock) = plain SYS_fcntl;
}

fn mark(kind: i32) -> libc::flock {
    libc::flock { l_type: kind as i16, l_whence: 0, l_start: MARKED_BYTE, l_len: 1, l_pid: 0 }
}

/// On a file system without locks the program stays unprotected.
pub fn mark_running(program: &File) {
    let _ = lock(Fd(program.as_raw_fd()), libc::F_OFD_SETLK, &mut mark(libc::F_RDLCK));
}

pub fn is_running(file: Fd) -> bool {
    let mut found = mark(libc::F_WRLCK);
    lock(file, libc::F_OFD_GETLK, &mut found).is_ok()
        && i32::from(found.l_type) == libc::F_RDLCK
        && found.l_start == MARKED_BYTE
}
