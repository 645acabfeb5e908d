//! Users' and guests' text as GitHub-flavoured Markdown that stays text, in a table cell too.

/// Prose, on one line.
pub fn text(raw: &str) -> String {
    let mut escaped = String::new();
    for character in raw.split_whitespace().collect::<Vec<_>>().join(" ").chars() {
        let opens_block =
            "-+=.)".contains(character) && escaped.bytes().all(|b| b.is_ascii_digit());
        if opens_block || r"\`*_[]<>&|#~$".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// A name or a value, as a code span.
pub fn code(raw: &str) -> String {
    if raw.is_empty() {
        return "*empty*".to_owned();
    }
    let line = raw.replace('\n', r"\n").replace('\r', r"\r").replace('|', r"\|");
    let longest_run = line.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run + 1);
    let padding = if longest_run > 0 || line.starts_with(' ') { " " } else { "" };
    format!("{fence}{padding}{line}{padding}{fence}")
}

/// A value that one side may not have given.
pub fn value(raw: Option<&str>) -> String {
    raw.map_or_else(|| "*absent*".to_owned(), code)
}

/// A link where `address` is on the web, and text otherwise.
pub fn link(address: &str) -> String {
    let is_plain = !address.contains(|mark: char| mark.is_whitespace() || "<>|".contains(mark));
    if is_plain && is_on_the_web(address) { format!("<{address}>") } else { text(address) }
}

pub fn is_on_the_web(address: &str) -> bool {
    address.starts_with("https://") || address.starts_with("http://")
}

/// A table of cells that are already Markdown, with a blank line after it.
pub fn table(head: &[impl AsRef<str>], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let head: Vec<&str> = head.iter().map(AsRef::as_ref).collect();
    let mut table = format!("| {} |\n|{}\n", head.join(" | "), "---|".repeat(head.len()));
    table.extend(rows.into_iter().map(|row| format!("| {} |\n", row.join(" | "))));
    table + "\n"
}
