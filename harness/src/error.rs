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

/// The exit statuses of `harness`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Green = 0,
    Red = 1,
    Usage = 2,
    Incomplete = 3,
    NothingRan = 77,
}

impl Exit {
    /// Prints `error`, and gives the status that it calls for.
    pub fn report(error: anyhow::Error) -> Self {
        eprintln!("{} {error:#}", console::style("error:").for_stderr().red().bold());
        if error.is::<Usage>() {
            Self::Usage
        } else if error.is::<Absent>() {
            Self::NothingRan
        } else {
            Self::Incomplete
        }
    }

    /// The status of a command that has several parts. One that could not run spoils no other.
    pub fn and(self, other: Self) -> Self {
        let mut by_weight = [Self::Usage, Self::Incomplete, Self::Red, Self::Green].into_iter();
        by_weight.find(|status| [self, other].contains(status)).unwrap_or(Self::NothingRan)
    }
}
