//! The report that a person reads after a run.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
};

use console::style;

use super::{count, describe};
use crate::{
    error::Exit,
    judge::Verdict,
    store::results::{CheckResult, Results, TestResult},
};

const CHECKS_SHOWN: usize = 12;
const LINES_SHOWN: usize = 40;
const LOG_LINES_SHOWN: usize = 20;
const COLUMNS_SHOWN: usize = 400;

pub fn write(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let expected = if results.run.reference.is_some() { "Linux" } else { "expected" };
    for test in results.tests.iter().filter(|test| test.is_red()) {
        writeln!(out, "{} {}", style("FAIL").red().bold(), style(&test.id).bold())?;
        write_red_checks(test, [expected, &results.run.mode], out)?;
        writeln!(out, "  rerun: {}\n", results.run.rerun(&test.id))?;
    }
    write_set_aside(results, out)?;
    write_summary(results, out)
}

/// Verdicts on the test as a whole come first: a crash explains the checks lost after it.
pub fn write_red_checks(
    test: &TestResult,
    sides: [&str; 2],
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut red: Vec<&CheckResult> =
        test.checks.iter().filter(|check| check.verdict.is_red()).collect();
    red.sort_by_key(|check| (!check.name.starts_with('@'), check.subject.is_none()));
    let minus = style(format!("-{}", sides[0])).red();
    let plus = style(format!("+{}", sides[1])).green();
    let mut told = BTreeSet::new();
    for check in red.iter().take(CHECKS_SHOWN) {
        write!(out, "  {} {}", style(&check.name).bold(), check.verdict)?;
        if check.linux != check.subject {
            write!(out, " ({minus} {plus})")?;
        }
        writeln!(out)?;
        let detail = describe(check);
        for line in detail.lines().take(LINES_SHOWN) {
            let line = console::truncate_str(line, COLUMNS_SHOWN, "...");
            let line = match line.chars().next() {
                Some('-') => style(line).red(),
                Some('+') => style(line).green(),
                _ => style(line),
            };
            writeln!(out, "    {line}")?;
        }
        write_rest(out, detail.lines().count(), LINES_SHOWN, "lines")?;
        if let Some(why) = test.explanations.get(&check.name).filter(|why| told.insert(*why)) {
            why.lines().try_for_each(|line| writeln!(out, "    {line}"))?;
        }
    }
    write_rest(out, red.len(), CHECKS_SHOWN, "red checks")?;
    let log: Vec<&str> = test.log.trim().lines().collect();
    for line in &log[log.len().saturating_sub(LOG_LINES_SHOWN)..] {
        writeln!(out, "  {} {line:.COLUMNS_SHOWN$}", style("log:").dim())?;
    }
    Ok(())
}

fn write_rest(out: &mut dyn Write, total: usize, shown: usize, what: &str) -> io::Result<()> {
    match total.saturating_sub(shown) {
        0 => Ok(()),
        rest => writeln!(out, "    ... and {rest} more {what}"),
    }
}

/// What is neither red nor a pass stays in sight, grouped by cause.
fn write_set_aside(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let mut groups: BTreeMap<(Verdict, &str), Vec<&str>> = BTreeMap::new();
    for test in &results.tests {
        for check in &test.checks {
            if matches!(check.verdict, Verdict::Skipped | Verdict::NotJudged | Verdict::Quarantined)
            {
                let cause = check.note.as_deref().unwrap_or_default();
                groups.entry((check.verdict, cause)).or_default().push(&test.id);
            }
        }
    }
    for ((verdict, cause), mut tests) in groups {
        tests.dedup();
        let others = match tests.len() - 1 {
            0 => String::new(),
            others => format!(" and {others} more"),
        };
        writeln!(out, "{} {}{others}: {cause}", style(verdict).yellow(), tests[0])?;
    }
    Ok(())
}

fn write_summary(results: &Results, out: &mut dyn Write) -> io::Result<()> {
    if let Some(cause) = &results.incomplete {
        writeln!(out, "{} {cause}", style("incomplete:").red().bold())?;
    }
    let status = match results.exit() {
        Exit::Green => style("GREEN").green(),
        Exit::Red => style("RED").red(),
        Exit::NothingRan => style("NOTHING JUDGED").yellow(),
        Exit::Incomplete | Exit::Usage => style("INCOMPLETE").red(),
    };
    let counts = results.counts().into_iter().map(|(verdict, count)| format!("{count} {verdict}"));
    let counts = counts.reduce(|list, count| format!("{list}, {count}"));
    let run = &results.run;
    writeln!(
        out,
        "{} {} on {}: {} in {}, {:.1} s\n  judged against {}",
        status.bold(),
        run.mode,
        run.host,
        counts.as_deref().unwrap_or("no checks"),
        count(results.tests.len(), "test"),
        run.seconds,
        results.judged_against(),
    )
}
