//! The tests of one mode that the user asked for.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, anyhow};

use super::{Preparer, shard};
use crate::{
    config::{Corpus, Mode, Pattern, Test},
    digest,
    error::Usage,
    host::HostClass,
    project::Project,
    store::{
        baseline::{Baseline, Entry},
        recording::Recording,
        results::{Shard, TestResult},
    },
};

#[derive(Debug, Clone, Default, clap::Args)]
pub struct Selection {
    /// Only this corpus, also one outside the default set (repeatable)
    #[arg(long = "corpus", value_name = "NAME", value_delimiter = ',')]
    pub corpora: Vec<String>,
    /// Only the test with this id, or those whose id holds this text; `*` matches anything
    /// (repeatable)
    #[arg(short = 'f', long = "filter", value_name = "PATTERN")]
    pub filters: Vec<String>,
    /// Only these tests, from any corpus.
    #[arg(skip)]
    pub ids: Option<BTreeSet<String>>,
}

pub struct Plan<'a> {
    /// In order of id.
    pub tests: Vec<Planned<'a>>,
    /// By corpus. Empty where baselines play no part.
    pub baselines: BTreeMap<String, Baseline>,
    /// How many tests each corpus had before sharding.
    pub selected: BTreeMap<String, usize>,
    pub digest: String,
}

#[derive(Clone)]
pub struct Planned<'a> {
    pub id: String,
    /// Absent for a test that only the baseline knows.
    pub definition: Option<(&'a Corpus, &'a Test)>,
}

#[derive(Debug, thiserror::Error)]
#[error("no test of {0} is selected")]
pub struct NothingSelected(String);

impl Selection {
    pub fn is_filtered(&self) -> bool {
        !self.filters.is_empty() || self.ids.is_some()
    }

    /// Whether the tests of a corpus are candidates. An id names its corpus as `--corpus` does.
    fn takes(&self, corpus: &str, is_default: bool) -> bool {
        if !self.corpora.is_empty() {
            return self.corpora.iter().any(|name| name == corpus);
        }
        let mut ids = self.filters.iter().chain(self.ids.iter().flatten());
        is_default || ids.any(|id| id.split('/').next() == Some(corpus))
    }

    /// The checks of the test `id` that filters name. None are named if a filter takes it whole.
    pub fn checks_of(&self, id: &str) -> Vec<&str> {
        let named =
            self.filters.iter().filter_map(|filter| filter.strip_prefix(id)?.strip_prefix('/'));
        let is_whole = |filter: &String| Pattern(format!("*{filter}*")).matches(&format!("{id}/"));
        if self.filters.iter().any(is_whole) { Vec::new() } else { named.collect() }
    }

    /// Fails if a filter names a check that its test turned out not to have.
    pub fn confirm_checks(&self, tests: &[TestResult]) -> Result<(), Usage> {
        for test in
            tests.iter().filter(|test| test.checks.iter().any(|check| check.linux.is_some()))
        {
            let exists = |named: &&str| {
                test.checks.iter().any(|check| Pattern(named.to_string()).matches(&check.name))
            };
            if let Some(named) = self.checks_of(&test.id).into_iter().find(|named| !exists(named)) {
                return Err(Usage(format!("`{named}` matches no check of {}", test.id)));
            }
        }
        Ok(())
    }

    /// Keeps the `items` whose test is selected, and returns the filters that matched none.
    pub fn retain<T>(&self, items: &mut Vec<T>, id_of: impl Fn(&T) -> &str) -> Vec<&str> {
        let mut unmatched = Vec::new();
        let mut kept = vec![self.filters.is_empty(); items.len()];
        for filter in &self.filters {
            let names = |id: &str| filter.strip_prefix(id).is_some_and(is_empty_or_check);
            let within = Pattern(format!("*{filter}*"));
            let is_an_id = items.iter().any(|item| names(id_of(item)));
            let matches = |id: &str| if is_an_id { names(id) } else { within.matches(id) };
            let found: Vec<usize> =
                (0..items.len()).filter(|&at| matches(id_of(&items[at]))).collect();
            found.iter().for_each(|&at| kept[at] = true);
            unmatched.extend(found.is_empty().then_some(filter.as_str()));
        }
        let mut kept = kept.into_iter();
        items.retain(|item| {
            kept.next() == Some(true)
                && self.ids.as_ref().is_none_or(|ids| ids.contains(id_of(item)))
        });
        unmatched
    }
}

fn nothing_selected(cause: String, mode: &Mode) -> anyhow::Error {
    anyhow!(Usage(cause)).context(NothingSelected(mode.name.clone()))
}

fn is_empty_or_check(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with('/')
}

impl<'a> Plan<'a> {
    /// With a `host`, its baselines are read, and the tests that only they list are planned too.
    pub fn new(
        project: &'a Project,
        mode: &Mode,
        selection: &Selection,
        host: Option<HostClass>,
    ) -> Result<Self> {
        let mut baseline_files = match host {
            Some(host) => Baseline::files(&Baseline::folder(&project.root, &mode.name, host))?,
            None => BTreeMap::new(),
        };
        for name in selection.corpora.iter().filter(|name| !baseline_files.contains_key(*name)) {
            project.corpus(name)?;
        }
        baseline_files.retain(|name, _| {
            selection.takes(name, project.corpus(name).map_or(true, |corpus| corpus.default))
        });

        let is_taken = |corpus: &&Corpus| {
            mode.runs(&corpus.name) && selection.takes(&corpus.name, corpus.default)
        };
        if let Some(cause) =
            project.corpora.iter().filter(is_taken).find_map(|corpus| corpus.missing.clone())
        {
            return Err(Usage(cause).into());
        }
        let mut definitions = BTreeMap::new();
        for (corpus, test) in project.tests_of(mode) {
            if selection.takes(&corpus.name, corpus.default) {
                definitions.insert(corpus.id_of(test), Some((corpus, test)));
            }
        }
        let mut baselines = BTreeMap::new();
        for (corpus, path) in baseline_files {
            let baseline = Baseline::read(&path)?;
            for name in baseline.tests.keys() {
                definitions.entry(format!("{corpus}/{name}")).or_default();
            }
            baselines.insert(corpus, baseline);
        }

        let mut tests: Vec<Planned<'_>> =
            definitions.into_iter().map(|(id, definition)| Planned { id, definition }).collect();
        if let Some(filter) = selection.retain(&mut tests, |test| &test.id).first() {
            return Err(nothing_selected(format!("`{filter}` matches none"), mode));
        }
        if tests.is_empty() {
            return Err(nothing_selected("it runs none of these corpora".to_owned(), mode));
        }
        let mut selected = BTreeMap::new();
        for test in &tests {
            *selected.entry(test.names().0.to_owned()).or_default() += 1;
        }
        let digest = digest::key(tests.iter().map(|test| &test.id));
        Ok(Self { tests, baselines, selected, digest })
    }

    /// Keeps one share of the tests. Durations come from the baseline, or else the recording.
    pub fn keep_shard(&mut self, shard: Shard, project: &Project, mode: &Mode) -> Result<()> {
        let (reference, preparer) =
            (project.matrix.reference_of(mode), Preparer::new(project, mode));
        let mut weights = Vec::new();
        for test in &self.tests {
            let recorded = match (self.listing(test).flatten(), reference, test.definition) {
                (Some(entry), ..) => Some(entry.milliseconds),
                (None, Some(reference), Some((corpus, _))) => {
                    let path = Recording::path(&corpus.home, &reference.name, &test.id);
                    Recording::read(&path)?.map(|recording| recording.milliseconds)
                }
                _ => None,
            };
            weights.push(recorded.unwrap_or_default());
        }
        let owners = shard::assign(&weights, shard.count);
        let split = owners.iter().map(usize::to_string);
        // A test whose key cannot be had here is reported when it is prepared.
        let definitions = self.tests.iter().filter_map(|test| test.definition);
        let keys = definitions.flat_map(|(corpus, test)| preparer.key(Some(corpus), test));
        self.digest = digest::key([self.digest.clone()].into_iter().chain(split).chain(keys));
        let mut owners = owners.into_iter();
        self.tests.retain(|_| owners.next() == Some(shard.index - 1));
        Ok(())
    }

    /// If the test's corpus has a baseline, the test's entry in it.
    pub fn listing(&self, test: &Planned<'_>) -> Option<Option<&Entry>> {
        let (corpus, name) = test.names();
        Some(self.baselines.get(corpus)?.tests.get(name))
    }
}

impl Planned<'_> {
    /// Of its corpus, and of itself.
    pub fn names(&self) -> (&str, &str) {
        self.id.split_once('/').unwrap_or_default()
    }
}
