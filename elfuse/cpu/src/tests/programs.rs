//! Random programs that end, made from the rows of the decoder's own tables.

use fastrand::Rng;

use crate::decode::Row;
use crate::interpreter::Interpreter;
use crate::machine::Stop;
use crate::{Registers, semantics};

/// Registers that random instructions leave alone.
pub const FUEL: u32 = 27;
pub const DATA: u32 = 28;
pub const LINK: u32 = 30;
const TARGET: u32 = 26;

pub const SVC: u32 = 0xd400_0001;

enum Piece {
    Plain(Vec<u32>),
    /// A word, the bit at which its offset starts, the offset's length, and the piece it leads to.
    Branch(u32, u32, u32, usize),
    Indirect(u32, usize),
    Return,
}

fn with_field(word: u32, at: u32, length: u32, value: u32) -> u32 {
    let mask = ((1 << length) - 1) << at;
    word & !mask | value << at & mask
}

fn is_memory_access(word: u32) -> bool {
    word & 0x0a00_0000 == 0x0800_0000
}

fn is_branch(word: u32) -> bool {
    word & 0x1c00_0000 == 0x1400_0000 && word >> 24 != 0xd5
}

pub struct Generator {
    rng: Rng,
    /// Few registers make for aliasing, and many for pressure.
    registers: Vec<u32>,
    vector_share: f32,
    /// Some programs need long blocks.
    branch_rarity: u32,
}

impl Generator {
    pub fn new(mut rng: Rng) -> Self {
        let count = rng.usize(2..28);
        let registers = rng
            .choose_multiple((0..32).filter(|number| ![FUEL, DATA, LINK].contains(number)), count);
        Self {
            branch_rarity: rng.choice([1, 1, 20]).unwrap(),
            vector_share: rng.choice([0.0, 0.1, 0.6]).unwrap(),
            rng,
            registers,
        }
    }

    fn register(&mut self) -> u32 {
        *self.rng.choice(&self.registers).unwrap()
    }

    fn word(&mut self) -> u32 {
        const READ_COUNTER: u32 = 0xd53b_e040;
        let wants_vector = self.rng.f32() < self.vector_share;
        loop {
            let table = *self.rng.choice(semantics::tables::<Interpreter>()).unwrap();
            let Row { mask, bits, meaning } = self.rng.choice(table).unwrap();
            let mut word = self.rng.u32(..);
            for at in [0, 5, 10, 16] {
                if at < 10 || self.rng.u8(..4) != 0 {
                    word = with_field(word, at, 5, self.register());
                }
            }
            word = word & !mask | bits;
            // Pairs and exclusive stores also write the registers in their other fields.
            let written: &[u32] = if is_memory_access(word) { &[0, 5, 10, 16] } else { &[0] };
            let spoils =
                written.iter().any(|at| [FUEL - 1, FUEL, DATA, LINK].contains(&(word >> at & 31)));
            let is_vector = word & 0x0c00_0000 == 0x0c00_0000;
            // An undefined word would end the block, so most are left out.
            let is_defined =
                meaning(&mut Interpreter::new(Registers::default()), word) != Err(Stop::UNDEFINED);
            if (is_defined || self.rng.u8(..32) == 0)
                && !(spoils || is_branch(word) || word & !31 == READ_COUNTER)
                && is_vector == wants_vector
            {
                return word;
            }
        }
    }

    /// One instruction, after those that make it likely to succeed.
    fn instruction(&mut self) -> Vec<u32> {
        const ADD_IMMEDIATE: u32 = 0x9100_0000;
        const KEEP_LOW_BYTE: u32 = 0x9240_1c00;
        const ADD_TAG: u32 = 0xb245_0000;
        const LOAD_EXCLUSIVE: u32 = 0x085f_7c00;
        let (word, mut words) = (self.word(), Vec::new());
        if is_memory_access(word) && self.rng.u8(..16) != 0 {
            let (base, index) = (word >> 5 & 31, word >> 16 & 31);
            let offset = self.rng.u32(..256) << self.rng.choice([0, 4, 4]).unwrap();
            words.extend([
                KEEP_LOW_BYTE | index << 5 | index,
                ADD_IMMEDIATE | offset << 10 | DATA << 5 | base,
            ]);
            if self.rng.u8(..16) == 0 {
                words.push(ADD_TAG | base << 5 | base);
            }
            if word & 0x3fc0_0000 == 0x0800_0000 {
                words.push(LOAD_EXCLUSIVE | word & 0xc000_0000 | base << 5 | self.register());
            }
        }
        words.push(word);
        words
    }

    /// The flags are where most can go wrong, so they get more than their rows' share.
    fn flag_instruction(&mut self) -> u32 {
        let word = self.rng.u32(..) & 0xc000_0000 | self.register() << 5;
        let result = if self.rng.bool() { 31 } else { self.register() };
        let (condition, other) = (self.rng.u32(..16) << 12, self.register() << 16);
        match self.rng.u8(..7) {
            0 => word | 0x3100_0000 | self.rng.u32(..3) << 10 | result,
            1 => word | 0x2b00_0000 | other | result,
            2 => word | 0x6a00_0000 | other | result,
            3 => word | 0x3a40_0000 | other | condition | self.rng.u32(..16),
            4 => word & !0xc000_0000 | 0x1e60_2000 | other,
            _ => word | 0x1a80_0000 | other | condition | self.rng.u32(..2) << 10 | self.register(),
        }
    }

    fn piece(&mut self, index: usize, count: usize) -> Piece {
        let target = self.rng.usize(index.saturating_sub(12)..=count.min(index + 12));
        let (random, register) = (self.rng.u32(..), self.register());
        let may_branch = self.rng.u32(..self.branch_rarity) == 0;
        match self.rng.u8(if may_branch { 0..100 } else { 21..100 }) {
            0..10 => Piece::Branch(0x5400_0000 | random & 15, 5, 19, target),
            10..13 => Piece::Branch(0x3400_0000 | random & 0x8100_0000 | register, 5, 19, target),
            13..16 => Piece::Branch(0x3600_0000 | random & 0x81f8_0000 | register, 5, 14, target),
            16..19 => Piece::Branch(0x1400_0000 | random & 0x8000_0000, 0, 26, target),
            19 => Piece::Indirect(0xd61f_0000 | random & 0x0020_0000 | TARGET << 5, target),
            20 => Piece::Return,
            21..45 => Piece::Plain(vec![self.flag_instruction()]),
            _ => Piece::Plain(self.instruction()),
        }
    }

    /// Every branch that could make a loop first spends fuel, and is skipped once there is none.
    /// The program ends with its only `SVC`.
    pub fn program(&mut self) -> Vec<u32> {
        const SPEND_FUEL: u32 = 0xd100_0400 | FUEL << 5 | FUEL;
        const SKIP_IF_EMPTY: u32 = 0xb7f8_0040 | FUEL;
        const ADR: u32 = 0x1000_0000 | TARGET;
        const RET: u32 = 0xd65f_03c0;
        let count = self.rng.usize(1..80);
        let (mut words, mut starts, mut branches) = (Vec::new(), Vec::new(), Vec::new());
        for index in 0..count {
            starts.push(words.len());
            match self.piece(index, count) {
                Piece::Plain(plain) => words.extend(plain),
                Piece::Branch(word, at, length, target) => {
                    if target <= index {
                        words.extend([SPEND_FUEL, SKIP_IF_EMPTY]);
                    }
                    branches.push((words.len(), at, length, target));
                    words.push(word);
                }
                Piece::Indirect(word, target) => {
                    branches.push((words.len(), 5, 19, target));
                    words.extend([ADR, SPEND_FUEL, SKIP_IF_EMPTY, word]);
                }
                Piece::Return => words.extend([SPEND_FUEL, SKIP_IF_EMPTY, RET]),
            }
        }
        starts.push(words.len());
        words.push(SVC);
        for (position, at, length, target) in branches {
            words[position] = with_field(
                words[position],
                at,
                length,
                starts[target].wrapping_sub(position) as u32,
            );
        }
        words
    }
}
