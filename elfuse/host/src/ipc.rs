//! System V IPC and POSIX message queues.

use std::ops::Range;

use elfuse_abi::ipc::*;
use elfuse_abi::time::Timespec;
use elfuse_abi::{Errno, Fd, SysResult};

use crate::call::host_calls;
use crate::fs::layout::host_open_flags;
use crate::guest_memory::ADDRESS_LIMIT;
use crate::{Addr, Ptr, StrPtr};

host_calls! {
    pub fn msgget(key: i32, flags: u32) = plain SYS_msgget;
    pub fn msgctl(id: i32, command: i32, status: Addr) = plain SYS_msgctl;
    pub fn msgsnd(id: i32, message: Addr, size: usize, flags: u32) = blocking SYS_msgsnd;
    pub fn msgrcv(id: i32, message: Addr, size: usize, kind: i64, flags: u32) = blocking SYS_msgrcv;

    pub fn semget(key: i32, count: i32, flags: u32) = plain SYS_semget;
    pub fn semop(id: i32, operations: Addr, count: u32) = blocking SYS_semop;
    pub fn semtimedop(id: i32, operations: Addr, count: u32, timeout: Ptr<Timespec>)
        = blocking SYS_semtimedop;
    fn semctl_value(id: i32, index: i32, command: i32, value: i32) = plain SYS_semctl;
    fn semctl_pointer(id: i32, index: i32, command: i32, object: Addr) = plain SYS_semctl;
    fn semctl_set(id: i32, index: i32, command: i32, set: &mut HostSemaphoreSet) = plain SYS_semctl;

    pub fn shmget(key: i32, size: usize, flags: u32) = plain SYS_shmget;
    pub fn shmctl(id: i32, command: i32, status: Addr) = plain SYS_shmctl;
    fn shared_status(id: i32, status: &mut SharedSegment) = plain SYS_shmctl(id, IPC_STAT, status);
    fn shmat(id: i32, address: u64, flags: u32) = plain SYS_shmat;
    pub fn shmdt(address: Addr) = plain SYS_shmdt;

    pub fn mq_open(name: StrPtr, flags: u32, mode: u32, attributes: Addr)
        = plain SYS_mq_open(name, host_open_flags(flags), mode, attributes);
    pub fn mq_unlink(name: StrPtr) = plain SYS_mq_unlink;
    pub fn mq_timedsend(queue: Fd, data: Addr, size: usize, priority: u32, deadline: Ptr<Timespec>)
        = blocking SYS_mq_timedsend;
    pub fn mq_timedreceive(
        queue: Fd, data: Addr, size: usize, priority: Ptr<u32>, deadline: Ptr<Timespec>,
    ) = blocking SYS_mq_timedreceive;
    pub fn mq_getsetattr(queue: Fd, new: Addr, old: Addr) = plain SYS_mq_getsetattr;
    fn notify(queue: Fd, event: Option<&Notification>) = blocking SYS_mq_notify;
}

/// `struct semid64_ds`, in which x86-64 follows each time with an unused word.
#[derive(Default)]
#[repr(C)]
struct HostSemaphoreSet {
    permissions: Permissions,
    times: [[i64; if cfg!(target_arch = "x86_64") { 2 } else { 1 }]; 2],
    count: u64,
    unused: [u64; 2],
}

pub fn semctl(id: i32, index: i32, command: i32, argument: u64) -> SysResult {
    let guest = Ptr::<SemaphoreSet>::new(argument);
    let mut host = HostSemaphoreSet::default();
    match command {
        SETVAL => semctl_value(id, index, command, argument as i32),
        IPC_STAT | SEM_STAT | SEM_STAT_ANY => {
            let result = semctl_set(id, index, command, &mut host)?;
            let HostSemaphoreSet { permissions, times, count, unused } = host;
            let [operated, changed] = times.map(|time| time[0]);
            guest.write(&SemaphoreSet { permissions, operated, changed, count, unused })?;
            Ok(result)
        }
        IPC_SET if id >= 0 => {
            host.permissions = guest.read()?.permissions;
            semctl_set(id, index, command, &mut host)
        }
        _ => semctl_pointer(id, index, command, guest.cast()),
    }
}

/// The size in bytes of a shared memory segment.
pub fn segment_size(id: i32) -> SysResult {
    let mut status = SharedSegment::default();
    shared_status(id, &mut status)?;
    Ok(status.size)
}

/// Attaches a segment at `pages`, which are as many as it has.
pub fn attach(id: i32, pages: &Range<u64>, flags: u32) -> SysResult {
    Errno::ENOMEM.when(pages.end > ADDRESS_LIMIT)?;
    // Only by rounding can a segment go at zero, which otherwise leaves the choice to the host.
    shmat(id, pages.start.max(1), flags | SHM_RND)
}

/// `struct sigevent`.
#[derive(zerocopy::FromBytes, zerocopy::IntoBytes)]
#[repr(C)]
pub struct Notification {
    value: u64,
    signal: i32,
    method: i32,
    rest: [u64; 6],
}

pub fn mq_notify(queue: Fd, event: Ptr<Notification>) -> SysResult {
    let mut event = event.read_optional()?;
    // For this method the value is the address of a cookie, which the kernel reads.
    if let Some(Notification { value, method: libc::SIGEV_THREAD, .. }) = &mut event {
        *value = Addr::new(*value).for_host();
    }
    // Linux 6.12 takes signal zero to mean no signal; newer hosts refuse it.
    if let Some(Notification { signal: 0, method: method @ libc::SIGEV_SIGNAL, .. }) = &mut event {
        *method = libc::SIGEV_NONE;
    }
    notify(queue, event.as_ref())
}
