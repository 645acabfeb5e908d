//! Constants and layouts of the socket calls.

use zerocopy::{FromBytes, Immutable, IntoBytes};

pub const AF_UNIX: u16 = 1;
/// The size of `sun_path`.
pub const UNIX_PATH_MAX: usize = 108;

pub const SOL_SOCKET: i32 = 1;
pub const SO_ATTACH_FILTER: i32 = 26;
pub const SO_ATTACH_REUSEPORT_CBPF: i32 = 51;

/// `struct msghdr`.
#[derive(Clone, Copy, Debug, Default, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub struct MsgHdr {
    pub name: u64,
    pub name_len: u32,
    pub padding1: u32,
    pub iov: u64,
    pub iov_len: u64,
    pub control: u64,
    pub control_len: u64,
    pub flags: u32,
    pub padding2: u32,
}

/// `struct mmsghdr`.
#[derive(Clone, Copy, Debug, Default, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub struct MultiMsgHdr {
    pub header: MsgHdr,
    pub len: u32,
    pub padding: u32,
}

/// A count and a pointer: `struct sock_fprog` and `struct ifconf` both have this shape.
#[derive(Clone, Copy, Debug, Default, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub struct CountedPointer {
    pub count: u32,
    pub padding: u32,
    pub address: u64,
}
