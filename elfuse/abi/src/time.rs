//! Clocks and timers.

use zerocopy::{FromBytes, Immutable, IntoBytes};

/// A `clockid_t`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock(i32);

impl Clock {
    pub const REALTIME: Self = Self(0);
    /// The first number after `CLOCK_TAI`. No kernel has given it to a clock.
    const UNKNOWN: Self = Self(12);

    /// The clocks of kernels after 6.12 become one that no kernel knows.
    pub fn new(number: i32) -> Self {
        Self(number.min(Self::UNKNOWN.0))
    }

    pub fn number(self) -> i32 {
        self.0
    }
}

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
