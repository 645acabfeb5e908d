//! `harness ci-jobs`.

use std::path::Path;

use anyhow::Result;

use super::common;
use crate::{error::Exit, merge::ci, project::Project};

/// Print the modes, hosts and shards in matrix.toml as a GitHub Actions matrix
#[derive(Debug, clap::Args)]
pub struct Arguments {}

pub fn run(root: Option<&Path>, _: Arguments) -> Result<Exit> {
    let project = Project::open(root)?;
    let matrix = serde_json::json!({ "include": ci::jobs(&project)? });
    common::print(|out| writeln!(out, "{matrix}"))?;
    Ok(Exit::Green)
}
