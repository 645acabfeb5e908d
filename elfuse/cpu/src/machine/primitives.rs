//! The primitives that the interpreter evaluates and the JIT records.

use std::sync::atomic::Ordering;

use super::{AtomicOp, BinaryOp, Condition, FlagOp, Size, UnaryOp, Width};
use crate::interpreter::Interpreter;
use crate::{Exit, vector};

/// A general register, or another word of a thread's state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reg(pub u8);

impl Reg {
    pub const LINK: Self = Self(30);
    pub const SP: Self = Self(31);
    pub const ZERO: Self = Self(32);
    pub const THREAD_POINTER: Self = Self(33);
    /// Where the last exclusive load read, or [`Self::MONITOR_CLEAR`].
    pub const MONITOR_ADDRESS: Self = Self(34);
    /// What it read.
    pub const MONITOR_VALUE: Self = Self(35);
    /// FPCR in the lower half and FPSR in the upper. Only FPCR is current in translated code.
    pub const FLOAT_ENVIRONMENT: Self = Self(36);

    pub const MONITOR_CLEAR: u64 = u64::MAX;

    /// For the operands in which number 31 is the zero register.
    pub fn numbered(number: u8) -> Self {
        if number == Self::SP.0 { Self::ZERO } else { Self(number) }
    }

    /// For the operands in which number 31 is the stack pointer.
    pub fn or_sp(self) -> Self {
        Self(self.0.min(Self::SP.0))
    }
}

/// A SIMD and floating-point register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VReg(pub u8);

/// Why an instruction did not simply complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Exit(Exit),
    /// It completed, and the instructions in this cache line may have changed.
    CodeChanged(u64),
    /// It cannot be recorded.
    NeedsInterpreter,
}

impl Stop {
    pub const UNDEFINED: Self = Self::Exit(Exit::Undefined);
}

pub type Outcome<T = ()> = Result<T, Stop>;

/// How a loaded value fills a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extension {
    Zero,
    Sign(Width),
}

/// What a branch is expected to be for. It has no effect on the meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Jump {
    Plain,
    Call,
    Return,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test<Int> {
    Flags(Condition),
    /// Whether `value & mask != 0` is `expected`.
    AnyBit {
        value: Int,
        mask: u64,
        expected: bool,
    },
}

/// `FCMP`, or with `signaling`, `FCMPE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FloatCompare {
    pub double: bool,
    pub signaling: bool,
}

/// Something that instructions can act on.
///
/// Values last until the end of their instruction. So that a fault leaves no trace in registers, an
/// instruction must reject its encoding, then make its memory accesses, and only then write a
/// register or the flags. A branch comes last.
pub trait Machine: Sized + 'static {
    /// Sixty-four bits.
    type Int: Copy;
    /// A hundred and twenty-eight.
    type Vector: Copy;

    /// The address of the current instruction.
    fn pc(&self) -> u64;
    fn constant(&mut self, value: u64) -> Self::Int;
    fn get(&mut self, register: Reg) -> Self::Int;
    fn set(&mut self, register: Reg, value: Self::Int);
    fn unary(&mut self, op: UnaryOp, width: Width, value: Self::Int) -> Self::Int;
    fn binary(
        &mut self,
        op: BinaryOp,
        width: Width,
        left: Self::Int,
        right: Self::Int,
    ) -> Self::Int;

    fn with_flags(
        &mut self,
        op: FlagOp,
        width: Width,
        left: Self::Int,
        right: Self::Int,
    ) -> Self::Int;
    /// Sets the flags as `op` would if `condition` holds, and to `otherwise` if not.
    fn compare_if(
        &mut self,
        condition: Condition,
        op: FlagOp,
        width: Width,
        operands: [Self::Int; 2],
        otherwise: u64,
    );
    fn select(
        &mut self,
        condition: Condition,
        width: Width,
        if_true: Self::Int,
        if_false: Self::Int,
    ) -> Self::Int;
    /// The flags, in bits 31 to 28.
    fn nzcv(&mut self) -> Self::Int;
    fn set_nzcv(&mut self, value: Self::Int);

    fn load(&mut self, address: Self::Int, size: Size, extension: Extension) -> Outcome<Self::Int>;
    fn store(&mut self, address: Self::Int, size: Size, value: Self::Int) -> Outcome;
    /// Faults, as a read would, unless `address` is a multiple of `size`.
    fn check_alignment(&mut self, address: Self::Int, size: Size) -> Outcome;
    /// Returns the old value. This and the next two need alignment, and are full barriers.
    fn atomic(
        &mut self,
        op: AtomicOp,
        address: Self::Int,
        size: Size,
        operand: Self::Int,
    ) -> Outcome<Self::Int>;
    /// Returns the old value.
    fn compare_exchange(
        &mut self,
        address: Self::Int,
        size: Size,
        expected: Self::Int,
        new: Self::Int,
    ) -> Outcome<Self::Int>;
    /// Stores if the monitor holds this address and memory still holds the monitor's value.
    /// Returns zero if so, and one if not.
    fn store_exclusive(
        &mut self,
        address: Self::Int,
        size: Size,
        value: Self::Int,
    ) -> Outcome<Self::Int>;
    /// Only a hint, so it never faults.
    fn prefetch(&mut self, _address: Self::Int) {}
    fn fence(&mut self, ordering: Ordering);

    fn jump(&mut self, kind: Jump, target: Self::Int);
    fn jump_if(&mut self, test: Test<Self::Int>, target: u64);
    fn system_call(&mut self) -> Outcome;

    fn vector_constant(&mut self, value: u128) -> Self::Vector;
    fn get_vector(&mut self, register: VReg) -> Self::Vector;
    fn set_vector(&mut self, register: VReg, value: Self::Vector);
    /// Zero-extends.
    fn vector_from_int(&mut self, value: Self::Int) -> Self::Vector;
    /// Zero-extends.
    fn vector_lane(&mut self, vector: Self::Vector, size: Size, index: u32) -> Self::Int;
    /// Loads 1, 2, 4, 8 or 16 bytes and zero-extends them.
    fn load_vector(&mut self, address: Self::Int, bytes: u32) -> Outcome<Self::Vector>;
    fn store_vector(&mut self, address: Self::Int, bytes: u32, value: Self::Vector) -> Outcome;
    /// An operation with fewer than three operands repeats one.
    fn vector(&mut self, op: vector::Op, operands: [Self::Vector; 3]) -> Self::Vector;
    /// Sets the flags from the lowest lanes.
    fn compare_floats(&mut self, compare: FloatCompare, left: Self::Vector, right: Self::Vector);

    /// The way out for instructions too rare to deserve primitives. It must be asked for before
    /// anything else is done; translated code leaves the instruction to the interpreter.
    fn interpreter(&mut self) -> Outcome<&mut Interpreter>;

    /// [`Self::binary`] with a constant on the right.
    #[inline(always)]
    fn immediate(&mut self, op: BinaryOp, width: Width, left: Self::Int, right: u64) -> Self::Int {
        let right = self.constant(right);
        self.binary(op, width, left, right)
    }

    #[inline(always)]
    fn offset(&mut self, address: Self::Int, bytes: i64) -> Self::Int {
        self.immediate(BinaryOp::Add, Width::W64, address, bytes as u64)
    }

    #[inline(always)]
    fn set_constant(&mut self, register: Reg, value: u64) {
        let value = self.constant(value);
        self.set(register, value);
    }
}
