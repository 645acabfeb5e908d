//! The subcommands, and the way from arguments to an exit status.

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use super::{
    cache, ci_jobs, diff, doctor, explain, explore, init, lint, matrix, merge, record, status,
};
use crate::{error::Exit, report};

const AFTER_HELP: &str = "\
Examples:
  harness matrix elfuse-aarch64     run the default corpora under elfuse, and judge them
  harness diff probe.c              one program, under elfuse and on real Linux
  harness record reference          record what real Linux does

Exit status: 0 green, 1 red, 2 bad usage or configuration, 3 incomplete,
77 nothing could run because a prerequisite is absent.";

/// Shows where a Linux emulator differs from a real Linux kernel.
#[derive(Parser)]
#[command(name = "harness", version, after_help = AFTER_HELP)]
struct Arguments {
    /// The project [default: the nearest folder upward with corpus/matrix.toml, else the built-in
    /// project]
    #[arg(long, global = true, value_name = "DIR")]
    root: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Matrix(matrix::Arguments),
    Diff(diff::Arguments),
    Explain(explain::Arguments),
    Explore(explore::Arguments),
    Record(record::Arguments),
    Status(status::Arguments),
    Merge(merge::Arguments),
    CiJobs(ci_jobs::Arguments),
    /// Find known issues, recordings and baselines that have gone stale
    Lint,
    Init(init::Arguments),
    Doctor(doctor::Arguments),
    Cache(cache::Arguments),
    /// Print a script that makes a shell complete these commands
    Completions {
        shell: clap_complete::Shell,
    },
}

pub fn main() -> ExitCode {
    ExitCode::from(run(Arguments::parse()).unwrap_or_else(Exit::report) as u8)
}

fn run(Arguments { root, command }: Arguments) -> Result<Exit> {
    let root = root.as_deref();
    match command {
        Command::Matrix(arguments) => matrix::run(root, arguments),
        Command::Diff(arguments) => diff::run(root, arguments),
        Command::Explain(arguments) => explain::run(root, arguments),
        Command::Explore(arguments) => explore::run(root, arguments),
        Command::Record(arguments) => record::run(root, arguments),
        Command::Status(arguments) => status::run(root, arguments),
        Command::Merge(arguments) => merge::run(root, arguments),
        Command::CiJobs(arguments) => ci_jobs::run(root, arguments),
        Command::Lint => lint::run(root),
        Command::Init(arguments) => init::run(root, arguments),
        Command::Doctor(arguments) => doctor::run(root, arguments),
        Command::Cache(arguments) => cache::run(arguments),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "harness", &mut script);
            report::print(|out| out.write_all(&script)).map(|()| Exit::Green)
        }
    }
}
