//! Small improvements to the vector operations of an instruction that has just been recorded.

use super::ir::{Kind, Op, Value};
use crate::vector;

/// The block starts at `ops[block]`, and the instruction at `ops[start]`.
pub fn tidy(ops: &mut Vec<Op>, block: usize, start: usize) {
    for index in (start..ops.len()).rev() {
        let Op {
            kind: Kind::VectorConstant(_), result: result @ Value::VectorTemporary(_), ..
        } = ops[index]
        else {
            continue;
        };
        if !ops[index..].iter().any(|op| op.operands.contains(&result)) {
            ops.remove(index);
        }
    }
    if let [.., earlier, later] = &mut ops[block..]
        && let Some(joined) = join(earlier, later)
    {
        earlier.kind = Kind::Vector(joined);
        ops.pop();
    }
}

/// AESE and AESMC on one register, which programs keep together as real cores fuse them too.
fn join(earlier: &Op, later: &Op) -> Option<vector::Op> {
    let (Kind::Vector(vector::Op::Aes(first)), Kind::Vector(vector::Op::Aes(second))) =
        (earlier.kind, later.kind)
    else {
        return None;
    };
    let overwrites = later.operands[0] == earlier.result && later.result == earlier.result;
    first.then(second).filter(|_| overwrites).map(vector::Op::Aes)
}
