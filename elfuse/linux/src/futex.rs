//! Futexes. A guest's word is a host word and its thread ids are the host's, so the host kernel
//! does all of it, robust lists and priority inheritance included.

use elfuse_abi::time::Timespec;
use elfuse_abi::{Errno, SysResult};
use elfuse_host::futex::{self as host, Waiter};
use elfuse_host::{Addr, Ptr};

crate::syscall::syscalls! {
    98 futex => futex;
    99 set_robust_list => host::set_robust_list;
    100 get_robust_list => host::get_robust_list;
    449 futex_waitv => futex_waitv;
    454 futex_wake => futex_wake;
    455 futex_wait => futex_wait;
    456 futex_requeue => futex_requeue;
}

const FUTEX_PRIVATE_FLAG: u32 = 0x80;
const FUTEX_CLOCK_REALTIME: u32 = 0x100;
const FUTEX_REQUEUE: u32 = 3;
const FUTEX_CMP_REQUEUE: u32 = 4;
const FUTEX_WAKE_OP: u32 = 5;
const FUTEX_CMP_REQUEUE_PI: u32 = 12;
const FUTEX_LOCK_PI2: u32 = 13;

const FUTEX2_SIZE_U32: u32 = 2;
const MAX_WAITERS: usize = 128;

fn futex(
    word: Ptr<u32>,
    operation: u32,
    value: u32,
    timeout: Addr,
    other: Ptr<u32>,
    third: u32,
) -> SysResult {
    let timeout = match operation & !(FUTEX_PRIVATE_FLAG | FUTEX_CLOCK_REALTIME) {
        // These take a 32-bit count there.
        FUTEX_REQUEUE | FUTEX_CMP_REQUEUE | FUTEX_WAKE_OP | FUTEX_CMP_REQUEUE_PI => {
            Addr::new((timeout.address() as u32).into())
        }
        0..=FUTEX_LOCK_PI2 => timeout,
        _ => return Err(Errno::ENOSYS),
    };
    host::futex(word, operation, value, timeout, other, third)
}

/// Hosts newer than the guest's kernel know more flags.
fn check_flags(flags: u32) -> SysResult<()> {
    Errno::EINVAL.when(flags & !FUTEX_PRIVATE_FLAG != FUTEX2_SIZE_U32)
}

fn futex_waitv(
    waiters: Ptr<Waiter>,
    count: u32,
    flags: u32,
    timeout: Ptr<Timespec>,
    clock: i32,
) -> SysResult {
    let count = count as usize;
    Errno::EINVAL.when(flags != 0 || waiters.is_null() || !(1..=MAX_WAITERS).contains(&count))?;
    let waiters = waiters.read_vec(count)?;
    waiters.iter().try_for_each(|waiter| check_flags(waiter.flags))?;
    host::wait_for_any(&waiters, timeout, clock)
}

fn futex_wake(word: Ptr<u32>, mask: u64, count: i32, flags: u32) -> SysResult {
    check_flags(flags)?;
    host::wake(word, mask, count, flags)
}

fn futex_wait(
    word: Ptr<u32>,
    value: u64,
    mask: u64,
    flags: u32,
    timeout: Ptr<Timespec>,
    clock: i32,
) -> SysResult {
    check_flags(flags)?;
    host::wait(word, value, mask, flags, timeout, clock)
}

fn futex_requeue(pair: Ptr<[Waiter; 2]>, flags: u32, wake: i32, requeue: i32) -> SysResult {
    Errno::EINVAL.when(flags != 0 || pair.is_null())?;
    let pair = pair.read()?;
    pair.iter().try_for_each(|waiter| check_flags(waiter.flags))?;
    host::requeue(&pair, wake, requeue)
}
