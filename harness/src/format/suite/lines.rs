//! A suite's output as text to search.

use std::sync::LazyLock;

use regex::Regex;

/// A regular expression that is compiled on first use.
macro_rules! pattern {
    ($name:ident = $source:expr) => {
        static $name: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
            regex::Regex::new($source).expect("the pattern is a constant")
        });
    };
}
pub(super) use pattern;

/// Without carriage returns and colours.
pub fn plain_text(output: &[u8]) -> String {
    pattern!(DECORATION = r"\r|\x1b\[[0-9;]*[mK]");
    DECORATION.replace_all(&String::from_utf8_lossy(output), "").into_owned()
}

/// A count that a suite printed. One too large to hold matches no real count.
pub fn number(digits: &str) -> usize {
    digits.replace(',', "").parse().unwrap_or(usize::MAX)
}

/// The sum of the counts that `pattern` captures in `text`, if it matches at all.
pub fn total(pattern: &LazyLock<Regex>, text: &str) -> Option<usize> {
    pattern.captures_iter(text).map(|found| number(&found[1])).reduce(usize::saturating_add)
}
