//! The shape of a known-issues file.

use serde::{Deserialize, Deserializer};

use crate::{
    config::Pattern,
    host::HostClass,
    store::{file::Version, results::IssueSummary},
};

#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Contents {
    version: Version<1>,
    pub issues: Vec<Issue>,
    pub skips: Vec<Skip>,
    pub quarantines: Vec<Quarantine>,
}

/// Differences that have one cause.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Issue {
    pub title: String,
    #[serde(default)]
    pub reason: String,
    pub link: Option<String>,
    /// The day, as `YYYY-MM-DD`, by which someone should look at it again.
    pub review: Option<String>,
    #[serde(default)]
    pub modes: Vec<String>,
    #[serde(default)]
    pub hosts: Vec<HostClass>,
    #[serde(default)]
    pub images: Vec<String>,
    pub rows: Vec<Row>,
}

/// One expected difference. `null` stands for a value that is absent on that side.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    pub id: Pattern,
    #[serde(deserialize_with = "required")]
    pub linux: Option<String>,
    #[serde(deserialize_with = "required")]
    pub subject: Option<String>,
}

/// Tests that some modes do not run. Naming a reference mode skips them on that side.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skip {
    pub test: Pattern,
    #[serde(default)]
    pub reason: String,
    pub modes: Vec<String>,
    #[serde(default)]
    pub hosts: Vec<HostClass>,
    #[serde(default)]
    pub images: Vec<String>,
}

/// Tests that may be run again when they are red.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quarantine {
    pub test: Pattern,
    #[serde(default)]
    pub reason: String,
    retries: Option<usize>,
    #[serde(default)]
    pub modes: Vec<String>,
    #[serde(default)]
    pub hosts: Vec<HostClass>,
    #[serde(default)]
    pub images: Vec<String>,
}

/// Where an entry applies. An empty list stands for everywhere.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Scope<'a> {
    pub modes: &'a [String],
    pub hosts: &'a [HostClass],
    pub images: &'a [String],
}

impl Issue {
    pub fn summary(&self) -> IssueSummary {
        let Self { reason, link, review, .. } = self;
        IssueSummary { reason: reason.clone(), link: link.clone(), review: review.clone() }
    }

    pub fn scope(&self) -> Scope<'_> {
        Scope { modes: &self.modes, hosts: &self.hosts, images: &self.images }
    }
}

impl Skip {
    pub fn scope(&self) -> Scope<'_> {
        Scope { modes: &self.modes, hosts: &self.hosts, images: &self.images }
    }
}

impl Quarantine {
    pub const RETRY_LIMIT: usize = 5;

    pub fn retries(&self) -> usize {
        self.retries.unwrap_or(2)
    }

    pub fn scope(&self) -> Scope<'_> {
        Scope { modes: &self.modes, hosts: &self.hosts, images: &self.images }
    }
}

impl Scope<'_> {
    pub fn covers(&self, mode: &str, host: HostClass, image: Option<&str>) -> bool {
        (self.modes.is_empty() || self.modes.iter().any(|name| name == mode))
            && (self.hosts.is_empty() || self.hosts.contains(&host))
            && (self.images.is_empty() || self.images.iter().any(|name| Some(&**name) == image))
    }
}

/// Left to itself, serde reads a missing key as `null`.
fn required<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    Option::deserialize(deserializer)
}
