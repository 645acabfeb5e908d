//! TAP 12 to 14, and the kernel's KTAP. A nested case is named `parent/child`.

use std::collections::HashSet;

use super::{
    Cases, Status,
    lines::{number, pattern, plain_text},
};
use crate::run::Ending;

const DEEPEST: usize = 32;
const SUBTEST_INDENT: usize = 4;
const YAML_INDENT: usize = 2;

pattern!(VERSION = r"^K?TAP version [0-9]+\s*$");
pattern!(PLAN = r"^1\.\.([0-9]+)\s*(?:#.*)?$");
pattern!(RESULT = r"^(not )?ok(?:\s+([0-9]+))?(?:\s+-)?(\s.*)?$");
pattern!(BAIL_OUT = r"^(?i)bail out!");
pattern!(DIRECTIVE = r"^(?i)\s*(skip|todo|xfail|timeout|error)");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Tap,
    Ktap,
}

/// The whole output, or one nested block.
#[derive(Default)]
struct Block {
    /// What each of its lines starts with.
    margin: String,
    plan: Option<usize>,
    /// The plan came after a result, so that none may follow.
    is_closed: bool,
    numbers: HashSet<usize>,
    count: usize,
    results: Vec<(String, Status)>,
}

struct Parser {
    dialect: Dialect,
    /// The number of cases that an earlier run has dealt with.
    done: usize,
    /// The outermost is first, and is always there.
    blocks: Vec<Block>,
    cases: Cases,
}

/// Also returns how many of the outermost cases have now been dealt with, the first `done` of
/// which are left out.
pub fn read(dialect: Dialect, stdout: &[u8], ending: &Ending, done: usize) -> (Cases, usize) {
    let mut parser =
        Parser { dialect, done, blocks: vec![Block::default()], cases: Cases::default() };
    let mut yaml = Yaml::Outside;
    for line in plain_text(stdout).lines() {
        if yaml.takes(line) {
            continue;
        }
        let text =
            line.trim_start_matches(if dialect == Dialect::Tap { &[' '][..] } else { &[' ', '#'] });
        let margin = &line[..line.len() - text.len()];
        // A child of kselftest's runner that bails out ends only itself.
        if BAIL_OUT.is_match(text) && !margin.contains('#') {
            parser.cases.require(false, "it bailed out");
            break;
        }
        if parser.take(margin, text) && dialect == Dialect::Tap {
            yaml = Yaml::MayOpen(margin.len() + YAML_INDENT);
        }
    }
    parser.finish(ending)
}

/// Where a line is with respect to a YAML block of this indent.
#[derive(Clone, Copy)]
enum Yaml {
    Outside,
    MayOpen(usize),
    Inside(usize),
}

impl Yaml {
    fn takes(&mut self, line: &str) -> bool {
        let (text, indent) = (line.trim(), line.len() - line.trim_start_matches(' ').len());
        let (next, takes) = match *self {
            Self::MayOpen(own) if indent == own && text == "---" => (Self::Inside(own), true),
            Self::Inside(own) if indent == own && text == "..." => (Self::Outside, true),
            // A block that is never closed ends with its indent.
            Self::Inside(own) if indent >= own || text.is_empty() => (*self, true),
            _ => (Self::Outside, false),
        };
        *self = next;
        takes
    }
}

impl Parser {
    /// Returns whether the line was a result.
    fn take(&mut self, margin: &str, text: &str) -> bool {
        let (plan, result) = (PLAN.captures(text), RESULT.captures(text));
        let opens = match self.dialect {
            Dialect::Tap => {
                margin.len().is_multiple_of(SUBTEST_INDENT) && (plan.is_some() || result.is_some())
            }
            Dialect::Ktap => plan.is_some() || VERSION.is_match(text),
        };
        if opens {
            self.open(margin);
        }
        let Some(depth) = self.blocks.iter().position(|block| block.margin == margin) else {
            return false;
        };
        if let Some(plan) = plan {
            let block = &mut self.blocks[depth];
            self.cases.require(block.plan.is_none(), "it has two plans");
            (block.plan, block.is_closed) = (Some(number(&plan[1])), block.count > 0);
        }
        let Some(result) = result else { return false };
        let (description, directive) =
            split_directive(result.get(3).map_or("", |rest| rest.as_str()));
        let status = self.status(result.get(1).is_none(), directive);
        self.add(depth, result.get(2).map(|digits| number(digits.as_str())), &description, status);
        true
    }

    fn open(&mut self, margin: &str) {
        while let Some(inner) = self.blocks.last().filter(|inner| inner.margin.len() < margin.len())
        {
            if self.blocks.len() > DEEPEST {
                return self.cases.require(false, "its subtests are nested too deeply");
            }
            // TAP may enter several levels at once.
            let length = match self.dialect {
                Dialect::Tap => inner.margin.len() + SUBTEST_INDENT,
                Dialect::Ktap => margin.len(),
            };
            self.blocks.push(Block { margin: margin[..length].to_owned(), ..Block::default() });
        }
    }

    fn status(&self, is_ok: bool, directive: &str) -> Status {
        let word = DIRECTIVE.captures(directive).map(|found| found[1].to_lowercase());
        match (word.as_deref(), self.dialect, is_ok) {
            (Some("skip"), ..) => Status::Skip,
            (Some("todo"), _, true) => Status::UnexpectedPass,
            (Some("todo"), ..) | (Some("xfail"), Dialect::Ktap, _) => Status::ExpectedFailure,
            (Some("timeout" | "error"), Dialect::Ktap, _) => Status::Error,
            (.., true) => Status::Pass,
            (.., false) => Status::Fail,
        }
    }

    fn add(&mut self, depth: usize, number: Option<usize>, description: &str, status: Status) {
        // A parent that failed explains a child that stopped early.
        let children = self.close_below(depth, !status.is_failure());
        let block = &mut self.blocks[depth];
        block.count += 1;
        let number = number.unwrap_or(block.count);
        self.cases.require(block.numbers.insert(number), "two results have the same number");
        self.cases.require(!block.is_closed, "its plan stands between results");
        let hides_failure = status == Status::Pass
            && children.iter().any(|(_, child)| matches!(child, Status::Fail | Status::Error));
        self.cases.require(!hides_failure, "a case passed although one of its own failed");
        if depth == 0 && block.count <= self.done {
            return;
        }
        let name = match description.trim_start_matches('/') {
            "" => number.to_string(),
            name => name.to_owned(),
        };
        block.results.extend(
            children.into_iter().map(|(child, status)| (format!("{name}/{child}"), status)),
        );
        block.results.push((name, status));
    }

    fn close_below(&mut self, depth: usize, must_be_whole: bool) -> Vec<(String, Status)> {
        let closed = self.blocks.split_off(depth + 1);
        for block in closed.iter().filter(|_| must_be_whole) {
            self.check_plan(block);
        }
        closed.into_iter().flat_map(|block| block.results).collect()
    }

    fn check_plan(&mut self, block: &Block) {
        let may_lack_plan = self.dialect == Dialect::Ktap && block.count > 0;
        self.cases.require(block.plan.is_some() || may_lack_plan, "it has no plan");
        let plan = block.plan.unwrap_or(block.count);
        let fits =
            plan == block.count && block.numbers.iter().all(|number| (1..=plan).contains(number));
        self.cases.require(fits, "its results do not match its plan");
    }

    fn finish(mut self, ending: &Ending) -> (Cases, usize) {
        let orphans = self.close_below(0, false);
        self.cases.require(orphans.is_empty(), "a subtest has no result of its own");
        let outermost = self.blocks.remove(0);
        self.check_plan(&outermost);
        let Self { mut cases, .. } = self;
        cases.results = outermost.results;
        let next = outermost.count + 1;
        cases
            .results
            .extend(orphans.into_iter().map(|(child, status)| (format!("{next}/{child}"), status)));
        if outermost.plan.is_some_and(|plan| plan >= next) {
            cases.blame(next.to_string(), ending);
            return (cases, next);
        }
        if outermost.plan == Some(0) && outermost.count == 0 {
            cases.push("all", Status::Skip);
        }
        // TAP does not ask a producer to exit with a failure, so only the opposite is a contradiction.
        let is_explained =
            matches!(ending, Ending::Exit(code) if *code == 0 || cases.has_failure());
        cases.require(is_explained, "its exit status contradicts its results");
        (cases, outermost.count)
    }
}

/// Splits at the first `#` that follows a space, and unescapes what comes before.
fn split_directive(text: &str) -> (String, &str) {
    let mut description = String::new();
    let mut characters = text.char_indices().peekable();
    while let Some((at, character)) = characters.next() {
        if character == '#' && description.ends_with(char::is_whitespace) {
            return (description.trim().to_owned(), &text[at + 1..]);
        }
        let escaped =
            characters.next_if(|&(_, next)| character == '\\' && matches!(next, '#' | '\\'));
        description.push(escaped.map_or(character, |(_, next)| next));
    }
    (description.trim().to_owned(), "")
}
