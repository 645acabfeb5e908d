//! Integer operations and their values.

use super::{Condition, Size};

/// A 32-bit operation ignores the upper half of its operands and clears that of its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    W32,
    W64,
}

impl Width {
    pub const fn size(self) -> Size {
        match self {
            Self::W32 => Size::Word,
            Self::W64 => Size::Double,
        }
    }

    pub const fn bits(self) -> u32 {
        self.size().bits()
    }

    pub const fn mask(self) -> u64 {
        self.size().mask()
    }
}

const fn sign_extend(value: u64, size: Size) -> i64 {
    let unused = 64 - size.bits();
    (value << unused) as i64 >> unused
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    Not,
    ZeroExtend(Size),
    SignExtend(Size),
    ReverseBytes,
    ReverseBits,
    CountLeadingZeros,
}

impl UnaryOp {
    #[inline(always)]
    pub fn evaluate(self, width: Width, value: u64) -> u64 {
        let unused = 64 - width.bits();
        let result = match self {
            Self::Not => !value,
            Self::ZeroExtend(size) => value & size.mask(),
            Self::SignExtend(size) => sign_extend(value, size) as u64,
            Self::ReverseBytes => value.swap_bytes() >> unused,
            Self::ReverseBits => value.reverse_bits() >> unused,
            Self::CountLeadingZeros => ((value & width.mask()).leading_zeros() - unused).into(),
        };
        result & width.mask()
    }
}

/// Shift counts are taken modulo the width. Division by zero gives zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Add,
    Subtract,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    ShiftRightSigned,
    RotateRight,
    Multiply,
    /// The upper half of a 64-bit product.
    MultiplyHigh,
    MultiplyHighSigned,
    Divide,
    DivideSigned,
    /// Feeds the low bytes of the right operand to the checksum on the left.
    Crc32(Size),
    Crc32c(Size),
}

impl BinaryOp {
    #[inline(always)]
    pub fn evaluate(self, width: Width, left: u64, right: u64) -> u64 {
        const IEEE: [u32; 256] = crc_table(0xedb8_8320);
        const CASTAGNOLI: [u32; 256] = crc_table(0x82f6_3b78);
        let (left, right) = (left & width.mask(), right & width.mask());
        let signed = |value| sign_extend(value, width.size());
        let count = right as u32 & (width.bits() - 1);
        let result = match self {
            Self::Add => left.wrapping_add(right),
            Self::Subtract => left.wrapping_sub(right),
            Self::And => left & right,
            Self::Or => left | right,
            Self::Xor => left ^ right,
            Self::ShiftLeft => left << count,
            Self::ShiftRight => left >> count,
            Self::ShiftRightSigned => (signed(left) >> count) as u64,
            Self::RotateRight => left >> count | left.wrapping_shl(width.bits() - count),
            Self::Multiply => left.wrapping_mul(right),
            Self::MultiplyHigh => ((u128::from(left) * u128::from(right)) >> 64) as u64,
            Self::MultiplyHighSigned => {
                ((i128::from(signed(left)) * i128::from(signed(right))) >> 64) as u64
            }
            Self::Divide | Self::DivideSigned if right == 0 => 0,
            Self::Divide => left / right,
            Self::DivideSigned => signed(left).wrapping_div(signed(right)) as u64,
            Self::Crc32(size) => crc(&IEEE, left, right, size),
            Self::Crc32c(size) => crc(&CASTAGNOLI, left, right, size),
        };
        result & width.mask()
    }
}

const fn crc_table(reflected_polynomial: u32) -> [u32; 256] {
    let mut table = [0; 256];
    let mut step = 0;
    while step < 256 * 8 {
        let byte = step / 8;
        let sum = if step % 8 == 0 { byte as u32 } else { table[byte] };
        table[byte] = sum >> 1 ^ ((sum & 1) * reflected_polynomial);
        step += 1;
    }
    table
}

fn crc(table: &[u32; 256], sum: u64, data: u64, size: Size) -> u64 {
    let bytes = &data.to_le_bytes()[..size.bytes() as usize];
    bytes
        .iter()
        .fold(sum as u32, |sum, byte| sum >> 8 ^ table[usize::from(sum as u8 ^ byte)])
        .into()
}

/// Operations that set the flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlagOp {
    Add,
    Subtract,
    And,
    AddWithCarry,
    SubtractWithCarry,
}

impl FlagOp {
    /// The result and the new flags.
    #[inline(always)]
    pub fn evaluate(self, width: Width, left: u64, right: u64, nzcv: u64) -> (u64, u64) {
        let carry = nzcv & Condition::CARRY != 0;
        let (left, right, carry) = match self {
            Self::Add => (left, right, false),
            Self::Subtract => (left, !right, true),
            Self::And => (left & right, 0, false),
            Self::AddWithCarry => (left, right, carry),
            Self::SubtractWithCarry => (left, !right, carry),
        };
        // Moved to the top, operands of either width carry and overflow out of bit 63.
        let unused = 64 - width.bits();
        let (left, right) = (left << unused, right << unused);
        let (partial, first_carry) = left.overflowing_add(right);
        let (sum, second_carry) = partial.overflowing_add(u64::from(carry) << unused);
        let overflow = ((left ^ sum) & (right ^ sum)) >> 63;
        let flags = ((sum >> 63) * Condition::NEGATIVE)
            | (u64::from(sum == 0) * Condition::ZERO)
            | (u64::from(first_carry | second_carry) * Condition::CARRY)
            | (overflow * Condition::OVERFLOW);
        (sum >> unused, flags)
    }
}

/// How an atomic instruction changes memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtomicOp {
    Add,
    Clear,
    Xor,
    Set,
    MaximumSigned,
    MinimumSigned,
    Maximum,
    Minimum,
    Swap,
}

impl AtomicOp {
    pub fn evaluate(self, size: Size, old: u64, operand: u64) -> u64 {
        match self {
            Self::Add => old.wrapping_add(operand),
            Self::Clear => old & !operand,
            Self::Xor => old ^ operand,
            Self::Set => old | operand,
            Self::MaximumSigned => sign_extend(old, size).max(sign_extend(operand, size)) as u64,
            Self::MinimumSigned => sign_extend(old, size).min(sign_extend(operand, size)) as u64,
            Self::Maximum => old.max(operand & size.mask()),
            Self::Minimum => old.min(operand & size.mask()),
            Self::Swap => operand,
        }
    }
}
