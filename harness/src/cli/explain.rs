//! `harness explain`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use super::diff::Program;
use crate::{
    config::Mode,
    error::{Exit, Usage},
    explain::Explainer,
    plan::{Plan, Prepared, Preparer, Selection},
    progress,
    project::Project,
    report,
};

const EXAMPLES: &str = "\
Examples:
  harness explain syscalls/files/open
  harness explain --mode qemu-user-aarch64 syscalls/memory/mmap/mmap.zero_length
  harness explain probe.c
  harness explain ./busybox -- ls -l

Exit status: 0 if the traces agree, 1 if they differ, 77 if the mode has no trace.";

/// Trace a test under a mode and on real Linux, and show the first system call that differs
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES, mut_args(with_ids))]
pub struct Arguments {
    /// The subject [default: the first emulator that `all` runs]
    #[arg(long)]
    mode: Option<String>,
    /// Keep both traces in this folder
    #[arg(long, value_name = "DIR")]
    keep: Option<PathBuf>,
    #[command(flatten)]
    program: Program,
}

/// The argument is shared with `diff`, which takes no ids.
fn with_ids(argument: clap::Arg) -> clap::Arg {
    if argument.get_id() != "path" {
        return argument;
    }
    argument.value_name("ID").help("The id of a test or of a check, a static program, or a C file")
}

pub fn run(root: Option<&Path>, Arguments { mode, keep, program }: Arguments) -> Result<Exit> {
    let project = Project::open(root)?;
    let mode = project.matrix.mode(mode.as_ref().unwrap_or(&project.matrix.default_subject))?;
    let (test, check) = match program.path.is_file() {
        true => (program.prepare(&project, mode)?, None),
        false => find(&project, mode, &program.path.to_string_lossy())?,
    };
    let account = Explainer::with(&project, mode, |explainer| {
        let _step = progress::step("Tracing");
        explainer.compare(&test, keep.as_deref(), |comparison| comparison.account(check.as_deref()))
    })?;
    report::print(|out| writeln!(out, "{}", account.text))?;
    Ok(if account.differs { Exit::Red } else { Exit::Green })
}

/// The one test that `id` selects, and the check of it that `id` goes on to name.
fn find(project: &Project, mode: &Mode, id: &str) -> Result<(Prepared, Option<String>)> {
    let selection = Selection { filters: vec![id.to_owned()], ..Selection::default() };
    let plan = Plan::new(project, mode, &selection, None)?;
    // Of nested ids, the longest names the test.
    let named = plan.tests.iter().rfind(|test| id.starts_with(&test.id));
    let only = plan.tests.first().filter(|_| plan.tests.len() == 1);
    let Some((test, (corpus, definition))) =
        named.or(only).and_then(|test| Some((test, test.definition?)))
    else {
        let (count, first) = (plan.tests.len(), &plan.tests[0].id);
        bail!(Usage(format!("`{id}` matches {count} tests; name one, such as {first}")));
    };
    let check = id.strip_prefix(&test.id).and_then(|rest| rest.strip_prefix('/'));
    Ok((Preparer::new(project, mode).prepare(Some(corpus), definition)?, check.map(str::to_owned)))
}
