//! The grid of modes and corpora for each host class.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use serde::Serialize;

use super::meter::Meter;
use crate::{
    host::HostClass,
    status::{
        model::{Cell, Lane, Status, in_display_order},
        site,
        standing::{State, grouped},
    },
};

#[derive(Serialize)]
pub struct Grid<'a> {
    host: HostClass,
    columns: Vec<Column<'a>>,
    rows: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct Column<'a> {
    mode: &'a str,
    is_reference: bool,
    meter: Meter,
}

#[derive(Serialize)]
struct Row<'a> {
    corpus: &'a str,
    /// One for each column.
    tiles: Vec<Option<Tile<'a>>>,
}

#[derive(Serialize)]
struct Tile<'a> {
    mode: &'a str,
    anchor: String,
    badge: String,
    state: String,
    class: &'static str,
    incomplete: Option<String>,
    meter: Meter,
    run: &'a str,
    started: Timestamp,
    /// When the whole corpus last ran, if only a part of it has run since.
    whole: Option<Timestamp>,
    commit: Option<&'a str>,
    image: Option<&'a str>,
    /// Each release, and its version alone.
    kernels: BTreeMap<&'a str, &'a str>,
}

pub fn of(status: &Status) -> Vec<Grid<'_>> {
    status.hosts.iter().map(|(&host, lanes)| grid(host, lanes)).collect()
}

fn grid(host: HostClass, lanes: &BTreeMap<String, Lane>) -> Grid<'_> {
    let corpora: BTreeSet<&String> = lanes.values().flat_map(|lane| lane.cells.keys()).collect();
    let lanes = in_display_order(lanes);
    let rows = corpora.into_iter().map(|corpus| Row {
        corpus,
        tiles: lanes.iter().map(|(mode, lane)| tile(host, mode, lane, corpus)).collect(),
    });
    let columns = lanes.iter().map(|(mode, lane)| Column {
        mode,
        is_reference: lane.is_reference(),
        meter: lane.tally().into(),
    });
    Grid { host, columns: columns.collect(), rows: rows.collect() }
}

fn tile<'a>(host: HostClass, mode: &'a str, lane: &'a Lane, corpus: &str) -> Option<Tile<'a>> {
    let cell = lane.cells.get(corpus)?;
    let run = lane.runs.get(&cell.latest.run);
    let state = cell.state();
    Some(Tile {
        mode,
        anchor: site::anchor(host, mode, corpus),
        badge: site::badge_path(host, mode, corpus),
        state: state.to_string(),
        class: state.class(),
        incomplete: why_incomplete(cell),
        meter: cell.tally().into(),
        run: &cell.latest.run,
        started: cell.latest.started,
        whole: cell.whole.filter(|&whole| whole < cell.latest.started),
        commit: run.and_then(|run| run.commit.as_deref()),
        image: run.and_then(|run| Some(run.reference.as_ref()?.image.as_str())),
        kernels: cell
            .tests
            .values()
            .filter_map(|entry| entry.result.kernel.as_deref())
            .map(with_version)
            .collect(),
    })
}

fn with_version(release: &str) -> (&str, &str) {
    (release, release.split(['+', '-']).next().unwrap_or(release))
}

fn why_incomplete(cell: &Cell) -> Option<String> {
    cell.why_partial().map(str::to_owned).or_else(|| match cell.tally().not_judged {
        0 => (cell.state() == State::Incomplete).then(|| "no check was run".to_owned()),
        count => Some(format!("{} not judged: a prerequisite is absent", grouped(count))),
    })
}
