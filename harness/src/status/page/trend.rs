//! A chart for each lane: a line for the checks that match, and bars for those that do not.

use jiff::Timestamp;
use serde::Serialize;

use crate::{
    host::HostClass,
    status::{
        model::{Point, Status},
        standing::Tally,
    },
};

/// A short history is drawn as narrowly as one of this many runs.
const FEWEST_SLOTS: usize = 12;

/// Heights are percentages of the plot.
#[derive(Serialize)]
pub struct Chart<'a> {
    host: HostClass,
    mode: &'a str,
    slots: usize,
    most_matching: usize,
    most_differing: usize,
    columns: Vec<Column<'a>>,
}

#[derive(Serialize)]
struct Column<'a> {
    started: Timestamp,
    commit: Option<&'a str>,
    tally: Tally,
    matching: usize,
    matching_height: usize,
    known_height: usize,
    failing_height: usize,
}

pub fn of(status: &Status) -> Vec<Chart<'_>> {
    let lanes = status.lanes().filter(|(_, _, lane)| !lane.history.is_empty());
    lanes.map(|(host, mode, lane)| chart(host, mode, &lane.history)).collect()
}

fn chart<'a>(host: HostClass, mode: &'a str, history: &'a [Point]) -> Chart<'a> {
    let most = |count: fn(&Tally) -> usize| {
        history.iter().map(|point| count(&point.tally)).max().unwrap_or(0)
    };
    let most_matching = most(Tally::matching);
    let most_differing = most(|tally| tally.known + tally.failing);
    // Rounded up, so that one failure among thousands still shows.
    let height = |count: usize, most: usize| (count * 100).div_ceil(most.max(1));
    let columns = history.iter().map(|Point { origin, commit, tally }| Column {
        started: origin.started,
        commit: commit.as_deref(),
        tally: *tally,
        matching: tally.matching(),
        matching_height: height(tally.matching(), most_matching),
        known_height: height(tally.known, most_differing),
        failing_height: height(tally.failing, most_differing),
    });
    let slots = history.len().max(FEWEST_SLOTS);
    Chart { host, mode, slots, most_matching, most_differing, columns: columns.collect() }
}
