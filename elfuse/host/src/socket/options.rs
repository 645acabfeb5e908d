//! Socket options.

use elfuse_abi::socket::*;
use elfuse_abi::{Errno, Fd, SysResult};

use super::udp_lite;
use crate::call::host_calls;
use crate::{Addr, Ptr};

host_calls! {
    fn getsockopt(fd: Fd, level: i32, name: i32, value: Addr, length: Ptr<u32>)
        = plain SYS_getsockopt;
    fn setsockopt(fd: Fd, level: i32, name: i32, value: Addr, length: i32) = plain SYS_setsockopt;
    fn set_filter(fd: Fd, level: i32, name: i32, program: &CountedPointer)
        = plain SYS_setsockopt(fd, level, name, program, size_of::<CountedPointer>());
}

/// Whether an option's value holds pointers, which the host would follow unchecked.
fn holds_pointers(level: i32, name: i32) -> bool {
    const SCTP_CONNECTX3: i32 = 111;
    const SOL_RDS: i32 = 276;
    const XDP_UMEM_REG: i32 = 4;
    const SOL_MPTCP: i32 = 284;
    const MPTCP_FULL_INFO: i32 = 4;

    matches!(
        (level, name),
        // The tables of iptables, arptables, ebtables and ip6tables.
        (libc::SOL_IP, 64 | 96 | 128..=131)
            | (libc::SOL_IPV6, 64)
            | (libc::SOL_TCP, libc::TCP_ZEROCOPY_RECEIVE)
            | (libc::IPPROTO_SCTP, SCTP_CONNECTX3)
            | (libc::SOL_XDP, XDP_UMEM_REG)
            | (SOL_MPTCP, MPTCP_FULL_INFO)
            | (SOL_RDS, _)
    )
}

/// Fails as a socket does that lacks an option, or as whatever else `fd` is.
fn refuse_option(fd: Fd) -> SysResult {
    match getsockopt(fd, SOL_SOCKET, libc::SO_TYPE, Addr::FAULTING, Ptr::FAULTING) {
        Err(Errno::EFAULT) => Err(Errno::ENOPROTOOPT),
        other => other,
    }
}

pub fn get_option(fd: Fd, level: i32, name: i32, value: Addr, length: Ptr<u32>) -> SysResult {
    if holds_pointers(level, name) {
        return refuse_option(fd);
    }
    udp_lite::get_option(fd, level, name, value, length)
        .unwrap_or_else(|| getsockopt(fd, level, name, value, length))
}

pub fn set_option(fd: Fd, level: i32, name: i32, value: Addr, length: i32) -> SysResult {
    const PACKET_FANOUT_DATA: i32 = 22;

    let is_filter = matches!(
        (level, name),
        (SOL_SOCKET, SO_ATTACH_FILTER | SO_ATTACH_REUSEPORT_CBPF)
            | (libc::SOL_PACKET, PACKET_FANOUT_DATA)
    );
    if holds_pointers(level, name) {
        refuse_option(fd)
    } else if is_filter && length as usize == size_of::<CountedPointer>() {
        let Ok(mut program) = value.cast::<CountedPointer>().read() else {
            return setsockopt(fd, level, name, Addr::FAULTING, length);
        };
        program.address = Addr::new(program.address).for_host();
        set_filter(fd, level, name, &program)
    } else {
        udp_lite::set_option(fd, level, name, value, length)
            .unwrap_or_else(|| setsockopt(fd, level, name, value, length))
    }
}
