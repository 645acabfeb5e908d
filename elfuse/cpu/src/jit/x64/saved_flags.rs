//! How the guest's flags are kept in memory: one word, whose low byte tells its form.
//!
//! | Low byte | Meaning |
//! |---|---|
//! | 0, 1 | Packed: that is V, and the next byte is what LAHF gives after a subtraction |
//! | [`FLOAT`] | The next byte is what LAHF gives after a floating-point comparison |
//! | others | [`Lazy`]: those of an operation that has not been done |
//!
//! Most saved flags are never read, which is why they are saved in whichever form is cheapest.

use super::assembler::{Assembler, emit};
use super::encoding::{Alu, Cc, RAX, state};
use crate::jit::thread::offsets::{FLAG_LEFT, FLAG_RIGHT};
use crate::machine::{Condition, FlagOp, Width};

pub const LAST_PACKED: u8 = 1;
pub const FLOAT: u8 = 2;
const FIRST_LAZY: u8 = 3;

const SIGN: u32 = 1 << 15;
const ZERO: u32 = 1 << 14;
const PARITY: u32 = 1 << 10;
const BORROW: u32 = 1 << 8;
const OVERFLOW: u32 = 1;
const POSITIONS: [(u64, u32); 4] = [
    (Condition::NEGATIVE, SIGN),
    (Condition::ZERO, ZERO),
    (Condition::CARRY, BORROW),
    (Condition::OVERFLOW, OVERFLOW),
];

pub fn pack(nzcv: u64) -> u32 {
    POSITIONS.iter().map(|&(guest, host)| if nzcv & guest != 0 { host } else { 0 }).sum::<u32>()
        ^ BORROW
}

pub fn unpack(packed: u32) -> u64 {
    POSITIONS
        .iter()
        .map(|&(guest, host)| if (packed ^ BORROW) & host != 0 { guest } else { 0 })
        .sum()
}

/// Multiplying by this moves N and Z, C, and V to their places, in either direction.
const SPREAD: i32 = 0x1081;
const GATHER: i32 = 0x1021_0000;
const PACKED_BITS: i32 = (SIGN | ZERO | BORROW | OVERFLOW) as i32;

/// The left operand is in `FLAG_LEFT`. The right is in `FLAG_RIGHT`, or in the word's upper 24 bits.
#[derive(Clone, Copy)]
pub struct Lazy {
    pub is_and: bool,
    pub width: Width,
    pub has_immediate: bool,
}

impl Lazy {
    pub const IMMEDIATE_SHIFT: u32 = 8;

    pub fn form(self) -> u8 {
        FIRST_LAZY + u8::from(self.is_and) * 4 + self.width as u8 * 2 + u8::from(self.has_immediate)
    }
}

impl Assembler {
    /// From NZCV to the packed form, in EAX.
    pub fn pack_flags(&mut self) {
        emit!(*self
            ; shr eax, Condition::FLAGS_SHIFT as i8
            ; imul eax, eax, SPREAD
            ; and eax, PACKED_BITS
            ; xor eax, BORROW as i32);
    }

    /// From the packed form to NZCV, in EAX.
    pub fn unpack_flags(&mut self) {
        emit!(*self
            ; and eax, PACKED_BITS
            ; xor eax, BORROW as i32
            ; imul eax, eax, GATHER
            ; and eax, Condition::FLAGS as i32);
    }

    /// From the packed form in EAX to the host's flags.
    pub fn restore_flags(&mut self) {
        emit!(*self; add al, i8::MAX; sahf);
    }

    /// Makes the host's flags those of a subtraction that gave `nzcv`. Uses EAX.
    pub fn set_flags(&mut self, nzcv: u64) {
        // SAHF is slow, and a comparison can give most combinations, if need be with the wrong carry.
        for right in [0, 1, -1] {
            let (_, flags) = FlagOp::Subtract.evaluate(Width::W32, 0, right as u64, 0);
            if (flags ^ nzcv) & !Condition::CARRY == 0 {
                emit!(*self; xor eax, eax; cmp eax, BYTE right);
                if flags != nzcv {
                    emit!(*self; cmc);
                }
                return;
            }
        }
        self.load_constant(RAX, pack(nzcv).into());
        self.restore_flags();
    }

    /// A routine that turns any other form in EAX into the packed one, and changes no other register.
    pub fn flag_packing_routine(&mut self) {
        for (is_and, width) in
            [(false, Width::W32), (false, Width::W64), (true, Width::W32), (true, Width::W64)]
        {
            let form = |has_immediate| Lazy { is_and, width, has_immediate }.form() as i8;
            emit!(*self
                ; cmp al, form(true)
                ; je BYTE >immediate
                ; cmp al, form(false)
                ; jne BYTE >next
                ; mov rax, [rbp + FLAG_RIGHT]
                ; jmp BYTE >operate
                ; immediate:
                ; sar eax, Lazy::IMMEDIATE_SHIFT as i8
                ; cdqe
                ; operate:);
            if is_and {
                self.test(width.size(), state(FLAG_LEFT), RAX.into());
                emit!(*self; stc);
            } else {
                self.alu(Alu::Compare, width.size(), state(FLAG_LEFT), RAX);
            }
            emit!(*self; lahf);
            self.set_if(Cc::OVERFLOW, RAX);
            emit!(*self; ret; next:);
        }
        emit!(*self
            ; test eax, PARITY as i32
            ; jnz BYTE >unordered
            ; and eax, (ZERO | BORROW) as i32
            ; imul eax, eax, (SIGN / BORROW + 1) as i32 // Less is also negative.
            ; ret
            ; unordered:
            ; mov eax, pack(Condition::CARRY | Condition::OVERFLOW) as i32
            ; ret);
    }
}
