//! Cuts long values down to the part that matters: where they begin to differ.

const CUT: &str = "…";

/// Linux's value and the subject's, each of about `limit` bytes at most.
pub fn of_pair(
    linux: &Option<String>,
    subject: &Option<String>,
    limit: usize,
) -> (Option<String>, Option<String>) {
    let (linux, subject) = (linux.as_deref(), subject.as_deref());
    let start = match linux.zip(subject) {
        Some((linux, subject)) if linux != subject && linux.len().max(subject.len()) > limit => {
            let same = linux.bytes().zip(subject.bytes()).take_while(|(left, right)| left == right);
            linux.floor_char_boundary(same.count().saturating_sub(limit / 4))
        }
        _ => 0,
    };
    let cut = |value| window(value, start, limit);
    (linux.map(cut), subject.map(cut))
}

/// The last `limit` bytes of `text`.
pub fn tail(text: &str, limit: usize) -> String {
    window(text, text.ceil_char_boundary(text.len().saturating_sub(limit)), limit)
}

fn window(text: &str, start: usize, limit: usize) -> String {
    let end = text.floor_char_boundary(start + limit);
    let mark = |is_cut| if is_cut { CUT } else { "" };
    [mark(start > 0), &text[start..end], mark(end < text.len())].concat()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn values_that_differ_still_differ_when_cut(
            same in "[aé字\n]{0,90}",
            linux in "[aéè字]{0,40}",
            subject in "[aéè字]{0,40}",
        ) {
            let whole = |end| Some(format!("{same}{end}"));
            let (cut_linux, cut_subject) = of_pair(&whole(&linux), &whole(&subject), 32);
            prop_assert_eq!(cut_linux == cut_subject, linux == subject);
            prop_assert!(cut_linux.unwrap().len() <= 32 + 2 * CUT.len());
        }
    }
}
