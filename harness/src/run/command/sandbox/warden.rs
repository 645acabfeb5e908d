//! Runs one job after another in an enclosure.

use std::os::unix::net::UnixStream;

use anyhow::{Context, Result};
use rustix::{fs::Mode, process::umask};

use super::{enclosure::Enclosure, process::Launcher, supervise::Supervisor, work_folder};
use crate::run::{
    Ending, Outcome,
    command::protocol::{self, Reply, Report, Request},
    launch,
};

/// Serves until the harness hangs up.
pub fn serve(stream: &UnixStream, mut enclosure: impl Enclosure) -> Result<()> {
    let launcher = Launcher::new(enclosure.work_folder(), enclosure.outside_tasks());
    let supervisor = Supervisor::new(stream)?;
    umask(Mode::from_raw_mode(launch::UMASK as _));
    protocol::send(stream, &Reply::Ready)?;
    while let Ok(request) = protocol::receive(stream) {
        let outcome = run(request, &mut enclosure, &launcher, &supervisor)?;
        let reusable = enclosure.reset().unwrap_or(false);
        protocol::send(stream, &Reply::Done(Report { outcome, reusable }))?;
    }
    Ok(())
}

fn run(
    mut request: Request,
    enclosure: &mut impl Enclosure,
    launcher: &Launcher,
    supervisor: &Supervisor,
) -> Result<Outcome> {
    let folder = enclosure.work_folder();
    enclosure.stage(request.program_file.as_ref()).context("cannot stage the program")?;
    work_folder::fill(&folder, &request.files, launcher.user())?;

    let template = enclosure.template();
    let from_mode = template.env().iter().filter(|(name, _)| !request.own_env.contains(name));
    request.env.extend(from_mode.map(|(name, value)| (name.clone(), value.clone())));
    let started = template
        .arguments(&request.program_path, &request.args)
        .and_then(|arguments| launcher.start(&arguments, &request.env));
    let job = match started {
        Ok(job) => job,
        Err(cause) => return Ok(Outcome::bare(Ending::NotStarted(format!("{cause:#}")))),
    };

    let mut outcome = supervisor.follow(job, &request, enclosure)?;
    match work_folder::survey(&folder) {
        Ok(files) => outcome.files = files,
        Err(_) => outcome.ending = launch::left_too_much(),
    }
    Ok(outcome)
}
