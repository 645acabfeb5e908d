//! What the reference VM costs: to restore, and for one more trivial job.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/vm/rig.rs"]
mod rig;

use std::time::{Duration, Instant};

use harness::run::{Job, Program, vm::VmRunner};

fn report(what: &str, goal: Duration, rounds: usize, mut round: impl FnMut(usize)) {
    let time = |index| {
        let started = Instant::now();
        round(index);
        started.elapsed()
    };
    let mut times: Vec<_> = (0..rounds).map(time).collect();
    times.sort();
    let (median, mean) = (times[rounds / 2], times.iter().sum::<Duration>() / rounds as u32);
    let verdict = if median <= goal { "met" } else { "MISSED" };
    println!("{what:<38} median {median:>8.1?}  mean {mean:>8.1?}  goal {goal:?} {verdict}");
}

fn main() {
    if let Err(absent) = VmRunner::available(&rig::debian()) {
        return println!("not run: {absent}");
    }
    let job = rig::job(&["exit", "0"]);
    let runner = rig::runner();
    report("from snapshot to first result", Duration::from_millis(500), 11, |_| {
        rig::printed(&rig::runner(), &job);
    });

    let goal = Duration::from_millis(5);
    report("one more job, of the same program", goal, 500, |_| drop(rig::printed(&runner, &job)));
    report("one more job, of a program to be sent", goal, 500, |index| {
        let Program::File { path, name, .. } = job.program.clone() else { unreachable!() };
        let program = Program::File { path, name, digest: index.to_string() };
        rig::printed(&runner, &Job { program, ..job.clone() });
    });
}
