//! Lays out a job's folder in the scratch folder, anew for each job.

use std::{
    fs,
    os::unix::fs::{chown, symlink},
    path::{Path, PathBuf},
};

use anyhow::Result;
use rustix::{
    fs::Mode,
    process::{Pid, Signal, geteuid, kill_process_group, umask},
};

use super::{mirror::Mirror, scratch};
use crate::run::{
    command::{
        protocol::{ProgramFile, Setup},
        sandbox::{
            census,
            enclosure::{Enclosure, beneath},
            work_folder,
        },
        template::Template,
    },
    launch,
};

pub struct Shared {
    template: Template,
    job_folder: PathBuf,
    sysroot: Option<PathBuf>,
}

impl Shared {
    pub fn new(setup: &Setup, scratch: &Path) -> Result<Self> {
        scratch::adopt_orphans()?;
        umask(Mode::from_raw_mode(launch::UMASK as _));
        let (mut template, mut sysroot) = (setup.template.clone(), setup.sysroot.clone());
        if geteuid().is_root() {
            template = Mirror::at(scratch.join("host")).command(&template, &setup.named)?;
            sysroot =
                sysroot.map(|tree| Mirror::at(scratch.join("guest")).sysroot(&tree)).transpose()?;
        }
        let template =
            template.with_sysroot(&sysroot.as_deref().unwrap_or(Path::new("/")).to_string_lossy());
        Ok(Self { template, job_folder: beneath(scratch, launch::JOB_FOLDER), sysroot })
    }
}

impl Enclosure for Shared {
    fn template(&self) -> &Template {
        &self.template
    }

    fn work_folder(&self) -> PathBuf {
        self.job_folder.join(launch::WORK_FOLDER)
    }

    fn outside_tasks(&self) -> u64 {
        census::all().iter().map(|process| process.threads).sum()
    }

    fn stage(&mut self, program: Option<&ProgramFile>) -> Result<()> {
        let programs = self.job_folder.join(launch::PROGRAM_FOLDER);
        fs::create_dir_all(&programs)?;
        if let Some(program) = program {
            work_folder::copy_program(&program.source, &programs.join(&program.name))?;
        }
        if let Some(sysroot) = &self.sysroot {
            symlink(sysroot, self.job_folder.join(launch::SYSROOT_LINK))?;
        }
        fs::create_dir(self.work_folder())?;
        if geteuid().is_root() {
            chown(self.work_folder(), Some(launch::USER), Some(launch::GROUP))?;
        }
        Ok(())
    }

    fn sweep(&self, leader: Pid) {
        let _ = kill_process_group(leader, Signal::KILL);
        scratch::kill_descendants();
    }

    fn reset(&mut self) -> Result<bool> {
        scratch::remove_tree(&self.job_folder)?;
        Ok(true)
    }
}
