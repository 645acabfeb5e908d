//! The `observe` format: each `name=value` line on stdout is one check.

use std::collections::HashMap;

use bstr::ByteSlice;

use super::{Observation, name, text};

const BEGIN: &[u8] = b"# probe: begin";
const END: &[u8] = b"# probe: end";

/// The most checks that one test may print.
pub const CHECK_LIMIT: usize = 200_000;

pub fn read(stdout: &[u8]) -> Observation {
    let mut observation = Observation::default();
    let mut repeats: HashMap<&[u8], usize> = HashMap::new();
    let mut other_lines: Vec<u8> = Vec::new();
    let mut awaits_end = false;
    for (number, whole_line) in stdout.lines_with_terminator().enumerate() {
        if number == CHECK_LIMIT {
            return incomplete(Observation::default(), &format!("more than {CHECK_LIMIT} lines"));
        }
        let line = whole_line.strip_suffix(b"\n").unwrap_or(whole_line);
        match line.split_once_str("=") {
            _ if line == BEGIN || line == END => awaits_end = line == BEGIN,
            _ if line.starts_with(b"#") => {}
            Some((raw_name, value)) if !raw_name.is_empty() => {
                let mut name = text::check_name(raw_name);
                let count = repeats.entry(raw_name).or_default();
                *count += 1;
                if *count > 1 {
                    // No printed name holds `=`, so this one cannot collide.
                    name = format!("{name}={count}");
                }
                observation.values.insert(name, text::value(value));
            }
            _ => other_lines.extend(whole_line),
        }
    }
    let printed_no_check = observation.values.is_empty();
    if !other_lines.is_empty() {
        observation.set(name::STDOUT, text::value(&other_lines));
    }
    match (printed_no_check, awaits_end) {
        (true, _) => incomplete(observation, "it printed no check"),
        (false, true) => incomplete(observation, "it stopped before its end marker"),
        (false, false) => observation,
    }
}

fn incomplete(mut observation: Observation, cause: &str) -> Observation {
    observation.set(name::INCOMPLETE, cause);
    observation
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(stdout: &str, expected: &[(&str, &str)]) {
        let values = read(stdout.as_bytes()).values;
        let values: Vec<_> = values.iter().map(|(k, v)| (k.as_str(), v.as_str())).collect();
        assert_eq!(values, expected);
    }

    #[test]
    fn every_line_but_a_comment_is_kept() {
        check("a=1\n# b=2\nc=x=y", &[("a", "1"), ("c", "x=y")]);
        check("a=1\nnoise\n", &[("a", "1"), ("@stdout", "noise\n")]);
        check("a=1\na=2\n", &[("a", "1"), ("a=2", "2")]);
        check("a=1\r\n", &[("a", "1\\x0d")]);
        check("@ending=exit 0\n", &[("\\x40ending", "exit 0")]);
    }

    #[test]
    fn output_that_proves_nothing_is_incomplete() {
        check("", &[("@incomplete", "it printed no check")]);
        check("# probe: begin\na=1\n# probe: end\n", &[("a", "1")]);
        check(
            "# probe: begin\na=1\n",
            &[("a", "1"), ("@incomplete", "it stopped before its end marker")],
        );
    }
}
