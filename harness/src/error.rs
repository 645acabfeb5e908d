//! The failures that have an exit status of their own. Any other error means "incomplete".

/// Bad usage or configuration.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

/// A prerequisite that this host lacks.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{what}; {remedy}")]
pub struct Absent {
    /// What is missing, such as "qemu-system-aarch64 is not on PATH".
    pub what: String,
    /// How to get it, as a command where there is one.
    pub remedy: String,
}

impl Usage {
    /// A name that is not among the `known` ones of its kind.
    pub fn unknown<'a>(kind: &str, name: &str, known: impl Iterator<Item = &'a String>) -> Self {
        let known: Vec<&str> = known.map(String::as_str).collect();
        Self(format!("there is no {kind} `{name}`; known: {}", known.join(", ")))
    }
}
