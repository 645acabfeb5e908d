//! Processes and threads.

use crate::call::host_calls;

host_calls! {
    pub fn getpid() = plain SYS_getpid;
}
