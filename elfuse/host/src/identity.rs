//! The host thread's users, groups and capabilities.

use elfuse_abi::identity::{CapabilityHeader, CapabilityWords};

use crate::Ptr;
use crate::call::host_calls;

host_calls! {
    pub fn setuid(id: u32) = plain SYS_setuid;
    pub fn setgid(id: u32) = plain SYS_setgid;
    pub fn setreuid(real: u32, effective: u32) = plain SYS_setreuid;
    pub fn setregid(real: u32, effective: u32) = plain SYS_setregid;
    pub fn setresuid(real: u32, effective: u32, saved: u32) = plain SYS_setresuid;
    pub fn setresgid(real: u32, effective: u32, saved: u32) = plain SYS_setresgid;
    pub fn setfsuid(id: u32) = plain SYS_setfsuid;
    pub fn setfsgid(id: u32) = plain SYS_setfsgid;
    pub fn getgroups(size: i32, groups: Ptr<u32>) = plain SYS_getgroups;
    pub fn setgroups(size: i32, groups: Ptr<u32>) = plain SYS_setgroups;
    pub fn capget(header: Ptr<CapabilityHeader>, sets: Ptr<CapabilityWords>) = plain SYS_capget;
    pub fn capset(header: Ptr<CapabilityHeader>, sets: Ptr<CapabilityWords>) = plain SYS_capset;

    fn getresuid(real: &mut u32, effective: &mut u32, saved: &mut u32) = plain SYS_getresuid;
    fn getresgid(real: &mut u32, effective: &mut u32, saved: &mut u32) = plain SYS_getresgid;
}

/// The real, effective and saved user.
pub fn users() -> [u32; 3] {
    three_ids(getresuid)
}

/// The real, effective and saved group.
pub fn groups() -> [u32; 3] {
    three_ids(getresgid)
}

fn three_ids(get: fn(&mut u32, &mut u32, &mut u32) -> elfuse_abi::SysResult) -> [u32; 3] {
    let mut ids = [elfuse_abi::identity::UNCHANGED; 3];
    let [real, effective, saved] = &mut ids;
    // Only a seccomp filter can make this fail, and then the ids stay invalid.
    let _ = get(real, effective, saved);
    ids
}
