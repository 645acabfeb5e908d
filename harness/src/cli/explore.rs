//! `harness explore`.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result, bail};

use super::common::{Jobs, suggestion};
use crate::{
    error::{Exit, Usage},
    explore::{Cause, Explorer, Finding, Findings},
    project::Project,
    report::{self, count},
    session::Lane,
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
    let Findings { causes, unstable } = explorer.findings(&groups)?;
    let path_of = |finding: &Finding| out.join(finding.symptom.file_name());
    let (known, new): (Vec<Cause>, Vec<Cause>) =
        causes.into_iter().partition(|cause| cause.findings().any(|one| path_of(one).exists()));
    for Cause { simplest, .. } in &new {
        let path = path_of(simplest);
        fs::write(&path, &simplest.source)
            .with_context(|| format!("cannot write {}", path.display()))?;
    }

    let name = &mode.name;
    report::print(|text| {
        known.iter().try_for_each(|cause| write_cause("known", cause, name, text))?;
        new.iter().try_for_each(|cause| write_cause("new", cause, name, text))?;
        for symptom in &unstable {
            writeln!(text, "unstable  {}", symptom.file_name())?;
        }
        let (cases, findings) = (count(cases as usize, "case"), count(new.len(), "new finding"));
        let others = format!("{} known, {} unstable", known.len(), unstable.len());
        writeln!(text, "{name}: {cases} at {rate:.0} a second; {findings}, {others}")?;
        if let Some(cause) = new.first() {
            let file = path_of(&cause.simplest);
            let command = suggestion(root, &["diff", "--mode", name, &file.to_string_lossy()]);
            writeln!(text, "To see one again: {command}")?;
        }
        Ok(())
    })?;
    Ok(if new.is_empty() { Exit::Green } else { Exit::Red })
}

fn write_cause(standing: &str, cause: &Cause, mode: &str, text: &mut dyn Write) -> io::Result<()> {
    let Finding { symptom, linux, subject, .. } = &cause.simplest;
    let cases = count(cause.findings().map(|finding| finding.cases).sum(), "case");
    writeln!(text, "{standing:<9} {} ({cases})", symptom.file_name())?;
    writeln!(text, "    Linux: {linux}\n    {mode}: {subject}")?;
    for other in &cause.others {
        writeln!(text, "    also seen as {}", other.symptom.file_name())?;
    }
    Ok(())
}
