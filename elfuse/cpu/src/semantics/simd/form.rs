//! The fields that say how an instruction divides its registers into lanes.

use crate::decode::{Field, fields, require};
use crate::float::Rounding;
use crate::machine::{Outcome, Stop, VReg};
use crate::vector::{Lane, Part, Shape, Sign};

/// The bits `Q`, `U`, 28 and `size`, which nearly all of Advanced SIMD shares.
#[derive(Clone, Copy)]
pub struct Form {
    pub quad: bool,
    pub unsigned: bool,
    pub scalar: bool,
    pub lane: Lane,
}

/// The lane widths that an instruction has in its vector and its scalar forms.
#[derive(Clone, Copy)]
pub struct Lanes {
    vector: &'static [Lane],
    scalar: &'static [Lane],
}

pub mod lanes {
    //! Named for the vector form's widths, then the scalar form's.

    use super::Lanes;
    use crate::vector::Lane;

    const EVERY: &[Lane] = &[Lane::B, Lane::H, Lane::S, Lane::D];
    const NARROW: &[Lane] = &[Lane::B, Lane::H, Lane::S];
    const MIDDLE: &[Lane] = &[Lane::H, Lane::S];

    pub const B: Lanes = Lanes { vector: &[Lane::B], scalar: &[] };
    pub const S: Lanes = Lanes { vector: &[Lane::S], scalar: &[] };
    pub const S_S: Lanes = Lanes { vector: &[Lane::S], scalar: &[Lane::S] };
    pub const HS: Lanes = Lanes { vector: MIDDLE, scalar: &[] };
    pub const HS_HS: Lanes = Lanes { vector: MIDDLE, scalar: MIDDLE };
    pub const BHS: Lanes = Lanes { vector: NARROW, scalar: &[] };
    pub const BHS_BHS: Lanes = Lanes { vector: NARROW, scalar: NARROW };
    pub const ALL: Lanes = Lanes { vector: EVERY, scalar: &[] };
    pub const ALL_D: Lanes = Lanes { vector: EVERY, scalar: &[Lane::D] };
    pub const ALL_ALL: Lanes = Lanes { vector: EVERY, scalar: EVERY };
}

impl Form {
    /// From the first three bits, where the width of the lanes is encoded elsewhere.
    pub fn new(prefix: u32, lane: Lane) -> Self {
        let bit = |position: u32| prefix >> position & 1 == 1;
        Self { quad: bit(2), unsigned: bit(1), scalar: bit(0), lane }
    }

    /// The shape of the operands, if the instruction has this form.
    pub fn shape(self, lanes: Lanes) -> Outcome<Shape> {
        if self.scalar {
            require(self.quad && lanes.scalar.contains(&self.lane))?;
            return Ok(Shape::scalar(self.lane));
        }
        require(lanes.vector.contains(&self.lane) && (self.quad || self.lane != Lane::D))?;
        Ok(Shape::decode(self.lane, self.quad))
    }

    /// The narrow side of an instruction that widens or narrows, where `Q` picks a half.
    pub fn narrow_shape(self, lanes: Lanes) -> Outcome<Shape> {
        Self { quad: self.quad && self.scalar, ..self }.shape(lanes)
    }

    pub fn part(self) -> Part {
        Part::decode(self.quad && !self.scalar)
    }

    pub fn sign(self) -> Sign {
        Sign::decode(self.unsigned)
    }

    pub fn with_lane(self, lane: Lane) -> Self {
        Self { lane, ..self }
    }

    /// Floating point takes its width from the low bit of `size` alone.
    pub fn float(self) -> Self {
        self.with_lane(Lane::decode(0b10 | self.lane as u32))
    }

    /// `U` and the high bit of `size`, which in floating point are part of the opcode.
    pub fn float_variant(self) -> (u8, u8) {
        (self.unsigned.into(), self.lane as u8 >> 1)
    }
}

/// The bits `L`, `M`, `Rm` and `H` of an instruction that takes one lane of a register.
#[derive(Clone, Copy)]
pub struct Element(u32);

impl Element {
    /// The register, and the index of the lane in it.
    pub fn locate(self, lane: Lane) -> Outcome<(VReg, u8)> {
        let register = (self.0 >> 1 & 0b11111) as u8;
        let index = ((self.0 & 1) << 2 | self.0 >> 5) as u8;
        match lane {
            Lane::H => Ok((VReg(register & 0b1111), index)),
            Lane::S => Ok((VReg(register), index >> 1)),
            Lane::D if index & 0b10 == 0 => Ok((VReg(register), index >> 2)),
            _ => Err(Stop::UNDEFINED),
        }
    }
}

/// The `ftype` field of scalar floating point, where only conversions may name half precision.
pub fn precision(ftype: u32) -> Outcome<Lane> {
    [Some(Lane::S), Some(Lane::D), None, Some(Lane::H)][ftype as usize].ok_or(Stop::UNDEFINED)
}

/// The register `distance` after `first`, wrapping round.
pub fn following(first: VReg, distance: u32) -> VReg {
    VReg((first.0 + distance as u8) % 32)
}

fields! {
    Form: |value, _| Form::new(value >> 2, Lane::decode(value));
    Element: |value, _| Element(value);
    Lane: |value, _| Lane::decode(value);
    Part: |value, _| Part::decode(value != 0);
    Sign: |value, _| Sign::decode(value != 0);
    Rounding: |value, _| Rounding::decode(value);
}
