//! A configuration file's text, and errors that point at a line of it.

use std::{
    fmt::Display,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use bstr::ByteSlice;
use serde::de::DeserializeOwned;
use toml::Spanned;

use crate::error::Usage;

const SIZE_LIMIT: u64 = 64 << 20;
const QUOTED_LINE_LIMIT: usize = 200;

#[derive(Debug, Clone)]
pub struct Document {
    pub path: PathBuf,
    /// With no byte order mark, and LF line ends.
    pub text: String,
}

impl Document {
    pub fn read(path: &Path) -> Result<Self, Usage> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes))
            .map_err(|error| Usage(format!("cannot read {}: {error}", path.display())))?;
        if bytes.len() as u64 > SIZE_LIMIT {
            let limit = SIZE_LIMIT >> 20;
            return Err(Usage(format!("{} is over the limit of {limit} MiB", path.display())));
        }
        let text = str::from_utf8(&bytes).map_err(|error| {
            let line = bytes[..error.valid_up_to()].find_iter("\n").count() + 1;
            Usage(format!("{}:{line}: this is not UTF-8; save the file as UTF-8", path.display()))
        })?;
        Ok(Self::new(path, text))
    }

    pub fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        Self { path: path.into(), text: text.trim_start_matches('\u{feff}').replace("\r\n", "\n") }
    }

    pub fn toml<T: DeserializeOwned>(&self) -> Result<T, Usage> {
        toml::from_str(&self.text).map_err(|error| {
            self.error_at(error.span().map_or(0, |span| span.start), error.message())
        })
    }

    pub fn yaml<T: DeserializeOwned>(&self) -> Result<T, Usage> {
        serde_yaml::from_str(&self.text)
            .map_err(|error| self.error_at(error.location().map_or(0, |at| at.index()), &error))
    }

    pub fn error_in<T>(&self, value: &Spanned<T>, cause: impl Display) -> Usage {
        self.error_at(value.span().start, cause)
    }

    pub fn error_at(&self, offset: usize, cause: impl Display) -> Usage {
        let before = &self.text.as_bytes()[..offset.min(self.text.len())];
        self.error_on_line(before.find_iter("\n").count(), cause)
    }

    /// `index` counts from 0.
    pub fn error_on_line(&self, index: usize, cause: impl Display) -> Usage {
        let quoted = self.text.lines().nth(index).unwrap_or_default();
        let (path, line) = (self.path.display(), index + 1);
        Usage(format!("{path}:{line}: {cause}\n{line:>6} | {quoted:.QUOTED_LINE_LIMIT$}"))
    }
}
