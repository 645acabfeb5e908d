//! While translated code runs, MXCSR has the guest's rounding mode and gathers its exceptions.
#![expect(unsafe_code, reason = "reads and writes MXCSR")]

use std::arch::asm;

use crate::float::{Environment, Rounding};

/// Every exception masked and none raised, rounding to nearest.
const CLEAN: u32 = 0x1f80;
const ROUNDING_SHIFT: u32 = 13;

/// The two bits that MXCSR and ROUNDPS take, for one of FPCR's four modes.
pub fn host_rounding(rounding: Rounding) -> u8 {
    match rounding {
        Rounding::Down => 1,
        Rounding::Up => 2,
        Rounding::TowardZero => 3,
        _ => 0,
    }
}

/// Writing MXCSR is slow, so exceptions that the guest already has are left in it.
///
/// # Safety
/// No Rust code may do floating-point arithmetic until [`leave_guest`].
#[inline]
pub unsafe fn enter_guest(guest: Environment) {
    if guest.has_mode(Environment::ROUNDING) || exceptions() & !guest.fpsr != 0 {
        write(CLEAN | u32::from(host_rounding(guest.rounding())) << ROUNDING_SHIFT);
    }
}

#[inline]
pub fn leave_guest(guest: &mut Environment) {
    guest.raise(exceptions());
    if guest.has_mode(Environment::ROUNDING) {
        write(CLEAN);
    }
}

/// What MXCSR has gathered, as FPSR has it.
#[inline]
fn exceptions() -> u32 {
    let mut mxcsr = 0_u32;
    // SAFETY: writes the variable and nothing else.
    unsafe { asm!("stmxcsr [{}]", in(reg) &mut mxcsr, options(nostack, preserves_flags)) };
    // The order is the same, but for x86's denormal flag in bit 1.
    mxcsr & Environment::INVALID | mxcsr >> 1 & 0b1_1110
}

fn write(mxcsr: u32) {
    // SAFETY: exceptions stay masked, and only `enter_guest` changes the rounding mode.
    unsafe { asm!("ldmxcsr [{}]", in(reg) &mxcsr, options(nostack, readonly)) };
}
