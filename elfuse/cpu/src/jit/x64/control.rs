//! Laying out a region's blocks, and the code that goes from one to another.

use dynasmrt::DynasmApi;

use super::assembler::{Assembler, Label, emit};
use super::emitter::{Emitter, Toolkit};
use super::encoding::{Alu, Cc, Operand, RAX, RDX, RSP, Via, state};
use super::flags::FlagState;
use super::trampolines::TARGET_MASK;
use crate::jit::cache::Origin;
use crate::jit::faults::Site;
use crate::jit::ir::{Ending, Guard, Value};
use crate::jit::liveness::{Liveness, Need};
use crate::jit::loops::Loops;
use crate::jit::mapping::Mapping;
use crate::jit::profile::Profile;
use crate::jit::region::Region;
use crate::jit::thread::offsets::{STACK_LIMIT, TARGETS};
use crate::machine::Width::{W32, W64};
use crate::machine::{Jump, Reg, Size};

const ENTRY_ALIGNMENT: usize = 16;
const BREAKPOINT: u8 = 0xcc;

pub struct Entry {
    pub pc: u64,
    pub code: usize,
    pub checked: Option<usize>,
    pub in_loop: bool,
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
) -> Translation {
    let loops = Loops::analyse(region, profile);
    // Compilers have put blocks in a good order. A loop must not be cut in two by starting within it.
    let first = if loops.contains(region.head) { 0 } else { region.head };
    let order: Vec<usize> = (first..region.blocks.len()).chain(0..first).collect();
    let mut plans: Vec<Plan> = order.iter().map(|_| Plan::new(out.label())).collect();
    plans[region.head].is_join = true;
    for &block in &order {
        plans[block].is_placed = true;
        for next in region.successors(block) {
            let plan = &mut plans[next];
            plan.closes_cycle |= plan.is_placed;
            plan.is_join |=
                plan.is_placed || plan.has_predecessor || region.blocks[block].is_call();
            plan.has_predecessor = true;
        }
    }
    let mut layout = Layout {
        emitter: Emitter::new(out, toolkit),
        region,
        profile,
        liveness: Liveness::analyse(region),
        loops,
        plans,
        needs: Vec::new(),
        current: region.head,
        next: order.first().copied(),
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
    is_placed: bool,
    has_predecessor: bool,
    /// It expects the flags to be saved. Any other block takes them as its one predecessor left them.
    is_join: bool,
    /// A jump leads back to it, so it has to check for requests.
    closes_cycle: bool,
    flags: FlagState,
}

impl Plan {
    fn new(label: Label) -> Self {
        Self {
            label,
            is_placed: false,
            has_predecessor: false,
            is_join: false,
            closes_cycle: false,
            flags: FlagState::SAVED,
        }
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
    loops: Loops,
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
        if !self.plans[head].closes_cycle {
            self.check_for_requests(pc);
        }
        let entry = Entry {
            pc,
            code: self.emitter.out.here(),
            checked,
            in_loop: self.loops.contains(head),
        };
        self.translation.entries.push(entry);
        self.go(Edge { pc, block: Some(head) });
    }

    fn check_for_requests(&mut self, pc: u64) {
        let leave = self.emitter.cold(|emitter| {
            emitter.switch_mapping(&Mapping::STANDARD);
            emitter.out.load_constant(RDX, pc);
            emitter.out.go(Via::Jump, emitter.toolkit.trampolines.leave_to_look_up);
        });
        self.emitter.out.alu(Alu::Compare, Size::Double, RSP, state(STACK_LIMIT));
        self.emitter.out.go(Via::JumpIf(Cc::BELOW), leave);
    }

    fn block(&mut self) {
        let (index, pc) = (self.current, self.region.start(self.current));
        let Plan { label, is_join, closes_cycle, flags, .. } = self.plans[index];
        self.emitter.out.bind(label);
        (self.emitter.mapping, self.emitter.flags, self.emitter.in_rax) =
            (*self.loops.mapping(index), flags, None);
        self.emitter.temporaries.clear();
        if is_join && index != self.region.head && !self.loops.contains(index) {
            self.translation.entries.push(Entry {
                pc,
                code: self.emitter.out.here(),
                checked: None,
                in_loop: false,
            });
        }
        if closes_cycle {
            self.check_for_requests(pc);
        }

        let (ops, ending) = (self.region.ops(index), self.region.blocks[index].ending);
        let mut need = self.liveness.before_ending(self.region, index);
        for op in ops.iter().rev() {
            self.needs.push(if op.reads_flags() { Need::Read } else { need });
            need = need.before(op);
        }
        let read_by_ending = match ending {
            Ending::Branch(Guard::AnyBit { value, .. }, _) | Ending::Transfer(_, value) => value,
            _ => Value::None,
        };
        for (position, op) in ops.iter().enumerate() {
            self.emitter.need = self.needs.pop().unwrap_or(Need::Read);
            self.emitter.upcoming = (&ops[position + 1..], read_by_ending);
            self.emitter.operation(op);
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
                match kind {
                    Jump::Plain => self.jump_indirectly(target),
                    Jump::Call => self.call(target, onward),
                    Jump::Return => self.return_to(target),
                }
            }
            Ending::Interpret => {
                self.emitter.save_flags();
                self.emitter.out.load_constant(RDX, onward.pc);
                self.emitter.out.go(Via::Jump, self.emitter.toolkit.trampolines.leave_to_interpret);
            }
        }
    }

    fn mapping_at(&self, edge: Edge) -> Mapping {
        edge.block.map_or(Mapping::STANDARD, |block| *self.loops.mapping(block))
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
        self.emitter.switch_mapping(&self.mapping_at(edge));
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
        let origin =
            Origin { site: out.start_patchable(via), from_loop: self.loops.contains(self.current) };
        let request = |out: &mut Assembler| trampolines.emit_link_request(out, edge.pc, origin);
        if out.is_cold() {
            out.finish_patchable(origin.site + size_of::<u32>());
            request(out);
        } else {
            let unlinked = out.cold(request);
            out.finish_patchable(unlinked);
        }
        self.translation.exits.push(Exit {
            target: edge.pc,
            site: origin.site,
            is_call: via == Via::Call,
        });
    }

    fn branch(&mut self, guard: Guard, target: Edge, onward: Edge) {
        // Fall through to the next block if possible, and otherwise keep the unlikely way aside.
        let is_likely = |edge: Edge| edge.block.is_some() || self.profile.has_run(edge.pc);
        let invert = (target.block.is_some() && target.block == self.next)
            || (is_likely(target) && !is_likely(onward));
        let (taken, other) = if invert { (onward, target) } else { (target, onward) };
        if self.must_save_flags(taken) && is_likely(taken) {
            self.emitter.save_flags();
        }
        let holds = self.test(guard);
        let via = Via::JumpIf(if invert { !holds } else { holds });
        if self.must_save_flags(taken) || self.mapping_at(taken) != self.emitter.mapping {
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

    /// Compares `target`, which it puts in RDX, with its first slot in the table, which is in RCX.
    fn look_up(&mut self, target: Value) {
        self.emitter.fetch(W64, RDX, self.emitter.operand(target, W64));
        emit!(*self.emitter.out; mov ecx, edx; and ecx, TARGET_MASK; cmp rdx, [rbp + rcx * 4 + TARGETS]);
    }

    fn jump_indirectly(&mut self, target: Value) {
        self.look_up(target);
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
            self.look_up(target);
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

    fn return_to(&mut self, target: Value) {
        self.emitter.fetch(W64, RDX, self.emitter.operand(target, W64));
        emit!(*self.emitter.out; cmp rdx, [rsp + 8]);
        self.emitter.out.go(Via::JumpIf(!Cc::EQUAL), self.emitter.toolkit.trampolines.stray_return);
        emit!(*self.emitter.out; ret 8);
    }
}
