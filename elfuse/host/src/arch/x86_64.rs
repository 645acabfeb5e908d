//! System call entry on x86-64 Linux.

#![expect(unsafe_code, reason = "assembly")]

use std::arch::{asm, naked_asm};
use std::mem::offset_of;

use super::doorway::{Doorway, RESTART};

/// # Safety
/// The call must not disturb anything that the emulator relies on.
#[inline]
pub(crate) unsafe fn syscall(number: i64, arguments: &[u64; 6]) -> u64 {
    let result;
    // SAFETY: this is the kernel's calling convention; the call's effects are the caller's concern.
    unsafe {
        asm!(
            "syscall",
            inlateout("rax") number => result,
            in("rdi") arguments[0], in("rsi") arguments[1], in("rdx") arguments[2],
            in("r10") arguments[3], in("r8") arguments[4], in("r9") arguments[5],
            lateout("rcx") _, lateout("r11") _,
            options(nostack),
        );
    }
    result
}

/// The bytes of code from the test of [`Doorway::shut`] to [`Doorway::exit`].
pub(super) const WINDOW: u64 = 8;

/// Like [`syscall`], but gives up if the doorway is shut before the call starts.
///
/// This is inline because every return that spans a system call is mispredicted.
///
/// # Safety
/// As for [`syscall`].
#[inline]
pub(crate) unsafe fn interruptible_syscall(
    number: i64,
    arguments: &[u64; 6],
    doorway: &Doorway,
) -> u64 {
    let result;
    // SAFETY: as in `syscall`; the one store is to an atomic field.
    unsafe {
        asm!(
            "lea rcx, [rip + 3f]",
            "mov [r11 + {exit}], rcx",
            "2: cmp byte ptr [r11], 0",
            "jne 4f",
            "syscall",
            "3: jmp 5f",
            "4: mov rax, {restart}",
            "5:",
            exit = const offset_of!(Doorway, exit),
            restart = const RESTART,
            inlateout("rax") number => result,
            in("rdi") arguments[0], in("rsi") arguments[1], in("rdx") arguments[2],
            in("r10") arguments[3], in("r8") arguments[4], in("r9") arguments[5],
            out("rcx") _, inout("r11") doorway => _,
            options(nostack),
        );
    }
    result
}

/// The program counter and the result register of a thread that is in a signal handler.
pub(super) fn pc_and_result(context: &mut libc::ucontext_t) -> [&mut i64; 2] {
    let places = [libc::REG_RIP, libc::REG_RAX].map(|register| register as usize);
    context.uc_mcontext.gregs.get_disjoint_mut(places).expect("the registers are distinct")
}

/// Where a signal handler returns to.
#[unsafe(naked)]
pub(crate) extern "C" fn return_from_handler() {
    naked_asm!("mov rax, {}", "syscall", const libc::SYS_rt_sigreturn)
}

/// The arguments of `clone`, whose order differs between architectures.
pub(crate) fn clone_arguments(flags: u64, parent_tid: u64, child_tid: u64) -> [u64; 6] {
    [flags, 0, parent_tid, child_tid, 0, 0]
}

/// Makes a `clone` or `clone3` call whose child runs `entry(data)` further down this very stack.
///
/// # Safety
/// The flags must include `CLONE_VFORK`, which keeps the caller off the stack meanwhile.
pub(crate) unsafe fn clone_and_call<T>(
    number: i64,
    arguments: &[u64; 6],
    entry: extern "C" fn(&mut T) -> !,
    data: &mut T,
) -> u64 {
    let result;
    // SAFETY: the child never returns into the caller's frames, and the parent sees a plain call.
    unsafe {
        asm!(
            "syscall",
            "test rax, rax",
            "jnz 2f",
            "mov rdi, r13",
            "call r12",
            "2:",
            inlateout("rax") number => result,
            in("rdi") arguments[0], in("rsi") arguments[1], in("rdx") arguments[2],
            in("r10") arguments[3], in("r8") arguments[4],
            in("r12") entry, in("r13") data,
            lateout("rcx") _, lateout("r11") _,
        );
    }
    result
}

/// Calls `entry(data)` with the stack pointer at `top`.
///
/// # Safety
/// `top` must be the aligned end of a stack that nothing else uses.
pub(crate) unsafe fn call_on_stack<T>(
    top: usize,
    entry: extern "C" fn(&mut T) -> !,
    data: &mut T,
) -> ! {
    // SAFETY: the old stack stays as it is, so `data` remains valid.
    unsafe {
        asm!("mov rsp, {}", "call {}", in(reg) top, in(reg) entry, in("rdi") data, options(noreturn))
    }
}

/// `e_machine` of the programs that the host runs by itself.
pub const NATIVE_ELF_MACHINE: Option<u16> = Some(libc::EM_X86_64);
