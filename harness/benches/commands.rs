//! Times each command as users call it: beside `xargs` on trivial tests, and on a usual project and
//! one ten times its size. Needs Linux and GNU time.

use std::{
    env::consts::ARCH,
    fs,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use harness::builtin;
use tempfile::TempDir;

const TRIVIAL_TESTS: usize = 5000;
const ROUNDS: usize = 5;
const CHECKS_PER_TEST: usize = 100;
/// One check in this many diverges.
const DIVERGENCE_PERIOD: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cost {
    time: Duration,
    peak_mib: u64,
}

fn main() -> Result<()> {
    trivial_tests()?;
    main_job()?;
    let [usual, large] = [every_command(100, 50)?, every_command(1000, 500)?];
    println!("\n| Command | 10,000 checks | 100,000 checks | Peak memory |\n|---|---|---|---|");
    for ((line, usual), (_, large)) in usual.iter().zip(&large) {
        let [usual_time, large_time] = [usual, large].map(|cost| cost.time.as_secs_f64());
        println!("| {line} | {usual_time:.2} s | {large_time:.2} s | {} MiB |", large.peak_mib);
    }
    Ok(())
}

fn trivial_tests() -> Result<()> {
    let test = |number| format!("[[test]]\nname = 't{number}'\nprogram = '/usr/bin/true'\n");
    let project = project("'{program}'", &(0..TRIVIAL_TESTS).map(test).collect::<String>())?;
    let root = project.path();
    harness(root, "record reference")?;
    harness(root, "record baseline subject")?;
    let xargs = format!("seq {TRIVIAL_TESTS} | xargs -P2 -n1 /usr/bin/true");
    let (mut bare, mut judged) = (Duration::MAX, Duration::MAX);
    for _ in 0..ROUNDS {
        bare = bare.min(measure(root, &["sh", "-c", &xargs])?.time);
        judged = judged.min(harness(root, "matrix subject -j 2")?.time);
    }
    let ratio = judged.div_duration_f64(bare);
    println!("{TRIVIAL_TESTS} trivial tests: {judged:.2?}; xargs -P2: {bare:.2?}; {ratio:.2}x");
    Ok(())
}

fn main_job() -> Result<()> {
    let empty = TempDir::new()?;
    let build = duct::cmd!(env!("CARGO"), "build", "--quiet", "--release", "--package", "elfuse");
    build.dir(builtin::checkout()).run()?;
    for line in ["matrix elfuse-aarch64", "matrix elfuse-aarch64 -f syscalls/launch/contract"] {
        let costs: Result<Vec<Cost>> = (0..3).map(|_| harness(empty.path(), line)).collect();
        println!("{line}: {:.2?}", costs?.iter().min().context("no rounds")?.time);
    }
    Ok(())
}

fn every_command(tests: usize, stored_runs: usize) -> Result<Vec<(String, Cost)>> {
    let diverges = |check: &usize| check.is_multiple_of(DIVERGENCE_PERIOD);
    let line = |check| {
        format!("call{}.case{check}={}\\n", check % 7, if diverges(&check) { "A" } else { "0" })
    };
    let input: String = (0..CHECKS_PER_TEST).map(line).collect();
    let mut corpus =
        format!("[defaults]\nprogram = '/usr/bin/cat'\nformat = 'observe'\nstdin = \"{input}\"\n");
    let mut issues = "issues:\n".to_owned();
    for test in 0..tests {
        corpus += &format!("[[test]]\nname = 'part{}/t{test}'\n", test % 10);
        for check in (0..CHECKS_PER_TEST).filter(diverges) {
            let id = format!("c/part{}/t{test}/call{}.case{check}", test % 10, check % 7);
            issues += &format!(
                "- {{ title: {id}, reason: R, rows: [{{ id: {id}, linux: A, subject: B }}] }}\n"
            );
        }
    }
    let project = project("'sh', '-c', '{program} | tr A B'", &corpus)?;
    let root = project.path();

    let mut costs = Vec::new();
    let mut time = |line: &str, note: &str| -> Result<()> {
        costs.push((format!("`{line}`{note}"), harness(root, line)?));
        Ok(())
    };
    time("record reference", "")?;
    time("matrix subject", ", red")?;
    time("record issues subject --reason R", "")?;
    fs::write(root.join("known-issues/subject.yaml"), issues)?;
    time("record baseline subject", "")?;
    time("matrix subject -f c/part1/t1", "")?;
    time("matrix subject", ", green")?;
    time("lint", "")?;
    for shard in 1..=2 {
        harness(root, &format!("matrix subject --shard {shard}/2 --out shards/{shard}"))?;
    }
    time("merge shards --out merged", "")?;
    for run in 0..stored_runs {
        harness(root, &format!("matrix linux -f c/part0/t0 --out runs/{run}"))?;
    }
    time("status reports runs", "")?;
    Ok(costs)
}

/// A project whose subject is the `command` and whose reference is the host.
fn project(command: &str, corpus: &str) -> Result<TempDir> {
    let folder = TempDir::new()?;
    fs::create_dir_all(folder.path().join("corpus/c"))?;
    fs::write(folder.path().join("corpus/c/corpus.toml"), corpus)?;
    let matrix = format!(
        "all = ['subject']\n\
         mode.linux = {{ runner = 'host', arch = '{ARCH}' }}\n\
         mode.subject = {{ runner = 'command', arch = '{ARCH}', command = [{command}], reference = 'linux' }}\n"
    );
    fs::write(folder.path().join("corpus/matrix.toml"), matrix)?;
    Ok(folder)
}

fn harness(root: &Path, line: &str) -> Result<Cost> {
    let words: Vec<&str> =
        [env!("CARGO_BIN_EXE_harness")].into_iter().chain(line.split(' ')).collect();
    measure(root, &words)
}

fn measure(folder: &Path, words: &[&str]) -> Result<Cost> {
    let timed = duct::cmd("time", ["--quiet", "--format=%M"].iter().chain(words)).dir(folder);
    // Cargo's library path would slow every start down, and its other variable start a build.
    let timed = timed.env_remove("LD_LIBRARY_PATH").env_remove("CARGO_MANIFEST_DIR");
    let started = Instant::now();
    let output = timed.stdout_null().stderr_capture().unchecked().run()?;
    let (time, log) = (started.elapsed(), String::from_utf8_lossy(&output.stderr));
    ensure!(matches!(output.status.code(), Some(0 | 1)), "{words:?} failed:\n{log}");
    let peak_kib: u64 = log.lines().last().context("time printed nothing")?.parse()?;
    Ok(Cost { time, peak_mib: peak_kib >> 10 })
}
