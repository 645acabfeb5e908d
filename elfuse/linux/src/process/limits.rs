//! Resource limits. All but the two on memory are the host's.

use elfuse_abi::process::{Limit, RLIMIT_AS, RLIMIT_DATA};
use elfuse_abi::{Errno, Pid, SysResult};
use elfuse_host::{Ptr, process as host};

use crate::Task;

fn exchange(task: &Task, pid: Pid, resource: u32, new: Option<Limit>) -> SysResult<Limit> {
    let is_own = [0, task.ids.process, task.ids.thread].contains(&pid);
    if !(matches!(resource, RLIMIT_AS | RLIMIT_DATA) && is_own) {
        let mut old = Limit::default();
        host::prlimit(pid, resource, new.as_ref(), &mut old)?;
        return Ok(old);
    }
    let mut limits = task.process.limits.lock();
    let limit = if resource == RLIMIT_AS { &mut limits.total } else { &mut limits.data };
    let Some(new) = new else { return Ok(*limit) };
    Errno::EINVAL.when(new.soft > new.hard)?;
    Errno::EPERM.when(new.hard > limit.hard && !task.is_superuser())?;
    Ok(std::mem::replace(limit, new))
}

pub(super) fn getrlimit(task: &mut Task, resource: u32, limit: Ptr<Limit>) -> SysResult {
    limit.write(&exchange(task, 0, resource, None)?).map(|()| 0)
}

pub(super) fn setrlimit(task: &mut Task, resource: u32, limit: Ptr<Limit>) -> SysResult {
    exchange(task, 0, resource, Some(limit.read()?)).map(|_| 0)
}

pub(super) fn prlimit64(
    task: &mut Task,
    pid: Pid,
    resource: u32,
    new: Ptr<Limit>,
    old: Ptr<Limit>,
) -> SysResult {
    old.write_optional(&exchange(task, pid, resource, new.read_optional()?)?).map(|()| 0)
}
