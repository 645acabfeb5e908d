//! The site's folder: `status.json`, and the page and badges that are made from it.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::{badge, model::Status, page};
use crate::{host::HostClass, store::file};

pub const PAGE: &str = "index.html";
const STATUS: &str = "status.json";
const BADGES: &str = "badges";
pub(super) const OVERALL_BADGE: &str = "badges/overall.svg";

/// A site that no other process writes to until this is dropped.
pub struct Site {
    pub status: Status,
    folder: PathBuf,
    _lock: File,
}

/// What the page takes from the project.
pub struct Setting<'a> {
    pub title: &'a str,
    /// The projects whose `corpus` folders hold the tests' sources.
    pub source_roots: &'a [PathBuf],
}

impl Site {
    pub fn exists(folder: &Path) -> bool {
        folder.join(STATUS).exists()
    }

    pub fn open(folder: &Path) -> Result<Self> {
        // A folder of its own, so that a run which holds the reports does not block the page.
        let _lock = file::lock_folder(&folder.join(BADGES))?;
        let path = folder.join(STATUS);
        let status = if Self::exists(folder) {
            file::read_json(&path)
                .context("the stored status is damaged; delete it to start anew")?
        } else {
            Status::default()
        };
        Ok(Self { status, folder: folder.to_owned(), _lock })
    }

    /// Each file is replaced in one step, and `status.json` first: the rest can be made again.
    pub fn save(&self, setting: &Setting) -> Result<()> {
        file::write_atomically(&self.folder.join(STATUS), |out| {
            Ok(serde_json::to_writer(out, &self.status)?)
        })?;
        self.write_badges()?;
        file::write_text(&self.folder.join(PAGE), &page::render(&self.status, setting)?)
    }

    fn write_badges(&self) -> Result<()> {
        let mut written = BTreeSet::new();
        let mut write = |name: &str, label: &str, state| {
            written.insert(self.folder.join(name));
            file::write_text(&self.folder.join(name), &badge::render(label, state)?)
        };
        write(OVERALL_BADGE, "Linux conformance", self.status.state())?;
        for (host, mode, lane) in self.status.lanes() {
            for (corpus, cell) in &lane.cells {
                let label = format!("{mode} {corpus}");
                write(&badge_path(host, mode, corpus), &label, cell.state())?;
            }
        }
        // A forgotten cell's badge would stay green for ever.
        for entry in WalkDir::new(self.folder.join(BADGES)).min_depth(3).max_depth(3) {
            let path = entry?.into_path();
            if path.extension().is_some_and(|ending| ending == "svg") && !written.contains(&path) {
                fs::remove_file(&path)
                    .with_context(|| format!("cannot remove {}", path.display()))?;
            }
        }
        Ok(())
    }
}

/// A cell's anchor on the page.
pub(super) fn anchor(host: HostClass, mode: &str, corpus: &str) -> String {
    format!("{host}/{}/{}", slug(mode), slug(corpus))
}

pub(super) fn badge_path(host: HostClass, mode: &str, corpus: &str) -> String {
    format!("{BADGES}/{}.svg", anchor(host, mode, corpus))
}

/// A name as one component of a path or an address. No two names give the same.
pub fn slug(name: &str) -> String {
    let spell = |(position, byte): (usize, u8)| match byte {
        b'.' if position > 0 => ".".to_owned(),
        b'-' | b'_' | b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' => char::from(byte).to_string(),
        _ => format!("~{byte:02x}"),
    };
    name.bytes().enumerate().map(spell).collect()
}
