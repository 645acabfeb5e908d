//! Where values are while code is emitted, and the choice of code for each operation.

use rustc_hash::FxHashMap;

use super::assembler::Assembler;
use super::encoding::{Cc, Gpr, Operand, RAX, RDX, Xmm, state};
use super::features::Features;
use super::flags::FlagState;
use super::jumps::Via;
use super::trampolines::Trampolines;
use crate::float::Environment;
use crate::jit::faults::Site;
use crate::jit::ir::{Kind, Op, Value};
use crate::jit::liveness::Need;
use crate::jit::mapping::{GENERAL_SLOTS, Mapping, VECTOR_SLOTS};
use crate::jit::thread::offsets;
use crate::machine::{Reg, Size, VReg, Width};
use crate::vector;

/// The host register of each slot of a mapping. The first three have shorter encodings.
pub const GENERAL_HOMES: [Gpr; GENERAL_SLOTS] =
    [Gpr(3), Gpr(6), Gpr(7), Gpr(8), Gpr(9), Gpr(10), Gpr(11), Gpr(14), Gpr(15), Gpr(13), Gpr(12)];
pub const VECTOR_HOMES: [Xmm; VECTOR_SLOTS] =
    [Xmm(6), Xmm(7), Xmm(8), Xmm(9), Xmm(10), Xmm(11), Xmm(12), Xmm(13), Xmm(14), Xmm(15)];
pub const VECTOR_POOL: [Xmm; 3] = [Xmm(3), Xmm(4), Xmm(5)];

/// Things that few programs do and that make code slower. Each is ignored until it is seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modes {
    pub tagged_addresses: bool,
    /// Those of [`Self::FLOAT_CONTROLS`] that have been set at some time.
    pub float_control: u32,
}

impl Modes {
    /// The bits of FPCR that translated code has to allow for.
    pub const FLOAT_CONTROLS: u32 = Environment::FPCR_MASK & !Environment::ROUNDING;
}

/// What lasts from one translation to the next.
pub struct Toolkit {
    pub features: Features,
    pub modes: Modes,
    pub trampolines: Trampolines,
    /// The operations that translated code points to.
    pub(super) evaluated: FxHashMap<vector::Op, Box<vector::Op>>,
}

impl Toolkit {
    pub fn new(features: Features, trampolines: Trampolines) -> Self {
        Self { features, modes: Modes::default(), trampolines, evaluated: FxHashMap::default() }
    }
}

/// Where a temporary is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Rdx,
    Pool(Xmm),
    Spill(u8),
}

pub struct Emitter<'a> {
    pub out: &'a mut Assembler,
    pub toolkit: &'a mut Toolkit,
    pub mapping: Mapping,
    pub flags: FlagState,
    /// The need for the flags after the current operation.
    pub need: Need,
    /// The operations after the current one in its block, and what the block's ending reads.
    pub upcoming: (&'a [Op], Value),
    pub pc: u64,
    pub temporaries: Vec<(Value, Home)>,
    /// RAX equals this operand for as long as the code ends at this address.
    pub in_rax: Option<(Operand, usize)>,
    /// The last code made for leaving after a fault, and the state that it is for.
    pub recovery: Option<(Mapping, FlagState, usize)>,
    pub sites: Vec<Site>,
    pub constants: Vec<(u128, super::assembler::Label)>,
}

impl<'a> Emitter<'a> {
    pub fn new(out: &'a mut Assembler, toolkit: &'a mut Toolkit) -> Self {
        Self {
            out,
            toolkit,
            mapping: Mapping::STANDARD,
            flags: FlagState::SAVED,
            need: Need::Escapes,
            upcoming: (&[], Value::None),
            pc: 0,
            temporaries: Vec::new(),
            in_rax: None,
            recovery: None,
            sites: Vec::new(),
            constants: Vec::new(),
        }
    }

    /// Emits `code` in the cold section and returns its address. What it does to the state of the
    /// flags and registers is forgotten afterwards.
    pub fn cold(&mut self, code: impl FnOnce(&mut Self)) -> usize {
        let state = (self.mapping, self.flags, self.need, self.in_rax.take());
        assert!(!self.out.is_cold());
        self.out.switch_section();
        let start = self.out.here();
        code(self);
        self.out.switch_section();
        (self.mapping, self.flags, self.need, self.in_rax) = state;
        start
    }

    pub fn operation(&mut self, op: &Op, may_remap: bool) {
        self.pc = op.pc;
        if !op.writes_flags() {
            self.before_writing(op.result, op.reads_flags());
        }
        if may_remap {
            self.find_slot_for_result(op);
        }
        match op.kind {
            Kind::Move => self.copy(op),
            Kind::Sum(addressing) => self.sum(op, addressing),
            Kind::Unary(unary) => self.unary(op, unary),
            Kind::Binary(binary) => self.binary(op, binary),
            Kind::WithFlags(flag_op) => self.with_flags(op, flag_op),
            Kind::CompareIf { condition, op: flag_op, otherwise } => {
                self.compare_if(op, condition, flag_op, otherwise)
            }
            Kind::Select(condition) => self.select(op, condition),
            Kind::ReadFlags => self.read_flags(op),
            Kind::WriteFlags => self.write_flags(op),
            Kind::Access(access, addressing) => self.access(op, access, addressing),
            Kind::Prefetch(addressing) => {
                let address = self.address(op, addressing);
                self.out.prefetch(address);
            }
            Kind::Fence => self.fence(),
            Kind::VectorMove => self.copy_vector(op),
            Kind::VectorConstant([low, high]) => {
                self.vector_constant(op, u128::from(high) << 64 | u128::from(low))
            }
            Kind::VectorFromInt => self.vector_from_int(op),
            Kind::VectorLane(size, index) => self.vector_lane(op, size, index),
            Kind::Vector(vector_op) => self.vector(op, vector_op),
            Kind::CompareFloats(compare) => self.compare_floats(op, compare),
        }
        if may_remap {
            self.note_written(op.result);
        }
        if !self.temporaries.is_empty() {
            let mut temporaries = std::mem::take(&mut self.temporaries);
            temporaries.retain(|&(value, _)| self.is_used_later(value));
            self.temporaries = temporaries;
        }
    }

    /// Whether a temporary is read after the current operation.
    pub fn is_used_later(&self, temporary: Value) -> bool {
        let (ops, in_ending) = self.upcoming;
        let mut same_instruction = ops.iter().take_while(|op| op.pc == self.pc);
        same_instruction.any(|op| op.operands.contains(&temporary))
            || (temporary == in_ending && ops.last().is_none_or(|last| last.pc == self.pc))
    }

    pub fn home(&self, temporary: Value) -> Home {
        self.temporaries
            .iter()
            .find(|(value, _)| *value == temporary)
            .expect("a temporary is set before it is used")
            .1
    }

    /// The temporary in `home` that outlives the current operation.
    pub fn lasting_tenant(&self, home: Home) -> Option<usize> {
        self.temporaries.iter().position(|&(value, at)| at == home && self.is_used_later(value))
    }

    pub fn free_spill_slot(&self) -> u8 {
        let is_free =
            |slot: &u8| self.temporaries.iter().all(|&(_, home)| home != Home::Spill(*slot));
        (0..crate::jit::thread::SPILL_SLOTS as u8)
            .find(is_free)
            .expect("no instruction has so many values at once")
    }

    /// Where an integer is. It is never in RAX or RCX.
    pub fn operand(&self, value: Value, width: Width) -> Operand {
        match value {
            Value::Constant(constant) if width == Width::W32 => {
                Operand::Immediate((constant as i32).into())
            }
            Value::Constant(constant) => Operand::Immediate(constant as i64),
            Value::Guest(register) => self
                .mapping
                .slot(register)
                .map_or(state(offsets::general(register)), |slot| GENERAL_HOMES[slot].into()),
            _ => match self.home(value) {
                Home::Spill(slot) => state(offsets::spill(slot)),
                _ => RDX.into(),
            },
        }
    }

    pub fn inputs(&self, op: &Op) -> [Operand; 2] {
        [self.operand(op.operands[0], op.width), self.operand(op.operands[1], op.width)]
    }

    pub fn rax_holds(&self, operand: Operand) -> bool {
        self.in_rax == Some((operand, self.out.here()))
    }

    /// Afterwards `to` equals `from` in the bits of `width`.
    pub fn fetch(&mut self, width: Width, to: Gpr, from: Operand) {
        let from = if self.rax_holds(from) { RAX.into() } else { from };
        if from != to.into() {
            self.out.mov(width.size(), to, from);
        }
    }

    pub fn in_register(&mut self, width: Width, operand: Operand, scratch: Gpr) -> Gpr {
        if let Operand::Register(register) = operand {
            return register;
        }
        self.fetch(width, scratch, operand);
        scratch
    }

    /// `operand`, unless it is an immediate.
    pub fn not_immediate(&mut self, width: Width, operand: Operand, scratch: Gpr) -> Operand {
        if matches!(operand, Operand::Immediate(_)) {
            self.in_register(width, operand, scratch).into()
        } else {
            operand
        }
    }

    /// `operand`, unless it is an immediate that no arithmetic instruction can hold.
    pub fn encodable(&mut self, operand: Operand, scratch: Gpr) -> Operand {
        match operand {
            Operand::Immediate(value) if i32::try_from(value).is_err() => {
                self.in_register(Width::W64, operand, scratch).into()
            }
            _ => operand,
        }
    }

    /// `operand`, unless it cannot be paired with memory.
    pub fn storable(&mut self, width: Width, operand: Operand, scratch: Gpr) -> Operand {
        match operand {
            Operand::Memory(_) => self.in_register(width, operand, scratch).into(),
            _ => self.encodable(operand, scratch),
        }
    }

    /// The best register to compute `result` in. It may be that of an operand.
    pub fn target(&self, result: Value) -> Gpr {
        match result {
            Value::Guest(register) => {
                self.mapping.slot(register).map_or(RAX, |slot| GENERAL_HOMES[slot])
            }
            Value::Temporary(_) if self.lasting_tenant(Home::Rdx).is_none() => RDX,
            _ => RAX,
        }
    }

    /// Makes all 64 bits of `register` the value of `result`. Leaves the flags alone.
    pub fn deliver(&mut self, result: Value, register: Gpr) {
        match result {
            Value::Guest(_) => {}
            Value::Temporary(_) if self.is_used_later(result) => {
                let home = if self.target(result) == RDX {
                    Home::Rdx
                } else {
                    Home::Spill(self.free_spill_slot())
                };
                self.temporaries.push((result, home));
            }
            _ => return,
        }
        let place = self.operand(result, Width::W64);
        self.out.mov(Size::Double, place, register);
        self.in_rax = (register == RAX && matches!(place, Operand::Memory(_)))
            .then_some((place, self.out.here()));
    }

    /// Frees RDX for the current operation. Operands must be looked up after this.
    pub fn vacate_rdx(&mut self) {
        if let Some(tenant) = self.temporaries.iter().position(|&(_, home)| home == Home::Rdx) {
            let slot = self.free_spill_slot();
            self.out.mov(Size::Double, state(offsets::spill(slot)), RDX);
            self.temporaries[tenant].1 = Home::Spill(slot);
        }
    }

    /// Moves guest registers to where `mapping` has them. Leaves the flags and scratch registers alone.
    pub fn switch_mapping(&mut self, next: &Mapping) {
        if self.mapping != *next {
            self.store_for(next);
            self.load_for(next);
            self.mapping = *next;
        }
    }

    pub fn store_for(&mut self, next: &Mapping) {
        for (slot, number) in self.mapping.general.stores(next.general) {
            self.out.mov(Size::Double, state(offsets::general(Reg(number))), GENERAL_HOMES[slot]);
        }
        for (slot, number) in self.mapping.vector.stores(next.vector) {
            self.out.store_vector(16, state(offsets::vector(VReg(number))), VECTOR_HOMES[slot]);
        }
    }

    pub fn load_for(&mut self, next: &Mapping) {
        for (slot, number) in self.mapping.general.loads(next.general) {
            self.out.mov(Size::Double, GENERAL_HOMES[slot], state(offsets::general(Reg(number))));
        }
        for (slot, number) in self.mapping.vector.loads(next.vector) {
            self.out.load_vector(16, VECTOR_HOMES[slot], state(offsets::vector(VReg(number))));
        }
    }

    /// Leaves translated code through `trampoline`, with `pc` as the next instruction.
    pub fn leave(&mut self, trampoline: usize, pc: u64) {
        self.save_flags();
        self.switch_mapping(&Mapping::STANDARD);
        self.out.load_constant(RDX, pc);
        self.out.go(Via::Jump, trampoline);
    }

    pub fn leave_if(&mut self, condition: Cc, trampoline: usize, pc: u64) {
        let code = self.cold(|this| this.leave(trampoline, pc));
        self.out.go(Via::JumpIf(condition), code);
    }
}
