//! Shorthand for the vector primitives.

use super::form::Element;
use crate::machine::{Machine, Outcome, Reg, Size, VReg};
use crate::vector::{Float, Integer, Lane, Logic, Op, Part, Permute, Resize, Shape, Sign};

pub trait Builder: Machine {
    fn read<const N: usize>(&mut self, registers: [VReg; N]) -> [Self::Vector; N] {
        registers.map(|register| self.get_vector(register))
    }

    fn read_general(&mut self, register: Reg) -> Self::Vector {
        let value = self.get(register);
        self.vector_from_int(value)
    }

    /// Writes a result, which ends the instruction.
    fn finish(&mut self, register: VReg, value: Self::Vector) -> Outcome {
        self.set_vector(register, value);
        Ok(())
    }

    /// Writes the narrow result of an instruction, or of its `2` variant, which keeps the low half.
    fn finish_half(&mut self, register: VReg, part: Part, mut value: Self::Vector) -> Outcome {
        if part == Part::Second {
            let low = self.get_vector(register);
            value = self.permute(Permute::Zip(Part::First), Shape::full(Lane::D), [low, value]);
        }
        self.finish(register, value)
    }

    /// Writes one lane with a [`Permute::Insert`] from `value`.
    fn finish_lane(
        &mut self,
        register: VReg,
        lane: Lane,
        insert: Permute,
        value: Self::Vector,
    ) -> Outcome {
        let old = self.get_vector(register);
        let result = self.permute(insert, Shape::full(lane), [old, value]);
        self.finish(register, result)
    }

    fn apply<const N: usize>(&mut self, op: Op, operands: [Self::Vector; N]) -> Self::Vector {
        self.vector(op, std::array::from_fn(|index| operands[index.min(N - 1)]))
    }

    fn logic<const N: usize>(&mut self, op: Logic, operands: [Self::Vector; N]) -> Self::Vector {
        self.apply(Op::Logic(op), operands)
    }

    fn integer<const N: usize>(
        &mut self,
        op: Integer,
        sign: Sign,
        shape: Shape,
        operands: [Self::Vector; N],
    ) -> Self::Vector {
        self.apply(Op::Integer(op, sign, shape), operands)
    }

    /// [`Self::integer`] on unsigned lanes, or where the sign makes no difference.
    fn unsigned<const N: usize>(
        &mut self,
        op: Integer,
        shape: Shape,
        operands: [Self::Vector; N],
    ) -> Self::Vector {
        self.integer(op, Sign::Unsigned, shape, operands)
    }

    fn float<const N: usize>(
        &mut self,
        op: Float,
        shape: Shape,
        operands: [Self::Vector; N],
    ) -> Self::Vector {
        self.apply(Op::Float(op, shape), operands)
    }

    fn permute<const N: usize>(
        &mut self,
        op: Permute,
        shape: Shape,
        operands: [Self::Vector; N],
    ) -> Self::Vector {
        self.apply(Op::Permute(op, shape), operands)
    }

    fn zero(&mut self) -> Self::Vector {
        self.vector_constant(0)
    }

    fn splat(&mut self, shape: Shape, value: u64) -> Self::Vector {
        self.vector_constant(shape.splat(value))
    }

    /// Clears what lies beyond `shape`.
    fn keep(&mut self, shape: Shape, value: Self::Vector) -> Self::Vector {
        if shape.bytes() == 16 { value } else { self.permute(Permute::Keep, shape, [value]) }
    }

    fn not(&mut self, shape: Shape, value: Self::Vector) -> Self::Vector {
        let ones = self.vector_constant(shape.mask());
        self.logic(Logic::Clear, [ones, value])
    }

    fn float_absolute(&mut self, shape: Shape, value: Self::Vector) -> Self::Vector {
        let magnitudes = self.splat(shape, !shape.lane.sign_bit());
        self.logic(Logic::And, [value, magnitudes])
    }

    fn float_negate(&mut self, shape: Shape, value: Self::Vector) -> Self::Vector {
        let (value, signs) = (self.keep(shape, value), self.splat(shape, shape.lane.sign_bit()));
        self.logic(Logic::Xor, [value, signs])
    }

    /// The first and the second members of each pair of neighbours, in two vectors joined.
    fn pairs(&mut self, shape: Shape, vectors: [Self::Vector; 2]) -> [Self::Vector; 2] {
        [Part::First, Part::Second].map(|part| self.permute(Permute::Unzip(part), shape, vectors))
    }

    fn widen(&mut self, sign: Sign, part: Part, wide: Shape, value: Self::Vector) -> Self::Vector {
        self.apply(Op::Resize(Resize::Widen(part), sign, wide), [value])
    }

    /// Copies of the lane that `element` names.
    fn element(&mut self, shape: Shape, element: Element) -> Outcome<Self::Vector> {
        let (register, index) = element.locate(shape.lane)?;
        let source = self.get_vector(register);
        Ok(self.permute(Permute::Duplicate(index), shape, [source]))
    }

    fn lane_to_int(&mut self, vector: Self::Vector, lane: Lane, index: u32) -> Self::Int {
        self.vector_lane(vector, size_of_lane(lane), index)
    }
}

impl<M: Machine> Builder for M {}

pub fn size_of_lane(lane: Lane) -> Size {
    [Size::Byte, Size::Half, Size::Word, Size::Double][lane as usize]
}
