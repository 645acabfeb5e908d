//! The instructions whose size and kind of operand are chosen at run time.
//!
//! dynasm fixes both when Rust is compiled, and pads dynamic registers to the longest form. These
//! few make up most of all translated code, so they get the shortest.

use dynasmrt::DynasmApi;

use super::assembler::{Assembler, emit};
use crate::machine::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gpr(pub u8);

pub const RAX: Gpr = Gpr(0);
pub const RCX: Gpr = Gpr(1);
pub const RDX: Gpr = Gpr(2);
pub const RSP: Gpr = Gpr(4);
pub const RBP: Gpr = Gpr(5);

/// In dynasm, write `Rx(register)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Xmm(pub u8);

impl From<Gpr> for u8 {
    fn from(register: Gpr) -> u8 {
        register.0
    }
}

impl From<Xmm> for u8 {
    fn from(register: Xmm) -> u8 {
        register.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Address {
    pub base: Option<Gpr>,
    /// A register, and how far it is shifted left.
    pub index: Option<(Gpr, u8)>,
    pub displacement: i32,
}

impl Address {
    pub const fn at(base: Gpr, displacement: i32) -> Self {
        Self { base: Some(base), index: None, displacement }
    }

    pub fn uses(self, register: Gpr) -> bool {
        self.base == Some(register) || self.index.is_some_and(|(index, _)| index == register)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Register(Gpr),
    Memory(Address),
    Immediate(i64),
}

/// A field of the thread's state.
pub const fn state(offset: i32) -> Operand {
    Operand::Memory(Address::at(RBP, offset))
}

impl From<Gpr> for Operand {
    fn from(register: Gpr) -> Self {
        Self::Register(register)
    }
}

impl From<Address> for Operand {
    fn from(address: Address) -> Self {
        Self::Memory(address)
    }
}

/// By the number that picks it within its group of opcodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alu {
    Add = 0,
    Or = 1,
    AddWithCarry = 2,
    SubtractWithBorrow = 3,
    And = 4,
    Subtract = 5,
    Xor = 6,
    Compare = 7,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shift {
    RotateRight = 1,
    Left = 4,
    Right = 5,
    RightSigned = 7,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Single {
    Not = 2,
    Negate = 3,
    Multiply = 4,
    MultiplySigned = 5,
    Divide = 6,
    DivideSigned = 7,
}

/// A host condition code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cc(pub u8);

impl Cc {
    pub const OVERFLOW: Self = Self(0x0);
    pub const BELOW: Self = Self(0x2);
    pub const EQUAL: Self = Self(0x4);
    pub const BELOW_OR_EQUAL: Self = Self(0x6);
    pub const SIGN: Self = Self(0x8);
    pub const PARITY: Self = Self(0xa);
    pub const LESS: Self = Self(0xc);
    pub const LESS_OR_EQUAL: Self = Self(0xe);
}

impl std::ops::Not for Cc {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

pub const ESCAPE: u8 = 0x0f;
const OPERAND_SIZE: u8 = 0x66;

/// Most opcodes have a byte form just below them.
fn sized(opcode: u8, size: Size) -> u8 {
    opcode - u8::from(size == Size::Byte)
}

impl Assembler {
    /// Prefixes, opcode and ModRM. `field` is a register or more of the opcode.
    fn encode(&mut self, size: Size, opcode: &[u8], field: u8, operand: Operand) {
        let (base, index) = match operand {
            Operand::Register(register) => (register.0, 0),
            Operand::Memory(Address { base, index, .. }) => {
                (base.map_or(0, u8::from), index.map_or(0, |(index, _)| index.0))
            }
            Operand::Immediate(_) => {
                unreachable!("an immediate where a register or memory must be")
            }
        };
        if size == Size::Half {
            self.push(OPERAND_SIZE);
        }
        let rex =
            u8::from(size == Size::Double) << 3 | (field >> 3) << 2 | (index >> 3) << 1 | base >> 3;
        let names_new_byte =
            size == Size::Byte && (field >= 4 || matches!(operand, Operand::Register(Gpr(4..))));
        if rex != 0 || names_new_byte {
            self.push(0x40 | rex);
        }
        opcode.iter().for_each(|&byte| self.push(byte));
        match operand {
            Operand::Memory(address) => self.encode_address(field & 7, address),
            _ => self.push(0xc0 | (field & 7) << 3 | base & 7),
        }
    }

    fn encode_address(&mut self, field: u8, Address { base, index, displacement }: Address) {
        // The numbers of RSP and RBP double as "see the next byte" and "no base".
        let low = base.map_or(RBP.0, |base| base.0 & 7);
        let mode = match (base, displacement) {
            (None, _) => 0,
            (_, 0) if low != RBP.0 => 0,
            (_, -128..=127) => 1,
            _ => 2,
        };
        if index.is_none() && base.is_some() && low != RSP.0 {
            self.push(mode << 6 | field << 3 | low);
        } else {
            let (index, scale) = index.unwrap_or((RSP, 0));
            self.bytes(&[mode << 6 | field << 3 | RSP.0, scale << 6 | (index.0 & 7) << 3 | low]);
        }
        match (mode, base) {
            (1, _) => self.push(displacement as u8),
            (2, _) | (_, None) => self.bytes(&displacement.to_le_bytes()),
            _ => {}
        }
    }

    fn immediate(&mut self, size: Size, value: i64) {
        self.bytes(&value.to_le_bytes()[..size.min(Size::Word).bytes() as usize]);
    }

    /// Leaves the flags alone. An immediate that goes to memory must fit in 32 bits.
    pub fn mov(&mut self, size: Size, to: impl Into<Operand>, from: impl Into<Operand>) {
        match (to.into(), from.into()) {
            (Operand::Register(to), Operand::Immediate(value)) => {
                self.load_constant(to, value as u64 & size.mask())
            }
            (Operand::Register(to), from) if size == Size::Double && from == to.into() => {}
            (Operand::Register(to), from) => self.encode(size, &[sized(0x8b, size)], to.0, from),
            (to, Operand::Register(from)) => self.encode(size, &[sized(0x89, size)], from.0, to),
            (to, Operand::Immediate(value)) => {
                self.encode(size, &[sized(0xc7, size)], 0, to);
                self.immediate(size, value);
            }
            (_, Operand::Memory(_)) => unreachable!("a move from memory to memory"),
        }
    }

    pub fn load_constant(&mut self, to: Gpr, value: u64) {
        if let Ok(value) = u32::try_from(value) {
            if to.0 >= 8 {
                self.push(0x41);
            }
            self.push(0xb8 | to.0 & 7);
            self.bytes(&value.to_le_bytes());
        } else if let Ok(value) = i32::try_from(value as i64) {
            self.encode(Size::Double, &[0xc7], 0, to.into());
            self.bytes(&value.to_le_bytes());
        } else {
            emit!(*self; mov Rq(to), QWORD value as i64);
        }
    }

    pub fn zero_extend(&mut self, from_size: Size, to: Gpr, from: Operand) {
        match from_size {
            Size::Byte => self.encode(Size::Byte, &[ESCAPE, 0xb6], to.0, from),
            Size::Half => self.encode(Size::Word, &[ESCAPE, 0xb7], to.0, from),
            _ => self.mov(from_size, to, from),
        }
    }

    pub fn sign_extend(&mut self, size: Size, from_size: Size, to: Gpr, from: Operand) {
        match (from_size, size) {
            (Size::Byte, Size::Word) => self.encode(Size::Byte, &[ESCAPE, 0xbe], to.0, from),
            (Size::Byte, _) => self.encode(size, &[ESCAPE, 0xbe], to.0, from),
            (Size::Half, _) => self.encode(size, &[ESCAPE, 0xbf], to.0, from),
            (Size::Word, Size::Double) => self.encode(size, &[0x63], to.0, from),
            _ => self.mov(size, to, from),
        }
    }

    pub fn lea(&mut self, size: Size, to: Gpr, address: Address) {
        self.encode(size, &[0x8d], to.0, address.into());
    }

    /// On words and doublewords. An immediate must fit in 32 bits.
    pub fn alu(
        &mut self,
        op: Alu,
        size: Size,
        left: impl Into<Operand>,
        right: impl Into<Operand>,
    ) {
        match (left.into(), right.into()) {
            (left, Operand::Immediate(value)) => {
                let (opcode, length) = if i8::try_from(value).is_ok() {
                    (0x83, Size::Byte)
                } else {
                    (0x81, Size::Word)
                };
                self.encode(size, &[opcode], op as u8, left);
                self.immediate(length, value);
            }
            (left, Operand::Register(right)) => {
                self.encode(size, &[(op as u8) << 3 | 1], right.0, left)
            }
            (Operand::Register(left), right) => {
                self.encode(size, &[(op as u8) << 3 | 3], left.0, right)
            }
            _ => unreachable!("two operands in memory"),
        }
    }

    pub fn test(&mut self, size: Size, left: Operand, right: Operand) {
        match (left, right) {
            (_, Operand::Immediate(value)) => {
                self.encode(size, &[sized(0xf7, size)], 0, left);
                self.immediate(size, value);
            }
            (other, Operand::Register(register)) | (Operand::Register(register), other) => {
                self.encode(size, &[sized(0x85, size)], register.0, other);
            }
            _ => unreachable!("two operands in memory"),
        }
    }

    /// Copies a bit to the carry flag.
    pub fn test_bit(&mut self, operand: Operand, bit: u8) {
        self.encode(Size::Double, &[ESCAPE, 0xba], 4, operand);
        self.push(bit);
    }

    /// By `count`, or without one, by CL.
    pub fn shift(&mut self, op: Shift, size: Size, register: Gpr, count: Option<u8>) {
        self.encode(size, &[if count.is_some() { 0xc1 } else { 0xd3 }], op as u8, register.into());
        self.extend(count);
    }

    pub fn single(&mut self, op: Single, size: Size, operand: impl Into<Operand>) {
        self.encode(size, &[0xf7], op as u8, operand.into());
    }

    pub fn multiply(&mut self, size: Size, to: Gpr, by: Operand) {
        match by {
            Operand::Immediate(value) => {
                self.encode(size, &[0x69], to.0, to.into());
                self.immediate(size, value);
            }
            _ => self.encode(size, &[ESCAPE, 0xaf], to.0, by),
        }
    }

    pub fn move_if(&mut self, condition: Cc, size: Size, to: Gpr, from: Operand) {
        self.encode(size, &[ESCAPE, 0x40 | condition.0], to.0, from);
    }

    pub fn set_if(&mut self, condition: Cc, to: Gpr) {
        self.encode(Size::Byte, &[ESCAPE, 0x90 | condition.0], 0, to.into());
    }

    pub fn prefetch(&mut self, address: Address) {
        self.encode(Size::Word, &[ESCAPE, 0x18], 1, address.into());
    }

    pub fn exchange(&mut self, size: Size, address: Address, register: Gpr) {
        self.encode(size, &[sized(0x87, size)], register.0, address.into());
    }

    pub fn locked_exchange_add(&mut self, size: Size, address: Address, register: Gpr) {
        self.locked(0xc1, size, address, register);
    }

    pub fn locked_compare_exchange(&mut self, size: Size, address: Address, register: Gpr) {
        self.locked(0xb1, size, address, register);
    }

    fn locked(&mut self, opcode: u8, size: Size, address: Address, register: Gpr) {
        self.push(0xf0);
        self.encode(size, &[ESCAPE, sized(opcode, size)], register.0, address.into());
    }

    /// Loads 4, 8 or 16 bytes, and clears the rest.
    pub fn load_vector(&mut self, bytes: u32, to: Xmm, from: Operand) {
        let (prefix, opcode) = match bytes {
            4 => (Some(OPERAND_SIZE), 0x6e),
            8 => (Some(0xf3), 0x7e),
            _ => (None, 0x10),
        };
        self.extend(prefix);
        self.encode(Size::Word, &[ESCAPE, opcode], to.0, from);
    }

    pub fn store_vector(&mut self, bytes: u32, to: Operand, from: Xmm) {
        match bytes {
            4 => self.encode(Size::Half, &[ESCAPE, 0x7e], from.0, to),
            8 => self.encode(Size::Half, &[ESCAPE, 0xd6], from.0, to),
            _ => self.encode(Size::Word, &[ESCAPE, 0x11], from.0, to),
        }
    }

    pub fn move_vector(&mut self, to: Xmm, from: Xmm) {
        if to != from {
            self.encode(Size::Word, &[ESCAPE, 0x28], to.0, Gpr(from.0).into());
        }
    }

    /// Adds one to a halfword within 2 GiB, and with a `limit`, compares the two.
    pub fn count(&mut self, address: usize, limit: Option<u16>) {
        const INCREMENT: [u8; 3] = [OPERAND_SIZE, 0xff, 0x05];
        const COMPARE: [u8; 3] = [OPERAND_SIZE, 0x81, 0x3d];
        self.bytes(&INCREMENT);
        self.displacement_to(address);
        if let Some(limit) = limit {
            self.bytes(&COMPARE);
            self.displacement_to(address - size_of::<u16>());
            self.bytes(&limit.to_le_bytes());
        }
    }
}
