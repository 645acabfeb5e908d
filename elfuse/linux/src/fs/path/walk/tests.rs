use std::fs;
use std::os::unix::fs::symlink;

use elfuse_abi::file::O_PATH;
use elfuse_host::fs::descriptor::Temporary;

use super::*;

/// A sysroot `S` and a host folder `H`, side by side.
struct Trees {
    _folder: tempfile::TempDir,
    base: String,
}

impl Trees {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let base = folder.path().canonicalize().unwrap().to_str().unwrap().to_owned();
        let trees = Self { _folder: folder, base };
        for folder in ["<S>/usr/lib", "<S>/etc", "<S>/proc", "<H>"] {
            fs::create_dir_all(trees.expand(folder)).unwrap();
        }
        for file in ["<S>/usr/lib/libc.so", "<H>/file"] {
            fs::write(trees.expand(file), "").unwrap();
        }
        for (link, target) in [
            ("<S>/lib", "usr/lib"),
            ("<S>/etc/absolute", "/lib/libc.so"),
            ("<S>/etc/climbing", "../../../../../lib"),
            ("<S>/etc/outward", "<H>/file"),
            ("<S>/etc/null", "/dev/null"),
            ("<S>/etc/loop", "/etc/loop"),
            ("<H>/inward", "/lib/libc.so"),
            ("<H>/sysroot", "<S>"),
            ("<H>/me", "/proc/self/exe"),
        ] {
            symlink(trees.expand(target), trees.expand(link)).unwrap();
        }
        trees
    }

    fn expand(&self, path: &str) -> String {
        path.replace("<S>", &format!("{}/S", self.base)).replace("<H>", &format!("{}/H", self.base))
    }

    fn walk(&self, from: &str, path: &str, last: Last) -> SysResult<Cursor> {
        let root = Root::sysroot(self.expand("<S>").as_ref()).unwrap();
        let dir = Temporary::open(&Location::at(self.expand(from)), O_PATH).unwrap();
        let program = |_| Some(self.expand("<H>/file").into_bytes());
        Walk::new(dir.fd(), last, root.as_ref(), &program).run(self.expand(path).as_bytes())
    }
}

#[test]
fn paths_lead_where_the_guest_expects() {
    let trees = Trees::new();
    for (from, path, last, expected) in [
        ("/", "/", Last::Follow, "<S>"),
        ("/", "/lib/libc.so", Last::Follow, "<S>/usr/lib/libc.so"),
        ("/", "/../lib/../lib/libc.so", Last::Follow, "<S>/usr/lib/libc.so"),
        ("/", "/etc/absolute", Last::Follow, "<S>/usr/lib/libc.so"),
        ("/", "/etc/absolute", Last::NoFollow, "<S>/etc/absolute"),
        ("/", "/lib/", Last::NoFollow, "<S>/usr/lib"),
        ("/", "/lib/", Last::Entry, "<S>/lib"),
        ("/", "/etc/climbing/libc.so", Last::Follow, "<S>/usr/lib/libc.so"),
        ("/", "/etc/null", Last::Follow, "/dev/null"),
        ("/", "/etc/new", Last::Entry, "<S>/etc/new"),
        ("/", "/proc", Last::Follow, "/proc"),
        ("/", "/proc/self/root/lib", Last::Follow, "<S>/usr/lib"),
        ("/", "/proc/thread-self/exe", Last::Follow, "<H>/file"),
        ("/", "<H>/file", Last::Follow, "<H>/file"),
        ("/", "<H>/new", Last::Entry, "<H>/new"),
        ("<H>", "inward", Last::Follow, "<S>/usr/lib/libc.so"),
        ("<H>", "sysroot/etc/absolute", Last::Follow, "<S>/usr/lib/libc.so"),
        ("<H>", "me", Last::Follow, "<H>/file"),
        ("<H>", "../../../../../../../../../lib", Last::Follow, "<S>/usr/lib"),
        ("<S>/etc", "../../lib", Last::Follow, "<S>/usr/lib"),
        ("<S>/etc", "..<H>/file", Last::Follow, "<H>/file"),
    ] {
        let place = trees.walk(from, path, last).unwrap().place;
        assert_eq!(String::from_utf8(place).unwrap(), trees.expand(expected), "{path} from {from}");
    }
}

#[test]
fn an_absolute_link_stays_inside() {
    let trees = Trees::new();
    let route = trees.walk("/", "/etc/outward", Last::Follow).unwrap().route;
    assert!(!fs::exists(String::from_utf8(route).unwrap()).unwrap());
}

#[test]
fn a_path_that_means_the_same_is_left_alone() {
    let trees = Trees::new();
    for (from, path) in [("<H>", "./file"), ("/", "<H>/file"), ("<S>", "lib/libc.so")] {
        assert!(!trees.walk(from, path, Last::Follow).unwrap().redirected, "{path} from {from}");
    }
}

#[test]
fn a_loop_ends() {
    assert_eq!(Trees::new().walk("/", "/etc/loop", Last::Follow).unwrap_err(), Errno::ELOOP);
}
