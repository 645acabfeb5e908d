//! System call entry on x86-64 Linux.

#![expect(unsafe_code, reason = "assembly")]

use std::arch::{asm, global_asm};
use std::sync::atomic::AtomicBool;

use elfuse_abi::Errno;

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

// A handler that interrupts the window from the flag's test up to the `syscall` instruction moves
// the thread to the `abandon` label. The kernel also rewinds into that window to restart a call.
global_asm!(
    ".globl elfuse_syscall, elfuse_syscall_test, elfuse_syscall_done, elfuse_syscall_abandon",
    "elfuse_syscall:",
    "mov rax, rdi",
    "mov rcx, rdx",
    "mov rdi, [rsi]",
    "mov rdx, [rsi + 16]",
    "mov r10, [rsi + 24]",
    "mov r8, [rsi + 32]",
    "mov r9, [rsi + 40]",
    "mov rsi, [rsi + 8]",
    "elfuse_syscall_test:",
    "cmp byte ptr [rcx], 0",
    "jne elfuse_syscall_abandon",
    "syscall",
    "elfuse_syscall_done:",
    "ret",
    "elfuse_syscall_abandon:",
    "mov rax, -{restart}",
    "ret",
    restart = const Errno::ERESTART_AFTER_SIGNAL.0,
);

unsafe extern "C" {
    /// Like [`syscall`], but gives up if `caught` is set or becomes set before the call starts.
    #[link_name = "elfuse_syscall"]
    pub(crate) fn interruptible_syscall(
        number: i64,
        arguments: &[u64; 6],
        caught: *const AtomicBool,
    ) -> u64;
}
