//! Follows a path one name at a time, as the kernel would if the sysroot lay over the host's root.
//!
//! The walk only decides which host path is meant. The call itself then runs on that path, so the
//! errors that the guest sees are the host kernel's. No descriptor is opened on the way.

use elfuse_abi::file::{AT_EACCESS, MAX_SYMLINKS, W_OK};
use elfuse_abi::{Errno, Fd, Pid, SysResult};
use elfuse_host::fs::{self as host, Location};

use super::Root;
use crate::procfs::Link;

/// What the running kernel provides, of which a sysroot holds at most a dead copy.
const FROM_THE_HOST: [&[u8]; 3] = [b"dev", b"proc", b"sys"];

/// What to do when the last name of a path is a symbolic link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Last {
    Follow,
    /// Follow it only if a slash comes after it.
    NoFollow,
    /// The call makes or removes the directory entry itself.
    Entry,
}

impl Last {
    pub(crate) fn follow_if(follow: bool) -> Self {
        if follow { Self::Follow } else { Self::NoFollow }
    }

    fn follows(self, slashes: &[u8]) -> bool {
        self == Self::Follow || self == Self::NoFollow && !slashes.is_empty()
    }
}

/// How far a walk got, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Progress {
    Lost,
    Refused,
    /// All but the last name exist.
    Creatable,
    Found,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Cursor {
    /// The way here, to be handed to the host.
    pub route: Vec<u8>,
    /// Where that leads: absolute, free of links and dots, and empty for the host's root.
    pub place: Vec<u8>,
    /// Whether the guest's own path would lead the host elsewhere.
    pub redirected: bool,
    /// Known once the walk has ended.
    pub links: Links,
}

/// The kinds of symbolic link that a walk has followed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Links {
    pub ordinary: bool,
    /// Those in `/proc` that lead to an open file, whatever their text says.
    pub magic: bool,
}

impl Cursor {
    fn extend_route(&mut self, name: &[u8]) {
        if !matches!(self.route.last(), None | Some(b'/')) {
            self.route.push(b'/');
        }
        self.route.extend_from_slice(name);
    }

    fn enter(&mut self, name: &[u8]) {
        self.extend_route(name);
        self.place.push(b'/');
        self.place.extend_from_slice(name);
    }

    fn leave(&mut self) {
        self.extend_route(b"..");
        self.place.truncate(self.place.iter().rposition(|&byte| byte == b'/').unwrap_or(0));
    }

    fn finish(mut self, rest: &[u8], progress: Progress) -> End {
        self.route.extend_from_slice(rest);
        End { cursor: self, progress }
    }
}

struct End {
    cursor: Cursor,
    progress: Progress,
}

/// Where a walk goes on from.
enum Step {
    /// The guest's root.
    Root {
        redirected: bool,
    },
    From(Cursor),
}

pub(super) struct Walk<'a> {
    dir: Fd,
    last: Last,
    root: Option<&'a Root>,
    /// The host path of a process's program, if that process is a guest.
    program_of: &'a dyn Fn(Pid) -> Option<Vec<u8>>,
    /// Links followed, and returns to the root, which bounds the depth of recursion.
    jumps: u32,
    links: Links,
    visits_to_host: u32,
}

impl<'a> Walk<'a> {
    pub(super) fn new(
        dir: Fd,
        last: Last,
        root: Option<&'a Root>,
        program_of: &'a dyn Fn(Pid) -> Option<Vec<u8>>,
    ) -> Self {
        Self { dir, last, root, program_of, jumps: 0, links: Links::default(), visits_to_host: 0 }
    }

    pub(super) fn run(mut self, path: &[u8]) -> SysResult<Cursor> {
        let end =
            if path.starts_with(b"/") { self.absolute(path, false) } else { self.relative(path) }?;
        Ok(Cursor { links: self.links, ..end.cursor })
    }

    fn relative(&mut self, path: &[u8]) -> SysResult<End> {
        // If the directory is bad the host will say so.
        let Ok(mut place) = host::procfs::path_of(self.dir) else {
            return Ok(Cursor::default().finish(path, Progress::Lost));
        };
        place.pop_if(|last| *last == b'/');
        let inside = self.root.and_then(|root| root.strip(&place));
        let on_host = inside.map(|inside| [inside, b"/", path].concat());
        let start = Cursor { place, ..Cursor::default() };
        match on_host {
            Some(on_host) => self.first_inside(start, path, &on_host, true),
            None => self.descend(start, path),
        }
    }

    fn absolute(&mut self, path: &[u8], redirected: bool) -> SysResult<End> {
        match self.root {
            Some(root) => self.first_inside(redirected_to(root.path()), path, path, redirected),
            None => self.descend(host_root(redirected), path),
        }
    }

    /// Looks in the sysroot, then on the host, and takes whichever walk gets further.
    fn first_inside(
        &mut self,
        start: Cursor,
        path: &[u8],
        on_host: &[u8],
        redirected: bool,
    ) -> SysResult<End> {
        let (jumps, visits) = (self.jumps, self.visits_to_host);
        let inside = self.descend(start, path)?;
        let has_seen_host = self.visits_to_host != visits;
        if inside.progress == Progress::Found || has_seen_host || !self.sees_host() {
            return Ok(inside);
        }
        self.jumps = jumps;
        self.visits_to_host += 1;
        let outside = self.descend(host_root(redirected), on_host)?;
        let both_creatable = [inside.progress, outside.progress] == [Progress::Creatable; 2];
        let prefer_host = outside.progress > inside.progress
            || both_creatable && is_unusable_scratch(&inside.cursor.place);
        Ok(if prefer_host { outside } else { inside })
    }

    fn sees_host(&self) -> bool {
        self.root.is_none_or(|root| root.overlays_host)
    }

    fn descend(&mut self, mut cursor: Cursor, path: &[u8]) -> SysResult<End> {
        let mut rest = path;
        loop {
            let Some((name, after)) = split_first_name(rest) else {
                return Ok(cursor.finish(rest, Progress::Found));
            };
            rest = after;
            let at_top = self.root.is_some_and(|root| root.path() == cursor.place);
            match name {
                b"." => cursor.extend_route(name),
                b".." if at_top => {
                    cursor.extend_route(b".");
                    cursor.redirected = true;
                }
                b".." => {
                    cursor.leave();
                    if cursor.place.is_empty() && self.root.is_some() {
                        return self.jump(Step::Root { redirected: cursor.redirected }, b"/", rest);
                    }
                }
                _ => {
                    if at_top && self.sees_host() && FROM_THE_HOST.contains(&name) {
                        self.visits_to_host += 1;
                        cursor = host_root(true);
                    }
                    let is_last = split_first_name(rest).is_none();
                    let before = (cursor.route.len(), cursor.place.len());
                    cursor.enter(name);
                    match host::entry::read_link(&Location::new(self.dir, cursor.route.clone())) {
                        Err(Errno::EINVAL) => {}
                        Err(error) => return Ok(cursor.finish(rest, progress(error, is_last))),
                        Ok(_) if is_last && !self.last.follows(rest) => {}
                        Ok(target) => return self.follow(cursor, before, target, rest),
                    }
                }
            }
        }
    }

    /// `link` is at a symbolic link; `before` holds its lengths in the link's directory.
    fn follow(
        &mut self,
        mut link: Cursor,
        before: (usize, usize),
        target: Vec<u8>,
        rest: &[u8],
    ) -> SysResult<End> {
        let restart = Step::Root { redirected: link.redirected };
        let inside = self.root.and_then(|root| root.strip(&link.place));
        if let Some(kind) = Link::at(inside.unwrap_or(&link.place)) {
            self.links.magic = true;
            if let Link::Program(pid) = kind
                && let Some(program) = (self.program_of)(pid)
            {
                link = redirected_to(&program);
            } else if target == b"/" {
                return self.jump(restart, &target, rest);
            } else {
                link.place = target;
            }
            return self.jump(Step::From(link), b"", rest);
        }
        self.links.ordinary = true;
        let step = match self.root {
            _ if !target.starts_with(b"/") => {
                link.route.truncate(before.0);
                link.place.truncate(before.1);
                Step::From(link)
            }
            Some(root) if inside.is_some() => Step::From(redirected_to(root.path())),
            _ => restart,
        };
        self.jump(step, &target, rest)
    }

    fn jump(&mut self, step: Step, target: &[u8], rest: &[u8]) -> SysResult<End> {
        self.jumps += 1;
        Errno::ELOOP.when(self.jumps > MAX_SYMLINKS)?;
        let path = [target, rest].concat();
        match step {
            Step::Root { redirected } => self.absolute(&path, redirected),
            Step::From(cursor) => self.descend(cursor, &path),
        }
    }
}

fn redirected_to(place: &[u8]) -> Cursor {
    Cursor { route: place.to_vec(), place: place.to_vec(), redirected: true, ..Cursor::default() }
}

fn host_root(redirected: bool) -> Cursor {
    Cursor { route: b"/".to_vec(), redirected, ..Cursor::default() }
}

/// The first name in `path`, and what follows it.
fn split_first_name(path: &[u8]) -> Option<(&[u8], &[u8])> {
    let path = &path[path.iter().position(|&byte| byte != b'/')?..];
    Some(path.split_at(path.iter().position(|&byte| byte == b'/').unwrap_or(path.len())))
}

fn progress(error: Errno, at_last_name: bool) -> Progress {
    match error {
        Errno::ENOENT if at_last_name => Progress::Creatable,
        Errno::ENOENT => Progress::Lost,
        _ => Progress::Refused,
    }
}

/// Whether a new file at `place` would go into a `tmp` folder that this user cannot write to. A
/// read-only sysroot often has one, and programs count on being able to make temporary files.
fn is_unusable_scratch(place: &[u8]) -> bool {
    let folder = &place[..place.iter().rposition(|&byte| byte == b'/').unwrap_or(0)];
    folder.ends_with(b"/tmp")
        && host::status::access(&Location::at(folder), W_OK, AT_EACCESS).is_err()
}

#[cfg(test)]
mod tests;
