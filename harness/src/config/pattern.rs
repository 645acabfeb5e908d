//! Patterns over ids. `*` matches any text, slashes included; all else is literal.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Pattern(pub String);

impl Pattern {
    pub fn is_exact(&self) -> bool {
        !self.0.contains('*')
    }

    /// The text before the first `*`.
    pub fn prefix(&self) -> &str {
        self.0.split_once('*').map_or(&self.0, |(prefix, _)| prefix)
    }

    pub fn matches(&self, id: &str) -> bool {
        let Some((head, suffix)) = self.0.rsplit_once('*') else { return self.0 == id };
        let prefix = self.prefix();
        let between = id.strip_prefix(prefix).and_then(|rest| rest.strip_suffix(suffix));
        between.is_some_and(|between| {
            let mut parts = head[prefix.len()..].split('*');
            parts.try_fold(between, |rest, part| Some(rest.split_once(part)?.1)).is_some()
        })
    }

    /// Those of `ids` that it matches.
    pub fn among<'a>(&'a self, ids: &'a BTreeSet<String>) -> impl Iterator<Item = &'a String> {
        let candidates = ids.range(self.prefix().to_owned()..);
        candidates.take_while(|id| id.starts_with(self.prefix())).filter(|id| self.matches(id))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// Values filed under patterns, so that an id is tried only against those of its own folders.
#[derive(Debug)]
pub struct Patterns<T> {
    exact: BTreeMap<String, Vec<T>>,
    /// By the pattern's prefix, up to and including its last slash.
    wild: BTreeMap<String, Vec<(Pattern, T)>>,
}

impl<T> Default for Patterns<T> {
    fn default() -> Self {
        Self { exact: BTreeMap::new(), wild: BTreeMap::new() }
    }
}

impl<T> Patterns<T> {
    pub fn insert(&mut self, pattern: &Pattern, value: T) {
        let prefix = pattern.prefix();
        if pattern.is_exact() {
            self.exact.entry(prefix.to_owned()).or_default().push(value);
        } else {
            let folder = &prefix[..prefix.rfind('/').map_or(0, |slash| slash + 1)];
            self.wild.entry(folder.to_owned()).or_default().push((pattern.clone(), value));
        }
    }

    /// Exact matches come first, then the patterns of deeper folders.
    pub fn matching<'a>(&'a self, id: &str) -> impl Iterator<Item = &'a T> {
        let wild = folders(id).filter_map(|folder| self.wild.get(folder)).flatten();
        let wild = wild.filter(|(pattern, _)| pattern.matches(id)).map(|(_, value)| value);
        self.exact.get(id).into_iter().flatten().chain(wild)
    }

    /// What follows `prefix` in each exact pattern that starts with it.
    pub fn exact_below<'a>(&'a self, prefix: &str) -> impl Iterator<Item = &'a str> {
        self.exact.range(prefix.to_owned()..).map_while(move |(id, _)| id.strip_prefix(prefix))
    }

    /// For each wild pattern that can match an id below `prefix`, the rest of one such id.
    pub fn examples_below<'a>(&'a self, prefix: &str) -> impl Iterator<Item = &'a str> {
        let above = folders(prefix).filter_map(|folder| self.wild.get(folder));
        let below = self.wild.range(prefix.to_owned()..);
        let below =
            below.map_while(move |(folder, list)| folder.starts_with(prefix).then_some(list));
        above.chain(below).flatten().filter_map(move |(pattern, _)| {
            let mut tails = pattern.0.char_indices().rev().map(|(start, _)| &pattern.0[start..]);
            tails.find(|tail| pattern.matches(&format!("{prefix}{tail}")))
        })
    }
}

/// The prefixes of `id` that end in a slash, the longest first, and then the empty one.
fn folders(id: &str) -> impl Iterator<Item = &str> {
    id.rmatch_indices('/').map(|(slash, _)| &id[..=slash]).chain([""])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_is_the_only_wildcard() {
        for (pattern, id, matches) in [
            ("a/b", "a/b", true),
            ("a/b", "a/bc", false),
            ("a/*", "a/b/c", true),
            ("*/c", "a/b/c", true),
            ("a/*b*c", "a/xbxc", true),
            ("a/*b*c", "a/c", false),
            ("ab*ba", "aba", false),
            ("a/[x]?", "a/[x]?", true),
            ("a/[x]*", "a/x", false),
        ] {
            let mut patterns = Patterns::default();
            patterns.insert(&Pattern(pattern.into()), ());
            assert_eq!(patterns.matching(id).count() == 1, matches, "{pattern} on {id}");
        }
    }
}
