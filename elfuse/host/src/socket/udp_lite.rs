//! UDP-Lite, carried as UDP on hosts that lack it. Guests can talk to each other this way, with
//! every byte covered by the checksum, but not to a real UDP-Lite peer.

use elfuse_abi::socket::SOL_SOCKET;
use elfuse_abi::{Errno, Fd, SysResult};
use zerocopy::IntoBytes;

use crate::call::host_calls;
use crate::fs::descriptor::Temporary;
use crate::{Addr, Ptr};

const PROTOCOL: i32 = 136;
const SEND_COVERAGE: i32 = 10;
const RECEIVE_COVERAGE: i32 = 11;
const HEADER_SIZE: i32 = 8;

/// The settings must follow the socket into other processes, so they are kept in its pacing rate:
/// the two coverages, under a mark that makes it a rate too high to matter.
type Settings = [u16; 4];
const MARK: [u16; 2] = [PROTOCOL as u16, u16::MAX];

host_calls! {
    fn store(fd: Fd, settings: &Settings)
        = plain SYS_setsockopt(fd, SOL_SOCKET, libc::SO_MAX_PACING_RATE, settings, size_of::<Settings>());
    fn load(fd: Fd, settings: &mut Settings, size: &mut u32)
        = plain SYS_getsockopt(fd, SOL_SOCKET, libc::SO_MAX_PACING_RATE, settings, size);
}

pub(super) fn is_asked_for(family: i32, protocol: i32) -> bool {
    matches!(family, libc::AF_INET | libc::AF_INET6) && protocol == PROTOCOL
}

pub(super) fn imitate(udp: Temporary) -> SysResult {
    store(udp.fd(), &[0, 0, MARK[0], MARK[1]])?;
    Ok(udp.give_to_guest())
}

fn settings(fd: Fd) -> Option<Settings> {
    let mut settings = Settings::default();
    load(fd, &mut settings, &mut (size_of::<Settings>() as u32)).ok()?;
    settings.ends_with(&MARK).then_some(settings)
}

fn coverage_index(level: i32, name: i32) -> Option<usize> {
    let index = [SEND_COVERAGE, RECEIVE_COVERAGE].iter().position(|&option| option == name);
    index.filter(|_| matches!(level, PROTOCOL | libc::SOL_UDP))
}

/// `None` if the host's answer is right.
pub(super) fn get_option(
    fd: Fd,
    level: i32,
    name: i32,
    out: Addr,
    length: Ptr<u32>,
) -> Option<SysResult> {
    let value = match (level, name) {
        (SOL_SOCKET, libc::SO_PROTOCOL) => settings(fd).and(Some(PROTOCOL))?,
        _ => coverage_index(level, name).and_then(|index| Some(settings(fd)?[index]))?.into(),
    };
    let report = |capacity: u32| {
        Errno::EINVAL.when((capacity as i32) < 0)?;
        let size = capacity.min(size_of_val(&value) as u32);
        out.write_slice(&value.as_bytes()[..size as usize])?;
        length.write(&size).map(|()| 0)
    };
    Some(length.read().and_then(report))
}

/// `None` if the host's answer is right.
pub(super) fn set_option(
    fd: Fd,
    level: i32,
    name: i32,
    value: Addr,
    length: i32,
) -> Option<SysResult> {
    let (index, mut settings) = (coverage_index(level, name)?, settings(fd)?);
    let wanted = Errno::EINVAL.when(length < size_of::<i32>() as i32).and(value.cast().read());
    Some(wanted.and_then(|wanted: i32| {
        settings[index] = match wanted {
            0 => 0,
            _ => wanted.clamp(HEADER_SIZE, u16::MAX.into()) as u16,
        };
        store(fd, &settings)
    }))
}
