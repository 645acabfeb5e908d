//! For each host class, what its baselines hold each mode to.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use clap::ValueEnum;

use crate::{
    host::HostClass,
    project::Project,
    status::{
        markdown::{code, table},
        standing::grouped,
    },
    store::{baseline::Baseline, known::Rules},
};

pub fn render(project: &Project) -> Result<String> {
    let tables = HostClass::value_variants().iter().map(|&host| of_host(project, host));
    let tables: String = tables.collect::<Result<_>>()?;
    Ok(if tables.is_empty() { "No baseline is recorded yet.\n\n".to_owned() } else { tables })
}

fn of_host(project: &Project, host: HostClass) -> Result<String> {
    let mut by_mode: BTreeMap<&str, BTreeMap<String, String>> = BTreeMap::new();
    // A reference is held only to its own recording, which says nothing about conformance.
    for mode in project
        .matrix
        .modes
        .values()
        .filter(|mode| mode.reference.is_some() || !mode.is_real_linux())
    {
        let rules = project.known.rules(&project.matrix, mode, host);
        for (corpus, path) in Baseline::files(&Baseline::folder(&project.root, &mode.name, host))? {
            let baseline = Baseline::read(&path)?;
            if baseline.measured_on == host {
                let cell = cell(&corpus, &baseline, &rules);
                by_mode.entry(&mode.name).or_default().insert(corpus, cell);
            }
        }
    }
    let corpora: BTreeSet<&String> = by_mode.values().flat_map(BTreeMap::keys).collect();
    let rows = corpora.iter().map(|&corpus| {
        let cells = by_mode.values().map(|cells| cells.get(corpus).map_or("–", String::as_str));
        [code(corpus)].into_iter().chain(cells.map(str::to_owned)).collect()
    });
    let corner = format!("Checks that match Linux, on {host}");
    let head: Vec<String> =
        [corner].into_iter().chain(by_mode.keys().map(|mode| code(mode))).collect();
    Ok(if corpora.is_empty() { String::new() } else { table(&head, rows) })
}

fn cell(corpus: &str, baseline: &Baseline, rules: &Rules<'_>) -> String {
    let (mut total, mut known) = (0, 0);
    for (name, entry) in &baseline.tests {
        let id = format!("{corpus}/{name}");
        total += entry.checks.len();
        known += entry.checks.iter().filter(|check| !rules.rows_for(&id, check).is_empty()).count();
    }
    let skipped = match baseline.tests.values().filter(|entry| entry.skipped).count() {
        0 => String::new(),
        1 => ", 1 test skipped".to_owned(),
        tests => format!(", {} tests skipped", grouped(tests)),
    };
    format!("{} of {}{skipped}", grouped(total - known), grouped(total))
}
