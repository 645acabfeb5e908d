//! The project that comes with the harness: its corpora, recordings and baselines.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use flate2::read::GzDecoder;

use crate::{fixtures::Cache, project::MATRIX_FILE};

/// Made by `build.rs`. Empty in a debug build, which reads the [`checkout`] instead.
static ARCHIVE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/project.tar.gz"));

/// The workspace that this harness was built in. It may be gone by now.
pub fn checkout() -> &'static Path {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package.parent().unwrap_or(package)
}

/// Whether `cargo run` or `cargo test` started this process from the [`checkout`].
pub fn is_under_cargo() -> bool {
    env::var_os("CARGO_MANIFEST_DIR").is_some_and(|folder| folder == env!("CARGO_MANIFEST_DIR"))
}

pub fn root(cache: &Cache) -> Result<PathBuf> {
    if ARCHIVE.is_empty() {
        return Ok(checkout().to_owned());
    }
    let unpack = |entry: &Path| Ok(tar::Archive::new(GzDecoder::new(ARCHIVE)).unpack(entry)?);
    cache.checked_entry("project", env!("PROJECT_KEY"), unpack, |entry| {
        ensure!(entry.join(MATRIX_FILE).is_file(), "{} is damaged", entry.display());
        Ok(entry.to_owned())
    })
}
