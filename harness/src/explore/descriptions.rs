//! The typed descriptions of calls and their arguments.

use std::{collections::BTreeMap, ops::Range, sync::LazyLock};

use anyhow::{Context, Result, bail};
use regex::Regex;
use serde::Deserialize;

use crate::config::Document;

pub static BUILT_IN: LazyLock<Descriptions> = LazyLock::new(|| {
    Descriptions::parse(include_str!("descriptions.toml")).expect("a unit test parses them")
});

static HOLE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\$(\w+)").expect("it is a constant"));

#[derive(Debug)]
pub struct Descriptions {
    declarations: Vec<(String, Regex)>,
    /// The alternatives of every type.
    pub values: Vec<Template>,
    /// Each type's share of `values`, plainest first.
    pub types: BTreeMap<String, Range<usize>>,
    pub calls: Vec<Call>,
    /// Each topic's share of `calls`.
    pub topics: Vec<Range<usize>>,
    reordered: Vec<Reordered>,
    /// The names of calls whose effects, when they fail with EFAULT, vary with Linux's version.
    pub unsettled_by_fault: Vec<String>,
}

/// Errors of which Linux itself gives one or another, by its version, when several apply.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Reordered {
    calls: Vec<String>,
    errors: [String; 2],
}

/// A C expression with holes.
#[derive(Debug)]
pub struct Template {
    text: String,
    /// Each is the name of a type, or of a resource that a call makes.
    pub holes: Vec<String>,
}

#[derive(Debug)]
pub struct Call {
    pub name: String,
    pub code: Template,
    pub makes: Option<String>,
    /// The resource, for a call that returns 0 and leaves it in memory.
    pub keeps: Option<String>,
    /// What is compared, besides the result, after a success.
    pub shows: Option<String>,
    /// The result differs from run to run, so only its success is compared.
    pub varies: bool,
    /// Takes back a change to the process, so that the next case can run in it.
    pub undo: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    declarations: Vec<(String, String)>,
    types: BTreeMap<String, Vec<String>>,
    topics: BTreeMap<String, Vec<CallTable>>,
    #[serde(default)]
    reordered: Vec<Reordered>,
    #[serde(default)]
    unsettled_by_fault: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CallTable {
    call: Option<String>,
    name: Option<String>,
    code: Option<String>,
    makes: Option<String>,
    keeps: Option<String>,
    shows: Option<String>,
    #[serde(default)]
    varies: bool,
    undo: Option<String>,
}

impl Descriptions {
    pub fn parse(text: &str) -> Result<Self> {
        let file: File = Document::new("descriptions.toml", text).toml()?;
        let declarations = (file.declarations.into_iter())
            .map(|(line, pattern)| Ok((line, Regex::new(&pattern)?)))
            .collect::<Result<_>>()?;
        let (values, types, calls, topics) = Default::default();
        let mut all = Self {
            declarations,
            values,
            types,
            calls,
            topics,
            reordered: file.reordered,
            unsettled_by_fault: file.unsettled_by_fault,
        };
        for (name, alternatives) in file.types {
            let start = all.values.len();
            all.values.extend(alternatives.into_iter().map(Template::new));
            all.types.insert(name, start..all.values.len());
        }
        for tables in file.topics.into_values() {
            let start = all.calls.len();
            for table in tables {
                all.calls.push(Call::new(table)?);
            }
            all.topics.push(start..all.calls.len());
        }
        let templates = all.values.iter().chain(all.calls.iter().map(|call| &call.code));
        for hole in templates.flat_map(|template| &template.holes) {
            if all.types.contains_key(hole) == all.makers_of(hole).next().is_some() {
                bail!("`${hole}` must be either a type or what a call makes");
            }
        }
        Ok(all)
    }

    pub fn makers_of(&self, resource: &str) -> impl Iterator<Item = usize> {
        (0..self.calls.len()).filter(move |&call| self.calls[call].is_maker_of(resource))
    }

    pub fn has_reordered(&self, call: &String, [one, other]: [&str; 2]) -> bool {
        let mut rows = self.reordered.iter().filter(|row| row.calls.contains(call));
        rows.any(|row| row.errors == [one, other] || row.errors == [other, one])
    }

    /// The lines that must come before `code`.
    pub fn declarations_for(&self, code: &str) -> impl Iterator<Item = &str> {
        let needed = self.declarations.iter().filter(|(_, pattern)| pattern.is_match(code));
        needed.map(|(line, _)| line.as_str())
    }
}

impl Template {
    fn new(text: String) -> Self {
        let holes = HOLE.captures_iter(&text).map(|hole| hole[1].to_owned()).collect();
        Self { text, holes }
    }

    /// The expression, with the text that `filling` gives for each hole's position.
    pub fn fill(&self, mut filling: impl FnMut(usize) -> String) -> String {
        let mut position = 0;
        let next = |_: &regex::Captures<'_>| {
            position += 1;
            filling(position - 1)
        };
        HOLE.replace_all(&self.text, next).into_owned()
    }
}

impl Call {
    fn new(table: CallTable) -> Result<Self> {
        let CallTable { call, name, code, makes, keeps, shows, varies, undo } = table;
        let (name, code) = match (call, name, code) {
            (Some(call), None, None) => {
                let (name, rest) = call.split_once('(').context(format!("{call} has no `(`"))?;
                (name.to_owned(), format!("syscall(SYS_{name}, {rest}"))
            }
            (None, Some(name), Some(code)) => (name, code),
            _ => bail!("a step needs either `call`, or `name` and `code`"),
        };
        Ok(Self { name, code: Template::new(code), makes, keeps, shows, varies, undo })
    }

    pub fn is_maker_of(&self, resource: &str) -> bool {
        self.makes.as_deref() == Some(resource)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hole_that_nothing_fills_is_refused() {
        let text = "declarations = []\n[types]\n[topics]\nfiles = [{ call = 'close($fd)' }]";
        assert!(Descriptions::parse(text).unwrap_err().to_string().contains("`$fd`"));
    }

    #[test]
    fn no_built_in_path_leaves_the_scratch_folder() {
        let calls = BUILT_IN.calls.iter().map(|call| &call.code);
        for Template { text, .. } in BUILT_IN.values.iter().chain(calls) {
            assert!(!text.contains("\"/") && !text.contains(".."), "{text}");
        }
    }
}
