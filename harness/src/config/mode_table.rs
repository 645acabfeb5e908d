//! One `[mode.NAME]` table, and the runner that it describes.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::Deserialize;
use toml::Spanned;

use super::{Document, Matrix, Provider, RunnerKind, Tracing, VmMode};
use crate::{
    error::Usage,
    run::{
        Arch,
        vm::{FileSystem, Hypervisor, Translator, VmOptions, Wrapper},
    },
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct ModeTable {
    runner: RunnerName,
    pub arch: Arch,
    command: Option<Spanned<Vec<String>>>,
    env: Option<Spanned<BTreeMap<String, String>>>,
    provider: Option<Spanned<Provider>>,
    image: Option<Spanned<String>>,
    profile: Option<Spanned<String>>,
    filesystem: Option<Spanned<FileSystem>>,
    packages: Option<Spanned<Vec<String>>>,
    files: Option<Spanned<Vec<PathBuf>>>,
    translator: Option<Spanned<Translator>>,
    hypervisor: Option<Spanned<Hypervisor>>,
    pub reference: Option<Spanned<String>>,
    pub corpora: Option<Vec<Spanned<String>>>,
    pub trace: Option<Spanned<Tracing>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum RunnerName {
    Command,
    Host,
    Vm,
}

/// The runner of the mode `name`. `matrix` has the images and profiles that it may use.
pub(super) fn read_runner(
    matrix: &Matrix,
    document: &Document,
    name: &str,
    spanned: &Spanned<ModeTable>,
) -> Result<RunnerKind, Usage> {
    let table = spanned.get_ref();
    table.check_keys(document)?;
    if let Some(command) = &table.command {
        check_command(command.get_ref(), &value(&table.provider).unwrap_or_default())
            .map_err(|cause| document.error_in(command, cause))?;
    }
    Ok(match table.runner {
        RunnerName::Command => RunnerKind::Command {
            command: value(&table.command)
                .ok_or_else(|| document.error_in(spanned, format!("`{name}` needs `command`")))?,
            env: value(&table.env).unwrap_or_default(),
            provider: value(&table.provider).unwrap_or_default(),
        },
        RunnerName::Host => RunnerKind::Host,
        RunnerName::Vm => RunnerKind::Vm(Box::new(VmMode {
            image: table.image(matrix, document)?,
            options: table.vm_options(matrix, document)?,
            provider: value(&table.provider),
        })),
    })
}

impl ModeTable {
    /// A key that would have no effect is a mistake.
    fn check_keys(&self, document: &Document) -> Result<(), Usage> {
        let (is_command, is_vm) =
            (self.runner == RunnerName::Command, self.runner == RunnerName::Vm);
        let wraps = is_vm && self.command.is_some();
        for (key, start, allowed) in [
            ("command", start(&self.command), is_command || is_vm),
            ("env", start(&self.env), is_command || wraps),
            ("provider", start(&self.provider), is_command || wraps),
            ("trace", start(&self.trace), is_command),
            ("packages", start(&self.packages), wraps),
            ("files", start(&self.files), wraps),
            ("image", start(&self.image), is_vm),
            ("profile", start(&self.profile), is_vm),
            ("filesystem", start(&self.filesystem), is_vm),
            ("translator", start(&self.translator), is_vm),
            ("hypervisor", start(&self.hypervisor), is_vm),
        ] {
            if let Some(start) = start.filter(|_| !allowed) {
                let condition = if is_vm && key != "trace" { " without a `command`" } else { "" };
                return Err(
                    document.error_at(start, format!("this runner takes no `{key}`{condition}"))
                );
            }
        }
        Ok(())
    }

    fn image(&self, matrix: &Matrix, document: &Document) -> Result<String, Usage> {
        let arch = if self.translator.is_some() { Arch::Aarch64 } else { self.arch };
        let Some(name) = &self.image else { return Ok(matrix.default_image_name(arch).to_owned()) };
        let cause = match matrix.images.get(name.get_ref()) {
            None => Usage::unknown("image", name.get_ref(), matrix.images.keys()),
            // A command may be an emulator.
            Some(image) if image.arch == arch || self.command.is_some() => {
                return Ok(name.get_ref().clone());
            }
            Some(_) => Usage(format!("`{}` is not {arch}", name.get_ref())),
        };
        Err(document.error_in(name, cause))
    }

    fn vm_options(&self, matrix: &Matrix, document: &Document) -> Result<VmOptions, Usage> {
        let profile = match &self.profile {
            None => &matrix.profiles["default"],
            Some(name) => matrix.profiles.get(name.get_ref()).ok_or_else(|| {
                document.error_in(
                    name,
                    Usage::unknown("profile", name.get_ref(), matrix.profiles.keys()),
                )
            })?,
        };
        let hypervisor = value(&self.hypervisor).unwrap_or_default();
        if let Some(translator) = &self.translator {
            if self.arch != Arch::X86_64 {
                return Err(document.error_in(translator, "a translator runs only x86_64 programs"));
            }
            if *translator.get_ref() == Translator::Rosetta && hypervisor != Hypervisor::Vfkit {
                return Err(document.error_in(translator, "Rosetta needs `hypervisor = \"vfkit\"`"));
            }
        }
        let files = value(&self.files).unwrap_or_default();
        let wrapper = value(&self.command).map(|command| Wrapper {
            command,
            env: value(&self.env).unwrap_or_default(),
            packages: value(&self.packages).unwrap_or_default(),
            files: files.iter().map(|file| folder_of(document).join(file)).collect(),
        });
        Ok(VmOptions {
            machines: 1,
            profile: profile.clone(),
            filesystem: value(&self.filesystem).unwrap_or_default(),
            wrapper,
            translator: value(&self.translator),
            hypervisor,
        })
    }
}

/// What the paths in `document` are relative to.
pub(super) fn folder_of(document: &Document) -> &Path {
    document.path.parent().unwrap_or(Path::new(""))
}

fn value<T: Clone>(key: &Option<Spanned<T>>) -> Option<T> {
    key.clone().map(Spanned::into_inner)
}

fn start<T>(key: &Option<Spanned<T>>) -> Option<usize> {
    key.as_ref().map(|value| value.span().start)
}

fn check_command(command: &[String], provider: &Provider) -> Result<(), String> {
    if !command.iter().any(|word| word.contains("{program}")) {
        return Err("the command must hold \"{program}\"".to_owned());
    }
    let is_misspelt = |word: &&String| {
        let inner = word.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
        inner.is_some_and(|name| {
            name.chars().all(char::is_alphabetic)
                && !["program", "args", "sysroot"].contains(&name)
                && !provider.files.contains_key(name)
        })
    };
    match command.iter().find(is_misspelt) {
        Some(word) => Err(format!("`{word}` is not {{program}}, {{args}} or {{sysroot}}")),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(keys: &str) -> Result<Matrix, Usage> {
        let text = format!("[mode.mine]\nrunner = 'vm'\narch = 'aarch64'\n{keys}");
        Matrix::parse(&Document::new("corpus/matrix.toml", &text), &[])
    }

    #[test]
    fn a_mode_uses_the_projects_own_image_and_profile() {
        let matrix = parse(
            "image = 'own'\nprofile = 'wide'\nfilesystem = 'vfat'\n\
             [image.own]\narch = 'aarch64'\nkernel.file = 'Image'\n\
             [profile.wide]\ncpus = 4\n",
        )
        .unwrap();
        let RunnerKind::Vm(mode) = &matrix.modes["mine"].runner else { panic!() };
        assert_eq!(
            (mode.options.profile.cpus.get(), mode.options.filesystem),
            (4, FileSystem::Vfat)
        );
        assert!(matrix.images[&mode.image].files().eq([Path::new("corpus/Image")]));
    }

    #[test]
    fn mistakes_are_named_with_their_line() {
        for (keys, message) in [
            ("image = 'debian-13-x86_64'", ":4: `debian-13-x86_64` is not aarch64"),
            ("profile = 'hardend'", ":4: "),
            ("filesystem = 'ntfs'", ":4: unknown variant `ntfs`"),
            ("packages = ['runsc']", ":4: this runner takes no `packages` without a `command`"),
            ("command = ['runsc']", ":4: the command must hold"),
            ("translator = 'rosetta'", ":4: a translator runs only x86_64"),
            ("[profile.none]\ncpus = 0", ":5: invalid value"),
            (
                "command = ['x', '{program}']\nreference = 'mine'",
                ":5: `mine` is not known to be real",
            ),
        ] {
            let Usage(error) = parse(keys).unwrap_err();
            assert!(error.contains(message), "{error}");
        }
    }
}
