//! Runs one row on each peer in turn.

use std::{
    path::PathBuf,
    process::Output,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use nix::sys::{
    resource::{UsageWho, getrusage},
    time::TimeValLike,
};

use crate::{
    stage::{Peer, Stage},
    workload::{Invocation, Kind, Workload},
};

/// Short runs are noisier and cheaper, so they get this many more rounds.
const SHORT_RUN_FACTOR: u32 = 7;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Clock {
    Wall,
    /// User and system time, which holds up better on a busy machine
    Cpu,
}

/// Figures in the order of [`Peer::ALL`].
pub struct Row<'a> {
    pub workload: &'a Workload,
    pub times: [Duration; 3],
    pub peak_kib: [u64; 3],
}

impl Row<'_> {
    fn ratio(&self, slow: Peer, fast: Peer) -> f64 {
        self.times[slow as usize].div_duration_f64(self.times[fast as usize])
    }

    /// How many times as fast as qemu-user elfuse is.
    pub fn speedup(&self) -> f64 {
        self.ratio(Peer::Qemu, Peer::Elfuse)
    }

    /// How many times as long as the native build elfuse takes.
    pub fn slowdown(&self) -> f64 {
        self.ratio(Peer::Elfuse, Peer::Native)
    }
}

/// The first round also measures memory. The best of all rounds is the time.
pub fn row<'a>(
    stage: &Stage,
    workload: &'a Workload,
    rounds: u32,
    clock: Clock,
) -> Result<Row<'a>> {
    let Invocation { command, native_differs } = &workload.invocation;
    let command_lines = Peer::ALL.map(|peer| stage.command_line(peer, command));
    let command_lines = command_lines.into_iter().collect::<Result<Vec<_>>>()?;
    let rounds = if workload.kind == Kind::Short { rounds * SHORT_RUN_FACTOR } else { rounds };
    let mut row = Row { workload, times: [Duration::MAX; 3], peak_kib: [0; 3] };
    for round in 0..rounds {
        let meter = if round == 0 { stage.memory_meter() } else { Vec::new() };
        let mut outputs = Vec::new();
        for (peer, words) in command_lines.iter().enumerate() {
            let (output, time) = run(stage, &[&meter[..], words].concat(), clock)?;
            if round == 0 {
                let report = String::from_utf8_lossy(&output.stderr);
                row.peak_kib[peer] = report.lines().last().unwrap_or_default().parse()?;
            }
            row.times[peer] = time.min(row.times[peer]);
            outputs.push(output.stdout);
        }
        let agrees = |peer: Peer| outputs[peer as usize] == outputs[Peer::Qemu as usize];
        ensure!(agrees(Peer::Elfuse), "elfuse and qemu-user print different output");
        ensure!(
            agrees(Peer::Native) || *native_differs,
            "the native build prints different output"
        );
    }
    Ok(row)
}

fn run(stage: &Stage, words: &[PathBuf], clock: Clock) -> Result<(Output, Duration)> {
    let mut command = stage.command(words);
    let (start, cpu_before) = (Instant::now(), children_cpu_time()?);
    let output = command.output().with_context(|| format!("cannot run {words:?}"))?;
    let time = match clock {
        Clock::Wall => start.elapsed(),
        Clock::Cpu => children_cpu_time()? - cpu_before,
    };
    let message = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{words:?} failed ({}): {message}", output.status);
    Ok((output, time))
}

fn children_cpu_time() -> Result<Duration> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    let total = usage.user_time() + usage.system_time();
    Ok(Duration::from_micros(total.num_microseconds().try_into()?))
}
