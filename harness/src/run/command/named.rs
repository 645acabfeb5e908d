//! The host's files that a mode names, directly or through its scripts.
//!
//! A job must reach these wherever they lie, although it has a `/tmp` of its own and is never root.

use std::{
    collections::BTreeSet,
    fs::{self, Metadata},
    io,
    os::unix::fs::{MetadataExt, PermissionsExt},
    path::{Component, Path, PathBuf},
    sync::LazyLock,
};

use regex::Regex;
use serde::{Deserialize, Serialize};

use crate::magic;

const LARGEST_SCRIPT: u64 = 1 << 20;
/// Folders that every job gets a version of, so naming one asks for nothing.
const PROVIDED: [&str; 6] = ["/", "/tmp", "/var/tmp", "/dev", "/dev/shm", "/run"];

/// What may be a path: a bare word, or the inside of either kind of quotes.
static WORDS: LazyLock<[Regex; 3]> = LazyLock::new(|| {
    [r#"([^\s"'`=:;,()<>|&{}!]+)"#, r#""([^"\n]+)""#, r"'([^'\n]+)'"]
        .map(|pattern| Regex::new(pattern).expect("the patterns are constants"))
});

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Named {
    /// Absolute paths that exist, both as they were spelled and with their links resolved.
    pub paths: BTreeSet<PathBuf>,
    /// Those that were read for further names.
    pub scripts: BTreeSet<PathBuf>,
}

impl Named {
    pub fn find<'a>(texts: impl Iterator<Item = &'a str>) -> Self {
        let mut named = Self::default();
        for text in texts {
            let option_value = text.find('/').map(|start| &text[start..]);
            for word in words(text).chain(option_value) {
                // The command may hand a script without `#!` to an interpreter.
                if let Some(file) = named.add(Path::new(word)) {
                    named.add_from_script(&file);
                }
            }
        }
        named
    }

    /// Returns the real path of what was added.
    fn add(&mut self, path: &Path) -> Option<PathBuf> {
        if !path.is_absolute() || path.starts_with("/proc") || path.starts_with("/sys") {
            return None;
        }
        // A file that is yet to be written needs its folder.
        let (path, real) =
            path.ancestors().take(2).find_map(|path| Some((path, path.canonicalize().ok()?)))?;
        let is_device = path.starts_with("/dev") && !path.starts_with("/dev/shm");
        if is_device || PROVIDED.iter().any(|folder| real == Path::new(folder)) {
            return None;
        }
        if !path.components().any(|part| part == Component::ParentDir) {
            self.paths.insert(path.to_owned());
        }
        self.paths.insert(real.clone());
        Some(real)
    }

    fn add_from_script(&mut self, file: &Path) {
        let (Some(text), Some(folder)) = (script(file), file.parent()) else { return };
        if !self.scripts.insert(file.to_owned()) {
            return;
        }
        for word in words(&text) {
            // As in `$(dirname "$0")/emulator` and `$here/emulator`.
            let tail = word.split_once('/').map_or(word, |(_, tail)| tail);
            let sibling = Some(folder.join(tail)).filter(|path| path.is_file());
            for path in sibling.into_iter().chain([word.into()]) {
                if let Some(file) = self.add(&path).filter(|file| magic::is_script(file)) {
                    self.add_from_script(&file);
                }
            }
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    WORDS.iter().flat_map(move |pattern| pattern.captures_iter(text)).map(|found| {
        let (_, [word]) = found.extract();
        word
    })
}

/// The content of a small text file.
pub fn script(path: &Path) -> Option<String> {
    let metadata = path.metadata().ok()?;
    let may_be = path.is_absolute() && metadata.is_file() && metadata.len() <= LARGEST_SCRIPT;
    may_be.then(|| fs::read_to_string(path).ok()).flatten()
}

/// The permissions that give everyone the owner's right to read and to execute.
fn open_permissions(metadata: &Metadata) -> u32 {
    if metadata.mode() & 0o100 == 0 { 0o444 } else { 0o555 }
}

/// Whether other users lack the owner's right to read or to execute.
pub fn is_closed(metadata: &Metadata) -> bool {
    let wanted = open_permissions(metadata) & 0o007;
    metadata.mode() & wanted != wanted
}

/// The steps of `path`, itself included, that other users cannot pass.
pub fn closed_steps(path: &Path) -> impl Iterator<Item = &Path> {
    path.ancestors().filter(|step| step.metadata().is_ok_and(|metadata| is_closed(&metadata)))
}

/// Lets everyone use `copy` as the owner can use `original`.
pub fn open_like(copy: &Path, original: &Path) -> io::Result<()> {
    fs::set_permissions(copy, PermissionsExt::from_mode(open_permissions(&original.metadata()?)))
}
