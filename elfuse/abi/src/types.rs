//! Scalars that many calls share.

/// A file descriptor. Guest and host use the same numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fd(pub i32);

impl Fd {
    /// `AT_FDCWD`.
    pub const CWD: Self = Self(-100);
}

/// A process or thread id. Guest and host use the same numbers.
pub type Pid = i32;

pub const PAGE_SIZE: u64 = 4096;

/// The longest path, its terminator included.
pub const PATH_MAX: usize = 4096;
