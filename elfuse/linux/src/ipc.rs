//! System V IPC and POSIX message queues.

use elfuse_abi::ipc::{SHM_EXEC, SHM_RDONLY, SHM_REMAP, SHM_RND};
use elfuse_abi::memory::{PROT_EXEC, PROT_READ, PROT_WRITE};
use elfuse_abi::{Errno, SysResult};
use elfuse_host::{Addr, ipc as host};

use crate::memory::{Attributes, Placement, page_ceil, page_floor};
use crate::{Task, procfs};

crate::syscall::syscalls! {
    180 mq_open => host::mq_open;
    181 mq_unlink => host::mq_unlink;
    182 mq_timedsend => host::mq_timedsend;
    183 mq_timedreceive => host::mq_timedreceive;
    184 mq_notify => host::mq_notify;
    185 mq_getsetattr => host::mq_getsetattr;
    186 msgget => host::msgget;
    187 msgctl => host::msgctl;
    188 msgrcv => host::msgrcv;
    189 msgsnd => host::msgsnd;
    190 semget => host::semget;
    191 semctl => host::semctl;
    192 semtimedop => host::semtimedop;
    193 semop => host::semop;
    194 shmget => host::shmget;
    195 shmctl => host::shmctl;
    196 shmat => shmat;
    197 shmdt => shmdt;
}

fn shmat(task: &mut Task, id: i32, address: Addr, flags: u32) -> SysResult {
    /// A segment of huge pages must be lined up, and nothing says whether this is one.
    const HUGE_PAGE_SIZE: u64 = 2 << 20;

    let has = |flag| flags & flag != 0;
    let start = page_floor(address.address());
    Errno::EINVAL
        .when(start != address.address() && !has(SHM_RND) || start == 0 && has(SHM_REMAP))?;
    let length = page_ceil(host::segment_size(id)?);
    let protection = if has(SHM_RDONLY) { PROT_READ } else { PROT_READ | PROT_WRITE }
        | if has(SHM_EXEC) { PROT_EXEC } else { 0 };
    let attributes = Attributes { protection, shared: true, grows_down: false };

    let limits = task.process.memory_limits();
    let mut space = task.process.memory.lock();
    space.check_growth(length, attributes, limits)?;
    let pages = if address.is_null() {
        let mut placement = Placement::anywhere(length);
        if length.is_multiple_of(HUGE_PAGE_SIZE) {
            placement.alignment = HUGE_PAGE_SIZE;
        }
        let pages = space.reserve(placement)?;
        host::attach(id, &pages, flags | SHM_REMAP)
            .or_else(|errno| space.unmap(&pages).and(Err(errno)))?;
        pages
    } else {
        let overflow = if has(SHM_REMAP) { Errno::ENOMEM } else { Errno::EINVAL };
        let pages = start..start.checked_add(length).ok_or(overflow)?;
        host::attach(id, &pages, flags)?;
        pages
    };
    space.record(&pages, attributes);
    Ok(pages.start)
}

fn shmdt(task: &mut Task, address: Addr) -> SysResult {
    let mut space = task.process.memory.lock();
    host::shmdt(address)?;
    procfs::forget_unmapped(&mut space);
    Ok(0)
}
