//! The project that comes with the harness: its corpora, recordings and baselines.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::fixtures::Cache;

/// The workspace that this harness was built in. It may be gone by now.
pub fn checkout() -> &'static Path {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package.parent().unwrap_or(package)
}

/// Whether `cargo run` or `cargo test` started this process from the [`checkout`].
pub fn is_under_cargo() -> bool {
    std::env::var_os("CARGO_MANIFEST_DIR")
        .is_some_and(|folder| folder == env!("CARGO_MANIFEST_DIR"))
}

pub fn root(_cache: &Cache) -> Result<PathBuf> {
    Ok(checkout().to_owned())
}
