//! Picks the difference that matters, and puts it into words.

use std::{collections::HashSet, ops::Range};

use super::{
    align::{self, Alignment, Difference, Kind},
    calls,
    trace::{Event, Return, Trace},
};

const CALLS_BEFORE: usize = 4;
const OTHERS_LISTED: usize = 5;
const LONGEST_CALL: usize = 180;
const LINUX: &str = "Linux";

/// Linux's trace beside a subject's.
pub struct Comparison<'a> {
    linux: &'a Trace<'a>,
    subject: &'a Trace<'a>,
    subject_name: &'a str,
    /// Calls that explain nothing unless a check is about them.
    lacks: &'a [String],
    alignment: Alignment,
}

pub struct Account {
    pub differs: bool,
    pub text: String,
}

impl<'a> Comparison<'a> {
    pub fn new(
        linux: &'a Trace<'a>,
        subject: &'a Trace<'a>,
        subject_name: &'a str,
        lacks: &'a [String],
    ) -> Self {
        Self { linux, subject, subject_name, lacks, alignment: align::align(linux, subject) }
    }

    pub fn differs(&self) -> bool {
        self.alignment.differences.iter().any(|difference| !self.is_lacked(difference))
    }

    /// Forgets each difference at which Linux, traced `again`, differs from itself.
    pub fn discount_noise(&mut self, again: &Trace<'_>) {
        let own = align::align(self.linux, again).differences;
        let noise: HashSet<usize> = own.iter().map(|difference| difference.moment).collect();
        self.alignment.differences.retain(|difference| !noise.contains(&difference.moment));
    }

    /// The first difference of all, or the one among the calls that led to `check`.
    pub fn account(&self, check: Option<&str>) -> Account {
        let all = &self.alignment.differences;
        let focus = check.and_then(|check| Some((check, self.stretch_before(check)?)));
        let (earlier, within) = focus.as_ref().map_or((&[][..], &all[..]), |(_, stretch)| {
            let [start, end] =
                [stretch.start, stretch.end].map(|at| all.partition_point(|one| one.moment < at));
            (&all[..start], &all[start..end])
        });
        // A check is named after the call that it is about.
        let call = focus.as_ref().and_then(|(check, _)| check.split('.').next());
        let own =
            within.iter().find(|one| one.kind.is_the_kernels() && call == Some(self.name(one)));
        let first = own.or_else(|| self.first_telling(within));

        let mut lines =
            first.map_or_else(|| self.agreement(focus.is_some()), |first| self.describe(first));
        match focus {
            None => lines.extend(self.others(first)),
            Some(_) if first.is_some_and(|first| first.kind.is_the_kernels()) => {}
            Some((_, stretch)) => lines.extend(self.last_in_task(earlier, stretch.end - 1)),
        }
        if !self.subject.garbled.is_empty() && !first.is_some_and(|one| one.kind.is_the_kernels()) {
            lines.push(
                "Processes wrote over each other in its log; calls there are not compared.".into(),
            );
        }
        let lines: Vec<String> = lines.iter().map(|line| without_controls(line)).collect();
        Account { differs: first.is_some(), text: lines.join("\n") }
    }

    /// The first, unless it may be down to circumstance and a later result cannot be.
    fn first_telling<'d>(&self, differences: &'d [Difference]) -> Option<&'d Difference> {
        let is_weak = |one: &Difference| match self.events_of(one) {
            (Some(linux), Some(subject)) if one.kind.is_the_kernels() => {
                let both_work = matches!(
                    (linux.result, subject.result),
                    (Return::Value(1..), Return::Value(1..))
                );
                both_work && calls::is_circumstantial(linux)
            }
            _ => false,
        };
        let mut rest = differences.iter().filter(|one| !self.is_lacked(one));
        let first = rest.next()?;
        let later = rest
            .take_while(|_| is_weak(first))
            .find(|one| one.kind == Kind::Result && !is_weak(one));
        later.or(Some(first))
    }

    /// The last of `earlier` that is a result in the task of Linux's event `index`.
    fn last_in_task(&self, earlier: &[Difference], index: usize) -> Option<String> {
        let task_of = |index: usize| self.linux.events[index].task;
        let mut own =
            earlier.iter().rev().filter(|one| one.linux.map(task_of) == Some(task_of(index)));
        let last = own.find_map(|one| self.brief(one).filter(|_| !self.is_lacked(one)))?;
        Some(format!("It may also follow from an earlier difference, in {last}."))
    }

    /// A difference in results, on one line.
    fn brief(&self, difference: &Difference) -> Option<String> {
        let (Some(linux), Some(subject)) = self.events_of(difference) else { return None };
        let (name, expected, found) = (linux.name, linux.result, subject.result);
        (difference.kind == Kind::Result)
            .then(|| format!("{name}: {expected} on Linux, {found} here"))
    }

    fn name(&self, difference: &Difference) -> &str {
        difference.linux.map_or("", |index| self.linux.events[index].name)
    }

    fn is_lacked(&self, difference: &Difference) -> bool {
        difference.kind == Kind::Result
            && self.lacks.iter().any(|name| name == self.name(difference))
    }

    /// Linux's events from the last line that both sides printed to the one that prints `check`.
    fn stretch_before(&self, check: &str) -> Option<Range<usize>> {
        let events = &self.linux.events;
        let prints = |event: &Event<'_>| {
            event.name.starts_with("write") && event.arguments.starts_with("1,")
        };
        let starts = [format!("\"{check}="), format!("\\n{check}=")];
        let holds_check =
            |event: &Event<'_>| starts.iter().any(|start| event.arguments.contains(start));
        let end = events.iter().position(|event| prints(event) && holds_check(event))?;
        let is_earlier_line = |&index: &usize| {
            let event = &events[index];
            event.task == events[end].task && prints(event) && self.alignment.is_matched[index]
        };
        let is_own = |event: &Event<'_>| event.task == events[end].task;
        let start = (0..end).rfind(is_earlier_line).map(|line| line + 1);
        Some(start.or_else(|| events.iter().position(is_own))?..end + 1)
    }

    fn agreement(&self, is_about_a_check: bool) -> Vec<String> {
        let extent = match (is_about_a_check, self.alignment.pairs.len()) {
            (true, _) => "the calls that lead to this check".to_owned(),
            (false, 1) => format!("{} calls", self.linux.len()),
            (false, tasks) => {
                format!("{} calls of {tasks} processes and threads", self.linux.len())
            }
        };
        vec![
            format!("The traces agree on {extent}."),
            self.blame_on_cpu("If the values differ, the"),
        ]
    }

    fn blame_on_cpu(&self, opening: &str) -> String {
        let name = self.subject_name;
        format!("{opening} cause lies in the CPU, or in data that {name}'s trace does not show.")
    }

    fn describe(&self, difference: &Difference) -> Vec<String> {
        let (linux, subject) = self.events_of(difference);
        let pair = &self.alignment.pairs[difference.pair];
        let (name, task) = (self.name(difference), &pair.label);
        let headline = match (difference.kind, subject) {
            (Kind::Result, _) => format!("{name} gives another result, in task {task}:"),
            (Kind::Output, _) => format!("{name} gives other data, in task {task}:"),
            (_, None) => format!("Task {task} crashes or hangs under {}:", self.subject_name),
            _ => format!("The traces agree until task {task} itself does something else:"),
        };
        let end = pair.linux.partition_point(|&at| difference.linux.is_none_or(|own| at < own));
        let before = &pair.linux[end.saturating_sub(CALLS_BEFORE)..end];
        let width = self.subject_name.len().max(LINUX.len());
        let row = |side: &str, event: Option<&Event<'_>>| {
            format!("  {side:>width$}  {}", event.map_or("nothing more".to_owned(), line))
        };
        let mut lines = vec![headline];
        lines.extend(before.iter().map(|&index| row("", Some(&self.linux.events[index]))));
        lines.extend([row(LINUX, linux), row(self.subject_name, subject)]);
        if !difference.kind.is_the_kernels() && subject.is_some() {
            lines.push(self.blame_on_cpu("The"));
        }
        lines
    }

    fn events_of(&self, difference: &Difference) -> (Option<&Event<'a>>, Option<&Event<'a>>) {
        let linux = difference.linux.map(|index| &self.linux.events[index]);
        (linux, difference.subject.map(|index| &self.subject.events[index]))
    }

    /// The other ways in which results differ, each once.
    fn others(&self, first: Option<&Difference>) -> Vec<String> {
        let brief = |difference: &Difference| Some(format!("  {}", self.brief(difference)?));
        let mut seen: HashSet<String> = first.and_then(brief).into_iter().collect();
        let all = self.alignment.differences.iter().filter_map(brief);
        let mut lines: Vec<String> = all.filter(|line| seen.insert(line.clone())).collect();
        let more = lines.len().saturating_sub(OTHERS_LISTED);
        lines.truncate(OTHERS_LISTED);
        lines.extend((more > 0).then(|| format!("  and {more} more")));
        if !lines.is_empty() {
            let title = if first.is_some() {
                "Other results that differ:"
            } else {
                "Set aside, as calls that it is known to lack:"
            };
            lines.insert(0, title.to_owned());
        }
        lines
    }
}

fn line(event: &Event<'_>) -> String {
    let call = console::truncate_str(&event.call(), LONGEST_CALL, "...").into_owned();
    match event.result {
        Return::Never if event.is_fault() || calls::exits(event.name) => call,
        result => format!("{call} = {result}"),
    }
}

/// Most logs escape the guest's strings, but qemu's does not.
fn without_controls(text: &str) -> String {
    let spell = |one: char| {
        if one.is_control() { one.escape_default().collect() } else { String::from(one) }
    };
    text.chars().map(spell).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::config::TraceFormat;

    #[test]
    fn a_short_read_gives_way_to_a_later_error() {
        let headline = |subject: &str| {
            let linux = Trace::read("1 read(0) = 8\n1 sync() = 0\n", TraceFormat::Strace);
            let subject = Trace::read(subject, TraceFormat::Strace);
            Comparison::new(&linux, &subject, "subject", &[]).account(None).text
        };
        assert!(headline("2 read(0) = 4\n2 sync() = -1 EIO\n").starts_with("sync gives"));
        assert!(headline("2 read(0) = 4\n2 sync() = 0\n").starts_with("read gives"));
    }

    fn log() -> impl Strategy<Value = String> {
        let pieces = [
            "1 ",
            "2 ",
            "\n",
            "\n1 ",
            "\n2 ",
            "clone(",
            "write(1,",
            "read(",
            ")",
            ") = ",
            " = ",
            "2",
            "0",
            "-1 EIO",
            "-1 errno=4",
            "? ERESTARTSYS",
            "\"",
            "\"a=",
            "\\",
            "\\x",
            "é",
            "\x1b",
            "{",
            "}",
            "...",
            " <unfinished ...>",
            "<... read resumed>",
            "--- SIGSEGV ",
            "rt_sigreturn(",
        ];
        prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..60)
            .prop_map(|log| log.concat())
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            cases: 1000,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_logs_give_a_printable_account(linux in log(), subject in log()) {
            let linux = Trace::read(&linux, TraceFormat::Strace);
            prop_assert!(!Comparison::new(&linux, &linux, "itself", &[]).differs());
            for format in [TraceFormat::Strace, TraceFormat::Qemu] {
                let subject = Trace::read(&subject, format);
                let comparison = Comparison::new(&linux, &subject, "subject", &[]);
                for check in [None, Some("a")] {
                    prop_assert!(!comparison.account(check).text.contains('\x1b'));
                }
            }
        }
    }
}
