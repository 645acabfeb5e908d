//! Choosing the blocks that are translated together.

use std::ops::Range;

use super::ir::{Block, Op};
use super::recorder::Recorder;
use crate::executable::{Fetcher, INSTRUCTION_BYTES};

const MAX_OPS: usize = 2500;
const MAX_BLOCKS: usize = 250;

/// Blocks that a hot address leads to by branches and returns from calls.
pub struct Region<'recorder> {
    /// In the order of their addresses.
    pub blocks: Vec<Block>,
    /// For each block, those of its successors that are in the region.
    pub edges: Vec<[Option<usize>; 2]>,
    pub head: usize,
    ops: &'recorder [Op],
}

impl<'recorder> Region<'recorder> {
    /// Follows the addresses that are `wanted`.
    pub fn discover(
        recorder: &'recorder mut Recorder,
        fetcher: &mut Fetcher,
        head: u64,
        wanted: impl Fn(u64) -> bool,
    ) -> Self {
        recorder.ops.clear();
        let mut blocks: Vec<Block> = Vec::new();
        let mut pending = vec![head];
        while let Some(pc) = pending.pop() {
            let Err(position) = blocks.binary_search_by_key(&pc, |block| block.guest.start) else {
                continue;
            };
            match position.checked_sub(1).filter(|&before| blocks[before].guest.contains(&pc)) {
                Some(split) => {
                    blocks[split] =
                        recorder.record_block(fetcher, blocks[split].guest.start, Some(pc))
                }
                None if blocks.is_empty() => {}
                None if recorder.ops.len() < MAX_OPS && blocks.len() < MAX_BLOCKS && wanted(pc) => {
                }
                None => continue,
            }
            let limit = blocks.get(position).map(|next| next.guest.start);
            let block = recorder.record_block(fetcher, pc, limit);
            pending.extend(block.successors().into_iter().rev().flatten());
            blocks.insert(position, block);
        }
        let find = |pc| blocks.binary_search_by_key(&pc, |block| block.guest.start).ok();
        let edges =
            blocks.iter().map(|block| block.successors().map(|pc| pc.and_then(find))).collect();
        Self {
            head: find(head).expect("the head is recorded first"),
            blocks,
            edges,
            ops: &recorder.ops,
        }
    }

    pub fn ops(&self, block: usize) -> &'recorder [Op] {
        &self.ops[self.blocks[block].ops.clone()]
    }

    pub fn start(&self, block: usize) -> u64 {
        self.blocks[block].guest.start
    }

    pub fn successors(&self, block: usize) -> impl Iterator<Item = usize> {
        self.edges[block].into_iter().flatten()
    }

    /// The successors that are reached without a call.
    pub fn local_successors(&self, block: usize) -> impl Iterator<Item = usize> + use<> {
        let edges = if self.blocks[block].is_call() { [None; 2] } else { self.edges[block] };
        edges.into_iter().flatten()
    }

    /// The guest code that the translation depends on.
    pub fn extents(&self) -> Vec<Range<u64>> {
        let mut extents: Vec<Range<u64>> = Vec::new();
        for Block { guest, .. } in &self.blocks {
            let end = guest.end.max(guest.start.saturating_add(INSTRUCTION_BYTES));
            match extents.last_mut() {
                Some(last) if last.end >= guest.start => last.end = last.end.max(end),
                _ => extents.push(guest.start..end),
            }
        }
        extents
    }
}
