//! The state of one guest thread, laid out for translated code.
#![expect(unsafe_code, reason = "translated code and other threads reach into this state")]

use std::cell::UnsafeCell;
use std::mem::offset_of;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, AtomicU64, AtomicUsize};

use super::x64::Trampolines;
use crate::interpreter::Interpreter;
use crate::machine::{Reg, VReg};
use crate::{Interrupt, Registers};

pub const SPILL_SLOTS: usize = 64;
/// The table of targets starts within one page, and grows when two addresses want the same slot.
const TARGET_SLOTS: RangeInclusive<usize> = 1 << 7..=1 << 14;
/// How deep guest calls may nest on the host's stack before it is emptied.
const RETURN_STACK_BYTES: usize = 64 << 10;

/// Reasons for a thread to come out of translated code.
pub const INTERRUPTED: u8 = 1;
/// Translations are being discarded: wait for that, then forget all addresses of code.
pub const STALE: u8 = 2;

/// A guest address and its translation, in a table with linear probing. Empty slots are zero.
#[repr(C)]
struct Target {
    guest: AtomicU64,
    host: AtomicUsize,
}

#[repr(C)]
pub struct Thread {
    interpreter: UnsafeCell<Interpreter>,
    /// The guest's flags in the forms of `x64::saved_flags`, and the operands of the lazy forms.
    flags: AtomicU32,
    flag_operands: [AtomicU64; 2],
    /// Translated code leaves when the stack pointer is below this, so one test serves both for a
    /// full return stack and for requests.
    stack_limit: AtomicUsize,
    stack_base: AtomicUsize,
    requests: AtomicU8,
    inside: AtomicBool,
    spills: UnsafeCell<[u128; SPILL_SLOTS]>,
    helper_operands: UnsafeCell<[u128; 3]>,
    /// Keeps the bits of a guest address that are four times its slot.
    target_mask: AtomicU32,
    targets: [Target; *TARGET_SLOTS.end()],
}

// SAFETY: only the one `Owner` and the code it runs touch the cells; all else is atomic.
unsafe impl Sync for Thread {}

/// Offsets from the pointer that translated code keeps.
pub mod offsets {
    use super::*;

    const REGISTERS: usize = offset_of!(Thread, interpreter) + offset_of!(Interpreter, registers);
    /// Puts X4 to SP and the four words after them within reach of a one-byte displacement.
    pub(super) const BIAS: usize = REGISTERS + offset_of!(Registers, x) + 20 * size_of::<u64>();

    const fn biased(offset: usize) -> i32 {
        offset as i32 - BIAS as i32
    }

    pub const PC: i32 = biased(REGISTERS + offset_of!(Registers, pc));
    pub const FLOAT_ENVIRONMENT: i32 = biased(REGISTERS + offset_of!(Registers, float));
    pub const FLAGS: i32 = biased(offset_of!(Thread, flags));
    pub const FLAG_LEFT: i32 = biased(offset_of!(Thread, flag_operands));
    pub const FLAG_RIGHT: i32 = FLAG_LEFT + 8;
    pub const STACK_LIMIT: i32 = biased(offset_of!(Thread, stack_limit));
    pub const STACK_BASE: i32 = biased(offset_of!(Thread, stack_base));
    pub const HELPER_OPERANDS: i32 = biased(offset_of!(Thread, helper_operands));
    pub const TARGET_MASK: i32 = biased(offset_of!(Thread, target_mask));
    pub const TARGETS: i32 = biased(offset_of!(Thread, targets));

    pub const fn spill(slot: u8) -> i32 {
        biased(offset_of!(Thread, spills) + 16 * slot as usize)
    }

    pub const fn general(register: Reg) -> i32 {
        match register {
            Reg::THREAD_POINTER => biased(REGISTERS + offset_of!(Registers, tpidr)),
            Reg::MONITOR_ADDRESS => biased(offset_of!(Interpreter, monitor_address)),
            Reg::MONITOR_VALUE => biased(offset_of!(Interpreter, monitor_value)),
            Reg::FLOAT_ENVIRONMENT => FLOAT_ENVIRONMENT,
            Reg(number) => biased(REGISTERS + offset_of!(Registers, x) + 8 * number as usize),
        }
    }

    pub const fn vector(register: VReg) -> i32 {
        biased(REGISTERS + offset_of!(Registers, v) + 16 * register.0 as usize)
    }
}

impl Thread {
    pub fn request(&self, reason: u8) {
        self.requests.fetch_or(reason, SeqCst);
        self.stack_limit.store(usize::MAX, SeqCst);
    }

    pub fn has_requests(&self) -> bool {
        self.requests.load(SeqCst) != 0
    }

    pub fn take_request(&self, reason: u8) -> bool {
        self.requests.fetch_and(!reason, SeqCst) & reason != 0
    }

    /// Translated code never blocks, so after a request this is soon over.
    pub fn wait_until_outside(&self) {
        while self.inside.load(SeqCst) {
            std::thread::yield_now();
        }
    }
}

impl Interrupt for Thread {
    fn raise(&self) {
        self.request(INTERRUPTED);
    }
}

/// The right to run a [`Thread`].
pub struct Owner {
    thread: Arc<Thread>,
    used_targets: Vec<u16>,
}

impl Owner {
    pub fn new(registers: Registers, trampolines: &Trampolines) -> Self {
        let thread = Arc::<Thread>::new_zeroed();
        // SAFETY: the interpreter is written before the value is used, and zero suits all the rest.
        let thread = unsafe {
            UnsafeCell::raw_get(&raw const (*thread.as_ptr()).interpreter)
                .write(Interpreter::new(registers));
            thread.assume_init()
        };
        let owner = Self { thread, used_targets: Vec::new() };
        // A branch to address zero would match the first slot if it were empty. It is given to a
        // tagged address, for which leaving is the right thing to do.
        owner.set_target(0, 1 << 63, trampolines.leave_to_look_up);
        owner.set_slots(*TARGET_SLOTS.start());
        owner
    }

    pub fn thread(&self) -> &Arc<Thread> {
        &self.thread
    }

    pub fn registers(&self) -> &Registers {
        // SAFETY: only this owner reaches the cell.
        unsafe { &(*self.thread.interpreter.get()).registers }
    }

    pub fn interpreter(&mut self) -> &mut Interpreter {
        // SAFETY: only this owner reaches the cell.
        unsafe { &mut *self.thread.interpreter.get() }
    }

    fn slots(&self) -> usize {
        self.thread.target_mask.load(Relaxed) as usize / 4 + 1
    }

    fn set_slots(&self, slots: usize) {
        self.thread.target_mask.store((slots as u32 - 1) * 4, Relaxed);
    }

    fn target(&self, slot: usize) -> (u64, usize) {
        let Target { guest, host } = &self.thread.targets[slot];
        (guest.load(Relaxed), host.load(Relaxed))
    }

    fn home(&self, pc: u64) -> usize {
        (pc as u32 & self.thread.target_mask.load(Relaxed)) as usize / 4
    }

    #[inline]
    fn probe(&self, pc: u64) -> (usize, Option<usize>) {
        let mut slot = self.home(pc);
        loop {
            match self.target(slot) {
                (_, 0) => return (slot, None),
                (guest, host) if guest == pc => return (slot, Some(host)),
                _ => slot = (slot + 1) % self.slots(),
            }
        }
    }

    #[inline]
    pub fn find_target(&self, pc: u64) -> Option<usize> {
        self.probe(pc).1
    }

    pub fn add_target(&mut self, pc: u64, code: usize) {
        let is_full = self.used_targets.len() >= self.slots() / 2;
        if self.slots() < *TARGET_SLOTS.end() && (is_full || self.probe(pc).0 != self.home(pc)) {
            let known: Vec<_> =
                self.used_targets.iter().map(|&slot| self.target(slot.into())).collect();
            self.clear_targets();
            self.set_slots(self.slots() * 2);
            return known
                .into_iter()
                .chain([(pc, code)])
                .for_each(|(pc, code)| self.add_target(pc, code));
        }
        if is_full {
            self.clear_targets();
        }
        let (slot, previous) = self.probe(pc);
        self.set_target(slot, pc, code);
        self.used_targets.extend(previous.is_none().then_some(slot as u16));
    }

    pub fn clear_targets(&mut self) {
        while let Some(slot) = self.used_targets.pop() {
            self.set_target(slot.into(), 0, 0);
        }
    }

    fn set_target(&self, slot: usize, pc: u64, code: usize) {
        self.thread.targets[slot].guest.store(pc, Relaxed);
        self.thread.targets[slot].host.store(code, Relaxed);
    }

    /// Runs translated code, unless there is a request. Returns what it left with.
    ///
    /// # Safety
    /// `code` must be an entry of the cache that `trampolines` belong to, found since this thread
    /// last took a [`STALE`] request.
    #[inline]
    pub unsafe fn enter(&mut self, trampolines: &Trampolines, code: usize) -> Option<u32> {
        let thread = &*self.thread;
        thread.stack_limit.store((&raw const thread).addr() - RETURN_STACK_BYTES, Relaxed);
        thread.inside.store(true, SeqCst);
        let reason = (thread.requests.load(Acquire) == 0).then(|| {
            let base =
                Arc::as_ptr(&self.thread).cast_mut().cast::<u8>().wrapping_add(offsets::BIAS);
            // SAFETY: no translation is discarded while a thread is inside, and the caller vouches
            // for the time before.
            unsafe {
                trampolines.run(
                    base,
                    &raw mut (*thread.interpreter.get()).registers,
                    &thread.flags,
                    code,
                )
            }
        });
        thread.inside.store(false, Release);
        reason
    }
}
