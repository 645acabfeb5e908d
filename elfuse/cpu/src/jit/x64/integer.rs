//! Code for integer operations.

use super::assembler::emit;
use super::emitter::Emitter;
use super::encoding::{Address, Alu, Gpr, Operand, RAX, RCX, RDX, Shift, Single};
use crate::jit::ir::{Addressing, Op, Value};
use crate::machine::Width::{W32, W64};
use crate::machine::{BinaryOp, Size, UnaryOp, Width};

/// Emits one instruction with its general registers, written `R(..)`, at `width`.
macro_rules! sized {
    ($out:expr, $width:expr; $mnemonic:ident $(R($register:expr)),+ $(; $immediate:expr)?) => {
        match $width {
            W32 => emit!(*$out; $mnemonic $(Rd($register)),+ $(, $immediate)?),
            W64 => emit!(*$out; $mnemonic $(Rq($register)),+ $(, $immediate)?),
        }
    };
}

impl Emitter<'_> {
    pub fn copy(&mut self, op: &Op) {
        let (target, source) = (self.target(op.result), self.operand(op.operands[0], W64));
        match (op.width, source) {
            (W64, Operand::Register(source)) => self.deliver(op.result, source),
            (_, Operand::Immediate(_)) if target == RAX && matches!(op.result, Value::Guest(_)) => {
                let source = self.encodable(source, RAX);
                match source {
                    Operand::Register(source) => self.deliver(op.result, source),
                    _ => self.out.mov(Size::Double, self.operand(op.result, W64), source),
                }
            }
            _ => {
                let source = if self.rax_holds(source) { RAX.into() } else { source };
                self.out.mov(op.width.size(), target, source);
                self.deliver(op.result, target);
            }
        }
    }

    /// The address that an operation's first two operands make. Uses RAX and RCX.
    pub fn address(&mut self, op: &Op, Addressing { scale, displacement }: Addressing) -> Address {
        let [base, index] = [op.operands[0], op.operands[1]]
            .map(|value| (value != Value::None).then(|| self.operand(value, W64)));
        let index_scratch =
            if index.is_some_and(|index| self.rax_holds(index)) { RAX } else { RCX };
        let index = index.map(|index| (self.in_register(W64, index, index_scratch), scale));
        let base = base
            .map(|base| self.in_register(W64, base, if index_scratch == RAX { RCX } else { RAX }));
        match (base, index) {
            // Shorter than an index alone.
            (None, Some((index, 1))) => {
                Address { base: Some(index), index: Some((index, 0)), displacement }
            }
            _ => Address { base, index, displacement },
        }
    }

    pub fn sum(&mut self, op: &Op, addressing: Addressing) {
        let (target, [base, index, ..]) = (self.target(op.result), op.operands);
        let is_in_memory =
            |value| value != Value::None && matches!(self.operand(value, W64), Operand::Memory(_));
        let right = match (index, addressing) {
            (Value::None, _) if op.result == base && op.width == W64 => {
                Value::Constant(i64::from(addressing.displacement) as u64)
            }
            (_, Addressing { scale: 0, displacement: 0 }) => index,
            _ => Value::None,
        };
        // Unlike LEA, ADD can work on memory.
        if right != Value::None
            && (is_in_memory(base) || is_in_memory(right))
            && !self.are_host_flags_precious()
        {
            self.clobber_flags();
            return self.arithmetic(
                &Op { operands: [base, right, Value::None, Value::None], ..*op },
                Alu::Add,
            );
        }
        let address = self.address(op, addressing);
        self.out.lea(op.width.size(), target, address);
        self.deliver(op.result, target);
    }

    /// Puts the left operand in a register for a two-operand instruction, and returns that with
    /// the right operand.
    fn two_operands(&mut self, op: &Op, commutes: bool) -> (Gpr, Operand) {
        let ([mut left, mut right], mut target) = (self.inputs(op), self.target(op.result));
        if commutes && left != target.into() && (right == target.into() || self.rax_holds(right)) {
            (left, right) = (right, left);
        }
        if right == target.into() && left != right {
            target = RAX;
        }
        self.fetch(op.width, target, left);
        (target, self.encodable(right, RCX))
    }

    /// The caller sees to the flags.
    pub fn arithmetic(&mut self, op: &Op, alu: Alu) {
        let [left, right] = self.inputs(op);
        if op.result == op.operands[0]
            && op.width == W64
            && matches!(left, Operand::Memory(_))
            && !self.rax_holds(left)
        {
            let right = self.storable(W64, right, RAX);
            return self.out.alu(alu, Size::Double, left, right);
        }
        let (target, right) =
            self.two_operands(op, !matches!(alu, Alu::Subtract | Alu::SubtractWithBorrow));
        self.out.alu(alu, op.width.size(), target, right);
        self.deliver(op.result, target);
    }

    pub fn unary(&mut self, op: &Op, unary: UnaryOp) {
        if matches!(unary, UnaryOp::CountLeadingZeros | UnaryOp::ReverseBits) {
            self.clobber_flags();
        }
        let (width, target, source) =
            (op.width, self.target(op.result), self.operand(op.operands[0], op.width));
        let source = if self.rax_holds(source) { RAX.into() } else { source };
        match unary {
            UnaryOp::ZeroExtend(size) => self.out.zero_extend(size, target, source),
            UnaryOp::SignExtend(size) => self.out.sign_extend(width.size(), size, target, source),
            UnaryOp::Not => {
                self.fetch(width, target, source);
                self.out.single(Single::Not, width.size(), target);
            }
            UnaryOp::ReverseBytes => {
                self.fetch(width, target, source);
                sized!(self.out, width; bswap R(target));
            }
            UnaryOp::ReverseBits => self.reverse_bits(width, target, source),
            UnaryOp::CountLeadingZeros => self.count_leading_zeros(width, target, source),
        }
        self.deliver(op.result, target);
    }

    fn reverse_bits(&mut self, width: Width, target: Gpr, source: Operand) {
        self.fetch(width, target, source);
        sized!(self.out, width; bswap R(target));
        for (distance, low_parts) in
            [(4, 0x0f0f_0f0f_0f0f_0f0f), (2, 0x3333_3333_3333_3333), (1, 0x5555_5555_5555_5555)]
        {
            self.out.load_constant(RCX, low_parts & width.mask());
            self.out.alu(Alu::And, width.size(), RCX, target);
            self.out.alu(Alu::Xor, width.size(), target, RCX);
            self.out.shift(Shift::Left, width.size(), RCX, Some(distance));
            self.out.shift(Shift::Right, width.size(), target, Some(distance));
            self.out.alu(Alu::Or, width.size(), target, RCX);
        }
    }

    fn count_leading_zeros(&mut self, width: Width, target: Gpr, source: Operand) {
        let source = self.in_register(width, source, RAX);
        if self.toolkit.features.v3 {
            return sized!(self.out, width; lzcnt R(target), R(source));
        }
        let last = width.bits() as i32 - 1;
        sized!(self.out, width; bsr R(target), R(source));
        emit!(*self.out; mov ecx, 2 * last + 1; cmovz Rd(target), ecx; xor Rd(target), last);
    }

    pub fn binary(&mut self, op: &Op, binary: BinaryOp) {
        match binary {
            BinaryOp::ShiftLeft => return self.shift(op, Shift::Left),
            BinaryOp::ShiftRight => return self.shift(op, Shift::Right),
            BinaryOp::ShiftRightSigned => return self.shift(op, Shift::RightSigned),
            BinaryOp::RotateRight => return self.shift(op, Shift::RotateRight),
            _ => self.clobber_flags(),
        }
        match binary {
            BinaryOp::Subtract if op.operands[0] == Value::Constant(0) => self.negate(op),
            BinaryOp::Subtract => self.arithmetic(op, Alu::Subtract),
            BinaryOp::And => self.arithmetic(op, Alu::And),
            BinaryOp::Or => self.arithmetic(op, Alu::Or),
            BinaryOp::Xor => self.arithmetic(op, Alu::Xor),
            BinaryOp::Multiply => {
                let (target, right) = self.two_operands(op, true);
                self.out.multiply(op.width.size(), target, right);
                self.deliver(op.result, target);
            }
            BinaryOp::MultiplyHigh => self.multiply_high(op, Single::Multiply),
            BinaryOp::MultiplyHighSigned => self.multiply_high(op, Single::MultiplySigned),
            BinaryOp::Divide => self.divide(op, false),
            BinaryOp::DivideSigned => self.divide(op, true),
            BinaryOp::Crc32(size) => self.crc32(op, size),
            BinaryOp::Crc32c(size) => self.crc32c(op, size),
            _ => self.arithmetic(op, Alu::Add),
        }
    }

    fn negate(&mut self, op: &Op) {
        let target = self.target(op.result);
        self.fetch(op.width, target, self.inputs(op)[1]);
        self.out.single(Single::Negate, op.width.size(), target);
        self.deliver(op.result, target);
    }

    fn shift(&mut self, op: &Op, shift: Shift) {
        let (width, target, [value, count]) = (op.width, self.target(op.result), self.inputs(op));
        let constant = match count {
            Operand::Immediate(count) => Some(count as u8 & (width.bits() as u8 - 1)),
            _ => None,
        };
        let is_rotation = shift == Shift::RotateRight;
        let has_flagless_form = match constant {
            Some(_) => is_rotation || self.are_host_flags_precious(),
            None => !is_rotation,
        };
        if self.toolkit.features.v3 && has_flagless_form {
            let value = self.in_register(width, value, RAX);
            if let (true, Some(count)) = (is_rotation, constant) {
                sized!(self.out, width; rorx R(target), R(value); count as i8);
            } else {
                let count = self.in_register(W32, count, RCX);
                match shift {
                    Shift::Left => sized!(self.out, width; shlx R(target), R(value), R(count)),
                    Shift::Right => sized!(self.out, width; shrx R(target), R(value), R(count)),
                    _ => sized!(self.out, width; sarx R(target), R(value), R(count)),
                }
            }
        } else {
            self.clobber_flags();
            if constant.is_none() {
                self.fetch(W32, RCX, count);
            }
            self.fetch(width, target, value);
            self.out.shift(shift, width.size(), target, constant);
        }
        self.deliver(op.result, target);
    }

    fn multiply_high(&mut self, op: &Op, multiply: Single) {
        self.vacate_rdx();
        let [left, right] = self.inputs(op);
        self.fetch(W64, RAX, left);
        let right = self.not_immediate(W64, right, RCX);
        self.out.single(multiply, Size::Double, right);
        self.deliver(op.result, RDX);
    }

    /// The host traps on a divisor of zero, and may on minus one.
    fn divide(&mut self, op: &Op, signed: bool) {
        self.vacate_rdx();
        let ([dividend, divisor], size) = (self.inputs(op), op.width.size());
        self.fetch(op.width, RCX, divisor);
        self.fetch(op.width, RAX, dividend);
        let (special, done) = (self.out.label(), self.out.label());
        if signed {
            self.out.lea(size, RDX, Address::at(RCX, 1));
            self.out.alu(Alu::Compare, size, RDX, Operand::Immediate(1));
            emit!(*self.out; jbe =>special);
            match op.width {
                W32 => emit!(*self.out; cdq),
                W64 => emit!(*self.out; cqo),
            }
        } else {
            self.out.test(size, RCX.into(), RCX.into());
            emit!(*self.out; jz =>special; xor edx, edx);
        }
        self.out.single(if signed { Single::DivideSigned } else { Single::Divide }, size, RCX);
        self.out.bind(done);
        self.out.cold(|out| {
            // For both, the product is the quotient.
            out.bind(special);
            out.multiply(size, RAX, RCX.into());
            emit!(*out; jmp =>done);
        });
        self.deliver(op.result, RAX);
    }

    fn checksum_inputs(&mut self, op: &Op) {
        let [sum, data] = self.inputs(op);
        self.fetch(op.width, RCX, data);
        self.out.mov(Size::Word, RAX, sum);
    }

    fn crc32c(&mut self, op: &Op, size: Size) {
        self.checksum_inputs(op);
        match size {
            Size::Byte => emit!(*self.out; crc32 eax, cl),
            Size::Half => emit!(*self.out; crc32 eax, cx),
            Size::Word => emit!(*self.out; crc32 eax, ecx),
            Size::Double => emit!(*self.out; crc32 rax, rcx),
        }
        self.deliver(op.result, RAX);
    }

    /// Barrett reduction of the data, moved to the top of a doubleword.
    fn crc32(&mut self, op: &Op, size: Size) {
        const POLYNOMIAL: u128 = 0x1_db71_0641;
        const RECIPROCAL: u128 = 0xb4e5_b025_f701_1641;
        let constants = self.constant(POLYNOMIAL << 64 | RECIPROCAL);
        self.checksum_inputs(op);
        emit!(*self.out
            ; xor rcx, rax
            ; shl rcx, (64 - size.bits()) as i8
            ; movq xmm0, rcx
            ; pclmulqdq xmm0, [=>constants], 0x00
            ; pclmulqdq xmm0, [=>constants], 0x10
            ; pextrd ecx, xmm0, 2
            ; shr rax, size.bits().min(32) as i8
            ; xor eax, ecx);
        self.deliver(op.result, RAX);
    }
}
