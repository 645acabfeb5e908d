//! The calls that read and change users, groups and capabilities.

use elfuse_abi::identity::*;
use elfuse_abi::{Errno, SysResult};
use elfuse_host::{Ptr, identity as host, process};

use super::credentials::{Capabilities, Kind};
use crate::Task;

crate::syscall::syscalls! {
    90 capget => capget;
    91 capset => capset;
    143 setregid => set_two::<GROUP>;
    144 setgid => set::<GROUP>;
    145 setreuid => set_two::<USER>;
    146 setuid => set::<USER>;
    147 setresuid => set_three::<USER>;
    148 getresuid => get_three::<USER>;
    149 setresgid => set_three::<GROUP>;
    150 getresgid => get_three::<GROUP>;
    151 setfsuid => set_for_files::<USER>;
    152 setfsgid => set_for_files::<GROUP>;
    158 getgroups => getgroups;
    159 setgroups => setgroups;
    174 getuid => get::<USER, REAL>;
    175 geteuid => get::<USER, EFFECTIVE>;
    176 getgid => get::<GROUP, REAL>;
    177 getegid => get::<GROUP, EFFECTIVE>;
}

const USER: bool = true;
const GROUP: bool = false;
const REAL: usize = 0;
const EFFECTIVE: usize = 1;

const fn kind(is_user: bool) -> Kind {
    if is_user { Kind::User } else { Kind::Group }
}

fn get<const IS_USER: bool, const WHICH: usize>(task: &mut Task) -> SysResult {
    Ok(task.identity.three(kind(IS_USER))[WHICH].into())
}

fn get_three<const IS_USER: bool>(
    task: &mut Task,
    real: Ptr<u32>,
    effective: Ptr<u32>,
    saved: Ptr<u32>,
) -> SysResult {
    for (out, id) in [real, effective, saved].iter().zip(task.identity.three(kind(IS_USER))) {
        out.write(&id)?;
    }
    Ok(0)
}

fn set<const IS_USER: bool>(task: &mut Task, id: u32) -> SysResult {
    match task.identity.pretended_mut() {
        Some(credentials) => credentials.set(kind(IS_USER), id).map(|()| 0),
        None if IS_USER => host::setuid(id),
        None => host::setgid(id),
    }
}

fn set_two<const IS_USER: bool>(task: &mut Task, real: u32, effective: u32) -> SysResult {
    match task.identity.pretended_mut() {
        Some(credentials) => credentials.set_two(kind(IS_USER), real, effective).map(|()| 0),
        None if IS_USER => host::setreuid(real, effective),
        None => host::setregid(real, effective),
    }
}

fn set_three<const IS_USER: bool>(
    task: &mut Task,
    real: u32,
    effective: u32,
    saved: u32,
) -> SysResult {
    match task.identity.pretended_mut() {
        Some(credentials) => {
            credentials.set_three(kind(IS_USER), [real, effective, saved]).map(|()| 0)
        }
        None if IS_USER => host::setresuid(real, effective, saved),
        None => host::setresgid(real, effective, saved),
    }
}

fn set_for_files<const IS_USER: bool>(task: &mut Task, id: u32) -> SysResult {
    match task.identity.pretended_mut() {
        Some(credentials) => Ok(credentials.set_for_files(kind(IS_USER), id).into()),
        None if IS_USER => host::setfsuid(id),
        None => host::setfsgid(id),
    }
}

fn getgroups(task: &mut Task, size: i32, out: Ptr<u32>) -> SysResult {
    let Some(credentials) = task.identity.pretended() else { return host::getgroups(size, out) };
    if size != 0 {
        Errno::EINVAL.when(size < credentials.groups.len() as i32)?;
        out.write_slice(&credentials.groups)?;
    }
    Ok(credentials.groups.len() as u64)
}

fn setgroups(task: &mut Task, size: i32, groups: Ptr<u32>) -> SysResult {
    let Some(credentials) = task.identity.pretended_mut() else {
        return host::setgroups(size, groups);
    };
    Errno::EPERM.when(!credentials.has(CAP_SETGID))?;
    Errno::EINVAL.when(size as usize > NGROUPS_MAX)?;
    let mut groups = groups.read_vec(size as usize)?;
    Errno::EINVAL.when(groups.contains(&UNCHANGED))?;
    groups.sort_unstable();
    credentials.groups = groups;
    Ok(0)
}

/// How many words each set has in the version that the header asks for.
fn words(header: CapabilityHeader) -> usize {
    if header.version == CAPABILITY_VERSION_1 { 1 } else { 2 }
}

fn is_own(header: CapabilityHeader) -> SysResult<bool> {
    Ok(header.pid == 0 || header.pid as u64 == process::getpid()?)
}

fn capget(task: &mut Task, header: Ptr<CapabilityHeader>, out: Ptr<CapabilityWords>) -> SysResult {
    host::capget(header, out)?;
    if let Some(credentials) = task.identity.pretended()
        && !out.is_null()
        && let header = header.read()?
        && is_own(header)?
    {
        let Capabilities { effective, permitted, inheritable } = credentials.capabilities;
        let halves = [0, 32]
            .map(|shift| [effective, permitted, inheritable].map(|set| (set >> shift) as u32));
        out.write_slice(&halves[..words(header)])?;
    }
    Ok(0)
}

fn capset(task: &mut Task, header: Ptr<CapabilityHeader>, sets: Ptr<CapabilityWords>) -> SysResult {
    let Some(credentials) = task.identity.pretended_mut() else {
        return host::capset(header, sets);
    };
    // With no sets to read, the host checks the header and then faults.
    match host::capset(header, Ptr::NULL) {
        Err(Errno::EFAULT) => {}
        refused => return refused,
    }
    let mut halves = [CapabilityWords::default(); 2];
    sets.read_into(&mut halves[..words(header.read()?)])?;
    let [effective, permitted, inheritable] = std::array::from_fn(|set| {
        (u64::from(halves[0][set]) | u64::from(halves[1][set]) << 32) & ALL_CAPABILITIES
    });
    credentials.set_capabilities(Capabilities { effective, permitted, inheritable }).map(|()| 0)
}
