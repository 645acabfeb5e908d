//! Hands each job to a machine that is as good as new.

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{Condvar, Mutex, MutexGuard, PoisonError},
};

use anyhow::{Context, Result, bail};

use super::{
    FileSystem, Hypervisor, Image, Translator, VmOptions,
    channel::Channel,
    disks,
    launcher::{self, Launcher},
    machine::{Machine, Task},
    protocol::Batch,
    qemu::{Qemu, TREE_SLOTS},
    system, translator,
    vfkit::Vfkit,
    wrapper::Wrapping,
};
use crate::{
    error::{Absent, Usage},
    fixtures::{Cache, KernelSource, Packages},
    run::{Ending, Job, Outcome, Runner, Tree, launch},
};

pub struct VmRunner {
    cache: Cache,
    options: VmOptions,
    launcher: Box<dyn Launcher>,
    release: String,
    wrapping: Option<Wrapping>,
    /// The disks of the trees that lie under every job's sysroot.
    base_layers: Vec<PathBuf>,
    /// By the key of their trees.
    disks: Mutex<HashMap<String, PathBuf>>,
    pool: Mutex<Pool>,
    returned: Condvar,
}

#[derive(Default)]
struct Pool {
    idle: Vec<Machine>,
    busy: usize,
    /// The disks that a new machine gets: those that jobs asked for, latest first.
    recent_disks: Vec<PathBuf>,
}

impl VmRunner {
    /// Whether this host can run `image` with the default options.
    pub fn available(image: &Image) -> Result<(), Absent> {
        Self::available_with(image, &VmOptions::default())
    }

    /// Touches no network and starts no machine.
    pub fn available_with(image: &Image, options: &VmOptions) -> Result<(), Absent> {
        if options.translator == Some(Translator::Rosetta) {
            translator::rosetta_available()?;
        }
        match options.hypervisor {
            Hypervisor::Qemu => Qemu::find(image.arch)?,
            Hypervisor::Vfkit => Vfkit::find()?,
        };
        if options.filesystem == FileSystem::Ext4 {
            disks::mke2fs()?;
        }
        match image.kernel {
            KernelSource::Package(_) => Packages::available(image),
            KernelSource::File(_) => Ok(()),
        }
    }

    /// Fetches and boots what the cache lacks, and starts the first machine.
    pub fn new(cache: &Cache, image: &Image, options: &VmOptions) -> Result<Self> {
        if let Some(missing) = image.files().find(|path| !path.exists()) {
            bail!(Usage(format!("the image names {}, which does not exist", missing.display())));
        }
        let packages = Packages::new(cache);
        let mut trees = Vec::new();
        if let Some(wrapper) =
            options.wrapper.as_ref().filter(|wrapper| !wrapper.packages.is_empty())
        {
            trees.push(packages.tree(image, &wrapper.packages)?);
        }
        trees.extend(packages.root(image)?);
        let wrapping =
            options.wrapper.as_ref().map(|wrapper| Wrapping::new(wrapper, &trees)).transpose()?;

        let mut setup = system::setup(&options.profile);
        if let Some(wrapping) = &wrapping {
            wrapping.install(&mut setup);
        }
        if let Some(translator) = &options.translator {
            translator::install(&mut setup, translator, &packages, image)?;
        }
        let (launcher, mut first) = launcher::prepare(cache, image, options, setup)?;
        let release = make_ready(&mut first, options.filesystem)?;
        Ok(Self {
            cache: cache.clone(),
            options: options.clone(),
            launcher,
            release,
            wrapping,
            base_layers: trees
                .iter()
                .map(|tree| disks::of_tree(cache, tree))
                .collect::<Result<_>>()?,
            disks: Mutex::default(),
            pool: Mutex::new(Pool {
                idle: vec![Machine::new(first, Vec::new())],
                ..Pool::default()
            }),
            returned: Condvar::new(),
        })
    }

    /// The release of the running kernel, as `uname -r` prints it.
    pub fn kernel(&self) -> Result<String> {
        Ok(self.release.clone())
    }

    fn task<'a>(&self, job: &'a Job) -> Result<Task<'a>> {
        let mut layers: Vec<_> =
            job.sysroot.iter().map(|tree| self.disk(tree)).collect::<Result<_>>()?;
        // An overlay refuses the same layer twice.
        layers.retain(|layer| !self.base_layers.contains(layer));
        layers.extend(self.base_layers.iter().cloned());
        let mut environment = launch::environment(job);
        let arguments = match &self.wrapping {
            Some(wrapping) => {
                environment.extend(wrapping.environment(job));
                wrapping.arguments(job)?
            }
            None => {
                [launch::program_path(&job.program)].into_iter().chain(job.args.clone()).collect()
            }
        };
        let environment =
            environment.iter().map(|(name, value)| format!("{name}={value}")).collect();
        Ok(Task {
            job,
            arguments,
            environment,
            layers,
            root: job.root || self.options.profile.root,
        })
    }

    fn disk(&self, tree: &Tree) -> Result<PathBuf> {
        if let Some(disk) = lock(&self.disks).get(&tree.key) {
            return Ok(disk.clone());
        }
        let disk = disks::of_tree(&self.cache, tree)?;
        lock(&self.disks).insert(tree.key.clone(), disk.clone());
        Ok(disk)
    }

    /// Waits for a place in the pool, and fills it with a machine that has `layers`.
    fn lease(&self, layers: &[PathBuf]) -> Result<Lease<'_>> {
        let is_full = |pool: &mut Pool| pool.busy >= self.options.machines.max(1);
        let mut pool = self
            .returned
            .wait_while(lock(&self.pool), is_full)
            .unwrap_or_else(PoisonError::into_inner);
        pool.busy += 1;
        pool.recent_disks.retain(|disk| !layers.contains(disk));
        pool.recent_disks.splice(..0, layers.iter().cloned());
        pool.recent_disks.truncate(TREE_SLOTS);
        let disks = pool.recent_disks.clone();
        let fits = |machine: &Machine| machine.has_disks(layers) && machine.is_reusable();
        let idle = match pool.idle.iter().position(fits) {
            Some(index) => Some(pool.idle.swap_remove(index)),
            None => pool.idle.pop(),
        };
        drop(pool);

        let mut lease = Lease { runner: self, machine: idle.filter(fits) };
        if lease.machine.is_none() {
            let mut channel =
                self.launcher.launch(&disks.iter().map(PathBuf::as_path).collect::<Vec<_>>())?;
            make_ready(&mut channel, self.options.filesystem)?;
            lease.machine = Some(Machine::new(channel, disks));
        }
        Ok(lease)
    }
}

impl Runner for VmRunner {
    fn run(&self, job: &Job) -> Result<Outcome> {
        let task = self.task(job)?;
        if task.arguments.iter().chain(&task.environment).any(|text| text.contains('\0')) {
            let cause = "an argument or a variable holds a NUL".to_owned();
            return Ok(Outcome::bare(Ending::NotStarted(cause)));
        }
        self.lease(&task.layers)?.machine.as_mut().context("no machine")?.run(&task)
    }
}

/// A place in the pool.
struct Lease<'a> {
    runner: &'a VmRunner,
    machine: Option<Machine>,
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        let machine = self.machine.take().filter(Machine::is_reusable);
        let mut pool = lock(&self.runner.pool);
        pool.idle.extend(machine);
        pool.busy -= 1;
        self.runner.returned.notify_one();
    }
}

/// Gives a new machine its working folder. Returns its kernel's release.
fn make_ready(channel: &mut Channel, filesystem: FileSystem) -> Result<String> {
    let mut steps = Batch::default();
    system::mount_work_folder(&mut steps, filesystem);
    steps.identify();
    channel.carry_out(steps)?.context("the agent did not name its kernel")
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
