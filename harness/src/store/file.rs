//! Reading and writing stored files: versions, atomic replacement and locks.

use std::{
    fs::{self, File, TryLockError},
    io::{self, BufWriter, Write},
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use walkdir::WalkDir;

/// The `version` key of a format whose only version so far is `N`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Version<const N: u32>;

impl<const N: u32> TryFrom<u32> for Version<N> {
    type Error = String;

    fn try_from(found: u32) -> Result<Self, String> {
        if found == N {
            Ok(Self)
        } else {
            Err(format!("format version {found} is unknown; this harness reads version {N}"))
        }
    }
}

impl<const N: u32> From<Version<N>> for u32 {
    fn from(_: Version<N>) -> u32 {
        N
    }
}

/// Replaces `path` in one step, so a kill or a full disk leaves the old file whole.
pub fn write_atomically(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let replace = || -> Result<()> {
        let folder = path.parent().context("it has no parent folder")?;
        fs::create_dir_all(folder)?;
        let draft = tempfile::Builder::new()
            .permissions(PermissionsExt::from_mode(0o666))
            .tempfile_in(folder)?;
        let mut writer = BufWriter::new(draft);
        fill(&mut writer)?;
        writer.into_inner().map_err(io::IntoInnerError::into_error)?.persist(path)?;
        Ok(())
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}

pub fn write_text(path: &Path, text: &str) -> Result<()> {
    write_atomically(path, |out| Ok(out.write_all(text.as_bytes())?))
}

pub fn write_json(path: &Path, value: &impl Serialize) -> Result<()> {
    write_atomically(path, |out| Ok(serde_json::to_writer_pretty(out, value)?))
}

pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let parse = || -> Result<T> { Ok(serde_json::from_slice(&fs::read(path)?)?) };
    parse().with_context(|| format!("cannot read {}", path.display()))
}

/// Makes `folder` and keeps other harness processes out of it until the file is dropped.
pub fn lock_folder(folder: &Path) -> Result<File> {
    let lock = || -> io::Result<File> {
        fs::create_dir_all(folder)?;
        let handle = File::open(folder)?;
        match handle.try_lock() {
            Err(TryLockError::WouldBlock) => {
                eprintln!("waiting for another harness to finish with {}", folder.display());
                handle.lock()?;
            }
            taken => taken?,
        }
        Ok(handle)
    };
    lock().with_context(|| format!("cannot write to {}", folder.display()))
}

/// The paths up to `depth` levels below `folder`, sorted, without hidden ones. It need not exist.
pub fn list(folder: &Path, depth: usize) -> Result<Vec<PathBuf>> {
    if !folder.try_exists()? {
        return Ok(Vec::new());
    }
    let walk = WalkDir::new(folder).min_depth(1).max_depth(depth).sort_by_file_name().into_iter();
    walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| Ok(entry?.into_path()))
        .collect()
}

/// Writes `value` as YAML, below a comment that says where it comes from.
pub fn write_yaml(path: &Path, comment: &str, value: &impl Serialize) -> Result<()> {
    write_atomically(path, |out| {
        writeln!(out, "# {comment}")?;
        Ok(serde_yaml::to_writer(out, value)?)
    })
}
