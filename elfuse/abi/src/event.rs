//! Layouts of the calls that wait for descriptors, and of asynchronous I/O.

use zerocopy::{FromBytes, Immutable, IntoBytes};

pub const EPOLL_CTL_DEL: u32 = 2;

/// `struct epoll_event`.
#[derive(Clone, Copy, Debug, Default, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub struct EpollEvent {
    pub events: u32,
    pub padding: u32,
    pub data: u64,
}

/// A signal mask passed indirectly, by calls that have run out of argument registers.
#[derive(Clone, Copy, Debug, Default, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub struct MaskArgument {
    pub mask: u64,
    pub size: u64,
}

/// `struct iocb`.
#[derive(Clone, Copy, Debug, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub struct AioRequest {
    pub data: u64,
    pub key: u32,
    pub transfer_flags: u32,
    pub operation: u16,
    pub priority: i16,
    pub fd: u32,
    pub buffer: u64,
    pub length: u64,
    pub rest: [u64; 3],
}

impl AioRequest {
    pub const READ: u16 = 0;
    pub const WRITE: u16 = 1;
    pub const READ_VECTOR: u16 = 7;
    pub const WRITE_VECTOR: u16 = 8;
}
