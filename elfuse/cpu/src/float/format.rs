//! The bit layouts of the three IEEE 754 formats.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Half,
    Single,
    Double,
}

impl Format {
    pub const fn bits(self) -> u32 {
        16 << self as u32
    }

    pub const fn fraction_bits(self) -> u32 {
        match self {
            Self::Half => 10,
            Self::Single => 23,
            Self::Double => 52,
        }
    }

    pub const fn sign_bit(self) -> u64 {
        1 << (self.bits() - 1)
    }

    /// The smallest normal number, which is also the place of a significand's implicit bit.
    pub const fn smallest_normal(self) -> u64 {
        1 << self.fraction_bits()
    }

    /// Positive infinity, which is also the mask of the exponent field.
    pub const fn infinity(self) -> u64 {
        self.sign_bit() - self.smallest_normal()
    }

    pub(super) const fn quiet_bit(self) -> u64 {
        self.smallest_normal() >> 1
    }

    pub(super) const fn default_nan(self) -> u64 {
        self.infinity() | self.quiet_bit()
    }

    pub const fn bias(self) -> i32 {
        (self.infinity() >> (self.fraction_bits() + 1)) as i32
    }

    /// The exponent of the smallest normal number.
    pub const fn min_exponent(self) -> i32 {
        1 - self.bias()
    }

    /// Two to the power of `exponent`, which must be in the normal range.
    pub const fn power_of_two(self, exponent: i32) -> u64 {
        ((self.bias() + exponent) as u64) << self.fraction_bits()
    }

    pub(super) const fn with_sign(self, negative: bool, magnitude: u64) -> u64 {
        if negative { magnitude | self.sign_bit() } else { magnitude }
    }

    pub(super) const fn is_negative(self, bits: u64) -> bool {
        bits & self.sign_bit() != 0
    }

    pub(super) const fn magnitude(self, bits: u64) -> u64 {
        bits & (self.sign_bit() - 1)
    }

    pub(super) const fn fraction(self, bits: u64) -> u64 {
        bits & (self.smallest_normal() - 1)
    }

    pub(super) const fn is_nan(self, bits: u64) -> bool {
        self.magnitude(bits) > self.infinity()
    }

    pub(super) const fn is_signaling(self, bits: u64) -> bool {
        self.is_nan(bits) && bits & self.quiet_bit() == 0
    }

    /// Expands the eight-bit immediate of FMOV: a sign, three bits of exponent, four of fraction.
    pub const fn expand_immediate(self, immediate: u32) -> u64 {
        let exponent = ((immediate >> 4 & 0b111) ^ 0b100) as i32 - 3;
        let fraction = (immediate as u64 & 0xf) << (self.fraction_bits() - 4);
        self.with_sign(immediate & 0x80 != 0, self.power_of_two(exponent) | fraction)
    }
}
