//! One running machine, which takes one job at a time.

use std::{path::PathBuf, time::Instant};

use anyhow::{Context, Result};

use super::{
    channel::{Channel, Lost},
    clock::TICK,
    programs::Programs,
    protocol::Batch,
    system,
    transcript::Transcript,
};
use crate::run::{Ending, Job, Outcome};

/// A job, with what its mode adds to it.
pub struct Task<'a> {
    pub job: &'a Job,
    pub arguments: Vec<String>,
    pub environment: Vec<String>,
    /// The disks of the trees that make up its root, topmost first.
    pub layers: Vec<PathBuf>,
    pub root: bool,
}

pub struct Machine {
    channel: Channel,
    /// The disks in the slots from 1 on.
    disks: Vec<PathBuf>,
    /// The slots that each view is made of, and whether it has a sysroot.
    views: Vec<(Vec<usize>, bool)>,
    programs: Programs,
    spent: bool,
}

impl Machine {
    pub fn new(channel: Channel, disks: Vec<PathBuf>) -> Self {
        Self { channel, disks, views: Vec::new(), programs: Programs::default(), spent: false }
    }

    /// Whether no job could tell it from a new machine.
    pub fn is_reusable(&self) -> bool {
        !self.spent && self.channel.is_open()
    }

    pub fn has_disks(&self, disks: &[PathBuf]) -> bool {
        disks.iter().all(|disk| self.disks.contains(disk))
    }

    pub fn run(&mut self, task: &Task<'_>) -> Result<Outcome> {
        self.spent = true;
        let view = self.view(task)?;
        let mut steps = Batch::default();
        self.programs.stage(&mut steps, &task.job.program)?;
        system::run(&mut steps, task, view);

        let started = Instant::now();
        self.channel.send(&steps);
        let mut transcript = Transcript::default();
        if let Err(Lost { cause, console }) = self.follow(task.job, &mut transcript) {
            transcript.abandon(Ending::MachineLost { cause, console });
            return Ok(Outcome { duration: started.elapsed(), ..transcript.into_outcome() });
        }
        // Root can change anything at all.
        self.spent = task.root || !transcript.left_machine_reusable();
        Ok(transcript.into_outcome())
    }

    fn follow(&mut self, job: &Job, transcript: &mut Transcript) -> Result<(), Lost> {
        let (mut deadline, mut stopped) = (None, false);
        while !transcript.is_complete() {
            if let Some(event) = self.channel.next()?
                && let Err(what) = transcript.add(event)
            {
                return Err(self.channel.give_up(format!("the VM's agent sent {what}")));
            }
            if transcript.is_running() && !stopped {
                let now = self.channel.now();
                // The clock moves in steps, and a job must get all of its time.
                let deadline = *deadline.get_or_insert(now.saturating_add(job.timeout));
                stopped = now.saturating_sub(2 * TICK) > deadline || transcript.is_flooding();
                if stopped {
                    let mut stop = Batch::default();
                    stop.stop();
                    self.channel.send(&stop);
                }
            }
        }
        Ok(())
    }

    /// The number of the view for `task`, which is made if it is new.
    fn view(&mut self, task: &Task<'_>) -> Result<usize> {
        let slot = |layer| self.disks.iter().position(|disk| disk == layer).map(|index| index + 1);
        let slots: Vec<_> =
            task.layers.iter().map(slot).collect::<Option<_>>().context("a disk is missing")?;
        let wanted = (slots, task.job.sysroot.is_some());
        if let Some(view) = self.views.iter().position(|view| *view == wanted) {
            return Ok(view);
        }
        let mut steps = Batch::default();
        for slot in &wanted.0 {
            if !self.views.iter().any(|(mounted, _)| mounted.contains(slot)) {
                system::mount_tree(&mut steps, *slot);
            }
        }
        system::make_view(&mut steps, &wanted.0, wanted.1);
        self.channel.carry_out(steps)?;
        self.views.push(wanted);
        Ok(self.views.len() - 1)
    }
}
