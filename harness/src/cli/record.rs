//! `harness record`.

use std::{collections::BTreeSet, path::Path};

use anyhow::{Context, Result, bail};

use super::common::{self, Jobs, Out};
use crate::{
    error::{Exit, Usage},
    host::HostClass,
    plan::{Plan, Selection},
    project::Project,
    record::{baseline, issues, reference},
    report::{self, terminal},
    session,
    store::{file, journal, known::KnownIssues, results::Results},
};

const EXAMPLES: &str = "\
Examples:
  harness record reference -f syscalls/fs/open
  harness record baseline elfuse-aarch64
  harness record issues elfuse-aarch64 -f syscalls/fs/open --reason 'O_TMPFILE is missing'";

/// Write down Linux's values, a baseline or known issues
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    what: What,
}

#[derive(Debug, clap::Subcommand)]
enum What {
    /// Record what real Linux does, under baselines/reference/
    Reference {
        /// Reference modes [default: those of the modes in `all`]
        #[arg(value_name = "MODE")]
        modes: Vec<String>,
        #[command(flatten)]
        selection: Selection,
        #[command(flatten)]
        options: reference::Options,
        #[command(flatten)]
        jobs: Jobs,
    },
    /// Run a mode and, if it is green, record which tests and checks it has on this host class
    Baseline {
        mode: String,
        /// Only this corpus, also one outside the default set (repeatable)
        #[arg(long = "corpus", value_name = "NAME", value_delimiter = ',')]
        corpora: Vec<String>,
        #[command(flatten)]
        jobs: Jobs,
        #[command(flatten)]
        out: Out,
    },
    /// Turn the last run's divergences into known issues, and update or retire the rows it outdated
    Issues {
        mode: String,
        #[command(flatten)]
        selection: Selection,
        #[command(flatten)]
        options: issues::Options,
        #[command(flatten)]
        out: Out,
    },
}

pub fn run(root: Option<&Path>, arguments: Arguments) -> Result<Exit> {
    let project = Project::open(root)?;
    project.writable_root()?;
    match arguments.what {
        What::Reference { modes, selection, options, jobs } => {
            let mut exit = Exit::NothingRan;
            for name in references(&project, &modes)? {
                let mode = project.matrix.mode(name)?;
                exit = exit.and(reference::record(
                    &project,
                    mode,
                    &selection,
                    &options,
                    jobs.count(),
                )?);
            }
            Ok(exit)
        }
        What::Issues { mode, selection, options, out } => {
            let mode = &project.matrix.mode(&mode)?.name;
            let results = journal::load(&out.folder(&project).join(mode).join(journal::RESULTS))
                .context(Usage(format!("there is no run of {mode} to record")))?;
            // Read again under the lock, so that another harness's edit is not overwritten.
            let _lock = file::lock_folder(&project.root.join(KnownIssues::FOLDER))?;
            issues::record(&Project::open(root)?, &results, &selection, &options)
        }
        What::Baseline { mode, corpora, jobs, out } => {
            let mode = project.matrix.mode(&mode)?;
            let plan =
                Plan::new(&project, mode, &Selection { corpora, ..Selection::default() }, None)?;
            let options =
                common::plain_run(root, mode, HostClass::current()?, &jobs, out.folder(&project));
            let mut show =
                |results: &Results, _: &Path| report::print(|out| terminal::write(results, out));
            let results = session::run(&project, mode, &plan, &options, &mut show)?;
            let exit = results.exit();
            match exit {
                Exit::Green => baseline::record(&project, &results)?,
                _ => eprintln!("no baseline was written: it needs a green run"),
            }
            Ok(exit)
        }
    }
}

/// The modes to record: a subject stands for its reference.
fn references<'a>(project: &'a Project, named: &[String]) -> Result<BTreeSet<&'a str>> {
    let matrix = &project.matrix;
    let mut references = BTreeSet::new();
    for name in if named.is_empty() { &matrix.all } else { named } {
        let mode = matrix.mode(name)?;
        let is_named_linux = !named.is_empty() && mode.is_real_linux();
        match if is_named_linux { Some(mode) } else { matrix.reference_of(mode) } {
            Some(reference) => drop(references.insert(reference.name.as_str())),
            None if named.is_empty() => {}
            None => bail!(Usage(format!("{name} is not real Linux, and has no `reference`"))),
        }
    }
    if references.is_empty() {
        bail!(Usage("no mode in `all` has a reference".to_owned()));
    }
    Ok(references)
}
