//! The `#!` line of a script.

use std::ffi::CString;

/// How much of a file the kernel reads to learn its format.
pub(super) const HEAD_SIZE: usize = 256;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Shebang {
    pub interpreter: CString,
    pub argument: Option<CString>,
}

fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

fn ends_name(byte: &u8) -> bool {
    is_blank(byte) || *byte == 0
}

fn skip_blanks(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|byte| is_blank(byte)).count()..]
}

fn c_string(text: &[u8]) -> CString {
    let text: Vec<u8> = text.iter().copied().take_while(|&byte| byte != 0).collect();
    CString::new(text).expect("the text stops at the first NUL")
}

/// `head` is the start of the file, padded with zeros. A line too long for it may lose the end of
/// its argument, but not of its interpreter's name.
pub(super) fn parse(head: &[u8; HEAD_SIZE]) -> Option<Shebang> {
    let text = head.strip_prefix(b"#!")?;
    let newline = text.iter().take_while(|&&byte| byte != 0).position(|&byte| byte == b'\n');
    if newline.is_none() && !skip_blanks(text).iter().any(ends_name) {
        return None;
    }
    let line = skip_blanks(&text[..newline.unwrap_or(text.len() - 1)]);
    let line = &line[..=line.iter().rposition(|byte| !is_blank(byte))?];
    let (name, rest) = line.split_at(line.iter().position(ends_name).unwrap_or(line.len()));
    let argument = rest.first().is_some_and(is_blank).then(|| c_string(skip_blanks(rest)));
    Some(Shebang { interpreter: c_string(name), argument })
}
