//! The requests of a `userfaultfd`, which name addresses.

use elfuse_abi::{Fd, SysResult};

use crate::call::host_calls;
use crate::mapping::Span;
use crate::{Addr, Ptr};

/// The family of `ioctl` requests.
pub(crate) const FAMILY: u8 = 0xaa;

const COPY: u8 = 0x03;
const MOVE: u8 = 0x05;
const API: u8 = 0x3f;

/// The size of the largest argument.
const MOST_WORDS: usize = 5;

host_calls! {
    fn with_copy(fd: Fd, request: u32, argument: &mut [u64; MOST_WORDS]) = blocking SYS_ioctl;
    fn with_guests(fd: Fd, request: u32, argument: Addr) = blocking SYS_ioctl;
}

/// Each argument is a few words: one or two addresses, a length, a mode and perhaps a result.
pub(crate) fn ioctl(fd: Fd, request: u32, guest: Ptr<u64>) -> SysResult {
    let [number, _, size, _] = request.to_le_bytes();
    let addresses = match number {
        API => return with_guests(fd, request, guest.cast()),
        COPY | MOVE => 2,
        _ => 1,
    };
    let count = (usize::from(size) / size_of::<u64>()).min(MOST_WORDS);
    let mut words = [0; MOST_WORDS];
    if guest.read_into(&mut words[..count]).is_err() {
        return with_guests(fd, request, Addr::FAULTING);
    }
    for index in 0..addresses {
        [words[index], words[addresses]] = Span::new(words[index], words[addresses]).as_vector();
    }
    let result = with_copy(fd, request, &mut words);
    let outcome = addresses + 2;
    if outcome < count {
        guest.at(outcome).write(&words[outcome])?;
    }
    result
}
