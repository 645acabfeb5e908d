//! What CI is meant to run, and whether it did.

use anyhow::{Result, bail};
use serde::Serialize;

use crate::{
    config::CiGroup,
    error::Usage,
    host::HostClass,
    plan::{Plan, Selection},
    project::{MATRIX_FILE, Project},
    store::{
        file::Version,
        results::{Results, Run, Shard},
    },
};

/// One entry of a GitHub Actions matrix.
#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Job<'a> {
    host: HostClass,
    runs_on: &'a str,
    mode: &'a str,
    /// For `--corpus`.
    corpora: String,
    /// For `--shard`.
    shard: String,
    install: &'a str,
}

fn lanes(project: &Project) -> Result<impl Iterator<Item = (&CiGroup, &String)>> {
    let groups = &project.matrix.ci;
    if groups.iter().all(|group| group.modes.is_empty()) {
        bail!(Usage(format!("{MATRIX_FILE} has no [[ci]] table with a mode in it")));
    }
    Ok(groups.iter().flat_map(|group| group.modes.iter().map(move |mode| (group, mode.get_ref()))))
}

pub fn jobs(project: &Project) -> Result<Vec<Job<'_>>> {
    let jobs = lanes(project)?.flat_map(|(group, mode)| {
        let count = usize::from(group.shards.get());
        (1..=count).map(move |index| Job {
            host: group.host,
            runs_on: &group.runs_on,
            mode,
            corpora: group.corpora.join(","),
            shard: Shard { index, count }.to_string(),
            install: &group.install,
        })
    });
    Ok(jobs.collect())
}

/// Marks as incomplete each run that CI owes and `runs` lacks, or that no baseline holds.
///
/// Merging alone notices a lost shard only while another shard of the same run arrives.
pub fn hold_to_matrix(project: &Project, runs: &mut Vec<Results>) -> Result<()> {
    for (group, mode) in lanes(project)? {
        let host = group.host;
        let selection = Selection { corpora: group.corpora.clone(), ..Selection::default() };
        let plan = Plan::new(project, project.matrix.mode(mode)?, &selection, Some(host))?;
        let is_owed =
            |results: &&mut Results| results.run.host == host && results.run.mode == *mode;
        let Some(results) = runs.iter_mut().find(is_owed) else {
            runs.push(never_arrived(project, host, mode, plan));
            continue;
        };
        let mut corpora = plan.selected.keys();
        let fault = if results.run.filtered || results.run.selected != plan.selected {
            format!("it ran other tests than {MATRIX_FILE} asks of CI")
        } else if let Some(corpus) = corpora.find(|name| !plan.baselines.contains_key(*name)) {
            format!(
                "{corpus} has no baseline on {host}; run `harness record baseline {mode}` there"
            )
        } else {
            continue;
        };
        results.incomplete.get_or_insert(fault);
    }
    Ok(())
}

/// Stands in for a run, so that the status page does not keep showing the one before it.
fn never_arrived(project: &Project, host: HostClass, mode: &str, plan: Plan<'_>) -> Results {
    let run = Run {
        mode: mode.to_owned(),
        host,
        started: jiff::Timestamp::now().to_string(),
        seconds: 0.0,
        commit: project.commit(),
        reference: None,
        filtered: false,
        shard: None,
        selected: plan.selected,
        plan: plan.digest,
        command: Vec::new(),
    };
    let incomplete = Some("no results arrived".to_owned());
    Results { version: Version, run, incomplete, issues: Default::default(), tests: Vec::new() }
}
