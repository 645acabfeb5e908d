//! What the cases share: the guest program, runners, and caches that they may damage.

use std::{fs, os::unix::fs::symlink, path::Path, sync::Arc, thread, time::Duration};

use harness::{
    digest,
    fixtures::{Build, Cache, Libc, Link, Packages, Toolchain},
    run::{
        Arch, Ending, Job, Program, Runner, Tree,
        vm::{Image, VmOptions, VmRunner},
    },
};
use tempfile::TempDir;

pub fn cache() -> Cache {
    Cache::open().unwrap()
}

pub fn image(name: &str) -> Image {
    Image::builtin()[name].clone()
}

pub fn debian() -> Image {
    image("debian-13-aarch64")
}

/// One machine, so that each job follows the last on it.
pub fn options() -> VmOptions {
    VmOptions { machines: 1, ..VmOptions::default() }
}

pub fn runner() -> VmRunner {
    runner_with(&options())
}

pub fn runner_with(options: &VmOptions) -> VmRunner {
    VmRunner::new(&cache(), &debian(), options).unwrap()
}

pub fn kernel_package() -> Arc<Tree> {
    Packages::new(&cache()).kernel(&debian(), "linux-image-cloud-arm64").unwrap()
}

pub fn busybox() -> Arc<Tree> {
    Packages::new(&cache()).tree(&debian(), &["busybox-static".into()]).unwrap()
}

/// A cache with the user's downloads and builds, but no snapshot or disk, at an awkward path.
pub fn scratch_cache() -> (TempDir, Cache) {
    let folder = tempfile::Builder::new().prefix("vm, é 'cache' ").tempdir().unwrap();
    for kind in ["zig", "zig-cache", "libc", "builds", "kernels"] {
        let shared = cache().path().join(kind);
        fs::create_dir_all(&shared).unwrap();
        symlink(shared, folder.path().join(kind)).unwrap();
    }
    let cache = Cache::at(folder.path()).unwrap();
    (folder, cache)
}

pub fn job(args: &[&str]) -> Job {
    job_for(Arch::Aarch64, args)
}

pub fn job_for(arch: Arch, args: &[&str]) -> Job {
    let build = Build {
        source: Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/vm/guest.c"),
        arch,
        libc: Libc::Musl,
        link: Link::Static,
        cflags: ["-Wall", "-Wextra", "-Werror"].map(String::from).into(),
        include: Vec::new(),
    };
    let path = Toolchain::new(&cache()).build(&build).unwrap();
    Job {
        program: Program::File {
            digest: digest::of_file(&path).unwrap(),
            name: "guest".into(),
            path,
        },
        args: args.iter().map(|arg| arg.to_string()).collect(),
        env: Default::default(),
        stdin: Vec::new(),
        files: Vec::new(),
        sysroot: None,
        timeout: Duration::from_secs(300),
        root: false,
    }
}

/// The stdout of a job that must succeed.
pub fn printed(runner: &VmRunner, job: &Job) -> String {
    let outcome = runner.run(job).unwrap();
    let complaint = String::from_utf8_lossy(&outcome.stderr.bytes);
    assert_eq!(outcome.ending, Ending::Exit(0), "{:?}: {complaint}", job.args);
    String::from_utf8(outcome.stdout.bytes).unwrap()
}

pub fn refusal(cache: &Cache, image: &Image, options: &VmOptions) -> String {
    format!("{:#}", VmRunner::new(cache, image, options).err().expect("an error"))
}

/// Polls for what is bound to happen; the limit only keeps a failure from hanging.
pub fn eventually<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let pause = || thread::sleep(Duration::from_millis(50));
    (0..6000)
        .find_map(|_| {
            look().or_else(|| {
                pause();
                None
            })
        })
        .expect("it never happened")
}
