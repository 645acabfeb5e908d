//! `status.json`: the latest result of every test in every mode on every host, and some history.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::standing::{State, Tally};
use crate::{
    host::HostClass,
    store::{
        file::Version,
        results::{IssueSummary, Run, TestResult},
    },
};

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Status {
    pub version: Version<1>,
    /// By host class, then by mode.
    pub hosts: BTreeMap<HostClass, BTreeMap<String, Lane>>,
}

/// One mode on one host class.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Lane {
    /// By corpus.
    pub cells: BTreeMap<String, Cell>,
    /// The runs that the cells' results come from, by id.
    pub runs: BTreeMap<String, Run>,
    /// The known issues that the cells' checks name, by title.
    pub issues: BTreeMap<String, IssueSummary>,
    /// Oldest first.
    pub history: Vec<Point>,
}

/// One corpus in one lane.
#[derive(Debug, Serialize, Deserialize)]
pub struct Cell {
    /// The last run that changed the cell.
    pub latest: Origin,
    /// When the last complete run of the whole corpus started.
    pub whole: Option<Timestamp>,
    /// What has put the tests below in doubt since that run.
    pub incomplete: Option<String>,
    /// By id.
    pub tests: BTreeMap<String, Entry>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Origin {
    /// A key of [`Lane::runs`].
    pub run: String,
    pub started: Timestamp,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Entry {
    pub origin: Origin,
    pub result: TestResult,
    /// What became of checks since the test's run before, by name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub changes: BTreeMap<String, Change>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    New,
    Fixed,
}

/// A lane's totals after one run.
#[derive(Debug, Serialize, Deserialize)]
pub struct Point {
    pub origin: Origin,
    pub commit: Option<String>,
    pub tally: Tally,
}

impl Status {
    pub fn lanes(&self) -> impl Iterator<Item = (HostClass, &str, &Lane)> {
        self.hosts.iter().flat_map(|(&host, lanes)| {
            lanes.iter().map(move |(mode, lane)| (host, mode.as_str(), lane))
        })
    }

    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.lanes().flat_map(|(_, _, lane)| lane.cells.values())
    }

    /// The state of all cells together, which is no better than the worst of them.
    pub fn state(&self) -> State {
        let partial = self.cells().any(|cell| cell.state() == State::Incomplete);
        self.cells().map(Cell::tally).sum::<Tally>().state(partial)
    }

    /// Drops a host class, mode or corpus of this name. Returns whether there was one.
    pub fn forget(&mut self, name: &str) -> bool {
        let before = self.cells().count();
        self.hosts.retain(|host, lanes| {
            lanes.retain(|mode, lane| {
                lane.cells.remove(name);
                mode != name && !lane.cells.is_empty()
            });
            host.to_string() != name && !lanes.is_empty()
        });
        self.cells().count() < before
    }
}

/// A host's lanes as columns: the subjects, and then the references.
pub fn in_display_order(lanes: &BTreeMap<String, Lane>) -> Vec<(&str, &Lane)> {
    let mut ordered: Vec<_> = lanes.iter().map(|(mode, lane)| (mode.as_str(), lane)).collect();
    ordered.sort_by_key(|(_, lane)| lane.is_reference());
    ordered
}

impl Lane {
    /// Whether this is real Linux, held to its own recording.
    pub fn is_reference(&self) -> bool {
        self.runs.values().any(|run| run.reference.as_ref().is_some_and(|own| own.mode == run.mode))
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.cells.values().flat_map(|cell| cell.tests.values())
    }

    pub fn tally(&self) -> Tally {
        self.cells.values().map(Cell::tally).sum()
    }
}

impl Cell {
    pub fn tally(&self) -> Tally {
        let checks = self.tests.values().flat_map(|entry| &entry.result.checks);
        checks.map(|check| check.verdict).collect()
    }

    pub fn why_partial(&self) -> Option<&str> {
        let never_whole = self.whole.is_none().then_some("no run has covered the whole corpus");
        self.incomplete.as_deref().or(never_whole)
    }

    pub fn state(&self) -> State {
        self.tally().state(self.why_partial().is_some())
    }
}
