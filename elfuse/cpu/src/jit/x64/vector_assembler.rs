//! What the code for a vector operation is written with.

use std::mem::offset_of;

use super::assembler::{Assembler, Label, emit};
use super::emitter::Emitter;
use super::encoding::{RAX, Xmm, state};
use super::features::Features;
use super::jumps::Via;
use super::simd;
use crate::float::Environment;
use crate::jit::thread::offsets::{FLOAT_ENVIRONMENT, HELPER_OPERANDS};
use crate::vector::Op;

/// The code may use XMM0 to XMM2, RAX and RCX. It must leave the operands as they are, except that
/// the result, which it writes last, may share a register with any of them. Exceptions that it
/// raises in MXCSR become the guest's.
pub struct VectorAssembler<'emitter, 'a> {
    emitter: &'emitter mut Emitter<'a>,
    fallback: Option<Label>,
}

impl<'emitter, 'a> VectorAssembler<'emitter, 'a> {
    pub fn emit(emitter: &'emitter mut Emitter<'a>, op: Op, result: Xmm, operands: [Xmm; 3]) {
        let mut this = Self { emitter, fallback: None };
        if !this.features().v3 || simd::lower(&mut this, op, result, operands).is_none() {
            this.clobber_flags();
            evaluate(this.emitter, op, result, operands);
        }
        if let Some(fallback) = this.fallback {
            let done = this.out().here();
            this.emitter.cold(|emitter| {
                emitter.out.bind(fallback);
                evaluate(emitter, op, result, operands);
                emitter.out.go(Via::Jump, done);
            });
        }
    }

    /// For `emit!(*assembler.out(); ...)`.
    pub fn out(&mut self) -> &mut Assembler {
        self.emitter.out
    }

    pub fn features(&self) -> Features {
        self.emitter.toolkit.features
    }

    /// Whether the code may run with this bit of FPCR set.
    pub fn may_be_in_mode(&self, mode: u32) -> bool {
        self.emitter.toolkit.modes.float_control & mode != 0
    }

    /// Sets FPSR.QC unless the host's zero flag is set.
    pub fn raise_saturated_unless_zero(&mut self) {
        const FPSR: i32 = FLOAT_ENVIRONMENT + offset_of!(Environment, fpsr) as i32;
        emit!(*self.out(); jz BYTE >exact; or DWORD [rbp + FPSR], Environment::SATURATED as i32; exact:);
    }

    /// Emits `rare` out of line, to run when the host's zero flag is set and then come back.
    pub fn if_zero(&mut self, rare: impl FnOnce(&mut Self)) {
        let start = self.out().label();
        emit!(*self.out(); jz =>start);
        let back = self.out().here();
        self.out().switch_section();
        self.out().bind(start);
        rare(self);
        self.out().go(Via::Jump, back);
        self.out().switch_section();
    }

    /// Sixteen aligned bytes, to be used as `[=>label]`.
    pub fn constant(&mut self, value: u128) -> Label {
        self.emitter.constant(value)
    }

    /// Must be called before anything is emitted, if the code changes the host's flags or uses
    /// [`Self::fallback`].
    pub fn clobber_flags(&mut self) {
        self.emitter.clobber_flags();
    }

    /// Where to jump, with the operands intact, to have [`Op::evaluate`] give the result.
    pub fn fallback(&mut self) -> Label {
        *self.fallback.get_or_insert_with(|| self.emitter.out.label())
    }
}

fn evaluate(emitter: &mut Emitter, op: Op, result: Xmm, operands: [Xmm; 3]) {
    for (offset, operand) in (HELPER_OPERANDS..).step_by(size_of::<u128>()).zip(operands) {
        emitter.out.store_vector(16, state(offset), operand);
    }
    let lasting: *const Op = &**emitter.toolkit.evaluated.entry(op).or_insert_with(|| Box::new(op));
    emitter.out.load_constant(RAX, lasting.expose_provenance() as u64);
    emitter.out.go(Via::Call, emitter.toolkit.trampolines.evaluate);
    emitter.out.move_vector(result, Xmm(0));
}
