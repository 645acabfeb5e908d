//! Layouts of the calls that wait for descriptors, and of asynchronous I/O.

use zerocopy::{FromBytes, Immutable, IntoBytes};

pub const EPOLL_CTL_DEL: u32 = 2;
/// The size of `struct pollfd`.
pub const POLLFD_SIZE: u64 = 8;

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
