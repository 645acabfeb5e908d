//! Lets a run finish its report when it is told to stop.

use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicBool, Ordering},
};

use signal_hook::{consts, flag};

struct Flags {
    /// While this is set, a signal ends the harness at once, as usual.
    unwatched: Arc<AtomicBool>,
    received: Arc<AtomicBool>,
}

static FLAGS: LazyLock<Flags> = LazyLock::new(|| {
    let flags = Flags { unwatched: Arc::new(true.into()), received: Arc::default() };
    for signal in [consts::SIGINT, consts::SIGTERM] {
        flag::register_conditional_default(signal, flags.unwatched.clone())
            .and_then(|_| flag::register(signal, flags.received.clone()))
            .expect("these signals can be caught");
    }
    flags
});

/// Holds back SIGINT and SIGTERM until it is dropped.
pub struct Watch(());

impl Watch {
    pub fn begin() -> Self {
        FLAGS.unwatched.store(false, Ordering::SeqCst);
        Self(())
    }

    pub fn interrupted(&self) -> bool {
        FLAGS.received.load(Ordering::SeqCst)
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        FLAGS.unwatched.store(true, Ordering::SeqCst);
    }
}
