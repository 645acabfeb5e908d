//! Linux's native asynchronous I/O.

use elfuse_abi::event::MaskArgument;
use elfuse_abi::memory::{PROT_READ, PROT_WRITE};
use elfuse_abi::time::Timespec;
use elfuse_abi::{Errno, SysResult};
use elfuse_host::{Addr, Ptr, aio as host};

use crate::memory::{Attributes, Placement};
use crate::{Task, procfs};

crate::syscall::syscalls! {
    0 io_setup => io_setup;
    1 io_destroy => io_destroy;
    2 io_submit => host::submit;
    3 io_cancel => host::cancel;
    4 io_getevents => io_getevents;
    292 io_pgetevents => io_pgetevents;
}

fn io_setup(task: &mut Task, events: u32, context: Ptr<u64>) -> SysResult {
    const RING: Attributes =
        Attributes { protection: PROT_READ | PROT_WRITE, shared: true, grows_down: false };

    Errno::EINVAL.when(context.read()? != 0)?;
    let ring = {
        let mut space = task.process.memory.lock();
        let ring = host::setup(events, |length| space.reserve(Placement::anywhere(length)))?;
        space.record(&ring, RING);
        ring.start
    };
    match context.write(&ring) {
        Ok(()) => Ok(0),
        Err(fault) => io_destroy(task, Addr::new(ring)).and(Err(fault)),
    }
}

fn io_destroy(task: &mut Task, ring: Addr) -> SysResult {
    host::destroy(ring)?;
    procfs::forget_unmapped(&mut task.process.memory.lock());
    Ok(0)
}

fn io_getevents(
    ring: Addr,
    least: i64,
    most: i64,
    events: Addr,
    timeout: Ptr<Timespec>,
) -> SysResult {
    host::wait(ring, least, most, events, timeout, None)
}

fn io_pgetevents(
    task: &mut Task,
    ring: Addr,
    least: i64,
    most: i64,
    events: Addr,
    timeout: Ptr<Timespec>,
    mask: Ptr<MaskArgument>,
) -> SysResult {
    let MaskArgument { mask, size } = mask.read_optional()?.unwrap_or_default();
    task.wait_with_mask(Ptr::new(mask), size as usize, |mask| {
        host::wait(ring, least, most, events, timeout, mask)
    })
}
