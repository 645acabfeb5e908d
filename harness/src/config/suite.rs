//! Outside suites: where their files come from, and the lists of tests that they bring.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::Deserialize;

use super::Document;
use crate::{
    error::Usage,
    magic,
    run::launch::{self, SUITE_FOLDER},
};

/// Where an LTP install keeps its programs.
const LTP_PROGRAMS: &str = "testcases/bin";

/// Files that a corpus's tests find at [`SUITE_FOLDER`].
#[derive(Debug, Clone, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Suite {
    Folder(PathBuf),
    SourcePackage(String),
}

/// One line of an LTP runtest file.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Runtest {
    pub tag: String,
    pub program: String,
    pub args: Vec<String>,
}

/// The lines of a file, trimmed, without blank ones and comments.
pub(super) fn listed_lines(path: &Path) -> Result<Vec<String>, Usage> {
    let document = Document::read(path)?;
    let lines = document.text.lines().map(str::trim);
    Ok(lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned).collect())
}

impl Runtest {
    pub fn parse(line: &str, install: &Path) -> Result<Self, String> {
        let Some((tag, command)) = line.split_once(char::is_whitespace) else {
            return Err(format!("the runtest entry `{line}` has no command"));
        };
        let needs_shell = command.contains(|character| "$;|&<>()*?`\"'\\#~".contains(character));
        let mut words = command.split_whitespace().map(str::to_owned);
        let (program, args) = match words.next() {
            // Not every emulator can be started on a script.
            Some(name)
                if !needs_shell && magic::is_elf(&install.join(LTP_PROGRAMS).join(&name)) =>
            {
                (format!("{SUITE_FOLDER}/{LTP_PROGRAMS}/{name}"), words.collect())
            }
            _ => ("/bin/sh".to_owned(), vec!["-c".to_owned(), command.trim().to_owned()]),
        };
        Ok(Self { tag: tag.to_owned(), program, args })
    }

    pub fn environment() -> BTreeMap<String, String> {
        let path = format!("{SUITE_FOLDER}/{LTP_PROGRAMS}:{}", launch::PATH);
        let variables = [("LTPROOT", SUITE_FOLDER), ("PATH", &path), ("TMPDIR", "/tmp")];
        variables.map(|(name, value)| (name.to_owned(), value.to_owned())).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_plain_call_of_a_binary_goes_without_the_shell() {
        let install = tempfile::tempdir().unwrap();
        let programs = install.path().join(LTP_PROGRAMS);
        std::fs::create_dir_all(&programs).unwrap();
        std::fs::write(programs.join("dup01"), b"\x7fELF").unwrap();
        std::fs::write(programs.join("du01.sh"), "#!/bin/sh").unwrap();
        let line = |text| {
            let Runtest { tag, program, args } = Runtest::parse(text, install.path()).unwrap();
            format!("{tag} {program} {args:?}")
        };
        assert_eq!(line("tag \tdup01 -i  5"), r#"tag /suite/testcases/bin/dup01 ["-i", "5"]"#);
        assert_eq!(line("tag dup01 $TMPDIR"), r#"tag /bin/sh ["-c", "dup01 $TMPDIR"]"#);
        assert_eq!(line("tag du01.sh"), r#"tag /bin/sh ["-c", "du01.sh"]"#);
        assert!(Runtest::parse("tag", install.path()).is_err());
    }
}
