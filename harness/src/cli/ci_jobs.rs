//! `harness ci-jobs`.

use std::path::Path;

use anyhow::Result;

use crate::{error::Exit, merge::ci, project::Project, report};

/// Print the modes, hosts and shards in matrix.toml as a GitHub Actions matrix
#[derive(Debug, clap::Args)]
pub struct Arguments {}

pub fn run(root: Option<&Path>, _: Arguments) -> Result<Exit> {
    let project = Project::open(root)?;
    let matrix = serde_json::json!({ "include": ci::jobs(&project)? });
    report::print(|out| writeln!(out, "{matrix}"))?;
    Ok(Exit::Green)
}
