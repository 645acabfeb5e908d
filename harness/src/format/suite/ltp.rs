//! The Linux Test Project. A case is named by its place in the source, or else by its number.
//!
//! Messages are left out, because they hold pids, addresses and paths.

use super::{
    Cases, Status,
    lines::{number, pattern, plain_text},
};
use crate::run::Ending;

pattern!(NEW_C = r"([\w.+-]+\.[ch]:[0-9]+): T?(PASS|FAIL|BROK|CONF|WARN|INFO): ");
pattern!(NEW_SHELL = r"^\S+ ([0-9]+) T(PASS|FAIL|BROK|CONF|WARN|INFO): ");
pattern!(OLD_C = r" ([0-9]+)  T(PASS|FAIL|BROK|CONF|WARN|INFO)  :  ");
pattern!(
    SUMMARY = r"(?m)^Summary:\npassed +([0-9]+)\nfailed +([0-9]+)\nbroken +([0-9]+)\nskipped +([0-9]+)\nwarnings +([0-9]+)$"
);

const SUMMARY_ORDER: [Status; 5] =
    [Status::Pass, Status::Fail, Status::Error, Status::Skip, Status::Warning];
const EXIT_BITS: [(u8, Status); 3] = [(1, Status::Fail), (2, Status::Error), (4, Status::Warning)];
const NOT_APPLICABLE: u8 = 32;

pub fn read(stdout: &[u8], stderr: &[u8], ending: &Ending) -> Cases {
    let text = plain_text(&[stdout, b"\n", stderr].concat());
    let (mut new, mut old) = (Cases::default(), Cases::default());
    let (mut is_new, mut is_old) = (false, false);
    for line in text.lines() {
        if let Some(found) = OLD_C.captures(line) {
            is_old = true;
            old.results.extend(result(&found));
        } else if let Some(found) = NEW_SHELL.captures(line).or_else(|| NEW_C.captures(line)) {
            is_new = true;
            new.results.extend(result(&found));
        }
    }
    if is_new || SUMMARY.is_match(&text) {
        check_summary(&mut new, &text);
    }
    let mut cases = new;
    cases.append(old);
    if !is_new && !is_old && !text.trim().is_empty() {
        // The oldest tests print prose, and only their exit status counts.
        cases.push("exit", if *ending == Ending::Exit(0) { Status::Pass } else { Status::Fail });
    } else {
        check_exit(&mut cases, ending);
    }
    cases
}

fn result(found: &regex::Captures<'_>) -> Option<(String, Status)> {
    let status = match &found[2] {
        "PASS" => Status::Pass,
        "FAIL" => Status::Fail,
        "BROK" => Status::Error,
        "CONF" => Status::Skip,
        "WARN" => Status::Warning,
        _ => return None,
    };
    Some((found[1].to_owned(), status))
}

/// The summary is counted in shared memory, which an emulator may get wrong.
fn check_summary(cases: &mut Cases, text: &str) {
    let summaries: Vec<_> = SUMMARY.captures_iter(text).collect();
    if summaries.is_empty() {
        let stopped_in_set_up = matches!(cases.results[..], [(_, Status::Skip | Status::Error)]);
        return cases.require(stopped_in_set_up, "it stopped before its summary");
    }
    for (group, status) in (1..).zip(&SUMMARY_ORDER) {
        let total =
            summaries.iter().map(|summary| number(&summary[group])).fold(0, usize::saturating_add);
        cases.require(total == cases.count(status), "its summary contradicts its results");
    }
}

fn check_exit(cases: &mut Cases, ending: &Ending) {
    let faults: u8 =
        EXIT_BITS.iter().filter(|(_, status)| cases.count(status) > 0).map(|(bit, _)| bit).sum();
    let has_skip = cases.count(&Status::Skip) > 0;
    let only_skips = has_skip && cases.count(&Status::Skip) == cases.results.len();
    let agrees = *ending == Ending::Exit(faults) && !only_skips
        || *ending == Ending::Exit(faults | NOT_APPLICABLE) && has_skip;
    cases.require(agrees, "its exit status contradicts its results");
}
