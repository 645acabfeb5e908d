//! What a step gave, and how two sides' answers are told apart and grouped.

use super::{case::Case, descriptions::Descriptions};
use crate::explain::errno;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Success {
        result: i64,
        shown: i64,
    },
    Error(i64),
    /// The process died or hung in this step.
    Lost,
}

/// Differences with the same symptom are taken to have the same cause.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symptom {
    pub(super) call: String,
    pub(super) kind: Kind,
}

/// A subject that makes a check too early gives its one error whatever Linux would have said, so
/// Linux's answer is left out where the subject failed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    FailsWith(i64),
    SucceedsInsteadOf(i64),
    WrongValue,
    DiesOrHangs,
}

impl Symptom {
    /// The first step that the subject gets wrong. Nothing counts once Linux has killed the case.
    pub fn find(
        descriptions: &Descriptions,
        case: &Case,
        linux: &[Answer],
        subject: &[Answer],
    ) -> Option<(usize, Self)> {
        let call_of = |step: usize| &descriptions.calls[case.steps[step].call].name;
        let differs = |&step: &usize| match (linux[step], subject[step]) {
            (one, other) if one == other => false,
            (Answer::Error(one), Answer::Error(other)) => {
                !descriptions.has_reordered(call_of(step), [&errno_name(one), &errno_name(other)])
            }
            _ => true,
        };
        let unsettles = |&step: &usize| {
            matches!(linux[step], Answer::Error(errno) if errno_name(errno) == "EFAULT")
                && descriptions.unsettled_by_fault.contains(call_of(step))
        };
        let mut steps = 0..case.steps.len().min(linux.len()).min(subject.len());
        let step = steps.find(|step| differs(step) || unsettles(step)).filter(differs)?;
        let kind = match (linux[step], subject[step]) {
            (Answer::Lost, _) => return None,
            (_, Answer::Lost) => Kind::DiesOrHangs,
            (_, Answer::Error(errno)) => Kind::FailsWith(errno),
            (Answer::Error(errno), _) => Kind::SucceedsInsteadOf(errno),
            _ => Kind::WrongValue,
        };
        Some((step, Self { call: call_of(step).clone(), kind }))
    }

    /// Whether the subject goes wrong in the same way, whatever the call and Linux's answer.
    pub fn resembles(&self, other: &Self) -> bool {
        match (self.kind, other.kind) {
            (Kind::SucceedsInsteadOf(_), Kind::SucceedsInsteadOf(_)) => true,
            (one, other) => one == other,
        }
    }

    /// The same in every run, so that a finding from an earlier one is recognised.
    pub fn file_name(&self) -> String {
        let kind = match self.kind {
            Kind::FailsWith(errno) => format!("gives-{}", errno_name(errno)),
            Kind::SucceedsInsteadOf(errno) => format!("misses-{}", errno_name(errno)),
            Kind::WrongValue => "wrong-value".to_owned(),
            Kind::DiesOrHangs => "dies-or-hangs".to_owned(),
        };
        format!("{}-{kind}.c", self.call)
    }
}

fn errno_name(number: i64) -> String {
    let name = usize::try_from(number).ok().and_then(errno::name);
    name.map_or_else(|| number.to_string(), str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::{
        super::{descriptions::BUILT_IN, generate::generate},
        Answer::{Error, Lost},
        *,
    };

    const ONE: Answer = Answer::Success { result: 1, shown: 0 };
    const OTHER: Answer = Answer::Success { result: 1, shown: 5 };

    #[track_caller]
    fn check(linux: &[Answer], subject: &[Answer], expected: Option<(usize, Kind)>) {
        let found = Symptom::find(&BUILT_IN, &generate(&BUILT_IN, 0, 0), linux, subject);
        assert_eq!(found.map(|(step, symptom)| (step, symptom.kind)), expected);
    }

    #[test]
    fn the_first_difference_that_linux_survives_counts() {
        check(&[ONE, Error(9)], &[ONE, Error(9)], None);
        check(&[ONE, ONE, ONE], &[ONE, OTHER, Error(2)], Some((1, Kind::WrongValue)));
        check(&[Error(9)], &[Error(14)], Some((0, Kind::FailsWith(14))));
        check(&[Error(9)], &[ONE], Some((0, Kind::SucceedsInsteadOf(9))));
        check(&[ONE, ONE], &[ONE, Lost], Some((1, Kind::DiesOrHangs)));
        check(&[ONE, Lost], &[ONE, ONE], None);
    }

    #[test]
    fn only_the_listed_pair_of_errors_is_excused() {
        let text = "declarations = []\nreordered = [{ calls = ['f'], errors = ['EPERM', 'EIO'] }]\n\
                    [types]\n[topics]\nall = [{ call = 'f(0)' }]";
        let descriptions = Descriptions::parse(text).unwrap();
        let case = generate(&descriptions, 0, 0);
        let (linux, subject) = ([Error(5), Error(1), Error(1)], [Error(1), Error(5), Error(2)]);
        let (step, symptom) = Symptom::find(&descriptions, &case, &linux, &subject).unwrap();
        assert_eq!((step, symptom.file_name().as_str()), (2, "f-gives-ENOENT.c"));
    }
}
