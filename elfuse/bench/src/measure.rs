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
    workload::{Kind, Workload},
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

/// A first round measures memory and warms the caches. The best of the rest is the time.
pub fn row<'a>(
    stage: &Stage,
    workload: &'a Workload,
    rounds: u32,
    clock: Clock,
) -> Result<Row<'a>> {
    let mut row = Row { workload, times: [Duration::MAX; 3], peak_kib: [0; 3] };
    let (mut command_lines, mut outputs) = (Vec::new(), Vec::new());
    for peer in Peer::ALL {
        let words = stage.command_line(peer, &workload.invocation.command)?;
        let (output, _) = run(stage, &[stage.memory_meter(), words.clone()].concat(), clock)?;
        let report = String::from_utf8_lossy(&output.stderr);
        row.peak_kib[peer as usize] = report.lines().last().unwrap_or_default().parse()?;
        command_lines.push(words);
        outputs.push(output.stdout);
    }
    let rounds = if workload.kind == Kind::Short { rounds * SHORT_RUN_FACTOR } else { rounds };
    for peer in (0..rounds).flat_map(|_| Peer::ALL) {
        let (output, time) = run(stage, &command_lines[peer as usize], clock)?;
        let exempt = peer == Peer::Native && workload.invocation.native_differs;
        ensure!(
            exempt || output.stdout == outputs[Peer::Qemu as usize],
            "the output under {peer:?} differs from qemu-user's"
        );
        row.times[peer as usize] = time.min(row.times[peer as usize]);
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
