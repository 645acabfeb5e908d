//! The Alpine image, from a mirror on loopback to a booted machine.

use std::fs;

use harness::{
    fixtures::{Cache, Packages},
    run::{Job, Program, vm::VmRunner},
};

use crate::{
    alpine_mirror::{INDEX, MINIROOTFS, Mirror, Reply, gzip, member},
    images::kernel_file,
    rig::{self, job, printed},
};

/// `kernel` in the EFI wrapping that Alpine ships.
fn zboot(kernel: &[u8]) -> Vec<u8> {
    const HEADER: usize = 4096;
    let payload = gzip(kernel);
    let (offset, size) = ((HEADER as u32).to_le_bytes(), (payload.len() as u32).to_le_bytes());
    let mut file = [&b"MZ\0\0zimg"[..], &offset, &size, &[0; 8], b"gzip"].concat();
    file.resize(HEADER, 0);
    [file, payload, b"what follows the payload".to_vec()].concat()
}

pub fn boots_and_runs_a_package() {
    let debian = rig::kernel_package();
    let mut kernel = vec![(
        "boot/vmlinuz-virt".to_owned(),
        zboot(&fs::read(kernel_file(&debian.path)).unwrap()),
    )];
    for module in walkdir::WalkDir::new(&debian.path).into_iter().map(Result::unwrap) {
        let name = module.file_name().to_string_lossy();
        if let Some(name @ ("virtio_blk" | "squashfs" | "overlay")) = name.strip_suffix(".ko.xz") {
            let plain =
                duct::cmd!("xz", "-dc", module.path()).stdout_capture().run().unwrap().stdout;
            kernel.push((format!("lib/modules/virt/kernel/{name}.ko.gz"), gzip(&plain)));
        }
    }
    let kernel: Vec<_> = kernel.iter().map(|(name, content)| (&**name, &**content)).collect();
    let busybox = fs::read(rig::busybox().path.join("bin/busybox")).unwrap();

    let mut mirror = Mirror::start(&[("etc/alpine-release", b"3.23.2\n"), ("usr/bin/env", b"")]);
    mirror.add_package("linux-virt", "D:initramfs-generator\n", &kernel);
    mirror.add_package("busybox", "p:cmd:busybox=1.0\n", &[("bin/busybox", &busybox)]);
    mirror.add_package("xz", "D:cmd:busybox\n", &[("etc/motd", b"xz\n")]);

    let (folder, _) = rig::scratch_cache();
    fs::remove_file(folder.path().join("kernels")).unwrap();
    let (cache, image) = (Cache::at(folder.path()).unwrap(), mirror.image());
    let run = || {
        let job = Job {
            program: Program::InSysroot("/usr/bin/busybox".into()),
            sysroot: Some(Packages::new(&cache).tree(&image, &["xz-utils".into()]).unwrap()),
            ..job(&["cat", "/etc/alpine-release", "/etc/motd"])
        };
        printed(&VmRunner::new(&cache, &image, &rig::options()).unwrap(), &job)
    };
    assert_eq!(run(), "3.23.2\nxz\n");
    // A warm cache needs no mirror.
    mirror.replies.lock().unwrap().clear();
    assert_eq!(run(), "3.23.2\nxz\n");
}

pub fn a_bad_download_is_named_and_not_kept() {
    let mut mirror = Mirror::start(&[("etc/alpine-release", b"3.23.2\n")]);
    let other = mirror.add_package("tea", "", &[("file", b"leaves")]);
    let apk = mirror.add_package("app", "", &[("file", b"honest")]);
    let good = mirror.replies.lock().unwrap().clone();
    let whole = |body: Vec<u8>| Some(Reply { length: body.len(), body });
    let cut = |path: &str| good[path].body[..good[path].length - 10].to_vec();
    let flipped = |path: &str| {
        let mut body = good[path].body.clone();
        *body.last_mut().unwrap() ^= 1;
        whole(body)
    };
    let mut swapped = good[&other].body.clone();
    swapped.resize(good[&apk].length, 0);
    let appended = [good[INDEX].body.clone(), member(&[("APKINDEX", b"")], true)].concat();

    for (path, reply, cause) in [
        (&*apk, None, "404"),
        (&apk, Some(Reply { body: cut(&apk), ..good[&apk] }), "curl: (18)"),
        (&apk, whole(cut(&apk)), "bytes, not"),
        (&apk, flipped(&apk), "its files do not have the hash"),
        (&apk, whole(swapped), "its checksum is not the one in the index"),
        (INDEX, flipped(INDEX), "its signature is wrong"),
        (INDEX, whole(appended), "its signature is wrong"),
        (INDEX, whole(member(&[("APKINDEX", b"")], true)), "it is not signed"),
        (INDEX, whole(b"<html>".to_vec()), "cut short or damaged"),
        (MINIROOTFS, flipped(MINIROOTFS), "its SHA-256 is"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let packages = Packages::new(&Cache::at(folder.path()).unwrap());
        let fetch = || packages.tree(&mirror.image(), &["app".into()]);
        mirror.replies.lock().unwrap().remove(path);
        mirror.replies.lock().unwrap().extend(reply.map(|reply| (path.to_owned(), reply)));
        let error = format!("{:#}", fetch().unwrap_err());
        assert!(error.contains(path) && error.contains(cause), "{error}");

        mirror.replies.lock().unwrap().clone_from(&good);
        assert_eq!(fs::read(fetch().unwrap().path.join("file")).unwrap(), b"honest");
    }
}

pub fn only_alpines_keys_are_trusted_by_default() {
    let mut mirror = Mirror::start(&[]);
    mirror.add_package("app", "", &[]);
    let (folder, mut image) = (tempfile::tempdir().unwrap(), mirror.image());
    image.distribution.as_mut().unwrap().keys = None;
    let error = Packages::new(&Cache::at(folder.path()).unwrap())
        .tree(&image, &["app".into()])
        .unwrap_err();
    assert!(format!("{error:#}").ends_with("is not trusted"), "{error:#}");
}
