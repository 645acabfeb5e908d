//! The machine as a whole: its names, its log, its randomness and its security modules.

use elfuse_abi::Fd;
use elfuse_abi::system::UtsName;

use crate::call::host_calls;
use crate::fs::numbers as libc;
use crate::{Addr, Ptr, StrPtr};

host_calls! {
    pub fn uname(names: &mut UtsName) = plain SYS_uname;
    pub fn sethostname(name: Addr, length: i32) = plain SYS_sethostname;
    pub fn setdomainname(name: Addr, length: i32) = plain SYS_setdomainname;
    pub fn sysinfo(info: Addr) = plain SYS_sysinfo;
    pub fn syslog(action: i32, buffer: Addr, length: i32) = blocking SYS_syslog;
    pub fn getrandom(buffer: Addr, length: usize, flags: u32) = blocking SYS_getrandom;
    pub fn reboot(magic: u32, second_magic: u32, command: u32, argument: Addr) = plain SYS_reboot;
    pub fn vhangup() = plain SYS_vhangup;
    pub fn delete_module(name: StrPtr, flags: u32) = plain SYS_delete_module;

    pub fn landlock_create_ruleset(rules: Addr, size: usize, flags: u32)
        = plain SYS_landlock_create_ruleset;
    pub fn landlock_add_rule(ruleset: Fd, kind: i32, rule: Addr, flags: u32)
        = plain SYS_landlock_add_rule;
    pub fn landlock_restrict_self(ruleset: Fd, flags: u32) = plain SYS_landlock_restrict_self;
    pub fn lsm_get_self_attr(attribute: u32, contexts: Addr, size: Ptr<u32>, flags: u32)
        = plain SYS_lsm_get_self_attr;
    pub fn lsm_set_self_attr(attribute: u32, context: Addr, size: u32, flags: u32)
        = plain SYS_lsm_set_self_attr;
    pub fn lsm_list_modules(ids: Addr, size: Ptr<u32>, flags: u32) = plain SYS_lsm_list_modules;
}
