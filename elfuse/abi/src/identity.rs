//! Users, groups and capabilities.

use zerocopy::{FromBytes, Immutable, IntoBytes};

/// In place of a user or group id: leave it as it is.
pub const UNCHANGED: u32 = u32::MAX;
pub const NGROUPS_MAX: usize = 65536;

pub const CAP_CHOWN: u64 = 1 << 0;
pub const CAP_SETGID: u64 = 1 << 6;
pub const CAP_SETUID: u64 = 1 << 7;
pub const CAP_SETPCAP: u64 = 1 << 8;
pub const CAP_SYS_CHROOT: u64 = 1 << 18;
/// The capabilities that follow the file system user id.
pub const FILE_CAPABILITIES: u64 = 0x1f | 1 << 9 | 1 << 27 | 1 << 32;
pub const ALL_CAPABILITIES: u64 = (1 << 41) - 1;

/// The version of [`CapabilityHeader`] that is followed by one [`CapabilityWords`], not two.
pub const CAPABILITY_VERSION_1: u32 = 0x1998_0330;

/// `struct __user_cap_header_struct`.
#[derive(Clone, Copy, Debug, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub struct CapabilityHeader {
    pub version: u32,
    pub pid: i32,
}

/// Thirty-two bits each of the effective, permitted and inheritable sets.
pub type CapabilityWords = [u32; 3];
