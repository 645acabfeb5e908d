//! Repeats files that only root can reach in a folder that a job's user can.

use std::{
    cmp::Reverse,
    fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use regex::{Captures, Regex};
use walkdir::WalkDir;

use crate::run::command::{
    named::{self, Named},
    sandbox::enclosure::beneath,
    template::Template,
};

/// A named folder with more entries than this is something like a home, and is not repeated whole.
const MOST_ENTRIES: usize = 20_000;

/// A folder that stands for `/`.
pub struct Mirror(PathBuf);

fn is_out_of_reach(path: &Path) -> bool {
    let has_closed_step = |path: &Path| named::closed_steps(path).next().is_some();
    has_closed_step(path) || path.canonicalize().is_ok_and(|real| has_closed_step(&real))
}

impl Mirror {
    pub fn at(folder: PathBuf) -> Self {
        Self(folder)
    }

    /// Returns a path to the tree that the user can follow.
    pub fn sysroot(&self, tree: &Path) -> Result<PathBuf> {
        if !is_out_of_reach(tree) {
            return Ok(tree.to_owned());
        }
        self.add_folder(tree)?;
        Ok(beneath(&self.0, tree))
    }

    /// Repeats what the command cannot reach, and points it and its scripts at the copies.
    pub fn command(&self, template: &Template, named: &Named) -> Result<Template> {
        if !named.paths.iter().any(|path| is_out_of_reach(path)) {
            return Ok(template.clone());
        }
        let is_script =
            |path: &Path| path.canonicalize().is_ok_and(|real| named.scripts.contains(&real));
        let mut moved: Vec<_> =
            named.paths.iter().filter(|path| is_out_of_reach(path) || is_script(path)).collect();
        // Longer paths come first, so that the pattern prefers them and scripts are not overwritten.
        moved.sort_by_key(|path| Reverse(path.as_os_str().len()));
        let spellings: Vec<_> =
            moved.iter().map(|path| regex::escape(&path.to_string_lossy())).collect();
        let pattern = Regex::new(&spellings.join("|"))?;
        let redirect = |text: &str| {
            let moved = |found: &Captures| format!("{}{}", self.0.display(), &found[0]);
            pattern.replace_all(text, moved).into_owned()
        };

        for path in named.paths.iter().filter(|path| path.is_file()) {
            let copy = self.place_for(path)?;
            if !moved.contains(&path) {
                // A moved script may look for it beside itself.
                symlink(path, copy)?;
            } else if let Some(text) = named::script(path).filter(|_| is_script(path)) {
                fs::write(&copy, redirect(&text))?;
                named::open_like(&copy, path)?;
            } else {
                repeat_file(&path.canonicalize()?, &copy)?;
            }
        }
        for folder in moved.iter().filter(|path| path.is_dir()) {
            if WalkDir::new(folder).into_iter().nth(MOST_ENTRIES).is_none() {
                self.add_folder(folder)?;
            }
        }
        Ok(template.map(redirect))
    }

    fn place_for(&self, path: &Path) -> Result<PathBuf> {
        let place = beneath(&self.0, path);
        fs::create_dir_all(place.parent().unwrap_or(&self.0))?;
        Ok(place)
    }

    /// Leaves out what is closed in its own right, and what is there already.
    fn add_folder(&self, folder: &Path) -> Result<()> {
        let is_open = |entry: &walkdir::DirEntry| {
            entry.depth() == 0
                || entry
                    .path()
                    .symlink_metadata()
                    .is_ok_and(|metadata| !named::is_closed(&metadata))
        };
        for entry in WalkDir::new(folder).into_iter().filter_entry(is_open) {
            let entry = entry?;
            let (path, copy) = (entry.path(), beneath(&self.0, entry.path()));
            if copy.symlink_metadata().is_ok() {
                continue;
            } else if entry.file_type().is_dir() || entry.depth() == 0 {
                fs::create_dir_all(copy)?;
            } else if entry.file_type().is_symlink() {
                symlink(fs::read_link(path)?, copy)?;
            } else if entry.file_type().is_file() {
                repeat_file(path, &copy)?;
            }
        }
        Ok(())
    }
}

fn repeat_file(original: &Path, copy: &Path) -> Result<()> {
    if named::is_closed(&original.metadata()?) || fs::hard_link(original, copy).is_err() {
        fs::copy(original, copy).with_context(|| format!("cannot copy {}", original.display()))?;
        named::open_like(copy, original)?;
    }
    Ok(())
}
