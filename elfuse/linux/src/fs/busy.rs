//! `ETXTBSY`: a program cannot be opened for writing while a guest runs it.
//!
//! To the host, a guest's program is only a mapped file. So the loader marks it with a lock on a
//! byte far past its end. The lock belongs to the open file, which the mappings keep alive, so it
//! lasts exactly as long as some process runs the program.

use elfuse_abi::file::fcntl::{F_RDLCK, F_UNLCK, F_WRLCK, RangeLock};
use elfuse_abi::file::{S_IFREG, Stat};
use elfuse_abi::{Errno, Fd, SysResult};
use elfuse_host::fs::descriptor as host;

const MARK: RangeLock =
    RangeLock { kind: F_RDLCK, whence: 0, start: i64::MAX - 1, length: 1, pid: 0 };

pub(crate) fn mark_as_running(program: Fd) {
    // On a file system without locks the program merely goes unprotected.
    let _ = host::lock_open_file(program, &MARK);
}

pub(super) fn could_be_running(file: &Stat) -> bool {
    const EXECUTABLE: u32 = 0o111;

    file.kind() == S_IFREG && file.mode & EXECUTABLE != 0 && file.size > 0
}

pub(super) fn check_not_running(file: Fd) -> SysResult<()> {
    let mut lock = RangeLock { kind: F_WRLCK, ..MARK };
    let is_locked = host::find_conflicting_lock(file, &mut lock).is_ok() && lock.kind != F_UNLCK;
    Errno::ETXTBSY.when(is_locked && lock.start == MARK.start)
}
