//! The machine that writes down what instructions do.
//!
//! Constants are folded, and sums stay symbolic until something needs their value, so that they
//! become host addressing modes. Register writes wait for the end of their instruction.

mod primitives;

use super::ir::{Access, Addressing, Block, Ending, Kind, Op, Value};
use super::sum::Sum;
use super::vector_peepholes;
use super::x64::Features;
use crate::decode::decode;
use crate::executable::{Fetcher, INSTRUCTION_BYTES};
use crate::machine::Width::{W32, W64};
use crate::machine::*;

const MAX_BLOCK_OPS: usize = 400;
const MAX_BLOCK_BYTES: u64 = 4096;

pub struct Recorder {
    pub ops: Vec<Op>,
    features: Features,
    block_start: usize,
    pc: u64,
    /// The state of the current instruction.
    temporaries: u8,
    writes: Vec<(Value, Sum)>,
    ending: Option<Ending>,
    unsupported: bool,
}

impl Recorder {
    pub fn new(features: Features) -> Self {
        Self {
            ops: Vec::new(),
            features,
            block_start: 0,
            pc: 0,
            temporaries: 0,
            writes: Vec::new(),
            ending: None,
            unsupported: false,
        }
    }

    /// Records from `start` to the first branch, or to `limit`.
    pub fn record_block(&mut self, fetcher: &mut Fetcher, start: u64, limit: Option<u64>) -> Block {
        (self.pc, self.block_start) = (start, self.ops.len());
        let ending = loop {
            let is_long = self.ops.len() - self.block_start > MAX_BLOCK_OPS
                || self.pc - start > MAX_BLOCK_BYTES;
            if Some(self.pc) == limit || is_long {
                break Ending::Goto(self.pc);
            }
            if !fetcher.fetch(self.pc).is_ok_and(|word| self.record_instruction(word)) {
                break Ending::Interpret;
            }
            self.pc += INSTRUCTION_BYTES;
            if let Some(ending) = self.ending {
                break ending;
            }
        };
        Block { guest: start..self.pc, ops: self.block_start..self.ops.len(), ending }
    }

    fn record_instruction(&mut self, word: u32) -> bool {
        let start = self.ops.len();
        (self.temporaries, self.ending, self.unsupported) = (0, None, false);
        self.writes.clear();
        if decode(word)(self, word).is_err() || self.unsupported {
            self.ops.truncate(start);
            return false;
        }
        for index in 0..self.writes.len() {
            self.commit_write(index);
        }
        vector_peepholes::tidy(&mut self.ops, self.block_start, start);
        true
    }

    fn commit_write(&mut self, index: usize) {
        let (place, sum) = self.writes[index];
        // Whatever still needs the register's old value gets a copy.
        for later in index + 1..self.writes.len() {
            if self.writes[later].1.mentions(place) {
                self.writes[later].1 = self.compute(self.writes[later].1).into();
            }
        }
        if self.ending == Some(Ending::Transfer(Jump::Call, place)) {
            self.ending = Some(Ending::Transfer(Jump::Call, self.compute(place.into())));
        }
        let is_needed_later =
            |value| self.writes[index + 1..].iter().any(|(_, later)| later.mentions(value));
        let is_narrow =
            |op: &Op| op.width == W32 && sum.as_value(W32) == Some(op.result) && op.pc == self.pc;
        let width = if self.ops.last().is_some_and(is_narrow) { W32 } else { W64 };
        match (sum.as_value(width), self.ops[self.block_start..].last_mut()) {
            (Some(value), _) if value == place => {}
            (Some(value @ (Value::Temporary(_) | Value::VectorTemporary(_))), Some(last))
                if last.result == value && !is_needed_later(value) =>
            {
                last.result = place;
            }
            // An address or a constant that is built in steps becomes one move.
            (
                _,
                Some(Op {
                    kind: Kind::Move, result, operands: [Value::Constant(known), ..], ..
                }),
            ) if *result == place && sum.given(place, *known).is_some() => {
                *known = sum.given(place, *known).unwrap_or_default();
            }
            _ => self.assign(place, sum),
        }
    }

    fn push(&mut self, kind: Kind, width: Width, result: Value, used: &[Value]) -> Value {
        let mut operands = [Value::None; 4];
        operands[..used.len()].copy_from_slice(used);
        self.ops.push(Op { kind, width, result, operands, pc: self.pc });
        result
    }

    fn temporary(&mut self, make: fn(u8) -> Value) -> Value {
        self.unsupported |= self.temporaries == u8::MAX;
        self.temporaries = self.temporaries.saturating_add(1);
        make(self.temporaries)
    }

    fn produce(&mut self, kind: Kind, width: Width, operands: &[Value]) -> Sum {
        let result = self.temporary(Value::Temporary);
        self.push(kind, width, result, operands).into()
    }

    fn produce_vector(&mut self, kind: Kind, operands: &[Value]) -> Value {
        let result = self.temporary(Value::VectorTemporary);
        self.push(kind, W64, result, operands)
    }

    fn assign(&mut self, place: Value, sum: Sum) {
        match (place, sum.as_value(sum.width)) {
            (Value::GuestVector(_) | Value::VectorTemporary(_), _) => {
                self.push(Kind::VectorMove, W64, place, &[sum.base])
            }
            (_, Some(value)) => self.push(Kind::Move, sum.width, place, &[value]),
            (_, None) => {
                self.push(Kind::Sum(sum.addressing()), sum.width, place, &[sum.base, sum.index])
            }
        };
    }

    /// Puts `sum` in a new temporary.
    fn compute(&mut self, sum: Sum) -> Value {
        let is_vector = matches!(sum.base, Value::GuestVector(_));
        let place =
            self.temporary(if is_vector { Value::VectorTemporary } else { Value::Temporary });
        self.assign(place, sum);
        place
    }

    /// A value that equals `sum` in the bits of `width`.
    fn value(&mut self, sum: Sum, width: Width) -> Value {
        sum.as_value(width).unwrap_or_else(|| self.compute(sum))
    }

    fn values<const N: usize>(&mut self, sums: [Sum; N], width: Width) -> [Value; N] {
        sums.map(|sum| self.value(sum, width))
    }

    fn access(
        &mut self,
        access: Access,
        address: Sum,
        result: Option<fn(u8) -> Value>,
        data: [Value; 2],
    ) -> Value {
        let address = if address.width == W64 && !address.is_constant() {
            address
        } else {
            self.compute(address).into()
        };
        let result = result.map_or(Value::None, |make| self.temporary(make));
        let addressing: Addressing = address.addressing();
        self.push(
            Kind::Access(access, addressing),
            W64,
            result,
            &[address.base, address.index, data[0], data[1]],
        )
    }

    fn exchange(&mut self, access: Access, address: Sum, data: [Sum; 2]) -> Outcome<Sum> {
        let data = self.values(data, W64);
        Ok(self.access(access, address, Some(Value::Temporary), data).into())
    }

    fn read(&self, place: Value) -> Sum {
        self.writes
            .iter()
            .rfind(|(written, _)| *written == place)
            .map_or(place.into(), |(_, sum)| *sum)
    }

    fn write(&mut self, place: Value, sum: Sum) {
        self.writes.push((place, sum));
    }

    /// The constant that the operation just before put in `sum`, if it is a register.
    fn recent_constant(&self, sum: Sum) -> Option<u64> {
        match self.ops[self.block_start..].last()? {
            Op { kind: Kind::Move, result, operands: [Value::Constant(known), ..], .. } => {
                sum.given(*result, *known)
            }
            _ => None,
        }
    }

    fn add(&mut self, width: Width, left: Sum, right: Sum) -> Option<Sum> {
        left.plus(right, width).or_else(|| {
            let [left, right] = self.values([left, right], width);
            let sum = Sum::from(left).plus(right.into(), width);
            sum.or_else(|| Some(self.produce(Kind::Binary(BinaryOp::Add), width, &[left, right])))
        })
    }

    fn simplify(&mut self, op: BinaryOp, width: Width, left: Sum, right: Sum) -> Option<Sum> {
        use BinaryOp::*;
        let known_left = left
            .constant()
            .or_else(|| self.recent_constant(left).filter(|_| matches!(op, And | Or)));
        match (op, known_left, right.constant().map(|constant| constant & width.mask())) {
            (_, Some(left), Some(right)) => Some(Sum::from(op.evaluate(width, left, right))),
            (
                Add | Subtract | Or | Xor | ShiftLeft | ShiftRight | ShiftRightSigned | RotateRight,
                _,
                Some(0),
            ) => Some(left.truncated(width)),
            (Add | Or | Xor, Some(0), _) => Some(right.truncated(width)),
            (Add, ..) => self.add(width, left, right),
            (Subtract, _, Some(right)) => self.add(width, left, right.wrapping_neg().into()),
            (ShiftLeft, _, Some(count @ 1..=3)) => {
                Some(Sum::scaled(self.value(left, width), count as u8, width))
            }
            (And, _, Some(0xff)) => Some(self.unary(UnaryOp::ZeroExtend(Size::Byte), W32, left)),
            (And, _, Some(0xffff)) => Some(self.unary(UnaryOp::ZeroExtend(Size::Half), W32, left)),
            (And, _, Some(0xffff_ffff)) => Some(left.truncated(W32)),
            _ => None,
        }
    }
}
