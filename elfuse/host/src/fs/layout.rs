//! The flags and structs of file calls that differ between AArch64 and an x86-64 host.

use elfuse_abi::file::{O_DIRECT, O_DIRECTORY, O_LARGEFILE, O_NOFOLLOW, Stat};

/// Each flag of `open` that moves: the guest's bit and the host's.
const MOVED_FLAGS: [(u32, u32); 4] = [
    (O_DIRECTORY, libc::O_DIRECTORY as u32),
    (O_NOFOLLOW, libc::O_NOFOLLOW as u32),
    (O_DIRECT, libc::O_DIRECT as u32),
    // 64-bit C libraries define this one as zero, but the kernel still reports it.
    (O_LARGEFILE, if cfg!(target_arch = "x86_64") { 0o100000 } else { O_LARGEFILE }),
];

/// The four flags trade places among themselves, so every other bit passes through.
fn move_flags(flags: u32, moves: [(u32, u32); 4]) -> u32 {
    moves.iter().fold(flags, |moved, &(from, to)| match flags & from {
        0 => moved & !to,
        _ => moved | to,
    })
}

pub(crate) fn host_open_flags(guest: u32) -> u32 {
    move_flags(guest, MOVED_FLAGS)
}

pub(crate) fn guest_open_flags(host: u32) -> u32 {
    move_flags(host, MOVED_FLAGS.map(|(guest, host)| (host, guest)))
}

/// x86-64's `struct stat`.
#[cfg(target_arch = "x86_64")]
#[derive(Default)]
#[repr(C)]
pub(crate) struct HostStat {
    dev: u64,
    ino: u64,
    nlink: u64,
    mode: u32,
    uid: u32,
    gid: u32,
    rdev: u64,
    size: i64,
    blksize: i64,
    blocks: i64,
    times: [[i64; 2]; 3],
    unused: [u64; 3],
}

#[cfg(not(target_arch = "x86_64"))]
#[derive(Default)]
#[repr(transparent)]
pub(crate) struct HostStat(Stat);

impl HostStat {
    #[cfg(target_arch = "x86_64")]
    pub(crate) fn for_guest(self) -> Stat {
        let Self { dev, ino, mode, uid, gid, rdev, size, blocks, times, .. } = self;
        let (nlink, blksize) = (self.nlink as u32, self.blksize as i32);
        let zeros = Stat::default();
        Stat { dev, ino, mode, nlink, uid, gid, rdev, size, blksize, blocks, times, ..zeros }
    }

    #[cfg(not(target_arch = "x86_64"))]
    pub(crate) fn for_guest(self) -> Stat {
        self.0
    }
}

/// `struct epoll_event`, which x86-64 packs.
#[derive(Clone, Copy, zerocopy::FromBytes, zerocopy::IntoBytes)]
#[cfg_attr(target_arch = "x86_64", repr(C, packed))]
#[cfg_attr(not(target_arch = "x86_64"), repr(C))]
pub(crate) struct HostEpollEvent {
    pub events: u32,
    #[cfg(not(target_arch = "x86_64"))]
    pub padding: u32,
    pub data: u64,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_flag_survives_the_round_trip() {
        for flag in (0..32).map(|bit| 1 << bit) {
            assert_eq!(host_open_flags(flag).count_ones(), 1);
            assert_eq!(guest_open_flags(host_open_flags(flag)), flag);
        }
        assert_eq!(host_open_flags(O_DIRECTORY), libc::O_DIRECTORY as u32);
        assert_eq!(size_of::<HostStat>(), size_of::<libc::stat>());
        assert_eq!(size_of::<HostEpollEvent>(), size_of::<libc::epoll_event>());
    }
}
