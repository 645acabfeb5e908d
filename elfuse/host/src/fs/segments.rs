//! Lists of buffers for vectored transfers.

use elfuse_abi::file::{IOV_MAX, IoVec};

use crate::{Addr, Ptr};

/// A copy of a guest's `iovec` array in which no segment points at the emulator.
///
/// An array that is too long or unreadable is not an error yet: the host is handed one that is bad
/// in the same way, and reports it after whatever else it checks first.
#[derive(Debug)]
pub struct Segments {
    checked: Option<Vec<IoVec>>,
    count: usize,
}

impl Segments {
    pub fn read(array: Ptr<IoVec>, count: usize) -> Self {
        let mut checked = (count <= IOV_MAX).then(|| array.read_vec(count).ok()).flatten();
        for segment in checked.iter_mut().flatten() {
            segment.base = Addr::new(segment.base).for_host();
        }
        Self { checked, count }
    }

    /// The address of the array, valid while `self` is borrowed.
    pub(crate) fn array(&self) -> u64 {
        self.checked.as_ref().map_or(Addr::FAULTING.for_host(), |array| array.as_ptr() as u64)
    }

    /// The host reads only the low half of some counts, so one that is too large stays so.
    pub(crate) fn count(&self) -> usize {
        self.count.min(IOV_MAX + 1)
    }
}
