//! What the recorder makes of guest instructions.
//!
//! Operations name guest registers directly. Temporaries live only within one instruction, and an
//! instruction writes no guest register before its last operation that can fault.

use std::ops::Range;

use crate::machine::{
    AtomicOp, BinaryOp, Condition, Extension, FlagOp, FloatCompare, Jump, Reg, Size, UnaryOp, VReg,
    Width,
};
use crate::vector;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Value {
    #[default]
    None,
    Constant(u64),
    Guest(Reg),
    Temporary(u8),
    GuestVector(VReg),
    VectorTemporary(u8),
}

/// An address has the first operand as its base and the second as its index; either may be absent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Addressing {
    /// How far the index is shifted left.
    pub scale: u8,
    pub displacement: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Move,
    /// The address itself.
    Sum(Addressing),
    Unary(UnaryOp),
    Binary(BinaryOp),
    WithFlags(FlagOp),
    CompareIf {
        condition: Condition,
        op: FlagOp,
        otherwise: u64,
    },
    Select(Condition),
    ReadFlags,
    WriteFlags,
    /// What is stored is in the operands after those of the address.
    Access(Access, Addressing),
    Prefetch(Addressing),
    Fence,
    VectorMove,
    VectorConstant([u64; 2]),
    VectorFromInt,
    VectorLane(Size, u32),
    Vector(vector::Op),
    CompareFloats(FloatCompare),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Load(Size, Extension),
    Store(Size),
    CheckAlignment(Size),
    Atomic(AtomicOp, Size),
    CompareExchange(Size),
    StoreExclusive(Size),
    LoadVector(u32),
    StoreVector(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Op {
    pub kind: Kind,
    pub width: Width,
    pub result: Value,
    pub operands: [Value; 4],
    /// The instruction that this is part of.
    pub pc: u64,
}

impl Op {
    pub fn reads_flags(&self) -> bool {
        matches!(
            self.kind,
            Kind::WithFlags(FlagOp::AddWithCarry | FlagOp::SubtractWithCarry)
                | Kind::CompareIf { .. }
                | Kind::Select(_)
                | Kind::ReadFlags
        )
    }

    pub fn writes_flags(&self) -> bool {
        matches!(
            self.kind,
            Kind::WithFlags(_) | Kind::CompareIf { .. } | Kind::WriteFlags | Kind::CompareFloats(_)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    Flags(Condition),
    AnyBit { value: Value, mask: u64, expected: bool },
}

/// How a block ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Goto(u64),
    /// To the target if the guard holds, and otherwise onward.
    Branch(Guard, u64),
    /// To a constant or a computed address.
    Transfer(Jump, Value),
    /// The instruction after the block is left to the interpreter.
    Interpret,
    SystemCall,
}

#[derive(Clone, Debug)]
pub struct Block {
    pub guest: Range<u64>,
    /// Indices into the region's operations.
    pub ops: Range<usize>,
    pub ending: Ending,
}

impl Block {
    pub fn is_call(&self) -> bool {
        matches!(self.ending, Ending::Transfer(Jump::Call, _))
    }

    /// Where it is known to continue. For a call, that is where the call returns to.
    pub fn successors(&self) -> [Option<u64>; 2] {
        match self.ending {
            Ending::Goto(target) => [Some(target), None],
            Ending::Branch(_, target) => [Some(self.guest.end), Some(target)],
            Ending::Transfer(Jump::Call, _) => [Some(self.guest.end), None],
            Ending::Transfer(..) | Ending::Interpret | Ending::SystemCall => [None, None],
        }
    }
}
