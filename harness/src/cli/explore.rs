//! `harness explore`.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result, bail};

use super::common::{Jobs, suggestion};
use crate::{
    error::{Exit, Usage},
    explore::{Explorer, Finding, Group},
    progress,
    project::Project,
    report::{self, count},
    session::{Lane, for_each},
};

const EXAMPLES: &str = "\
Examples:
  harness explore --mode qemu-user-aarch64 --seed 1 --cases 20000 --out findings

Exit status: 1 if there is a finding that the folder did not already hold.";

/// Generate sequences of system calls, and write a probe for each difference from real Linux
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The subject [default: the first emulator that `all` runs]
    #[arg(long)]
    mode: Option<String>,
    /// The same seed gives the same cases
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many sequences to try
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1_000_000_000))]
    cases: u64,
    /// The folder of findings [default: reports/explore/MODE in the project]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(root: Option<&Path>, arguments: Arguments) -> Result<Exit> {
    let Arguments { mode, seed, cases, out, jobs } = arguments;
    let project = Project::open(root)?;
    let mode = project.matrix.mode(mode.as_ref().unwrap_or(&project.matrix.default_subject))?;
    let Some(reference) = project.matrix.reference_of(mode) else {
        bail!(Usage(format!("{} has no `reference` to compare with", mode.name)));
    };
    let out = out.unwrap_or_else(|| project.reports().join("explore").join(&*mode.name));
    fs::create_dir_all(&out)
        .map_err(|cause| Usage(format!("cannot make the folder {}: {cause}", out.display())))?;
    let [reference, subject] =
        [reference, mode].map(|mode| Lane::new(&project, mode, jobs.count()));
    let explorer = Explorer::new(&project, &reference, &subject, jobs.count())?;

    let start = Instant::now();
    let groups = explorer.search(seed, cases)?;
    let rate = cases as f64 / start.elapsed().as_secs_f64();
    let (known, unseen): (Vec<_>, Vec<_>) =
        groups.iter().partition(|group| out.join(group.file_name()).exists());
    let mut outcomes = save_findings(&explorer, &unseen, &out, jobs.count())?;
    outcomes.sort_by_key(|(group, _)| group.file_name());

    let new = outcomes.iter().filter(|(_, finding)| finding.is_some()).count();
    let name = &mode.name;
    report::print(|text| {
        for group in &known {
            writeln!(text, "known     {}", title(group))?;
        }
        for (group, finding) in &outcomes {
            match finding {
                Some(Finding { linux, subject, .. }) => {
                    writeln!(
                        text,
                        "new       {}\n    Linux: {linux}\n    {name}: {subject}",
                        title(group)
                    )?;
                }
                None => writeln!(text, "unstable  {}", title(group))?,
            }
        }
        let (cases, new_findings) = (count(cases as usize, "case"), count(new, "new finding"));
        let (known, unstable) = (known.len(), outcomes.len() - new);
        writeln!(
            text,
            "{name}: {cases} at {rate:.0} a second; {new_findings}, {known} known, {unstable} unstable"
        )?;
        if let Some((group, _)) = outcomes.iter().find(|(_, finding)| finding.is_some()) {
            let file = out.join(group.file_name());
            let command = suggestion(root, &["diff", "--mode", name, &file.to_string_lossy()]);
            writeln!(text, "To see one again: {command}")?;
        }
        Ok(())
    })?;
    Ok(if new == 0 { Exit::Green } else { Exit::Red })
}

fn title(group: &Group) -> String {
    format!("{} ({})", group.file_name(), count(group.count, "case"))
}

type Isolated<'a> = (&'a Group, Option<Finding>);

/// Writes each finding as it comes, so that an interruption loses none.
fn save_findings<'a>(
    explorer: &Explorer<'_>,
    groups: &[&'a Group],
    out: &Path,
    jobs: usize,
) -> Result<Vec<Isolated<'a>>> {
    let bar = progress::bar("Shrinking", groups.len());
    let isolate = |&group: &&'a Group| Ok((group, explorer.isolate(group)?));
    let save = |outcomes: &mut Vec<Isolated<'a>>, (group, finding): Isolated<'a>| {
        if let Some(Finding { source, .. }) = &finding {
            let path = out.join(group.file_name());
            fs::write(&path, source).with_context(|| format!("cannot write {}", path.display()))?;
        }
        outcomes.push((group, finding));
        bar.inc(1);
        Ok(())
    };
    let mut outcomes = Vec::new();
    for_each(groups, jobs, isolate, &mut outcomes, save, |_| Ok(()))?;
    Ok(outcomes)
}
