//! One row of the table, and the macro that writes rows.

use elfuse_abi::SysResult;

use super::{Argument, Kind};
use crate::Task;

/// How much of a call works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    Full,
    /// The note says what is missing.
    Partial,
    /// Always `ENOSYS`; the note says why.
    Absent,
}

pub struct Row {
    pub number: u16,
    pub name: &'static str,
    pub support: Support,
    pub note: &'static str,
    pub(crate) arguments: &'static [Kind],
    pub(crate) handler: fn(&mut Task, &[u64; 6]) -> SysResult,
}

/// A function of up to six [`Argument`]s, which may take the calling task first.
pub(crate) trait Handler<Signature> {
    const ARGUMENTS: &'static [Kind];

    fn handle(self, task: &mut Task, registers: &[u64; 6]) -> SysResult;
}

macro_rules! handlers {
    ($($type:ident $index:literal)*) => {
        impl<Function, $($type: Argument),*> Handler<fn($($type),*)> for Function
        where
            Function: FnOnce($($type),*) -> SysResult,
        {
            const ARGUMENTS: &'static [Kind] = &[$($type::KIND),*];

            fn handle(self, _: &mut Task, _registers: &[u64; 6]) -> SysResult {
                self($($type::from_register(_registers[$index])),*)
            }
        }

        impl<Function, $($type: Argument),*> Handler<(Task, fn($($type),*))> for Function
        where
            Function: FnOnce(&mut Task, $($type),*) -> SysResult,
        {
            const ARGUMENTS: &'static [Kind] = &[$($type::KIND),*];

            fn handle(self, task: &mut Task, _registers: &[u64; 6]) -> SysResult {
                self(task, $($type::from_register(_registers[$index])),*)
            }
        }
    };
}

handlers!();
handlers!(A 0);
handlers!(A 0 B 1);
handlers!(A 0 B 1 C 2);
handlers!(A 0 B 1 C 2 D 3);
handlers!(A 0 B 1 C 2 D 3 E 4);
handlers!(A 0 B 1 C 2 D 3 E 4 F 5);

impl Row {
    pub(crate) const fn arguments_of<S, H: Handler<S>>(_: &H) -> &'static [Kind] {
        H::ARGUMENTS
    }
}

/// Defines a subsystem's `ROWS`. A row is the call's number and name, then its handler:
///
/// ```text
/// 172 getpid => host::process::getpid;
/// 167 prctl => prctl, partial "no PR_SET_MM";
/// 293 rseq, absent "needs to see every preemption";
/// ```
macro_rules! syscalls {
    ($($number:literal $name:ident $(=> $handler:path)? $(, $level:ident $note:literal)?;)*) => {
        pub(crate) const ROWS: &[$crate::syscall::Row] = &[$(
            $crate::syscall::syscalls!(@row $number $name ($($handler)?) $($level $note)?)
        ),*];
    };
    (@row $number:literal $name:ident ($handler:path)) => {
        $crate::syscall::syscalls!(@build $number $name ($handler) Full "")
    };
    (@row $number:literal $name:ident ($handler:path) partial $note:literal) => {
        $crate::syscall::syscalls!(@build $number $name ($handler) Partial $note)
    };
    (@row $number:literal $name:ident () absent $note:literal) => {
        $crate::syscall::syscalls!(
            @build $number $name (|| Err(elfuse_abi::Errno::ENOSYS)) Absent $note
        )
    };
    (@build $number:literal $name:ident ($handler:expr) $support:ident $note:literal) => {
        $crate::syscall::Row {
            number: $number,
            name: stringify!($name),
            support: $crate::syscall::Support::$support,
            note: $note,
            arguments: $crate::syscall::Row::arguments_of(&$handler),
            handler: |task, registers| $crate::syscall::Handler::handle($handler, task, registers),
        }
    };
}

pub(crate) use syscalls;
