//! `harness matrix`.

use std::{collections::BTreeSet, io, path::Path};

use anyhow::{Context, Result};

use super::{
    advice::Advice,
    common::{self, Jobs, Out},
};
use crate::{
    config::Mode,
    error::{Exit, Usage},
    explain,
    host::HostClass,
    lint,
    plan::{NothingSelected, Plan, Selection},
    project::Project,
    report::{self, junit, tap::Tap, terminal},
    session::{self, Options},
    store::{
        file, journal,
        results::{Results, Shard},
    },
};

const EXAMPLES: &str = "\
Examples:
  harness matrix elfuse-aarch64
  harness matrix elfuse-aarch64 --corpus coreutils --live
  harness matrix all -f syscalls/signal --repeat 20";

/// Run tests under each mode, compare them with Linux, judge them and write reports
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Modes, or `all`
    #[arg(required = true, value_name = "MODE")]
    modes: Vec<String>,
    #[command(flatten)]
    selection: Selection,
    /// List the tests instead of running them
    #[arg(short, long)]
    list: bool,
    /// Print TAP
    #[arg(short = 'T', long)]
    tap: bool,
    #[command(flatten)]
    jobs: Jobs,
    /// Run part K of N, split by recorded duration
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
    #[command(flatten)]
    out: Out,
    /// Ask the running reference, not its recording
    #[arg(long)]
    live: bool,
    /// Make an absent prerequisite an error, not a skip
    #[arg(long, env = "HARNESS_REQUIRE", value_parser = clap::builder::FalseyValueParser::new())]
    require: bool,
    /// Run each test N times, to tell a flaky subject from an unstable test
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    repeat: u16,
    /// Only the tests that were red in the last run
    #[arg(long)]
    failed: bool,
    /// Run skipped tests too, and name the skips that are no longer needed
    #[arg(long)]
    run_skipped: bool,
    /// Trace each new divergence, and add the first system call that differs to the reports
    #[arg(long)]
    explain: bool,
}

pub fn run(root: Option<&Path>, arguments: Arguments) -> Result<Exit> {
    let project = Project::open(root)?;
    let host = HostClass::current()?;
    let plans = arguments.plans(&project, host)?;
    if plans.is_empty() {
        eprintln!("nothing was red in the last run");
        return Ok(Exit::Green);
    }
    if arguments.list {
        let tests = plans.iter().flat_map(|(_, plan)| &plan.tests);
        let ids: BTreeSet<&String> = tests.map(|test| &test.id).collect();
        report::print(|out| ids.iter().try_for_each(|id| writeln!(out, "{id}")))?;
        return Ok(Exit::Green);
    }

    if let Some(fault) = lint::check_skips(&project).into_iter().next() {
        return Err(fault.into());
    }

    let options_of = |mode: &Mode| {
        let mut options = Options {
            live: arguments.live,
            require: arguments.require,
            repeat: arguments.repeat.into(),
            run_skipped: arguments.run_skipped,
            filtered: arguments.selection.is_filtered() || arguments.failed,
            shard: arguments.shard,
            ..common::plain_run(root, mode, host, &arguments.jobs, arguments.out.folder(&project))
        };
        options.command.extend(arguments.live.then(|| "--live".to_owned()));
        options
    };
    for (mode, plan) in &plans[1..] {
        session::announce(&project, mode, plan, &options_of(mode))?;
    }

    let mut tap = Tap::default();
    let mut exit = Exit::NothingRan;
    for (mode, plan) in &plans {
        let mut show = |results: &Results, folder: &Path| {
            let explained =
                arguments.explain.then(|| explain(&project, mode, plan, results, folder));
            let explained = explained.transpose()?;
            let results = explained.as_ref().unwrap_or(results);
            let advice = Advice { root, project: &project, mode, plan, results };
            report::print(|out| {
                if arguments.tap {
                    tap.add(results, out)?;
                    return advice.write(arguments.run_skipped, &mut io::stderr());
                }
                terminal::write(results, out)?;
                writeln!(out, "  results.json and junit.xml are in {}", folder.display())?;
                advice.write(arguments.run_skipped, out)
            })
        };
        let results = session::run(&project, mode, plan, &options_of(mode), &mut show)?;
        arguments.selection.confirm_checks(&results.tests)?;
        exit = exit.and(results.exit());
    }
    if arguments.tap {
        report::print(|out| tap.finish(out))?;
    }
    Ok(exit)
}

/// Rewrites a finished run's files with explanations. The lack of these changes no verdict.
fn explain(
    project: &Project,
    mode: &Mode,
    plan: &Plan<'_>,
    results: &Results,
    folder: &Path,
) -> Result<Results> {
    let mut results = results.clone();
    if results.incomplete.is_none() {
        if let Err(error) = explain::attach(project, mode, plan, &mut results) {
            eprintln!("warning: nothing is explained: {error:#}");
        }
        file::write_json(&folder.join(journal::RESULTS), &results)?;
        junit::write(&results, folder)?;
    }
    Ok(results)
}

impl Arguments {
    /// Under `all`, a mode in which nothing is selected is left out, unless every mode is.
    fn plans<'a>(
        &self,
        project: &'a Project,
        host: HostClass,
    ) -> Result<Vec<(&'a Mode, Plan<'a>)>> {
        let is_all = self.modes.iter().any(|name| name == "all");
        let named = self.modes.iter().filter(|name| *name != "all");
        let names: indexmap::IndexSet<&String> =
            project.matrix.all.iter().filter(|_| is_all).chain(named).collect();
        let (mut plans, mut left_out) = (Vec::new(), None);
        for name in names {
            let mode = project.matrix.mode(name)?;
            let mut selection = self.selection.clone();
            if self.failed {
                let reds = last_reds(&self.out.folder(project).join(name))?;
                if reds.is_empty() {
                    continue;
                }
                selection.ids = Some(reds);
            }
            let mut plan = match Plan::new(project, mode, &selection, Some(host)) {
                Err(error) if is_all && error.is::<NothingSelected>() => {
                    left_out = Some(error);
                    continue;
                }
                plan => plan?,
            };
            if let Some(shard) = self.shard {
                plan.keep_shard(shard, project, mode)?;
            }
            plans.push((mode, plan));
        }
        left_out.filter(|_| plans.is_empty()).map_or(Ok(plans), Err)
    }
}

fn last_reds(folder: &Path) -> Result<BTreeSet<String>> {
    let last = journal::load(&folder.join(journal::RESULTS))
        .context(Usage("--failed needs an earlier run".to_owned()))?;
    let reds: BTreeSet<String> =
        last.tests.into_iter().filter(|test| test.is_red()).map(|test| test.id).collect();
    match last.incomplete {
        Some(cause) if reds.is_empty() => anyhow::bail!("the last run is incomplete: {cause}"),
        _ => Ok(reds),
    }
}
