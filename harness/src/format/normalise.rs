//! The rewrites that a test declares for its output.

use std::fmt;

use bstr::ByteSlice;
use serde::Deserialize;

use crate::config::OutputRegex;

#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "Table")]
pub enum Normaliser {
    /// `with` may name groups as `${1}`.
    Replace {
        pattern: OutputRegex,
        with: String,
    },
    SortLines,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Table {
    replace: Option<OutputRegex>,
    with: Option<String>,
    sort_lines: Option<bool>,
}

impl TryFrom<Table> for Normaliser {
    type Error = &'static str;

    fn try_from(table: Table) -> Result<Self, Self::Error> {
        match (table.replace, table.with, table.sort_lines) {
            (Some(pattern), Some(with), None) => Ok(Self::Replace { pattern, with }),
            (None, None, Some(true)) => Ok(Self::SortLines),
            _ => Err("expected { replace = 'REGEX', with = \"TEXT\" } or { sort-lines = true }"),
        }
    }
}

impl Normaliser {
    pub fn apply(&self, output: &[u8]) -> Vec<u8> {
        match self {
            Self::Replace { pattern, with } => {
                pattern.0.replace_all(output, with.as_bytes()).into()
            }
            Self::SortLines => {
                let mut lines: Vec<&[u8]> = output.lines_with_terminator().collect();
                lines.sort_unstable();
                lines.concat()
            }
        }
    }
}

impl fmt::Display for Normaliser {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Replace { pattern, with } => write!(out, "replace {} with {with}", pattern.0),
            Self::SortLines => out.write_str("sort lines"),
        }
    }
}
