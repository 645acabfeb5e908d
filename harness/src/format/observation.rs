//! What a guest saw, in the one shape that is recorded and compared.

use std::collections::BTreeSet;

use indexmap::IndexMap;

/// Values by name, in the order in which they were printed.
pub type Values = IndexMap<String, String>;

/// The names of the values that are about a test as a whole. No check's name starts with `@`.
pub mod name {
    pub const ENDING: &str = "@ending";
    pub const STDOUT: &str = "@stdout";
    pub const STDERR: &str = "@stderr";
    /// Present where the working folder was not left empty.
    pub const FILES: &str = "@files";
    /// Present where the output is cut short or contradicts itself.
    pub const INCOMPLETE: &str = "@incomplete";
    /// Present where the output lacks the test's pattern.
    pub const PATTERN: &str = "@pattern";

    pub fn is_check(name: &str) -> bool {
        !name.starts_with('@')
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Observation {
    pub values: Values,
    /// The checks that the test itself reported as failed.
    pub failed: BTreeSet<String>,
    /// Output that helps a reader but is not compared.
    pub log: String,
}

impl Observation {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        self.values.insert(name.to_owned(), value.into());
    }
}
