//! `harness cache`.

use std::{fs, os::unix::fs::MetadataExt, path::Path};

use anyhow::{Context, Result};
use indicatif::HumanBytes;
use walkdir::WalkDir;

use crate::{error::Exit, fixtures::Cache, report::say, store::file};

const BLOCK_SIZE: u64 = 512;

/// Show or clear the cache of downloads, builds and snapshots
#[derive(Debug, clap::Args)]
pub struct Arguments {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// Show where it is and what it holds (the default)
    Show,
    /// Remove all that it holds
    Clear,
}

pub fn run(Arguments { action }: Arguments) -> Result<Exit> {
    let cache = Cache::open()?;
    let (path, total) = (cache.path(), HumanBytes(size(cache.path())));
    if let Some(Action::Clear) = action {
        // One rename, so that a kill leaves no half-removed entry in use.
        let bin = tempfile::tempdir_in(path.parent().context("the cache has no parent folder")?)?;
        fs::rename(path, bin.path().join("cleared"))
            .and_then(|()| bin.close())
            .with_context(|| format!("cannot remove {}", path.display()))?;
        say!("removed {total} from {}", path.display());
        return Ok(Exit::Green);
    }
    for kind in file::list(path, 1)? {
        let name = kind.file_name().unwrap_or_default().display();
        say!("{:>12}  {name}", HumanBytes(size(&kind)).to_string());
    }
    say!("{:>12}  in {}", total.to_string(), path.display());
    Ok(Exit::Green)
}

fn size(path: &Path) -> u64 {
    let entries = WalkDir::new(path).into_iter().flatten();
    entries
        .flat_map(|entry| fs::symlink_metadata(entry.path()))
        .map(|file| file.blocks() * BLOCK_SIZE)
        .sum()
}
