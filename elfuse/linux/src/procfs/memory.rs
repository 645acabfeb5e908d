//! Writes to `/proc/PID/mem`, which the host would let reach the emulator, and the CPU not notice.

use elfuse_abi::{Errno, Fd, SysResult};

use super::entry::Process;
use super::watched::Watched;
use crate::Task;
use crate::memory::MAPPING_END;

pub(super) static OPEN: Watched = Watched::new();

/// Makes a write at `offset`, or else at the file's own position.
#[inline]
pub(crate) fn around_write(
    task: &Task,
    fd: Fd,
    offset: Option<i64>,
    write: impl FnOnce() -> SysResult,
) -> SysResult {
    let Some(process) = OPEN.find(fd, |name| Process::with_memory_at(task.guest_path(name))) else {
        return write();
    };
    let start = super::snapshot::position(fd, offset)?;
    Errno::EIO.when(start >= MAPPING_END)?;
    let length = write()?;
    if process.is_own() {
        task.process.memory.lock().contents_changed(&(start..start + length));
    }
    Ok(length)
}
