//! A project: the folder with `corpus/`, `baselines/` and `known-issues/`.

use std::{
    collections::BTreeSet,
    env,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};

use crate::{
    builtin,
    config::{Corpus, Document, Matrix, Mode, Test},
    error::Usage,
    fixtures::Cache,
    store::{
        file,
        known::KnownIssues,
        recording::{Key, Recording, Unusable},
    },
};

pub const MATRIX_FILE: &str = "corpus/matrix.toml";

#[derive(Debug)]
pub struct Project {
    pub root: PathBuf,
    /// The copy that comes with the harness, which nothing may write to.
    pub is_builtin: bool,
    pub matrix: Matrix,
    /// In order of name.
    pub corpora: Vec<Corpus>,
    pub known: KnownIssues,
    pub cache: Cache,
}

impl Project {
    /// Opens `root`; by default the nearest project upward, or else the built-in one.
    pub fn open(root: Option<&Path>) -> Result<Self> {
        let cache = Cache::open()?;
        let holds_matrix = |folder: &Path| folder.join(MATRIX_FILE).exists();
        let found = match root {
            Some(root) if holds_matrix(root) => Some(root.canonicalize()?),
            Some(root) => bail!(Usage(format!("{} has no {MATRIX_FILE}", root.display()))),
            None => env::current_dir()?.ancestors().find(|up| holds_matrix(up)).map(Path::to_owned),
        };
        let is_builtin = found.is_none();
        let root = found.map_or_else(|| builtin::root(&cache), Ok)?;

        let own_corpora = corpus_names(&root)?;
        let matrix = Matrix::parse(&Document::read(&root.join(MATRIX_FILE))?, &own_corpora)?;
        let mut corpora = Vec::new();
        for name in &own_corpora {
            corpora.push(Corpus::load(&root, name)?);
        }
        for name in matrix.builtin_corpora.iter().filter(|name| !own_corpora.contains(name)) {
            let home = builtin::root(&cache)?;
            let offered = corpus_names(&home)?;
            if !offered.contains(name) {
                bail!(Usage::unknown("built-in corpus", name, offered.iter()));
            }
            corpora.push(Corpus::load(&home, name)?);
        }
        corpora.sort_by(|left, right| left.name.cmp(&right.name));
        let known = KnownIssues::load(&root, &matrix)?;
        Ok(Self { root, is_builtin, matrix, corpora, known, cache })
    }

    pub fn corpus(&self, name: &str) -> Result<&Corpus, Usage> {
        let names = self.corpora.iter().map(|corpus| &corpus.name);
        let found = self.corpora.iter().find(|corpus| corpus.name == name);
        found.ok_or_else(|| Usage::unknown("corpus", name, names))
    }

    pub fn tests(&self) -> impl Iterator<Item = (&Corpus, &Test)> {
        self.corpora.iter().flat_map(|corpus| corpus.tests.iter().map(move |test| (corpus, test)))
    }

    /// The tests that `mode` can be asked to run.
    pub fn tests_of(&self, mode: &Mode) -> impl Iterator<Item = (&Corpus, &Test)> {
        self.tests().filter(|(corpus, test)| mode.runs(&corpus.name) && test.is_for(mode.arch))
    }

    /// A test's recording: the project's own, or else the one that came with a built-in corpus.
    pub fn recording(
        &self,
        corpus: &Corpus,
        reference: &str,
        id: &str,
        key: &Key,
    ) -> Result<Result<Recording, Unusable>> {
        let mut found = Err(Unusable::Missing);
        for root in BTreeSet::from([&self.root, &corpus.home]) {
            if let Some(recording) = Recording::read(&Recording::path(root, reference, id))? {
                found = found.or_else(|_| recording.check(key).map(|()| recording));
            }
        }
        Ok(found)
    }

    /// Where output goes unless the user says otherwise.
    pub fn reports(&self) -> PathBuf {
        if self.is_builtin { "reports".into() } else { self.root.join("reports") }
    }

    /// The root, for commands that change the project.
    pub fn writable_root(&self) -> Result<&Path, Usage> {
        if self.is_builtin {
            return Err(Usage("there is no project here; `harness init` makes one".to_owned()));
        }
        Ok(&self.root)
    }

    pub fn commit(&self) -> Option<String> {
        let git = duct::cmd!("git", "rev-parse", "HEAD").dir(&self.root).stderr_null();
        (!self.is_builtin).then(|| git.read().ok())?
    }
}

fn corpus_names(root: &Path) -> Result<Vec<String>> {
    let folders = file::list(&root.join("corpus"), 1)?;
    let corpora = folders.iter().filter(|folder| folder.join(Corpus::FILE).exists());
    Ok(corpora.filter_map(|folder| Some(folder.file_name()?.to_string_lossy().into())).collect())
}
