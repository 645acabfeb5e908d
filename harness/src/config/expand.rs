//! `[[test]]` tables that stand for many tests.

use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};

use super::{
    Corpus, Name,
    corpus::find_files,
    suite::{self, Runtest, Suite},
    test::TestTable,
};
use crate::format::Format;

const PLACEHOLDER: &str = "{each}";

impl TestTable {
    /// One table for each test.
    pub(super) fn expand(mut self, corpus: &Corpus) -> Result<Vec<Self>> {
        let folder = match &corpus.suite {
            Some(Suite::Folder(folder)) => Ok(folder),
            _ => Err(anyhow!("this needs `suite.folder`")),
        };
        let items = match (
            self.each.take(),
            self.each_line.take(),
            self.each_file.take(),
            self.runtest.take(),
        ) {
            (None, None, None, None) => return Ok(vec![self]),
            (Some(items), None, None, None) => items,
            (None, Some(file), None, None) => suite::listed_lines(&corpus.folder.join(file))?,
            (None, None, Some(glob), None) => {
                find_files(folder?, &glob)?.iter().map(|path| path.display().to_string()).collect()
            }
            (None, None, None, Some(file)) => return self.for_runtest(folder?, &file),
            _ => bail!("give only one of `each`, `each-line`, `each-file` and `runtest`"),
        };
        ensure!(!items.is_empty(), "its list is empty");
        items.iter().map(|item| self.for_item(item)).collect()
    }

    pub(super) fn has_list(&self) -> bool {
        self.each.is_some()
            || self.each_line.is_some()
            || self.each_file.is_some()
            || self.runtest.is_some()
    }

    fn name_for(&self, item: &str) -> Result<Name> {
        let name = self.name.as_deref().unwrap_or(PLACEHOLDER).replace(PLACEHOLDER, item);
        name.try_into().map_err(anyhow::Error::msg)
    }

    fn for_item(&self, item: &str) -> Result<Self> {
        let fill = |text: &mut String| *text = text.replace(PLACEHOLDER, item);
        let mut table = self.clone();
        table.name = Some(self.name_for(item)?);
        table.program.iter_mut().chain(table.args.iter_mut().flatten()).for_each(fill);
        table.source =
            table.source.map(|path| path.to_string_lossy().replace(PLACEHOLDER, item).into());
        Ok(table)
    }

    fn for_runtest(&self, install: &Path, file: &Path) -> Result<Vec<Self>> {
        let table = |line: &String| {
            let entry = Runtest::parse(line, install).map_err(anyhow::Error::msg)?;
            let mut table = self.clone();
            table.name = Some(self.name_for(&entry.tag)?);
            (table.program, table.args) = (Some(entry.program), Some(entry.args));
            table.env = Runtest::environment().into_iter().chain(table.env).collect();
            table.format.get_or_insert(Format::Ltp);
            Ok(table)
        };
        suite::listed_lines(&install.join(file))?.iter().map(table).collect()
    }
}
