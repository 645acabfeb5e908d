//! Walks two traces side by side, in time that grows with their length, and notes what differs.

use super::{
    arguments, calls,
    tasks::{self, Ids, Pair},
    trace::{Event, Return, Trace},
};

/// After the sides part, how many events of both together are searched for where they meet again.
const LOOKAHEAD: usize = 64;
/// How many events in a row must agree for that.
const AGREEING_RUN: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The same request got another result.
    Result,
    /// The same request got the same result, but other data.
    Output,
    /// The program made the same call with other arguments.
    Request,
    /// The program did something else, or one side did nothing more.
    Course,
}

impl Kind {
    /// Whether the program was given something else, and did not just do something else.
    pub fn is_the_kernels(self) -> bool {
        matches!(self, Self::Result | Self::Output)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Difference {
    pub kind: Kind,
    /// An index of [`Alignment::pairs`].
    pub pair: usize,
    /// Indices of events, absent where that side's task has no more.
    pub linux: Option<usize>,
    pub subject: Option<usize>,
    /// Where it falls in Linux's trace.
    pub moment: usize,
}

pub struct Alignment {
    pub pairs: Vec<Pair>,
    /// In order of moment.
    pub differences: Vec<Difference>,
    /// For each of Linux's events, whether the subject made the same call.
    pub is_matched: Vec<bool>,
}

/// One side of a task, and how far it has been walked.
struct Side<'a> {
    trace: &'a Trace<'a>,
    all: &'a [usize],
    /// Those of `all` that are not incidental.
    steady: Vec<usize>,
    position: usize,
}

pub fn align(linux: &Trace<'_>, subject: &Trace<'_>) -> Alignment {
    let (pairs, ids) = tasks::pair(linux, subject);
    let (mut differences, mut is_matched) = (Vec::new(), vec![false; linux.len()]);
    for (index, pair) in pairs.iter().enumerate() {
        let (linux, subject) = (Side::new(linux, &pair.linux), Side::new(subject, &pair.subject));
        let mut walk =
            Walk { linux, subject, ids: &ids, pair: index, differences: &mut differences };
        walk.run(&mut is_matched);
    }
    differences.sort_by_key(|difference| difference.moment);
    Alignment { pairs, differences, is_matched }
}

impl<'a> Side<'a> {
    fn new(trace: &'a Trace<'a>, all: &'a [usize]) -> Self {
        let steady = all.iter().copied().filter(|&at| !calls::is_incidental(&trace.events[at]));
        Self { trace, all, steady: steady.collect(), position: 0 }
    }

    fn index(&self) -> Option<usize> {
        self.steady.get(self.position).copied()
    }

    fn ahead(&self, steps: usize) -> Option<&'a Event<'a>> {
        self.steady.get(self.position + steps).map(|&index| &self.trace.events[index])
    }

    /// Whether the log is illegible among the task's last few events or its next ones.
    fn is_near_garble(&self) -> bool {
        let from = self.position.checked_sub(AGREEING_RUN).map_or(0, |last| self.steady[last]);
        let to = self.steady.get(self.position + 1).copied().unwrap_or(usize::MAX);
        let garbled = &self.trace.garbled;
        garbled.get(garbled.partition_point(|&at| at < from)).is_some_and(|&at| at <= to)
    }

    fn ended_by_itself(&self) -> bool {
        let last = self.all.last().map(|&index| &self.trace.events[index]);
        last.is_some_and(|last| last.is_fault() || calls::exits(last.name))
    }

    /// Among the incidental events just passed over, the one that stands for `other`: a call that
    /// is incidental when it works is not when it fails, and a log may leave its result open.
    fn passed_over(&self, other: Option<&Event<'_>>, ids: &Ids) -> Option<usize> {
        let other = other?;
        let end = self.all.partition_point(|&at| self.index().is_none_or(|next| at < next));
        let is_incidental = |at: &usize| calls::is_incidental(&self.trace.events[*at]);
        let passed = self.all[..end].iter().rev().copied().take_while(is_incidental);
        passed.take(LOOKAHEAD).find(|&at| {
            let event = &self.trace.events[at];
            let may_stand =
                event.result == Return::Unknown || matches!(other.result, Return::Error(_));
            may_stand
                && event.name == other.name
                && compare(event, other, ids) != Some(Kind::Request)
        })
    }
}

struct Walk<'a> {
    linux: Side<'a>,
    subject: Side<'a>,
    ids: &'a Ids,
    pair: usize,
    differences: &'a mut Vec<Difference>,
}

impl Walk<'_> {
    fn run(&mut self, is_matched: &mut [bool]) {
        loop {
            let (left, right) = (self.linux.ahead(0), self.subject.ahead(0));
            let (linux, subject) = (self.linux.index(), self.subject.index());
            let steps = match (left, right) {
                (None, None) => return,
                (Some(left), Some(right)) if calls::are_the_same(left, right) => {
                    is_matched[self.linux.steady[self.linux.position]] = true;
                    if let Some(kind) = compare(left, right, self.ids) {
                        self.note(kind, linux, subject);
                    }
                    (1, 1)
                }
                _ => match self.part(linux, subject) {
                    Some(steps) => steps,
                    None => return,
                },
            };
            self.linux.position += steps.0;
            self.subject.position += steps.1;
        }
    }

    /// Notes that the next events are not the same call. Returns how far each side is from where
    /// they meet again, if they do.
    fn part(&mut self, linux: Option<usize>, subject: Option<usize>) -> Option<(usize, usize)> {
        let (left, right) = (self.linux.ahead(0), self.subject.ahead(0));
        if let Some(passed) = self.linux.passed_over(right, self.ids) {
            self.note(Kind::Result, Some(passed), subject);
            return Some((0, 1));
        }
        if let Some(passed) = self.subject.passed_over(left, self.ids) {
            if self.subject.trace.events[passed].result != Return::Unknown {
                self.note(Kind::Result, linux, Some(passed));
            }
            return Some((1, 0));
        }
        // Some logs show a call only once it returns.
        if right.is_none() && left.is_some_and(calls::was_cut_off) {
            return None;
        }
        // A task that was killed from outside stops at no fixed point.
        if left.is_none() && !self.linux.ended_by_itself() {
            return None;
        }
        self.note(Kind::Course, linux, subject);
        let mut steps =
            (1..=LOOKAHEAD).flat_map(|sum| (0..=sum).map(move |left| (left, sum - left)));
        steps.find(|&(left, right)| self.meet_after(left, right))
    }

    fn meet_after(&self, left: usize, right: usize) -> bool {
        (0..AGREEING_RUN).all(|step| {
            match (self.linux.ahead(left + step), self.subject.ahead(right + step)) {
                (Some(left), Some(right)) => {
                    left.name == right.name && compare(left, right, self.ids) != Some(Kind::Request)
                }
                (None, None) => step > 0,
                _ => false,
            }
        })
    }

    fn note(&mut self, kind: Kind, linux: Option<usize>, subject: Option<usize>) {
        if self.subject.is_near_garble() {
            return;
        }
        let moment = linux.or(self.linux.all.last().copied()).unwrap_or(usize::MAX);
        self.differences.push(Difference { kind, pair: self.pair, linux, subject, moment });
    }
}

/// How two calls of the same name differ.
fn compare(linux: &Event<'_>, subject: &Event<'_>, ids: &Ids) -> Option<Kind> {
    let mut output_differs = false;
    let is_comparable =
        linux.name == subject.name && !linux.is_fault() && !calls::spawns(linux.name);
    if is_comparable && linux.arguments != subject.arguments {
        let output = calls::output_position(linux.name);
        let pairs = arguments::split(&linux.arguments).zip(arguments::split(&subject.arguments));
        for (position, (left, right)) in pairs.enumerate() {
            match arguments::differ(left, right, ids) {
                true if output == Some(position) => output_differs = true,
                true => return Some(Kind::Request),
                false => {}
            }
        }
    }
    if results_differ(linux, subject, ids) {
        Some(Kind::Result)
    } else {
        output_differs.then_some(Kind::Output)
    }
}

fn results_differ(linux: &Event<'_>, subject: &Event<'_>, ids: &Ids) -> bool {
    match (linux.result, subject.result) {
        (Return::Unknown, _) | (_, Return::Unknown) => false,
        (Return::Value(0), Return::Never) if calls::executes(linux.name) => false,
        (Return::Value(left), Return::Value(right)) => {
            left != right && !calls::result_varies(linux.name) && !ids.pair(left, right)
        }
        (left, right) => left != right,
    }
}
