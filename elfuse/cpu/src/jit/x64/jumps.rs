//! Relative jumps whose condition or length is chosen at run time.

use dynasmrt::DynasmApi;
use dynasmrt::relocations::RelocationSize;

use super::assembler::{Assembler, Label};
use super::encoding::{Cc, ESCAPE};

/// What kind of relative jump to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Via {
    Jump,
    JumpIf(Cc),
    Call,
}

impl Assembler {
    fn long_opcode(&mut self, via: Via) {
        match via {
            Via::Jump => self.push(0xe9),
            Via::Call => self.push(0xe8),
            Via::JumpIf(condition) => self.bytes(&[ESCAPE, 0x80 | condition.0]),
        }
    }

    pub fn displacement_to(&mut self, address: usize) {
        self.bytes(&(address.wrapping_sub(self.here() + 4) as u32).to_le_bytes());
    }

    pub fn go(&mut self, via: Via, address: usize) {
        match (via, i8::try_from(address.wrapping_sub(self.here() + 2) as isize)) {
            (Via::Jump, Ok(distance)) => self.bytes(&[0xeb, distance as u8]),
            (Via::JumpIf(condition), Ok(distance)) => {
                self.bytes(&[0x70 | condition.0, distance as u8])
            }
            _ => {
                self.long_opcode(via);
                self.displacement_to(address);
            }
        }
    }

    pub fn go_to_label(&mut self, via: Via, label: Label) {
        match self.address_of(label) {
            Some(address) => self.go(via, address),
            None => {
                self.long_opcode(via);
                self.distance_to(label, RelocationSize::DWord);
            }
        }
    }

    /// Jumps over a few instructions.
    pub fn skip_if(&mut self, condition: Cc, label: Label) {
        self.push(0x70 | condition.0);
        self.distance_to(label, RelocationSize::Byte);
    }

    /// Starts a jump that can be patched while other threads run it. Returns where its
    /// displacement goes, which [`Self::finish_patchable`] must then supply.
    pub fn start_patchable(&mut self, via: Via) -> usize {
        /// A segment prefix, which does nothing.
        const PADDING: u8 = 0x26;
        let opcode_length = if matches!(via, Via::JumpIf(_)) { 2 } else { 1 };
        while (self.here() + opcode_length) % 16 > 12 {
            self.push(PADDING);
        }
        self.long_opcode(via);
        self.here()
    }

    pub fn finish_patchable(&mut self, address: usize) {
        self.displacement_to(address);
    }
}
