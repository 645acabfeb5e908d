//! The only instructions, outside translated code, that are allowed to fault.
//!
//! All are leaf routines that leave the stack alone and lie between two labels, so the fault
//! handler can make any of them return a failure by resuming at `failed`.
#![expect(unsafe_code, reason = "assembly")]

use super::fault::{FaultCause, MemoryFault};

/// What a routine returns, in two registers.
#[repr(C)]
pub struct Returned {
    /// The result, or the faulting address.
    value: u64,
    /// Zero, or a [`FaultCause`].
    cause: u64,
}

impl Returned {
    #[inline]
    pub fn into_result(self) -> Result<u64, MemoryFault> {
        let cause = match self.cause {
            0 => return Ok(self.value),
            cause if cause == FaultCause::Protection as u64 => FaultCause::Protection,
            cause if cause == FaultCause::Bus as u64 => FaultCause::Bus,
            _ => FaultCause::Unmapped,
        };
        Err(MemoryFault { address: self.value, cause })
    }
}

macro_rules! routines {
    ($($symbol:literal fn $name:ident($($parameter:ident: $type:ty),*) x86_64 $x86_64:literal aarch64 $aarch64:literal)*) => {
        unsafe extern "C" {
            $(#[link_name = $symbol] pub fn $name($($parameter: $type),*) -> Returned;)*
        }
        #[cfg(target_arch = "x86_64")]
        std::arch::global_asm!(
            ".text", ".p2align 4", $(".globl {}", concat!("{", stringify!($name), "}:"), $x86_64, "xor edx, edx", "ret",)*
            $(sym $name,)* $($name = sym $name,)*
        );
        #[cfg(target_arch = "aarch64")]
        std::arch::global_asm!(
            ".text", ".p2align 4", $(".globl {}", concat!("{", stringify!($name), "}:"), $aarch64, "mov x1, #0", "ret",)*
            $(sym $name,)* $($name = sym $name,)*
        );
    };
}

routines! {
    "elfuse_guest_copy" fn copy(destination: *mut u8, source: *const u8, length: usize)
        x86_64 "mov rcx, rdx
                cmp rcx, 64
                ja 4f
             2: cmp rcx, 8
                jb 3f
                mov rax, [rsi]
                mov [rdi], rax
                add rsi, 8
                add rdi, 8
                sub rcx, 8
                jmp 2b
             3: jrcxz 5f
             4: rep movsb
             5:"
        aarch64 "2: cmp x2, #8
                    b.lo 3f
                    ldr x3, [x1], #8
                    str x3, [x0], #8
                    sub x2, x2, #8
                    b 2b
                 3: cbz x2, 4f
                    ldrb w3, [x1], #1
                    strb w3, [x0], #1
                    sub x2, x2, #1
                    b 3b
                 4:"
    "elfuse_guest_load8" fn load8(address: u64) x86_64 "movzx eax, byte ptr [rdi]" aarch64 "ldrb w0, [x0]"
    "elfuse_guest_load16" fn load16(address: u64) x86_64 "movzx eax, word ptr [rdi]" aarch64 "ldrh w0, [x0]"
    "elfuse_guest_load32" fn load32(address: u64) x86_64 "mov eax, [rdi]" aarch64 "ldr w0, [x0]"
    "elfuse_guest_load64" fn load64(address: u64) x86_64 "mov rax, [rdi]" aarch64 "ldr x0, [x0]"
    "elfuse_guest_store8" fn store8(address: u64, value: u64) x86_64 "mov [rdi], sil" aarch64 "strb w1, [x0]"
    "elfuse_guest_store16" fn store16(address: u64, value: u64) x86_64 "mov [rdi], si" aarch64 "strh w1, [x0]"
    "elfuse_guest_store32" fn store32(address: u64, value: u64) x86_64 "mov [rdi], esi" aarch64 "str w1, [x0]"
    "elfuse_guest_store64" fn store64(address: u64, value: u64) x86_64 "mov [rdi], rsi" aarch64 "str x1, [x0]"
    "elfuse_guest_swap8" fn swap8(address: u64, expected: u64, new: u64)
        x86_64 "mov rax, rsi\n lock cmpxchg [rdi], dl"
        aarch64 "2: ldaxrb w3, [x0]\n cmp x3, x1\n csel x4, x2, x3, eq\n stlxrb w5, w4, [x0]\n cbnz w5, 2b\n mov x0, x3"
    "elfuse_guest_swap16" fn swap16(address: u64, expected: u64, new: u64)
        x86_64 "mov rax, rsi\n lock cmpxchg [rdi], dx"
        aarch64 "2: ldaxrh w3, [x0]\n cmp x3, x1\n csel x4, x2, x3, eq\n stlxrh w5, w4, [x0]\n cbnz w5, 2b\n mov x0, x3"
    "elfuse_guest_swap32" fn swap32(address: u64, expected: u64, new: u64)
        x86_64 "mov rax, rsi\n lock cmpxchg [rdi], edx"
        aarch64 "2: ldaxr w3, [x0]\n cmp x3, x1\n csel x4, x2, x3, eq\n stlxr w5, w4, [x0]\n cbnz w5, 2b\n mov x0, x3"
    "elfuse_guest_swap64" fn swap64(address: u64, expected: u64, new: u64)
        x86_64 "mov rax, rsi\n lock cmpxchg [rdi], rdx"
        aarch64 "2: ldaxr x3, [x0]\n cmp x3, x1\n csel x4, x2, x3, eq\n stlxr w5, x4, [x0]\n cbnz w5, 2b\n mov x0, x3"
    "elfuse_guest_swap128" fn swap128(address: u64, expected_then_new: *mut [u128; 2])
        x86_64 "mov r8, rbx
                mov rax, [rsi]
                mov rdx, [rsi + 8]
                mov rbx, [rsi + 16]
                mov rcx, [rsi + 24]
                lock cmpxchg16b [rdi]
                mov rbx, r8
                mov [rsi], rax
                mov [rsi + 8], rdx"
        aarch64 "   ldp x2, x3, [x1]
                    ldp x4, x5, [x1, #16]
                 2: ldaxp x6, x7, [x0]
                    cmp x6, x2
                    ccmp x7, x3, #0, eq
                    csel x8, x4, x6, eq
                    csel x9, x5, x7, eq
                    stlxp w10, x8, x9, [x0]
                    cbnz w10, 2b
                    stp x6, x7, [x1]"
    "elfuse_guest_failed_swap128" fn failed_swap128() x86_64 "mov rbx, r8\n ret" aarch64 "ret"
    "elfuse_guest_failed" fn failed() x86_64 "ret" aarch64 "ret"
}

/// Where to resume after a fault at `pc`, if that lies in a routine.
pub fn recovery_point(pc: usize) -> Option<usize> {
    let [first, last, end] = [copy as *const (), swap128 as *const (), failed_swap128 as *const ()]
        .map(<*const ()>::addr);
    match pc {
        _ if (first..last).contains(&pc) => Some((failed as *const ()).addr()),
        // This one has borrowed a register from its caller.
        _ if (last..end).contains(&pc) => Some(end),
        _ => None,
    }
}
