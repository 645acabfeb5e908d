//! The table by subsystem and system call, with modes side by side.
//!
//! It reads tests named `syscalls/SUBSYSTEM/…` and checks named `CALL.CASE`.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::meter::Meter;
use crate::{
    host::HostClass,
    judge::Verdict,
    status::{
        model::{Cell, Lane, Status, in_display_order},
        standing::{Kind, Tally},
    },
    store::results::CheckResult,
};

const CORPUS: &str = "syscalls";
/// Stands for the call in checks that are about a whole test.
const WHOLE_TESTS: &str = "@";

#[derive(Serialize)]
pub struct Table<'a> {
    host: HostClass,
    corpus: &'static str,
    modes: Vec<&'a str>,
    totals: Vec<Meter>,
    subsystems: Vec<Subsystem<'a>>,
}

#[derive(Serialize)]
struct Subsystem<'a> {
    name: &'a str,
    totals: Vec<Meter>,
    calls: Vec<(&'a str, Vec<Meter>)>,
}

/// For each subsystem and call, a tally for each mode.
type Tallies<'a> = BTreeMap<&'a str, BTreeMap<&'a str, Vec<Tally>>>;

pub fn of(status: &Status) -> Vec<Table<'_>> {
    status.hosts.iter().filter_map(|(&host, lanes)| table(host, lanes)).collect()
}

fn table(host: HostClass, lanes: &BTreeMap<String, Lane>) -> Option<Table<'_>> {
    let (modes, cells): (Vec<&str>, Vec<&Cell>) = in_display_order(lanes)
        .into_iter()
        .filter_map(|(mode, lane)| Some((mode, lane.cells.get(CORPUS)?)))
        .unzip();
    let tallies = tallies(&cells);
    let sum = |rows: Vec<&Vec<Tally>>| -> Vec<Meter> {
        let column = |mode: usize| rows.iter().map(|row| row[mode]).sum::<Tally>().into();
        (0..modes.len()).map(column).collect()
    };
    let subsystems = tallies.iter().map(|(name, calls)| Subsystem {
        name,
        totals: sum(calls.values().collect()),
        calls: calls.iter().map(|(call, row)| (*call, sum(vec![row]))).collect(),
    });
    let subsystems: Vec<Subsystem> = subsystems.collect();
    let totals = sum(tallies.values().flat_map(BTreeMap::values).collect());
    (!subsystems.is_empty()).then_some(Table { host, corpus: CORPUS, modes, totals, subsystems })
}

fn tallies<'a>(cells: &[&'a Cell]) -> Tallies<'a> {
    let mut tallies = Tallies::new();
    let tests: BTreeSet<&String> = cells.iter().flat_map(|cell| cell.tests.keys()).collect();
    for test in tests {
        let calls = tallies.entry(test.split('/').nth(1).unwrap_or(test)).or_default();
        let by_mode: Vec<&[CheckResult]> = cells
            .iter()
            .map(|cell| cell.tests.get(test).map_or(&[][..], |entry| &entry.result.checks))
            .collect();
        for (mode, checks) in by_mode.iter().enumerate() {
            let judged = checks.iter().map(|check| (check.name.as_str(), check.verdict.into()));
            let unreached = unreached(checks, &by_mode).map(|name| (name, Kind::Skipped));
            for (name, kind) in judged.chain(unreached) {
                let row = calls.entry(call_of(name));
                row.or_insert_with(|| vec![Tally::default(); cells.len()])[mode].add(kind);
            }
        }
    }
    tallies
}

/// The checks that a skipped or cut test never got to, as far as other modes reveal them.
/// Without these, skipping a hard test would raise a mode's score.
fn unreached<'a>(
    own: &[CheckResult],
    by_mode: &[&'a [CheckResult]],
) -> impl Iterator<Item = &'a str> + use<'a> {
    let is_cut =
        |check: &CheckResult| call_of(&check.name) == WHOLE_TESTS && check.verdict != Verdict::Pass;
    let mut names = BTreeSet::new();
    if own.is_empty() || own.iter().any(is_cut) {
        let on_linux = by_mode.iter().copied().flatten().filter(|check| check.linux.is_some());
        names.extend(on_linux.map(|check| check.name.as_str()));
        for check in own {
            names.remove(check.name.as_str());
        }
    }
    names.into_iter()
}

fn call_of(check: &str) -> &str {
    if check.starts_with(WHOLE_TESTS) {
        return WHOLE_TESTS;
    }
    check.split_once('.').map_or(check, |(call, _)| call)
}
