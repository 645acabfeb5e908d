//! What an observation means.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The subject gave Linux's value.
    Pass,
    /// It differs exactly as a known issue says.
    Known,
    /// A quarantined test got this wrong, and right on a retry.
    Quarantined,
    /// Left out on purpose, with a reason.
    Skipped,
    /// A prerequisite is absent on this host.
    NotJudged,
    /// It differs, and no known issue covers it.
    Diverged,
    /// A known issue covers it, but with other values.
    Moved,
    /// A known issue covers it, but it no longer differs.
    Fixed,
    /// The subject's value varies between repeats.
    Flaky,
    /// The reference's value varies between repeats.
    Unstable,
    /// The test does not work on the reference, so it proves nothing.
    Broken,
    /// There is neither a usable recording nor a live reference.
    Unrecorded,
    /// The baseline has it, and this run does not.
    Vanished,
    /// This run has it, and the baseline does not.
    Unlisted,
}

impl Verdict {
    pub fn is_red(self) -> bool {
        !matches!(
            self,
            Self::Pass | Self::Known | Self::Quarantined | Self::Skipped | Self::NotJudged
        )
    }

    /// Whether it follows from two steady values and a row alone.
    pub fn compares_values(self) -> bool {
        matches!(self, Self::Pass | Self::Known | Self::Diverged | Self::Moved | Self::Fixed)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Pass => "passed",
            Self::Known => "known",
            Self::Quarantined => "quarantined",
            Self::Skipped => "skipped",
            Self::NotJudged => "not judged",
            Self::Diverged => "diverged",
            Self::Moved => "moved",
            Self::Fixed => "fixed",
            Self::Flaky => "flaky",
            Self::Unstable => "unstable",
            Self::Broken => "broken",
            Self::Unrecorded => "unrecorded",
            Self::Vanished => "vanished",
            Self::Unlisted => "unlisted",
        })
    }
}
