//! The `libc` crate, and the calls that it has yet to list.

#![expect(non_upper_case_globals, reason = "named like their neighbours")]

pub use libc::*;

pub const SYS_cachestat: i64 = 451;
pub const SYS_fchmodat2: i64 = 452;
pub const SYS_futex_wake: i64 = 454;
pub const SYS_futex_wait: i64 = 455;
pub const SYS_futex_requeue: i64 = 456;
pub const SYS_statmount: i64 = 457;
pub const SYS_listmount: i64 = 458;
pub const SYS_lsm_get_self_attr: i64 = 459;
pub const SYS_lsm_set_self_attr: i64 = 460;
pub const SYS_lsm_list_modules: i64 = 461;
pub const SYS_io_pgetevents: i64 = if cfg!(target_arch = "x86_64") { 333 } else { 292 };
