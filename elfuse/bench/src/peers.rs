//! Times elfuse, qemu-user and native builds on Debian's programs. See docs/performance.md.

mod inputs;
mod measure;
mod report;
mod stage;
mod workload;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;

use measure::Clock;
use stage::Stage;
use workload::Suite;

#[derive(Parser)]
struct Options {
    /// Run only the rows whose name or kind contains one of these
    filters: Vec<String>,
    /// How many times to run each long row
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    #[arg(long, value_enum, default_value_t = Clock::Wall)]
    clock: Clock,
    /// Time this program instead of a fresh release build
    #[arg(long, env = "ELFUSE")]
    elfuse: Option<PathBuf>,
    /// Put the table and the chart in docs/
    #[arg(long, conflicts_with = "filters")]
    write: bool,
    /// Passed by `cargo bench`, and not by `cargo test`
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    if !options.bench {
        return Ok(());
    }
    ensure!(
        cfg!(all(target_os = "linux", target_arch = "x86_64")),
        "the native and qemu-user builds that the benchmark fetches need x86-64 Linux"
    );
    let home = Path::new(env!("CARGO_MANIFEST_DIR"));
    let suite = Suite::load()?;
    let workloads = suite.matching(&options.filters);
    ensure!(!workloads.is_empty(), "no row matches {}", options.filters.join(" or "));
    let elfuse = options.elfuse.map_or_else(build_elfuse, Ok)?;
    let stage = Stage::new(&suite.packages, &home.join("programs"), &elfuse)?;

    let mut rows = Vec::new();
    for workload in workloads {
        let row = measure::row(&stage, workload, options.rounds, options.clock)
            .with_context(|| format!("row {}", workload.name))?;
        eprintln!("{:16} {:5.2}x qemu-user", workload.name, row.speedup());
        rows.push(row);
    }
    let table = report::table(&rows, &stage.qemu_version, options.clock, options.rounds)?;
    println!("{table}");
    if options.write {
        report::write(&home.join("../../docs"), &table, &rows)?;
    }
    Ok(())
}

fn build_elfuse() -> Result<PathBuf> {
    let build = "build --release --package elfuse --message-format json-render-diagnostics";
    let messages = duct::cmd(env!("CARGO"), build.split(' ')).read()?;
    messages
        .lines()
        .filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok())
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .context("cargo built no program")
}
