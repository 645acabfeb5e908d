//! Each kind of guest build, run on a real kernel.

use std::fs;

use harness::{
    digest,
    error::Usage,
    fixtures::{Build, Libc, Link, Packages, Toolchain},
    run::{Arch, Ending, Job, Program, Runner},
};

use crate::rig;

fn build(source: &str, libc: Libc, link: Link) -> anyhow::Result<Program> {
    let folder = tempfile::Builder::new().prefix("a b").tempdir()?;
    let path = folder.path().join("-odd name.c");
    fs::write(&path, source)?;
    let build = Build {
        source: path,
        arch: Arch::Aarch64,
        libc,
        link,
        cflags: Vec::new(),
        include: Vec::new(),
    };
    let path = Toolchain::new(&rig::cache()).build(&build)?;
    Ok(Program::File { digest: digest::of_file(&path)?, name: "built".into(), path })
}

pub fn each_way_of_linking_gives_what_it_says() {
    // Bit 0: loaded by an interpreter. Bit 1: moved from its linked address. Bit 2: glibc.
    const SOURCE: &str = "#include <assert.h>\n#include <elf.h>\n#include <sys/auxv.h>\n\
        #ifndef __GLIBC__\n#define __GLIBC__ 0\n#endif\nextern Elf64_Ehdr __ehdr_start;\n\
        int main(void) { int kind = 8; assert((kind = !!getauxval(AT_BASE)) < 2);\n\
        return kind | (__ehdr_start.e_type == ET_DYN) << 1 | !!__GLIBC__ << 2; }\n";
    let libraries = ["libc6".into(), "musl".into()];
    let sysroot = Some(Packages::new(&rig::cache()).tree(&rig::debian(), &libraries).unwrap());
    let runner = rig::runner();
    for (libc, link, kind) in [
        (Libc::Musl, Link::Static, 0),
        (Libc::Musl, Link::StaticPie, 2),
        (Libc::Musl, Link::Dynamic, 3),
        (Libc::Glibc, Link::Dynamic, 7),
    ] {
        let job = Job {
            program: build(SOURCE, libc, link).unwrap(),
            sysroot: sysroot.clone(),
            ..rig::job(&[])
        };
        assert_eq!(runner.run(&job).unwrap().ending, Ending::Exit(kind), "{libc:?} {link:?}");
    }
}

pub fn a_compile_error_is_the_users_and_a_warning_is_none() {
    let error =
        build("\nint main(void) { return nothing; }", Libc::Musl, Link::Static).unwrap_err();
    assert!(error.is::<Usage>() && error.to_string().contains("-odd name.c:2:"), "{error}");
    build("#warning harmless\nint main(void) {}", Libc::Musl, Link::Static).unwrap();
}
