//! Where the guest's flags still matter.

use super::ir::{Ending, Guard, Op};
use super::region::Region;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// Every path overwrites them first.
    Dead,
    /// They may leave the region, where anything might read them.
    Escapes,
    /// An instruction of the region may read them.
    Read,
}

impl Need {
    /// The need before `op`, given this one after it.
    pub fn before(self, op: &Op) -> Self {
        match (op.reads_flags(), op.writes_flags()) {
            (true, _) => Self::Read,
            (false, true) => Self::Dead,
            (false, false) => self,
        }
    }
}

pub struct Liveness {
    /// The need at the start of each block.
    pub on_entry: Vec<Need>,
}

impl Liveness {
    pub fn analyse(region: &Region) -> Self {
        let blocks = 0..region.blocks.len();
        let first_use =
            |block| region.ops(block).iter().find(|op| op.reads_flags() || op.writes_flags());
        let first_uses: Vec<_> = blocks.clone().map(first_use).collect();
        let mut liveness = Self { on_entry: vec![Need::Dead; blocks.len()] };
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for block in blocks.clone().rev() {
                let need = match first_uses[block] {
                    Some(op) => Need::Dead.before(op),
                    None => liveness.before_ending(region, block),
                };
                changed |= std::mem::replace(&mut liveness.on_entry[block], need) != need;
            }
        }
        liveness
    }

    pub fn on_edge(&self, target: Option<usize>) -> Need {
        target.map_or(Need::Escapes, |block| self.on_entry[block])
    }

    pub fn after_ending(&self, region: &Region, block: usize) -> Need {
        let [first, second] = region.edges[block].map(|target| self.on_edge(target));
        match region.blocks[block].ending {
            Ending::Goto(_) => first,
            Ending::Branch(..) => first.max(second),
            Ending::Transfer(..) | Ending::Interpret | Ending::SystemCall => Need::Escapes,
        }
    }

    pub fn before_ending(&self, region: &Region, block: usize) -> Need {
        match region.blocks[block].ending {
            Ending::Branch(Guard::Flags(_), _) => Need::Read,
            _ => self.after_ending(region, block),
        }
    }
}
