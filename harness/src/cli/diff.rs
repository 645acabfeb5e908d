//! `harness diff`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::{
    config::{Code, Mode, Name, Seconds, Test},
    error::{Exit, Usage},
    format::{Format, name},
    judge::{self, Verdict},
    plan::{Prepared, Preparer},
    project::Project,
    report::{self, terminal},
    run::Ending,
    session::Lane,
    store::{known::Rules, results::TestResult},
};

const EXAMPLES: &str = "\
Examples:
  harness diff probe.c
  harness diff --mode qemu-user-aarch64 ./busybox -- ls -l /proc/self/fd";

/// Run one program under a mode and on real Linux, and show how they differ
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The subject [default: the first emulator that `all` runs]
    #[arg(long)]
    mode: Option<String>,
    #[command(flatten)]
    program: Program,
}

/// A program that belongs to no corpus.
#[derive(Debug, clap::Args)]
pub struct Program {
    /// A static guest program, or a C file
    #[arg(value_name = "PROGRAM")]
    pub path: PathBuf,
    /// How its output is read [default: observe for a C file that prints checks, else plain]
    #[arg(long)]
    format: Option<Format>,
    /// How long it may run
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<f64>,
    /// Its arguments
    #[arg(last = true)]
    args: Vec<String>,
}

impl Program {
    pub fn prepare(&self, project: &Project, mode: &Mode) -> Result<Prepared> {
        if !self.path.is_file() {
            bail!(Usage(format!("there is no file {}", self.path.display())));
        }
        let path = std::path::absolute(&self.path)?;
        let is_source = path.extension().is_some_and(|ending| ending == "c");
        let code = if is_source { Code::Source(path) } else { Code::Prebuilt(path) };
        let mut test = Test::new(Name::try_from("program".to_owned()).map_err(Usage)?, code);
        (test.args, test.ending) = (self.args.clone(), None);
        test.reader.format = self.format.unwrap_or(test.reader.format);
        if let Some(seconds) = self.timeout {
            test.timeout = Seconds::try_from(seconds).map_err(|cause| Usage(cause.to_owned()))?.0;
        }
        Preparer::new(project, mode).prepare(None, &test)
    }
}

pub fn run(root: Option<&Path>, Arguments { mode, program }: Arguments) -> Result<Exit> {
    let project = Project::open(root)?;
    let mode = project.matrix.mode(mode.as_ref().unwrap_or(&project.matrix.default_subject))?;
    let Some(reference) = project.matrix.reference_of(mode) else {
        bail!(Usage(format!("{} has no `reference` to compare with", mode.name)));
    };
    let mut test = program.prepare(&project, mode)?;
    let [reference, subject] = [reference, mode].map(|mode| Lane::new(&project, mode, 1));
    let [on_linux, on_subject] = [reference.runner_for(&test)??, subject.runner_for(&test)??];

    let outcome = on_linux.run(&test.job)?;
    if let Ending::NotStarted(cause) = &outcome.ending {
        let (path, arch) = (program.path.display(), mode.arch);
        bail!(Usage(format!(
            "Linux cannot start {path} ({cause}); it must be a static {arch} program"
        )));
    }
    let mut linux = test.reader.read(&outcome);
    let says_something = !outcome.stdout.bytes.is_empty()
        || !outcome.stderr.bytes.is_empty()
        || outcome.ending != Ending::Exit(0);
    if program.format.is_none()
        && says_something
        && !linux.values.keys().any(|key| name::is_check(key))
    {
        test.reader.format = Format::Plain;
        linux = test.reader.read(&outcome);
    }
    let id = program.path.display().to_string();
    let result = match judge::flaw(&linux.values, test.reader.format, None) {
        Some(flaw) => {
            let why = format!("the program proves nothing, because on Linux {flaw}");
            TestResult { log: linux.log, ..TestResult::whole(&id, Verdict::Broken, why) }
        }
        None => {
            let seen = test.observe(on_subject)?;
            let checks = judge::compare(&id, &linux.values, &seen.values, &Rules::default());
            TestResult { checks, log: seen.log, ..TestResult::default() }
        }
    };

    let linux =
        format!("Linux {} ({})", reference.kernel()?.unwrap_or_default(), reference.mode.name);
    let (name, total) = (&mode.name, result.checks.len());
    report::print(|out| {
        match result.checks.iter().filter(|check| check.verdict.is_red()).count() {
            0 => writeln!(out, "{id}: {name} and {linux} agree on all {total} values"),
            red => {
                writeln!(out, "{id}: {red} of {total} values are red for {name} against {linux}")?;
                terminal::write_red_checks(&result, ["Linux", name], out)
            }
        }
    })?;
    Ok(if result.is_red() { Exit::Red } else { Exit::Green })
}
