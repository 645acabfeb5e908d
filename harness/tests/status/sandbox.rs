//! A scratch project, and the harness run in it.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
};

use harness::store::{file, results::Results};
use pulldown_cmark::{Event, Options, Parser, Tag};
use tempfile::TempDir;

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self(TempDir::with_prefix("statüs page ").unwrap());
        sandbox.write("corpus/matrix.toml", "");
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        file::write_text(&self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn save(&self, folder: &str, results: &Results) {
        file::write_json(&self.path(folder).join("results.json"), results).unwrap();
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_harness"));
        command.args(arguments.split(' ')).current_dir(self.0.path());
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Checks the exit status, and returns all that was printed.
    #[track_caller]
    pub fn run(&self, arguments: &str, status: i32) -> String {
        let output = self.command(arguments).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{printed}");
        printed
    }
}

/// What a reader sees of `markdown`, which must hold no markup that came from its data.
pub fn rendered(markdown: &str) -> String {
    let mut text = String::new();
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH) {
        match event {
            Event::Text(part) | Event::Code(part) => text += &part,
            Event::Start(Tag::TableCell) => text += " | ",
            Event::Html(_)
            | Event::InlineHtml(_)
            | Event::Start(Tag::Link { .. } | Tag::Image { .. } | Tag::Strikethrough) => {
                panic!("{event:?} in {markdown}")
            }
            _ => {}
        }
    }
    text
}
