//! `prctl`.

use elfuse_abi::{Errno, SysResult};
use elfuse_host::{Addr, process as host};
use zerocopy::IntoBytes;

use crate::{Task, seccomp};

const PR_SET_PDEATHSIG: i32 = 1;
const PR_GET_PDEATHSIG: i32 = 2;
const PR_GET_DUMPABLE: i32 = 3;
const PR_SET_DUMPABLE: i32 = 4;
const PR_GET_KEEPCAPS: i32 = 7;
const PR_SET_KEEPCAPS: i32 = 8;
const PR_GET_TIMING: i32 = 13;
const PR_SET_TIMING: i32 = 14;
const PR_SET_NAME: i32 = 15;
const PR_GET_NAME: i32 = 16;
const PR_GET_SECCOMP: i32 = 21;
const PR_SET_SECCOMP: i32 = 22;
const PR_CAPBSET_READ: i32 = 23;
const PR_CAPBSET_DROP: i32 = 24;
const PR_GET_SECUREBITS: i32 = 27;
const PR_MCE_KILL_GET: i32 = 34;
const PR_SET_MM: i32 = 35;
const PR_SET_CHILD_SUBREAPER: i32 = 36;
const PR_GET_CHILD_SUBREAPER: i32 = 37;
const PR_SET_NO_NEW_PRIVS: i32 = 38;
const PR_GET_NO_NEW_PRIVS: i32 = 39;
const PR_GET_TID_ADDRESS: i32 = 40;
const PR_SET_THP_DISABLE: i32 = 41;
const PR_GET_THP_DISABLE: i32 = 42;
const PR_CAP_AMBIENT: i32 = 47;
const PR_GET_SPECULATION_CTRL: i32 = 52;
const PR_SET_SPECULATION_CTRL: i32 = 53;
const PR_SET_TAGGED_ADDR_CTRL: i32 = 55;
const PR_GET_TAGGED_ADDR_CTRL: i32 = 56;
const PR_SET_IO_FLUSHER: i32 = 57;
const PR_GET_IO_FLUSHER: i32 = 58;
const PR_SET_MEMORY_MERGE: i32 = 67;
const PR_GET_MEMORY_MERGE: i32 = 68;
const PR_GET_AUXV: i32 = 0x4155_5856;
const PR_SET_PTRACER: i32 = 0x5961_6d61;

/// The size of the kernel's copy of the auxiliary vector, which `PR_GET_AUXV` gives whole.
const SAVED_AUXV_WORDS: usize = 50;

pub(crate) fn has_no_new_privileges() -> bool {
    host::prctl_with_values(PR_GET_NO_NEW_PRIVS, 0, 0, 0, 0) == Ok(1)
}

pub(super) fn prctl(
    task: &mut Task,
    option: i32,
    second: u64,
    third: u64,
    fourth: u64,
    fifth: u64,
) -> SysResult {
    let last_are_zero = fourth == 0 && fifth == 0;
    match option {
        PR_GET_PDEATHSIG
        | PR_SET_NAME
        | PR_GET_NAME
        | PR_GET_CHILD_SUBREAPER
        | PR_GET_TID_ADDRESS => {
            host::prctl_with_pointer(option, Addr::new(second), third, fourth, fifth)
        }
        // Newer hosts take flags here.
        PR_SET_THP_DISABLE if third != 0 => Err(Errno::EINVAL),
        PR_SET_PDEATHSIG
        | PR_GET_DUMPABLE
        | PR_SET_DUMPABLE
        | PR_GET_KEEPCAPS
        | PR_SET_KEEPCAPS
        | PR_GET_TIMING
        | PR_SET_TIMING
        | PR_CAPBSET_READ
        | PR_CAPBSET_DROP
        | PR_GET_SECUREBITS..=PR_MCE_KILL_GET
        | PR_SET_CHILD_SUBREAPER
        | PR_SET_NO_NEW_PRIVS
        | PR_GET_NO_NEW_PRIVS
        | PR_SET_THP_DISABLE
        | PR_GET_THP_DISABLE
        | PR_CAP_AMBIENT
        | PR_GET_SPECULATION_CTRL
        | PR_SET_SPECULATION_CTRL
        | PR_SET_IO_FLUSHER
        | PR_GET_IO_FLUSHER
        | PR_SET_MEMORY_MERGE
        | PR_GET_MEMORY_MERGE
        | PR_SET_PTRACER => host::prctl_with_values(option, second, third, fourth, fifth),
        PR_GET_SECCOMP => Ok(task.controls.seccomp.mode()),
        PR_SET_SECCOMP => seccomp::set_mode(task, second, Addr::new(third)),
        PR_SET_MM if fifth == 0 => Err(Errno::EPERM),
        PR_SET_TAGGED_ADDR_CTRL if second <= 1 && third == 0 && last_are_zero => {
            task.controls.tagged_addresses = second == 1;
            Ok(0)
        }
        PR_GET_TAGGED_ADDR_CTRL if second == 0 && third == 0 && last_are_zero => {
            Ok(task.controls.tagged_addresses.into())
        }
        PR_GET_AUXV if last_are_zero => {
            let mut auxv = task.process.program.layout.auxv.clone();
            auxv.resize(SAVED_AUXV_WORDS, 0);
            let bytes = auxv.as_bytes();
            Addr::new(second).write_slice(&bytes[..bytes.len().min(third as usize)])?;
            Ok(bytes.len() as u64)
        }
        _ => Err(Errno::EINVAL),
    }
}
