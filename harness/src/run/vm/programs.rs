//! The programs that a machine has been sent. Jobs see only the one that is staged.
//!
//! The others are put aside, not removed: QEMU is slow to reuse memory that it has run code from,
//! and a program that comes again need not be sent again.

use std::{collections::HashSet, fs, path::Path};

use anyhow::{Context, Result};

use super::{
    protocol::{Batch, Owner},
    system::{PROGRAM_STAGE, PROGRAM_STORE},
};
use crate::{
    digest,
    run::{Program, launch},
};

/// The most guest memory that programs put aside may take.
const STORE_BYTES: usize = 32 << 20;

#[derive(Default)]
pub struct Programs {
    staged: Option<Places>,
    /// The paths in the store of all that were sent, the staged one included.
    stored: HashSet<String>,
    stored_bytes: usize,
}

/// A program's two paths in the guest, of which it is at one.
#[derive(PartialEq, Eq)]
struct Places {
    stage: String,
    store: String,
}

impl Programs {
    /// Makes `program`, or nothing if it is in the sysroot, the only file in the program folder.
    pub fn stage(&mut self, steps: &mut Batch, program: &Program) -> Result<()> {
        let Program::File { path, name, digest } = program else {
            self.put_aside(steps);
            return Ok(());
        };
        let wanted = Places {
            stage: format!("{PROGRAM_STAGE}/{name}"),
            store: format!("{PROGRAM_STORE}/{}", digest::key([digest])),
        };
        if self.staged.as_ref() != Some(&wanted) {
            self.put_aside(steps);
            if !self.stored.contains(&wanted.store) {
                self.send(steps, path, &wanted.store)?;
            }
            steps.rename(&wanted.store, &wanted.stage);
            self.staged = Some(wanted);
        }
        Ok(())
    }

    fn put_aside(&mut self, steps: &mut Batch) {
        if let Some(staged) = self.staged.take() {
            steps.rename(&staged.stage, &staged.store);
        }
        if self.stored_bytes > STORE_BYTES {
            steps.empty(PROGRAM_STORE);
            *self = Self::default();
        }
    }

    fn send(&mut self, steps: &mut Batch, path: &Path, stored: &str) -> Result<()> {
        let content = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        steps.write(stored, &content, launch::PROGRAM_PERMISSIONS, Owner::ROOT);
        self.stored.insert(stored.to_owned());
        self.stored_bytes += content.len();
        Ok(())
    }
}
