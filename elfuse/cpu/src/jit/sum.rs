//! Integers that the recorder has not had to compute yet.

use super::ir::{Addressing, Value};
use crate::machine::Width;

/// `base + (index << scale) + offset`, cut to `width`. Unless it is a constant, the offset fits
/// in 32 bits.
#[derive(Clone, Copy, Debug)]
pub struct Sum {
    pub base: Value,
    pub index: Value,
    scale: u8,
    offset: u64,
    pub width: Width,
}

impl From<Value> for Sum {
    fn from(base: Value) -> Self {
        match base {
            Value::Constant(offset) => offset.into(),
            _ => Self { base, ..0.into() },
        }
    }
}

impl From<u64> for Sum {
    fn from(offset: u64) -> Self {
        Self { base: Value::None, index: Value::None, scale: 0, offset, width: Width::W64 }
    }
}

impl Sum {
    pub fn scaled(index: Value, scale: u8, width: Width) -> Self {
        Self { index, scale, width, ..0.into() }
    }

    pub fn is_constant(self) -> bool {
        self.base == Value::None && self.index == Value::None
    }

    pub fn constant(self) -> Option<u64> {
        self.is_constant().then_some(self.offset)
    }

    pub fn mentions(self, value: Value) -> bool {
        self.base == value || self.index == value
    }

    /// Its value, if all it depends on is `place` holding `known`.
    pub fn given(self, place: Value, known: u64) -> Option<u64> {
        let depends_on_place = self.base == place && self.index == Value::None;
        self.constant()
            .or(depends_on_place.then_some(known.wrapping_add(self.offset) & self.width.mask()))
    }

    /// A single value that is equal in the bits of `width`.
    pub fn as_value(self, width: Width) -> Option<Value> {
        let is_plain = self.index == Value::None && self.offset == 0 && self.is_exact_in(width);
        self.constant()
            .map(|constant| Value::Constant(constant & width.mask()))
            .or(is_plain.then_some(self.base))
    }

    pub fn addressing(self) -> Addressing {
        Addressing { scale: self.scale, displacement: self.offset as i32 }
    }

    pub fn truncated(self, width: Width) -> Self {
        match (self.constant(), width) {
            (Some(constant), _) => (constant & width.mask()).into(),
            (None, Width::W32) => Self { width, ..self },
            (None, Width::W64) => self,
        }
    }

    /// The two added, if that has the same form.
    pub fn plus(self, other: Self, width: Width) -> Option<Self> {
        let offset = self.offset.wrapping_add(other.offset);
        let fits = width == Width::W32 || i32::try_from(offset as i64).is_ok();
        if !(fits && self.is_exact_in(width) && other.is_exact_in(width)) {
            return None;
        }
        let mut sum = Self { offset, width, ..self };
        for (term, scale) in [(other.base, 0), (other.index, other.scale)] {
            match (term, sum.base, sum.index) {
                (Value::None, ..) => {}
                (_, Value::None, _) if scale == 0 => sum.base = term,
                (_, _, Value::None) => (sum.index, sum.scale) = (term, scale),
                _ => return None,
            }
        }
        Some(sum)
    }

    /// Whether the terms alone give the right bits of `width`.
    fn is_exact_in(self, width: Width) -> bool {
        self.width == Width::W64 || width == Width::W32
    }
}
