//! Splits traces into their processes and threads, and pairs Linux's with the subject's.

use std::collections::{HashMap, HashSet, VecDeque};

use super::{
    arguments, calls,
    trace::{Return, TaskId, Trace},
};

/// How many siblings may be passed over to find the one that does the same work.
const SIBLINGS_TRIED: usize = 64;
/// How many of a task's first events are searched for its signature.
const OPENING: usize = 12;

/// One task on both sides, as indices of events.
pub struct Pair {
    /// `1` is the first process, and `1.2` the second task that it started.
    pub label: String,
    pub linux: Vec<usize>,
    pub subject: Vec<usize>,
}

/// The subject's id for each of Linux's.
#[derive(Default)]
pub struct Ids(HashMap<TaskId, TaskId>);

impl Ids {
    /// A negative id names a process group.
    pub fn pair(&self, linux: i64, subject: i64) -> bool {
        let (linux, subject) = (i64::from(linux as i32), i64::from(subject as i32));
        self.0.get(&linux.abs()).is_some_and(|id| id * linux.signum() == subject)
    }
}

struct Family<'a> {
    trace: &'a Trace<'a>,
    events: HashMap<TaskId, Vec<usize>>,
}

/// A task without a partner is left out: the call that started it is a difference already.
pub fn pair(linux: &Trace<'_>, subject: &Trace<'_>) -> (Vec<Pair>, Ids) {
    let (mut pairs, mut ids) = (Vec::new(), Ids::default());
    let roots = linux.events.first().zip(subject.events.first());
    let mut queue: VecDeque<_> =
        roots.map(|(left, right)| ("1".to_owned(), left.task, right.task)).into_iter().collect();
    let (mut linux, mut subject) = (Family::of(linux), Family::of(subject));
    while let Some((label, left, right)) = queue.pop_front() {
        ids.0.insert(left, right);
        let (own, theirs) = (linux.take(left), subject.take(right));
        let mut candidates = subject.children(&theirs);
        let children = linux.children(&own);
        for (position, &child) in children.iter().enumerate() {
            // Either side may start more tasks than the other, as a probe does to get past a crash.
            match subject.find(&candidates, 0, linux.signature(child)) {
                Some(passed) => drop(candidates.drain(..passed)),
                None if candidates.front().is_some_and(|&next| {
                    linux.find(&children, position, subject.signature(next)).is_some()
                }) =>
                {
                    continue;
                }
                None => {}
            }
            let label = format!("{label}.{}", position + 1);
            queue.extend(candidates.pop_front().map(|partner| (label, child, partner)));
        }
        pairs.push(Pair { label, linux: own, subject: theirs });
    }
    (pairs, ids)
}

impl<'a> Family<'a> {
    fn of(trace: &'a Trace<'a>) -> Self {
        let mut events: HashMap<TaskId, Vec<usize>> = HashMap::new();
        for (index, event) in trace.events.iter().enumerate() {
            events.entry(event.task).or_default().push(index);
        }
        Self { trace, events }
    }

    fn take(&mut self, task: TaskId) -> Vec<usize> {
        self.events.remove(&task).unwrap_or_default()
    }

    fn children(&self, events: &[usize]) -> VecDeque<TaskId> {
        let mut seen = HashSet::new();
        let events = events.iter().map(|&index| &self.trace.events[index]);
        let started = events.filter_map(|event| match event.result {
            Return::Value(child @ 1..) if calls::spawns(event.name) => Some(child),
            _ => None,
        });
        started.filter(|&child| seen.insert(child)).collect()
    }

    /// How far after `start` the first of `siblings` with this signature comes.
    fn find(
        &self,
        siblings: &VecDeque<TaskId>,
        start: usize,
        signature: Option<&str>,
    ) -> Option<usize> {
        siblings.range(start..).take(SIBLINGS_TRIED).position(|&id| self.signature(id) == signature)
    }

    /// The first folder that the task enters or program that it starts.
    fn signature(&self, task: TaskId) -> Option<&'a str> {
        let opening = self.events.get(&task)?.iter().take(OPENING);
        let mut events = opening.map(|&index| &self.trace.events[index]);
        let telling = events.find(|event| matches!(event.name, "chdir" | "execve"))?;
        arguments::split(&telling.arguments).next()
    }
}
