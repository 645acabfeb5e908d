//! Builds and fetches what a test needs, and turns it into a job.

use std::{
    collections::HashMap,
    fs,
    hash::Hash,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use anyhow::{Context, Result, bail};

use super::resume;
use crate::{
    builtin,
    config::{Code, Corpus, FileSource, KernelVersion, Mode, Suite, Test},
    digest,
    error::Usage,
    fixtures::{Build, Image, Link, Packages, Toolchain, bytecode, suite},
    format::{Observation, Reader},
    project::Project,
    run::{Arch, Ending, Job, Program, Runner, StagedFile, Tree},
};

const STAGED_FILE_LIMIT: u64 = 64 << 20;

/// A test that any runner can start.
#[derive(Debug, Clone)]
pub struct Prepared {
    pub job: Job,
    pub reader: Reader,
    pub resume: Vec<String>,
    /// How it must end on Linux. Absent where any exit or signal will do.
    pub ending: Option<Ending>,
    pub requires: Option<KernelVersion>,
    /// Covers everything about the test itself that could change its recording.
    pub key: String,
}

pub struct Preparer<'a> {
    project: &'a Project,
    arch: Arch,
    /// The source of packages. Subject and reference get the same bytes.
    image: &'a Image,
    toolchain: Toolchain,
    digests: Memo<PathBuf, String>,
    suites: Memo<Suite, Arc<Tree>>,
    /// By corpus.
    sysroots: Memo<String, Option<Arc<Tree>>>,
}

impl Prepared {
    pub fn observe(&self, runner: &dyn Runner) -> Result<Observation> {
        resume::observe(runner, &self.job, &self.reader, &self.resume)
    }
}

impl<'a> Preparer<'a> {
    pub fn new(project: &'a Project, mode: &'a Mode) -> Self {
        Self {
            project,
            arch: mode.arch,
            image: project.matrix.package_image(mode),
            toolchain: Toolchain::new(&project.cache),
            digests: Memo::default(),
            suites: Memo::default(),
            sysroots: Memo::default(),
        }
    }

    /// `corpus` is absent for a program that the user named on the command line.
    pub fn prepare(&self, corpus: Option<&Corpus>, test: &Test) -> Result<Prepared> {
        let sysroot = corpus.map(|corpus| self.sysroot(corpus)).transpose()?.flatten();
        let program = match &test.code {
            Code::Source(source) => self.program(&self.build(corpus, test, source)?)?,
            Code::SuiteSource(inner) => {
                let suite = corpus.and_then(|corpus| corpus.suite.as_ref()).context("no suite")?;
                let root = &self.suite(suite)?.path;
                let build = self.build(corpus, test, &root.join(inner))?;
                self.program(&Build { include: vec![root.join("include")], ..build })?
            }
            Code::Prebuilt(path) => Program::File {
                path: path.clone(),
                name: file_name(path),
                digest: self.digest(path)?,
            },
            Code::Packaged(path) => Program::InSysroot(path.clone()),
        };
        let mut files = Vec::new();
        for (path, source) in &test.files {
            let (content, executable) = match source {
                FileSource::Text { text, executable } => (text.as_bytes().into(), *executable),
                FileSource::Copy(path) => read_staged(path)?,
                FileSource::Built { source, link, cflags } => {
                    let build = self.staged_build(corpus, test, source, *link, cflags)?;
                    read_staged(&self.toolchain.build(&build)?)?
                }
            };
            files.push(StagedFile { path: path.clone(), content, executable });
        }
        let job = Job {
            program,
            args: test.args.clone(),
            env: test.env.clone(),
            stdin: test.stdin.clone().into_bytes(),
            files,
            sysroot,
            timeout: test.timeout,
            root: test.root,
        };
        let requires =
            test.requires.map_or_else(|| declared_kernel(&test.code), |v| Ok(Some(v)))?;
        let (reader, ending) = (test.reader.clone(), test.ending.clone());
        Ok(Prepared {
            job,
            reader,
            resume: test.resume.clone(),
            ending,
            requires,
            key: self.key(corpus, test)?,
        })
    }

    /// [`Prepared::key`], without building or fetching anything.
    pub fn key(&self, corpus: Option<&Corpus>, test: &Test) -> Result<String> {
        let program = match &test.code {
            Code::Source(source) => self.build(corpus, test, source)?.key()?,
            Code::Prebuilt(path) => format!("{} {}", file_name(path), self.digest(path)?),
            Code::Packaged(path) => path.clone(),
            // The suite's version stands for the content.
            Code::SuiteSource(inner) => {
                self.build(corpus, test, inner)?.recipe().join(" ") + &inner.to_string_lossy()
            }
        };
        let mut files = Vec::new();
        match corpus.and_then(|corpus| corpus.suite.as_ref()) {
            Some(folder @ Suite::Folder(_)) => files.push(self.suite(folder)?.key.clone()),
            Some(Suite::SourcePackage(name)) => files.push(name.clone()),
            None => {}
        }
        for (path, source) in &test.files {
            files.push(path.clone());
            files.push(match source {
                FileSource::Text { text, executable } => format!("{executable} {text}"),
                FileSource::Copy(path) => {
                    format!("{} {}", is_executable(path)?, self.digest(path)?)
                }
                FileSource::Built { source, link, cflags } => {
                    self.staged_build(corpus, test, source, *link, cflags)?.key()?
                }
            });
        }
        let requires = test.requires.map(|version| version.to_string());
        Ok(digest::key([
            program,
            digest::key(&test.args),
            digest::key(test.env.iter().flat_map(|(name, value)| [name, value])),
            digest::key(files),
            digest::key(corpus.iter().flat_map(|corpus| &corpus.packages)),
            digest::key(test.reader.key_parts().chain(test.resume.clone()).chain(requires)),
            format!("{} {} {}", test.timeout.as_millis(), test.root, test.stdin),
        ]))
    }

    fn sysroot(&self, corpus: &Corpus) -> Result<Option<Arc<Tree>>> {
        self.sysroots.get(&corpus.name, |_| {
            let cache = &self.project.cache;
            let fetch = || {
                let tree = Packages::new(cache).tree(self.image, &corpus.packages)?;
                if corpus.compile_python {
                    bytecode::compiled(cache, self.image, tree)
                } else {
                    Ok(tree)
                }
            };
            let packages = (!corpus.packages.is_empty()).then(fetch).transpose()?;
            let Some(suite) = &corpus.suite else { return Ok(packages) };
            suite::sysroot(cache, packages.as_deref(), &*self.suite(suite)?).map(Some)
        })
    }

    fn suite(&self, suite: &Suite) -> Result<Arc<Tree>> {
        self.suites.get(suite, |suite| match suite {
            Suite::Folder(folder) => suite::copy_of(&self.project.cache, folder),
            Suite::SourcePackage(name) => {
                Packages::new(&self.project.cache).source(self.image, name)
            }
        })
    }

    fn program(&self, build: &Build) -> Result<Program> {
        let (path, digest) = (self.toolchain.build(build)?, build.key()?);
        Ok(Program::File { path, name: file_name(&build.source.with_extension("")), digest })
    }

    fn build(&self, corpus: Option<&Corpus>, test: &Test, source: &Path) -> Result<Build> {
        let home = corpus.map_or(&self.project.root, |corpus| &corpus.home);
        let mut homes = vec![home.clone()];
        if !home.join("corpus/include/probe.h").exists() {
            homes.push(builtin::root(&self.project.cache)?);
        }
        Ok(Build {
            source: source.to_owned(),
            arch: self.arch,
            libc: test.libc,
            link: test.link,
            cflags: test.cflags.clone(),
            include: homes.iter().map(|home| home.join("corpus/include")).collect(),
        })
    }

    fn staged_build(
        &self,
        corpus: Option<&Corpus>,
        test: &Test,
        source: &Path,
        link: Option<Link>,
        cflags: &[String],
    ) -> Result<Build> {
        let mut build = self.build(corpus, test, source)?;
        build.link = link.unwrap_or(build.link);
        build.cflags.extend_from_slice(cflags);
        Ok(build)
    }

    fn digest(&self, path: &PathBuf) -> Result<String> {
        self.digests.get(path, |path| digest::of_file(path))
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_executable(path: &Path) -> Result<bool> {
    Ok(fs::metadata(path)?.permissions().mode() & 0o100 != 0)
}

fn read_staged(path: &Path) -> Result<(Arc<[u8]>, bool)> {
    if fs::metadata(path)?.len() > STAGED_FILE_LIMIT {
        let limit = STAGED_FILE_LIMIT >> 20;
        bail!(Usage(format!("{} is over the limit of {limit} MiB", path.display())));
    }
    let content = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok((content.into(), is_executable(path)?))
}

/// The kernel that a source asks for with a line `/* requires: linux 6.6 */`.
fn declared_kernel(code: &Code) -> Result<Option<KernelVersion>> {
    let Code::Source(path) = code else { return Ok(None) };
    let source = fs::read(path)?;
    let source = String::from_utf8_lossy(&source);
    Ok(source.split_once("/* requires: linux ").and_then(|(_, at)| KernelVersion::of_release(at)))
}

/// Results of slow work that many tests share.
struct Memo<K, V>(Mutex<HashMap<K, V>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Clone + Eq + Hash, V: Clone> Memo<K, V> {
    fn get(&self, key: &K, work: impl FnOnce(&K) -> Result<V>) -> Result<V> {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(value) = known().get(key) {
            return Ok(value.clone());
        }
        let value = work(key)?;
        known().insert(key.clone(), value.clone());
        Ok(value)
    }
}
