//! How verdicts add up: to a tally of checks, and to the one state that a cell shows.

use std::{fmt, iter::Sum};

use serde::{Deserialize, Serialize};

use crate::judge::Verdict;

/// What a verdict says about conformance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Passed,
    Known,
    Failing,
    Fixed,
    Skipped,
    NotJudged,
}

impl From<Verdict> for Kind {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Pass => Self::Passed,
            Verdict::Known | Verdict::Quarantined => Self::Known,
            Verdict::Fixed => Self::Fixed,
            Verdict::Skipped => Self::Skipped,
            Verdict::NotJudged => Self::NotJudged,
            _ => Self::Failing,
        }
    }
}

/// A number of checks of each [`Kind`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub passed: usize,
    pub known: usize,
    pub failing: usize,
    pub fixed: usize,
    pub skipped: usize,
    pub not_judged: usize,
}

impl Tally {
    pub fn add(&mut self, kind: Kind) {
        *match kind {
            Kind::Passed => &mut self.passed,
            Kind::Known => &mut self.known,
            Kind::Failing => &mut self.failing,
            Kind::Fixed => &mut self.fixed,
            Kind::Skipped => &mut self.skipped,
            Kind::NotJudged => &mut self.not_judged,
        } += 1;
    }

    /// The checks on which the subject gave Linux's value.
    pub fn matching(&self) -> usize {
        self.passed + self.fixed
    }

    pub fn total(&self) -> usize {
        self.matching() + self.known + self.failing + self.skipped + self.not_judged
    }

    /// The state of these checks. `partial` says that there should be more of them.
    pub fn state(&self, partial: bool) -> State {
        let none_judged = self.matching() + self.known == 0;
        match *self {
            Self { failing: failing @ 1.., .. } => State::Failing(failing),
            _ if partial || none_judged || self.not_judged > 0 => State::Incomplete,
            Self { fixed: fixed @ 1.., .. } => State::Fixed(fixed),
            Self { known: 1.., .. } => State::Known,
            _ => State::Passing,
        }
    }
}

impl FromIterator<Verdict> for Tally {
    fn from_iter<I: IntoIterator<Item = Verdict>>(verdicts: I) -> Self {
        let mut tally = Self::default();
        verdicts.into_iter().for_each(|verdict| tally.add(verdict.into()));
        tally
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, tally| Self {
            passed: sum.passed + tally.passed,
            known: sum.known + tally.known,
            failing: sum.failing + tally.failing,
            fixed: sum.fixed + tally.fixed,
            skipped: sum.skipped + tally.skipped,
            not_judged: sum.not_judged + tally.not_judged,
        })
    }
}

/// From best to worst.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    Passing,
    Known,
    /// This many known issues no longer occur, and their rows must be retired.
    Fixed(usize),
    Incomplete,
    Failing(usize),
}

impl State {
    /// The name of its colour in the style sheet.
    pub fn class(self) -> &'static str {
        match self {
            Self::Passing => "passed",
            Self::Known => "known",
            Self::Fixed(_) => "fixed",
            Self::Incomplete => "incomplete",
            Self::Failing(_) => "failing",
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Passing => out.write_str("passing"),
            Self::Known => out.write_str("failing (known)"),
            Self::Fixed(count) => write!(out, "{} fixed", grouped(count)),
            Self::Incomplete => out.write_str("incomplete"),
            Self::Failing(count) => write!(out, "{} new failing", grouped(count)),
        }
    }
}

/// `1234567` as `1,234,567`.
pub fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
