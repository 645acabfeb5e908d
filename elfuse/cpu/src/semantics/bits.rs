//! Logic, shifts and bit fields.

use crate::decode::{Field, encodings, require};
use crate::machine::BinaryOp::{
    And, Or, RotateRight, ShiftLeft, ShiftRight, ShiftRightSigned, Xor,
};
use crate::machine::Width::W64;
use crate::machine::{BinaryOp, FlagOp, Machine, Outcome, Reg, Size, Stop, UnaryOp, Width};

encodings! {
    "z oo 100100 l rrrrrr ssssss nnnnn ddddd" => logic_immediate(z, o, l, r, s, n, d);
    "z oo 01010 ss v mmmmm iiiiii nnnnn ddddd" => logic_shifted(z, o, s, v, m, i, n, d);
    "z 00 100110 w rrrrrr ssssss nnnnn ddddd" => bit_field({ Fill::Sign }, z, w, r, s, n, d);
    "z 01 100110 w rrrrrr ssssss nnnnn ddddd" => bit_field({ Fill::Keep }, z, w, r, s, n, d);
    "z 10 100110 w rrrrrr ssssss nnnnn ddddd" => bit_field({ Fill::Zero }, z, w, r, s, n, d);
    "z 00 100111 w 0 mmmmm ssssss nnnnn ddddd" => extract(z, w, m, s, n, d);
    "z 10 11010110 00000 000000 nnnnn ddddd" => one_source({ UnaryOp::ReverseBits }, z, n, d);
    "z 10 11010110 00000 000001 nnnnn ddddd" => reverse_halfwords(z, n, d);
    "0 10 11010110 00000 000010 nnnnn ddddd" => one_source({ UnaryOp::ReverseBytes }, { Width::W32 }, n, d);
    "1 10 11010110 00000 000010 nnnnn ddddd" => reverse_words(n, d);
    "1 10 11010110 00000 000011 nnnnn ddddd" => one_source({ UnaryOp::ReverseBytes }, { W64 }, n, d);
    "z 10 11010110 00000 000100 nnnnn ddddd" => one_source({ UnaryOp::CountLeadingZeros }, z, n, d);
    "z 10 11010110 00000 000101 nnnnn ddddd" => count_leading_signs(z, n, d);
}

/// The two-bit field that chooses a kind of shift.
#[derive(Clone, Copy)]
pub struct Shift(pub BinaryOp);

impl Field for Shift {
    fn from_field(value: u32, _length: u32) -> Self {
        Self([ShiftLeft, ShiftRight, ShiftRightSigned, RotateRight][value as usize & 0b11])
    }
}

impl Shift {
    #[inline(always)]
    pub fn apply<M: Machine>(
        self,
        cpu: &mut M,
        width: Width,
        register: Reg,
        amount: u32,
    ) -> Outcome<M::Int> {
        require(amount < width.bits())?;
        let value = cpu.get(register);
        Ok(if amount == 0 { value } else { cpu.immediate(self.0, width, value, amount.into()) })
    }
}

/// A register, extended as the three-bit `option` says and shifted left.
#[inline(always)]
pub fn extended<M: Machine>(cpu: &mut M, register: Reg, option: u32, amount: u32) -> M::Int {
    let size = Size::from_field(option, 2);
    let extend =
        if option & 0b100 == 0 { UnaryOp::ZeroExtend(size) } else { UnaryOp::SignExtend(size) };
    let value = cpu.get(register);
    let value = cpu.unary(extend, W64, value);
    cpu.immediate(ShiftLeft, W64, value, amount.into())
}

const fn ones(count: u32) -> u64 {
    u64::MAX >> (64 - count)
}

/// A rotated run of ones, repeated to fill 64 bits.
fn bit_pattern(long: bool, rotation: u32, run: u32) -> Option<u64> {
    let element_bits = 1 << (u32::from(long) << 6 | !run & 0x3f).checked_ilog2()?;
    let length = (run & (element_bits - 1)) + 1;
    (length < element_bits)
        .then(|| (ones(length) * (u64::MAX / ones(element_bits))).rotate_right(rotation))
}

const AND_SETTING_FLAGS: u32 = 0b11;

#[inline(always)]
fn logic<M: Machine>(
    cpu: &mut M,
    width: Width,
    opcode: u32,
    rn: Reg,
    right: M::Int,
    rd: Reg,
) -> Outcome {
    let left = cpu.get(rn);
    let result = match opcode {
        0b00 => cpu.binary(And, width, left, right),
        0b01 => cpu.binary(Or, width, left, right),
        0b10 => cpu.binary(Xor, width, left, right),
        _ => cpu.with_flags(FlagOp::And, width, left, right),
    };
    cpu.set(rd, result);
    Ok(())
}

fn logic_immediate<M: Machine>(
    cpu: &mut M,
    width: Width,
    opcode: u32,
    long: bool,
    rotation: u32,
    run: u32,
    rn: Reg,
    rd: Reg,
) -> Outcome {
    require(width == W64 || !long)?;
    let right = cpu.constant(bit_pattern(long, rotation, run).ok_or(Stop::UNDEFINED)?);
    logic(cpu, width, opcode, rn, right, if opcode == AND_SETTING_FLAGS { rd } else { rd.or_sp() })
}

fn logic_shifted<M: Machine>(
    cpu: &mut M,
    width: Width,
    opcode: u32,
    shift: Shift,
    invert: bool,
    rm: Reg,
    amount: u32,
    rn: Reg,
    rd: Reg,
) -> Outcome {
    let right = shift.apply(cpu, width, rm, amount)?;
    let right = if invert { cpu.unary(UnaryOp::Not, width, right) } else { right };
    logic(cpu, width, opcode, rn, right, rd)
}

/// What a bit-field move puts around the field.
#[derive(Clone, Copy, PartialEq)]
enum Fill {
    Sign,
    Keep,
    Zero,
}

/// `SBFM`, `BFM` and `UBFM`: the source's bits up to `top`, rotated right by `rotation`.
#[inline(always)]
fn bit_field<M: Machine>(
    cpu: &mut M,
    fill: Fill,
    width: Width,
    encoded_width: Width,
    rotation: u32,
    top: u32,
    rn: Reg,
    rd: Reg,
) -> Outcome {
    let bits = width.bits();
    require(width == encoded_width && rotation < bits && top < bits)?;
    let (from, to) = if top >= rotation { (rotation, 0) } else { (0, bits - rotation) };
    let length = top + 1 - from;
    let source = cpu.get(rn);
    let result = match fill {
        Fill::Keep => {
            let old = cpu.get(rd);
            let moved = cpu.immediate(RotateRight, width, source, rotation.into());
            let changes = cpu.binary(Xor, width, moved, old);
            let changes = cpu.immediate(And, width, changes, ones(length) << to);
            cpu.binary(Xor, width, changes, old)
        }
        _ if to + length == bits => cpu.immediate(ShiftLeft, width, source, to.into()),
        _ => {
            let field = isolate(cpu, fill == Fill::Sign, width, source, from, length);
            cpu.immediate(ShiftLeft, width, field, to.into())
        }
    };
    cpu.set(rd, result);
    Ok(())
}

/// The `length` bits that start at bit `from`, extended, in the fewest operations.
#[inline(always)]
fn isolate<M: Machine>(
    cpu: &mut M,
    signed: bool,
    width: Width,
    source: M::Int,
    from: u32,
    length: u32,
) -> M::Int {
    let above = width.bits() - from - length;
    if !signed {
        let shifted =
            if from == 0 { source } else { cpu.immediate(ShiftRight, width, source, from.into()) };
        return if above == 0 { shifted } else { cpu.immediate(And, width, shifted, ones(length)) };
    }
    if let (0, 8 | 16 | 32) = (from, length) {
        return cpu.unary(
            UnaryOp::SignExtend(Size::from_field((length / 8).ilog2(), 2)),
            width,
            source,
        );
    }
    let at_top =
        if above == 0 { source } else { cpu.immediate(ShiftLeft, width, source, above.into()) };
    cpu.immediate(ShiftRightSigned, width, at_top, (above + from).into())
}

/// `EXTR`.
fn extract<M: Machine>(
    cpu: &mut M,
    width: Width,
    encoded_width: Width,
    rm: Reg,
    from: u32,
    rn: Reg,
    rd: Reg,
) -> Outcome {
    require(width == encoded_width && from < width.bits())?;
    let (high, low) = (cpu.get(rn), cpu.get(rm));
    let result = if rn == rm || from == 0 {
        cpu.immediate(RotateRight, width, low, from.into())
    } else {
        let low = cpu.immediate(ShiftRight, width, low, from.into());
        let high = cpu.immediate(ShiftLeft, width, high, (width.bits() - from).into());
        cpu.binary(Or, width, low, high)
    };
    cpu.set(rd, result);
    Ok(())
}

#[inline(always)]
fn change<M: Machine>(
    cpu: &mut M,
    rn: Reg,
    rd: Reg,
    function: impl FnOnce(&mut M, M::Int) -> M::Int,
) -> Outcome {
    let value = cpu.get(rn);
    let result = function(cpu, value);
    cpu.set(rd, result);
    Ok(())
}

#[inline(always)]
fn one_source<M: Machine>(cpu: &mut M, op: UnaryOp, width: Width, rn: Reg, rd: Reg) -> Outcome {
    change(cpu, rn, rd, |cpu, value| cpu.unary(op, width, value))
}

/// `REV16`.
fn reverse_halfwords<M: Machine>(cpu: &mut M, width: Width, rn: Reg, rd: Reg) -> Outcome {
    const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
    change(cpu, rn, rd, |cpu, value| {
        let down = cpu.immediate(ShiftRight, width, value, 8);
        let down = cpu.immediate(And, width, down, LOW_BYTES);
        let up = cpu.immediate(And, width, value, LOW_BYTES);
        let up = cpu.immediate(ShiftLeft, width, up, 8);
        cpu.binary(Or, width, down, up)
    })
}

/// `REV32`.
fn reverse_words<M: Machine>(cpu: &mut M, rn: Reg, rd: Reg) -> Outcome {
    change(cpu, rn, rd, |cpu, value| {
        let reversed = cpu.unary(UnaryOp::ReverseBytes, W64, value);
        cpu.immediate(RotateRight, W64, reversed, 32)
    })
}

/// `CLS`.
fn count_leading_signs<M: Machine>(cpu: &mut M, width: Width, rn: Reg, rd: Reg) -> Outcome {
    change(cpu, rn, rd, |cpu, value| {
        let doubled = cpu.immediate(ShiftLeft, width, value, 1);
        let edges = cpu.binary(Xor, width, doubled, value);
        let edges = cpu.immediate(Or, width, edges, 1);
        cpu.unary(UnaryOp::CountLeadingZeros, width, edges)
    })
}
