//! Laying out a region's blocks, and the code that goes from one to another.

use dynasmrt::DynasmApi;

use super::assembler::{Assembler, Label, emit};
use super::emitter::{Emitter, Toolkit};
use super::encoding::{Alu, Cc, Operand, RAX, RDX, RSP, state};
use super::flags::FlagState;
use super::jumps::Via;
use super::long_blocks;
use crate::jit::allocation::choose_mappings;
use crate::jit::faults::Site;
use crate::jit::flow::Flow;
use crate::jit::ir::{Ending, Guard, Value};
use crate::jit::liveness::{Liveness, Need};
use crate::jit::mapping::Mapping;
use crate::jit::profile::{Profile, Tier};
use crate::jit::region::Region;
use crate::jit::thread::offsets::{STACK_LIMIT, TARGET_MASK, TARGETS};
use crate::machine::Width::{W32, W64};
use crate::machine::{Jump, Reg, Size};

const ENTRY_ALIGNMENT: usize = 16;
/// A way that is taken less than one time in this many may go round by the cold section.
const RARE: u64 = 8;
const BREAKPOINT: u8 = 0xcc;

pub struct Entry {
    pub pc: u64,
    pub code: usize,
    pub checked: Option<usize>,
    /// A later region that leads here would do better with a copy than with a jump.
    pub is_worth_copying: bool,
}

/// A jump out of the region that can be linked.
pub struct Exit {
    pub target: u64,
    pub site: usize,
    pub is_call: bool,
}

#[derive(Default)]
pub struct Translation {
    pub entries: Vec<Entry>,
    pub exits: Vec<Exit>,
    pub sites: Vec<Site>,
}

/// Leaves the code in `out`, to be committed.
pub fn translate(
    out: &mut Assembler,
    toolkit: &mut Toolkit,
    region: &Region,
    profile: &Profile,
    tier: Tier,
) -> Translation {
    let flow = Flow::analyse(region, profile);
    let order = flow.order(region);
    let mut plans: Vec<Plan> = region.blocks.iter().map(|_| Plan::new(out.label())).collect();
    plans[region.head].is_join = true;
    for &block in &order {
        for next in region.successors(block) {
            let plan = &mut plans[next];
            plan.is_join |= plan.has_predecessor || region.blocks[block].is_call();
            plan.has_predecessor = true;
        }
    }
    let mut layout = Layout {
        emitter: Emitter::new(out, toolkit),
        region,
        profile,
        tier,
        liveness: Liveness::analyse(region),
        mappings: if tier == Tier::Optimised { choose_mappings(region, &flow) } else { Vec::new() },
        flow,
        plans,
        needs: Vec::new(),
        current: region.head,
        next: Some(region.head),
        translation: Translation::default(),
    };
    layout.entrance();
    for (position, &block) in order.iter().enumerate() {
        (layout.current, layout.next) = (block, order.get(position + 1).copied());
        layout.block();
    }
    layout.emitter.emit_constants();
    Translation { sites: layout.emitter.sites, ..layout.translation }
}

struct Plan {
    label: Label,
    has_predecessor: bool,
    /// It expects the flags to be saved. Any other block takes them as they were left by its one
    /// predecessor, which is placed before it.
    is_join: bool,
    flags: FlagState,
}

impl Plan {
    fn new(label: Label) -> Self {
        Self { label, has_predecessor: false, is_join: false, flags: FlagState::SAVED }
    }
}

/// Where a jump goes: a guest address, and its block if that is in the region.
#[derive(Clone, Copy)]
struct Edge {
    pc: u64,
    block: Option<usize>,
}

struct Layout<'a> {
    emitter: Emitter<'a>,
    region: &'a Region<'a>,
    profile: &'a Profile,
    liveness: Liveness,
    tier: Tier,
    flow: Flow,
    /// Empty if all are standard.
    mappings: Vec<Mapping>,
    plans: Vec<Plan>,
    needs: Vec<Need>,
    current: usize,
    /// The block that is placed after the current one.
    next: Option<usize>,
    translation: Translation,
}

impl Layout<'_> {
    fn entrance(&mut self) {
        let (head, pc) = (self.region.head, self.region.start(self.region.head));
        self.emitter.out.align(ENTRY_ALIGNMENT, BREAKPOINT);
        let checked = Some(self.emitter.out.here());
        if !self.flow.closes_cycle[head] {
            self.check_for_requests(pc);
        }
        let is_worth_copying =
            self.flow.closes_cycle[head] || self.mapping(Some(head)) != Mapping::STANDARD;
        self.translation.entries.push(Entry {
            pc,
            code: self.emitter.out.here(),
            checked,
            is_worth_copying,
        });
        self.go(Edge { pc, block: Some(head) });
    }

    fn check_for_requests(&mut self, pc: u64) {
        self.emitter.out.alu(Alu::Compare, Size::Double, RSP, state(STACK_LIMIT));
        self.emitter.leave_if(Cc::BELOW, self.emitter.toolkit.trampolines.leave_to_look_up, pc);
    }

    fn count(&mut self, pc: u64) {
        let (index, counter) = (self.current, self.profile.address_of_counter(pc));
        self.emitter.need = self.liveness.on_entry[index];
        self.emitter.clobber_flags();
        // A block that reads flags from before it would make a poor head.
        if self.flow.closes_cycle[index]
            || self.plans[index].is_join && self.emitter.need != Need::Read
        {
            self.emitter.out.count(counter, Some(self.profile.thresholds.optimisation));
            self.emitter.leave_if(
                !Cc::BELOW,
                self.emitter.toolkit.trampolines.leave_for_promotion,
                pc,
            );
        } else {
            self.emitter.out.count(counter, None);
        }
    }

    fn block(&mut self) {
        let (index, pc) = (self.current, self.region.start(self.current));
        let Plan { label, is_join, flags, .. } = self.plans[index];
        self.emitter.out.bind(label);
        (self.emitter.mapping, self.emitter.flags, self.emitter.in_rax) =
            (self.mapping(Some(index)), flags, None);
        self.emitter.temporaries.clear();
        if is_join && index != self.region.head && self.emitter.mapping == Mapping::STANDARD {
            let code = self.emitter.out.here();
            let checked = self.flow.closes_cycle[index].then_some(code);
            self.translation.entries.push(Entry { pc, code, checked, is_worth_copying: false });
        }
        if self.flow.closes_cycle[index] {
            self.check_for_requests(pc);
        }
        if self.tier == Tier::Counting {
            self.count(pc);
        }

        let (ops, ending) = (self.region.ops(index), self.region.blocks[index].ending);
        let mut need = self.liveness.before_ending(self.region, index);
        for op in ops.iter().rev() {
            self.needs.push(need);
            need = need.before(op);
        }
        let read_by_ending = match ending {
            Ending::Branch(Guard::AnyBit { value, .. }, _) | Ending::Transfer(_, value) => value,
            _ => Value::None,
        };
        let may_remap = self.tier == Tier::Optimised && ops.len() >= long_blocks::MIN_OPS;
        for (position, op) in ops.iter().enumerate() {
            self.emitter.need = self.needs.pop().unwrap_or(Need::Read);
            self.emitter.upcoming = (&ops[position + 1..], read_by_ending);
            self.emitter.operation(op, may_remap);
        }
        if may_remap {
            self.emitter.switch_mapping(&self.mapping(Some(index)));
        }
        self.emitter.need = self.liveness.after_ending(self.region, index);
        self.ending(ending);
    }

    fn ending(&mut self, ending: Ending) {
        let [first, second] = self.region.edges[self.current];
        let onward = Edge { pc: self.region.blocks[self.current].guest.end, block: first };
        match ending {
            Ending::Goto(pc) => self.go(Edge { pc, block: first }),
            Ending::Branch(guard, pc) => self.branch(guard, Edge { pc, block: second }, onward),
            Ending::Transfer(kind, target) => {
                self.emitter.save_flags();
                if !matches!(target, Value::Constant(_)) {
                    self.emitter.fetch(W64, RDX, self.emitter.operand(target, W64));
                }
                self.emitter.switch_mapping(&Mapping::STANDARD);
                match kind {
                    Jump::Plain => self.jump_indirectly(),
                    Jump::Call => self.call(target, onward),
                    Jump::Return => self.return_to_caller(),
                }
            }
            Ending::Interpret => {
                self.emitter.leave(self.emitter.toolkit.trampolines.leave_to_interpret, onward.pc)
            }
            Ending::SystemCall => self
                .emitter
                .leave(self.emitter.toolkit.trampolines.leave_for_system_call, onward.pc),
        }
    }

    fn mapping(&self, block: Option<usize>) -> Mapping {
        *block.and_then(|block| self.mappings.get(block)).unwrap_or(&Mapping::STANDARD)
    }

    fn must_save_flags(&self, edge: Edge) -> bool {
        let expects_saved = edge.block.is_none_or(|block| self.plans[block].is_join);
        expects_saved
            && self.emitter.flags.needs_saving()
            && self.liveness.on_edge(edge.block) != Need::Dead
    }

    /// Brings about the state that the far end of `edge` expects.
    fn prepare(&mut self, edge: Edge) {
        if self.must_save_flags(edge) {
            self.emitter.save_flags();
        }
        self.emitter.switch_mapping(&self.mapping(edge.block));
        if let Some(block) = edge.block.filter(|&block| !self.plans[block].is_join) {
            self.plans[block].flags = self.emitter.flags;
        }
    }

    fn go(&mut self, edge: Edge) {
        self.prepare(edge);
        if edge.block.is_none() || edge.block != self.next {
            self.jump(Via::Jump, edge);
        }
    }

    fn jump(&mut self, via: Via, edge: Edge) {
        let (out, trampolines) = (&mut *self.emitter.out, &self.emitter.toolkit.trampolines);
        if let Some(block) = edge.block {
            return out.go_to_label(via, self.plans[block].label);
        }
        let site = out.start_patchable(via);
        let request = |out: &mut Assembler| trampolines.emit_link_request(out, edge.pc, site);
        if out.is_cold() {
            out.finish_patchable(site + size_of::<u32>());
            request(out);
        } else {
            let unlinked = out.cold(request);
            out.finish_patchable(unlinked);
        }
        self.translation.exits.push(Exit { target: edge.pc, site, is_call: via == Via::Call });
    }

    fn branch(&mut self, guard: Guard, target: Edge, onward: Edge) {
        // Fall through to the next block if possible, and otherwise take the usual way at once.
        let [onward_count, target_count] = self.flow.edge_counts[self.current];
        let is_next = |edge: Edge| edge.block.is_some() && edge.block == self.next;
        let invert = is_next(target) || !is_next(onward) && onward_count > target_count;
        let (taken, other) = if invert { (onward, target) } else { (target, onward) };
        let is_rare = RARE * if invert { onward_count } else { target_count }
            < self.flow.counts[self.current];
        if self.must_save_flags(taken) && (!is_rare || self.must_save_flags(other)) {
            self.emitter.save_flags();
        }
        let holds = self.test(guard);
        let via = Via::JumpIf(if invert { !holds } else { holds });
        if self.must_save_flags(taken) || self.mapping(taken.block) != self.emitter.mapping {
            let state = (self.emitter.mapping, self.emitter.flags);
            self.emitter.out.switch_section();
            let detour = self.emitter.out.here();
            self.prepare(taken);
            self.jump(Via::Jump, taken);
            self.emitter.out.switch_section();
            (self.emitter.mapping, self.emitter.flags) = state;
            self.emitter.out.go(via, detour);
        } else {
            self.prepare(taken);
            self.jump(via, taken);
        }
        self.go(other);
    }

    fn test(&mut self, guard: Guard) -> Cc {
        let emitter = &mut self.emitter;
        let (value, mask, expected) = match guard {
            Guard::Flags(condition) => return emitter.condition(condition),
            Guard::AnyBit { value, mask, expected } => (value, mask, expected),
        };
        emitter.clobber_flags();
        let operand = emitter.operand(value, W64);
        let operand = if emitter.rax_holds(operand) {
            RAX.into()
        } else {
            emitter.not_immediate(W64, operand, RAX)
        };
        let mut any_bit = !Cc::EQUAL;
        match ([W32, W64].into_iter().find(|width| width.mask() == mask), operand) {
            (Some(width), Operand::Register(_)) => emitter.out.test(width.size(), operand, operand),
            (Some(width), _) => {
                emitter.out.alu(Alu::Compare, width.size(), operand, Operand::Immediate(0))
            }
            (None, _) if mask <= W32.mask() => {
                let size = if mask <= Size::Byte.mask() { Size::Byte } else { Size::Word };
                emitter.out.test(size, operand, Operand::Immediate(mask as i64));
            }
            (None, _) => {
                emitter.out.test_bit(operand, mask.ilog2() as u8);
                any_bit = Cc::BELOW;
            }
        }
        if expected { any_bit } else { !any_bit }
    }

    /// Compares the address in RDX with its first slot in the table, which it leaves in RCX.
    fn look_up(&mut self) {
        emit!(*self.emitter.out; mov ecx, edx; and ecx, [rbp + TARGET_MASK]; cmp rdx, [rbp + rcx * 4 + TARGETS]);
    }

    fn jump_indirectly(&mut self) {
        self.look_up();
        self.emitter.out.go(Via::JumpIf(!Cc::EQUAL), self.emitter.toolkit.trampolines.probe);
        emit!(*self.emitter.out; jmp QWORD [rbp + rcx * 4 + TARGETS + 8]);
    }

    fn call(&mut self, target: Value, onward: Edge) {
        let link = self.emitter.operand(Value::Guest(Reg::LINK), W64);
        if !self.emitter.rax_holds(link) {
            self.emitter.out.load_constant(RAX, onward.pc);
        }
        emit!(*self.emitter.out; push rax);
        if let Value::Constant(pc) = target {
            self.jump(Via::Call, Edge { pc, block: None });
        } else {
            self.look_up();
            let (probe, returned) =
                (self.emitter.toolkit.trampolines.probe, self.emitter.out.label());
            let missed = self.emitter.out.cold(|out| {
                out.go(Via::Call, probe);
                out.go_to_label(Via::Jump, returned);
            });
            self.emitter.out.go(Via::JumpIf(!Cc::EQUAL), missed);
            emit!(*self.emitter.out; call QWORD [rbp + rcx * 4 + TARGETS + 8]; =>returned);
        }
        self.emitter.flags = FlagState::SAVED;
        self.go(onward);
    }

    fn return_to_caller(&mut self) {
        emit!(*self.emitter.out; cmp rdx, [rsp + 8]);
        self.emitter.out.go(Via::JumpIf(!Cc::EQUAL), self.emitter.toolkit.trampolines.stray_return);
        emit!(*self.emitter.out; ret 8);
    }
}
