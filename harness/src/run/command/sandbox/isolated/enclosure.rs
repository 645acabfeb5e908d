//! Enters the namespaces, and keeps them clean from one job to the next.

use std::{
    fs::{self, File, Metadata},
    os::{
        fd::AsRawFd,
        unix::{
            fs::{FileExt, MetadataExt},
            net::UnixStream,
        },
    },
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use rustix::{
    fs::Mode,
    io::Errno,
    mount::{UnmountFlags, unmount},
    process::{Pid, Signal, WaitOptions, geteuid, set_parent_process_death_signal, umask, wait},
    system::sethostname,
};

use super::{kernel, root};
use crate::run::{
    command::{
        protocol::{self, ProgramFile, Reply, Setup},
        sandbox::{
            enclosure::{Enclosure, beneath},
            work_folder,
        },
        template::Template,
    },
    launch,
};

const NAMESPACES: i32 = libc::CLONE_NEWPID
    | libc::CLONE_NEWNS
    | libc::CLONE_NEWIPC
    | libc::CLONE_NEWNET
    | libc::CLONE_NEWUTS;
const SYSTEM_V_LISTS: [&str; 3] = ["/proc/sysvipc/msg", "/proc/sysvipc/sem", "/proc/sysvipc/shm"];

/// Moves this process and its next child to new namespaces. Returns the root that it left.
pub fn leave_host(harness: &UnixStream) -> Result<File> {
    let host = File::open("/")?;
    // Root needs no user namespace, but with one each sandbox has its own count of tasks.
    match kernel::unshare(libc::CLONE_NEWUSER) {
        Ok(()) => {
            protocol::send(harness, &Reply::MapIds)?;
            protocol::receive::<()>(harness)?;
        }
        Err(_) if geteuid().is_root() => {}
        Err(error) => return Err(error).context("cannot create a user namespace"),
    }
    kernel::unshare(NAMESPACES).context("cannot create namespaces")?;
    Ok(host)
}

pub struct Isolated {
    template: Template,
    /// The host's root, where programs come from.
    host: File,
    /// The program folder, by way of a mount that is writable and hidden from jobs.
    programs: File,
    staged: Option<ProgramFile>,
    fresh_work_folder: Metadata,
    system_v_lists: Vec<File>,
    fresh_traces: Vec<u64>,
    /// Sets the pid that was last given out. Not every kernel has it.
    last_pid: Option<File>,
}

impl Isolated {
    pub fn new(setup: &Setup, host: File) -> Result<Self> {
        set_parent_process_death_signal(Some(Signal::KILL))?;
        umask(Mode::from_raw_mode(launch::UMASK));
        sethostname(launch::HOSTNAME.as_bytes())?;
        kernel::raise_loopback().context("cannot raise the loopback interface")?;
        let template = root::enter(setup)?;

        let program_folder = Path::new(launch::JOB_FOLDER).join(launch::PROGRAM_FOLDER);
        kernel::mount_new("tmpfs", &program_folder, "mode=755")?;
        let programs = File::open(&program_folder)?;
        kernel::bind_read_only(&program_folder, &program_folder)?;

        let mut isolated = Self {
            template,
            host,
            programs,
            staged: None,
            fresh_work_folder: mount_work_folder()?,
            system_v_lists: SYSTEM_V_LISTS.iter().flat_map(File::open).collect(),
            fresh_traces: Vec::new(),
            last_pid: File::options().write(true).open("/proc/sys/kernel/ns_last_pid").ok(),
        };
        isolated.fresh_traces = isolated.traces()?;
        Ok(isolated)
    }

    /// Figures that differ once a job has left a file or an IPC object outside its folder.
    fn traces(&self) -> Result<Vec<u64>> {
        let mut traces = Vec::new();
        for folder in launch::TEMPORARY_FOLDERS.into_iter().chain([root::MESSAGE_QUEUES]) {
            // On these file systems a folder's size follows the number of its entries.
            let metadata = fs::metadata(folder)?;
            traces.extend([metadata.len(), metadata.mode().into()]);
        }
        for list in &self.system_v_lists {
            traces.push(list.read_at(&mut [0; 512], 0)? as u64);
        }
        Ok(traces)
    }
}

fn work_folder() -> PathBuf {
    Path::new(launch::JOB_FOLDER).join(launch::WORK_FOLDER)
}

fn mount_work_folder() -> Result<Metadata> {
    let (mode, user, group) = (launch::FOLDER_PERMISSIONS, launch::USER, launch::GROUP);
    let options = format!("mode={mode:o},uid={user},gid={group},{}", root::SCRATCH_SIZE);
    kernel::mount_new("tmpfs", &work_folder(), &options)?;
    Ok(work_folder().metadata()?)
}

fn path_of(folder: &File) -> PathBuf {
    format!("/proc/self/fd/{}", folder.as_raw_fd()).into()
}

impl Enclosure for Isolated {
    fn template(&self) -> &Template {
        &self.template
    }

    fn work_folder(&self) -> PathBuf {
        work_folder()
    }

    fn outside_tasks(&self) -> u64 {
        0
    }

    fn stage(&mut self, program: Option<&ProgramFile>) -> Result<()> {
        if self.staged.as_ref() == program {
            return Ok(());
        }
        let folder = path_of(&self.programs);
        if let Some(old) = self.staged.take() {
            fs::remove_file(folder.join(old.name))?;
        }
        if let Some(new) = program {
            work_folder::copy_program(
                &beneath(&path_of(&self.host), &new.source),
                &folder.join(&new.name),
            )?;
        }
        self.staged = program.cloned();
        Ok(())
    }

    fn sweep(&self, _leader: Pid) {
        // Every orphan is a child of process 1, so a job that left none needs no killing.
        if wait(WaitOptions::NOHANG).is_err() {
            return;
        }
        kernel::kill_all();
        while !matches!(wait(WaitOptions::empty()), Err(Errno::CHILD)) {}
    }

    fn reset(&mut self) -> Result<bool> {
        let state =
            |folder: &Metadata| (folder.len(), folder.mode(), folder.ctime(), folder.ctime_nsec());
        if state(&work_folder().metadata()?) != state(&self.fresh_work_folder) {
            unmount(work_folder(), UnmountFlags::DETACH)?;
            self.fresh_work_folder = mount_work_folder()?;
        }
        // Otherwise pids grow long enough to overflow the buffers of tests that print them.
        if let Some(last_pid) = &self.last_pid {
            last_pid.write_at(b"1", 0)?;
        }
        Ok(self.traces()? == self.fresh_traces)
    }
}
