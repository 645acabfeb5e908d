//! `clone` and `clone3`: new threads, new processes, and processes that share memory.

use std::mem;
use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};

use elfuse_abi::memory::TASK_SIZE;
use elfuse_abi::process::*;
use elfuse_abi::signal::Signal;
use elfuse_abi::{Errno, PAGE_SIZE, Pid, SysResult};
use elfuse_cpu::Registers;
use elfuse_host::{Addr, Ptr, process as host};
use zerocopy::FromBytes;

use crate::Task;
use crate::task::Ids;

/// The sizes of `struct clone_args` as it first was, and since it has had a cgroup.
const FIRST_SIZE: usize = 64;
const CGROUP_SIZE: usize = 88;
const MAX_PID_NAMESPACE_DEPTH: u64 = 32;
const PIDFD_THREAD: u32 = 0x80;

/// What a thread may be given its own of. Threads share all else.
const NAMESPACES: u64 = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC | CLONE_NEWNET;
const SHAREABLE: u64 = CLONE_FS | CLONE_FILES | CLONE_SYSVSEM;

pub(super) fn clone(
    task: &mut Task,
    flags: u64,
    stack: Addr,
    parent_tid: Addr,
    tls: Addr,
    child_tid: Addr,
) -> SysResult {
    let request = CloneArgs {
        flags: flags & u64::from(u32::MAX) & !CSIGNAL,
        exit_signal: flags & CSIGNAL,
        pidfd: parent_tid.address(),
        parent_tid: parent_tid.address(),
        child_tid: child_tid.address(),
        stack: stack.address(),
        tls: tls.address(),
        ..CloneArgs::default()
    };
    create(task, &request)
}

pub(super) fn clone3(task: &mut Task, arguments: Addr, size: usize) -> SysResult {
    Errno::E2BIG.when(size > PAGE_SIZE as usize)?;
    Errno::EINVAL.when(size < FIRST_SIZE)?;
    let mut bytes = arguments.read_vec(size)?;
    bytes.resize(size.max(size_of::<CloneArgs>()), 0);
    let (request, unknown) = CloneArgs::read_from_prefix(&bytes).expect("there are enough bytes");
    Errno::E2BIG.when(unknown.iter().any(|&byte| byte != 0))?;

    let known = u64::from(u32::MAX) | CLONE_CLEAR_SIGHAND | CLONE_INTO_CGROUP;
    let invalid = request.set_tid_size > MAX_PID_NAMESPACE_DEPTH
        || (request.set_tid == 0) != (request.set_tid_size == 0)
        || request.exit_signal > Signal::COUNT as u64
        || request.has(CLONE_INTO_CGROUP)
            && (request.cgroup > i32::MAX as u64 || size < CGROUP_SIZE)
        || request.has(!known | CLONE_DETACHED | CSIGNAL & !CLONE_NEWTIME)
        || request.has(CLONE_SIGHAND) && request.has(CLONE_CLEAR_SIGHAND)
        || request.has(CLONE_THREAD | CLONE_PARENT) && request.exit_signal != 0
        || (request.stack == 0) != (request.stack_size == 0)
        || request.stack.saturating_add(request.stack_size) > TASK_SIZE;
    Errno::EINVAL.when(invalid)?;
    create(task, &request)
}

fn create(task: &mut Task, request: &CloneArgs) -> SysResult {
    let has = |flags| request.has(flags);
    let invalid =
        has(CLONE_PIDFD) && has(CLONE_PARENT_SETTID) && request.pidfd == request.parent_tid
            || has(CLONE_PIDFD) && has(CLONE_DETACHED)
            || has(CLONE_FS) && has(CLONE_NEWNS | CLONE_NEWUSER)
            || has(CLONE_THREAD) && (!has(CLONE_SIGHAND) || has(CLONE_NEWUSER | CLONE_NEWPID))
            || has(CLONE_SIGHAND) && !has(CLONE_VM);
    Errno::EINVAL.when(invalid)?;

    // The child must catch nothing until it is a task of its own.
    task.signals.hold_all()?;
    let result = if has(CLONE_THREAD) {
        create_thread(task, request)
    } else if !has(CLONE_VM) {
        fork(task, request)
    } else if has(CLONE_VFORK) {
        vfork(task, request, |_| {})
    } else {
        create_alongside(task, request)
    };
    task.signals.apply_mask();
    result
}

fn set_child_registers(registers: &mut Registers, request: &CloneArgs) {
    registers.x[0] = 0;
    if request.stack != 0 {
        registers.sp = request.stack.wrapping_add(request.stack_size);
    }
    if request.has(CLONE_SETTLS) {
        registers.tpidr = request.tls;
    }
}

/// What every new process does first, in that process.
fn become_child(task: &mut Task, request: &CloneArgs) {
    set_child_registers(task.cpu.registers_mut(), request);
    task.ids = Ids::current();
    task.signals = task.signals.for_child(true);
    if request.has(CLONE_CLEAR_SIGHAND) {
        task.process.actions.lock().clear_handlers();
    }
}

fn fork(task: &mut Task, request: &CloneArgs) -> SysResult {
    let pid = host::fork(request)?;
    if pid == 0 {
        task.cpu.after_fork();
        task.process.living_threads.store(1, Ordering::Relaxed);
        task.process.memory.lock().lock_future = None;
        become_child(task, request);
        task.start_watch();
    }
    Ok(pid)
}

/// Lends `task` to a child process that shares its memory, until the child execs or ends. The
/// child calls `announce` with its id.
fn vfork(task: &mut Task, request: &CloneArgs, mut announce: impl FnMut(Pid)) -> SysResult {
    let child_process = Arc::new(task.process.sharing_memory(request.has(CLONE_SIGHAND)));
    let process = mem::replace(&mut task.process, child_process);
    let (registers, signals) = (task.cpu.registers().clone(), task.signals.clone());
    let (identity, controls) = (task.identity.clone(), task.controls.clone());
    let (ids, stretch) = (task.ids, task.stretch.take());
    let result = host::vfork(request, || {
        become_child(task, request);
        announce(task.ids.process);
        task.signals.apply_mask();
        task.run();
    });
    (*task.cpu.registers_mut(), task.ids) = (registers, ids);
    (task.process, task.signals, task.identity) = (process, signals, identity);
    (task.controls, task.stretch, task.launch) = (controls, stretch, None);
    result
}

/// A task in the same process and state, but for its alternate stack.
fn twin(task: &Task) -> Task {
    let (registers, signals) = (task.cpu.registers().clone(), task.signals.for_child(false));
    let twin = Task::new(task.process.clone(), registers, task.identity.clone(), signals);
    Task { controls: task.controls.clone(), ..twin }
}

/// Runs `body` on a new host thread, and waits for the outcome that it sets.
fn spawn(task: &Task, body: impl FnOnce(&OnceLock<SysResult>) + Send + 'static) -> SysResult {
    let outcome = Arc::new(OnceLock::new());
    let report = outcome.clone();
    let spawned = host::spawn(move || body(&report));
    task.process.actions.lock().reclaim_from_host_library();
    spawned.and_then(|()| *outcome.wait())
}

/// A process that shares memory and runs at the same time needs a host stack and thread-local
/// storage. It borrows them from a thread that is started to be its vfork parent.
fn create_alongside(task: &mut Task, request: &CloneArgs) -> SysResult {
    let (mut lender, request) = (twin(task), *request);
    spawn(task, move |outcome| {
        elfuse_host::signal::swap_mask(elfuse_abi::signal::SignalSet::ALL);
        let interrupt = lender.cpu.interrupt();
        elfuse_host::signal::with_interrupt(
            move || interrupt.raise(),
            || {
                let result = vfork(&mut lender, &request, |id| _ = outcome.set(Ok(id as u64)));
                outcome.get_or_init(|| result);
            },
        );
    })
}

fn create_thread(task: &mut Task, request: &CloneArgs) -> SysResult {
    let (mut thread, request) = (twin(task), *request);
    set_child_registers(thread.cpu.registers_mut(), &request);
    task.process.living_threads.fetch_add(1, Ordering::AcqRel);
    let result = spawn(task, move |outcome| {
        if outcome.get_or_init(|| become_thread(&request)).is_ok() {
            thread.signals.apply_mask();
            thread.run_thread();
        }
    });
    result.inspect_err(|_| _ = task.process.living_threads.fetch_sub(1, Ordering::AcqRel))
}

/// Does for a host thread what the flags ask of the kernel, and gives the thread's id.
fn become_thread(request: &CloneArgs) -> SysResult {
    Errno::EPERM.when(request.set_tid_size != 0)?;
    let tid = host::thread_id();
    if let own @ 1.. = !request.flags & SHAREABLE | request.flags & NAMESPACES {
        host::unshare(own)?;
    }
    if request.has(CLONE_PIDFD) {
        Ptr::new(request.pidfd).write(&(host::pidfd_open(tid, PIDFD_THREAD)? as i32))?;
    }
    let tid_words =
        [(CLONE_PARENT_SETTID, request.parent_tid), (CLONE_CHILD_SETTID, request.child_tid)];
    for (_, address) in tid_words.into_iter().filter(|&(flag, _)| request.has(flag)) {
        // The kernel ignores a bad address too.
        let _ = Ptr::<Pid>::new(address).write(&tid);
    }
    if request.has(CLONE_CHILD_CLEARTID) {
        host::set_tid_address(Ptr::new(request.child_tid))?;
    }
    Ok(tid as u64)
}
