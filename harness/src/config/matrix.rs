//! `corpus/matrix.toml`: the modes, laid over the built-in ones.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::{CiGroup, Document, Name};
use crate::{
    error::Usage,
    run::{Arch, vm::Image},
};

#[derive(Debug)]
pub struct Matrix {
    pub modes: BTreeMap<String, Mode>,
    pub images: BTreeMap<String, Image>,
    /// The modes that `harness matrix all` runs.
    pub all: Vec<String>,
    /// The mode that commands on one program use unless told otherwise.
    pub default_subject: String,
    /// Built-in corpora that this project runs beside its own.
    pub builtin_corpora: Vec<String>,
    pub ci: Vec<CiGroup>,
}

#[derive(Debug, Clone)]
pub struct Mode {
    pub name: String,
    pub arch: Arch,
    pub runner: RunnerKind,
    pub reference: Option<String>,
    /// Absent where the mode runs every corpus.
    pub corpora: Option<Vec<String>>,
}

#[derive(Debug, Clone)]
pub enum RunnerKind {
    /// An emulator, started on the host.
    Command { command: Vec<String>, env: BTreeMap<String, String>, provider: Provider },
    /// The host's own kernel.
    Host,
    /// A kernel in a virtual machine.
    Vm { image: String },
}

/// Where the first word of a command comes from, apart from `PATH`.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Provider {
    /// An environment variable that may hold its path.
    pub variable: Option<String>,
    /// A package of the harness's own workspace, built when the harness runs from its checkout.
    pub cargo: Option<String>,
    /// A distribution package that holds a static build of it.
    pub package: Option<String>,
    /// What to tell a user who lacks it.
    pub install: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct MatrixFile {
    all: Option<Vec<Spanned<String>>>,
    #[serde(default)]
    builtin_corpora: Vec<String>,
    #[serde(default)]
    mode: BTreeMap<Name, Spanned<ModeTable>>,
    #[serde(default)]
    ci: Vec<CiGroup>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct ModeTable {
    runner: RunnerName,
    arch: Arch,
    command: Option<Spanned<Vec<String>>>,
    env: Option<Spanned<BTreeMap<String, String>>>,
    provider: Option<Spanned<Provider>>,
    image: Option<Spanned<String>>,
    reference: Option<Spanned<String>>,
    corpora: Option<Vec<Spanned<String>>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum RunnerName {
    Command,
    Host,
    Vm,
}

impl Matrix {
    /// `own_corpora` names the corpora that lie beside the `document`.
    pub fn parse(document: &Document, own_corpora: &[String]) -> Result<Self, Usage> {
        let mut matrix = Self {
            modes: BTreeMap::new(),
            images: Image::builtin(),
            all: Vec::new(),
            default_subject: String::new(),
            builtin_corpora: Vec::new(),
            ci: Vec::new(),
        };
        matrix.add(&Document::new("built-in modes", include_str!("modes.toml")), &[])?;
        matrix.add(document, own_corpora)?;
        Ok(matrix)
    }

    pub fn mode(&self, name: &str) -> Result<&Mode, Usage> {
        self.modes.get(name).ok_or_else(|| Usage::unknown("mode", name, self.modes.keys()))
    }

    /// The mode that gives Linux's values for `mode`. Real Linux with no reference is its own.
    pub fn reference_of<'a>(&'a self, mode: &'a Mode) -> Option<&'a Mode> {
        match &mode.reference {
            Some(name) => self.modes.get(name),
            None => mode.is_real_linux().then_some(mode),
        }
    }

    /// The modes of `all`, and their references.
    pub fn active(&self) -> impl Iterator<Item = &Mode> {
        let is_used = |name: &String| {
            self.all.iter().any(|of| of == name || self.modes[of].reference.as_ref() == Some(name))
        };
        self.modes.values().filter(move |mode| is_used(&mode.name))
    }

    /// The image whose distribution gives `mode` its packages.
    pub fn package_image(&self, mode: &Mode) -> &Image {
        let named = self.reference_of(mode).and_then(Mode::image).or(mode.image());
        named.map_or_else(|| self.default_image(mode.arch), |name| &self.images[name])
    }

    pub fn default_image(&self, arch: Arch) -> &Image {
        &self.images[&format!("debian-13-{arch}")]
    }

    fn add(&mut self, document: &Document, own_corpora: &[String]) -> Result<(), Usage> {
        let file: MatrixFile = document.toml()?;
        self.builtin_corpora = file.builtin_corpora;
        for (name, table) in &file.mode {
            if name.contains('/') || matches!(&**name, "all" | "reference") {
                return Err(document.error_in(table, format!("a mode cannot be named `{name}`")));
            }
            self.modes.insert(name.to_string(), self.read_mode(document, name, table)?);
        }
        for table in file.mode.values().map(Spanned::get_ref) {
            if let Some(reference) = &table.reference {
                self.check_reference(reference.get_ref(), table.arch)
                    .map_err(|cause| document.error_in(reference, cause))?;
            }
            let corpora = || own_corpora.iter().chain(&self.builtin_corpora);
            let mut listed = table.corpora.iter().flatten();
            if let Some(name) = listed.find(|name| !corpora().any(|known| known == name.get_ref()))
            {
                let unknown = Usage::unknown("corpus", name.get_ref(), corpora());
                return Err(document.error_in(name, unknown));
            }
        }
        CiGroup::check_all(&file.ci, &self.modes, document)?;
        self.ci = file.ci;
        match file.all {
            Some(all) => {
                for name in &all {
                    self.mode(name.get_ref()).map_err(|cause| document.error_in(name, cause))?;
                }
                self.all = all.into_iter().map(Spanned::into_inner).collect();
            }
            None => {
                self.all.retain(|name| !file.mode.contains_key(name.as_str()));
                self.all.extend(file.mode.keys().map(Name::to_string));
            }
        }
        let is_emulator = |name: &&String| {
            let mode = &self.modes[*name];
            !mode.is_real_linux() && mode.reference.is_some()
        };
        if let Some(name) = self.all.iter().find(is_emulator) {
            self.default_subject.clone_from(name);
        }
        Ok(())
    }

    fn read_mode(
        &self,
        document: &Document,
        name: &str,
        spanned: &Spanned<ModeTable>,
    ) -> Result<Mode, Usage> {
        let table = spanned.get_ref();
        for (key, span, owner) in [
            ("command", table.command.as_ref().map(Spanned::span), RunnerName::Command),
            ("env", table.env.as_ref().map(Spanned::span), RunnerName::Command),
            ("provider", table.provider.as_ref().map(Spanned::span), RunnerName::Command),
            ("image", table.image.as_ref().map(Spanned::span), RunnerName::Vm),
        ] {
            if let Some(span) = span.filter(|_| table.runner != owner) {
                return Err(document.error_at(span.start, format!("this runner takes no `{key}`")));
            }
        }
        let missing = |key: &str| document.error_in(spanned, format!("`{name}` needs `{key}`"));
        let runner = match table.runner {
            RunnerName::Command => {
                let command = table.command.as_ref().ok_or_else(|| missing("command"))?;
                check_command(command.get_ref())
                    .map_err(|cause| document.error_in(command, cause))?;
                RunnerKind::Command {
                    command: command.get_ref().clone(),
                    env: table.env.clone().map(Spanned::into_inner).unwrap_or_default(),
                    provider: table.provider.clone().map(Spanned::into_inner).unwrap_or_default(),
                }
            }
            RunnerName::Host => RunnerKind::Host,
            RunnerName::Vm => {
                let image = table.image.as_ref().ok_or_else(|| missing("image"))?;
                self.check_image(image.get_ref(), table.arch)
                    .map_err(|cause| document.error_in(image, cause))?;
                RunnerKind::Vm { image: image.get_ref().clone() }
            }
        };
        let corpora = table.corpora.clone();
        Ok(Mode {
            name: name.to_owned(),
            arch: table.arch,
            runner,
            reference: table.reference.clone().map(Spanned::into_inner),
            corpora: corpora.map(|names| names.into_iter().map(Spanned::into_inner).collect()),
        })
    }

    fn check_image(&self, name: &str, arch: Arch) -> Result<(), Usage> {
        match self.images.get(name) {
            None => Err(Usage::unknown("image", name, self.images.keys())),
            Some(image) if image.arch != arch => Err(Usage(format!("`{name}` is not {arch}"))),
            Some(_) => Ok(()),
        }
    }

    fn check_reference(&self, name: &str, arch: Arch) -> Result<(), Usage> {
        let reference = self.mode(name)?;
        if !reference.is_real_linux() {
            return Err(Usage(format!(
                "`{name}` is not known to be real Linux; a reference has the runner \"vm\" or \"host\""
            )));
        }
        if reference.arch != arch {
            return Err(Usage(format!("`{name}` runs {}, not {arch}", reference.arch)));
        }
        Ok(())
    }
}

impl Mode {
    pub fn is_real_linux(&self) -> bool {
        matches!(self.runner, RunnerKind::Host | RunnerKind::Vm { .. })
    }

    pub fn image(&self) -> Option<&str> {
        match &self.runner {
            RunnerKind::Vm { image } => Some(image),
            _ => None,
        }
    }

    pub fn runs(&self, corpus: &str) -> bool {
        self.corpora.as_ref().is_none_or(|names| names.iter().any(|name| name == corpus))
    }
}

fn check_command(command: &[String]) -> Result<(), String> {
    if !command.iter().any(|word| word.contains("{program}")) {
        return Err("the command must hold \"{program}\"".to_owned());
    }
    let is_misspelt = |word: &&String| {
        let inner = word.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        inner.is_some_and(|name| {
            name.chars().all(char::is_alphabetic) && !["program", "args", "sysroot"].contains(&name)
        })
    };
    match command.iter().find(is_misspelt) {
        Some(word) => Err(format!("`{word}` is not {{program}}, {{args}} or {{sysroot}}")),
        None => Ok(()),
    }
}
