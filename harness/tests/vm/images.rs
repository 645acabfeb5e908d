//! Other kernels, other architectures, and programs between the kernel and the job.

use std::{
    env,
    fs::{self, File},
    path::{Path, PathBuf},
};

use harness::{
    fixtures::KernelSource,
    run::{
        Arch, Job, Program, Runner,
        vm::{Hypervisor, Image, Translator, VmOptions, VmRunner, Wrapper},
    },
};

use crate::rig::{self, job, job_for, printed};

fn check_release(image: &Image, start: &str, end: &str) {
    let runner = VmRunner::new(&rig::cache(), image, &rig::options()).unwrap();
    let release = printed(&runner, &job_for(image.arch, &["cat", "/proc/sys/kernel/osrelease"]));
    assert_eq!(release.trim(), runner.kernel().unwrap());
    assert!(release.starts_with(start) && release.trim().ends_with(end), "{release}");
}

pub fn debian_12() {
    check_release(&rig::image("debian-12-aarch64"), "6.1.", "arm64");
}

pub fn x86_64() {
    check_release(&rig::image("debian-13-x86_64"), "6.12.", "amd64");
}

pub fn a_users_own_kernel_and_root() {
    let (folder, cache) = rig::scratch_cache();
    let package = rig::kernel_package();
    let mut archive = tar::Builder::new(File::create(folder.path().join("root.tar")).unwrap());
    archive.append_dir_all(".", &rig::busybox().path).unwrap();
    archive.into_inner().unwrap();
    fs::copy(kernel_file(&package.path), folder.path().join("Image")).unwrap();
    let definition = format!(
        "arch = 'aarch64'\nkernel.file = 'Image'\nroot = 'root.tar'\nmodules = ['loop']\nmodule-folder = '{}'",
        package.path.display()
    );
    let mut image: Image = toml::from_str(&definition).unwrap();
    image.anchor(folder.path());

    let runner = VmRunner::new(&cache, &image, &rig::options()).unwrap();
    assert!(printed(&runner, &job(&["cat", "/proc/modules"])).contains("loop "));
    assert!(
        printed(&runner, &job(&["cat", "/usr/share/doc/busybox-static/copyright"]))
            .contains("usybox")
    );

    let key = image.key();
    image.kernel = KernelSource::File(folder.path().join("root.tar"));
    assert_ne!(image.key(), key);
    assert!(
        rig::refusal(&cache, &image, &rig::options()).ends_with("not a Linux kernel for aarch64")
    );
}

pub fn kernel_file(package: &Path) -> PathBuf {
    let mut files = fs::read_dir(package.join("boot")).unwrap().map(|file| file.unwrap().path());
    files.find(|path| path.to_string_lossy().contains("vmlinuz")).unwrap()
}

pub fn a_wrapper_starts_each_job() {
    let wrapper = Wrapper {
        command: ["busybox", "env", "{program}", "{args}"].map(String::from).into(),
        env: [("ADDED".into(), "wrapped".into())].into(),
        packages: vec!["busybox-static".into()],
        files: Vec::new(),
    };
    let runner = rig::runner_with(&VmOptions { wrapper: Some(wrapper.clone()), ..rig::options() });
    assert!(
        runner
            .run(&job(&["describe", "a b"]))
            .unwrap()
            .stderr
            .bytes
            .starts_with(b"../bin/guest|a b|wrapped|")
    );

    let without_packages = Wrapper { packages: Vec::new(), ..wrapper };
    let options = VmOptions { wrapper: Some(without_packages), ..rig::options() };
    assert!(
        rig::refusal(&rig::cache(), &rig::debian(), &options)
            .starts_with("`busybox` is in neither")
    );
}

/// Rosetta's path, but for vsock, the share and Rosetta itself. `stand-ins/vfkit` is first on `PATH`.
pub fn vfkit_and_a_translator() {
    const INNER: &str = "VM_TEST_HAS_STAND_INS";
    if env::var_os(INNER).is_none() {
        let path = format!(
            "{}/tests/vm/stand-ins:{}",
            env!("CARGO_MANIFEST_DIR"),
            env::var("PATH").unwrap()
        );
        let again = duct::cmd!(env::current_exe().unwrap(), "vfkit_and_a_translator");
        let run = again
            .env(INNER, "1")
            .env("PATH", path)
            .stderr_to_stdout()
            .stdout_capture()
            .unchecked()
            .run()
            .unwrap();
        let report = String::from_utf8_lossy(&run.stdout);
        return assert!(report.contains("1 passed"), "{report}");
    }
    let translator = Translator::Packaged {
        package: "qemu-user".into(),
        program: "/usr/bin/qemu-x86_64".into(),
        preserve_argv0: true,
    };
    let runner = rig::runner_with(&VmOptions {
        translator: Some(translator),
        hypervisor: Hypervisor::Vfkit,
        ..rig::options()
    });
    let foreign = runner.run(&job_for(Arch::X86_64, &["describe", "a b"])).unwrap();
    assert!(foreign.stderr.bytes.starts_with(b"../bin/guest|a b|"), "{foreign:?}");
    let in_tree = Job {
        program: Program::InSysroot("/bin/busybox".into()),
        sysroot: Some(rig::busybox()),
        ..job(&["uname", "-m"])
    };
    assert_eq!(printed(&runner, &in_tree), "aarch64\n");
}
