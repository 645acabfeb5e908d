//! One test: its `[[test]]` table, and what that means once the defaults are filled in.

use std::{
    collections::BTreeMap,
    fmt,
    path::{Path, PathBuf},
    time::Duration,
};

use serde::{
    Deserialize, Deserializer,
    de::{self, value::MapAccessDeserializer},
};

use super::{
    Corpus,
    values::{InnerPath, KernelVersion, Name, OutputRegex, Seconds},
};
use crate::{
    fixtures::{Libc, Link},
    format::{Format, Normaliser, Reader, signal_number},
    run::{Arch, Ending, launch::SUITE_FOLDER},
};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

#[derive(Debug, Clone)]
pub struct Test {
    pub name: Name,
    pub code: Code,
    pub libc: Libc,
    pub link: Link,
    pub cflags: Vec<String>,
    pub args: Vec<String>,
    pub stdin: String,
    pub env: BTreeMap<String, String>,
    pub files: BTreeMap<String, FileSource>,
    pub timeout: Duration,
    pub root: bool,
    /// The only architecture that it is for, if any.
    pub arch: Option<Arch>,
    pub requires: Option<KernelVersion>,
    /// How it must end on Linux. Absent where any exit or signal will do.
    pub ending: Option<Ending>,
    pub reader: Reader,
    /// The arguments that make a TAP producer pass over its first `{count}` cases.
    pub resume: Vec<String>,
}

#[derive(Debug, Clone)]
pub enum Code {
    Source(PathBuf),
    Prebuilt(PathBuf),
    /// An absolute path in the corpus's packages or suite.
    Packaged(String),
    /// C source at this path inside the corpus's suite.
    SuiteSource(PathBuf),
}

/// Where a staged file's content comes from.
#[derive(Debug, Clone)]
pub enum FileSource {
    Text {
        text: String,
        executable: bool,
    },
    Copy(PathBuf),
    /// C source, built like the test unless `link` says otherwise.
    Built {
        source: PathBuf,
        link: Option<Link>,
        cflags: Vec<String>,
    },
}

#[derive(Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct TestTable {
    pub(super) name: Option<Name>,
    pub(super) source: Option<PathBuf>,
    pub(super) program: Option<String>,
    libc: Option<Libc>,
    link: Option<Link>,
    cflags: Option<Vec<String>>,
    pub(super) args: Option<Vec<String>>,
    stdin: Option<String>,
    #[serde(default)]
    pub(super) env: BTreeMap<String, String>,
    #[serde(default)]
    files: BTreeMap<InnerPath, FileSource>,
    timeout: Option<Seconds>,
    root: Option<bool>,
    arch: Option<Arch>,
    requires: Option<KernelVersion>,
    exit: Option<u8>,
    signal: Option<String>,
    pub(super) format: Option<Format>,
    pattern: Option<OutputRegex>,
    normalise: Option<Vec<Normaliser>>,
    resume: Option<Vec<String>>,
    pub(super) each: Option<Vec<String>>,
    pub(super) each_line: Option<PathBuf>,
    pub(super) each_file: Option<String>,
    pub(super) runtest: Option<PathBuf>,
}

impl Test {
    /// A test with every setting at its default.
    pub fn new(name: Name, code: Code) -> Self {
        let format = if matches!(code, Code::Source(_)) { Format::Observe } else { Format::Plain };
        Self {
            name,
            code,
            libc: Libc::Musl,
            link: Link::Static,
            cflags: Vec::new(),
            args: Vec::new(),
            stdin: String::new(),
            env: BTreeMap::new(),
            files: BTreeMap::new(),
            timeout: DEFAULT_TIMEOUT,
            root: false,
            arch: None,
            requires: None,
            ending: Some(Ending::Exit(0)),
            reader: Reader { format, pattern: None, normalisers: Vec::new() },
            resume: Vec::new(),
        }
    }

    pub fn is_for(&self, arch: Arch) -> bool {
        self.arch.is_none_or(|only| only == arch)
    }
}

impl TestTable {
    pub(super) fn of_source(source: PathBuf) -> Self {
        Self { source: Some(source), ..Self::default() }
    }

    /// The C files that this table builds.
    pub(super) fn sources(&self) -> impl Iterator<Item = PathBuf> {
        let staged = self.files.values().filter_map(|file| match file {
            FileSource::Built { source, .. } => Some(source),
            _ => None,
        });
        self.source.iter().chain(staged).cloned()
    }

    pub(super) fn resolve(self, defaults: &Self, corpus: &Corpus) -> Result<Test, String> {
        let names_code = self.source.is_some() || self.program.is_some();
        let code = if names_code { self.code(corpus)? } else { defaults.code(corpus)? };
        let name = match (&self.name, &self.source) {
            (Some(name), _) => name.clone(),
            (None, Some(source)) => source.with_extension("").display().to_string().try_into()?,
            (None, None) => return Err("this test needs a `name`".to_owned()),
        };
        let mut test = Test::new(name, code);
        test.arch = corpus.arch;
        defaults.apply(&mut test, &corpus.folder)?;
        self.apply(&mut test, &corpus.folder)?;
        // A suite's exit status depends on its results, and its reader checks that it does.
        if test.reader.format.has_cases() && self.ending()?.or(defaults.ending()?).is_none() {
            test.ending = None;
        }
        if !test.resume.is_empty() && test.reader.format != Format::Tap {
            return Err("only the format `tap` takes `resume`".to_owned());
        }
        let mut words = test.args.iter().chain(test.env.keys()).chain(test.env.values());
        if words.any(|word| word.contains('\0')) {
            return Err("arguments and variables cannot hold NUL".to_owned());
        }
        Ok(test)
    }

    fn code(&self, corpus: &Corpus) -> Result<Code, String> {
        let has_sysroot = corpus.suite.is_some() || !corpus.packages.is_empty();
        match (&self.source, &self.program) {
            (Some(source), None) => match source.strip_prefix(SUITE_FOLDER) {
                Ok(inner) if corpus.suite.is_some() => Ok(Code::SuiteSource(inner.to_owned())),
                _ => Ok(Code::Source(existing(&corpus.folder, source)?)),
            },
            (None, Some(program)) if program.starts_with('/') && has_sysroot => {
                Ok(Code::Packaged(program.clone()))
            }
            (None, Some(program)) => Ok(Code::Prebuilt(existing(&corpus.folder, program)?)),
            _ => Err("a test needs either `source` or `program`".to_owned()),
        }
    }

    fn apply(&self, test: &mut Test, folder: &Path) -> Result<(), String> {
        fn set<T: Clone>(setting: &mut T, given: &Option<T>) {
            if let Some(value) = given {
                setting.clone_from(value);
            }
        }
        set(&mut test.libc, &self.libc);
        set(&mut test.link, &self.link);
        set(&mut test.args, &self.args);
        set(&mut test.stdin, &self.stdin);
        set(&mut test.root, &self.root);
        set(&mut test.timeout, &self.timeout.map(|seconds| seconds.0));
        set(&mut test.arch, &self.arch.map(Some));
        set(&mut test.requires, &self.requires.map(Some));
        set(&mut test.ending, &self.ending()?.map(Some));
        set(&mut test.resume, &self.resume);
        set(&mut test.reader.format, &self.format);
        set(&mut test.reader.pattern, &self.pattern.clone().map(Some));
        test.reader.normalisers.extend(self.normalise.iter().flatten().cloned());
        test.cflags.extend(self.cflags.iter().flatten().cloned());
        test.env.extend(self.env.clone());
        for (InnerPath(path), file) in &self.files {
            let mut file = file.clone();
            if let FileSource::Copy(source) | FileSource::Built { source, .. } = &mut file {
                *source = existing(folder, &source)?;
            }
            test.files.insert(path.clone(), file);
        }
        Ok(())
    }

    fn ending(&self) -> Result<Option<Ending>, String> {
        match (self.exit, &self.signal) {
            (code, None) => Ok(code.map(Ending::Exit)),
            (None, Some(name)) => match signal_number(name) {
                Some(number) => Ok(Some(Ending::Signal(number))),
                None => Err(format!("`{name}` is not a signal name such as SIGSEGV")),
            },
            (Some(_), Some(_)) => Err("a test ends by `exit` or by `signal`, not both".to_owned()),
        }
    }
}

fn existing(folder: &Path, relative: impl AsRef<Path>) -> Result<PathBuf, String> {
    let path = folder.join(relative);
    if path.is_file() { Ok(path) } else { Err(format!("there is no file {}", path.display())) }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct FileTable {
    text: Option<String>,
    executable: Option<bool>,
    from: Option<PathBuf>,
    source: Option<PathBuf>,
    link: Option<Link>,
    cflags: Option<Vec<String>>,
}

// Written out because `untagged` would replace the messages about unknown keys.
impl<'de> Deserialize<'de> for FileSource {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(FileVisitor)
    }
}

struct FileVisitor;

impl<'de> de::Visitor<'de> for FileVisitor {
    type Value = FileSource;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("the file's text, or a table with one of `text`, `from` and `source`")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<FileSource, E> {
        Ok(FileSource::Text { text: text.to_owned(), executable: false })
    }

    fn visit_map<M: de::MapAccess<'de>>(self, map: M) -> Result<FileSource, M::Error> {
        let FileTable { text, executable, from, source, link, cflags } =
            FileTable::deserialize(MapAccessDeserializer::new(map))?;
        match (text, executable, from, source, link, cflags) {
            (Some(text), executable, None, None, None, None) => {
                Ok(FileSource::Text { text, executable: executable.unwrap_or(false) })
            }
            (None, None, Some(path), None, None, None) => Ok(FileSource::Copy(path)),
            (None, None, None, Some(source), link, cflags) => {
                Ok(FileSource::Built { source, link, cflags: cflags.unwrap_or_default() })
            }
            _ => Err(de::Error::invalid_value(de::Unexpected::Map, &self)),
        }
    }
}
