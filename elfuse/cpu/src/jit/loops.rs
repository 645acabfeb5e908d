//! Finding the loops that make no calls, and giving each a register mapping of its own.

use super::ir::{Ending, Guard, Value};
use super::mapping::{Mapping, Usage};
use super::profile::Profile;
use super::region::Region;

/// Swapping a register in and out again costs about this many uses of one that is in memory.
const SWAP_COST: u64 = 3;
/// Counting stops once a block is hot, so each level of nesting is taken to be this much hotter.
const NESTING_FACTOR: u64 = 3;
const MAX_NESTING: usize = 4;

pub struct Loops {
    /// For each block, the loop that it is in.
    membership: Vec<Option<usize>>,
    mappings: Vec<Mapping>,
}

impl Loops {
    pub fn analyse(region: &Region, profile: &Profile) -> Self {
        let mut loops = Self { membership: vec![None; region.blocks.len()], mappings: Vec::new() };
        for blocks in cycles(region) {
            for &block in &blocks {
                loops.membership[block] = Some(loops.mappings.len());
            }
            loops.mappings.push(choose_mapping(region, &blocks, profile));
        }
        loops
    }

    pub fn contains(&self, block: usize) -> bool {
        self.membership[block].is_some()
    }

    pub fn mapping(&self, block: usize) -> &Mapping {
        self.membership[block].map_or(&Mapping::STANDARD, |index| &self.mappings[index])
    }
}

fn local_successors(region: &Region, block: usize) -> impl Iterator<Item = usize> {
    let is_call = region.blocks[block].is_call();
    region.successors(block).filter(move |_| !is_call)
}

/// The strongly connected components that have a cycle, by Tarjan's algorithm.
fn cycles(region: &Region) -> Vec<Vec<usize>> {
    const FINISHED: usize = usize::MAX;

    struct Search<'a> {
        region: &'a Region<'a>,
        /// The lowest place on the stack that each visited block is known to reach.
        reach: Vec<Option<usize>>,
        stack: Vec<usize>,
        found: Vec<Vec<usize>>,
    }

    impl Search<'_> {
        fn visit(&mut self, block: usize) -> usize {
            if let Some(known) = self.reach[block] {
                return known;
            }
            let place = self.stack.len();
            self.stack.push(block);
            self.reach[block] = Some(place);
            let lowest = local_successors(self.region, block)
                .map(|next| self.visit(next))
                .min()
                .unwrap_or(FINISHED);
            if lowest < place {
                self.reach[block] = Some(lowest);
                return lowest;
            }
            for &member in &self.stack[place..] {
                self.reach[member] = Some(FINISHED);
            }
            if lowest == place {
                self.found.push(self.stack[place..].to_vec());
            }
            self.stack.truncate(place);
            FINISHED
        }
    }

    let mut search = Search {
        region,
        reach: vec![None; region.blocks.len()],
        stack: Vec::new(),
        found: Vec::new(),
    };
    for block in 0..region.blocks.len() {
        search.visit(block);
    }
    search.found
}

fn choose_mapping(region: &Region, blocks: &[usize], profile: &Profile) -> Mapping {
    let visits = |block| u64::from(profile.visits(region.start(block))).max(1);
    let most_visits = blocks.iter().copied().map(visits).max().unwrap_or(1);
    let edges =
        || blocks.iter().flat_map(|&from| region.successors(from).map(move |to| (from, to)));
    let backward: Vec<_> = edges().filter(|(from, to)| to <= from && blocks.contains(to)).collect();

    let (mut general, mut vector) = (Usage::default(), Usage::default());
    for &block in blocks {
        let nesting = backward.iter().filter(|&&(from, to)| (to..=from).contains(&block)).count();
        let weight = visits(block) * NESTING_FACTOR.pow(nesting.clamp(1, MAX_NESTING) as u32 - 1);
        let mut note = |value, is_write| match value {
            Value::Guest(register) => general.note(register.0, weight, is_write),
            Value::GuestVector(register) => vector.note(register.0, weight, is_write),
            _ => {}
        };
        for op in region.ops(block) {
            note(op.result, true);
            op.operands.into_iter().for_each(|operand| note(operand, false));
        }
        if let Ending::Branch(Guard::AnyBit { value, .. }, _) = region.blocks[block].ending {
            note(value, false);
        }
    }

    let targets = blocks
        .iter()
        .flat_map(|&block| region.blocks[block].successors().into_iter().zip(region.edges[block]));
    let exits = targets.filter(|(_, inside)| !inside.is_some_and(|block| blocks.contains(&block)));
    let departures: u64 =
        exits.filter_map(|(pc, _)| pc).map(|pc| u64::from(profile.visits(pc))).sum();
    let swap_cost = SWAP_COST * departures.min(most_visits / 2);
    let Mapping { general: usual_general, vector: usual_vector } = Mapping::STANDARD;
    let mapping = Mapping {
        general: usual_general.adapted(&general, swap_cost),
        vector: usual_vector.adapted(&vector, swap_cost),
    };
    let is_standard = mapping.general.occupants == usual_general.occupants
        && mapping.vector.occupants == usual_vector.occupants;
    if is_standard { Mapping::STANDARD } else { mapping }
}
