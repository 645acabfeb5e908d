//! What a suite said of its cases.

use std::{collections::HashMap, fmt};

use crate::{
    format::{Observation, describe_ending, name, observe::CHECK_LIMIT, text},
    run::Ending,
};

/// The value of a case that its suite skipped.
pub const SKIPPED: &str = "skipped by its suite";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Status {
    Pass,
    Skip,
    ExpectedFailure,
    UnexpectedPass,
    Warning,
    Fail,
    /// The case could not do its work, as opposed to finding a fault.
    Error,
    /// The program ended in this way while the case was running.
    Interrupted(String),
}

impl Status {
    pub fn is_failure(&self) -> bool {
        !matches!(self, Self::Pass | Self::Skip | Self::ExpectedFailure)
    }

    /// [`Self::is_failure`], for a status that has become a value.
    pub fn describes_a_failure(value: &str) -> bool {
        [Self::Pass, Self::Skip, Self::ExpectedFailure].iter().all(|good| good.to_string() != value)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => out.write_str("pass"),
            Self::Skip => out.write_str(SKIPPED),
            Self::ExpectedFailure => out.write_str("expected failure"),
            Self::UnexpectedPass => out.write_str("unexpected pass"),
            Self::Warning => out.write_str("warning"),
            Self::Fail => out.write_str("fail"),
            Self::Error => out.write_str("error"),
            Self::Interrupted(ending) => write!(out, "interrupted by {ending}"),
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct Cases {
    /// In the order of the output. Names may repeat.
    pub results: Vec<(String, Status)>,
    /// The first way in which the output is cut short or contradicts itself.
    pub flaw: Option<String>,
}

impl Cases {
    pub fn push(&mut self, name: impl Into<String>, status: Status) {
        self.results.push((name.into(), status));
    }

    /// Notes `flaw` unless `holds`.
    pub fn require(&mut self, holds: bool, flaw: &str) {
        if !holds {
            self.flaw.get_or_insert_with(|| flaw.to_owned());
        }
    }

    /// Blames the program's `ending` on the case `name`.
    pub fn blame(&mut self, name: impl Into<String>, ending: &Ending) {
        self.push(name, Status::Interrupted(describe_ending(ending)));
        self.flaw = Some("it ended in the middle of a case".to_owned());
    }

    pub fn was_interrupted(&self) -> bool {
        matches!(self.results.last(), Some((_, Status::Interrupted(_))))
    }

    pub fn count(&self, wanted: &Status) -> usize {
        self.results.iter().filter(|(_, status)| status == wanted).count()
    }

    pub fn has_failure(&self) -> bool {
        self.results.iter().any(|(_, status)| status.is_failure())
    }

    /// Requires exit status 0 if no case failed, and `on_failure` if one did.
    pub fn require_exit(&mut self, ending: &Ending, on_failure: u8) {
        let expected = Ending::Exit(if self.has_failure() { on_failure } else { 0 });
        self.require(*ending == expected, "its exit status contradicts its results");
    }

    pub fn append(&mut self, later: Self) {
        self.results.extend(later.results);
        self.flaw = self.flaw.take().or(later.flaw);
    }

    pub fn into_observation(mut self) -> Observation {
        self.require(!self.results.is_empty(), "it reported no case");
        self.require(self.results.len() <= CHECK_LIMIT, "it reported too many cases");
        let mut observation = Observation::default();
        let mut repeats: HashMap<String, usize> = HashMap::new();
        for (name, status) in self.results.into_iter().take(CHECK_LIMIT) {
            let first = text::check_name(name.as_bytes());
            let count = repeats.entry(first.clone()).or_insert(1);
            let mut name = first.clone();
            while observation.values.contains_key(&name) {
                *count += 1;
                name = format!("{first}={count}");
            }
            if status.is_failure() {
                observation.failed.insert(name.clone());
            }
            observation.values.insert(name, status.to_string());
        }
        if let Some(flaw) = self.flaw {
            observation.set(name::INCOMPLETE, flaw);
        }
        observation
    }
}
