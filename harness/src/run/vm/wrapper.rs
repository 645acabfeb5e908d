//! Starts jobs through a command inside the machine.

use std::{fs, sync::Arc};

use anyhow::Result;

use super::{
    Wrapper,
    protocol::{Batch, Owner},
    system::WRAPPER_FOLDER,
};
use crate::{
    error::Usage,
    run::{Job, Tree, command::Template, launch},
};

const SEARCH_PATH: [&str; 5] = ["usr/local/bin", "usr/bin", "bin", "usr/sbin", "sbin"];

pub struct Wrapping {
    template: Template,
    /// By path in the guest.
    files: Vec<(String, Vec<u8>)>,
}

impl Wrapping {
    /// The command's program is one of the wrapper's files, or is in one of `trees`.
    pub fn new(wrapper: &Wrapper, trees: &[Arc<Tree>]) -> Result<Self> {
        let mut files = Vec::new();
        for file in &wrapper.files {
            let content = fs::read(file)
                .map_err(|cause| Usage(format!("cannot read {}: {cause}", file.display())))?;
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            files.push((format!("{WRAPPER_FOLDER}/{name}"), content));
        }
        let mut command = wrapper.command.clone();
        if let Some(program) = command.first_mut().filter(|word| !word.contains(['/', '{'])) {
            let copied = Some(format!("{WRAPPER_FOLDER}/{program}"))
                .filter(|wanted| files.iter().any(|(path, _)| path == wanted));
            let installed = (SEARCH_PATH.iter().map(|folder| format!("{folder}/{program}")))
                .find(|path| trees.iter().any(|tree| tree.path.join(path).exists()))
                .map(|path| format!("/{path}"));
            *program = copied.or(installed).ok_or_else(|| {
                Usage(format!("`{program}` is in neither the wrapper's packages nor its files"))
            })?;
        }
        Ok(Self { template: Template::new(&command, &wrapper.env)?.with_sysroot("/"), files })
    }

    pub fn install(&self, steps: &mut Batch) {
        for (path, content) in &self.files {
            steps.write(path, content, launch::PROGRAM_PERMISSIONS, Owner::ROOT);
        }
    }

    /// The command line of `job`. In the machine, its sysroot is `/`.
    pub fn arguments(&self, job: &Job) -> Result<Vec<String>> {
        self.template.arguments(&launch::program_path(&job.program), &job.args)
    }

    /// What the wrapper adds to the environment, where `job` does not set the same.
    pub fn environment(&self, job: &Job) -> impl Iterator<Item = (String, String)> {
        self.template.env().clone().into_iter().filter(|(name, _)| !job.env.contains_key(name))
    }
}
