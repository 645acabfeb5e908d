//! `harness status`.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};

use super::common;
use crate::{
    error::{Exit, Usage},
    merge::inputs::{self, Input},
    project::Project,
    report,
    status::{
        docs,
        site::{self, Setting, Site},
    },
    store::file,
};

const EXAMPLES: &str = "\
Examples:
  harness status                       the runs in reports/, into reports/index.html
  harness status reports from-the-mac  with another host's results
  harness status --docs --check        fail if the README's grid or docs/known-issues.md is stale";

/// Add runs to the status page: a static site with a grid, badges and every check
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Results files, or folders with results.json files anywhere below them [default: --out]
    #[arg(value_name = "RESULTS")]
    paths: Vec<PathBuf>,
    /// The site's folder [default: reports/ in the project]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The page's heading
    #[arg(long, value_name = "TEXT", default_value = "Linux conformance")]
    title: String,
    /// Drop the cells of a retired mode, corpus or host class (repeatable)
    #[arg(long, value_name = "NAME")]
    forget: Vec<String>,
    /// Instead, make the README's grid and docs/known-issues.md from baselines and known issues
    #[arg(long, conflicts_with_all = ["paths", "out", "title", "forget"])]
    docs: bool,
    /// Write nothing, and exit with 1 if --docs would change a file
    #[arg(long, requires = "docs")]
    check: bool,
}

pub fn run(root: Option<&Path>, arguments: Arguments) -> Result<Exit> {
    let project = Project::open(root)?;
    if arguments.docs {
        return update_docs(root, &project, arguments.check);
    }
    let folder = arguments.out.unwrap_or_else(|| project.reports());
    let is_default = arguments.paths.is_empty() && folder.exists();
    let found =
        inputs::find(&if is_default { vec![folder.clone()] } else { arguments.paths.clone() })?;
    if found.is_empty() && !(is_default && Site::exists(&folder)) {
        let matrix = common::suggestion(root, &["matrix", "all"]);
        bail!(Usage(format!("there are no results to show; `{matrix}` makes some")));
    }

    let mut site = Site::open(&folder)?;
    for parts in runs_among(found) {
        site.status.absorb(inputs::load(&parts)?)?;
    }
    if let Some(name) = arguments.forget.iter().find(|name| !site.status.forget(name)) {
        bail!(Usage(format!("the page has no mode, corpus or host class `{name}`")));
    }
    let homes = project.corpora.iter().map(|corpus| corpus.home.clone());
    let mut source_roots: Vec<PathBuf> = [project.root.clone()].into_iter().chain(homes).collect();
    source_roots.dedup();
    site.save(&Setting { title: &arguments.title, source_roots: &source_roots })?;

    report::print(|out| {
        for (host, mode, lane) in site.status.lanes() {
            for (corpus, cell) in &lane.cells {
                writeln!(out, "{:<16} {corpus} under {mode} on {host}", cell.state().to_string())?;
            }
        }
        writeln!(out, "the page is {}", folder.join(site::PAGE).display())
    })?;
    Ok(Exit::Green)
}

/// Shards that belong together are one run. Any other file is a run by itself.
fn runs_among(mut found: Vec<Input>) -> Vec<Vec<Input>> {
    let mut seen = HashSet::new();
    found.retain(|input| seen.insert(input.path.canonicalize().ok()));
    inputs::group_by(found, |Input { path, run, .. }| {
        let alone = run.shard.is_none().then(|| path.clone());
        (run.host, run.mode.clone(), run.plan.clone(), run.commit.clone(), alone)
    })
}

fn update_docs(root: Option<&Path>, project: &Project, only_check: bool) -> Result<Exit> {
    let stale = docs::stale(project)?;
    for docs::Stale { path, old, new } in &stale {
        if only_check {
            let difference = similar::TextDiff::from_lines(old, new).unified_diff().to_string();
            report::print(|out| write!(out, "{} is out of date:\n{difference}", path.display()))?;
        } else {
            file::write_text(path, new)?;
            report::print(|out| writeln!(out, "wrote {}", path.display()))?;
        }
    }
    if only_check && !stale.is_empty() {
        eprintln!("`{}` brings them up to date", common::suggestion(root, &["status", "--docs"]));
        return Ok(Exit::Red);
    }
    Ok(Exit::Green)
}
