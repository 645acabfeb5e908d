//! Guest bytes as text that is safe in terminals, YAML and XML. Different bytes stay different.

use std::fmt::Write;

use crate::digest;

/// A longer value is kept as its two ends and a digest of the whole.
const VALUE_LIMIT: usize = 256 << 10;
const KEPT_END: usize = 4 << 10;

/// Keeps newlines, tabs and visible text; doubles backslashes; writes all else as `\xNN`.
pub fn printable(bytes: &[u8]) -> String {
    let is_visible = |c: char| {
        let is_layout = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let is_marker = matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}');
        matches!(c, '\n' | '\t') || !(c.is_control() || is_layout || is_marker)
    };
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            match character {
                '\\' => text.push_str("\\\\"),
                _ if is_visible(character) => text.push(character),
                _ => push_escaped(&mut text, character.encode_utf8(&mut [0; 4]).as_bytes()),
            }
        }
        push_escaped(&mut text, chunk.invalid());
    }
    text
}

/// [`printable`], in bounded space.
pub fn value(bytes: &[u8]) -> String {
    if bytes.len() <= VALUE_LIMIT {
        return printable(bytes);
    }
    let (head, tail) = (&bytes[..KEPT_END], &bytes[bytes.len() - KEPT_END..]);
    let whole = format!("{} bytes in all, SHA-256 {}", bytes.len(), digest::of_bytes(bytes));
    format!("{}\n\\[{whole}]\n{}", printable(head), printable(tail))
}

/// A one-line name in which no character has a meaning in ids or patterns.
pub fn check_name(bytes: &[u8]) -> String {
    value(bytes).replace('*', "\\x2a").replace('@', "\\x40").replace('\n', "\\x0a")
}

fn push_escaped(text: &mut String, bytes: &[u8]) {
    for byte in bytes {
        write!(text, "\\x{byte:02x}").expect("a String accepts all text");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_cannot_be_forged() {
        assert_eq!(printable(b"a\0\x1b[1m\xff\r\n"), "a\\x00\\x1b[1m\\xff\\x0d\n");
        assert_eq!(printable(b"\\xff"), "\\\\xff");
        assert_eq!(printable("é\u{ffff}".as_bytes()), "é\\xef\\xbf\\xbf");
        assert_eq!(check_name(b"@ending*"), "\\x40ending\\x2a");
    }

    #[test]
    fn a_change_in_the_middle_of_a_long_value_shows() {
        let mut bytes = vec![b'a'; 2 * VALUE_LIMIT];
        let before = value(&bytes);
        bytes[VALUE_LIMIT] = b'b';
        assert_ne!(value(&bytes), before);
        assert!(before.len() < 3 * KEPT_END);
    }
}
