//! Joins the shards of one run. Whatever does not add up to exactly that run is incomplete.

use std::collections::{BTreeMap, btree_map::Entry};

use crate::{
    error::Exit,
    store::results::{Results, Run, Shard, TestResult},
};

/// How many shards or tests a complaint names.
const NAMED: usize = 5;

/// Joins results of one mode on one host. The first part says which run is meant.
pub fn join(parts: Vec<Results>) -> Option<Results> {
    let mut faults = faults_of_parts(&parts);
    let mut parts = parts.into_iter();
    let mut joined = parts.next()?;
    for part in parts {
        joined.run.seconds = joined.run.seconds.max(part.run.seconds);
        joined.run.filtered |= part.run.filtered;
        joined.issues.extend(part.issues);
        joined.tests.extend(part.tests);
    }
    joined.run.shard = None;
    let repeated = keep_each_test_once(&mut joined.tests);
    if faults.is_empty() {
        faults.extend(listed("tests appear more than once", &repeated));
        faults.extend(short_corpora(&joined));
    }
    joined.incomplete = (!faults.is_empty()).then(|| faults.join("; "));
    Some(joined)
}

fn faults_of_parts(parts: &[Results]) -> Vec<String> {
    let Some(first) = parts.first() else { return Vec::new() };
    let count = shard_of(&first.run).count;
    let others_ran = parts.iter().any(|part| part.exit() != Exit::NothingRan);
    let mut faults = Vec::new();
    let mut copies: BTreeMap<usize, usize> = BTreeMap::new();
    for part in parts {
        let shard = shard_of(&part.run);
        match foreign_in(&part.run, &first.run) {
            Some(what) => faults.push(format!("shard {shard} is of another run: {what}")),
            None => *copies.entry(shard.index).or_default() += 1,
        }
        match (&part.incomplete, part.run.shard) {
            (Some(why), Some(shard)) => faults.push(format!("shard {shard}: {why}")),
            (Some(why), None) => faults.push(why.clone()),
            (None, Some(shard)) if part.exit() == Exit::NothingRan && others_ran => {
                faults.push(format!("shard {shard} could judge nothing"));
            }
            (None, _) => {}
        }
    }
    let name = |index: usize| Shard { index, count }.to_string();
    // A count read from a file can be anything, so look no further than can be named.
    let missing = (1..=count).filter(|index| !copies.contains_key(index)).take(NAMED + 1);
    faults.extend(listed("missing shards", &missing.map(name).collect::<Vec<_>>()));
    let doubled = copies.iter().filter(|(_, copies)| **copies > 1).map(|(index, _)| name(*index));
    faults.extend(listed("doubled shards", &doubled.collect::<Vec<_>>()));
    faults
}

fn shard_of(run: &Run) -> Shard {
    run.shard.unwrap_or(Shard { index: 1, count: 1 })
}

/// What shows that `part` does not belong to the run of `first`.
fn foreign_in(part: &Run, first: &Run) -> Option<&'static str> {
    let shard = shard_of(part);
    let differences = [
        (part.commit != first.commit, "its commit differs"),
        (part.reference != first.reference, "its reference differs"),
        (shard.count != shard_of(first).count, "its number of shards differs"),
        (!(1..=shard.count).contains(&shard.index), "there is no such shard"),
        (part.plan != first.plan || part.selected != first.selected, "its tests differ"),
    ];
    differences.into_iter().find_map(|(differs, what)| differs.then_some(what))
}

/// Sorts the tests and returns the repeated ids. Of two results for one test, a red one stays.
fn keep_each_test_once(tests: &mut Vec<TestResult>) -> Vec<String> {
    let mut by_id = BTreeMap::new();
    let mut repeated = Vec::new();
    for test in tests.drain(..) {
        match by_id.entry(test.id.clone()) {
            Entry::Vacant(free) => drop(free.insert(test)),
            Entry::Occupied(mut taken) => {
                repeated.push(test.id.clone());
                if test.is_red() {
                    taken.insert(test);
                }
            }
        }
    }
    tests.extend(by_id.into_values());
    repeated
}

fn short_corpora(results: &Results) -> impl Iterator<Item = String> {
    results.run.selected.iter().filter_map(|(corpus, &selected)| {
        let found = results.tests.iter().filter(|test| test.corpus() == corpus).count();
        (found < selected).then(|| format!("{corpus} has results for {found} of {selected} tests"))
    })
}

fn listed(complaint: &str, names: &[String]) -> Option<String> {
    let more = if names.len() > NAMED { " and more" } else { "" };
    let named = &names[..names.len().min(NAMED)];
    (!named.is_empty()).then(|| format!("{complaint}: {}{more}", named.join(", ")))
}
