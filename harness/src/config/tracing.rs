//! A mode's `trace` table: how to make its command log the guest's system calls.

use serde::Deserialize;

/// Stands for the file that the log goes to.
pub const TRACE_FILE: &str = "{trace}";

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tracing {
    pub args: TraceArgs,
    #[serde(default)]
    pub format: TraceFormat,
    /// How many descriptors, from 3 up, the log takes from the guest. Linux's side is given as
    /// many, so that both number their files alike.
    #[serde(default)]
    pub descriptors: u8,
    /// Calls that the subject is known to lack and that a C library does without.
    #[serde(default)]
    pub lacks: Vec<String>,
}

/// Words that go into the command before the one that holds `{program}`.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct TraceArgs(pub Vec<String>);

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TraceFormat {
    /// As `strace -f` writes to a file.
    #[default]
    Strace,
    /// As qemu-user's `-strace` writes.
    Qemu,
}

impl TryFrom<Vec<String>> for TraceArgs {
    type Error = &'static str;

    fn try_from(words: Vec<String>) -> Result<Self, Self::Error> {
        let names_the_file = words.iter().any(|word| word.contains(TRACE_FILE));
        names_the_file.then_some(Self(words)).ok_or("the arguments must hold \"{trace}\"")
    }
}
