//! Scheduling policies, priorities and affinity.

use elfuse_abi::Pid;
use elfuse_abi::time::Timespec;

use crate::call::host_calls;
use crate::{Addr, Ptr};

host_calls! {
    pub fn sched_setparam(tid: Pid, priority: Ptr<i32>) = plain SYS_sched_setparam;
    pub fn sched_getparam(tid: Pid, priority: Ptr<i32>) = plain SYS_sched_getparam;
    pub fn sched_setscheduler(tid: Pid, policy: i32, priority: Ptr<i32>)
        = plain SYS_sched_setscheduler;
    pub fn sched_getscheduler(tid: Pid) = plain SYS_sched_getscheduler;
    pub fn sched_setaffinity(tid: Pid, size: usize, cpus: Addr) = plain SYS_sched_setaffinity;
    pub fn sched_getaffinity(tid: Pid, size: usize, cpus: Addr) = plain SYS_sched_getaffinity;
    pub fn sched_yield() = plain SYS_sched_yield;
    pub fn sched_get_priority_max(policy: i32) = plain SYS_sched_get_priority_max;
    pub fn sched_get_priority_min(policy: i32) = plain SYS_sched_get_priority_min;
    pub fn sched_rr_get_interval(tid: Pid, interval: Ptr<Timespec>)
        = plain SYS_sched_rr_get_interval;
    pub fn sched_setattr(tid: Pid, attributes: Addr, flags: u32) = plain SYS_sched_setattr;
    pub fn sched_getattr(tid: Pid, attributes: Addr, size: usize, flags: u32)
        = plain SYS_sched_getattr;
    pub fn setpriority(which: i32, who: i32, niceness: i32) = plain SYS_setpriority;
    pub fn getpriority(which: i32, who: i32) = plain SYS_getpriority;
    pub fn ioprio_set(which: i32, who: i32, priority: i32) = plain SYS_ioprio_set;
    pub fn ioprio_get(which: i32, who: i32) = plain SYS_ioprio_get;
    pub fn getcpu(cpu: Ptr<u32>, node: Ptr<u32>) = plain SYS_getcpu;
}
