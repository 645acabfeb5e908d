//! Baselines that no run reads, that list tests that are gone, or that were never measured.

use std::{collections::BTreeSet, path::PathBuf};

use anyhow::Result;
use clap::ValueEnum;

use crate::{
    error::Usage,
    host::HostClass,
    project::Project,
    store::{baseline::Baseline, file, recording::Recording},
};

pub fn check_baselines(project: &Project) -> Result<Vec<Usage>> {
    let recordings = Recording::folder(&project.root);
    let is_baseline = |path: &PathBuf| {
        path.extension().is_some_and(|ending| ending == "yaml") && !path.starts_with(&recordings)
    };
    let files = file::list(&project.root.join("baselines"), 3)?;
    let mut unread: BTreeSet<PathBuf> = files.into_iter().filter(is_baseline).collect();
    let mut findings = Vec::new();
    let mut report = |path: &PathBuf, cause: String| {
        findings.push(Usage(format!("{}: {cause}", path.display())));
    };
    for mode in project.matrix.modes.values() {
        for &host in HostClass::value_variants() {
            for (name, path) in Baseline::files(&Baseline::folder(&project.root, &mode.name, host))?
            {
                unread.remove(&path);
                let baseline = Baseline::read(&path)?;
                if baseline.measured_on != host {
                    let origin = baseline.measured_on;
                    report(&path, format!("inherited from {origin}, not measured on {host}"));
                }
                let tests = project.tests_of(mode).filter(|(corpus, _)| corpus.name == name);
                let present: BTreeSet<&str> = tests.map(|(_, test)| &*test.name).collect();
                let listed: BTreeSet<&str> = baseline.tests.keys().map(String::as_str).collect();
                for test in listed.difference(&present) {
                    report(&path, format!("{name}/{test} is listed, and is gone"));
                }
                for test in present.difference(&listed) {
                    report(&path, format!("{name}/{test} is not listed"));
                }
            }
        }
    }
    for path in &unread {
        report(
            path,
            "this is no baselines/MODE/HOST/CORPUS.yaml of a known mode and host class".into(),
        );
    }
    Ok(findings)
}
