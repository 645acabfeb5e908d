//! Scheduling. Guest threads are host threads, so all of it is the host's.

use elfuse_host::schedule as host;

crate::syscall::syscalls! {
    30 ioprio_set => host::ioprio_set;
    31 ioprio_get => host::ioprio_get;
    118 sched_setparam => host::sched_setparam;
    119 sched_setscheduler => host::sched_setscheduler;
    120 sched_getscheduler => host::sched_getscheduler;
    121 sched_getparam => host::sched_getparam;
    122 sched_setaffinity => host::sched_setaffinity;
    123 sched_getaffinity => host::sched_getaffinity;
    124 sched_yield => host::sched_yield;
    125 sched_get_priority_max => host::sched_get_priority_max;
    126 sched_get_priority_min => host::sched_get_priority_min;
    127 sched_rr_get_interval => host::sched_rr_get_interval;
    140 setpriority => host::setpriority;
    141 getpriority => host::getpriority;
    168 getcpu => host::getcpu;
    274 sched_setattr => host::sched_setattr;
    275 sched_getattr => host::sched_getattr;
}
