//! Device requests. Only those whose argument is understood reach the host, since any other might
//! hold a pointer into the emulator.

use elfuse_abi::socket::CountedPointer;
use elfuse_abi::{Fd, SysResult};

use crate::call::host_calls;
use crate::{Addr, Ptr};

host_calls! {
    fn with_value(fd: Fd, request: u32, value: u64) = blocking SYS_ioctl;
    fn with_pointer(fd: Fd, request: u32, object: Addr) = blocking SYS_ioctl;
    fn with_list(fd: Fd, request: u32, list: &mut CountedPointer) = blocking SYS_ioctl;
}

/// What a request's argument is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shape {
    Value,
    /// A pointer to data that holds no pointer and has one layout on every 64-bit Linux.
    Flat,
    /// `struct ifconf`.
    List,
    Unknown,
}

/// A request's low half is its family and its number within that family.
fn shape(request: u32) -> Shape {
    const TERMINAL: u8 = b'T';
    const SOCKET: u8 = 0x89;
    const BLOCK: u8 = 0x12;
    const SHARED_EXTENTS: u8 = 0x94;
    const NAMESPACE: u8 = 0xb7;
    const EPOLL: u8 = 0x8a;
    const PIDFD: u8 = 0xff;

    let [number, family, ..] = request.to_le_bytes();
    match (family, number) {
        // TCSBRK, TCXONC, TCFLSH, TIOCSCTTY, TCSBRKP, TIOCSIG, TIOCGPTPEER, TIOCMIWAIT.
        (TERMINAL, 0x09..=0x0b | 0x0e | 0x25 | 0x36 | 0x41 | 0x5c) => Shape::Value,
        // The rest of the terminal's, the FIO requests, timerfd's, and TUN's interface settings.
        (TERMINAL, 0x00..=0x60 | 0xca | 0xcf | 0xd2..=0xd4 | 0xd7..=0xd9) => Shape::Flat,
        // TUNSETPERSIST, TUNSETOWNER, TUNSETLINK, TUNSETGROUP, TUNSETOFFLOAD.
        (TERMINAL, 0xcb..=0xce | 0xd0) => Shape::Value,
        // SIOCGIFCONF.
        (SOCKET, 0x12) => Shape::List,
        // Owners, marks, stamps, interfaces, queues, ARP and SIOCUNIXFILE, but no routes or ethtool.
        (SOCKET, 0x01..=0x07 | 0x10..=0x43 | 0x4b..=0x4c | 0x53..=0x55 | 0x70..=0x71) => {
            Shape::Flat
        }
        // FIBMAP, FIGETBSZ.
        (0, 1 | 2) => Shape::Flat,
        // Inode flags and versions, FIEMAP, the file system's UUID and name.
        (b'f', 1 | 2 | 11) | (b'v', 1 | 2) | (0x15, 0 | 1) => Shape::Flat,
        // Extended inode flags, preallocation, GETFSMAP, FIFREEZE, FITHAW, FITRIM.
        (b'X', 31 | 32 | 40..=43 | 57 | 59 | 119..=121) => Shape::Flat,
        // FICLONE; then FICLONERANGE, the label and FIDEDUPERANGE.
        (SHARED_EXTENTS, 9) => Shape::Value,
        (SHARED_EXTENTS, 13 | 49 | 50 | 54) => Shape::Flat,
        // BLKRASET, BLKFRASET; then all but BLKPG and tracing.
        (BLOCK, 98 | 100) => Shape::Value,
        (BLOCK, 93..=104 | 112..=114 | 119..=128) => Shape::Flat,
        // Loop devices: those that take a descriptor, a size or an index; then the 64-bit structs.
        (b'L', 0 | 1 | 6..=9 | 0x80..=0x82) => Shape::Value,
        (b'L', 4 | 5 | 10) => Shape::Flat,
        // The random pool, the real-time clock's reading, inotify's next watch.
        (b'R', 0..=7) | (b'p', 8 | 9) => Shape::Flat,
        (b'I', 0) => Shape::Value,
        // Translating process ids; then the other questions about namespaces.
        (NAMESPACE, 6..=9) | (PIDFD, 1..=10) => Shape::Value,
        (NAMESPACE, 1..=5 | 10..=12) | (EPOLL, 1 | 2) => Shape::Flat,
        // Which keyboard, which console mode, which virtual terminal: how programs spot a console.
        (b'K', 0x33 | 0x3b | 0x44) | (b'V', 0 | 1 | 3) => Shape::Flat,
        _ => Shape::Unknown,
    }
}

pub fn ioctl(fd: Fd, request: u32, argument: u64) -> SysResult {
    /// No driver has this request, so each refuses it in its own way.
    const UNKNOWN: u32 = 0x3fff_feff;

    if request.to_le_bytes()[1] == crate::userfault::FAMILY {
        return crate::userfault::ioctl(fd, request, Ptr::new(argument));
    }
    match shape(request) {
        // Families overlap, so another driver might take even this for a pointer. None of the
        // values is wider than an `int`, and those are never the emulator's addresses.
        Shape::Value => with_value(fd, request, argument as i32 as u64),
        Shape::Flat => with_pointer(fd, request, Addr::new(argument)),
        Shape::List => list(fd, request, Ptr::new(argument)),
        Shape::Unknown => with_value(fd, UNKNOWN, 0),
    }
}

fn list(fd: Fd, request: u32, guest: Ptr<CountedPointer>) -> SysResult {
    let Ok(mut list) = guest.read() else { return with_pointer(fd, request, Addr::FAULTING) };
    list.address = Addr::new(list.address).for_host();
    let result = with_list(fd, request, &mut list)?;
    guest.cast().write(&list.count)?;
    Ok(result)
}
