//! Commands and layouts of System V IPC.

use zerocopy::{FromBytes, Immutable, IntoBytes};

pub const IPC_SET: i32 = 1;
pub const IPC_STAT: i32 = 2;
pub const SETVAL: i32 = 16;
pub const SEM_STAT: i32 = 18;
pub const SEM_STAT_ANY: i32 = 20;

pub const SHM_RDONLY: u32 = 0o10000;
pub const SHM_RND: u32 = 0o20000;
pub const SHM_REMAP: u32 = 0o40000;
pub const SHM_EXEC: u32 = 0o100000;

/// `struct ipc64_perm`.
pub type Permissions = [u64; 6];

/// `struct semid64_ds`.
#[derive(Clone, Copy, Debug, Default, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub struct SemaphoreSet {
    pub permissions: Permissions,
    pub operated: i64,
    pub changed: i64,
    pub count: u64,
    pub unused: [u64; 2],
}

/// `struct shmid64_ds`.
#[derive(Clone, Copy, Debug, Default, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub struct SharedSegment {
    pub permissions: Permissions,
    pub size: u64,
    pub rest: [u64; 7],
}
