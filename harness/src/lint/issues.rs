//! Rows that match nothing or overlap, and reviews that are overdue.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use clap::ValueEnum;
use jiff::civil::Date;

use crate::{
    config::Mode,
    error::Usage,
    format::name,
    host::HostClass,
    project::Project,
    store::{
        known::{
            KnownRow, Place, Rules,
            Step::{Index, Key},
        },
        recording::Recording,
    },
};

pub fn check_issues(project: &Project, today: Date) -> Result<Vec<Usage>> {
    let mut findings = Vec::new();
    let mut unmatched = BTreeMap::new();
    for (sheet_index, sheet) in project.known.sheets.iter().enumerate() {
        for (index, issue) in sheet.contents.issues.iter().enumerate() {
            let error = |key, cause| sheet.error(&[Key("issues"), Index(index), Key(key)], cause);
            if issue
                .review
                .as_ref()
                .and_then(|day| day.parse().ok())
                .is_some_and(|day: Date| day < today)
            {
                findings.push(error("review", "this review is overdue"));
            }
            if issue.rows.is_empty() {
                findings.push(error("rows", "this issue has no rows"));
            }
            let place = |row| Place { sheet: sheet_index, issue: index, row };
            unmatched.extend(issue.rows.iter().enumerate().map(|(at, row)| (place(at), &row.id)));
        }
    }

    let mut faults: BTreeMap<Place, String> = BTreeMap::new();
    let named: BTreeSet<&String> = project.known.issues().flat_map(|issue| &issue.modes).collect();
    let has_host_limits = project.known.issues().any(|issue| !issue.hosts.is_empty());
    let hosts = HostClass::value_variants();
    for mode in project.matrix.modes.values() {
        if named.contains(&mode.name) || project.matrix.all.contains(&mode.name) {
            let hosts = if has_host_limits { hosts } else { &hosts[..1] };
            visit_covered_checks(project, mode, hosts, |id, linux, rows| {
                for known in rows {
                    unmatched.remove(&known.place);
                    if linux.is_some_and(|linux| known.row.linux.as_deref() != linux) {
                        let cause = format!("the recording of {id} has another value for Linux");
                        faults.entry(known.place).or_insert(cause);
                    }
                }
                if let [first, second, ..] = rows {
                    let cause =
                        format!("this row overlaps one of \"{}\" at {id}", first.issue.title);
                    faults.insert(second.place, cause);
                }
            })?;
        }
    }
    faults.extend(
        unmatched.into_iter().map(|(place, id)| (place, format!("`{id}` matches no check"))),
    );
    findings.extend(faults.into_iter().map(|(Place { sheet, issue, row }, cause)| {
        project.known.sheets[sheet]
            .error(&[Key("issues"), Index(issue), Key("rows"), Index(row)], cause)
    }));
    Ok(findings)
}

/// Calls `visit` with each check's id, its recorded value if there is a recording, and its rows.
fn visit_covered_checks(
    project: &Project,
    mode: &Mode,
    hosts: &[HostClass],
    mut visit: impl FnMut(&str, Option<Option<&str>>, &[KnownRow<'_>]),
) -> Result<()> {
    let Project { known, matrix, .. } = project;
    let rules: Vec<_> = hosts.iter().map(|&host| known.rules(matrix, mode, host)).collect();
    for (corpus, test) in project.tests_of(mode) {
        let id = corpus.id_of(test);
        let prefix = format!("{id}/");
        let mut mentions = rules.iter().flat_map(|Rules { rows, .. }| {
            rows.exact_below(&prefix).chain(rows.examples_below(&prefix))
        });
        if mentions.next().is_none() {
            continue;
        }
        let reference = matrix.reference_of(mode).into_iter();
        let mut paths = reference.flat_map(|reference| {
            [&project.root, &corpus.home].map(|root| Recording::path(root, &reference.name, &id))
        });
        let recording = paths.find_map(|path| Recording::read(&path).transpose()).transpose()?;
        let values = recording.as_ref().map(|recording| &recording.values);
        for rules in &rules {
            let recorded = values.into_iter().flat_map(|values| values.keys().map(String::as_str));
            // Without a recording, a pattern is taken to match if it could match in this test.
            let guessed = rules.rows.examples_below(&prefix).filter(|_| values.is_none());
            let exact = rules.rows.exact_below(&prefix).chain([name::INCOMPLETE]);
            for check in recorded.chain(exact).chain(guessed).collect::<BTreeSet<&str>>() {
                let linux = values.map(|values| values.get(check).map(String::as_str));
                let rows = rules.rows_for(&id, check);
                visit(&format!("{prefix}{check}"), linux, &rows);
            }
        }
    }
    Ok(())
}
