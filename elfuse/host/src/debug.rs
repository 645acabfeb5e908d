//! What a debugger inside the process needs from the host.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;

use elfuse_abi::signal::{Signal, SignalAction, SignalInfo};
use elfuse_abi::{Pid, SysResult};

use crate::call::host_calls;
use crate::guest_memory::ADDRESS_LIMIT;
use crate::{process, signal};

/// The host always catches this signal, and nothing else sends it with this code.
static KICK: SignalInfo = SignalInfo::new(Signal::BUS, -0x6462, 0);

host_calls! {
    /// Gives this thread a table of descriptors of its own, with none open.
    pub fn leave_descriptors() = plain SYS_close_range(0, u32::MAX, libc::CLOSE_RANGE_UNSHARE);
    /// Makes a thread of this process come out of the guest's code, or out of a call that sleeps.
    pub fn kick(thread: Pid)
        = plain SYS_rt_tgsigqueueinfo(process::id(), thread, KICK.signal(), &KICK);
}

pub fn is_kick(info: &SignalInfo) -> bool {
    (info.number, info.code) == (KICK.number, KICK.code)
}

/// Has the host catch a signal for which the guest has no handler.
pub fn intercept(signal: Signal) -> SysResult {
    signal::mirror_action(signal, &SignalAction { handler: u64::MAX, ..SignalAction::default() })
}

/// The guest's memory, whatever its protection.
pub struct Memory(File);

impl Memory {
    pub fn open() -> io::Result<Self> {
        File::options().read(true).write(true).open("/proc/thread-self/mem").map(Self)
    }

    /// Gives the number of bytes before the first that is not mapped.
    pub fn read(&self, address: u64, bytes: &mut [u8]) -> io::Result<usize> {
        self.0.read_at(bytes, guest_address(address)?)
    }

    pub fn write(&self, address: u64, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all_at(bytes, guest_address(address)?)
    }
}

fn guest_address(address: u64) -> io::Result<u64> {
    if address < ADDRESS_LIMIT { Ok(address) } else { Err(io::ErrorKind::InvalidInput.into()) }
}
