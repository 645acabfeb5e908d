//! What the personality relies on from every back end.

use std::thread;

use elfuse_host::guest_memory::{self, FaultCause, MemoryFault, Size};

use super::guest::{DATA_BYTES, Guest};
use super::programs::SVC;
use crate::jit::Settings;
use crate::{Access, Exit, Processor};

const ADD_X1_1: u32 = 0x9100_0421;
const SUBS_X2_1: u32 = 0xf100_0442;
const RET: u32 = 0xd65f_03c0;

fn b(offset: i32) -> u32 {
    0x1400_0000 | offset as u32 & 0x03ff_ffff
}

fn bl(offset: i32) -> u32 {
    0x8000_0000 | b(offset)
}

fn b_ne(offset: i32) -> u32 {
    0x5400_0001 | (offset as u32 & 0x7_ffff) << 5
}

fn on_each_back_end(program: &[u32], test: impl Fn(&Guest, &Processor)) {
    let guest = Guest::new();
    for settings in [None, Some(Settings::default()), Some(Settings::eager())] {
        guest.load(program);
        guest_memory::write(guest.data, &[0; DATA_BYTES as usize]).unwrap();
        test(&guest, &guest.processor(settings));
    }
}

/// Runs with `count` in X2 up to a system call, and returns X1.
fn run_counted(guest: &Guest, processor: &Processor, count: u64) -> u64 {
    let mut cpu = guest.cpu(processor);
    cpu.registers_mut().x[2] = count;
    assert_eq!(cpu.run(), Exit::SystemCall);
    cpu.registers().x[1]
}

#[test]
fn a_fault_in_a_hot_loop_is_precise() {
    // add x9, x9, #1; cmp x9, #0; ldp x10, x11, [x0], #16; b.ne
    on_each_back_end(&[0x9100_0529, 0xf100_013f, 0xa8c1_2c0a, b_ne(-3)], |guest, processor| {
        let (mut cpu, end) = (guest.cpu(processor), guest.data + DATA_BYTES);
        assert_eq!(
            cpu.run(),
            Exit::Fault(MemoryFault { address: end, cause: FaultCause::Unmapped }, Access::Read)
        );
        let registers = cpu.registers();
        assert_eq!(
            (registers.pc, registers.x[0], registers.x[9]),
            (guest.code + 8, end, DATA_BYTES / 16 + 1)
        );
        assert_eq!(registers.nzcv, 0x2000_0000);
    });
}

#[test]
fn a_faulting_load_in_a_long_block_leaves_its_destination() {
    // X9 borrows the host register of X5, which takes it back for the load:
    // add x9, x1, #1; add x1, x9, #1; ldr x5, [x2]; add x1, x1, x5; mov x9, #0
    let start = [0x9100_0429, 0x9100_0521, 0xf940_0045, 0x8b05_0021, 0xd280_0009];
    on_each_back_end(&[&start[..], &[ADD_X1_1; 60], &[SVC]].concat(), |guest, processor| {
        let mut cpu = guest.cpu(processor);
        cpu.registers_mut().x[5] = 7;
        assert!(matches!(cpu.run(), Exit::Fault(..)));
        assert_eq!([1, 5, 9].map(|number| cpu.registers().x[number]), [2, 7, 1]);
    });
}

#[test]
fn every_kind_of_endless_loop_can_be_interrupted() {
    const COUNT: [u32; 2] = [ADD_X1_1, 0xf900_0001]; // str x1, [x0]
    const ADR_X3_START: u32 = 0x10ff_ffc3;
    let endings: [&[u32]; 4] =
        [&[b(-2)], &[bl(-2)], &[ADR_X3_START, 0xd61f_0060], &[ADR_X3_START, 0xd65f_0060]];
    for ending in endings {
        on_each_back_end(&[&COUNT, ending].concat(), |guest, processor| {
            let mut cpu = guest.cpu(processor);
            let interrupt = cpu.interrupt();
            let running = thread::spawn(move || cpu.run());
            while guest_memory::load(guest.data, Size::Double).unwrap() < 20_000 {
                thread::yield_now();
            }
            interrupt.raise();
            assert_eq!(running.join().unwrap(), Exit::Interrupted);
        });
    }
}

#[test]
fn threads_lose_no_update_while_their_code_is_discarded() {
    const THREADS: u64 = 4;
    const ROUNDS: u64 = 20_000;
    // mov x5, #1; stadd x5, [x0]; 1: ldxr x3, [x0]; add x3, x3, #1; stxr w4, x3, [x0]; cbnz w4, 1b
    let program = [
        0xd280_0025,
        0xf825_001f,
        0xc85f_7c03,
        0x9100_0463,
        0xc804_7c03,
        0x35ff_ffa4,
        SUBS_X2_1,
        b_ne(-7),
        SVC,
    ];
    on_each_back_end(&program, |guest, processor| {
        thread::scope(|scope| {
            let workers: Vec<_> = (0..THREADS)
                .map(|_| scope.spawn(|| run_counted(guest, processor, ROUNDS)))
                .collect();
            while !workers.iter().all(|worker| worker.is_finished()) {
                processor.code_changed(guest.code_range());
                thread::yield_now();
            }
        });
        assert_eq!(guest_memory::load(guest.data, Size::Double), Ok(2 * THREADS * ROUNDS));
    });
}

#[test]
fn code_that_rewrites_a_hot_callee_runs_the_new_one() {
    // The callee is called 100 times, then adds one more than before.
    let program = [
        0xd280_0c86, // mov x6, #100
        bl(15),
        0xf100_04c6, // subs x6, x6, #1
        b_ne(-2),
        0x1000_0183, // adr x3, callee
        0xb940_0064, // ldr w4, [x3]
        0x1110_0084, // add w4, w4, #1024
        0xb900_0064, // str w4, [x3]
        0xd50b_7523, // ic ivau, x3
        0xd503_3fdf, // isb
        SUBS_X2_1,
        b_ne(-11),
        SVC,
        0,
        0,
        0,
        ADD_X1_1,
        RET,
    ];
    on_each_back_end(&program, |guest, processor| {
        assert_eq!(run_counted(guest, processor, 5), 100 * (1 + 2 + 3 + 4 + 5))
    });
}

#[test]
fn hot_code_that_is_no_longer_executable_faults() {
    on_each_back_end(&[ADD_X1_1, SUBS_X2_1, b_ne(-2), SVC], |guest, processor| {
        (0..100).for_each(|_| assert_eq!(run_counted(guest, processor, 3), 3));
        processor.set_executable(guest.code..guest.code + 4096, false);
        let fault = MemoryFault { address: guest.code, cause: FaultCause::Protection };
        assert_eq!(guest.cpu(processor).run(), Exit::Fault(fault, Access::Execute));
    });
}

#[test]
fn a_hot_branch_to_a_bad_address_faults_there() {
    on_each_back_end(&[0xd61f_0060], |guest, processor| {
        let mut cpu = guest.cpu(processor);
        for (address, cause) in [
            (0, FaultCause::Unmapped),
            (guest.code + 2, FaultCause::Misaligned),
            (u64::MAX, FaultCause::Misaligned),
        ]
        .repeat(50)
        {
            (cpu.registers_mut().pc, cpu.registers_mut().x[3]) = (guest.code, address);
            assert_eq!(cpu.run(), Exit::Fault(MemoryFault { address, cause }, Access::Execute));
            assert_eq!(cpu.registers().pc, address);
        }
    });
}

#[test]
fn a_full_cache_is_emptied_and_used_again() {
    const CALLS: i32 = 5000;
    let guest = Guest::new();
    let calls = (0..CALLS).map(|index| bl(CALLS + 3 + index));
    let callees = (0..CALLS).flat_map(|_| [ADD_X1_1, RET]);
    guest.load(&calls.chain([SUBS_X2_1, b_ne(-CALLS - 1), SVC]).chain(callees).collect::<Vec<_>>());
    let processor = guest.processor(Some(Settings { cache_bytes: 128 << 10, ..Settings::eager() }));
    assert_eq!(run_counted(&guest, &processor, 4), 4 * CALLS as u64);
    assert!(processor.jit.is_some_and(|jit| jit.flushes() > 2));
}

#[test]
fn recursion_may_go_deeper_than_the_return_stack() {
    const DEPTH: u64 = 50_000;
    // Each level but the last calls the next; all return to the same place, so no stack is needed.
    let program = [
        0xaa02_03e3, // mov x3, x2
        SUBS_X2_1,
        0x5400_0040, // b.eq past the call
        bl(-2),
        ADD_X1_1,
        0xf100_0463, // subs x3, x3, #1
        0x5400_0040, // b.eq past the return
        RET,
        SVC,
    ];
    on_each_back_end(&program, |guest, processor| {
        assert_eq!(run_counted(guest, processor, DEPTH), DEPTH)
    });
}

#[test]
fn indirect_calls_find_more_targets_than_their_table_holds() {
    const CALLEES: u64 = 10_000;
    // adr x3, callees; then call each in turn: blr x3; add x3, x3, #8
    let caller = [0x1000_00c3, 0xd63f_0060, 0x9100_2063, SUBS_X2_1, b_ne(-3), SVC];
    let callees = (0..CALLEES as u32).flat_map(|index| [ADD_X1_1 + ((index % 7) << 10), RET]);
    let expected: u64 = (0..CALLEES).map(|index| 1 + index % 7).sum();
    on_each_back_end(&caller.into_iter().chain(callees).collect::<Vec<_>>(), |guest, processor| {
        (0..2).for_each(|_| assert_eq!(run_counted(guest, processor, CALLEES), expected));
    });
}
