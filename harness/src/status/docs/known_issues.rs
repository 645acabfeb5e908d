//! The page of known issues, skips and quarantines.

use crate::{
    status::{
        excerpt,
        markdown::{code, link, table, text, value},
        standing::grouped,
    },
    store::known::{Issue, KnownIssues, Scope},
};

const HEAD: &str = "# Known issues

Where a mode is known to differ from Linux, and why. `harness status --docs` makes this page from
the files in `known-issues/`, which hold every row.

";
const LISTED_ROWS: usize = 8;
const VALUE_BYTES: usize = 80;

pub fn render(known: &KnownIssues) -> String {
    let mut page = HEAD.to_owned();
    let mut issues: Vec<&Issue> = known.issues().collect();
    issues.sort_by_key(|issue| &issue.modes);
    for group in issues.chunk_by(|left, right| left.modes == right.modes) {
        let modes = &group[0].modes;
        let modes = if modes.is_empty() { "Every emulator".into() } else { modes.join(", ") };
        page += &format!("## {}\n\n", text(&modes));
        page.extend(group.iter().map(|issue| section(issue)));
    }
    if issues.is_empty() {
        page += "No difference is recorded.\n\n";
    }
    let contents = || known.sheets.iter().map(|sheet| &sheet.contents);
    let skips = contents().flat_map(|contents| &contents.skips);
    page += &set_aside("Skipped", skips.map(|skip| (&skip.test.0, skip.scope(), &skip.reason)));
    let quarantines = contents().flat_map(|contents| &contents.quarantines);
    page +=
        &set_aside("Quarantined", quarantines.map(|one| (&one.test.0, one.scope(), &one.reason)));
    page.trim_end().to_owned() + "\n"
}

fn section(issue: &Issue) -> String {
    let limits = places(Scope { modes: &[], ..issue.scope() });
    let sentences = [
        Some(text(&issue.reason)),
        limits.map(|limits| format!("Only on {limits}.")),
        issue.link.as_deref().map(|address| format!("Tracked at {}.", link(address))),
        issue.review.as_deref().map(|day| format!("To be reviewed by {}.", text(day))),
    ];
    let about = sentences.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let rows = issue.rows.iter().take(LISTED_ROWS).map(|row| {
        let (linux, subject) = excerpt::of_pair(&row.linux, &row.subject, VALUE_BYTES);
        vec![code(&row.id.0), value(linux.as_deref()), value(subject.as_deref())]
    });
    let rows = table(&["Check", "Linux", "Subject"], rows);
    let more = match issue.rows.len().saturating_sub(LISTED_ROWS) {
        0 => String::new(),
        more => format!("And {} more.\n\n", grouped(more)),
    };
    format!("### {}\n\n{about}\n\n{rows}{more}", text(&issue.title))
}

fn set_aside<'a>(
    heading: &str,
    entries: impl Iterator<Item = (&'a String, Scope<'a>, &'a String)>,
) -> String {
    let row = |(test, scope, reason): (&String, _, &String)| {
        vec![code(test), places(scope).unwrap_or_else(|| "everywhere".to_owned()), text(reason)]
    };
    let rows: Vec<_> = entries.map(row).collect();
    if rows.is_empty() {
        return String::new();
    }
    format!("## {heading}\n\n{}", table(&["Tests", "Where", "Why"], rows))
}

fn places(scope: Scope<'_>) -> Option<String> {
    let hosts = scope.hosts.iter().map(ToString::to_string);
    let names = scope.modes.iter().cloned().chain(hosts).chain(scope.images.iter().cloned());
    names.map(|name| code(&name)).reduce(|list, name| format!("{list}, {name}"))
}
