//! A CI job's summary in Markdown: how each run stands, and what departs from the committed files.

use super::{
    excerpt,
    markdown::{code, table, text, value},
    standing::{Kind, State, Tally, grouped},
};
use crate::store::results::Results;

/// GitHub refuses a summary of more than 1 MiB, so lists and values are cut.
const LISTED_CHECKS: usize = 30;
const VALUE_BYTES: usize = 120;

pub fn render(runs: &[Results]) -> String {
    let partial = runs.iter().any(|run| state(run) == State::Incomplete);
    let overall = runs.iter().map(tally).sum::<Tally>().state(partial);
    let mut summary = format!("## {} Linux conformance: {overall}\n\n", mark(overall));
    let head = ["Mode", "Host", "State", "Match Linux", "Known", "Not run", "Judged against"];
    summary += &table(&head, runs.iter().map(row));
    summary.extend(runs.iter().filter_map(details));
    summary
}

fn tally(results: &Results) -> Tally {
    results.checks().map(|check| check.verdict).collect()
}

fn state(results: &Results) -> State {
    tally(results).state(results.incomplete.is_some())
}

fn mark(state: State) -> &'static str {
    match state {
        State::Passing | State::Known => "✅",
        State::Incomplete => "⚠️",
        State::Fixed(_) | State::Failing(_) => "❌",
    }
}

fn row(results: &Results) -> Vec<String> {
    let (tally, state) = (tally(results), state(results));
    let filtered = if results.run.filtered { ", filtered" } else { "" };
    vec![
        code(&results.run.mode),
        results.run.host.to_string(),
        format!("{} {state}{filtered}", mark(state)),
        format!("{} of {}", grouped(tally.matching()), grouped(tally.total())),
        grouped(tally.known),
        grouped(tally.skipped + tally.not_judged),
        text(&results.judged_against()),
    ]
}

fn details(results: &Results) -> Option<String> {
    let incomplete = results
        .incomplete
        .as_deref()
        .map(|why| format!("**Incomplete:** {}\n\n", text(&excerpt::tail(why, 10 * VALUE_BYTES))));
    let sections = [
        incomplete,
        checks(results, Kind::Failing, "New failing"),
        checks(results, Kind::Fixed, "Fixed; retire these with `harness record issues`"),
        checks(results, Kind::NotJudged, "Not judged"),
    ];
    let body: String = sections.into_iter().flatten().collect();
    let heading = format!("### {} on {}", text(&results.run.mode), results.run.host);
    (!body.is_empty()).then(|| format!("{heading}\n\n{body}"))
}

fn checks(results: &Results, kind: Kind, title: &str) -> Option<String> {
    let all = results.tests.iter().flat_map(|test| test.checks.iter().map(move |one| (test, one)));
    let found: Vec<_> = all.filter(|(_, check)| Kind::from(check.verdict) == kind).collect();
    let (first_test, _) = found.first()?;
    let rows = found.iter().take(LISTED_CHECKS).map(|(test, check)| {
        let (linux, subject) = excerpt::of_pair(&check.linux, &check.subject, VALUE_BYTES);
        let note = check.note.as_deref().or(check.issue.as_deref()).unwrap_or_default();
        vec![
            code(&excerpt::tail(&format!("{}/{}", test.id, check.name), 2 * VALUE_BYTES)),
            check.verdict.to_string(),
            value(linux.as_deref()),
            value(subject.as_deref()),
            text(&excerpt::tail(note, 2 * VALUE_BYTES)),
        ]
    });
    let listed = table(&["Check", "Verdict", "Linux", "Subject", "Note"], rows);
    let more = match found.len().saturating_sub(LISTED_CHECKS) {
        0 => String::new(),
        more => format!("And {} more. ", grouped(more)),
    };
    let rerun = code(&results.run.rerun(&first_test.id));
    Some(format!("**{title}**\n\n{listed}{more}Run the first again: {rerun}\n\n"))
}
