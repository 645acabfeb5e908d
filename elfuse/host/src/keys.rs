//! The kernel's key rings.

use elfuse_abi::{Errno, SysResult};

use crate::call::host_calls;
use crate::fs::Segments;
use crate::{Addr, Ptr, StrPtr};

host_calls! {
    pub fn add_key(kind: StrPtr, description: StrPtr, payload: Addr, size: usize, ring: i32)
        = plain SYS_add_key;
    pub fn request_key(kind: StrPtr, description: StrPtr, callout: StrPtr, ring: i32)
        = blocking SYS_request_key;
    /// The caller has checked whichever arguments are pointers.
    fn control(operation: u32, arguments: [u64; 4])
        = blocking SYS_keyctl(operation, arguments[0], arguments[1], arguments[2], arguments[3]);
}

const INSTANTIATE_IOV: u32 = 20;
const LAST_OPERATION: u32 = 32;

/// Which of an operation's four arguments are pointers.
fn pointers(operation: u32) -> &'static [usize] {
    use libc::*;
    match operation {
        KEYCTL_JOIN_SESSION_KEYRING | KEYCTL_CAPABILITIES => &[0],
        KEYCTL_UPDATE | KEYCTL_DESCRIBE | KEYCTL_READ | KEYCTL_INSTANTIATE => &[1],
        KEYCTL_GET_SECURITY => &[1],
        KEYCTL_SEARCH | KEYCTL_RESTRICT_KEYRING => &[1, 2],
        KEYCTL_DH_COMPUTE => &[0, 1],
        KEYCTL_PKEY_QUERY => &[2, 3],
        KEYCTL_PKEY_ENCRYPT..=KEYCTL_PKEY_VERIFY => &[0, 1, 2, 3],
        _ => &[],
    }
}

pub fn keyctl(operation: u32, first: u64, second: u64, third: u64, fourth: u64) -> SysResult {
    /// `struct keyctl_kdf_params`, which starts with two pointers.
    type Derivation = [u64; 7];

    Errno::EOPNOTSUPP.when(operation > LAST_OPERATION)?;
    let mut arguments = [first, second, third, fourth];
    for &index in pointers(operation) {
        arguments[index] = Addr::new(arguments[index]).for_host();
    }
    match operation {
        INSTANTIATE_IOV if second != 0 => {
            let payload = Segments::read(Ptr::new(second), third as u32 as usize);
            control(operation, [first, payload.array(), payload.count() as u64, fourth])
        }
        libc::KEYCTL_DH_COMPUTE if fourth != 0 => {
            let mut derivation = Ptr::<Derivation>::new(fourth).read()?;
            for pointer in &mut derivation[..2] {
                *pointer = Addr::new(*pointer).for_host();
            }
            control(operation, [arguments[0], arguments[1], third, derivation.as_ptr() as u64])
        }
        _ => control(operation, arguments),
    }
}
