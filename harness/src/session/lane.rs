//! A mode on this host: its runner, which starts on first use.

use std::{collections::BTreeMap, sync::OnceLock};

use anyhow::{Result, anyhow};

use super::provider;
use crate::{
    config::{KernelVersion, Mode, RunnerKind, VmMode},
    digest,
    error::{Absent, Usage},
    host,
    plan::Prepared,
    project::Project,
    run::{
        Runner,
        command::CommandRunner,
        launch,
        vm::{VmOptions, VmRunner},
    },
    store::recording::Key,
};

pub struct Lane<'a> {
    pub mode: &'a Mode,
    project: &'a Project,
    jobs: usize,
    /// Identifies the system under the tests, for recordings.
    pub image_key: String,
    started: OnceLock<Result<Started>>,
}

struct Started {
    runner: Box<dyn Runner + Send>,
    /// Of the kernel that takes the system calls in the end. Absent on a Mac.
    release: Option<String>,
}

impl<'a> Lane<'a> {
    pub fn new(project: &'a Project, mode: &'a Mode, jobs: usize) -> Self {
        let image_key = match &mode.runner {
            RunnerKind::Vm(vm) => {
                digest::key([project.matrix.images[&vm.image].key(), vm.options.key()])
            }
            _ => format!("host {}", mode.arch),
        };
        Self { mode, project, jobs, image_key, started: OnceLock::new() }
    }

    /// Fails with [`Absent`] where this host cannot run the mode.
    pub fn runner(&self) -> Result<&dyn Runner> {
        Ok(&*self.started()?.runner)
    }

    pub fn kernel(&self) -> Result<Option<String>> {
        Ok(self.started()?.release.clone())
    }

    /// The runner, or why this host or this mode cannot run `test`.
    pub fn runner_for(&self, test: &Prepared) -> Result<Result<&dyn Runner, Absent>> {
        let started = match self.started() {
            Ok(started) => started,
            Err(error) => return error.downcast().map(Err),
        };
        let absent = |what, remedy: &str| Ok(Err(Absent { what, remedy: remedy.to_owned() }));
        if test.job.root && self.mode.image().is_none() {
            return absent("the test asks for root".to_owned(), "only a VM grants that");
        }
        match (test.requires, started.release.as_deref().and_then(KernelVersion::of_release)) {
            (Some(needed), Some(present)) if present < needed => {
                absent(format!("the test needs {needed}, not {present}"), "use a newer kernel")
            }
            _ => Ok(Ok(&*started.runner)),
        }
    }

    /// What a recording of `test` on this lane is filed under.
    pub fn key(&self, test: &Prepared) -> Key {
        let packages = test.job.sysroot.as_ref().map(|tree| tree.packages.clone());
        Key {
            packages: packages.unwrap_or_default(),
            ..self.key_without_packages(test.key.clone())
        }
    }

    pub fn key_without_packages(&self, test: String) -> Key {
        Key {
            test,
            launch: launch::key(),
            image: self.image_key.clone(),
            packages: BTreeMap::new(),
        }
    }

    /// What this host lacks for the mode. Boots nothing.
    pub fn available(&self) -> Result<Result<(), Absent>> {
        match &self.mode.runner {
            RunnerKind::Vm(vm) => Ok(self.vm_options(vm).map(drop)),
            _ => self.started().map(|_| Ok(())).or_else(|error| error.downcast().map(Err)),
        }
    }

    fn started(&self) -> Result<&Started> {
        self.started.get_or_init(|| self.start()).as_ref().map_err(|error| {
            if let Some(absent) = error.downcast_ref::<Absent>() {
                absent.clone().into()
            } else if let Some(Usage(cause)) = error.downcast_ref() {
                Usage(cause.clone()).into()
            } else {
                anyhow!("{error:#}")
            }
        })
    }

    fn start(&self) -> Result<Started> {
        let cache = &self.project.cache;
        let on_host = |command: &[String], env: &BTreeMap<String, String>| {
            let runner = Box::new(CommandRunner::new(command, env)?);
            Ok(Started { runner, release: host::linux_release() })
        };
        match &self.mode.runner {
            RunnerKind::Command { command, env, provider } => {
                on_host(&provider::complete(self.project, command, provider)?, env)
            }
            RunnerKind::Host if cfg!(target_os = "linux") && host::ARCH == self.mode.arch => {
                on_host(&["{program}".to_owned(), "{args}".to_owned()], &BTreeMap::new())
            }
            RunnerKind::Host => Err(anyhow!(Absent {
                what: format!("this host is not {} Linux", self.mode.arch),
                remedy: "use a mode whose runner is \"vm\"".to_owned(),
            })),
            RunnerKind::Vm(vm) => {
                let image = &self.project.matrix.images[&vm.image];
                let runner = VmRunner::new(cache, image, &self.vm_options(vm)?)?;
                Ok(Started { release: Some(runner.kernel()?), runner: Box::new(runner) })
            }
        }
    }

    /// The options of `vm` on this host, or what the host lacks for it.
    fn vm_options(&self, vm: &VmMode) -> Result<VmOptions, Absent> {
        let mut options = VmOptions { machines: self.jobs, ..vm.options.clone() };
        VmRunner::available_with(&self.project.matrix.images[&vm.image], &options)?;
        if let (Some(wrapper), Some(provider)) = (&mut options.wrapper, &vm.provider) {
            let program = provider::locate_for_guest(&wrapper.command[0], provider)?;
            wrapper.command[0] = program.file_name().unwrap_or_default().to_string_lossy().into();
            wrapper.files.push(program);
        }
        Ok(options)
    }
}
