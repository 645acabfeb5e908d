//! What the emulator tells its successor across a host exec.
//!
//! It all travels in the host's environment: a marker, `name=value` for each piece of state, and
//! the guest's variables behind a prefix that hides them from the host's loader and C library.

use std::ffi::{CStr, CString, OsStr};
use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use elfuse_abi::Fd;
use elfuse_abi::process::Limit;
use elfuse_host::process as host;

use super::{Command, Elf, Image, SetAside};
use crate::memory::MemoryLimits;
use crate::{Identity, Settings, Task, Trace, Translation, fs};

/// The first entry. Its value is the version of this format.
const MARKER: &CStr = c"ELFUSE_HANDOVER=1";
const GUEST_PREFIX: &[u8] = b"+";

pub(crate) struct Handover(Vec<CString>);

impl Handover {
    fn add(&mut self, name: &str, value: impl AsRef<[u8]>) {
        self.add_raw(&[name.as_bytes(), b"=", value.as_ref()]);
    }

    fn add_optional(&mut self, name: &str, value: Option<impl ToString>) {
        if let Some(value) = value {
            self.add(name, value.to_string());
        }
    }

    fn add_raw(&mut self, parts: &[&[u8]]) {
        self.0.push(CString::new(parts.concat()).expect("no value has a NUL"));
    }

    /// The host environment for the emulator that is to run `command`.
    pub(super) fn write(task: &Task, files: &[Option<File>; 2], command: &Command) -> Vec<CString> {
        let mut handover = Self(vec![MARKER.to_owned()]);
        for file in files.iter().flatten() {
            handover.add("file", file.as_raw_fd().to_string());
        }
        handover.add("path", command.path.as_bytes());
        handover.add("name", command.name.as_bytes());
        let mut identity = task.identity.clone();
        identity.exec();
        handover.add("identity", identity.to_string());
        if let Some(sysroot) = fs::path::sysroot() {
            handover.add("sysroot", sysroot.as_os_str().as_bytes());
        }
        if let Some(root) = &*task.process.chroot.lock() {
            handover.add("chroot", root.path());
        }

        let Settings { backend, trace, timeout, translation } = &task.process.settings;
        handover.add("cpu", backend.name());
        match trace {
            Some(Trace::File(path)) => handover.add("trace", path.as_os_str().as_bytes()),
            Some(Trace::StandardError) => handover.add("trace", ""),
            None => {}
        }
        match translation {
            Translation::Through(path) => handover.add("translator", path.as_bytes()),
            Translation::Refused => handover.add("translator", ""),
            Translation::Absent => {}
        }
        handover.add("translated", command.is_translated.to_string());
        handover.add_optional("traced", task.traced_exec.as_ref());
        handover.add_optional("timeout", timeout.map(|timeout| timeout.as_secs_f64()));

        let MemoryLimits { total, data } = task.process.memory_limits();
        for limit in [total.soft, total.hard, data.soft, data.hard] {
            handover.add("limit", limit.to_string());
        }
        let SetAside { stack_limit, personality, descriptor_limit } = task.set_aside;
        handover.add_optional("stack", stack_limit);
        handover.add_optional("personality", personality);
        handover.add_optional("descriptors", descriptor_limit);
        task.controls.seccomp.save().for_each(|filter| handover.add("seccomp", filter));
        for variable in &command.environment {
            handover.add_raw(&[GUEST_PREFIX, variable.as_bytes()]);
        }
        handover.0
    }

    /// What the emulator before this one left, if this one was started by a guest's exec.
    pub fn receive() -> Option<Self> {
        let entries = host::environment();
        (**entries.first()? == *MARKER).then_some(Self(entries))
    }

    fn all(&self, name: &'static str) -> impl Iterator<Item = &[u8]> {
        self.0.iter().filter_map(move |entry| {
            entry.as_bytes().strip_prefix(name.as_bytes())?.strip_prefix(b"=")
        })
    }

    fn all_parsed<T: FromStr>(&self, name: &'static str) -> Option<Vec<T>> {
        self.all(name).map(|value| str::from_utf8(value).ok()?.parse().ok()).collect()
    }

    pub fn get<T: FromStr>(&self, name: &'static str) -> Option<T> {
        self.all_parsed(name)?.pop()
    }

    fn path(&self, name: &'static str) -> Option<&Path> {
        self.all(name).next().map(|value| Path::new(OsStr::from_bytes(value)))
    }

    pub fn sysroot(&self) -> Option<&Path> {
        self.path("sysroot")
    }

    pub fn identity(&self) -> Option<Identity> {
        self.get("identity")
    }

    pub fn settings(&self) -> Option<Settings> {
        let trace = self.path("trace").map(|path| match path.is_absolute() {
            true => Trace::File(path.into()),
            false => Trace::StandardError,
        });
        let timeout =
            self.get("timeout").and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let translation = match self.all("translator").next() {
            None => Translation::Absent,
            Some(b"") => Translation::Refused,
            Some(path) => Translation::Through(CString::new(path).ok()?),
        };
        Some(Settings { backend: self.get("cpu")?, trace, timeout, translation })
    }

    /// Gives `task` what its process had before the exec.
    pub fn restore(&self, task: &mut Task) -> Option<()> {
        let [soft, hard, data_soft, data_hard] = self.all_parsed("limit")?[..] else { return None };
        let data = Limit { soft: data_soft, hard: data_hard };
        *task.process.limits.lock() = MemoryLimits { total: Limit { soft, hard }, data };
        *task.process.chroot.lock() = self.all("chroot").next().map(fs::path::Root::chroot);
        task.set_aside = SetAside {
            stack_limit: self.get("stack"),
            personality: self.get("personality"),
            descriptor_limit: self.get("descriptors"),
        };
        task.traced_exec = self.get("traced");
        let filters = self.all_parsed::<String>("seccomp")?;
        filters.iter().try_for_each(|filter| task.controls.seccomp.restore(filter))
    }

    pub fn command(&self, arguments: Vec<CString>) -> Option<Command> {
        let string = |name| CString::new(self.all(name).next()?).ok();
        let variables =
            self.0.iter().filter_map(|entry| entry.as_bytes().strip_prefix(GUEST_PREFIX));
        let environment =
            variables.map(|variable| CString::new(variable).ok()).collect::<Option<_>>()?;
        Some(Command {
            path: string("path")?,
            name: string("name")?,
            arguments,
            environment,
            is_translated: self.get("translated")?,
        })
    }

    pub fn image(&self) -> Option<Image> {
        let descriptors = self.all_parsed("file")?.into_iter();
        let files = descriptors.map(|fd| Elf::read(host::adopt(Fd(fd)).ok()?).ok());
        let mut files = files.collect::<Option<Vec<_>>>()?.into_iter();
        Some(Image { program: files.next()?, interpreter: files.next() })
    }
}
