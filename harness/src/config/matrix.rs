//! `corpus/matrix.toml`: the modes, laid over the built-in ones.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;

use super::{
    CiGroup, Document, Name, Tracing,
    mode_table::{self, ModeTable},
};
use crate::{
    error::Usage,
    fixtures::Packages,
    run::{
        Arch,
        vm::{Image, Profile, VmOptions},
    },
};

#[derive(Debug)]
pub struct Matrix {
    pub modes: BTreeMap<String, Mode>,
    pub images: BTreeMap<String, Image>,
    pub profiles: BTreeMap<String, Profile>,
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
    pub trace: Option<Tracing>,
}

#[derive(Debug, Clone)]
pub enum RunnerKind {
    /// An emulator, started on the host.
    Command { command: Vec<String>, env: BTreeMap<String, String>, provider: Provider },
    /// The host's own kernel.
    Host,
    /// A kernel in a virtual machine.
    Vm(Box<VmMode>),
}

#[derive(Debug, Clone)]
pub struct VmMode {
    pub image: String,
    pub options: VmOptions,
    /// Where on the host the first word of the wrapper's command comes from, if it does.
    pub provider: Option<Provider>,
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
    /// Further files that the command needs. `{NAME}` in it stands for the path of each.
    #[serde(default)]
    pub files: BTreeMap<String, PackagedFile>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PackagedFile {
    pub package: String,
    pub arch: Arch,
    pub path: String,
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
    image: BTreeMap<Name, Image>,
    #[serde(default)]
    profile: BTreeMap<Name, Profile>,
    #[serde(default)]
    ci: Vec<CiGroup>,
}

impl Matrix {
    /// `own_corpora` names the corpora that lie beside the `document`.
    pub fn parse(document: &Document, own_corpora: &[String]) -> Result<Self, Usage> {
        let mut matrix = Self {
            modes: BTreeMap::new(),
            images: Image::builtin(),
            profiles: Profile::builtin(),
            all: Vec::new(),
            default_subject: String::new(),
            builtin_corpora: Vec::new(),
            ci: Vec::new(),
        };
        matrix.add_machines(document)?;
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
        let image = named.map(|name| &self.images[name]).filter(|image| image.arch == mode.arch);
        image.unwrap_or_else(|| self.default_image(mode.arch))
    }

    pub fn default_image(&self, arch: Arch) -> &Image {
        &self.images[self.default_image_name(arch)]
    }

    /// Debian, unless this host can fetch only Alpine.
    pub(super) fn default_image_name(&self, arch: Arch) -> &'static str {
        let (debian, alpine) = match arch {
            Arch::Aarch64 => ("debian-13-aarch64", "alpine-aarch64"),
            Arch::X86_64 => ("debian-13-x86_64", "alpine-x86_64"),
        };
        let can_fetch = |name: &str| Packages::available(&self.images[name]).is_ok();
        if can_fetch(alpine) && !can_fetch(debian) { alpine } else { debian }
    }

    /// Comes before any mode is read, so that built-in modes use a project's replacements too.
    fn add_machines(&mut self, document: &Document) -> Result<(), Usage> {
        let file: MatrixFile = document.toml()?;
        for (name, mut image) in file.image {
            image.anchor(mode_table::folder_of(document));
            self.images.insert(name.to_string(), image);
        }
        self.profiles
            .extend(file.profile.into_iter().map(|(name, profile)| (name.to_string(), profile)));
        Ok(())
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
        let corpora = table.corpora.clone();
        Ok(Mode {
            name: name.to_owned(),
            arch: table.arch,
            runner: mode_table::read_runner(self, document, name, spanned)?,
            reference: table.reference.clone().map(Spanned::into_inner),
            corpora: corpora.map(|names| names.into_iter().map(Spanned::into_inner).collect()),
            trace: table.trace.clone().map(Spanned::into_inner),
        })
    }

    fn check_reference(&self, name: &str, arch: Arch) -> Result<(), Usage> {
        let reference = self.mode(name)?;
        if !reference.is_real_linux() {
            return Err(Usage(format!(
                "`{name}` is not known to be real Linux; a reference has the runner \"vm\" or \"host\", \
                 and no command or translator"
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
        match &self.runner {
            RunnerKind::Command { .. } => false,
            RunnerKind::Host => true,
            RunnerKind::Vm(vm) => vm.options.wrapper.is_none() && vm.options.translator.is_none(),
        }
    }

    pub fn image(&self) -> Option<&str> {
        match &self.runner {
            RunnerKind::Vm(vm) => Some(&vm.image),
            _ => None,
        }
    }

    pub fn runs(&self, corpus: &str) -> bool {
        self.corpora.as_ref().is_none_or(|names| names.iter().any(|name| name == corpus))
    }
}
