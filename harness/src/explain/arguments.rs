//! Compares arguments as far as both logs show them. Each tracer has its own spelling, so only
//! numbers, strings and structures of those are compared; a symbol or a pointer says nothing.

use super::{calls, tasks::Ids};

/// Structures are compared to this depth.
const DEEPEST: usize = 4;

/// A decimal, `0x` hexadecimal or `0` octal number, as a register holds it.
pub fn number(text: &str) -> Option<i64> {
    let (digits, radix) = match text.strip_prefix("0x") {
        Some(digits) => (digits, 16),
        None => (text, if text.starts_with('0') { 8 } else { 10 }),
    };
    i128::from_str_radix(digits, radix).ok().map(|number| number as i64)
}

/// The items of a list, split at commas outside strings and brackets.
pub fn split(list: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut is_quoted, mut is_escaped) = (0_usize, false, false);
    let is_separator = move |mark: char| {
        match mark {
            _ if is_escaped => is_escaped = false,
            '\\' => is_escaped = true,
            '"' => is_quoted = !is_quoted,
            '(' | '[' | '{' if !is_quoted => depth += 1,
            ')' | ']' | '}' if !is_quoted => depth = depth.saturating_sub(1),
            _ => return mark == ',' && !is_quoted && depth == 0,
        }
        false
    };
    list.split(is_separator).map(str::trim)
}

pub fn differ(linux: &str, subject: &str, ids: &Ids) -> bool {
    differ_within(linux, subject, ids, DEEPEST)
}

fn differ_within(linux: &str, subject: &str, ids: &Ids, depth: usize) -> bool {
    if linux == subject {
        false
    } else if let Some((linux, subject)) = Text::read(linux).zip(Text::read(subject)) {
        linux.differs_from(&subject, ids)
    } else if let Some((linux, subject)) = inside(linux).zip(inside(subject)) {
        depth > 0 && items_differ(linux, subject, ids, depth - 1)
    } else if let Some((left, right)) = number(linux).zip(number(subject)) {
        // Logs disagree on whether the upper half of a register counts.
        !linux.starts_with("0x") && left as i32 != right as i32 && !ids.pair(left, right)
    } else {
        false
    }
}

fn inside(brackets: &str) -> Option<&str> {
    brackets.strip_prefix(['{', '['])?.strip_suffix(['}', ']'])
}

/// Fields are matched by name, and other items by position.
fn items_differ(linux: &str, subject: &str, ids: &Ids, depth: usize) -> bool {
    let theirs: Vec<&str> = split(subject).collect();
    split(linux).enumerate().any(|(position, item)| {
        let pair = match field(item) {
            Some((name, _)) if calls::field_varies(name) => None,
            Some((name, value)) => {
                let mut fields = theirs.iter().filter_map(|item| field(item));
                fields.find(|(other, _)| *other == name).map(|(_, other)| (value, other))
            }
            None => theirs.get(position).map(|other| (item, *other)),
        };
        pair.is_some_and(|(linux, subject)| match item.starts_with("st_mode=") {
            true => permissions(linux) != permissions(subject),
            false => differ_within(linux, subject, ids, depth),
        })
    })
}

fn field(item: &str) -> Option<(&str, &str)> {
    item.split_once('=').filter(|_| item.starts_with(char::is_alphabetic))
}

/// The last three digits of a file's mode, which is spelled `S_IFREG|0644` or `0100644`.
fn permissions(mode: &str) -> Option<i64> {
    Some(number(mode.rsplit('|').next()?)? & 0o777)
}

/// A quoted string, which `...` follows if it was cut.
struct Text<'a> {
    spelling: &'a str,
    is_cut: bool,
}

impl<'a> Text<'a> {
    fn read(argument: &'a str) -> Option<Self> {
        let quoted = argument.trim_end_matches('.');
        let spelling = quoted.strip_prefix('"')?.strip_suffix('"')?;
        Some(Self { spelling, is_cut: quoted.len() < argument.len() })
    }

    fn differs_from(&self, subject: &Self, ids: &Ids) -> bool {
        let (own, theirs) = (unescape(self.spelling), unescape(subject.spelling));
        let by_digits = |left: &u8, right: &u8| left.is_ascii_digit() == right.is_ascii_digit();
        let (mut own, mut theirs) = (own.chunk_by(by_digits), theirs.chunk_by(by_digits));
        let id = |digits| str::from_utf8(digits).ok()?.parse().ok();
        loop {
            match (own.next(), theirs.next()) {
                (None, None) => return false,
                (Some(left), Some(right)) if left == right => {}
                (Some(left), Some(right))
                    if id(left)
                        .zip(id(right))
                        .is_some_and(|(left, right)| ids.pair(left, right)) => {}
                (left, right) => {
                    let (left, right) = (left.unwrap_or_default(), right.unwrap_or_default());
                    let own_ran_out =
                        self.is_cut && own.next().is_none() && right.starts_with(left);
                    let theirs_ran_out =
                        subject.is_cut && theirs.next().is_none() && left.starts_with(right);
                    return !own_ran_out && !theirs_ran_out;
                }
            }
        }
    }
}

/// The bytes that a string in C's notation stands for.
fn unescape(spelling: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut rest = spelling;
    while let Some((plain, escape)) = rest.split_once('\\') {
        let (skip, radix, longest) = if escape.starts_with('x') { (1, 16, 2) } else { (0, 8, 3) };
        let digits = escape[skip..].chars().take(longest).take_while(|one| one.is_digit(radix));
        let end = skip + digits.count();
        let coded = u8::from_str_radix(&escape[skip..end], radix).ok().map(|byte| (byte, end));
        let named =
            || Some((b"\n\t\r\x0b\x0c\\\"'"[r#"ntrvf\"'"#.find(escape.chars().next()?)?], 1));
        let (byte, length) = coded.or_else(named).unwrap_or((b'\\', 0));
        bytes.extend(plain.bytes().chain([byte]));
        rest = &escape[length..];
    }
    bytes.extend(rest.bytes());
    // Some logs show the NUL that ends a path.
    bytes.pop_if(|last| *last == 0);
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_both_logs_show_can_differ() {
        for (linux, subject, expected) in [
            ("07777", "0xfff", false),
            ("0644", "0x1a5", true),
            ("-1", "4294967295", false),
            ("O_RDWR", "0x3", false),
            ("0xffff1000", "0x7f001000", false),
            (r#""a\0\1771""#, r#""a\000\x7f1""#, false),
            (r#""/job/work""#, r#""/job/work\000""#, false),
            (r#""n=12"..."#, r#""n=123, more""#, false),
            (r#""n=12""#, r#""n=123""#, true),
            ("[3, 4]", "[3, 5]", true),
            ("{st_mode=S_IFREG|0644, st_size=5, ...}", "{st_mode=0100644, st_size=5, ...}", false),
            ("{st_mode=S_IFREG|0644, st_size=5, ...}", "{st_mode=0100600, st_size=5, ...}", true),
            ("{st_mode=S_IFREG|0644, st_size=5, ...}", "{st_mode=0100644, st_size=6, ...}", true),
            ("{tv_sec=1, tv_nsec=2}", "{tv_sec=3, tv_nsec=4}", false),
        ] {
            assert_eq!(differ(linux, subject, &Ids::default()), expected, "{linux} and {subject}");
        }
    }
}
