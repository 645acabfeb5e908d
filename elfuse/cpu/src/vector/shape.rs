//! How a vector is divided into lanes.

use crate::float::Format;

/// The width of a lane, by its letter in assembly language: 8, 16, 32 or 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lane {
    B,
    H,
    S,
    D,
}

impl Lane {
    /// From the two-bit `size` field of an instruction.
    pub const fn decode(size: u32) -> Self {
        [Self::B, Self::H, Self::S, Self::D][size as usize & 0b11]
    }

    pub const fn bytes(self) -> u32 {
        1 << self as u32
    }

    pub const fn bits(self) -> u32 {
        8 * self.bytes()
    }

    pub const fn mask(self) -> u64 {
        u64::MAX >> (64 - self.bits())
    }

    pub const fn sign_bit(self) -> u64 {
        1 << (self.bits() - 1)
    }

    pub const fn wider(self) -> Self {
        Self::decode(self as u32 + 1)
    }

    pub const fn narrower(self) -> Self {
        Self::decode(self as u32 - 1)
    }

    pub const fn format(self) -> Format {
        match self {
            Self::B | Self::H => Format::Half,
            Self::S => Format::Single,
            Self::D => Format::Double,
        }
    }

    pub fn get(self, vector: u128, index: u32) -> u64 {
        (vector >> (index * self.bits())) as u64 & self.mask()
    }

    /// A lane as the number it stands for.
    pub(super) fn number(self, sign: Sign, vector: u128, index: u32) -> i128 {
        let bits = self.get(vector, index);
        let weight = if sign == Sign::Signed { self.sign_bit() } else { 0 };
        i128::from(bits ^ weight) - i128::from(weight)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    Signed,
    Unsigned,
}

impl Sign {
    /// From the `U` bit of an instruction.
    pub const fn decode(unsigned: bool) -> Self {
        if unsigned { Self::Unsigned } else { Self::Signed }
    }

    pub const fn opposite(self) -> Self {
        Self::decode(matches!(self, Self::Signed))
    }
}

/// One of two halves: the low or the high lanes of a vector, or its even or odd ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    First,
    Second,
}

impl Part {
    pub const fn decode(second: bool) -> Self {
        if second { Self::Second } else { Self::First }
    }
}

/// The lanes of a result. The rest of the vector is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub lane: Lane,
    count: u8,
}

impl Shape {
    pub const fn new(lane: Lane, count: u32) -> Self {
        Self { lane, count: count as u8 }
    }

    pub const fn scalar(lane: Lane) -> Self {
        Self::new(lane, 1)
    }

    /// As many lanes as fit in 128 bits.
    pub const fn full(lane: Lane) -> Self {
        Self::new(lane, 16 / lane.bytes())
    }

    /// From the `Q` bit of an instruction: 128 bits if it is set, else 64.
    pub const fn decode(lane: Lane, quad: bool) -> Self {
        Self::new(lane, (8 << quad as u32) / lane.bytes())
    }

    pub const fn count(self) -> u32 {
        self.count as u32
    }

    pub const fn bytes(self) -> u32 {
        self.count() * self.lane.bytes()
    }

    /// As many lanes, each twice as wide.
    pub const fn wider(self) -> Self {
        Self { lane: self.lane.wider(), ..self }
    }

    /// The bits that the lanes cover.
    pub const fn mask(self) -> u128 {
        u128::MAX >> (128 - 8 * self.bytes())
    }

    /// A vector with `value` in every lane.
    pub fn splat(self, value: u64) -> u128 {
        self.build(|_| value)
    }

    /// A vector with the low bits of `lane_at(index)` in each lane.
    pub fn build(self, mut lane_at: impl FnMut(u32) -> u64) -> u128 {
        let lane = self.lane;
        (0..self.count())
            .rev()
            .fold(0, |high, index| high << lane.bits() | u128::from(lane_at(index) & lane.mask()))
    }
}
