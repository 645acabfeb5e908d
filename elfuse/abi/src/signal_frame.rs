//! What the kernel pushes on the stack to run a signal handler.

use zerocopy::{FromBytes, Immutable, IntoBytes, KnownLayout};

use crate::signal::{SignalInfo, SignalSet, SignalStack};

pub const FPSIMD_MAGIC: u32 = 0x4650_8001;
pub const ESR_MAGIC: u32 = 0x4553_5201;

/// `struct rt_sigframe`.
#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct SignalFrame {
    pub info: SignalInfo,
    pub context: UserContext,
}

/// `struct ucontext`, with its `struct sigcontext` spelled out.
#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct UserContext {
    pub flags: u64,
    pub link: u64,
    pub stack: SignalStack,
    pub mask: SignalSet,
    unused: [u64; 16],
    pub fault_address: u64,
    pub x: [u64; 31],
    pub sp: u64,
    pub pc: u64,
    pub pstate: u64,
    padding: u64,
    /// A series of records, each opened by a [`RecordHeader`] and the last one all zero.
    pub records: [u8; 4096],
}

#[derive(Clone, Copy, FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct RecordHeader {
    pub magic: u32,
    pub size: u32,
}

#[derive(FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct FpSimdRecord {
    pub header: RecordHeader,
    pub fpsr: u32,
    pub fpcr: u32,
    pub v: [u128; 32],
}

/// The syndrome of the thread's last fault.
#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct SyndromeRecord {
    pub header: RecordHeader,
    pub syndrome: u64,
}

const _: () = assert!(size_of::<SignalFrame>() == 4688);
