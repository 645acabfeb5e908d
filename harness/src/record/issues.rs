//! Brings the known issues in line with a run: adds, updates and retires rows.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use anyhow::{Result, bail};

use crate::{
    config::{Document, Pattern},
    error::{Exit, Usage},
    judge::{self, Verdict},
    plan::Selection,
    project::Project,
    report,
    store::{
        file,
        known::{Edits, Issue, KnownIssues, KnownRow, Place, Row, Sheet},
        results::{Results, TestResult},
    },
};

const TITLE_WIDTH: usize = 100;

#[derive(Debug, Clone, clap::Args)]
pub struct Options {
    /// The cause of the new divergences
    #[arg(long, value_name = "TEXT")]
    pub reason: Option<String>,
    /// The issue's title [default: the first line of the reason]
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// Where the issue is tracked
    #[arg(long, value_name = "URL")]
    pub link: Option<String>,
    /// The day by which to look at it again
    #[arg(long, value_name = "YYYY-MM-DD")]
    pub review: Option<jiff::civil::Date>,
    /// Limit the issue to the host class of the run
    #[arg(long)]
    pub this_host: bool,
}

/// A row, and what the run saw of the checks that it covers.
struct Coverage<'a> {
    known: KnownRow<'a>,
    /// Exact rows for the checks that still differ.
    differing: Vec<Row>,
    has_healed: bool,
    /// A selected check contradicts the row.
    is_outdated: bool,
}

pub fn record(
    project: &Project,
    results: &Results,
    selection: &Selection,
    options: &Options,
) -> Result<Exit> {
    let run = &results.run;
    if let Some(cause) = &results.incomplete {
        bail!("the last run of {} is incomplete ({cause}); run it again first", run.mode);
    }
    let selected = select(results, selection)?;
    let rules = project.known.rules(&project.matrix, project.matrix.mode(&run.mode)?, run.host);

    let (mut new_rows, mut left_red) = (Vec::new(), BTreeMap::new());
    let mut covered: BTreeMap<Place, Coverage<'_>> = BTreeMap::new();
    for test in &results.tests {
        let named = selection.checks_of(&test.id);
        for check in &test.checks {
            let is_named = |name: &&str| Pattern(name.to_string()).matches(&check.name);
            let is_selected = selected.contains(test.id.as_str())
                && (named.is_empty() || named.iter().any(is_named));
            if !check.verdict.compares_values() {
                left_red.extend(
                    (is_selected && check.verdict.is_red()).then_some((&test.id, check.verdict)),
                );
                continue;
            }
            // The files may have changed since the run, so its verdicts are not taken over.
            let known = rules.rows_for(&test.id, &check.name).into_iter().next();
            let verdict =
                judge::verdict(&check.linux, &check.subject, known.map(|known| known.row));
            let row = (check.linux != check.subject).then(|| Row {
                id: Pattern(format!("{}/{}", test.id, check.name)),
                linux: check.linux.clone(),
                subject: check.subject.clone(),
            });
            let Some(known) = known else {
                new_rows.extend(row.filter(|_| is_selected));
                continue;
            };
            let fresh =
                Coverage { known, differing: Vec::new(), has_healed: false, is_outdated: false };
            let coverage = covered.entry(known.place).or_insert(fresh);
            coverage.differing.extend(row);
            coverage.has_healed |= verdict == Verdict::Fixed;
            coverage.is_outdated |= is_selected && verdict.is_red();
        }
    }

    let mut edits: BTreeMap<usize, Edits> = BTreeMap::new();
    let mut lines: Vec<String> = new_rows.iter().map(|row| format!("added {}", row.id)).collect();
    for (place, coverage) in covered.into_iter().filter(|(_, coverage)| coverage.is_outdated) {
        let id = &coverage.known.row.id;
        if !id.is_exact() && (run.filtered || run.shard.is_some()) {
            bail!(Usage(format!(
                "the row {id} may cover tests that the last run left out; run all of them first"
            )));
        }
        let rows = coverage.replacement();
        lines.push(format!("{} {id}", if rows.is_empty() { "retired" } else { "updated" }));
        edits.entry(place.sheet).or_default().replaced.insert((place.issue, place.row), rows);
    }

    let path =
        project.writable_root()?.join(KnownIssues::FOLDER).join(format!("{}.yaml", run.mode));
    let blank = Sheet::parse(Document::new(&path, "version: 1\n"))?;
    let sheets: Vec<&Sheet> = project.known.sheets.iter().chain([&blank]).collect();
    if !new_rows.is_empty() {
        let home = sheets.iter().position(|sheet| sheet.document.path == path).unwrap_or_default();
        edits.entry(home).or_default().added = Some(options.issue(results, new_rows)?);
    }
    let edited =
        edits.iter().map(|(&sheet, edits)| Ok((sheets[sheet], edits.apply(sheets[sheet])?)));
    let edited: Vec<(&Sheet, String)> = edited.collect::<Result<_>>()?;
    for (sheet, text) in edited {
        let path = &sheet.document.path;
        let had_crlf = fs::read_to_string(path).is_ok_and(|old| old.contains("\r\n"));
        file::write_text(path, &if had_crlf { text.replace('\n', "\r\n") } else { text })?;
        lines.push(format!("wrote {}", path.display()));
    }
    if edits.is_empty() {
        lines.push("the known issues already match the last run".to_owned());
    }
    lines.extend(
        left_red
            .iter()
            .map(|(id, verdict)| format!("{id} stays red: no row can excuse \"{verdict}\"")),
    );
    report::print(|out| lines.iter().try_for_each(|line| writeln!(out, "{line}")))?;
    Ok(Exit::Green)
}

fn select<'a>(results: &'a Results, selection: &Selection) -> Result<BTreeSet<&'a str>, Usage> {
    let in_corpora = |test: &&TestResult| {
        selection.corpora.is_empty() || selection.corpora.iter().any(|name| name == test.corpus())
    };
    let mut ids: Vec<&str> =
        results.tests.iter().filter(in_corpora).map(|test| &*test.id).collect();
    if !selection.retain(&mut ids, |id| id).is_empty() || ids.is_empty() {
        return Err(Usage("the selection matches no test of the last run".to_owned()));
    }
    selection.confirm_checks(&results.tests)?;
    Ok(ids.into_iter().collect())
}

impl Coverage<'_> {
    /// A pattern lives on only while it is true of every check that it matches.
    fn replacement(&self) -> Vec<Row> {
        let with_old_id = |row: &Row| Row { id: self.known.row.id.clone(), ..row.clone() };
        match self.differing.first().map(with_old_id) {
            Some(first)
                if !self.has_healed
                    && self.differing.iter().all(|row| with_old_id(row) == first) =>
            {
                vec![first]
            }
            _ => self.differing.clone(),
        }
    }
}

impl Options {
    fn issue(&self, results: &Results, rows: Vec<Row>) -> Result<Issue, Usage> {
        let Some(reason) = self.reason.as_deref().map(str::trim).filter(|text| !text.is_empty())
        else {
            return Err(Usage(format!("{} new divergences need a --reason", rows.len())));
        };
        let first_line = reason.lines().next().unwrap_or_default();
        Ok(Issue {
            title: self.title.clone().unwrap_or_else(|| format!("{first_line:.TITLE_WIDTH$}")),
            reason: reason.to_owned(),
            link: self.link.clone(),
            review: self.review.map(|day| day.to_string()),
            modes: vec![results.run.mode.clone()],
            hosts: self.this_host.then_some(results.run.host).into_iter().collect(),
            images: Vec::new(),
            rows,
        })
    }
}
