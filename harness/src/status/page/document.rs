//! Puts the page's sections together.

use anyhow::Result;
use jiff::Timestamp;
use serde::Serialize;

use super::{checks, conformance, grid, news, trend};
use crate::{
    digest,
    status::{
        model::Status,
        site::{OVERALL_BADGE, Setting},
        templates,
    },
};

#[derive(Serialize)]
struct Page<'a> {
    title: &'a str,
    state: String,
    class: &'static str,
    badge: &'static str,
    updated: Option<Timestamp>,
    grids: Vec<grid::Grid<'a>>,
    news: news::News<'a>,
    conformance: Vec<conformance::Table<'a>>,
    trends: Vec<trend::Chart<'a>>,
    issues: Vec<news::Issue<'a>>,
    /// JSON that is safe inside a `script` element.
    checks: String,
    /// Lets the page's own script run and no other. No text can hold its own digest.
    nonce: String,
}

pub fn render(status: &Status, setting: &Setting) -> Result<String> {
    let checks = checks::json(status, setting.source_roots)?.replace('<', r"\u003c");
    let state = status.state();
    let page = Page {
        title: setting.title,
        state: state.to_string(),
        class: state.class(),
        badge: OVERALL_BADGE,
        updated: status.cells().map(|cell| cell.latest.started).max(),
        grids: grid::of(status),
        news: news::since_last_run(status),
        conformance: conformance::of(status),
        trends: trend::of(status),
        issues: news::issues(status),
        nonce: digest::key([&checks]),
        checks,
    };
    templates::render(templates::PAGE, &page)
}
