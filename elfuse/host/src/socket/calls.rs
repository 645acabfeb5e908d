//! Making sockets, and passing data through them.

use elfuse_abi::file::IOV_MAX;
use elfuse_abi::socket::*;
use elfuse_abi::time::Timespec;
use elfuse_abi::{Errno, Fd, SysResult};

use super::udp_lite;
use crate::call::host_calls;
use crate::fs::Segments;
use crate::fs::descriptor::Temporary;
use crate::{Addr, Ptr};

/// A socket address to bind, connect or send to.
#[derive(Clone, Debug)]
pub enum Address {
    Guest(Addr, i32),
    Own(Vec<u8>),
}

impl Address {
    fn pointer(&self) -> u64 {
        match self {
            Self::Guest(address, _) => address.for_host(),
            Self::Own(bytes) => bytes.as_ptr() as u64,
        }
    }

    fn length(&self) -> i32 {
        match self {
            Self::Guest(_, length) => *length,
            Self::Own(bytes) => bytes.len() as i32,
        }
    }
}

host_calls! {
    fn create(family: i32, kind: u32, protocol: i32) = plain SYS_socket;
    pub fn socketpair(family: i32, kind: u32, protocol: i32, ends: Ptr<[i32; 2]>)
        = plain SYS_socketpair;
    pub fn bind(fd: Fd, to: &Address) = plain SYS_bind(fd, to.pointer(), to.length());
    pub fn connect(fd: Fd, to: &Address) = blocking SYS_connect(fd, to.pointer(), to.length());
    pub fn listen(fd: Fd, backlog: i32) = plain SYS_listen;
    pub fn accept(fd: Fd, peer: Addr, length: Ptr<u32>, flags: u32) = blocking SYS_accept4;
    pub fn getsockname(fd: Fd, name: Addr, length: Ptr<u32>) = plain SYS_getsockname;
    pub fn getpeername(fd: Fd, name: Addr, length: Ptr<u32>) = plain SYS_getpeername;
    pub fn shutdown(fd: Fd, how: i32) = plain SYS_shutdown;

    pub fn send(fd: Fd, data: Addr, size: usize, flags: u32, to: &Address)
        = blocking SYS_sendto(fd, data, size, flags, to.pointer(), to.length());
    pub fn receive(fd: Fd, data: Addr, size: usize, flags: u32, from: Addr, length: Ptr<u32>)
        = blocking SYS_recvfrom;

    fn sendmsg(fd: Fd, header: &MsgHdr, flags: u32) = blocking SYS_sendmsg;
    fn recvmsg(fd: Fd, header: &mut MsgHdr, flags: u32) = blocking SYS_recvmsg;
    fn sendmmsg(fd: Fd, headers: &mut [MultiMsgHdr], flags: u32)
        = blocking SYS_sendmmsg(fd, &mut *headers, headers.len(), flags);
    fn recvmmsg(fd: Fd, headers: &mut [MultiMsgHdr], flags: u32, timeout: Ptr<Timespec>)
        = blocking SYS_recvmmsg(fd, &mut *headers, headers.len(), flags, timeout);
}

pub fn socket(family: i32, kind: u32, protocol: i32) -> SysResult {
    match create(family, kind, protocol) {
        Err(Errno::EPROTONOSUPPORT) if udp_lite::is_asked_for(family, protocol) => {
            udp_lite::imitate(Temporary::adopt(create(family, kind, libc::IPPROTO_UDP)?))
        }
        result => result,
    }
}

/// A copy of a guest's `msghdr`, with the list of buffers that it points to.
#[derive(Debug)]
pub struct Message {
    /// Where the address of the other end is, or goes.
    pub name: Address,
    pub header: MsgHdr,
    segments: Segments,
}

impl Message {
    /// A header that cannot be read becomes one on which the host faults, in its own good time.
    pub fn read(guest: Ptr<MsgHdr>) -> Self {
        let faulting = MsgHdr { iov: Addr::FAULTING.address(), iov_len: 1, ..MsgHdr::default() };
        let header = guest.read().unwrap_or(faulting);
        Self {
            name: Address::Guest(Addr::new(header.name), header.name_len as i32),
            segments: Segments::read(Ptr::new(header.iov), header.iov_len as usize),
            header,
        }
    }

    /// Valid while `self` is borrowed.
    fn for_host(&self, sending: bool) -> MsgHdr {
        let mut host = MsgHdr {
            name: Addr::new(self.header.name).for_host(),
            iov: self.segments.array(),
            iov_len: self.segments.count() as u64,
            control: Addr::new(self.header.control).for_host(),
            ..self.header
        };
        if sending {
            (host.name, host.name_len) = (self.name.pointer(), self.name.length() as u32);
        }
        host
    }

    fn take_results(&mut self, host: &MsgHdr) {
        let MsgHdr { name_len, control_len, flags, .. } = *host;
        self.header = MsgHdr { name_len, control_len, flags, ..self.header };
    }
}

pub fn send_message(fd: Fd, message: &Message, flags: u32) -> SysResult {
    sendmsg(fd, &message.for_host(true), flags)
}

/// Updates the lengths and flags in the message's header.
pub fn receive_message(fd: Fd, message: &mut Message, flags: u32) -> SysResult {
    let mut host = message.for_host(false);
    let length = recvmsg(fd, &mut host, flags)?;
    message.take_results(&host);
    Ok(length)
}

fn batch(messages: &[Message], sending: bool) -> Vec<MultiMsgHdr> {
    let entry =
        |message: &Message| MultiMsgHdr { header: message.for_host(sending), len: 0, padding: 0 };
    messages.iter().take(IOV_MAX).map(entry).collect()
}

/// Returns the length of each message that was sent.
pub fn send_messages(fd: Fd, messages: &[Message], flags: u32) -> SysResult<Vec<u32>> {
    let mut host = batch(messages, true);
    let count = sendmmsg(fd, &mut host, flags)? as usize;
    Ok(host[..count].iter().map(|entry| entry.len).collect())
}

/// Returns the length of each message that was received, and updates its header.
pub fn receive_messages(
    fd: Fd,
    messages: &mut [Message],
    flags: u32,
    timeout: Ptr<Timespec>,
) -> SysResult<Vec<u32>> {
    let mut host = batch(messages, false);
    let count = recvmmsg(fd, &mut host, flags, timeout)? as usize;
    for (message, entry) in messages.iter_mut().zip(&host[..count]) {
        message.take_results(&entry.header);
    }
    Ok(host[..count].iter().map(|entry| entry.len).collect())
}
