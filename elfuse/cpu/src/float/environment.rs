//! The floating-point control and status registers.

use std::cmp::Ordering;

/// FPCR and FPSR.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Environment {
    pub fpcr: u32,
    pub fpsr: u32,
}

impl Environment {
    const ROUNDING_SHIFT: u32 = 22;
    pub const ROUNDING: u32 = 0b11 << Self::ROUNDING_SHIFT;
    pub const FLUSH_TO_ZERO: u32 = 1 << 24;
    pub const DEFAULT_NAN: u32 = 1 << 25;
    pub const ALTERNATIVE_HALF: u32 = 1 << 26;
    /// The FPCR bits that can be set. As on most Arm cores, exceptions cannot trap.
    pub const FPCR_MASK: u32 =
        Self::ROUNDING | Self::FLUSH_TO_ZERO | Self::DEFAULT_NAN | Self::ALTERNATIVE_HALF;

    pub const INVALID: u32 = 1 << 0;
    pub const DIVIDE_BY_ZERO: u32 = 1 << 1;
    pub const OVERFLOW: u32 = 1 << 2;
    pub const UNDERFLOW: u32 = 1 << 3;
    pub const INEXACT: u32 = 1 << 4;
    pub const INPUT_DENORMAL: u32 = 1 << 7;
    pub const SATURATED: u32 = 1 << 27;
    /// The FPSR bits that can be set: the flags above, and AArch32's comparison flags.
    pub const FPSR_MASK: u32 = 0xf800_009f;

    pub fn rounding(&self) -> Rounding {
        Rounding::decode(self.fpcr >> Self::ROUNDING_SHIFT)
    }

    pub fn has_mode(&self, mode: u32) -> bool {
        self.fpcr & mode != 0
    }

    pub fn raise(&mut self, flags: u32) {
        self.fpsr |= flags;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rounding {
    NearestEven,
    Up,
    Down,
    TowardZero,
    NearestAway,
    /// Sets the last bit of an inexact result, so that rounding it again does no harm.
    Odd,
}

impl Rounding {
    /// The two-bit encoding shared by FPCR and the instructions.
    pub fn decode(bits: u32) -> Self {
        [Self::NearestEven, Self::Up, Self::Down, Self::TowardZero][bits as usize & 0b11]
    }

    /// Whether an inexact magnitude moves away from zero. `rest` is the lost part against a half.
    pub(super) fn increments(self, negative: bool, odd: bool, rest: Ordering) -> bool {
        match self {
            Self::NearestEven => rest.is_gt() || (rest.is_eq() && odd),
            Self::NearestAway => rest.is_ge(),
            Self::Up => !negative,
            Self::Down => negative,
            Self::TowardZero => false,
            Self::Odd => !odd,
        }
    }

    pub(super) fn overflows_to_infinity(self, negative: bool) -> bool {
        self.increments(negative, true, Ordering::Greater)
    }
}
