//! Installing filters, and acting on what they return.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use elfuse_abi::signal::{SYS_SECCOMP, Signal, SignalInfo};
use elfuse_abi::{Errno, SysResult};
use elfuse_host::{Addr, Lock, Ptr, signal};
use zerocopy::{FromBytes, IntoBytes, transmute};

use super::bpf::{Encoded, Filter, MAX_INSTRUCTIONS};
use crate::process::{self, has_no_new_privileges};
use crate::run::Call;
use crate::{Task, syscall};

const SET_MODE_STRICT: u32 = 0;
const SET_MODE_FILTER: u32 = 1;
const GET_ACTION_AVAIL: u32 = 2;

const MODE_STRICT: u64 = 1;
const MODE_FILTER: u64 = 2;

const FLAG_TSYNC: u32 = 0x1;
const FLAG_LOG: u32 = 0x2;
const FLAG_SPEC_ALLOW: u32 = 0x4;
const FLAG_TSYNC_ESRCH: u32 = 0x10;

const RET_KILL_PROCESS: u32 = 0x8000_0000;
const RET_KILL_THREAD: u32 = 0;
const RET_TRAP: u32 = 0x0003_0000;
const RET_ERRNO: u32 = 0x0005_0000;
const RET_USER_NOTIF: u32 = 0x7fc0_0000;
const RET_TRACE: u32 = 0x7ff0_0000;
const RET_LOG: u32 = 0x7ffc_0000;
const RET_ALLOW: u32 = 0x7fff_0000;
const RET_ACTION: u32 = 0xffff_0000;

const AUDIT_ARCH_AARCH64: u64 = 0xc000_00b7;
const MAX_ERRNO: u16 = 4095;
/// The most instructions in all of a thread's filters, each of which counts for four more.
const MAX_TOTAL_INSTRUCTIONS: usize = 32768;

/// One thread's restrictions.
#[derive(Clone, Default)]
pub(crate) struct Policy {
    strict: bool,
    /// Oldest first.
    filters: Vec<Arc<Filter>>,
    /// The last [`SharedPolicy::generation`] that the thread has taken up.
    generation: usize,
}

/// The filters that one thread has imposed on all, which each takes up at its next call.
#[derive(Default)]
pub(crate) struct SharedPolicy {
    filters: Lock<Vec<Arc<Filter>>>,
    generation: AtomicUsize,
}

impl Policy {
    /// What `PR_GET_SECCOMP` says.
    pub fn mode(&self) -> u64 {
        match (self.strict, self.filters.is_empty()) {
            (true, _) => MODE_STRICT,
            (false, true) => 0,
            (false, false) => MODE_FILTER,
        }
    }

    /// Each filter as text, for [`Self::restore`].
    pub fn save(&self) -> impl Iterator<Item = String> {
        self.filters.iter().map(|filter| {
            let words = filter.source.iter().map(|&instruction| -> u64 { transmute!(instruction) });
            words.map(|word| format!("{word:x}")).collect::<Vec<_>>().join(",")
        })
    }

    pub fn restore(&mut self, text: &str) -> Option<()> {
        let words = text.split(',').map(|word| u64::from_str_radix(word, 16).ok());
        let source = words.map(|word| word.map(|word| transmute!(word))).collect::<Option<_>>()?;
        self.filters.push(Arc::new(Filter::new(source)?));
        Some(())
    }
}

/// `struct sock_fprog`.
#[derive(FromBytes, IntoBytes)]
#[repr(C)]
struct FilterProgram {
    length: u16,
    padding: [u16; 3],
    instructions: Ptr<Encoded>,
}

pub(crate) fn seccomp(task: &mut Task, operation: u32, flags: u32, argument: Addr) -> SysResult {
    match operation {
        SET_MODE_STRICT if flags == 0 && argument.is_null() => {
            Errno::EINVAL.when(!task.controls.seccomp.filters.is_empty())?;
            task.controls.seccomp.strict = true;
            Ok(0)
        }
        SET_MODE_FILTER => add_filter(task, flags, argument.cast()),
        GET_ACTION_AVAIL if flags == 0 => match argument.cast().read()? {
            RET_KILL_PROCESS | RET_KILL_THREAD | RET_TRAP | RET_ERRNO | RET_TRACE | RET_LOG
            | RET_ALLOW => Ok(0),
            _ => Err(Errno::EOPNOTSUPP),
        },
        _ => Err(Errno::EINVAL),
    }
}

/// `PR_SET_SECCOMP`.
pub(crate) fn set_mode(task: &mut Task, mode: u64, filter: Addr) -> SysResult {
    match mode {
        MODE_STRICT => seccomp(task, SET_MODE_STRICT, 0, Addr::NULL),
        MODE_FILTER => seccomp(task, SET_MODE_FILTER, 0, filter),
        _ => Err(Errno::EINVAL),
    }
}

fn add_filter(task: &mut Task, flags: u32, program: Ptr<FilterProgram>) -> SysResult {
    Errno::EINVAL
        .when(flags & !(FLAG_TSYNC | FLAG_LOG | FLAG_SPEC_ALLOW | FLAG_TSYNC_ESRCH) != 0)?;
    let FilterProgram { length, instructions, .. } = program.read()?;
    Errno::EINVAL.when(!(1..=MAX_INSTRUCTIONS).contains(&length.into()))?;
    Errno::EACCES.when(!has_no_new_privileges() && !task.is_superuser())?;
    Errno::EINVAL.when(instructions.is_null())?;
    let filter = Filter::new(instructions.read_vec(length.into())?).ok_or(Errno::EINVAL)?;
    let policy = &mut task.controls.seccomp;
    let earlier: usize = policy.filters.iter().map(|filter| filter.source.len() + 4).sum();
    Errno::ENOMEM.when(earlier + filter.source.len() > MAX_TOTAL_INSTRUCTIONS)?;
    policy.filters.push(Arc::new(filter));
    if flags & FLAG_TSYNC != 0 {
        let shared = &task.process.seccomp;
        let mut filters = shared.filters.lock();
        filters.clone_from(&policy.filters);
        shared.generation.store(policy.generation + 1, Ordering::Release);
    }
    Ok(0)
}

impl Task {
    /// The call's result, if the policy keeps it from being made.
    #[inline]
    pub(crate) fn apply_seccomp(&mut self, call: &Call) -> Option<SysResult> {
        let (policy, shared) = (&mut self.controls.seccomp, &self.process.seccomp);
        let generation = shared.generation.load(Ordering::Acquire);
        if generation > policy.generation {
            policy.filters.clone_from(&shared.filters.lock());
            policy.generation = generation;
        }
        if policy.mode() == 0 || self.is_in_vdso_function() { None } else { self.judge(call) }
    }

    #[cold]
    fn judge(&mut self, call: &Call) -> Option<SysResult> {
        if self.controls.seccomp.strict {
            let name = syscall::lookup(call.number).map(|row| row.name);
            let allowed = matches!(name, Some("read" | "write" | "exit" | "rt_sigreturn"));
            return (!allowed).then(|| self.kill_thread(Signal::KILL));
        }
        let pc = self.cpu.registers().pc;
        let [a, b, c, d, e, f] = call.arguments;
        let input =
            transmute!([AUDIT_ARCH_AARCH64 << 32 | u64::from(call.number), pc, a, b, c, d, e, f]);
        let verdicts = self.controls.seccomp.filters.iter().rev().map(|filter| filter.run(&input));
        let verdict = verdicts.min_by_key(|verdict| (verdict & RET_ACTION).cast_signed())?;
        let data = verdict as u16;
        Some(match verdict & RET_ACTION {
            RET_ALLOW | RET_LOG => return None,
            RET_ERRNO => Errno::decode(Errno(data.min(MAX_ERRNO)).encode()),
            // There is no tracer or supervisor to ask.
            RET_TRACE | RET_USER_NOTIF => Err(Errno::ENOSYS),
            RET_TRAP => {
                let mut info = SignalInfo::new(Signal::SYS, SYS_SECCOMP, pc);
                info.errno = data.into();
                info.fields[1] = AUDIT_ARCH_AARCH64 << 32 | u64::from(call.number);
                self.force_signal(&info);
                Ok(self.cpu.registers().x[0])
            }
            RET_KILL_THREAD => self.kill_thread(Signal::SYS),
            _ => signal::die(Signal::SYS),
        })
    }

    fn kill_thread(&mut self, cause: Signal) -> SysResult {
        if self.process.living_threads.load(Ordering::Acquire) == 1 {
            signal::die(cause);
        }
        process::exit(self, 0)
    }
}
