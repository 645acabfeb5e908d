//! A mutex that a child process never inherits in the locked state.

use std::cell::Cell;
use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock, RwLockReadGuard};

/// Shared by every thread that holds a [`Lock`]; taken exclusively to fork.
static FORK_GATE: RwLock<()> = RwLock::new(());

thread_local! {
    static LOCKS_HELD: Cell<u32> = const { Cell::new(0) };
}

/// Nested locks must be released in reverse order, and none held across a call that may sleep.
#[derive(Debug, Default)]
pub struct Lock<T>(Mutex<T>);

pub struct LockGuard<'a, T> {
    value: MutexGuard<'a, T>,
    _gate: Option<RwLockReadGuard<'static, ()>>,
}

impl<T> Lock<T> {
    pub const fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    pub fn lock(&self) -> LockGuard<'_, T> {
        // Entering the gate twice would deadlock with a thread that waits to fork.
        let outermost = LOCKS_HELD.replace(LOCKS_HELD.get() + 1) == 0;
        let gate = outermost.then(|| FORK_GATE.read().unwrap_or_else(PoisonError::into_inner));
        LockGuard { value: self.0.lock().unwrap_or_else(PoisonError::into_inner), _gate: gate }
    }
}

impl<T> Drop for LockGuard<'_, T> {
    fn drop(&mut self) {
        LOCKS_HELD.set(LOCKS_HELD.get() - 1);
    }
}

impl<T> Deref for LockGuard<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for LockGuard<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.value
    }
}

/// Runs `action` while no other thread holds any [`Lock`].
pub fn with_all_locks_free<R>(action: impl FnOnce() -> R) -> R {
    let _gate = FORK_GATE.write().unwrap_or_else(PoisonError::into_inner);
    action()
}
