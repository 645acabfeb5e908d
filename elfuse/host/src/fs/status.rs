//! Reading and changing what is known about a file.

use elfuse_abi::file::{AT_EMPTY_PATH, AT_SYMLINK_NOFOLLOW, S_IFLNK, Stat, StatFs, Statx};
use elfuse_abi::{Errno, Fd, SysResult};

use super::layout::HostStat;
use super::{Location, numbers as libc};
use crate::call::host_calls;
use crate::{Addr, Ptr};

host_calls! {
    fn newfstatat(at: &Location, status: &mut HostStat, flags: u32)
        = plain SYS_newfstatat(at.dir, at.name(), status, flags);
    fn newfstat(fd: Fd, status: &mut HostStat) = plain SYS_fstat;
    fn extended_status(at: &Location, flags: u32, mask: u32, status: &mut Statx)
        = plain SYS_statx(at.dir, at.name(), flags, mask, status);
    pub fn statfs(path: &Location, status: Ptr<StatFs>) = plain SYS_statfs(path.name(), status);
    pub fn fstatfs(fd: Fd, status: Ptr<StatFs>) = plain SYS_fstatfs;

    pub fn access(at: &Location, mode: u32, flags: u32)
        = plain SYS_faccessat2(at.dir, at.name(), mode, flags);
    fn fchmodat(at: &Location, mode: u32) = plain SYS_fchmodat(at.dir, at.name(), mode);
    fn fchmodat2(at: &Location, mode: u32, flags: u32)
        = plain SYS_fchmodat2(at.dir, at.name(), mode, flags);
    pub fn fchmod(fd: Fd, mode: u32) = plain SYS_fchmod;
    pub fn chown(at: &Location, user: u32, group: u32, flags: u32)
        = plain SYS_fchownat(at.dir, at.name(), user, group, flags);
    pub fn fchown(fd: Fd, user: u32, group: u32) = plain SYS_fchown;
    pub fn set_times(at: &Location, times: Addr, flags: u32)
        = plain SYS_utimensat(at.dir, at.name(), times, flags);
    pub fn truncate(path: &Location, length: i64) = blocking SYS_truncate(path.name(), length);
}

pub fn stat(at: &Location, flags: u32) -> SysResult<Stat> {
    let mut status = HostStat::default();
    newfstatat(at, &mut status, flags)?;
    Ok(status.for_guest())
}

pub fn fstat(fd: Fd) -> SysResult<Stat> {
    let mut status = HostStat::default();
    newfstat(fd, &mut status)?;
    Ok(status.for_guest())
}

pub fn statx(at: &Location, flags: u32, mask: u32) -> SysResult<Statx> {
    let mut status = Statx::default();
    extended_status(at, flags, mask, &mut status)?;
    Ok(status)
}

pub fn chmod(at: &Location, mode: u32, flags: u32) -> SysResult {
    if flags == 0 {
        return fchmodat(at, mode);
    }
    match fchmodat2(at, mode, flags) {
        Err(Errno::ENOSYS) => chmod_in_two_steps(at, mode, flags),
        result => result,
    }
}

/// For hosts before Linux 6.6.
fn chmod_in_two_steps(at: &Location, mode: u32, flags: u32) -> SysResult {
    Errno::EINVAL.when(flags & !(AT_SYMLINK_NOFOLLOW | AT_EMPTY_PATH) != 0)?;
    Errno::EOPNOTSUPP.when(stat(at, flags)?.kind() == S_IFLNK)?;
    fchmodat(&at.without_dir(), mode)
}

#[cfg(test)]
mod tests {
    use elfuse_abi::file::O_PATH;

    use super::super::descriptor::Temporary;
    use super::*;

    #[test]
    fn an_old_host_changes_files_but_not_links() {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("file"), "").unwrap();
        std::os::unix::fs::symlink("file", folder.path().join("link")).unwrap();
        let dir = Temporary::open(&Location::at(folder.path().to_str().unwrap()), O_PATH).unwrap();
        let [file, link] = ["file", "link"].map(|name| Location::new(dir.fd(), name));

        assert_eq!(chmod_in_two_steps(&file, 0o612, AT_SYMLINK_NOFOLLOW), Ok(0));
        assert_eq!(chmod_in_two_steps(&link, 0o600, AT_SYMLINK_NOFOLLOW), Err(Errno::EOPNOTSUPP));
        assert_eq!(stat(&file, 0).unwrap().mode & 0o777, 0o612);
    }
}
