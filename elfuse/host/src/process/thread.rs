//! Host threads.
//!
//! The host kernel does a guest thread's last rites itself: it walks the robust list and clears
//! the tid word at the guest's addresses. A thread can register only one of each, so the C library
//! never learns that a thread has gone, and its stacks are managed here.

#![expect(unsafe_code, reason = "starts threads on stacks of its own")]

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering};

use elfuse_abi::{Errno, PAGE_SIZE, Pid, SysResult};

use super::{set_tid_address, thread_id};
use crate::call::host_calls;
use crate::{Lock, Ptr, arch, futex};

const STACK_SIZE: usize = 1 << 20;

/// Stacks whose threads have ended or are about to, with the id of each thread.
static RETIRED: Lock<Vec<(Pid, Stack)>> = Lock::new(Vec::new());
static EVER_SPAWNED: AtomicBool = AtomicBool::new(false);

host_calls! {
    fn exit(code: i32) = plain SYS_exit;
    fn probe(tid: Pid) = plain SYS_tkill(tid, 0);
}

/// The address of a mapping of [`STACK_SIZE`] bytes, the lowest page of which is a guard.
#[derive(Clone, Copy)]
struct Stack(usize);

impl Stack {
    fn obtain() -> SysResult<Self> {
        let mut retired = RETIRED.lock();
        if let Some(index) = retired.iter().position(|&(tid, _)| probe(tid) == Err(Errno::ESRCH)) {
            return Ok(retired.swap_remove(index).1);
        }
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE | libc::MAP_STACK;
        let protection = libc::PROT_READ | libc::PROT_WRITE;
        // SAFETY: a new mapping at an address of the kernel's choice replaces nothing.
        let base = unsafe { libc::mmap(null_mut(), STACK_SIZE, protection, flags, -1, 0) };
        Errno::ENOMEM.when(base == libc::MAP_FAILED)?;
        // SAFETY: the page belongs to the new mapping.
        unsafe { libc::mprotect(base, PAGE_SIZE as usize, libc::PROT_NONE) };
        Ok(Self(base as usize))
    }

    fn retire(self, user: Pid) {
        RETIRED.lock().push((user, self));
    }
}

/// Runs `body` on a new thread, which starts with this thread's signal mask.
pub fn spawn<Body: FnOnce() + Send + 'static>(body: Body) -> SysResult<()> {
    extern "C" fn enter<Body: FnOnce()>(start: *mut c_void) -> *mut c_void {
        // SAFETY: `spawn` gave this box away.
        let (body, stack) = *unsafe { Box::from_raw(start.cast::<(Body, Stack)>()) };
        release_exit_hooks();
        body();
        stack.retire(thread_id());
        null_mut()
    }
    EVER_SPAWNED.store(true, Ordering::Relaxed);
    let stack = Stack::obtain()?;
    let start = Box::into_raw(Box::new((body, stack)));
    let (mut attributes, mut thread) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    let attributes = attributes.as_mut_ptr();
    // SAFETY: the attributes are initialised first, and no living thread uses the stack.
    let error = unsafe {
        libc::pthread_attr_init(attributes);
        libc::pthread_attr_setdetachstate(attributes, libc::PTHREAD_CREATE_DETACHED);
        libc::pthread_attr_setstack(attributes, stack.0 as *mut c_void, STACK_SIZE);
        libc::pthread_create(thread.as_mut_ptr(), attributes, enter::<Body>, start.cast())
    };
    if error != 0 {
        // SAFETY: no thread took the box.
        drop(unsafe { Box::from_raw(start) });
        stack.retire(Pid::MAX);
        return Err(Errno(error as u16));
    }
    Ok(())
}

/// Moves the first thread to a stack like the others', since the limit on its own is the guest's
/// to lower. `body` must not return.
pub fn continue_on_new_stack<Body: FnMut()>(mut body: Body) -> Errno {
    match Stack::obtain() {
        // SAFETY: no living thread uses the stack.
        Ok(Stack(base)) => unsafe {
            arch::call_on_stack(base + STACK_SIZE, run_to_end::<Body>, &mut body)
        },
        Err(errno) => errno,
    }
}

pub(super) extern "C" fn run_to_end<Body: FnMut()>(body: &mut Body) -> ! {
    body();
    unreachable!("the first thread of a process ends by exec or exit")
}

/// Ends a thread that [`spawn`] did not start, and leaves the others running.
pub fn exit_first_thread(code: i32) -> ! {
    unreachable!("exit gave {:?}", exit(code))
}

/// Takes this thread's robust list and tid word away from the C library.
pub fn release_exit_hooks() {
    let _ = futex::set_robust_list(Ptr::NULL, futex::ROBUST_LIST_HEAD_SIZE);
    let _ = set_tid_address(Ptr::NULL);
}

pub(super) fn ever_spawned() -> bool {
    EVER_SPAWNED.load(Ordering::Relaxed)
}

/// In a forked child, the C library may still list threads that were ending in the parent.
pub(super) fn forget_others() {
    RETIRED.lock().clear();
}
