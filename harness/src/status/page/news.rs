//! The lists on the page: what the last runs changed, and the known issues.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::{
    host::HostClass,
    status::{
        markdown,
        model::{Change, Status},
    },
    store::results::IssueSummary,
};

/// The list of checks shows the rest.
const LISTED: usize = 8;

#[derive(Default, Serialize)]
pub struct News<'a> {
    new: Changed<'a>,
    fixed: Changed<'a>,
}

#[derive(Default, Serialize)]
struct Changed<'a> {
    count: usize,
    first: Vec<Item<'a>>,
}

#[derive(Serialize)]
struct Item<'a> {
    host: HostClass,
    mode: &'a str,
    id: String,
}

#[derive(Serialize)]
pub struct Issue<'a> {
    title: &'a str,
    reason: &'a str,
    link: Option<&'a str>,
    review: Option<&'a str>,
    modes: BTreeSet<&'a str>,
    checks: usize,
}

pub fn since_last_run(status: &Status) -> News<'_> {
    let mut news = News::default();
    for (host, mode, lane) in status.lanes() {
        for entry in lane.entries() {
            for (check, change) in &entry.changes {
                let changed = match change {
                    Change::New => &mut news.new,
                    Change::Fixed => &mut news.fixed,
                };
                changed.count += 1;
                if changed.first.len() < LISTED {
                    let id = format!("{}/{check}", entry.result.id);
                    changed.first.push(Item { host, mode, id });
                }
            }
        }
    }
    news
}

/// The issues that cover the most checks come first.
pub fn issues(status: &Status) -> Vec<Issue<'_>> {
    let mut by_title = BTreeMap::new();
    for (_, mode, lane) in status.lanes() {
        let checks = lane.entries().flat_map(|entry| &entry.result.checks);
        let covering = checks.filter_map(|check| lane.issues.get_key_value(check.issue.as_ref()?));
        for (title, summary) in covering {
            let issue = by_title.entry(title).or_insert_with(|| Issue::new(title, summary));
            issue.modes.insert(mode);
            issue.checks += 1;
        }
    }
    let mut issues: Vec<Issue> = by_title.into_values().collect();
    issues.sort_by_key(|issue| std::cmp::Reverse(issue.checks));
    issues
}

impl<'a> Issue<'a> {
    fn new(title: &'a str, summary: &'a IssueSummary) -> Self {
        Self {
            title,
            reason: &summary.reason,
            link: summary.link.as_deref().filter(|link| markdown::is_on_the_web(link)),
            review: summary.review.as_deref(),
            modes: BTreeSet::new(),
            checks: 0,
        }
    }
}
