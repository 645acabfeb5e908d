//! A tally as the page draws it: a fraction and a bar.

use serde::Serialize;

use crate::status::standing::Tally;

#[derive(Serialize)]
pub struct Meter {
    matching: usize,
    total: usize,
    /// Rounded down, so that only a full match reads 100.
    percent: String,
    /// The bar's coloured stretches: a class, a description and a number of checks.
    parts: Vec<(&'static str, &'static str, usize)>,
}

impl From<Tally> for Meter {
    fn from(tally: Tally) -> Self {
        let (matching, total) = (tally.matching(), tally.total());
        let percent = match (matching * 1000).checked_div(total).unwrap_or(0) {
            1000 => "100".to_owned(),
            tenths => format!("{}.{}", tenths / 10, tenths % 10),
        };
        let mut parts = vec![
            ("passed", "match", matching),
            ("known", "known", tally.known),
            ("failing", "new failing", tally.failing),
            ("skipped", "not run", tally.skipped + tally.not_judged),
        ];
        parts.retain(|&(_, _, count)| count > 0);
        Self { matching, total, percent, parts }
    }
}
