//! Clocks and timers.

use zerocopy::{FromBytes, Immutable, IntoBytes};

pub const CLOCK_REALTIME: i32 = 0;

pub const NANOSECONDS_PER_SECOND: i64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub struct Timespec {
    pub seconds: i64,
    pub nanoseconds: i64,
}

impl Timespec {
    pub fn is_valid(self) -> bool {
        self.seconds >= 0 && (0..NANOSECONDS_PER_SECOND).contains(&self.nanoseconds)
    }
}
