//! What the recorder writes down for each primitive.

use std::sync::atomic::Ordering;

use elfuse_host::guest_memory::untagged;

use super::Recorder;
use crate::interpreter::Interpreter;
use crate::jit::ir::{Access, Ending, Guard, Kind, Value};
use crate::jit::sum::Sum;
use crate::machine::Width::{W32, W64};
use crate::machine::*;
use crate::vector;

/// The narrowest width that holds `size`.
fn width_for(size: Size) -> Width {
    if size == Size::Double { W64 } else { W32 }
}

impl Machine for Recorder {
    type Int = Sum;
    type Vector = Value;

    fn pc(&self) -> u64 {
        self.pc
    }

    fn constant(&mut self, value: u64) -> Sum {
        value.into()
    }

    fn get(&mut self, register: Reg) -> Sum {
        if register == Reg::ZERO { 0.into() } else { self.read(Value::Guest(register)) }
    }

    fn set(&mut self, register: Reg, value: Sum) {
        if register != Reg::ZERO {
            self.write(Value::Guest(register), value);
        }
    }

    fn unary(&mut self, op: UnaryOp, width: Width, sum: Sum) -> Sum {
        let used = match (op, sum.constant()) {
            (_, Some(constant)) => return op.evaluate(width, constant).into(),
            (UnaryOp::ZeroExtend(Size::Word), _) => return sum.truncated(W32),
            (UnaryOp::ZeroExtend(size) | UnaryOp::SignExtend(size), _) if size >= width.size() => {
                return sum.truncated(width);
            }
            (UnaryOp::ZeroExtend(_) | UnaryOp::SignExtend(_), _) => W32,
            _ => width,
        };
        let value = self.value(sum, used);
        self.produce(Kind::Unary(op), width, &[value])
    }

    fn binary(&mut self, op: BinaryOp, width: Width, left: Sum, right: Sum) -> Sum {
        self.simplify(op, width, left, right).unwrap_or_else(|| {
            self.unsupported |= !self.features.can_emit(op);
            let operands = self.values([left, right], width);
            self.produce(Kind::Binary(op), width, &operands)
        })
    }

    fn with_flags(&mut self, op: FlagOp, width: Width, left: Sum, right: Sum) -> Sum {
        let operands = self.values([left, right], width);
        self.produce(Kind::WithFlags(op), width, &operands)
    }

    fn compare_if(
        &mut self,
        condition: Condition,
        op: FlagOp,
        width: Width,
        operands: [Sum; 2],
        otherwise: u64,
    ) {
        let kind = if condition == Condition::Always {
            Kind::WithFlags(op)
        } else {
            Kind::CompareIf { condition, op, otherwise }
        };
        let operands = self.values(operands, width);
        self.push(kind, width, Value::None, &operands);
    }

    fn select(&mut self, condition: Condition, width: Width, if_true: Sum, if_false: Sum) -> Sum {
        if condition == Condition::Always {
            return if_true.truncated(width);
        }
        let operands = self.values([if_true, if_false], width);
        self.produce(Kind::Select(condition), width, &operands)
    }

    fn nzcv(&mut self) -> Sum {
        self.produce(Kind::ReadFlags, W32, &[])
    }

    fn set_nzcv(&mut self, value: Sum) {
        let value = self.value(value, W32);
        self.push(Kind::WriteFlags, W32, Value::None, &[value]);
    }

    fn load(&mut self, address: Sum, size: Size, extension: Extension) -> Outcome<Sum> {
        Ok(self
            .access(
                Access::Load(size, extension),
                address,
                Some(Value::Temporary),
                [Value::None; 2],
            )
            .into())
    }

    fn store(&mut self, address: Sum, size: Size, value: Sum) -> Outcome {
        let value = self.value(value, width_for(size));
        self.access(Access::Store(size), address, None, [value, Value::None]);
        Ok(())
    }

    fn check_alignment(&mut self, address: Sum, size: Size) -> Outcome {
        if size != Size::Byte {
            self.access(Access::CheckAlignment(size), address, None, [Value::None; 2]);
        }
        Ok(())
    }

    fn atomic(&mut self, op: AtomicOp, address: Sum, size: Size, operand: Sum) -> Outcome<Sum> {
        use AtomicOp::*;
        self.unsupported |= matches!(op, MaximumSigned | MinimumSigned | Maximum | Minimum);
        self.exchange(Access::Atomic(op, size), address, [operand, 0.into()])
    }

    fn compare_exchange(
        &mut self,
        address: Sum,
        size: Size,
        expected: Sum,
        new: Sum,
    ) -> Outcome<Sum> {
        self.exchange(Access::CompareExchange(size), address, [new, expected])
    }

    fn store_exclusive(&mut self, address: Sum, size: Size, value: Sum) -> Outcome<Sum> {
        let expected = self.get(Reg::MONITOR_VALUE);
        self.exchange(Access::StoreExclusive(size), address, [value, expected])
    }

    fn prefetch(&mut self, address: Sum) {
        if address.width == W64 && !address.is_constant() {
            self.push(
                Kind::Prefetch(address.addressing()),
                W64,
                Value::None,
                &[address.base, address.index],
            );
        }
    }

    fn fence(&mut self, ordering: Ordering) {
        // The host reorders nothing but a store with a later load.
        if ordering == Ordering::SeqCst {
            self.push(Kind::Fence, W32, Value::None, &[]);
        }
    }

    fn jump(&mut self, kind: Jump, target: Sum) {
        self.ending = Some(match (kind, target.constant().map(untagged)) {
            (Jump::Plain | Jump::Return, Some(target)) => Ending::Goto(target),
            (Jump::Call, Some(target)) => Ending::Transfer(kind, Value::Constant(target)),
            (_, None) => Ending::Transfer(kind, self.value(target, W64)),
        });
    }

    fn jump_if(&mut self, test: Test<Sum>, target: u64) {
        self.ending = Some(match test {
            Test::Flags(Condition::Always) => Ending::Goto(target),
            Test::Flags(condition) => Ending::Branch(Guard::Flags(condition), target),
            Test::AnyBit { value, mask, expected } => Ending::Branch(
                Guard::AnyBit { value: self.value(value, W64), mask, expected },
                target,
            ),
        });
    }

    fn system_call(&mut self) -> Outcome {
        self.ending = Some(Ending::SystemCall);
        Ok(())
    }

    fn vector_constant(&mut self, value: u128) -> Value {
        self.produce_vector(Kind::VectorConstant([value as u64, (value >> 64) as u64]), &[])
    }

    fn get_vector(&mut self, register: VReg) -> Value {
        self.read(Value::GuestVector(VReg(register.0 % 32))).base
    }

    fn set_vector(&mut self, register: VReg, value: Value) {
        self.write(Value::GuestVector(VReg(register.0 % 32)), value.into());
    }

    fn vector_from_int(&mut self, sum: Sum) -> Value {
        if let Some(constant) = sum.constant() {
            return self.vector_constant(constant.into());
        }
        let (value, result) = (self.value(sum, sum.width), self.temporary(Value::VectorTemporary));
        self.push(Kind::VectorFromInt, sum.width, result, &[value])
    }

    fn vector_lane(&mut self, vector: Value, size: Size, index: u32) -> Sum {
        self.produce(Kind::VectorLane(size, index), W64, &[vector])
    }

    fn load_vector(&mut self, address: Sum, bytes: u32) -> Outcome<Value> {
        Ok(self.access(
            Access::LoadVector(bytes),
            address,
            Some(Value::VectorTemporary),
            [Value::None; 2],
        ))
    }

    fn store_vector(&mut self, address: Sum, bytes: u32, value: Value) -> Outcome {
        self.access(Access::StoreVector(bytes), address, None, [value, Value::None]);
        Ok(())
    }

    fn vector(&mut self, op: vector::Op, operands: [Value; 3]) -> Value {
        self.produce_vector(Kind::Vector(op), &operands)
    }

    fn compare_floats(&mut self, compare: FloatCompare, left: Value, right: Value) {
        self.push(Kind::CompareFloats(compare), W64, Value::None, &[left, right]);
    }

    fn interpreter(&mut self) -> Outcome<&mut Interpreter> {
        Err(Stop::NeedsInterpreter)
    }
}
