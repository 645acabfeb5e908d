//! The results as a Markdown table and a chart.

use std::{fmt::Write, fs, path::Path, thread};

use anyhow::{Context, Result};
use minijinja::{Environment, context};

use crate::{
    measure::{Clock, Row},
    stage::Peer,
};

const BEGIN: &str = "<!-- elfuse-bench: begin -->\n";
const END: &str = "<!-- elfuse-bench: end -->";

const HEADER: &str = "\
| Program | Native (ms) | qemu-user (ms) | elfuse (ms) | Speed over qemu-user | Time over native \
| qemu-user (MiB) | elfuse (MiB) |
|---|--:|--:|--:|--:|--:|--:|--:|
";

pub fn table(rows: &[Row], qemu_version: &str, clock: Clock, rounds: u32) -> Result<String> {
    let clock = match clock {
        Clock::Wall => "Wall-clock",
        Clock::Cpu => "CPU",
    };
    let cores = thread::available_parallelism()?;
    let mut table = format!(
        "{clock} time, best of {rounds}, on {cores} cores of {}, against qemu-user {qemu_version}.\n\n{HEADER}",
        processor()?
    );
    for group in groups(rows) {
        writeln!(table, "{}", mean_line(group[0].workload.kind.title(), group.iter()))?;
        for row in group {
            let [native, qemu, elfuse] = row.times.map(|time| time.as_secs_f64() * 1000.0);
            let mib = |peer: Peer| row.peak_kib[peer as usize] as f64 / 1024.0;
            writeln!(
                table,
                "| {} | {native:.1} | {qemu:.1} | {elfuse:.1} | {:.2} | {:.2} | {:.0} | {:.0} |",
                row.workload.name,
                row.speedup(),
                row.slowdown(),
                mib(Peer::Qemu),
                mib(Peer::Elfuse),
            )?;
        }
    }
    let throughput = rows.iter().filter(|row| row.workload.kind.is_throughput());
    if throughput.clone().next().is_some() {
        writeln!(table, "{}", mean_line("Integer and floating point", throughput))?;
    }
    Ok(table)
}

/// Replaces the table in `docs/performance.md`, and the chart beside it.
pub fn write(docs: &Path, table: &str, rows: &[Row]) -> Result<()> {
    let path = docs.join("performance.md");
    let page = fs::read_to_string(&path)?;
    let missing = || format!("{} has lost the markers around its table", path.display());
    let (before, rest) = page.split_once(BEGIN).with_context(missing)?;
    let (_, after) = rest.split_once(END).with_context(missing)?;
    fs::write(&path, [before, BEGIN, table, END, after].concat())?;
    Ok(fs::write(docs.join("performance.svg"), chart(rows)?)?)
}

fn chart(rows: &[Row]) -> Result<String> {
    let mut lines = Vec::new();
    for group in groups(rows) {
        lines.push(context! { label => group[0].workload.kind.title() });
        lines.extend(group.iter().map(|row| {
            let speedup = row.speedup();
            context! { label => &row.workload.name, speedup => format!("{speedup:.1}"), doublings => speedup.log2() }
        }));
    }
    let template = include_str!("chart.svg");
    Ok(Environment::new().render_named_str("chart.xml", template, context! { lines })?)
}

fn groups<'a>(rows: &'a [Row<'a>]) -> impl Iterator<Item = &'a [Row<'a>]> {
    rows.chunk_by(|first, second| first.workload.kind == second.workload.kind)
}

fn mean_line<'a>(title: &str, rows: impl Iterator<Item = &'a Row<'a>> + Clone) -> String {
    let mean = |figure: fn(&Row<'a>) -> f64| {
        let logarithms = rows.clone().map(|row| figure(row).ln());
        (logarithms.sum::<f64>() / rows.clone().count() as f64).exp()
    };
    let (speedup, slowdown) = (mean(Row::speedup), mean(Row::slowdown));
    format!("| **{title}**, geometric mean | | | | **{speedup:.2}** | **{slowdown:.2}** | | |")
}

fn processor() -> Result<String> {
    let info = fs::read_to_string("/proc/cpuinfo")?;
    let name = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    Ok(name.context("/proc/cpuinfo names no processor")?.1.into())
}
