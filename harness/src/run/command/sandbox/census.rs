//! Counts this process's descendants and their memory.

use std::collections::HashMap;

use rustix::process::{Pid, getpid};

/// Below the contract's limit on tasks, so that a fork bomb is stopped before its deadline.
pub const MOST_PROCESSES: usize = 1500;
const MOST_MEMORY: u64 = 2 << 30;

pub struct Process {
    pub id: Pid,
    parent: i32,
    pub threads: u64,
    /// In bytes, with shared pages counted in full.
    resident: u64,
}

/// Names the limit that the descendants have passed together, if any.
pub fn excess() -> Option<String> {
    let processes = descendants();
    if processes.len() > MOST_PROCESSES {
        return Some(format!("more than {MOST_PROCESSES} processes"));
    }
    // The first sum is cheap and too high; the second is slow and right.
    let is_hog = processes.iter().map(|process| process.resident).sum::<u64>() > MOST_MEMORY
        && processes.iter().map(share_of_memory).sum::<u64>() > MOST_MEMORY;
    is_hog.then(|| format!("more than {} GiB of memory", MOST_MEMORY >> 30))
}

pub fn descendants() -> Vec<Process> {
    let mut children: HashMap<i32, Vec<Process>> = HashMap::new();
    for process in all() {
        children.entry(process.parent).or_default().push(process);
    }
    let mut found = Vec::new();
    let mut parents = vec![getpid()];
    while let Some(parent) = parents.pop() {
        for child in children.remove(&parent.as_raw_pid()).unwrap_or_default() {
            parents.push(child.id);
            found.push(child);
        }
    }
    found
}

#[cfg(target_os = "linux")]
pub fn all() -> Vec<Process> {
    use bstr::ByteSlice;

    // Positions in /proc/PID/stat, counted from the field after the name.
    const PARENT: usize = 1;
    const THREADS: usize = 17;
    const RESIDENT_PAGES: usize = 21;
    let read = |entry: std::fs::DirEntry| {
        let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let stat = std::fs::read(entry.path().join("stat")).ok()?;
        let fields: Vec<_> =
            stat.rsplit_once_str(")")?.1.to_str().ok()?.split_whitespace().collect();
        let number = |position: usize| fields.get(position)?.parse::<u64>().ok();
        let resident = number(RESIDENT_PAGES)? * rustix::param::page_size() as u64;
        Some(Process { id, parent: number(PARENT)? as i32, threads: number(THREADS)?, resident })
    };
    std::fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(read).collect()
}

#[cfg(not(target_os = "linux"))]
pub fn all() -> Vec<Process> {
    let listing = duct::cmd!("/bin/ps", "-axo", "pid=,ppid=,rss=").stdout_capture().start();
    let Ok(listing) = listing else { return Vec::new() };
    let lister = listing.pids();
    let text = listing.into_output().map(|output| output.stdout).unwrap_or_default();
    let read = |line: &str| {
        let mut numbers = line.split_whitespace().map_while(|field| field.parse::<u32>().ok());
        let id = numbers.next().filter(|id| !lister.contains(id))?;
        let (parent, resident) = (numbers.next()? as i32, u64::from(numbers.next()?) << 10);
        Some(Process { id: Pid::from_raw(id as i32)?, parent, threads: 1, resident })
    };
    String::from_utf8_lossy(&text).lines().filter_map(read).collect()
}

/// Resident bytes, with each shared page divided among its users where the host can tell.
fn share_of_memory(process: &Process) -> u64 {
    let proportional = || {
        let path = format!("/proc/{}/smaps_rollup", process.id.as_raw_pid());
        let text = std::fs::read_to_string(path).ok()?;
        let kibibytes = text.split_once("\nPss:")?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<u64>().ok()? << 10)
    };
    let has_ended = || rustix::process::test_kill_process(process.id).is_err();
    proportional().unwrap_or_else(|| if has_ended() { 0 } else { process.resident })
}
