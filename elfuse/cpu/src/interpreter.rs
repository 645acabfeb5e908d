//! The machine that computes values at once.

use std::cmp;
use std::sync::atomic::{self, Ordering};

use elfuse_host::guest_memory::{self, FaultCause, MemoryFault, untagged};

use crate::decode::Decoder;
use crate::executable::{Fetcher, INSTRUCTION_BYTES};
use crate::float::{Format, Unit};
use crate::machine::*;
use crate::watch::Watches;
use crate::{Access, Exit, Registers, vector};

#[repr(C)]
pub struct Interpreter {
    pub monitor_address: u64,
    /// Only a pair of doublewords uses the second.
    pub monitor_value: [u64; 2],
    /// Where the current instruction branched to, if it is a branch, taken or not.
    branch_target: Option<u64>,
    pub watches: Watches,
    /// Last, so that the fields which the JIT puts after it are near the general registers.
    pub registers: Registers,
}

impl Interpreter {
    pub fn new(registers: Registers) -> Self {
        Self {
            monitor_address: Reg::MONITOR_CLEAR,
            monitor_value: [0; 2],
            branch_target: None,
            registers,
            watches: Watches::default(),
        }
    }

    /// What a return from the kernel does.
    pub fn resume(&mut self) {
        self.monitor_address = Reg::MONITOR_CLEAR;
        self.registers.nzcv &= Condition::FLAGS;
    }

    /// Runs one instruction, and says whether it was a branch.
    #[inline(always)]
    pub fn step(&mut self, fetcher: &mut Fetcher, decoder: &mut Decoder<Self>) -> Outcome<bool> {
        let word = fetcher.fetch(self.registers.pc).map_err(failed(Access::Execute))?;
        decoder.decode(word)(self, word)?;
        let target = self.branch_target.take();
        self.registers.pc = target.unwrap_or(self.next_pc());
        Ok(target.is_some())
    }

    /// Runs up to and including the next branch.
    pub fn run_block(&mut self, fetcher: &mut Fetcher, decoder: &mut Decoder<Self>) -> Outcome {
        while !self.step(fetcher, decoder)? {}
        Ok(())
    }

    /// Ends the current instruction, which has completed, with `stop`.
    pub fn complete_with(&mut self, stop: Stop) -> Outcome {
        self.registers.pc = self.next_pc();
        Err(stop)
    }

    fn next_pc(&self) -> u64 {
        self.registers.pc + INSTRUCTION_BYTES
    }
}

pub fn failed(access: Access) -> impl Fn(MemoryFault) -> Stop {
    move |fault| Stop::Exit(Exit::Fault(fault, access))
}

pub fn require_aligned(address: u64, bytes: u64, access: Access) -> Outcome {
    if address.is_multiple_of(bytes) {
        return Ok(());
    }
    Err(failed(access)(MemoryFault { address: untagged(address), cause: FaultCause::Misaligned }))
}

impl Machine for Interpreter {
    type Int = u64;
    type Vector = u128;

    fn pc(&self) -> u64 {
        self.registers.pc
    }

    fn constant(&mut self, value: u64) -> u64 {
        value
    }

    #[inline(always)]
    fn get(&mut self, register: Reg) -> u64 {
        let registers = &self.registers;
        match register {
            Reg(number @ ..31) => registers.x[usize::from(number)],
            Reg::SP => registers.sp,
            Reg::THREAD_POINTER => registers.tpidr,
            Reg::FLOAT_ENVIRONMENT => {
                u64::from(registers.float.fpsr) << 32 | u64::from(registers.float.fpcr)
            }
            _ => 0,
        }
    }

    #[inline(always)]
    fn set(&mut self, register: Reg, value: u64) {
        match register {
            Reg(number @ ..31) => self.registers.x[usize::from(number)] = value,
            Reg::SP => self.registers.sp = value,
            Reg::THREAD_POINTER => self.registers.tpidr = value,
            Reg::MONITOR_ADDRESS => self.monitor_address = value,
            Reg::MONITOR_VALUE => self.monitor_value[0] = value,
            _ => {}
        }
    }

    #[inline(always)]
    fn unary(&mut self, op: UnaryOp, width: Width, value: u64) -> u64 {
        op.evaluate(width, value)
    }

    #[inline(always)]
    fn binary(&mut self, op: BinaryOp, width: Width, left: u64, right: u64) -> u64 {
        op.evaluate(width, left, right)
    }

    #[inline(always)]
    fn with_flags(&mut self, op: FlagOp, width: Width, left: u64, right: u64) -> u64 {
        let result;
        (result, self.registers.nzcv) = op.evaluate(width, left, right, self.registers.nzcv);
        result
    }

    fn compare_if(
        &mut self,
        condition: Condition,
        op: FlagOp,
        width: Width,
        [left, right]: [u64; 2],
        otherwise: u64,
    ) {
        let nzcv = &mut self.registers.nzcv;
        *nzcv = if condition.holds(*nzcv) {
            op.evaluate(width, left, right, *nzcv).1
        } else {
            otherwise
        };
    }

    fn select(&mut self, condition: Condition, width: Width, if_true: u64, if_false: u64) -> u64 {
        width.mask() & if condition.holds(self.registers.nzcv) { if_true } else { if_false }
    }

    fn nzcv(&mut self) -> u64 {
        self.registers.nzcv
    }

    fn set_nzcv(&mut self, value: u64) {
        self.registers.nzcv = value & Condition::FLAGS;
    }

    #[inline(always)]
    fn load(&mut self, address: u64, size: Size, extension: Extension) -> Outcome<u64> {
        self.watches.check(address, size.bytes(), Access::Read)?;
        let value = guest_memory::load(address, size).map_err(failed(Access::Read))?;
        Ok(match extension {
            Extension::Zero => value,
            Extension::Sign(width) => UnaryOp::SignExtend(size).evaluate(width, value),
        })
    }

    #[inline(always)]
    fn store(&mut self, address: u64, size: Size, value: u64) -> Outcome {
        self.watches.check(address, size.bytes(), Access::Write)?;
        guest_memory::store(address, size, value).map_err(failed(Access::Write))
    }

    fn check_alignment(&mut self, address: u64, size: Size) -> Outcome {
        require_aligned(address, size.bytes(), Access::Read)
    }

    fn atomic(&mut self, op: AtomicOp, address: u64, size: Size, operand: u64) -> Outcome<u64> {
        self.watches.check_update(address, size.bytes())?;
        guest_memory::update(address, size, |old| op.evaluate(size, old, operand))
            .map_err(failed(Access::Write))
    }

    fn compare_exchange(
        &mut self,
        address: u64,
        size: Size,
        expected: u64,
        new: u64,
    ) -> Outcome<u64> {
        self.watches.check_update(address, size.bytes())?;
        guest_memory::compare_exchange(address, size, expected, new).map_err(failed(Access::Write))
    }

    fn store_exclusive(&mut self, address: u64, size: Size, value: u64) -> Outcome<u64> {
        require_aligned(address, size.bytes(), Access::Write)?;
        let expected = self.monitor_value[0] & size.mask();
        let stored = address == self.monitor_address
            && self.compare_exchange(address, size, expected, value)? == expected;
        Ok((!stored).into())
    }

    fn fence(&mut self, ordering: Ordering) {
        atomic::fence(ordering);
    }

    fn jump(&mut self, _kind: Jump, target: u64) {
        self.branch_target = Some(untagged(target));
    }

    #[inline(always)]
    fn jump_if(&mut self, test: Test<u64>, target: u64) {
        let taken = match test {
            Test::Flags(condition) => condition.holds(self.registers.nzcv),
            Test::AnyBit { value, mask, expected } => (value & mask != 0) == expected,
        };
        self.branch_target = Some(if taken { target } else { self.next_pc() });
    }

    fn system_call(&mut self) -> Outcome {
        self.complete_with(Stop::Exit(Exit::SystemCall))
    }

    fn vector_constant(&mut self, value: u128) -> u128 {
        value
    }

    fn get_vector(&mut self, register: VReg) -> u128 {
        self.registers.v[usize::from(register.0 % 32)]
    }

    fn set_vector(&mut self, register: VReg, value: u128) {
        self.registers.v[usize::from(register.0 % 32)] = value;
    }

    fn vector_from_int(&mut self, value: u64) -> u128 {
        value.into()
    }

    fn vector_lane(&mut self, vector: u128, size: Size, index: u32) -> u64 {
        (vector >> (index * size.bits())) as u64 & size.mask()
    }

    fn load_vector(&mut self, address: u64, bytes: u32) -> Outcome<u128> {
        self.watches.check(address, bytes.into(), Access::Read)?;
        let mut value = [0; 16];
        guest_memory::read(address, &mut value[..bytes as usize]).map_err(failed(Access::Read))?;
        Ok(u128::from_le_bytes(value))
    }

    fn store_vector(&mut self, address: u64, bytes: u32, value: u128) -> Outcome {
        self.watches.check(address, bytes.into(), Access::Write)?;
        guest_memory::write(address, &value.to_le_bytes()[..bytes as usize])
            .map_err(failed(Access::Write))
    }

    fn vector(&mut self, op: vector::Op, operands: [u128; 3]) -> u128 {
        op.evaluate(operands, &mut self.registers.float)
    }

    fn compare_floats(&mut self, compare: FloatCompare, left: u128, right: u128) {
        let (format, size) = if compare.double {
            (Format::Double, Size::Double)
        } else {
            (Format::Single, Size::Word)
        };
        let [left, right] = [left, right].map(|vector| vector as u64 & size.mask());
        self.registers.nzcv = match Unit::new(format, &mut self.registers.float).compare(
            left,
            right,
            compare.signaling,
        ) {
            Some(cmp::Ordering::Less) => Condition::NEGATIVE,
            Some(cmp::Ordering::Equal) => Condition::ZERO | Condition::CARRY,
            Some(cmp::Ordering::Greater) => Condition::CARRY,
            None => Condition::CARRY | Condition::OVERFLOW,
        };
    }

    fn interpreter(&mut self) -> Outcome<&mut Self> {
        Ok(self)
    }
}
