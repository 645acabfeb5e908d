//! System call entry on AArch64 Linux. `x86_64.rs` says what each item is for.

#![expect(unsafe_code, reason = "assembly")]

use std::arch::{asm, naked_asm};
use std::mem::offset_of;

use super::doorway::{Doorway, RESTART};

/// Runs `$code` with a call's number and arguments in their registers, and gives the result.
macro_rules! with_call {
    ($number:expr, $arguments:expr, [$($code:literal),*], $($operands:tt)*) => {{
        let result;
        asm!(
            $($code,)*
            in("x8") $number,
            inlateout("x0") $arguments[0] => result,
            in("x1") $arguments[1], in("x2") $arguments[2], in("x3") $arguments[3],
            in("x4") $arguments[4], in("x5") $arguments[5],
            $($operands)*
        );
        result
    }};
}

/// # Safety
/// The call must not disturb anything that the emulator relies on.
#[inline]
pub(crate) unsafe fn syscall(number: i64, arguments: &[u64; 6]) -> u64 {
    // SAFETY: this is the kernel's calling convention; the call's effects are the caller's concern.
    unsafe { with_call!(number, arguments, ["svc #0"], options(nostack)) }
}

pub(super) const WINDOW: u64 = 12;

/// # Safety
/// As for [`syscall`].
#[inline]
pub(crate) unsafe fn interruptible_syscall(
    number: i64,
    arguments: &[u64; 6],
    doorway: &Doorway,
) -> u64 {
    // SAFETY: as in `syscall`; the one store is to an atomic field.
    unsafe {
        with_call!(
            number,
            arguments,
            [
                "adr x9, 3f",
                "str x9, [x10, #{exit}]",
                "ldrb w9, [x10]",
                "cbnz w9, 4f",
                "svc #0",
                "3: b 5f",
                "4: mov x0, #{restart}",
                "5:"
            ],
            exit = const offset_of!(Doorway, exit),
            restart = const RESTART,
            out("x9") _,
            in("x10") doorway,
            options(nostack)
        )
    }
}

pub(super) fn pc_and_result(context: &mut libc::ucontext_t) -> [&mut u64; 2] {
    [&mut context.uc_mcontext.pc, &mut context.uc_mcontext.regs[0]]
}

#[unsafe(naked)]
pub(crate) extern "C" fn return_from_handler() {
    naked_asm!("mov x8, #{}", "svc #0", const libc::SYS_rt_sigreturn)
}

pub(crate) fn clone_arguments(flags: u64, parent_tid: u64, child_tid: u64) -> [u64; 6] {
    [flags, 0, parent_tid, 0, child_tid, 0]
}

/// # Safety
/// The flags must include `CLONE_VFORK`, which keeps the caller off the stack meanwhile.
pub(crate) unsafe fn clone_and_call<T>(
    number: i64,
    arguments: &[u64; 6],
    entry: extern "C" fn(&mut T) -> !,
    data: &mut T,
) -> u64 {
    // SAFETY: the child never returns into the caller's frames, and the parent sees a plain call.
    unsafe {
        with_call!(
            number,
            arguments,
            ["svc #0", "cbnz x0, 2f", "mov x0, x10", "blr x9", "2:"],
            in("x9") entry,
            in("x10") data
        )
    }
}

/// # Safety
/// `top` must be the aligned end of a stack that nothing else uses.
pub(crate) unsafe fn call_on_stack<T>(
    top: usize,
    entry: extern "C" fn(&mut T) -> !,
    data: &mut T,
) -> ! {
    // SAFETY: the old stack stays as it is, so `data` remains valid.
    unsafe {
        asm!("mov sp, {}", "blr {}", in(reg) top, in(reg) entry, in("x0") data, options(noreturn))
    }
}

/// This host could run its own programs, but they are the guest's kind and so are emulated.
pub const NATIVE_ELF_MACHINE: Option<u16> = None;
