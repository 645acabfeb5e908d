//! The thread that listens for a debugger and talks to it.

use std::convert::Infallible;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::mpsc;

use elfuse_abi::Pid;
use elfuse_abi::signal::Signal;
use elfuse_host::{debug as host, process, signal};
use gdbstub::conn::{Connection, ConnectionExt};
use gdbstub::stub::run_blocking::{self, BlockingEventLoop, WaitForStopReasonError};
use gdbstub::stub::{DisconnectReason, GdbStub, MultiThreadStopReason};
use gdbstub::target::ext::breakpoints::WatchKind;

use super::protocol::gdb_signal;
use super::session::{Event, Motion, Session};
use super::target::{Guest, thread_id};
use crate::Task;

/// Large, because the debugger fetches whole libraries.
const PACKET_SIZE: usize = 64 << 10;

#[derive(Clone, Copy, Debug)]
pub struct GdbOptions {
    /// On the loopback address. Zero lets the host choose.
    pub port: u16,
    /// Wait for a debugger before the first instruction.
    pub stop_on_entry: bool,
}

/// Starts the server, and says on standard error where it is.
pub(crate) fn listen(task: &Task, options: GdbOptions) -> io::Result<()> {
    let session = Session::start(options.stop_on_entry);
    let (registers, signals) = (task.cpu.registers().clone(), task.signals.for_child(false));
    let stand_in = Task::new(task.process.clone(), registers, task.identity.clone(), signals);
    let (report, outcome) = mpsc::channel();
    task.spawn_emulator_thread(move || {
        let started = host::leave_descriptors().map_err(io::Error::other).and_then(|_| {
            let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port))?;
            Ok((listener.local_addr()?, listener, Guest::new(session, stand_in)?))
        });
        match started {
            Ok((address, listener, mut guest)) => {
                let _ = report.send(Ok(address));
                listener.incoming().flatten().for_each(|stream| serve(&mut guest, stream));
            }
            Err(error) => _ = report.send(Err(error)),
        }
    })
    .map_err(io::Error::other)?;
    let address = outcome.recv().map_err(io::Error::other)??;
    // A closed standard error is no reason not to run.
    let _ = writeln!(io::stderr(), "elfuse: listening for GDB on {address}");
    Ok(())
}

/// However the connection ends, the guest runs on unless the debugger has killed it.
fn serve(guest: &mut Guest, stream: TcpStream) {
    let Ok(link) = Link::new(stream) else { return };
    let Ok(stub) = GdbStub::builder(link).packet_buffer_size(PACKET_SIZE).build() else { return };
    guest.session.halt();
    guest.session.lock().attached = true;
    if let Ok(DisconnectReason::Kill) = stub.run_blocking::<EventLoop>(guest) {
        signal::die(Signal::KILL);
    }
    guest.memory.remove_all();
    guest.files.clear();
    guest.session.detach();
}

struct Link {
    reader: BufReader<TcpStream>,
    writer: BufWriter<TcpStream>,
}

impl Link {
    fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nodelay(true)?;
        Ok(Self { reader: BufReader::new(stream.try_clone()?), writer: BufWriter::new(stream) })
    }
}

impl Connection for Link {
    type Error = io::Error;

    fn write(&mut self, byte: u8) -> io::Result<()> {
        Write::write_all(&mut self.writer, &[byte])
    }

    fn flush(&mut self) -> io::Result<()> {
        Write::flush(&mut self.writer)
    }
}

impl ConnectionExt for Link {
    fn read(&mut self) -> io::Result<u8> {
        let mut byte = [0];
        self.reader.read_exact(&mut byte)?;
        Ok(byte[0])
    }

    fn peek(&mut self) -> io::Result<Option<u8>> {
        self.reader.get_ref().set_nonblocking(true)?;
        let next = match self.reader.fill_buf() {
            Ok([]) => Err(io::ErrorKind::UnexpectedEof.into()),
            Ok(bytes) => Ok(Some(bytes[0])),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(None),
            Err(error) => Err(error),
        };
        self.reader.get_ref().set_nonblocking(false).and(next)
    }
}

type StopReason = MultiThreadStopReason<u64>;

enum EventLoop {}

impl BlockingEventLoop for EventLoop {
    type Target = Guest;
    type Connection = Link;
    type StopReason = StopReason;

    fn wait_for_stop_reason(
        guest: &mut Guest,
        link: &mut Link,
    ) -> Result<run_blocking::Event<StopReason>, WaitForStopReasonError<Infallible, io::Error>>
    {
        use WaitForStopReasonError::Connection;
        link.flush().map_err(Connection)?;
        loop {
            if let Some(reason) = next_stop(guest) {
                return Ok(run_blocking::Event::TargetStopped(reason));
            }
            if link.peek().map_err(Connection)?.is_some() {
                return link.read().map(run_blocking::Event::IncomingData).map_err(Connection);
            }
        }
    }

    fn on_interrupt(guest: &mut Guest) -> Result<Option<StopReason>, Infallible> {
        guest.session.halt();
        if let Some(reason) = next_stop(guest) {
            return Ok(Some(reason));
        }
        guest.session.halt();
        let first = guest.session.lock().threads.keys().next().copied().unwrap_or(process::id());
        Ok(Some(signal_stop(first, Signal::INT)))
    }
}

fn signal_stop(id: Pid, signal: Signal) -> StopReason {
    StopReason::SignalWithThread { tid: thread_id(id), signal: gdb_signal(signal) }
}

/// Waits a moment for a thread to stop, and if one does, stops the others.
fn next_stop(guest: &mut Guest) -> Option<StopReason> {
    let (id, event) = guest.session.next_event()?;
    if !matches!(event, Event::Exited(_) | Event::Killed(_)) {
        guest.session.halt();
    }
    let tid = thread_id(id);
    Some(match event {
        Event::Stepped => signal_stop(id, Signal::TRAP),
        Event::Signal(signal) => signal_stop(id, signal),
        Event::Breakpoint => StopReason::SwBreak(tid),
        Event::Watch(point) => {
            let kind = match (point.on_read, point.on_write) {
                (true, true) => WatchKind::ReadWrite,
                (true, false) => WatchKind::Read,
                _ => WatchKind::Write,
            };
            StopReason::Watch { tid, kind, addr: point.bytes.start }
        }
        Event::Exited(status) => StopReason::Exited(status),
        Event::Killed(signal) => StopReason::Terminated(gdb_signal(signal)),
        Event::Forking => {
            let lifted = guest.memory.remove_all();
            guest.session.resume(|other| if other == id { Motion::Continue } else { Motion::Hold });
            while guest.session.next_event().is_none() {}
            guest.memory.insert_all(&lifted);
            guest.release();
            return None;
        }
        Event::Forked => return None,
    })
}
