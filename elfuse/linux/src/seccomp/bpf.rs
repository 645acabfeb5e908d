//! The subset of classic BPF that seccomp filters are written in.

use zerocopy::{FromBytes, Immutable, IntoBytes};

pub(super) const MAX_INSTRUCTIONS: usize = 4096;
/// The size of `struct seccomp_data`, in words.
pub(super) const INPUT_WORDS: usize = 16;
const SCRATCH_WORDS: u32 = 16;
const WORD: u32 = 4;

/// `struct sock_filter`.
#[derive(Clone, Copy, Debug, FromBytes, IntoBytes, Immutable)]
#[repr(C)]
pub(super) struct Encoded {
    code: u16,
    if_true: u8,
    if_false: u8,
    constant: u32,
}

#[derive(Clone, Copy)]
enum Register {
    A,
    X,
}

#[derive(Clone, Copy)]
enum Operand {
    Constant(u32),
    Register(Register),
    Input(usize),
    Scratch(usize),
}

#[derive(Clone, Copy)]
enum Instruction {
    Load(Register, Operand),
    Store(usize, Register),
    /// Gives nothing on a division by zero.
    Compute(fn(u32, u32) -> Option<u32>, Operand),
    /// How many instructions to skip if the test holds, and if it does not.
    Jump(fn(u32, u32) -> bool, Operand, [usize; 2]),
    Return(Operand),
}

fn decode(Encoded { code, if_true, if_false, constant }: Encoded) -> Option<Instruction> {
    use Instruction::{Compute, Jump, Load, Return, Store};
    use Register::{A, X};
    const FROM_X: u16 = 0x08;
    let immediate = Operand::Constant(constant);
    let operand = if code & FROM_X == 0 { immediate } else { Operand::Register(X) };
    let scratch = (constant < SCRATCH_WORDS).then_some(constant as usize);
    let input_size = INPUT_WORDS as u32 * WORD;
    let skips = [if_true.into(), if_false.into()];
    Some(match code {
        0x00 => Load(A, immediate),
        0x01 => Load(X, immediate),
        0x20 if constant < input_size && constant.is_multiple_of(WORD) => {
            Load(A, Operand::Input((constant / WORD) as usize))
        }
        0x60 => Load(A, Operand::Scratch(scratch?)),
        0x61 => Load(X, Operand::Scratch(scratch?)),
        0x80 => Load(A, Operand::Constant(input_size)),
        0x81 => Load(X, Operand::Constant(input_size)),
        0x07 => Load(X, Operand::Register(A)),
        0x87 => Load(A, Operand::Register(X)),
        0x02 => Store(scratch?, A),
        0x03 => Store(scratch?, X),
        0x34 if constant == 0 => return None,
        0x64 | 0x74 if constant >= u32::BITS => return None,
        0x04 | 0x0c => Compute(|a, b| Some(a.wrapping_add(b)), operand),
        0x14 | 0x1c => Compute(|a, b| Some(a.wrapping_sub(b)), operand),
        0x24 | 0x2c => Compute(|a, b| Some(a.wrapping_mul(b)), operand),
        0x34 | 0x3c => Compute(u32::checked_div, operand),
        0x44 | 0x4c => Compute(|a, b| Some(a | b), operand),
        0x54 | 0x5c => Compute(|a, b| Some(a & b), operand),
        0x64 | 0x6c => Compute(|a, b| Some(a.wrapping_shl(b)), operand),
        0x74 | 0x7c => Compute(|a, b| Some(a.wrapping_shr(b)), operand),
        0x84 => Compute(|a, _| Some(a.wrapping_neg()), operand),
        0xa4 | 0xac => Compute(|a, b| Some(a ^ b), operand),
        0x05 => Jump(|_, _| true, operand, [constant as usize; 2]),
        0x15 | 0x1d => Jump(|a, b| a == b, operand, skips),
        0x25 | 0x2d => Jump(|a, b| a > b, operand, skips),
        0x35 | 0x3d => Jump(|a, b| a >= b, operand, skips),
        0x45 | 0x4d => Jump(|a, b| a & b != 0, operand, skips),
        0x06 => Return(immediate),
        0x16 => Return(Operand::Register(A)),
        _ => return None,
    })
}

/// A program that ends by returning, jumps only within itself and reads only what it has stored.
pub(super) struct Filter {
    pub source: Vec<Encoded>,
    instructions: Vec<Instruction>,
}

impl Filter {
    pub fn new(source: Vec<Encoded>) -> Option<Self> {
        let instructions = source.iter().copied().map(decode).collect::<Option<Vec<_>>>()?;
        // For each instruction, the scratch words that all jumps to it have filled.
        let mut filled_at = vec![u16::MAX; instructions.len()];
        let mut filled = 0;
        for (index, instruction) in instructions.iter().enumerate() {
            filled &= filled_at[index];
            match *instruction {
                Instruction::Store(word, _) => filled |= 1 << word,
                Instruction::Load(_, Operand::Scratch(word)) if filled & 1 << word == 0 => {
                    return None;
                }
                Instruction::Jump(_, _, skips) => {
                    for skip in skips {
                        *filled_at.get_mut(index + 1 + skip)? &= filled;
                    }
                    filled = u16::MAX;
                }
                _ => {}
            }
        }
        matches!(instructions.last()?, Instruction::Return(_))
            .then_some(Self { source, instructions })
    }

    pub fn run(&self, input: &[u32; INPUT_WORDS]) -> u32 {
        let (mut registers, mut scratch, mut next) = ([0; 2], [0; SCRATCH_WORDS as usize], 0);
        loop {
            let value = |operand| match operand {
                Operand::Constant(constant) => constant,
                Operand::Register(register) => registers[register as usize],
                Operand::Input(word) => input[word],
                Operand::Scratch(word) => scratch[word],
            };
            let accumulator = registers[Register::A as usize];
            match self.instructions[next] {
                Instruction::Load(register, operand) => {
                    registers[register as usize] = value(operand)
                }
                Instruction::Store(word, register) => scratch[word] = registers[register as usize],
                Instruction::Compute(operation, operand) => {
                    match operation(accumulator, value(operand)) {
                        Some(result) => registers[Register::A as usize] = result,
                        None => return 0,
                    }
                }
                Instruction::Jump(test, operand, [if_true, if_false]) => {
                    next += if test(accumulator, value(operand)) { if_true } else { if_false };
                }
                Instruction::Return(operand) => return value(operand),
            }
            next += 1;
        }
    }
}
