//! Random programs must leave the same state under the JIT as under the interpreter.
//!
//! `ELFUSE_TEST_SEEDS=FIRST..END` runs other seeds than the usual few.

use std::ops::Range;

use elfuse_host::guest_memory;
use fastrand::Rng;

use super::guest::{DATA_BYTES, Guest};
use super::programs::{DATA, FUEL, Generator, LINK};
use crate::jit::{Features, Settings, Thresholds};
use crate::{Exit, Processor, Registers};

const MAX_STOPS: usize = 20_000;

pub fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var("ELFUSE_TEST_SEEDS") else { return 0..500 };
    let (first, end) = text.split_once("..").expect("a range of seeds");
    first.parse().unwrap()..end.parse().unwrap()
}

fn edgy(rng: &mut Rng) -> u64 {
    match rng.u8(..6) {
        0 => rng.i64(-2..3) as u64,
        1 => (1_u64 << rng.choice([7, 15, 31, 32, 63]).unwrap()).wrapping_sub(rng.u64(..2)),
        2 => rng
            .choice([0.5, -1.0, 3.0, f64::NAN, f64::INFINITY, f64::MIN_POSITIVE])
            .unwrap()
            .to_bits(),
        _ => rng.u64(..),
    }
}

#[derive(Debug, PartialEq)]
struct Trace {
    stops: Vec<(Exit, Registers)>,
    data: Vec<u8>,
}

/// Runs to the end, going past each instruction that fails.
fn trace(guest: &Guest, processor: &Processor, start: &Registers, data: &[u8]) -> Trace {
    guest_memory::write(guest.data, data).unwrap();
    let (mut cpu, mut stops) = (processor.create_cpu(start.clone()), Vec::new());
    loop {
        let exit = cpu.run();
        let mut registers = cpu.registers().clone();
        if let Exit::Fault(..) = exit {
            // Flags that will be overwritten unread may be stale. Any that matter show up later.
            registers.nzcv = 0;
        }
        stops.push((exit, registers));
        if exit == Exit::SystemCall {
            break;
        }
        assert!(stops.len() < MAX_STOPS, "the program does not end: {:x?}", stops.last());
        cpu.registers_mut().pc += 4;
    }
    let mut data = data.to_vec();
    guest_memory::read(guest.data, &mut data).unwrap();
    Trace { stops, data }
}

fn check(settings: Settings) {
    const SEEDS_PER_CACHE: u64 = 20;
    let guest = Guest::new();
    let interpreter = guest.processor(None);
    let mut jit = guest.processor(Some(settings));
    for seed in seeds() {
        let mut rng = Rng::with_seed(seed);
        let program = Generator::new(rng.fork()).program();
        let mut start = Registers {
            pc: guest.code,
            sp: edgy(&mut rng),
            nzcv: rng.u64(..16) << 28,
            ..Registers::default()
        };
        start.x.fill_with(|| edgy(&mut rng));
        start.v.fill_with(|| u128::from(edgy(&mut rng)) << 64 | u128::from(edgy(&mut rng)));
        for (register, value) in [(FUEL, 40), (DATA, guest.data), (LINK, guest.code)] {
            start.x[register as usize] = value;
        }
        let data: Vec<u8> =
            (0..DATA_BYTES / 8).flat_map(|_| edgy(&mut rng).to_le_bytes()).collect();
        guest.load_read_only(&program);
        // A new cache goes back to the default modes; an old one has translations to discard.
        if seed % SEEDS_PER_CACHE == 0 {
            jit = guest.processor(Some(settings));
        }
        jit.code_changed(guest.code_range());

        let [expected, actual] =
            [&interpreter, &jit].map(|processor| trace(&guest, processor, &start, &data));
        for (expected, actual) in expected.stops.iter().zip(&actual.stops) {
            assert!(
                expected == actual,
                "seed {seed}: {program:08x?}\nexpected {expected:x?}\nactual   {actual:x?}"
            );
        }
        assert!(expected == actual, "seed {seed} leaves different memory: {program:08x?}");
    }
}

#[test]
fn translating_at_first_sight() {
    check(Settings::eager());
}

#[test]
fn moving_up_through_the_tiers() {
    check(Settings {
        thresholds: Thresholds { translation: 1, optimisation: 4 },
        ..Settings::default()
    });
}

#[test]
fn on_a_host_without_newer_features() {
    check(Settings { features: Features::default(), ..Settings::eager() });
}
