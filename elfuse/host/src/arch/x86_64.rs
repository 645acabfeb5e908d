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
    ".globl elfuse_return_from_handler",
    "elfuse_return_from_handler:",
    "mov rax, {sigreturn}",
    "syscall",
    sigreturn = const libc::SYS_rt_sigreturn,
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

    fn elfuse_syscall_test();
    fn elfuse_syscall_done();
    fn elfuse_syscall_abandon();

    /// Where a signal handler returns to.
    #[link_name = "elfuse_return_from_handler"]
    pub(crate) fn return_from_handler();
}

/// Makes an [`interruptible_syscall`] give up if the signal came before the call, or the kernel
/// means to make the call again.
pub(crate) fn abandon_syscall(context: &mut libc::ucontext_t) {
    let [test, done, abandon] = [elfuse_syscall_test, elfuse_syscall_done, elfuse_syscall_abandon]
        .map(|label| label as usize as i64);
    let pc = &mut context.uc_mcontext.gregs[libc::REG_RIP as usize];
    if (test..done).contains(pc) {
        *pc = abandon;
    }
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

/// `e_machine` of the programs that the host runs by itself.
pub const NATIVE_ELF_MACHINE: u16 = libc::EM_X86_64;
