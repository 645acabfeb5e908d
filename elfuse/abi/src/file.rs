//! Flags and layouts of the calls on files, directories and descriptors.

use zerocopy::{FromBytes, Immutable, IntoBytes};

/// How many symbolic links one lookup may follow.
pub const MAX_SYMLINKS: u32 = 40;
/// The most segments that one vectored transfer takes.
pub const IOV_MAX: usize = 1024;

pub const O_RDONLY: u32 = 0;
pub const O_WRONLY: u32 = 1;
pub const O_RDWR: u32 = 2;
pub const O_ACCMODE: u32 = 3;
pub const O_CREAT: u32 = 0o100;
pub const O_EXCL: u32 = 0o200;
pub const O_TRUNC: u32 = 0o1000;
pub const O_NONBLOCK: u32 = 0o4000;
pub const O_DIRECTORY: u32 = 0o40000;
pub const O_NOFOLLOW: u32 = 0o100000;
pub const O_DIRECT: u32 = 0o200000;
pub const O_LARGEFILE: u32 = 0o400000;
pub const O_CLOEXEC: u32 = 0o2000000;
pub const O_PATH: u32 = 0o10000000;
/// Every flag that `open` knows. It ignores the rest, and `openat2` refuses them.
pub const O_KNOWN: u32 = 0o37777703;

/// The kinds of permission that `access` asks about.
pub const X_OK: u32 = 1;
pub const W_OK: u32 = 2;

pub const AT_SYMLINK_NOFOLLOW: u32 = 0x100;
pub const AT_EACCESS: u32 = 0x200;
pub const AT_SYMLINK_FOLLOW: u32 = 0x400;
pub const AT_EMPTY_PATH: u32 = 0x1000;

/// Every flag that `name_to_handle_at` knows.
pub const HANDLE_FLAGS: u32 = 0x1601;

pub const RESOLVE_NO_MAGICLINKS: u64 = 0x02;
pub const RESOLVE_NO_SYMLINKS: u64 = 0x04;
pub const RESOLVE_BENEATH: u64 = 0x08;
pub const RESOLVE_IN_ROOT: u64 = 0x10;

/// Every flag that `preadv2` and `pwritev2` know.
pub const RWF_KNOWN: u32 = 0x7f;

pub const SEEK_CUR: u32 = 1;

pub const S_IFMT: u32 = 0o170000;
pub const S_IFDIR: u32 = 0o040000;
pub const S_IFREG: u32 = 0o100000;
pub const S_IFLNK: u32 = 0o120000;

/// The fields of [`Statx`] that later kernels added.
pub const STATX_NEWER: u32 = 0x7ffe_0000;

pub const IN_DONT_FOLLOW: u32 = 0x0200_0000;
pub const FAN_MARK_DONT_FOLLOW: u32 = 0x04;
pub const UMOUNT_NOFOLLOW: u32 = 0x08;
pub const FSPICK_SYMLINK_NOFOLLOW: u32 = 0x02;
pub const MOVE_MOUNT_F_SYMLINKS: u32 = 0x01;
pub const MOVE_MOUNT_T_SYMLINKS: u32 = 0x10;
pub const MS_BIND: u64 = 0x1000;
pub const MS_MOVE: u64 = 0x2000;

/// The commands of `fcntl`.
pub mod fcntl {
    pub const F_DUPFD: u32 = 0;
    pub const F_GETFD: u32 = 1;
    pub const F_SETFD: u32 = 2;
    pub const F_GETFL: u32 = 3;
    pub const F_SETFL: u32 = 4;
    pub const F_GETLK: u32 = 5;
    pub const F_SETLK: u32 = 6;
    pub const F_SETLKW: u32 = 7;
    pub const F_SETOWN: u32 = 8;
    pub const F_GETOWN: u32 = 9;
    pub const F_SETSIG: u32 = 10;
    pub const F_GETSIG: u32 = 11;
    pub const F_SETOWN_EX: u32 = 15;
    pub const F_GETOWN_EX: u32 = 16;
    pub const F_GETOWNER_UIDS: u32 = 17;
    pub const F_OFD_GETLK: u32 = 36;
    pub const F_OFD_SETLK: u32 = 37;
    pub const F_OFD_SETLKW: u32 = 38;
    pub const F_SETLEASE: u32 = 1024;
    pub const F_GETLEASE: u32 = 1025;
    pub const F_NOTIFY: u32 = 1026;
    pub const F_DUPFD_QUERY: u32 = 1027;
    pub const F_CREATED_QUERY: u32 = 1028;
    pub const F_DUPFD_CLOEXEC: u32 = 1030;
    pub const F_SETPIPE_SZ: u32 = 1031;
    pub const F_GETPIPE_SZ: u32 = 1032;
    pub const F_ADD_SEALS: u32 = 1033;
    pub const F_GET_SEALS: u32 = 1034;
    pub const F_GET_RW_HINT: u32 = 1035;
    pub const F_SET_RW_HINT: u32 = 1036;

    pub const F_RDLCK: i16 = 0;
    pub const F_WRLCK: i16 = 1;
    pub const F_UNLCK: i16 = 2;

    /// `struct flock`.
    #[derive(Clone, Copy, Debug)]
    #[repr(C)]
    pub struct RangeLock {
        pub kind: i16,
        pub whence: i16,
        pub start: i64,
        pub length: i64,
        pub pid: i32,
    }
}

/// `struct stat`.
#[derive(Clone, Copy, Debug, Default, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub struct Stat {
    pub dev: u64,
    pub ino: u64,
    pub mode: u32,
    pub nlink: u32,
    pub uid: u32,
    pub gid: u32,
    pub rdev: u64,
    pub padding1: u64,
    pub size: i64,
    pub blksize: i32,
    pub padding2: i32,
    pub blocks: i64,
    /// Last access, modification and status change, each as seconds and nanoseconds.
    pub times: [[i64; 2]; 3],
    pub unused: [u32; 2],
}

impl Stat {
    /// The file's type, as one of the `S_IF` values.
    pub fn kind(&self) -> u32 {
        self.mode & S_IFMT
    }

    /// What tells this file from every other.
    pub fn identity(&self) -> FileId {
        FileId { dev: self.dev, ino: self.ino }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileId {
    pub dev: u64,
    pub ino: u64,
}

/// `struct statx`.
#[derive(Clone, Copy, Debug, Default, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub struct Statx {
    pub mask: u32,
    pub blksize: u32,
    pub attributes: u64,
    pub nlink: u32,
    pub uid: u32,
    pub gid: u32,
    pub mode: u16,
    pub padding: u16,
    pub ino: u64,
    pub size: u64,
    pub blocks: u64,
    pub attributes_mask: u64,
    pub times: [[i64; 2]; 4],
    pub rdev_major: u32,
    pub rdev_minor: u32,
    pub dev_major: u32,
    pub dev_minor: u32,
    pub rest: [u64; 14],
}

impl Statx {
    pub fn identity(&self) -> FileId {
        let (major, minor) = (u64::from(self.dev_major), u64::from(self.dev_minor));
        FileId { dev: minor & 0xff | major << 8 | (minor & !0xff) << 12, ino: self.ino }
    }
}

/// `struct statfs`.
#[derive(Clone, Copy, Debug, Default, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub struct StatFs {
    pub magic: u64,
    pub rest: [u64; 14],
}

/// `struct open_how`.
#[derive(Clone, Copy, Debug, Default, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub struct OpenHow {
    pub flags: u64,
    pub mode: u64,
    pub resolve: u64,
}

/// `struct iovec`.
#[derive(Clone, Copy, Debug, Default, FromBytes, Immutable, IntoBytes)]
#[repr(C)]
pub struct IoVec {
    pub base: u64,
    pub len: u64,
}

const _: () = assert!(size_of::<Stat>() == 128 && size_of::<Statx>() == 256);
