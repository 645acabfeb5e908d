//! What several runs of one test mean. Only a quarantine lets a later run excuse an earlier one.

use std::collections::BTreeMap;

use anyhow::Result;

use super::{Verdict, compare::quote};
use crate::{format::Values, store::results::CheckResult};

/// The values that change in the `later` runs, each with two that it took, in words.
pub fn varying(
    first: &Values,
    later: impl Iterator<Item = Result<Values>>,
) -> Result<BTreeMap<String, String>> {
    let mut found = BTreeMap::new();
    for run in later {
        let run = run?;
        for name in first.keys().chain(run.keys()).filter(|name| first.get(*name) != run.get(*name))
        {
            let [before, after] = [first, &run].map(|values| quote(&values.get(name).cloned()));
            found.entry(name.clone()).or_insert(format!("{before}, then {after}"));
        }
    }
    Ok(found)
}

/// Gives `verdict` to each of the [`varying`] values, whatever the first run gave.
pub fn mark_varying(
    checks: &mut Vec<CheckResult>,
    mut varying: BTreeMap<String, String>,
    verdict: Verdict,
    side: &str,
) {
    let note = |values: String| format!("{side} gave {values}");
    for check in checks.iter_mut() {
        if let Some(values) = varying.remove(&check.name) {
            (check.verdict, check.note) = (verdict, Some(note(values)));
        }
    }
    let only_later = varying.into_iter();
    checks
        .extend(only_later.map(|(name, values)| CheckResult::noted(&name, verdict, note(values))));
}

/// If `retry` is green, keeps the red checks of the `first` run visible but green, and says so.
pub fn excuse_by_retry(first: &mut [CheckResult], retry: &[CheckResult], reason: &str) -> bool {
    if retry.iter().any(|check| check.verdict.is_red()) {
        return false;
    }
    for check in first.iter_mut().filter(|check| check.verdict.is_red()) {
        (check.verdict, check.note) = (Verdict::Quarantined, Some(reason.to_owned()));
    }
    true
}
