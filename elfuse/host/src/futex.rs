//! Futexes.

use elfuse_abi::Pid;
use elfuse_abi::time::Timespec;
use zerocopy::{FromBytes, IntoBytes};

use crate::call::host_calls;
use crate::fs::numbers as libc;
use crate::{Addr, Ptr};

pub const ROBUST_LIST_HEAD_SIZE: usize = 24;

/// `struct futex_waitv`.
#[derive(Clone, Copy, FromBytes, IntoBytes)]
#[repr(C)]
pub struct Waiter {
    pub value: u64,
    pub word: Ptr<u32>,
    pub flags: u32,
    pub reserved: u32,
}

fn confined(waiters: &[Waiter]) -> Vec<Waiter> {
    waiters.iter().map(|&w| Waiter { word: Ptr::new(w.word.for_host()), ..w }).collect()
}

host_calls! {
    /// The fourth argument is a count for some operations. As a pointer, a count is unchanged.
    pub fn futex(word: Ptr<u32>, operation: u32, value: u32, timeout: Addr, other: Ptr<u32>, third: u32)
        = blocking SYS_futex;
    pub fn set_robust_list(head: Addr, size: usize) = plain SYS_set_robust_list;
    pub fn get_robust_list(tid: Pid, head: Ptr<u64>, size: Ptr<u64>) = plain SYS_get_robust_list;
    pub fn wake(word: Ptr<u32>, mask: u64, count: i32, flags: u32) = plain SYS_futex_wake;
    pub fn wait(word: Ptr<u32>, value: u64, mask: u64, flags: u32, timeout: Ptr<Timespec>, clock: i32)
        = blocking SYS_futex_wait;
    fn waitv(waiters: &[Waiter], timeout: Ptr<Timespec>, clock: i32)
        = blocking SYS_futex_waitv(waiters, waiters.len(), 0, timeout, clock);
    fn requeue_pair(pair: &[Waiter], wake: i32, requeue: i32)
        = plain SYS_futex_requeue(pair, 0, wake, requeue);
}

pub fn wait_for_any(
    waiters: &[Waiter],
    timeout: Ptr<Timespec>,
    clock: i32,
) -> elfuse_abi::SysResult {
    waitv(&confined(waiters), timeout, clock)
}

pub fn requeue(pair: &[Waiter; 2], wake: i32, requeue: i32) -> elfuse_abi::SysResult {
    requeue_pair(&confined(pair), wake, requeue)
}
