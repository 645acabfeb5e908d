//! Times 5,000 trivial jobs on two workers, beside `xargs -P2` starting the same program.

use std::{
    collections::BTreeMap,
    time::{Duration, Instant},
};

use anyhow::{Result, ensure};
use harness::run::{
    Ending, Job, Program, Runner,
    command::{CommandRunner, serve_if_asked},
};
use rayon::prelude::*;

const JOBS: usize = 5000;
const WORKERS: usize = 2;
const ROUNDS: usize = 3;
const PROGRAM: &str = "/usr/bin/true";

fn main() -> Result<()> {
    serve_if_asked();
    rayon::ThreadPoolBuilder::new().num_threads(WORKERS).build_global()?;
    let runner = || CommandRunner::new(&["{program}".to_owned()], &BTreeMap::new());
    let mut best = [Duration::MAX; 3];
    for _ in 0..ROUNDS {
        let round = [
            time(xargs)?,
            time(|| jobs(runner()?))?,
            time(|| jobs(runner()?.without_namespaces()))?,
        ];
        best = std::array::from_fn(|index| best[index].min(round[index]));
    }
    for (name, time) in ["xargs -P2", "runner", "runner, no namespaces"].iter().zip(best) {
        println!("{name:22} {time:8.2?} {:5.2}x", time.div_duration_f64(best[0]));
    }
    Ok(())
}

fn time(work: impl FnOnce() -> Result<()>) -> Result<Duration> {
    let start = Instant::now();
    work().map(|()| start.elapsed())
}

fn xargs() -> Result<()> {
    let xargs = duct::cmd!("xargs", format!("-P{WORKERS}"), "-n1", PROGRAM);
    // Cargo's library path would slow every start down.
    xargs.env_remove("LD_LIBRARY_PATH").stdin_bytes("x\n".repeat(JOBS)).run()?;
    Ok(())
}

fn jobs(runner: CommandRunner) -> Result<()> {
    (0..JOBS).into_par_iter().try_for_each(|index| {
        // Each job counts as a different program, so that it is staged anew.
        let program =
            Program::File { path: PROGRAM.into(), name: "true".into(), digest: index.to_string() };
        let (args, env, stdin, files) = Default::default();
        let timeout = Duration::from_secs(10);
        let job = Job { program, args, env, stdin, files, sysroot: None, timeout, root: false };
        ensure!(runner.run(&job)?.ending == Ending::Exit(0), "a job failed");
        Ok(())
    })
}
