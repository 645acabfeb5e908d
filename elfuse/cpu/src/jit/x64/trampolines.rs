//! The fixed code by which translated code is entered and left.
#![expect(unsafe_code, reason = "calls generated code, which calls back")]

use std::sync::atomic::{AtomicU32, Ordering};

use super::assembler::{Assembler, emit};
use super::emitter::{GENERAL_HOMES, VECTOR_HOMES};
use super::encoding::{Address, Cc, Gpr, RCX, RDX, RSP, Xmm, state};
use super::jumps::Via;
use super::{mxcsr, saved_flags};
use crate::Registers;
use crate::float::Environment;
use crate::jit::mapping::Mapping;
use crate::jit::thread::offsets::{
    self, FLAGS, FLOAT_ENVIRONMENT, HELPER_OPERANDS, PC, STACK_BASE, STACK_LIMIT, TARGET_MASK,
    TARGETS,
};
use crate::machine::{Reg, Size, VReg};
use crate::vector;

/// Why translated code left. `pc` is the next instruction to run.
#[derive(Clone, Copy)]
pub enum Departure {
    LookUp,
    Interpret,
    Fault,
    SystemCall,
    /// The block there has run often enough to be optimised.
    Promotion,
    /// By a jump that is not linked, whose displacement is at this address.
    Link(usize),
}

/// Translated code leaves with one of these, or with the offset of a jump's displacement.
const LOOK_UP: u32 = 0;
const INTERPRET: u32 = 1;
const FAULT: u32 = 2;
const SYSTEM_CALL: u32 = 3;
const PROMOTION: u32 = 4;

const CALLEE_SAVED: [Gpr; 6] = [Gpr(3), Gpr(5), Gpr(12), Gpr(13), Gpr(14), Gpr(15)];
const CALLER_SAVED: [Gpr; 7] = [Gpr(2), Gpr(6), Gpr(7), Gpr(8), Gpr(9), Gpr(10), Gpr(11)];

/// Those that leave or jump expect the standard mapping, saved flags, and a guest address in RDX.
#[derive(Clone, Copy, Default)]
pub struct Trampolines {
    /// Also the start of the cache's memory.
    enter: usize,
    /// With the reason in ECX.
    leave: usize,
    pub leave_to_look_up: usize,
    pub leave_to_interpret: usize,
    pub leave_after_fault: usize,
    pub leave_for_system_call: usize,
    pub leave_for_promotion: usize,
    /// Goes on with a search of the table of targets that has missed at the slot in ECX.
    pub probe: usize,
    /// For a return to somewhere else than its call came from.
    pub stray_return: usize,
    /// See [`Assembler::flag_packing_routine`].
    pub pack_flags: usize,
    /// Evaluates the operation that RAX points to, on the helper operands, into XMM0.
    pub evaluate: usize,
}

impl Trampolines {
    pub fn emit(out: &mut Assembler) -> Self {
        let mut this = Self { enter: out.here(), ..Self::default() };
        let stray_return = out.label();
        CALLEE_SAVED.iter().for_each(|&register| emit!(*out; push Rq(register)));
        emit!(*out
            ; mov rbp, rdi
            ; lea rax, [=>stray_return]
            ; push 0
            ; push rax
            ; mov [rbp + STACK_BASE], rsp
            ; mov rax, rsi);
        transfer_standard_registers(out, true);
        emit!(*out; jmp rax);

        this.pack_flags = out.here();
        out.flag_packing_routine();
        this.emit_leaving(out);

        this.stray_return = out.here();
        out.bind(stray_return);
        emit!(*out; mov rsp, [rbp + STACK_BASE]; lea ecx, [rdx - 4]);
        this.probe = out.here();
        emit!(*out
            ; next:
            ; add ecx, 4
            ; and ecx, [rbp + TARGET_MASK]
            ; mov rax, [rbp + rcx * 4 + TARGETS + 8]
            ; test rax, rax);
        out.go(Via::JumpIf(Cc::EQUAL), this.leave_to_look_up);
        emit!(*out; cmp rdx, [rbp + rcx * 4 + TARGETS]; jne BYTE <next; jmp rax);

        this.evaluate = out.here();
        emit_evaluation(out);
        this
    }

    fn emit_leaving(&mut self, out: &mut Assembler) {
        self.leave = out.here();
        transfer_standard_registers(out, false);
        emit!(*out; mov [rbp + PC], rdx; mov eax, [rbp + FLAGS]; cmp al, saved_flags::LAST_PACKED as i8; jbe BYTE >packed);
        out.go(Via::Call, self.pack_flags);
        emit!(*out; mov [rbp + FLAGS], eax; packed:; mov eax, ecx; mov rsp, [rbp + STACK_BASE]; add rsp, 16);
        CALLEE_SAVED.iter().rev().for_each(|&register| emit!(*out; pop Rq(register)));
        emit!(*out; ret);
        [
            self.leave_to_look_up,
            self.leave_to_interpret,
            self.leave_after_fault,
            self.leave_for_system_call,
            self.leave_for_promotion,
        ] = [LOOK_UP, INTERPRET, FAULT, SYSTEM_CALL, PROMOTION].map(|reason| {
            let start = out.here();
            out.load_constant(RCX, reason.into());
            out.go(Via::Jump, self.leave);
            start
        });
    }

    /// Leaves for `target`, asking for the jump at `site` to be linked.
    pub fn emit_link_request(&self, out: &mut Assembler, target: u64, site: usize) {
        out.load_constant(RDX, target);
        out.load_constant(RCX, (site - self.enter) as u64);
        out.go(Via::Jump, self.leave);
    }

    pub fn emit_checked_entry(&self, out: &mut Assembler, pc: u64, code: usize) -> usize {
        out.cold(|out| {
            emit!(*out; cmp rsp, [rbp + STACK_LIMIT]);
            out.go(Via::JumpIf(!Cc::BELOW), code);
            out.load_constant(RDX, pc);
            out.go(Via::Jump, self.leave_to_look_up);
        })
    }

    pub fn departure(&self, reason: u32) -> Departure {
        match reason {
            LOOK_UP => Departure::LookUp,
            INTERPRET => Departure::Interpret,
            FAULT => Departure::Fault,
            SYSTEM_CALL => Departure::SystemCall,
            PROMOTION => Departure::Promotion,
            offset => Departure::Link(self.enter + offset as usize),
        }
    }

    /// # Safety
    /// `code` must be a live entry, and the rest must be parts of one thread's state that nothing
    /// else is using.
    #[inline]
    pub unsafe fn run(
        &self,
        base: *mut u8,
        registers: *mut Registers,
        flags: &AtomicU32,
        code: usize,
    ) -> u32 {
        // SAFETY: as the caller promises. `enter` follows the C calling convention.
        unsafe {
            flags.store(saved_flags::pack((*registers).nzcv), Ordering::Relaxed);
            let enter =
                std::mem::transmute::<usize, extern "C" fn(*mut u8, usize) -> u32>(self.enter);
            mxcsr::enter_guest((*registers).float);
            let reason = enter(base, code);
            mxcsr::leave_guest(&mut (*registers).float);
            (*registers).nzcv = saved_flags::unpack(flags.load(Ordering::Relaxed));
            reason
        }
    }
}

fn transfer_standard_registers(out: &mut Assembler, load: bool) {
    for (home, number) in GENERAL_HOMES.into_iter().zip(Mapping::STANDARD.general.occupants) {
        let memory = state(offsets::general(Reg(number)));
        if load { out.mov(Size::Double, home, memory) } else { out.mov(Size::Double, memory, home) }
    }
    for (home, number) in VECTOR_HOMES.into_iter().zip(Mapping::STANDARD.vector.occupants) {
        let memory = state(offsets::vector(VReg(number)));
        if load { out.load_vector(16, home, memory) } else { out.store_vector(16, memory, home) }
    }
}

extern "C" fn evaluate(op: &vector::Op, operands: &mut [u128; 3], environment: &mut Environment) {
    operands[0] = op.evaluate(*operands, environment);
}

fn emit_evaluation(out: &mut Assembler) {
    const VECTOR_BYTES: i32 = 16 * 16;
    let kept_vectors =
        || (3..16).map(|number| (Xmm(number), Address::at(RSP, 16 * i32::from(number)).into()));
    // With the return address, an odd number of words is pushed onto a stack that is off by one.
    CALLER_SAVED.iter().for_each(|&register| emit!(*out; push Rq(register)));
    emit!(*out; sub rsp, VECTOR_BYTES + 8);
    kept_vectors().for_each(|(register, memory)| out.store_vector(16, memory, register));
    emit!(*out
        ; mov rdi, rax
        ; lea rsi, [rbp + HELPER_OPERANDS]
        ; lea rdx, [rbp + FLOAT_ENVIRONMENT]
        ; mov rax, QWORD (evaluate as *const ()).addr() as i64
        ; call rax
        ; movups xmm0, [rbp + HELPER_OPERANDS]);
    kept_vectors().for_each(|(register, memory)| out.load_vector(16, register, memory));
    emit!(*out; add rsp, VECTOR_BYTES + 8);
    CALLER_SAVED.iter().rev().for_each(|&register| emit!(*out; pop Rq(register)));
    emit!(*out; ret);
}
