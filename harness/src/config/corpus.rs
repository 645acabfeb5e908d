//! `corpus/NAME/corpus.toml`: a set of tests.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

use globset::GlobBuilder;
use serde::Deserialize;
use toml::Spanned;
use walkdir::WalkDir;

use super::{
    Document, Name, Suite,
    test::{Code, Test, TestTable},
};
use crate::{error::Usage, run::Arch};

#[derive(Debug)]
pub struct Corpus {
    pub name: String,
    /// The root of the project that holds it, and its recordings.
    pub home: PathBuf,
    pub folder: PathBuf,
    /// Whether it runs without being named.
    pub default: bool,
    /// The only architecture that it is for, if any.
    pub arch: Option<Arch>,
    /// Distribution packages that make up its tests' sysroot.
    pub packages: Vec<String>,
    /// Whether the Python library among them gets its bytecode.
    pub compile_python: bool,
    pub suite: Option<Suite>,
    /// Why it has no tests on this host. Only a corpus outside the default set may lack its suite.
    pub missing: Option<String>,
    /// In order of name.
    pub tests: Vec<Test>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct CorpusFile {
    #[serde(rename = "description")]
    _description: Option<String>,
    default: Option<bool>,
    arch: Option<Arch>,
    #[serde(default)]
    packages: Vec<String>,
    #[serde(default)]
    compile_python: bool,
    suite: Option<Spanned<Suite>>,
    sources: Option<Spanned<String>>,
    #[serde(default)]
    defaults: TestTable,
    #[serde(default)]
    test: Vec<Spanned<TestTable>>,
}

impl Corpus {
    pub const FILE: &str = "corpus.toml";

    pub fn load(home: &Path, name: &str) -> Result<Self, Usage> {
        let folder = home.join("corpus").join(name);
        let document = Document::read(&folder.join(Self::FILE))?;
        Name::try_from(name.to_owned()).map_err(|cause| document.error_at(0, cause))?;
        let file: CorpusFile = document.toml()?;
        let mut corpus = Self {
            name: name.to_owned(),
            home: home.to_owned(),
            folder,
            default: file.default.unwrap_or(true),
            arch: file.arch,
            packages: file.packages,
            suite: file.suite.as_ref().map(|suite| suite.get_ref().clone()),
            compile_python: file.compile_python,
            missing: None,
            tests: Vec::new(),
        };
        if let (Some(Suite::Folder(folder)), Some(key)) = (&mut corpus.suite, &file.suite) {
            *folder = corpus.folder.join(&folder);
            if !folder.is_dir() {
                let error =
                    document.error_in(key, format!("there is no folder {}", folder.display()));
                return if corpus.default {
                    Err(error)
                } else {
                    Ok(Self { missing: Some(error.0), ..corpus })
                };
            }
        }
        if file.defaults.has_list() {
            return Err(
                document.error_at(0, "a list of tests belongs in a [[test]], not in [defaults]")
            );
        }

        let mut tables: Vec<(usize, TestTable)> = Vec::new();
        for table in file.test {
            let offset = table.span().start;
            let expanded = table.into_inner().expand(&corpus);
            let expanded = expanded.map_err(|cause| document.error_at(offset, cause))?;
            tables.extend(expanded.into_iter().map(|table| (offset, table)));
        }
        if let Some(glob) = &file.sources {
            let spelled_out: BTreeSet<PathBuf> =
                tables.iter().flat_map(|(_, table)| table.sources()).collect();
            let sources = find_files(&corpus.folder, glob.get_ref())
                .map_err(|cause| document.error_in(glob, cause))?;
            let others = sources.into_iter().filter(|source| !spelled_out.contains(source));
            tables.extend(others.map(|source| (glob.span().start, TestTable::of_source(source))));
        }

        let mut tests: BTreeMap<Name, (usize, Test)> = BTreeMap::new();
        for (offset, table) in tables {
            let located = |cause: String| document.error_at(offset, cause);
            let test = table.resolve(&file.defaults, &corpus).map_err(located)?;
            if let Some((_, twin)) = tests.insert(test.name.clone(), (offset, test)) {
                return Err(located(format!("two tests are named `{}`", twin.name)));
            }
        }
        for (name, (offset, _)) in &tests {
            let mut parents = name.match_indices('/').map(|(slash, _)| &name[..slash]);
            if let Some(parent) = parents.find(|parent| tests.contains_key(*parent)) {
                let cause = format!("the test `{name}` reads as a check of the test `{parent}`");
                return Err(document.error_at(*offset, cause));
            }
        }
        if tests.is_empty() {
            return Err(document.error_at(0, "there is no test: add `sources` or a [[test]]"));
        }
        corpus.tests = tests.into_values().map(|(_, test)| test).collect();
        Ok(corpus)
    }

    pub fn id_of(&self, test: &Test) -> String {
        format!("{}/{}", self.name, test.name)
    }

    /// The file to read to understand `test`, relative to [`Self::home`].
    pub fn source_of(&self, test: &Test) -> String {
        let file = match &test.code {
            Code::Source(source) => source.clone(),
            _ => self.folder.join(Self::FILE),
        };
        file.strip_prefix(&self.home).unwrap_or(&file).display().to_string()
    }
}

/// The files below `folder` that match `glob`, relative to it.
pub(super) fn find_files(folder: &Path, glob: &str) -> anyhow::Result<Vec<PathBuf>> {
    let matcher = GlobBuilder::new(glob).literal_separator(true).build()?.compile_matcher();
    let mut sources = Vec::new();
    for entry in WalkDir::new(folder).follow_links(true) {
        let entry = entry?;
        let relative = entry.path().strip_prefix(folder)?;
        if entry.file_type().is_file() && matcher.is_match(relative) {
            sources.push(relative.to_owned());
        }
    }
    anyhow::ensure!(!sources.is_empty(), "`{glob}` matches no file");
    Ok(sources)
}
