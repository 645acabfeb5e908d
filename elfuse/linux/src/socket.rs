//! Sockets. What is left to do here is to take the names of Unix sockets through the sysroot.

use elfuse_abi::file::IOV_MAX;
use elfuse_abi::socket::*;
use elfuse_abi::time::Timespec;
use elfuse_abi::{Errno, Fd, SysResult};
use elfuse_host::socket::{self as host, Address, Message};
use elfuse_host::{Addr, Ptr};
use std::mem::offset_of;

use crate::Task;
use crate::fs::path::{Last, redirect};

crate::syscall::syscalls! {
    198 socket => host::socket, partial "families and protocols are the host's; UDP-Lite travels as UDP where the host lacks it";
    199 socketpair => host::socketpair;
    200 bind => bind;
    201 listen => host::listen;
    202 accept => accept;
    203 connect => connect;
    204 getsockname => getsockname;
    205 getpeername => getpeername;
    206 sendto => sendto;
    207 recvfrom => recvfrom;
    208 setsockopt => host::set_option, partial "not the few options that hold pointers, such as iptables'";
    209 getsockopt => host::get_option, partial "not the few options that hold pointers, such as iptables'";
    210 shutdown => host::shutdown;
    211 sendmsg => sendmsg;
    212 recvmsg => recvmsg;
    242 accept4 => accept4;
    243 recvmmsg => recvmmsg;
    269 sendmmsg => sendmmsg;
}

const UNIX_FAMILY: [u8; 2] = AF_UNIX.to_le_bytes();

/// The path in a Unix socket's address, unless it is abstract or unnamed.
fn unix_path(address: Addr, length: usize) -> Option<Vec<u8>> {
    if length > UNIX_FAMILY.len() + UNIX_PATH_MAX + 1 {
        return None;
    }
    let address = address.read_vec(length).ok()?;
    let path = address.strip_prefix(&UNIX_FAMILY)?.split(|&byte| byte == 0).next()?;
    (!path.is_empty()).then(|| path.to_vec())
}

fn destination(task: &Task, address: Addr, length: i32, last: Last) -> SysResult<Address> {
    if !address.is_null()
        && task.root().is_some()
        && let Some(path) = unix_path(address, length as usize)
        && let Some(route) = redirect(task, Fd::CWD, &path, last)?
    {
        Errno::ENAMETOOLONG.when(route.len() > UNIX_PATH_MAX)?;
        return Ok(Address::Own([&UNIX_FAMILY, route.as_slice()].concat()));
    }
    Ok(Address::Guest(address, length))
}

/// Takes the sysroot off an address that the host wrote, and gives the length to report.
fn rename_for_guest(task: &Task, address: Addr, capacity: u32, length: u32) -> SysResult<u32> {
    let Some(root) = task.root() else { return Ok(length) };
    let host = unix_path(address, capacity.min(length) as usize).unwrap_or_default();
    let Some(guest) = root.strip(&host) else { return Ok(length) };
    let mut path = guest.to_vec();
    path.resize(host.len(), 0);
    address.at(UNIX_FAMILY.len()).write_slice(&path)?;
    Ok(length - (host.len() - guest.len()) as u32)
}

/// Makes a call that gives back an address.
fn with_name(
    task: &Task,
    address: Addr,
    length: Ptr<u32>,
    call: impl FnOnce() -> SysResult,
) -> SysResult {
    let capacity =
        (!address.is_null() && task.root().is_some()).then(|| length.read().ok()).flatten();
    let result = call()?;
    if let Some(capacity) = capacity {
        length.write(&rename_for_guest(task, address, capacity, length.read()?)?)?;
    }
    Ok(result)
}

fn bind(task: &mut Task, fd: Fd, address: Addr, length: i32) -> SysResult {
    host::bind(fd, &destination(task, address, length, Last::Entry)?)
}

fn connect(task: &mut Task, fd: Fd, address: Addr, length: i32) -> SysResult {
    host::connect(fd, &destination(task, address, length, Last::Follow)?)
}

fn accept(task: &mut Task, fd: Fd, peer: Addr, length: Ptr<u32>) -> SysResult {
    accept4(task, fd, peer, length, 0)
}

fn accept4(task: &mut Task, fd: Fd, peer: Addr, length: Ptr<u32>, flags: u32) -> SysResult {
    with_name(task, peer, length, || host::accept(fd, peer, length, flags))
}

fn getsockname(task: &mut Task, fd: Fd, name: Addr, length: Ptr<u32>) -> SysResult {
    with_name(task, name, length, || host::getsockname(fd, name, length))
}

fn getpeername(task: &mut Task, fd: Fd, name: Addr, length: Ptr<u32>) -> SysResult {
    with_name(task, name, length, || host::getpeername(fd, name, length))
}

fn sendto(
    task: &mut Task,
    fd: Fd,
    data: Addr,
    size: usize,
    flags: u32,
    to: Addr,
    length: i32,
) -> SysResult {
    host::send(fd, data, size, flags, &destination(task, to, length, Last::Follow)?)
}

fn recvfrom(
    task: &mut Task,
    fd: Fd,
    data: Addr,
    size: usize,
    flags: u32,
    from: Addr,
    length: Ptr<u32>,
) -> SysResult {
    with_name(task, from, length, || host::receive(fd, data, size, flags, from, length))
}

fn outgoing(task: &Task, guest: Ptr<MsgHdr>) -> SysResult<Message> {
    let mut message = Message::read(guest);
    let MsgHdr { name, name_len, .. } = message.header;
    message.name = destination(task, Addr::new(name), name_len as i32, Last::Follow)?;
    Ok(message)
}

/// Writes back the fields of a header that receiving changes, and no others.
fn report_received(task: &Task, message: &Message, guest: Ptr<MsgHdr>) -> SysResult<()> {
    let field = |offset| guest.cast::<u8>().at(offset);
    let MsgHdr { name_len, control_len, flags, .. } = message.header;
    if let Address::Guest(name, capacity) = message.name
        && !name.is_null()
    {
        let length = rename_for_guest(task, name, capacity as u32, name_len)?;
        field(offset_of!(MsgHdr, name_len)).cast().write(&length)?;
    }
    field(offset_of!(MsgHdr, flags)).cast().write(&flags)?;
    field(offset_of!(MsgHdr, control_len)).cast().write(&control_len)
}

fn sendmsg(task: &mut Task, fd: Fd, header: Ptr<MsgHdr>, flags: u32) -> SysResult {
    host::send_message(fd, &outgoing(task, header)?, flags)
}

fn recvmsg(task: &mut Task, fd: Fd, header: Ptr<MsgHdr>, flags: u32) -> SysResult {
    let mut message = Message::read(header);
    let length = host::receive_message(fd, &mut message, flags)?;
    report_received(task, &message, header)?;
    Ok(length)
}

fn headers(entries: Ptr<MultiMsgHdr>, count: u32) -> impl Iterator<Item = Ptr<MsgHdr>> {
    (0..IOV_MAX.min(count as usize)).map(move |index| entries.at(index).cast())
}

/// Gives the number of messages that were reported. As in the kernel, a failure counts only if it
/// comes at the first.
fn report_lengths(
    entries: Ptr<MultiMsgHdr>,
    lengths: &[u32],
    report: impl Fn(usize, Ptr<MsgHdr>) -> SysResult<()>,
) -> SysResult {
    for (index, length) in lengths.iter().enumerate() {
        let header = entries.at(index).cast();
        if let Err(error) = report(index, header).and_then(|()| header.at(1).cast().write(length)) {
            return if index == 0 { Err(error) } else { Ok(index as u64) };
        }
    }
    Ok(lengths.len() as u64)
}

fn sendmmsg(
    task: &mut Task,
    fd: Fd,
    entries: Ptr<MultiMsgHdr>,
    count: u32,
    flags: u32,
) -> SysResult {
    let messages = headers(entries, count).map(|header| outgoing(task, header));
    let lengths = host::send_messages(fd, &messages.collect::<SysResult<Vec<_>>>()?, flags)?;
    report_lengths(entries, &lengths, |_, _| Ok(()))
}

fn recvmmsg(
    task: &mut Task,
    fd: Fd,
    entries: Ptr<MultiMsgHdr>,
    count: u32,
    flags: u32,
    timeout: Ptr<Timespec>,
) -> SysResult {
    let mut messages: Vec<_> = headers(entries, count).map(Message::read).collect();
    let lengths = host::receive_messages(fd, &mut messages, flags, timeout)?;
    report_lengths(entries, &lengths, |index, header| {
        report_received(task, &messages[index], header)
    })
}
