//! Choosing the register mapping of each block.
//!
//! Each stretch of a region that is connected without calls may depart from the standard mapping,
//! and each loop from that of its stretch, where the uses saved outweigh the swapping.

use super::flow::Flow;
use super::ir::{Ending, Guard, Value};
use super::mapping::{Mapping, Usage};
use super::region::Region;

/// Swapping a register in and out again costs about this many uses of one that is in memory.
const SWAP_COST: u64 = 4;

pub fn choose_mappings(region: &Region, flow: &Flow) -> Vec<Mapping> {
    let mut mappings = vec![Mapping::STANDARD; region.blocks.len()];
    for blocks in stretches(region).iter().chain(&flow.loops) {
        let mapping = adapt(mappings[blocks[0]], region, flow, blocks);
        blocks.iter().for_each(|&block| mappings[block] = mapping);
    }
    mappings
}

fn stretches(region: &Region) -> Vec<Vec<usize>> {
    let length = region.blocks.len();
    let mut stretch_of: Vec<usize> = (0..length).collect();
    let mut stretches: Vec<Vec<usize>> = (0..length).map(|block| vec![block]).collect();
    for block in 0..length {
        for next in region.local_successors(block) {
            let (kept, merged) =
                (stretch_of[block].min(stretch_of[next]), stretch_of[block].max(stretch_of[next]));
            let members = std::mem::take(&mut stretches[merged]);
            members.iter().for_each(|&member| stretch_of[member] = kept);
            stretches[kept].extend(members);
        }
    }
    stretches.retain(|blocks| !blocks.is_empty());
    stretches
}

fn adapt(outer: Mapping, region: &Region, flow: &Flow, blocks: &[usize]) -> Mapping {
    let (mut general, mut vector, mut departures) = (Usage::default(), Usage::default(), 0);
    for &block in blocks {
        let mut note = |value, is_write| match value {
            Value::Guest(register) => general.note(register.0, flow.counts[block], is_write),
            Value::GuestVector(register) => vector.note(register.0, flow.counts[block], is_write),
            _ => {}
        };
        for op in region.ops(block) {
            note(op.result, true);
            for (index, operand) in op.operands.iter().enumerate() {
                if !op.operands[..index].contains(operand) {
                    note(*operand, false);
                }
            }
        }
        match region.blocks[block].ending {
            Ending::Transfer(..) | Ending::Interpret | Ending::SystemCall => {
                departures += flow.counts[block]
            }
            ending => {
                if let Ending::Branch(Guard::AnyBit { value, .. }, _) = ending {
                    note(value, false);
                }
                let edges = region.edges[block].into_iter().zip(flow.edge_counts[block]);
                let leaving =
                    edges.filter(|(next, _)| !next.is_some_and(|next| blocks.contains(&next)));
                departures += leaving.map(|(_, count)| count).sum::<u64>();
            }
        }
    }
    let cost = SWAP_COST * departures;
    Mapping {
        general: outer.general.adapted(&general, cost),
        vector: outer.vector.adapted(&vector, cost),
    }
}
