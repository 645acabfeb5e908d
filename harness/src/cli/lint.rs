//! `harness lint`.

use std::path::Path;

use anyhow::Result;
use jiff::{Timestamp, tz::TimeZone};

use crate::{error::Exit, lint, project::Project, report};

pub fn run(root: Option<&Path>) -> Result<Exit> {
    let project = Project::open(root)?;
    let today = Timestamp::now().to_zoned_datetime(TimeZone::UTC).date();
    let mut findings = lint::check_skips(&project);
    findings.extend(lint::check_issues(&project, today)?);
    findings.extend(lint::check_recordings(&project)?);
    findings.extend(lint::check_baselines(&project)?);
    report::print(|out| {
        findings.iter().try_for_each(|finding| writeln!(out, "{finding}"))?;
        writeln!(out, "lint: {} found", report::count(findings.len(), "problem"))
    })?;
    Ok(if findings.is_empty() { Exit::Green } else { Exit::Red })
}
