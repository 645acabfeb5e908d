//! What every format shares: normalisers, the ending, the pattern and the files left behind.

use std::{borrow::Cow, collections::BTreeMap};

use serde::Deserialize;

use super::{
    Normaliser, Observation, describe_ending, name, observe, printable,
    suite::{
        Cases, gtest, ltp, regrtest, stress_ng,
        tap::{self, Dialect},
    },
    text,
};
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
    /// Only the ending counts, and output is kept for the reader.
    Exit,
    /// The Test Anything Protocol, on stdout.
    Tap,
    /// The Linux kernel's dialect of TAP.
    Ktap,
    /// A test of the Linux Test Project.
    Ltp,
    /// A GoogleTest program.
    Gtest,
    /// CPython's `python -m test -v`.
    Regrtest,
    /// `stress-ng --verify --metrics-brief`.
    StressNg,
}

impl Format {
    /// Whether the output reports cases, each with a verdict of its own.
    pub fn has_cases(self) -> bool {
        !matches!(self, Self::Observe | Self::Plain | Self::Exit)
    }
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
        self.read_joined(self.cases(outcome), outcome)
    }

    /// What one run of a suite reported. Nothing, in the formats that have no cases.
    pub fn cases(&self, outcome: &Outcome) -> Cases {
        let stdout = || self.normalise(&outcome.stdout.bytes);
        let stderr = || self.normalise(&outcome.stderr.bytes);
        let ending = &outcome.ending;
        match self.format {
            Format::Observe | Format::Plain | Format::Exit => Cases::default(),
            Format::Tap => tap::read(Dialect::Tap, &stdout(), ending, 0).0,
            Format::Ktap => tap::read(Dialect::Ktap, &stdout(), ending, 0).0,
            Format::Ltp => ltp::read(&stdout(), &stderr(), ending),
            Format::Gtest => gtest::read(&stdout(), ending),
            Format::Regrtest => regrtest::read(&stdout(), ending),
            Format::StressNg => stress_ng::read(&stdout(), &stderr(), ending),
        }
    }

    /// Like [`Self::read`], for the `cases` and the joined `outcome` of several runs.
    pub fn read_joined(&self, cases: Cases, outcome: &Outcome) -> Observation {
        let stdout = self.normalise(&outcome.stdout.bytes);
        let stderr = self.normalise(&outcome.stderr.bytes);
        let log = || text::value(&stdout) + &text::value(&stderr);
        let mut observation = match self.format {
            Format::Observe => Observation { log: text::value(&stderr), ..observe::read(&stdout) },
            Format::Plain => {
                let mut whole = Observation::default();
                whole.set(name::STDOUT, text::value(&stdout));
                whole.set(name::STDERR, text::value(&stderr));
                whole
            }
            Format::Exit => Observation { log: log(), ..Observation::default() },
            _ => Observation { log: log(), ..cases.into_observation() },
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

    pub fn normalise<'a>(&self, output: &'a [u8]) -> Cow<'a, [u8]> {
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
