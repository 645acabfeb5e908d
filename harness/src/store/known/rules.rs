//! A project's known issues, and the part of them that applies to one run.

use std::{fmt::Display, path::Path, sync::OnceLock};

use anyhow::Result;

use super::{Issue, Outline, Quarantine, Row, Scope, Skip, Step, schema::Contents};
use crate::{
    config::{Document, Matrix, Mode, Patterns},
    error::Usage,
    format::name,
    host::HostClass,
    store::file,
};

#[derive(Debug, Default)]
pub struct KnownIssues {
    pub sheets: Vec<Sheet>,
}

/// One file.
#[derive(Debug)]
pub struct Sheet {
    pub document: Document,
    pub contents: Contents,
    outline: OnceLock<Outline>,
}

#[derive(Debug, Default)]
pub struct Rules<'a> {
    pub issues: Vec<&'a Issue>,
    pub rows: Patterns<KnownRow<'a>>,
    pub skips: Patterns<&'a Skip>,
    pub quarantines: Patterns<&'a Quarantine>,
}

#[derive(Debug, Clone, Copy)]
pub struct KnownRow<'a> {
    pub issue: &'a Issue,
    pub row: &'a Row,
    pub place: Place,
}

/// The indices that lead to a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub sheet: usize,
    pub issue: usize,
    pub row: usize,
}

impl KnownIssues {
    pub const FOLDER: &str = "known-issues";

    pub fn load(root: &Path, matrix: &Matrix) -> Result<Self> {
        let mut sheets = Vec::new();
        for path in file::list(&root.join(Self::FOLDER), usize::MAX)? {
            if path.extension().is_some_and(|ending| ending == "yaml" || ending == "yml") {
                let sheet = Sheet::parse(Document::read(&path)?)?;
                sheet.check(matrix)?;
                sheets.push(sheet);
            }
        }
        Ok(Self { sheets })
    }

    pub fn issues(&self) -> impl Iterator<Item = &Issue> {
        self.sheets.iter().flat_map(|sheet| &sheet.contents.issues)
    }

    pub fn rules(&self, matrix: &Matrix, mode: &Mode, host: HostClass) -> Rules<'_> {
        let applies = applies_to(matrix, mode, host);
        let mut rules = Rules { skips: self.skips(matrix, mode, host), ..Rules::default() };
        for (sheet, Sheet { contents, .. }) in self.sheets.iter().enumerate() {
            for (index, issue) in contents.issues.iter().enumerate() {
                // Real Linux does not differ from itself, so only an issue that names it applies.
                if applies(issue.scope()) && !(mode.is_real_linux() && issue.modes.is_empty()) {
                    for (at, row) in issue.rows.iter().enumerate() {
                        let place = Place { sheet, issue: index, row: at };
                        rules.rows.insert(&row.id, KnownRow { issue, row, place });
                    }
                    rules.issues.push(issue);
                }
            }
            for quarantine in contents.quarantines.iter().filter(|entry| applies(entry.scope())) {
                rules.quarantines.insert(&quarantine.test, quarantine);
            }
        }
        rules
    }

    pub fn skips(&self, matrix: &Matrix, mode: &Mode, host: HostClass) -> Patterns<&Skip> {
        let applies = applies_to(matrix, mode, host);
        let mut patterns = Patterns::default();
        let skips = self.sheets.iter().flat_map(|sheet| &sheet.contents.skips);
        skips
            .filter(|skip| applies(skip.scope()))
            .for_each(|skip| patterns.insert(&skip.test, skip));
        patterns
    }
}

fn applies_to<'a>(
    matrix: &'a Matrix,
    mode: &'a Mode,
    host: HostClass,
) -> impl Fn(Scope<'_>) -> bool {
    let image = matrix.reference_of(mode).and_then(Mode::image);
    move |scope| scope.covers(&mode.name, host, image)
}

impl<'a> Rules<'a> {
    /// The rows for one check, the most specific first.
    ///
    /// A `*` alone does not reach a test's ending or files: a row for those spells out the `@`.
    pub fn rows_for(&self, test_id: &str, check: &str) -> Vec<KnownRow<'a>> {
        let id = format!("{test_id}/{check}");
        let reaches = |known: &&KnownRow<'_>| name::is_check(check) || known.row.id.0.contains('@');
        self.rows.matching(&id).filter(reaches).copied().collect()
    }
}

impl Sheet {
    pub fn parse(document: Document) -> Result<Self, Usage> {
        let contents = document.yaml::<Option<Contents>>()?.unwrap_or_default();
        Ok(Self { document, contents, outline: OnceLock::new() })
    }

    pub fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::of(&self.document.text))
    }

    /// An error about the node at `path`.
    pub fn error(&self, path: &[Step<'_>], cause: impl Display) -> Usage {
        self.document.error_at(self.outline().nearest(path).span.start, cause)
    }

    fn check(&self, matrix: &Matrix) -> Result<(), Usage> {
        use Step::{Index, Key};
        let check_entry = |list: &str, index: usize, scope: Scope<'_>, reason: &str| {
            let error = |key: &str, cause: &dyn Display| {
                self.error(&[Key(list), Index(index), Key(key)], cause)
            };
            for mode in scope.modes {
                matrix.mode(mode).map_err(|cause| error("modes", &cause))?;
            }
            if let Some(name) = scope.images.iter().find(|name| !matrix.images.contains_key(*name))
            {
                return Err(error("images", &Usage::unknown("image", name, matrix.images.keys())));
            }
            if reason.trim().is_empty() {
                return Err(error("reason", &"this entry needs a `reason`"));
            }
            Ok(())
        };
        for (index, issue) in self.contents.issues.iter().enumerate() {
            check_entry("issues", index, issue.scope(), &issue.reason)?;
            if let Some(Err(cause)) = issue.review.as_deref().map(str::parse::<jiff::civil::Date>) {
                let cause = format!("expected a date as YYYY-MM-DD: {cause}");
                return Err(self.error(&[Key("issues"), Index(index), Key("review")], cause));
            }
            if let Some(row) = issue.rows.iter().position(|row| row.linux == row.subject) {
                let path = [Key("issues"), Index(index), Key("rows"), Index(row)];
                return Err(self.error(&path, "`linux` and `subject` are the same"));
            }
        }
        for (index, skip) in self.contents.skips.iter().enumerate() {
            check_entry("skips", index, skip.scope(), &skip.reason)?;
            if skip.modes.is_empty() {
                let cause = "a skip names its modes, so that it cannot hide a test from all";
                return Err(self.error(&[Key("skips"), Index(index)], cause));
            }
        }
        for (index, quarantine) in self.contents.quarantines.iter().enumerate() {
            check_entry("quarantines", index, quarantine.scope(), &quarantine.reason)?;
            if !(1..=Quarantine::RETRY_LIMIT).contains(&quarantine.retries()) {
                let cause = format!("expected 1 to {} retries", Quarantine::RETRY_LIMIT);
                return Err(self.error(&[Key("quarantines"), Index(index), Key("retries")], cause));
            }
        }
        Ok(())
    }
}
