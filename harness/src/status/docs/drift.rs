//! Compares the generated documents with those in the project.

use std::{
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};

use super::{grid, known_issues};
use crate::{error::Usage, project::Project};

const README: &str = "README.md";
const KNOWN_ISSUES: &str = "docs/known-issues.md";
const GRID_START: &str = "<!-- grid -->";
const GRID_END: &str = "<!-- /grid -->";

/// A file whose text is `old` and should be `new`.
pub struct Stale {
    pub path: PathBuf,
    pub old: String,
    pub new: String,
}

pub fn stale(project: &Project) -> Result<Vec<Stale>> {
    let root = project.writable_root()?;
    let [readme, known] = [README, KNOWN_ISSUES].map(|name| root.join(name));
    let [old_readme, old_known] = [read(&readme)?, read(&known)?];

    let around = old_readme.split_once(GRID_START);
    let Some((before, (_, after))) =
        around.and_then(|(before, rest)| Some((before, rest.split_once(GRID_END)?)))
    else {
        let path = readme.display();
        bail!(Usage(format!("{path} needs the lines `{GRID_START}` and `{GRID_END}`")));
    };
    let grid = format!("{GRID_START}\n\n{}{GRID_END}", grid::render(project)?);
    let new_readme = [before, &with_line_ends_of(&old_readme, &grid), after].concat();
    let new_known = with_line_ends_of(&old_known, &known_issues::render(&project.known));
    let files = [
        Stale { path: readme, old: old_readme, new: new_readme },
        Stale { path: known, old: old_known, new: new_known },
    ];
    Ok(files.into_iter().filter(|file| file.old != file.new).collect())
}

fn read(path: &Path) -> Result<String> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        text => text.with_context(|| format!("cannot read {}", path.display())),
    }
}

fn with_line_ends_of(model: &str, text: &str) -> String {
    if model.contains("\r\n") { text.replace('\n', "\r\n") } else { text.to_owned() }
}
