//! Clocks, sleeps and timers.

use elfuse_abi::SysResult;
use elfuse_abi::time::{Clock, Timespec};

use crate::call::host_calls;
use crate::{Addr, Ptr};

/// Reads a clock, without entering the host kernel where its vDSO can answer.
#[expect(unsafe_code, reason = "the C library knows the way to the host's vDSO")]
#[inline]
pub fn now(clock: Clock) -> SysResult<Timespec> {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the function writes only `time`.
    match unsafe { libc::clock_gettime(clock.number(), &mut time) } {
        0 => Ok(Timespec { seconds: time.tv_sec, nanoseconds: time.tv_nsec }),
        _ => Err(std::io::Error::last_os_error().into()),
    }
}

host_calls! {
    pub fn clock_settime(clock: Clock, time: Ptr<Timespec>) = plain SYS_clock_settime;
    pub fn clock_getres(clock: Clock, resolution: Ptr<Timespec>) = plain SYS_clock_getres;
    pub fn clock_adjtime(clock: Clock, adjustment: Addr) = plain SYS_clock_adjtime;
    pub fn adjtimex(adjustment: Addr) = plain SYS_adjtimex;
    pub fn gettimeofday(time: Addr, zone: Addr) = plain SYS_gettimeofday;
    pub fn settimeofday(time: Addr, zone: Addr) = plain SYS_settimeofday;
    pub fn times(usage: Addr) = plain SYS_times;

    pub fn nanosleep(length: Ptr<Timespec>, left: Ptr<Timespec>) = blocking SYS_nanosleep;
    pub fn clock_nanosleep(clock: Clock, flags: u32, time: Ptr<Timespec>, left: Ptr<Timespec>)
        = blocking SYS_clock_nanosleep;

    pub fn getitimer(which: i32, value: Addr) = plain SYS_getitimer;
    pub fn setitimer(which: i32, new: Addr, old: Addr) = plain SYS_setitimer;
    pub fn timer_create(clock: Clock, event: Addr, timer: Ptr<i32>) = plain SYS_timer_create;
    pub fn timer_gettime(timer: i32, value: Addr) = plain SYS_timer_gettime;
    pub fn timer_getoverrun(timer: i32) = plain SYS_timer_getoverrun;
    pub fn timer_settime(timer: i32, flags: u32, new: Addr, old: Addr) = plain SYS_timer_settime;
    pub fn timer_delete(timer: i32) = plain SYS_timer_delete;
}
