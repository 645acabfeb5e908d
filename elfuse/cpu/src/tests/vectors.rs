//! Single vector instructions must give the same lanes and flags under the JIT as under the
//! interpreter. In a longer program, the first exception would hide the ones that follow.

use fastrand::Rng;

use super::equivalence::seeds;
use super::guest::Guest;
use super::programs::SVC;
use crate::float::Environment;
use crate::interpreter::Interpreter;
use crate::jit::Settings;
use crate::vector::{Lane, Shape};
use crate::{Exit, Registers, semantics};

const WORDS_PER_SEED: usize = 6;
const RUNS_PER_WORD: usize = 40;
/// Instructions use only the first few registers, so that they often use one twice.
const REGISTERS: usize = 4;

fn data_processing_word(rng: &mut Rng) -> u32 {
    const CLASS: u32 = 0b111 << 25;
    const HIGH_BITS_OF_RD_AND_RN: u32 = 0b11100_11100;
    loop {
        let table = *rng.choice(semantics::tables::<Interpreter>()).unwrap();
        let row = rng.choice(table).unwrap();
        if row.bits & CLASS == CLASS {
            return rng.u32(..) & !HIGH_BITS_OF_RD_AND_RN & !row.mask | row.bits;
        }
    }
}

fn edge_integer(rng: &mut Rng, lane: Lane) -> u64 {
    let landmark = match rng.u8(..4) {
        0 => 0,
        1 => lane.sign_bit(),
        2 => 1 << rng.u32(..lane.bits()),
        _ => rng.u64(..),
    };
    landmark.wrapping_add_signed(rng.i64(-1..=1)).wrapping_mul(if rng.bool() { 1 } else { !0 })
}

/// Numbers whose sums, products and conversions land on the edges of their range.
fn edge_float(rng: &mut Rng, lane: Lane) -> u64 {
    let format = lane.format();
    let (least, most) = (format.min_exponent(), format.bias());
    let landmarks =
        [least, least / 2, -126, -14, -1, 0, 0, 1, 23, 31, 32, 63, 64, most / 2, most + 1];
    let landmark = match rng.u8(..8) {
        0 => 0,
        1 => rng.u64(..),
        _ => format.power_of_two(rng.choice(landmarks).unwrap().clamp(least, most + 1)),
    };
    let nudge = rng.i64(-2..=2) << if rng.bool() { 0 } else { rng.u32(..format.fraction_bits()) };
    landmark.wrapping_add_signed(nudge) ^ (lane.sign_bit() * rng.u64(..2))
}

fn registers(rng: &mut Rng, word: u32, modes: u32) -> Registers {
    let (edge, lane): (fn(&mut Rng, Lane) -> u64, _) = match rng.u8(..4) {
        0 => (edge_integer, Lane::decode(rng.u32(..))),
        1 => (edge_float, Lane::decode(0b10 | rng.u32(..))),
        _ => (edge_float, Lane::decode(0b10 | word >> 22)),
    };
    let mut registers = Registers { nzcv: rng.u64(..16) << 28, ..Registers::default() };
    registers.float.fpcr = rng.u32(..) & modes;
    let other_fields = [10, 16].map(|at| word as usize >> at & 0b11111);
    for number in (0..REGISTERS).chain(other_fields) {
        registers.v[number] = Shape::full(lane).build(|_| edge(rng, lane));
    }
    registers.x[..REGISTERS].fill_with(|| edge_integer(rng, Lane::D));
    registers
}

fn check(modes: u32) {
    let guest = Guest::new();
    let processors = [None, Some(Settings::eager())].map(|settings| guest.processor(settings));
    let mut cpus =
        processors.each_ref().map(|processor| processor.create_cpu(Registers::default()));
    for seed in seeds() {
        let mut rng = Rng::with_seed(seed);
        for _ in 0..WORDS_PER_SEED {
            let word = data_processing_word(&mut rng);
            guest.load(&[word, SVC]);
            processors[1].code_changed(guest.code_range());
            for _ in 0..RUNS_PER_WORD {
                let start = Registers { pc: guest.code, ..registers(&mut rng, word, modes) };
                let [expected, actual] = cpus.each_mut().map(|cpu| {
                    *cpu.registers_mut() = start.clone();
                    (cpu.run(), cpu.registers().clone())
                });
                assert!(
                    expected == actual,
                    "seed {seed}: {word:08x}\nfrom     {start:x?}\nexpected {expected:x?}\nactual   {actual:x?}"
                );
                if expected.0 == Exit::Undefined {
                    break;
                }
            }
        }
    }
}

/// Code has more checks once the guest has used flush-to-zero or default NaNs.
#[test]
fn in_any_rounding_mode() {
    check(Environment::ROUNDING);
}

#[test]
fn in_every_mode() {
    check(Environment::FPCR_MASK);
}

/// The reference has some of these, so the `cpu` corpus cannot check them.
#[test]
fn later_extensions_are_undefined() {
    let guest = Guest::new();
    for (word, text) in [
        (0x1ee2_2820, "fadd h0, h1, h2"),
        (0x1ee7_0020, "fmov h0, w1"),
        (0x4e42_1420, "fadd v0.8h, v1.8h, v2.8h"),
        (0x4ef9_b820, "fcvtzs v0.8h, v1.8h"),
        (0x4f1f_e420, "scvtf v0.8h, v1.8h, #1"),
        (0x4f02_1020, "fmla v0.8h, v1.8h, v2.h[0]"),
        (0x4e30_f820, "fmaxv h0, v1.8h"),
        (0x4f03_fe00, "fmov v0.8h, #1.0"),
        (0x6e42_8420, "sqrdmlah v0.8h, v1.8h, v2.8h"),
        (0x6f42_d020, "sqrdmlah v0.8h, v1.8h, v2.h[0]"),
        (0x4e82_9420, "sdot v0.4s, v1.16b, v2.16b"),
        (0x4f82_e020, "sdot v0.4s, v1.16b, v2.4b[0]"),
        (0xce62_8020, "sha512h q0, q1, v2.2d"),
    ] {
        guest.load(&[word, SVC]);
        assert_eq!(guest.cpu(&guest.processor(None)).run(), Exit::Undefined, "{text}");
    }
}
