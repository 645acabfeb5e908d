//! `harness init`.

use std::{
    fs::OpenOptions,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};

use super::common;
use crate::{
    config::{Document, Matrix},
    error::{Exit, Usage},
    project::{MATRIX_FILE, Project},
    report::say,
    run::Arch,
    store::file,
};

const EXAMPLES: &str = "\
Examples:
  harness init -- qemu-aarch64 -L {sysroot} {program} {args}
  harness init my-project --arch x86_64 --mode blink -- blink";

/// Make a project for your own emulator, which uses the built-in corpora and recordings
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Where to make it [default: the current folder]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// The mode's name [default: after the emulator]
    #[arg(long, value_name = "NAME")]
    mode: Option<String>,
    /// The architecture of the programs that the emulator runs
    #[arg(long, default_value = "aarch64")]
    arch: Arch,
    /// The emulator and its options. `{program} {args}` is added unless you place them
    /// [default: qemu-user]
    #[arg(last = true)]
    command: Vec<String>,
}

pub fn run(
    root: Option<&Path>,
    Arguments { folder, mode, arch, mut command }: Arguments,
) -> Result<Exit> {
    let root = folder.as_deref().or(root);
    let folder = root.unwrap_or(Path::new("."));
    let path = folder.join(MATRIX_FILE);
    if path.exists() {
        bail!(Usage(format!("{} exists already", path.display())));
    }
    if command.is_empty() {
        command = vec![format!("qemu-{arch}"), "-L".to_owned(), "{sysroot}".to_owned()];
    }
    if !command.iter().any(|word| word.contains("{program}")) {
        command.extend(["{program}", "{args}"].map(String::from));
    }
    // A corpus of packages needs an emulator that can be shown a sysroot.
    let has_sysroot = command.iter().any(|word| word.contains("{sysroot}"));
    let corpora = if has_sysroot { vec!["syscalls", "busybox"] } else { vec!["syscalls"] };
    if root.is_some() && command[0].contains('/') {
        command[0] = std::path::absolute(&command[0])?.display().to_string();
    }
    let program = Path::new(&command[0]).file_stem().unwrap_or_default().to_string_lossy();
    let mode = mode.unwrap_or_else(|| match program.strip_prefix("qemu-") {
        Some(_) => "qemu-user".to_owned(),
        None => program.into_owned(),
    });

    let [name, corpora, command] =
        [mode.as_str().into(), corpora.into(), toml::Value::from(command)];
    let text = format!(
        "# Your own corpora go beside this file, each in a folder with a corpus.toml.\n\
         all = [{name}]\n\
         builtin-corpora = {corpora}\n\n\
         [mode.{name}]\n\
         runner = \"command\"\n\
         arch = \"{arch}\"\n\
         command = {command}\n\
         reference = \"qemu-{arch}\"\n"
    );
    Matrix::parse(&Document::new(&path, &text), &[])?;
    file::write_text(&path, &text)?;
    let mut ignored =
        OpenOptions::new().create(true).append(true).open(folder.join(".gitignore"))?;
    let separator = if ignored.metadata()?.len() > 0 { "\n" } else { "" };
    writeln!(ignored, "{separator}/reports")?;
    Project::open(Some(folder))?;

    say!("Wrote {}. Next:", path.display());
    let record_issues = ["record", "issues", &mode, "--reason", "..."];
    for step in [
        &["doctor"][..],
        &["matrix", &mode],
        &record_issues,
        &["record", "baseline", &mode],
        &["status"],
    ] {
        say!("  {}", common::suggestion(root, step));
    }
    Ok(Exit::Green)
}
