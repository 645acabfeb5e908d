//! Clocks, sleeps and timers.

use elfuse_abi::SysResult;
use elfuse_abi::time::{Clock, Timespec};
use elfuse_host::{Addr, Ptr, time as host};

crate::syscall::syscalls! {
    101 nanosleep => host::nanosleep;
    102 getitimer => host::getitimer;
    103 setitimer => host::setitimer;
    107 timer_create => host::timer_create;
    108 timer_gettime => host::timer_gettime;
    109 timer_getoverrun => host::timer_getoverrun;
    110 timer_settime => host::timer_settime;
    111 timer_delete => host::timer_delete;
    112 clock_settime => host::clock_settime;
    113 clock_gettime => clock_gettime;
    114 clock_getres => host::clock_getres;
    115 clock_nanosleep => host::clock_nanosleep;
    153 times => host::times;
    169 gettimeofday => gettimeofday;
    170 settimeofday => host::settimeofday;
    171 adjtimex => host::adjtimex;
    266 clock_adjtime => host::clock_adjtime;
}

fn clock_gettime(clock: Clock, time: Ptr<Timespec>) -> SysResult {
    time.write(&host::now(clock)?).map(|()| 0)
}

fn gettimeofday(time: Ptr<[i64; 2]>, zone: Addr) -> SysResult {
    const NANOSECONDS_PER_MICROSECOND: i64 = 1000;
    if !zone.is_null() {
        return host::gettimeofday(time.cast(), zone);
    }
    let Timespec { seconds, nanoseconds } = host::now(Clock::REALTIME)?;
    time.write_optional(&[seconds, nanoseconds / NANOSECONDS_PER_MICROSECOND]).map(|()| 0)
}
