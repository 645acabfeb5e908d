//! `mremap`.

use std::ops::Range;

use elfuse_abi::memory::{MREMAP_DONTUNMAP, MREMAP_FIXED, MREMAP_MAYMOVE, TASK_SIZE};
use elfuse_abi::{Errno, PAGE_SIZE, SysResult};
use elfuse_host::{Addr, mapping};

use super::{AddressSpace, MAPPING_END, Placement, page_ceil};
use crate::Task;

pub(super) fn mremap(
    task: &mut Task,
    address: Addr,
    old_length: usize,
    new_length: usize,
    flags: u64,
    target: Addr,
) -> SysResult {
    let (start, target) = (address.untagged(), target.address());
    let (may_move, keeps_old) = (flags & MREMAP_MAYMOVE != 0, flags & MREMAP_DONTUNMAP != 0);
    let names_target = flags & (MREMAP_FIXED | MREMAP_DONTUNMAP) != 0;
    Errno::EINVAL.when(flags & !(MREMAP_MAYMOVE | MREMAP_FIXED | MREMAP_DONTUNMAP) != 0)?;
    Errno::EINVAL.when(names_target && !may_move || keeps_old && old_length != new_length)?;
    let (old_length, new_length) = (page_ceil(old_length as u64), page_ceil(new_length as u64));
    Errno::EINVAL.when(!start.is_multiple_of(PAGE_SIZE) || new_length == 0)?;

    let limits = task.process.memory_limits();
    let mut space = task.process.memory.lock();
    // A stack may have grown to here without the record knowing.
    let mapped =
        space.mapped().contains(&start) || mapping::sync(mapping::Span::new(start, 1), 0).is_ok();
    Errno::EFAULT.when(!mapped)?;
    let old = start..start.saturating_add(old_length);
    if names_target {
        let outside = new_length > TASK_SIZE || target > TASK_SIZE - new_length;
        Errno::EINVAL.when(outside || !target.is_multiple_of(PAGE_SIZE))?;
        Errno::EINVAL.when(old.end > target && target + new_length > old.start)?;
    }
    if old.end > MAPPING_END {
        Errno::EFAULT.when(new_length > old_length)?;
        Errno::EINVAL.when(old.end > TASK_SIZE && new_length < old_length)?;
    }
    let old = old.start..old.end.min(MAPPING_END);
    let attributes = space.attributes_at(start);
    let growth = if keeps_old { new_length } else { new_length.saturating_sub(old_length) };
    if growth != 0 || names_target {
        Errno::EINVAL.when(old_length == 0 && !attributes.shared)?;
        let kept = start..old.end.min(start.saturating_add(new_length));
        Errno::EFAULT.when(!attributes.grows_down && space.free_in(&kept) != 0)?;
        space.check_growth(growth, attributes, limits)?;
    }

    if flags & MREMAP_FIXED != 0 {
        return relocate(&mut space, &old, &(target..target + new_length), flags);
    }
    if !keeps_old {
        match mapping::resize(&old, new_length) {
            Ok(_) => {
                space.forget(&(start + new_length..old.end.max(start + new_length)));
                space.record(&(old.end..old.end + growth), attributes);
                return Ok(start);
            }
            Err(Errno::ENOMEM) if may_move => {}
            refusal => return refusal,
        }
    }
    let hint = if keeps_old { target } else { 0 };
    let new = space.reserve(Placement { hint, ..Placement::anywhere(new_length) })?;
    relocate(&mut space, &old, &new, flags).or_else(|errno| space.unmap(&new).and(Err(errno)))
}

fn relocate(space: &mut AddressSpace, old: &Range<u64>, new: &Range<u64>, flags: u64) -> SysResult {
    let attributes = space.attributes_at(old.start);
    mapping::relocate(old, new, flags)?;
    if flags & MREMAP_DONTUNMAP == 0 {
        space.forget(old);
    } else {
        space.contents_changed(old);
    }
    space.record(new, attributes);
    Ok(new.start)
}
