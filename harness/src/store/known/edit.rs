//! Changes to a known-issues file that leave its comments, order and layout alone.

use std::{collections::BTreeMap, fmt::Write, ops::Range};

use super::{Issue, Outline, Row, Sheet, Step};
use crate::{config::Document, error::Usage};

/// A text longer than this is broken after each of its newlines.
const FOLD_WIDTH: usize = 60;

#[derive(Debug, Default)]
pub struct Edits {
    /// What takes the place of a row, by the index of its issue and its own. Nothing retires it.
    pub replaced: BTreeMap<(usize, usize), Vec<Row>>,
    /// Its rows join the issue of the same title, reason and scope, if there is one.
    pub added: Option<Issue>,
}

struct Splicer<'a> {
    text: &'a str,
    splices: Vec<(Range<usize>, String)>,
}

impl Edits {
    /// The sheet's new text. It is read back, so a layout that defeats the edit loses nothing.
    pub fn apply(&self, sheet: &Sheet) -> Result<String, Usage> {
        let mut splicer = Splicer { text: &sheet.document.text, splices: Vec::new() };
        let list = sheet.outline().child(Step::Key("issues"));
        let mut added = self.added.clone();
        let mut wanted = sheet.contents.clone();
        wanted.issues.clear();
        let nodes = list.iter().flat_map(|list| &list.children);
        for (index, (issue, node)) in sheet.contents.issues.iter().zip(nodes).enumerate() {
            let is_same = |new: &mut Issue| {
                (&new.title, &new.reason, new.scope())
                    == (&issue.title, &issue.reason, issue.scope())
            };
            let appended = added.take_if(is_same).map(|new| new.rows).unwrap_or_default();
            let becomes = |(at, row): (usize, &Row)| {
                self.replaced.get(&(index, at)).cloned().unwrap_or_else(|| vec![row.clone()])
            };
            let replacements: Vec<Vec<Row>> = issue.rows.iter().enumerate().map(becomes).collect();
            let rows = [replacements.concat(), appended.clone()].concat();
            if rows.is_empty() && !issue.rows.is_empty() {
                splicer.replace_item(node, String::new());
                continue;
            }
            if rows != issue.rows {
                splicer.edit_rows(node, &issue.rows, &replacements, &appended);
            }
            wanted.issues.push(Issue { rows, ..issue.clone() });
        }
        if let Some(issue) = added {
            splicer.add_issue(sheet.outline(), &issue);
            wanted.issues.push(issue);
        }

        let text = splicer.finish();
        match Sheet::parse(Document::new(&sheet.document.path, &text)) {
            Ok(edited) if edited.contents == wanted => Ok(text),
            _ => Err(sheet.error(
                &[Step::Key("issues")],
                "this layout cannot be edited safely; write `issues` as a block list, without anchors",
            )),
        }
    }
}

impl Splicer<'_> {
    fn edit_rows(&mut self, issue: &Outline, old: &[Row], new: &[Vec<Row>], appended: &[Row]) {
        let list = issue.nearest(&[Step::Key("rows")]);
        let Some(last) = list.children.last().filter(|_| !list.is_flow) else {
            let rows: Vec<String> = new.iter().flatten().chain(appended).map(flow_row).collect();
            return self.replace_value(issue, "rows", &format!("[{}]", rows.join(", ")));
        };
        let indent = self.dash_column(last);
        for ((node, old), new) in list.children.iter().zip(old).zip(new) {
            match new.as_slice() {
                [new] if new.id == old.id => {
                    let sides = [
                        ("linux", &old.linux, &new.linux),
                        ("subject", &old.subject, &new.subject),
                    ];
                    for (key, _, value) in sides.into_iter().filter(|(_, old, new)| old != new) {
                        self.replace_value(node, key, &scalar(value.as_deref(), indent + 4));
                    }
                }
                rows => self.replace_item(node, block_rows(rows, indent)),
            }
        }
        self.insert_after(last, block_rows(appended, indent));
    }

    fn add_issue(&mut self, root: &Outline, issue: &Issue) {
        let end = self.text.len();
        match root.child(Step::Key("issues")).map(|list| list.children.last()) {
            Some(Some(last)) => self.insert_after(last, block_issue(issue, self.dash_column(last))),
            Some(None) => {
                self.replace_value(root, "issues", "");
                self.insert_after(root.key("issues").unwrap_or(root), block_issue(issue, 2));
            }
            None => self.splices.push((end..end, format!("issues:\n{}", block_issue(issue, 2)))),
        }
    }

    fn replace_value(&mut self, mapping: &Outline, key: &str, value: &str) {
        if let (Some(key), Some(old)) = (mapping.key(key), mapping.child(Step::Key(key))) {
            let end = if old.span.is_empty() { key.span.end + 1 } else { old.span.end };
            self.splices.push((key.span.end..end, format!(": {value}").trim_end().to_owned()));
        }
    }

    /// Replaces the whole lines of an item of a block list.
    fn replace_item(&mut self, item: &Outline, lines: String) {
        self.splices.push((self.line_start(self.dash(item))..self.line_end(item), lines));
    }

    fn insert_after(&mut self, node: &Outline, lines: String) {
        let end = self.line_end(node);
        self.splices.push((end..end, lines));
    }

    fn dash(&self, item: &Outline) -> usize {
        self.text[..item.span.start].rfind('-').unwrap_or_default()
    }

    fn dash_column(&self, item: &Outline) -> usize {
        self.dash(item) - self.line_start(self.dash(item))
    }

    fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
    }

    fn line_end(&self, node: &Outline) -> usize {
        let rest = &self.text[node.span.end..];
        node.span.end + rest.find('\n').map_or(rest.len(), |newline| newline + 1)
    }

    fn finish(mut self) -> String {
        self.splices.sort_by_key(|(range, _)| range.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (range, replacement) in self.splices {
            text += self.text.get(copied..range.start).unwrap_or_default();
            if replacement.ends_with('\n') && !text.is_empty() && !text.ends_with('\n') {
                text.push('\n');
            }
            text += &replacement;
            copied = range.end.max(copied);
        }
        text + self.text.get(copied..).unwrap_or_default()
    }
}

fn block_issue(issue: &Issue, indent: usize) -> String {
    let text = |value: &String| scalar(Some(value), indent + 4);
    let list = |items: Vec<String>| (!items.is_empty()).then(|| format!("[{}]", items.join(", ")));
    let mut lines = format!("{:indent$}- title: {}\n", "", text(&issue.title));
    for (key, value) in [
        ("reason", Some(text(&issue.reason))),
        ("link", issue.link.as_ref().map(text)),
        ("review", issue.review.as_ref().map(text)),
        ("modes", list(issue.modes.iter().map(text).collect())),
        ("hosts", list(issue.hosts.iter().map(ToString::to_string).collect())),
    ] {
        lines.extend(value.map(|value| format!("{:indent$}  {key}: {value}\n", "")));
    }
    lines + &format!("{:indent$}  rows:\n", "") + &block_rows(&issue.rows, indent + 4)
}

fn block_rows(rows: &[Row], indent: usize) -> String {
    let margin = " ".repeat(indent);
    rows.iter().fold(String::new(), |mut lines, row| {
        let [id, linux, subject] = scalars(row, indent + 4);
        writeln!(
            lines,
            "{margin}- id: {id}\n{margin}  linux: {linux}\n{margin}  subject: {subject}"
        )
        .expect("a String accepts all text");
        lines
    })
}

fn flow_row(row: &Row) -> String {
    let [id, linux, subject] = scalars(row, 12);
    format!("{{ id: {id}, linux: {linux}, subject: {subject} }}")
}

fn scalars(row: &Row, indent: usize) -> [String; 3] {
    [Some(row.id.0.as_str()), row.linux.as_deref(), row.subject.as_deref()]
        .map(|value| scalar(value, indent))
}

/// A JSON string is a YAML scalar that means the same wherever it stands.
fn scalar(value: Option<&str>, indent: usize) -> String {
    let quote = |text: &str| serde_json::Value::from(text).to_string();
    match value {
        None => "null".to_owned(),
        Some(text) if text.len() <= FOLD_WIDTH => quote(text),
        Some(text) => {
            let lines = text.split_inclusive('\n').map(quote).map(|quoted| {
                let inner = &quoted[1..quoted.len() - 1];
                if inner.starts_with(' ') { format!("\\{inner}") } else { inner.to_owned() }
            });
            format!("\"{}\"", lines.collect::<Vec<_>>().join(&format!("\\\n{:indent$}", "")))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Pattern;

    const SHEET: &str = "\
# Heading, é.
issues:
- title: First   # kept
  reason: Why.
  rows:
  # About a.
  - id: c/t/a
    linux: 1
    subject: |
      two
      lines
  - {id: c/t/b, linux: '1', subject: }  # gone with b

# Between.
- title: Second
  reason: Why not.
  rows: [{id: c/t/c, linux: x, subject: y}, {id: c/t/d, linux: x, subject: y}]
skips: []";

    fn row(id: &str, subject: &str) -> Row {
        Row { id: Pattern(id.into()), linux: Some("1".into()), subject: Some(subject.into()) }
    }

    fn issue(title: &str, rows: Vec<Row>) -> Option<Issue> {
        Some(Issue { title: title.into(), reason: "Why.".into(), rows, ..Issue::default() })
    }

    fn apply(text: &str, replaced: &[((usize, usize), Vec<Row>)], added: Option<Issue>) -> String {
        let sheet = Sheet::parse(Document::new("sheet", text)).unwrap();
        Edits { replaced: replaced.iter().cloned().collect(), added }.apply(&sheet).unwrap()
    }

    #[test]
    fn edits_keep_comments_and_order() {
        let replaced = [((0, 0), vec![row("c/t/a", "3")]), ((0, 1), vec![]), ((1, 0), vec![])];
        insta::assert_snapshot!(apply(SHEET, &replaced, issue("First", vec![row("c/t/e", "5")])), @r#"
        # Heading, é.
        issues:
        - title: First   # kept
          reason: Why.
          rows:
          # About a.
          - id: c/t/a
            linux: 1
            subject: "3"
          - id: "c/t/e"
            linux: "1"
            subject: "5"

        # Between.
        - title: Second
          reason: Why not.
          rows: [{ id: "c/t/d", linux: "x", subject: "y" }]
        skips: []
        "#);
    }

    #[test]
    fn an_issue_goes_with_its_last_row() {
        let text = apply(SHEET, &[((0, 0), vec![]), ((0, 1), vec![])], None);
        assert!(
            text.starts_with("# Heading, é.\nissues:\n\n# Between.\n- title: Second"),
            "{text}"
        );
    }

    #[test]
    fn an_absent_value_can_be_filled_in() {
        assert!(
            apply(SHEET, &[((0, 1), vec![row("c/t/b", "2")])], None).contains("subject: \"2\" }")
        );
    }

    #[test]
    fn any_value_can_be_added_to_any_kind_of_file() {
        let long = format!("  indented\n\n\t\"quoted\" \\x00 # no comment: é \n{}", "x".repeat(80));
        for text in
            ["", "# Only this", "version: 1", "issues:\n", "issues: [] # none\nskips: []\n", SHEET]
        {
            for value in ["", "null", "- a", &long] {
                let edited = apply(text, &[], issue("New", vec![row("c/t/z", value)]));
                let sheet = Sheet::parse(Document::new("sheet", &edited)).unwrap();
                assert_eq!(sheet.contents.issues.last().unwrap().rows, [row("c/t/z", value)]);
            }
        }
    }
}
