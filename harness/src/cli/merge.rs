//! `harness merge`.

use std::{
    fs::File,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};

use super::common::Out;
use crate::{
    error::Exit,
    merge::{ci, inputs},
    project::Project,
    report::{self, junit, terminal},
    status::{site::slug, summary},
    store::{file, journal, results::Results},
};

const EXAMPLES: &str = "\
Examples:
  harness merge shard-1 shard-2 shard-3 --out merged
  harness merge downloads --ci --summary \"$GITHUB_STEP_SUMMARY\"

With several host classes, each gets a folder of its own in --out.";

/// Join the results of shards and hosts, and judge the whole
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Results files, or folders with results.json files anywhere below them
    #[arg(required = true, value_name = "RESULTS")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    out: Out,
    /// Demand every run that [[ci]] in matrix.toml names, and a baseline for each
    #[arg(long)]
    ci: bool,
    /// Append a summary in Markdown to this file
    #[arg(long, value_name = "FILE")]
    summary: Option<PathBuf>,
}

pub fn run(root: Option<&Path>, arguments: Arguments) -> Result<Exit> {
    let project = Project::open(root)?;
    let found = inputs::find(&arguments.paths)?;
    let lanes = inputs::group_by(found, |input| (input.run.host, input.run.mode.clone()));
    let mut runs = lanes.iter().map(|parts| inputs::load(parts)).collect::<Result<Vec<_>>>()?;
    if arguments.ci {
        ci::hold_to_matrix(&project, &mut runs)?;
    }
    if runs.is_empty() {
        bail!("there is no {} in those folders", journal::RESULTS);
    }
    runs.sort_by_key(|results| (results.run.host, results.run.mode.clone()));

    let several_hosts = runs.iter().any(|results| results.run.host != runs[0].run.host);
    for results in &runs {
        let mut folder = arguments.out.folder(&project);
        folder.extend(several_hosts.then(|| results.run.host.to_string()));
        folder.push(slug(&results.run.mode));
        let _lock = file::lock_folder(&folder)?;
        file::write_json(&folder.join(journal::RESULTS), results)?;
        junit::write(results, &folder)?;
        report::print(|out| {
            terminal::write(results, out)?;
            writeln!(out, "  results.json and junit.xml are in {}", folder.display())
        })?;
    }
    if let Some(path) = &arguments.summary {
        let opened = File::options().create(true).append(true).open(path);
        opened
            .and_then(|mut out| out.write_all(summary::render(&runs).as_bytes()))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(runs.iter().map(Results::exit).fold(Exit::NothingRan, Exit::and))
}
