//! A mode's command and environment, with their placeholders.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};

use crate::error::Usage;

const PROGRAM: &str = "{program}";
const ARGS: &str = "{args}";
const SYSROOT: &str = "{sysroot}";

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Template {
    words: Vec<String>,
    env: BTreeMap<String, String>,
}

/// What a command starts first.
#[cfg(target_os = "linux")]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject<'a> {
    /// The job's own program.
    Native,
    /// This binary, which needs no other program of the host.
    Emulator(&'a Path),
    /// A script, a shell or a launcher such as `env`, which does.
    Wrapper,
}

impl Template {
    pub fn new(words: &[String], env: &BTreeMap<String, String>) -> Result<Self> {
        let Some(first) = words.first() else {
            bail!(Usage("a mode's command is empty".to_owned()));
        };
        if !first.starts_with('{') && !Path::new(first).is_absolute() {
            bail!(Usage(format!("the command's first word, `{first}`, is not an absolute path")));
        }
        Ok(Self { words: words.to_vec(), env: env.clone() })
    }

    /// Every text that may name a file of the host.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.words.iter().chain(self.env.values()).map(String::as_str)
    }

    /// The same template with `change` applied to each of its texts.
    pub fn map(&self, change: impl Fn(&str) -> String) -> Self {
        Self {
            words: self.words.iter().map(|word| change(word)).collect(),
            env: self.env.iter().map(|(name, value)| (name.clone(), change(value))).collect(),
        }
    }

    pub fn with_sysroot(&self, sysroot: &str) -> Self {
        self.map(|text| text.replace(SYSROOT, sysroot))
    }

    /// The command line of one job. Inside a longer word, `{args}` is quoted for a shell.
    pub fn arguments(&self, program: &str, args: &[String]) -> Result<Vec<String>> {
        let mut line = Vec::new();
        for word in &self.words {
            if word == ARGS {
                line.extend_from_slice(args);
            } else if word.contains(ARGS) {
                let quoted = shlex::try_join(args.iter().map(String::as_str))?;
                let parts: Vec<_> =
                    word.split(ARGS).map(|part| part.replace(PROGRAM, program)).collect();
                line.push(parts.join(&quoted));
            } else {
                line.push(word.replace(PROGRAM, program));
            }
        }
        Ok(line)
    }

    pub fn env(&self) -> &BTreeMap<String, String> {
        &self.env
    }

    #[cfg(target_os = "linux")]
    pub fn subject(&self) -> Subject<'_> {
        let first = &self.words[0];
        if first == PROGRAM {
            return Subject::Native;
        }
        let runs_another = |word: &String| {
            word.starts_with('-') && !word.starts_with("--") && word.ends_with('c')
                || super::named::script(Path::new(word)).is_some()
                || which::which_in(word, Some(crate::run::launch::PATH), "/").is_ok()
        };
        let is_binary = crate::magic::is_elf(Path::new(first));
        if is_binary && !self.words[1..].iter().any(runs_another) {
            Subject::Emulator(Path::new(first))
        } else {
            Subject::Wrapper
        }
    }

    /// The same template, starting `path` in place of its first word.
    #[cfg(target_os = "linux")]
    pub fn starting(mut self, path: &Path) -> Self {
        self.words[0] = path.to_string_lossy().into_owned();
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn template(words: &[&str]) -> Template {
        let words: Vec<_> = words.iter().map(ToString::to_string).collect();
        Template::new(&words, &BTreeMap::new()).unwrap()
    }

    #[test]
    fn a_jobs_arguments_stay_text() {
        let args = ["a b".to_owned(), "{program}".to_owned()];
        let expand = |words| template(words).with_sysroot("/s").arguments("p", &args).unwrap();
        assert_eq!(
            expand(&["/emu", "-L{sysroot}", "{program}", "{args}"]),
            ["/emu", "-L/s", "p", "a b", "{program}"]
        );
        assert_eq!(expand(&["/sh", "{program} {args}"]), ["/sh", "p 'a b' '{program}'"]);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn tells_emulators_from_wrappers() {
        assert_eq!(template(&["{program}"]).subject(), Subject::Native);
        assert_eq!(
            template(&["/bin/cat", "-cpu", "max", "{program}"]).subject(),
            Subject::Emulator(Path::new("/bin/cat"))
        );
        assert_eq!(template(&["/bin/sh", "-ec", "{program}"]).subject(), Subject::Wrapper);
        assert_eq!(template(&["/usr/bin/env", "cat", "{program}"]).subject(), Subject::Wrapper);
    }
}
