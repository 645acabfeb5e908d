//! Moving lanes about.

use super::{Lane, Part, Shape};

/// A fixed rearrangement of the lanes of one or two operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Permute {
    /// The low lanes as they are, which clears the rest.
    Keep,
    /// Copies of one lane.
    Duplicate(u8),
    /// The first operand, with one lane replaced by a lane of the second.
    Insert { to: u8, from: u8 },
    /// Consecutive lanes from this index on, running over into the second operand.
    Extract(u8),
    /// Interleaves one half of each operand.
    Zip(Part),
    /// The even or the odd lanes of the first operand, then of the second.
    Unzip(Part),
    /// Interleaves the even or the odd lanes of the operands.
    Transpose(Part),
    /// Reverses the lanes within each container of this width.
    Reverse(Lane),
    /// The low half of each lane of a vector whose lanes are twice as wide.
    Truncate,
}

impl Permute {
    pub(super) fn evaluate(self, shape: Shape, first: u128, second: u128) -> u128 {
        let (lane, count) = (shape.lane, shape.count());
        let joined = |index| match index < count {
            true => lane.get(first, index),
            false => lane.get(second, index - count),
        };
        match self {
            Self::Keep => first & shape.mask(),
            Self::Duplicate(index) => shape.splat(lane.get(first, index.into())),
            Self::Insert { to, from } => {
                let change = lane.get(first, to.into()) ^ lane.get(second, from.into());
                (first ^ u128::from(change) << (u32::from(to) * lane.bits())) & shape.mask()
            }
            Self::Extract(start) => shape.build(|index| joined(u32::from(start) + index)),
            Self::Zip(part) => {
                shape.build(|index| joined(index % 2 * count + (part as u32 * count + index) / 2))
            }
            Self::Unzip(part) => shape.build(|index| joined(2 * index + part as u32)),
            Self::Transpose(part) => {
                shape.build(|index| joined(index % 2 * count + (index & !1) + part as u32))
            }
            Self::Reverse(container) => {
                let last = container.bytes() / lane.bytes() - 1;
                shape.build(|index| lane.get(first, index ^ last))
            }
            Self::Truncate => shape.build(|index| lane.get(first, 2 * index)),
        }
    }
}

pub(super) fn lookup(table: u128, indices: u128) -> u128 {
    let table = table.to_le_bytes();
    let pick = |index: u8| table.get(usize::from(index)).copied().unwrap_or(0);
    u128::from_le_bytes(indices.to_le_bytes().map(pick))
}
