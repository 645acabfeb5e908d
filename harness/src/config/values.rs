//! Small values that check themselves while they are read, so that errors keep their line.

use std::{
    borrow::Borrow,
    fmt,
    ops::Deref,
    path::{Component, Path},
    time::Duration,
};

use regex::bytes::{Regex, RegexBuilder};
use serde::Deserialize;

/// The name of a mode, corpus or test. It is safe as a relative path.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        const PART_LIMIT: usize = 200;
        let is_bad_part = |part: &str| {
            matches!(part, "" | "." | "..") || part.starts_with('@') || part.len() > PART_LIMIT
        };
        if name.split('/').any(is_bad_part) || name.contains(|c: char| c.is_control() || c == '*') {
            return Err(format!(
                "{name:?} is not a usable name: it may hold no `*` or control character, and each \
                 part between slashes is 1 to {PART_LIMIT} bytes, is not `.` or `..`, and does not \
                 start with `@`"
            ));
        }
        Ok(Self(name))
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Name {
    fn borrow(&self) -> &str {
        self
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// A path that stays inside the working folder.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct InnerPath(pub String);

impl TryFrom<String> for InnerPath {
    type Error = String;

    fn try_from(path: String) -> Result<Self, String> {
        let stays = Path::new(&path).components().all(|part| matches!(part, Component::Normal(_)));
        if stays && !path.is_empty() && !path.contains('\0') {
            Ok(Self(path))
        } else {
            Err(format!("{path:?} is not a relative path inside the working folder"))
        }
    }
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub struct Seconds(pub Duration);

impl TryFrom<f64> for Seconds {
    type Error = &'static str;

    fn try_from(seconds: f64) -> Result<Self, Self::Error> {
        if (0.001..=86_400.0).contains(&seconds) {
            Ok(Self(Duration::from_secs_f64(seconds)))
        } else {
            Err("expected a time in seconds, from 0.001 to 86400")
        }
    }
}

/// A regular expression over bytes, in which `^` and `$` match at each line.
#[derive(Debug, Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct OutputRegex(pub Regex);

impl TryFrom<String> for OutputRegex {
    type Error = regex::Error;

    fn try_from(source: String) -> Result<Self, regex::Error> {
        RegexBuilder::new(&source).multi_line(true).build().map(Self)
    }
}

/// The `MAJOR.MINOR` of a Linux release.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct KernelVersion(u32, u32);

impl KernelVersion {
    pub fn of_release(release: &str) -> Option<Self> {
        let mut numbers = release.split(|c: char| !c.is_ascii_digit()).map(str::parse);
        Some(Self(numbers.next()?.ok()?, numbers.next()?.ok()?))
    }
}

impl TryFrom<String> for KernelVersion {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.strip_prefix("linux ")
            .and_then(Self::of_release)
            .ok_or("expected a kernel version such as \"linux 6.6\"")
    }
}

impl fmt::Display for KernelVersion {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "Linux {}.{}", self.0, self.1)
    }
}
