//! Declares host system calls the way an `extern` block declares C functions.

use elfuse_abi::signal::Signal;
use elfuse_abi::time::Clock;
use elfuse_abi::{Errno, Fd, SysResult};
use std::ffi::CStr;

use crate::{Ptr, StrPtr};

/// A value that travels to the host kernel in one register.
pub(crate) trait Argument {
    fn register(self) -> u64;
}

macro_rules! integer_arguments {
    ($($integer:ty)*) => {
        $(impl Argument for $integer {
            fn register(self) -> u64 {
                self as u64
            }
        })*
    };
}

integer_arguments!(i32 u32 i64 u64 usize);

impl Argument for Fd {
    fn register(self) -> u64 {
        self.0.register()
    }
}

impl Argument for Clock {
    fn register(self) -> u64 {
        self.number().register()
    }
}

impl Argument for Signal {
    fn register(self) -> u64 {
        self.number().register()
    }
}

impl<T> Argument for Ptr<T> {
    fn register(self) -> u64 {
        self.for_host()
    }
}

impl Argument for StrPtr {
    fn register(self) -> u64 {
        self.0.register()
    }
}

impl Argument for &CStr {
    fn register(self) -> u64 {
        self.as_ptr() as u64
    }
}

impl<T> Argument for &T {
    fn register(self) -> u64 {
        std::ptr::from_ref(self) as u64
    }
}

impl<T> Argument for &mut T {
    fn register(self) -> u64 {
        std::ptr::from_mut(self) as u64
    }
}

impl<T> Argument for &[T] {
    fn register(self) -> u64 {
        self.as_ptr() as u64
    }
}

impl<T> Argument for &mut [T] {
    fn register(self) -> u64 {
        self.as_mut_ptr() as u64
    }
}

impl<T: Argument> Argument for Option<T> {
    fn register(self) -> u64 {
        self.map_or(0, T::register)
    }
}

pub(crate) fn registers<const COUNT: usize>(given: [u64; COUNT]) -> [u64; 6] {
    let mut all = [0; 6];
    all[..COUNT].copy_from_slice(&given);
    all
}

/// Makes a call that runs even if a signal is waiting to be delivered to the guest.
///
/// # Safety
/// The call must not disturb memory or other state that the emulator relies on.
#[expect(unsafe_code, reason = "enters the host kernel")]
#[inline]
pub(crate) unsafe fn plain(number: i64, arguments: [u64; 6]) -> SysResult {
    // SAFETY: passed on to the caller.
    Errno::decode(unsafe { crate::arch::syscall(number, &arguments) })
}

/// Makes a call that may sleep. It never starts while a caught signal awaits delivery, so no
/// wake-up is lost. The host's handlers carry the guest's `SA_RESTART`, so the host kernel itself
/// chooses between `EINTR` and [`Errno::ERESTART_AFTER_SIGNAL`].
///
/// # Safety
/// As for [`plain`].
#[expect(unsafe_code, reason = "enters the host kernel")]
#[inline]
pub(crate) unsafe fn blocking(number: i64, arguments: [u64; 6]) -> SysResult {
    let doorway = crate::signal::DOORWAY.with(std::ptr::from_ref);
    // SAFETY: the doorway lives as long as the thread; the rest is passed on to the caller.
    Errno::decode(unsafe { crate::arch::interruptible_syscall(number, &arguments, &*doorway) })
}

/// Declares safe functions that each make one host call, `plain` or `blocking`:
///
/// ```text
/// pub fn read(fd: Fd, buffer: Addr, length: usize) = blocking SYS_read;
/// pub fn read_into(fd: Fd, buffer: &mut [u8]) = blocking SYS_read(fd, &mut *buffer, buffer.len());
/// ```
///
/// A declaration is a promise, like one in an `extern` block: whatever the kernel treats as a
/// pointer must be a [`Ptr`] or a reference to an object of the right size.
macro_rules! host_calls {
    ($(
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident($($parameter:ident: $type:ty),* $(,)?)
            = $manner:ident $number:ident $(($($argument:expr),* $(,)?))?;
    )*) => {$(
        $(#[$attribute])*
        #[inline]
        $visibility fn $name($($parameter: $type),*) -> elfuse_abi::SysResult {
            $crate::call::host_calls!(@call $manner $number $(($($argument),*))? ($($parameter),*))
        }
    )*};
    (@call $manner:ident $number:ident ($($argument:expr),*) $($parameters:tt)?) => {{
        #[expect(unsafe_code, reason = "enters the host kernel")]
        // SAFETY: the declaration's types keep the kernel to guest memory and borrowed objects.
        let call = |arguments| unsafe { $crate::call::$manner(libc::$number, arguments) };
        // One expression, so that temporaries among the arguments outlive the call.
        call($crate::call::registers([$($crate::call::Argument::register($argument)),*]))
    }};
}

pub(crate) use host_calls;
