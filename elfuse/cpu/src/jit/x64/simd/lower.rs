//! The choice of code for each vector operation.

use crate::jit::x64::assembler::emit;
use crate::jit::x64::encoding::Xmm;
use crate::jit::x64::vector_assembler::VectorAssembler;
use crate::vector::{Logic, Op};

/// Emits `op` for a host with x86-64-v3, under an FPCR of zero. Returns false, having emitted
/// nothing, if the operation has to be evaluated instead.
pub fn lower(
    code: &mut VectorAssembler,
    op: Op,
    result: Xmm,
    [first, second, _]: [Xmm; 3],
) -> bool {
    match op {
        Op::Logic(Logic::And) => emit!(*code.out(); vpand Rx(result), Rx(first), Rx(second)),
        _ => return false,
    }
    true
}
