//! What every format shares: normalisers, the ending, the pattern and the files left behind.

use std::{borrow::Cow, collections::BTreeMap};

use serde::Deserialize;

use super::{Normaliser, Observation, describe_ending, name, observe, printable, text};
use crate::{
    config::OutputRegex,
    run::{Captured, Ending, LeftFile, Outcome},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// Each `name=value` line on stdout is one check.
    Observe,
    /// Stdout and stderr are compared whole.
    Plain,
}

/// How one test's output is read.
#[derive(Debug, Clone)]
pub struct Reader {
    pub format: Format,
    pub pattern: Option<OutputRegex>,
    pub normalisers: Vec<Normaliser>,
}

impl Reader {
    pub fn read(&self, outcome: &Outcome) -> Observation {
        let stdout = self.normalise(&outcome.stdout.bytes);
        let stderr = self.normalise(&outcome.stderr.bytes);
        let mut observation = match self.format {
            Format::Observe => Observation { log: text::value(&stderr), ..observe::read(&stdout) },
            Format::Plain => {
                let mut whole = Observation::default();
                whole.set(name::STDOUT, text::value(&stdout));
                whole.set(name::STDERR, text::value(&stderr));
                whole
            }
        };
        if outcome.stdout.truncated || outcome.stderr.truncated {
            let limit = Captured::LIMIT >> 20;
            observation.set(name::INCOMPLETE, format!("its output was cut at {limit} MiB"));
        }
        if let Some(OutputRegex(pattern)) = &self.pattern
            && !pattern.is_match(&stdout)
            && !pattern.is_match(&stderr)
        {
            let pattern = printable(pattern.as_str().as_bytes());
            observation.set(name::PATTERN, format!("its output does not match {pattern}"));
        }
        if !outcome.files.is_empty() {
            observation.set(name::FILES, text::value(&list_files(&outcome.files)));
        }
        observation.set(name::ENDING, describe_ending(&outcome.ending));
        match &outcome.ending {
            Ending::NotStarted(cause) => observation.log += &printable(cause.as_bytes()),
            Ending::MachineLost { cause, console } => {
                observation.log += &printable(format!("{console}\n{cause}").as_bytes());
            }
            _ => {}
        }
        observation
    }

    /// Everything about this reader that could change a recording.
    pub fn key_parts(&self) -> impl Iterator<Item = String> {
        let pattern = self.pattern.iter().map(|pattern| format!("pattern {}", pattern.0));
        let normalisers = self.normalisers.iter().map(Normaliser::to_string);
        [format!("{:?}", self.format)].into_iter().chain(pattern).chain(normalisers)
    }

    fn normalise<'a>(&self, output: &'a [u8]) -> Cow<'a, [u8]> {
        self.normalisers.iter().fold(output.into(), |output, step| step.apply(&output).into())
    }
}

fn list_files(files: &BTreeMap<Vec<u8>, LeftFile>) -> Vec<u8> {
    let mut listing = Vec::new();
    for (path, file) in files {
        let description = match file {
            LeftFile::Regular { permissions, size, sha256 } => {
                format!("file {permissions:o}, {size} bytes, SHA-256 {sha256:.16}").into_bytes()
            }
            LeftFile::Directory { permissions } => format!("folder {permissions:o}").into_bytes(),
            LeftFile::Symlink { target } => [b"link to ", target.as_slice()].concat(),
            LeftFile::Fifo => b"fifo".to_vec(),
            LeftFile::Socket => b"socket".to_vec(),
            LeftFile::Device => b"device".to_vec(),
        };
        listing.extend([path.as_slice(), b": ", &description, b"\n"].concat());
    }
    listing
}
