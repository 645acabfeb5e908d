//! Takes a run into the status. Only a complete run of a whole corpus can improve its cell.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;

use super::{
    excerpt,
    model::{Cell, Change, Entry, Lane, Origin, Point, Status},
    standing::Kind,
};
use crate::{
    digest,
    store::results::{Results, TestResult},
};

/// How many runs of a lane are remembered.
const HISTORY: usize = 100;
/// How many bytes of a value or a log are kept.
const KEPT_BYTES: usize = 4000;
const RUN_ID_DIGITS: usize = 12;

/// How much of its corpora a run speaks for.
enum Extent {
    Whole,
    Filtered,
    Incomplete(String),
}

impl Status {
    /// Taking in the same results again, or older ones, changes nothing.
    pub fn absorb(&mut self, results: Results) -> Result<()> {
        let mut run = digest::of_bytes(serde_json::to_vec(&results)?);
        run.truncate(RUN_ID_DIGITS);
        let origin = Origin { run, started: results.run.started.parse()? };
        let lanes = self.hosts.entry(results.run.host).or_default();
        lanes.entry(results.run.mode.clone()).or_default().absorb(&origin, results);
        Ok(())
    }
}

impl Lane {
    fn absorb(&mut self, origin: &Origin, results: Results) {
        let Results { run, incomplete, issues, tests, .. } = results;
        let in_history = self.history.iter().any(|point| point.origin.run == origin.run);
        if in_history || self.runs.contains_key(&origin.run) {
            return;
        }
        let extent = match (incomplete, run.shard) {
            (Some(why), _) => Extent::Incomplete(why),
            (None, Some(shard)) => Extent::Incomplete(format!("only shard {shard} was given")),
            (None, None) if run.filtered => Extent::Filtered,
            (None, None) => Extent::Whole,
        };
        let selected = run.selected.iter().filter(|(_, count)| **count > 0);
        let mut by_corpus: BTreeMap<String, Vec<TestResult>> =
            selected.map(|(corpus, _)| (corpus.clone(), Vec::new())).collect();
        for test in tests {
            by_corpus.entry(test.corpus().to_owned()).or_default().push(test);
        }
        let mut is_news = false;
        for (corpus, tests) in by_corpus {
            let cell = self.cells.entry(corpus).or_insert_with(|| Cell::unmeasured(origin));
            if cell.whole.is_none_or(|whole| whole <= origin.started) {
                cell.absorb(origin, &extent, tests);
                is_news = true;
            }
        }
        if is_news {
            self.remember(Point {
                origin: origin.clone(),
                commit: run.commit.clone(),
                tally: self.tally(),
            });
            self.runs.insert(origin.run.clone(), run);
            self.issues.extend(issues);
            self.drop_what_no_cell_names();
        }
    }

    fn remember(&mut self, point: Point) {
        self.history.push(point);
        self.history.drain(..self.history.len().saturating_sub(HISTORY));
    }

    fn drop_what_no_cell_names(&mut self) {
        let entries = || self.cells.values().flat_map(|cell| cell.tests.values());
        let latest = self.cells.values().map(|cell| &cell.latest);
        let origins = latest.chain(entries().map(|entry| &entry.origin));
        let runs: BTreeSet<&String> = origins.map(|origin| &origin.run).collect();
        self.runs.retain(|id, _| runs.contains(id));
        let checks = entries().flat_map(|entry| &entry.result.checks);
        let titles: BTreeSet<&String> = checks.filter_map(|check| check.issue.as_ref()).collect();
        self.issues.retain(|title, _| titles.contains(title));
    }
}

impl Cell {
    fn unmeasured(origin: &Origin) -> Self {
        Self { latest: origin.clone(), whole: None, incomplete: None, tests: BTreeMap::new() }
    }

    fn absorb(&mut self, origin: &Origin, extent: &Extent, tests: Vec<TestResult>) {
        let before = self.state();
        let is_first = self.whole.is_none();
        let is_latest = self.latest.started <= origin.started;
        let mut held_back_worse = false;
        for result in tests {
            let earlier = self.tests.get(&result.id);
            if earlier.is_some_and(|earlier| earlier.origin.started > origin.started) {
                held_back_worse |= result.checks.iter().any(|check| is_off(check.verdict.into()));
                continue;
            }
            let entry = Entry::following(earlier, origin, result, is_first);
            self.tests.insert(entry.result.id.clone(), entry);
        }
        if is_latest {
            self.latest = origin.clone();
        }
        match extent {
            Extent::Whole => {
                self.tests.retain(|_, Entry { origin: kept, .. }| {
                    kept.run == origin.run || kept.started > origin.started
                });
                self.whole = Some(origin.started);
                if is_latest {
                    self.incomplete = None;
                } else if held_back_worse {
                    self.distrust_improvement();
                }
            }
            Extent::Filtered if self.state() < before => self.distrust_improvement(),
            Extent::Filtered => {}
            Extent::Incomplete(why) => self.incomplete = Some(why.clone()),
        }
    }

    /// What healed some tests may have broken others, which were not run again.
    fn distrust_improvement(&mut self) {
        let why = "some tests were run again, and the others were not";
        self.incomplete.get_or_insert_with(|| why.to_owned());
    }
}

fn is_off(kind: Kind) -> bool {
    matches!(kind, Kind::Known | Kind::Failing)
}

impl Entry {
    fn following(
        earlier: Option<&Self>,
        origin: &Origin,
        mut result: TestResult,
        is_first: bool,
    ) -> Self {
        result.log = excerpt::tail(&result.log, KEPT_BYTES);
        for check in &mut result.checks {
            (check.linux, check.subject) =
                excerpt::of_pair(&check.linux, &check.subject, KEPT_BYTES);
        }
        let changes = match earlier {
            // The same run was read once before, while it was still going.
            Some(earlier)
                if earlier.origin.started == origin.started && earlier.result == result =>
            {
                earlier.changes.clone()
            }
            _ => changes(earlier.map(|earlier| &earlier.result), &result, is_first),
        };
        Self { origin: origin.clone(), result, changes }
    }
}

/// A cell's first run finds its known issues, and does not bring them about.
fn changes(
    earlier: Option<&TestResult>,
    later: &TestResult,
    is_first: bool,
) -> BTreeMap<String, Change> {
    let earlier_checks = earlier.into_iter().flat_map(|test| &test.checks);
    let before: HashMap<&str, Kind> =
        earlier_checks.map(|check| (check.name.as_str(), check.verdict.into())).collect();
    let changed = later.checks.iter().filter_map(|check| {
        let was = before.get(check.name.as_str()).copied();
        let change = match Kind::from(check.verdict) {
            Kind::Failing if was != Some(Kind::Failing) => Change::New,
            Kind::Known if !is_first && !was.is_some_and(is_off) => Change::New,
            Kind::Passed | Kind::Fixed if was.is_some_and(is_off) => Change::Fixed,
            _ => return None,
        };
        Some((check.name.clone(), change))
    });
    changed.collect()
}
