//! The files that describe the processor and the kernel.

use elfuse_abi::SysResult;
use elfuse_abi::system::{MACHINE, RELEASE, SYSTEM_NAME, VERSION};
use elfuse_cpu::{FEATURES, MIDR};
use elfuse_host::fs::procfs as host;

use super::entry::MachineFile;

pub(super) fn text(file: MachineFile) -> SysResult<Vec<u8>> {
    Ok(match file {
        MachineFile::CpuInfo => cpuinfo(&String::from_utf8_lossy(&host::read("/proc/stat")?)),
        MachineFile::Version => {
            format!("{SYSTEM_NAME} version {RELEASE} (elfuse@elfuse) (rustc) {VERSION}\n")
        }
        MachineFile::KernelRelease => format!("{RELEASE}\n"),
        MachineFile::KernelVersion => format!("{VERSION}\n"),
        MachineFile::Architecture => format!("{MACHINE}\n"),
    }
    .into_bytes())
}

/// One paragraph for each processor that `/proc/stat` lists as online.
fn cpuinfo(statistics: &str) -> String {
    let features = FEATURES.iter().map(|(_, name)| *name).collect::<Vec<_>>().join(" ");
    let field = |shift: u32, bits: u32| MIDR >> shift & ((1 << bits) - 1);
    let (implementer, variant, part, revision) =
        (field(24, 8), field(20, 4), field(4, 12), field(0, 4));
    let online = statistics
        .lines()
        .filter_map(|line| line.strip_prefix("cpu")?.split(' ').next()?.parse::<u32>().ok());
    let paragraph = |number| {
        format!(
            "processor\t: {number}\n\
             BogoMIPS\t: 2000.00\n\
             Features\t: {features}\n\
             CPU implementer\t: {implementer:#04x}\n\
             CPU architecture: 8\n\
             CPU variant\t: {variant:#x}\n\
             CPU part\t: {part:#05x}\n\
             CPU revision\t: {revision}\n\n"
        )
    };
    online.map(paragraph).collect()
}
