//! Processes and threads.

use elfuse_host as host;

crate::syscall::syscalls! {
    172 getpid => host::process::getpid;
    293 rseq, absent "needs to see every preemption of the thread; C libraries do without it";
}
