//! Turns registers into the typed parameters of handlers.

use elfuse_abi::Fd;
use elfuse_abi::time::Clock;
use elfuse_host::{Ptr, StrPtr};

/// How the trace shows an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Int,
    Long,
    Size,
    Flags,
    LongFlags,
    Fd,
    Pointer,
    String,
}

pub(crate) trait Argument {
    const KIND: Kind;

    fn from_register(register: u64) -> Self;
}

macro_rules! integer_arguments {
    ($($integer:ty: $kind:ident),*) => {
        $(impl Argument for $integer {
            const KIND: Kind = Kind::$kind;

            fn from_register(register: u64) -> Self {
                register as Self
            }
        })*
    };
}

integer_arguments!(i32: Int, i64: Long, usize: Size, u32: Flags, u64: LongFlags);

impl Argument for Clock {
    const KIND: Kind = Kind::Int;

    fn from_register(register: u64) -> Self {
        Self::new(register as i32)
    }
}

impl Argument for Fd {
    const KIND: Kind = Kind::Fd;

    fn from_register(register: u64) -> Self {
        Self(register as i32)
    }
}

impl<T> Argument for Ptr<T> {
    const KIND: Kind = Kind::Pointer;

    fn from_register(register: u64) -> Self {
        Self::new(register)
    }
}

impl Argument for StrPtr {
    const KIND: Kind = Kind::String;

    fn from_register(register: u64) -> Self {
        Self::new(register)
    }
}
