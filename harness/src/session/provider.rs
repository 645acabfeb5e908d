//! Finds the emulator that a mode's command starts.

use std::{
    env,
    path::{self, PathBuf},
    slice,
};

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use crate::{
    builtin,
    config::Provider,
    error::{Absent, Usage},
    fixtures::{Packages, tool},
    host, magic, progress,
    project::Project,
};

/// `command`, with the absolute paths of its first word and of the provider's files.
pub fn complete(project: &Project, command: &[String], provider: &Provider) -> Result<Vec<String>> {
    let mut command = command.to_vec();
    if let Some(program) = command.first_mut().filter(|word| !word.contains('{')) {
        let path = locate(project, program, provider)?;
        magic::refuse_crlf_script(&path)?;
        *program = path.to_string_lossy().into_owned();
    }
    for (name, file) in &provider.files {
        let image = project.matrix.default_image(file.arch);
        let tree = Packages::new(&project.cache).tree(image, slice::from_ref(&file.package))?;
        let path = tree.path.join(file.path.trim_start_matches('/'));
        for word in &mut command {
            *word = word.replace(&format!("{{{name}}}"), &path.to_string_lossy());
        }
    }
    Ok(command)
}

/// The absolute path of `program`. A relative path with a slash starts at the project's root.
fn locate(project: &Project, program: &str, provider: &Provider) -> Result<PathBuf> {
    if let Some(variable) = &provider.variable
        && let Some(value) = env::var_os(variable).filter(|value| !value.is_empty())
    {
        return match which::which(&value) {
            Ok(path) => Ok(path::absolute(path)?),
            Err(_) => bail!(Usage(format!("{variable} is {value:?}, which is not a program"))),
        };
    }
    if let Some(package) = &provider.cargo {
        // Under `cargo run` or `cargo test`, any copy but a new build could be out of date.
        let is_under_cargo = builtin::is_under_cargo();
        let sibling = env::current_exe()?.with_file_name(program);
        if !is_under_cargo && sibling.is_file() {
            return Ok(sibling);
        }
        if builtin::checkout().join(package).join("Cargo.toml").is_file()
            && (is_under_cargo || which::which(program).is_err())
            && let Ok(cargo) = which::which(env::var_os("CARGO").unwrap_or("cargo".into()))
        {
            return build(cargo, package);
        }
    }
    let image = project.matrix.default_image(host::ARCH);
    if let Some(package) = provider.package.clone().filter(|_| cfg!(target_os = "linux")) {
        match Packages::new(&project.cache).tree(image, &[package]) {
            Ok(tree) => return Ok(tree.path.join("usr/bin").join(program)),
            Err(error) if error.is::<Absent>() => {}
            Err(error) => return Err(error),
        }
    }
    which::which_in(program, env::var_os("PATH"), &project.root).map_err(|_| {
        let place = if program.contains('/') { "an executable file" } else { "on PATH" };
        let remedy = provider.install.as_deref().unwrap_or("install it, or fix the mode's command");
        Absent { what: format!("{program} is not {place}"), remedy: remedy.to_owned() }.into()
    })
}

/// The host file that a VM's wrapper starts. Only a variable can name it: whatever else the host
/// has is built for the host.
pub fn locate_for_guest(program: &str, provider: &Provider) -> Result<PathBuf, Absent> {
    let variable = provider.variable.as_deref().unwrap_or("the provider's `variable`");
    env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from).ok_or_else(|| {
        Absent {
            what: format!("{variable} does not name a build of {program} for the VM"),
            remedy: provider.install.clone().unwrap_or_else(|| "set it".to_owned()),
        }
    })
}

fn build(cargo: PathBuf, package: &str) -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Message {
        executable: Option<PathBuf>,
    }
    let _step = progress::step(&format!("Building {package}"));
    let format = "--message-format=json-render-diagnostics";
    let command = duct::cmd!(cargo, "build", "--quiet", "--release", format, "--package", package);
    let messages = tool::output(&format!("build {package}"), command.dir(builtin::checkout()))?;
    let mut newest_first = messages.lines().rev();
    newest_first
        .find_map(|line| serde_json::from_str::<Message>(line).ok()?.executable)
        .with_context(|| format!("{package} builds no program"))
}
