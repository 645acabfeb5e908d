//! Placing vectors in host registers, and moving them about.

use dynasmrt::DynasmApi;

use super::assembler::{Label, emit};
use super::emitter::{Emitter, Home, VECTOR_HOMES, VECTOR_POOL};
use super::encoding::{Cc, Operand, RAX, Xmm, state};
use super::flags::{FlagState, HostFlags};
use super::vector_assembler::VectorAssembler;
use crate::float::{Environment, Format};
use crate::jit::ir::{Addressing, Op, Value};
use crate::jit::thread::offsets;
use crate::machine::{FloatCompare, Size, Width};
use crate::vector;

const SCRATCH: Xmm = Xmm(0);
const FULL: u32 = 16;

impl Emitter<'_> {
    /// A label for sixteen aligned bytes.
    pub fn constant(&mut self, value: u128) -> Label {
        let known =
            self.constants.iter().find(|(known, _)| *known == value).map(|&(_, label)| label);
        known.unwrap_or_else(|| {
            let label = self.out.label();
            self.constants.push((value, label));
            label
        })
    }

    pub fn emit_constants(&mut self) {
        self.out.cold(|out| {
            for (value, label) in self.constants.drain(..) {
                out.align(FULL as usize, 0);
                out.bind(label);
                out.bytes(&value.to_le_bytes());
            }
        });
    }

    /// The register that a vector is in, or else its place in memory.
    fn locate(&self, value: Value) -> Result<Xmm, Operand> {
        match value {
            Value::GuestVector(register) => self
                .mapping
                .vector_slot(register)
                .map(|slot| VECTOR_HOMES[slot])
                .ok_or(state(offsets::vector(register))),
            _ => match self.home(value) {
                Home::Pool(register) => Ok(register),
                Home::Spill(slot) => Err(state(offsets::spill(slot))),
                Home::Rdx => unreachable!("an integer where a vector must be"),
            },
        }
    }

    fn vector_in_register(&mut self, value: Value, scratch: Xmm) -> Xmm {
        self.locate(value).unwrap_or_else(|memory| {
            self.out.load_vector(FULL, scratch, memory);
            scratch
        })
    }

    /// A register of the pool that is not `reserved`, spilling a temporary if need be.
    fn claim(&mut self, reserved: &[Option<Xmm>]) -> Xmm {
        let candidates =
            VECTOR_POOL.into_iter().filter(|&register| !reserved.contains(&Some(register)));
        let tenancies =
            candidates.map(|register| (register, self.lasting_tenant(Home::Pool(register))));
        let (register, tenant) = tenancies
            .min_by_key(|&(_, tenant)| tenant)
            .expect("the pool has room for all operands");
        if let Some(tenant) = tenant {
            let slot = self.free_spill_slot();
            self.out.store_vector(FULL, state(offsets::spill(slot)), register);
            self.temporaries[tenant].1 = Home::Spill(slot);
        }
        register
    }

    /// The register to compute `result` in. It may be that of an operand, so they must be
    /// located first.
    fn vector_target(&mut self, result: Value) -> Xmm {
        let own = matches!(result, Value::GuestVector(_)).then(|| self.locate(result).ok());
        own.flatten().unwrap_or_else(|| self.claim(&[]))
    }

    fn deliver_vector(&mut self, result: Value, register: Xmm) {
        match result {
            Value::GuestVector(_) => match self.locate(result) {
                Ok(home) => self.out.move_vector(home, register),
                Err(memory) => self.out.store_vector(FULL, memory, register),
            },
            _ => self.temporaries.push((result, Home::Pool(register))),
        }
    }

    pub fn copy_vector(&mut self, op: &Op) {
        let source = self.locate(op.operands[0]);
        if let (Ok(source), Value::GuestVector(_)) = (source, op.result) {
            return self.deliver_vector(op.result, source);
        }
        let target = self.vector_target(op.result);
        match source {
            Ok(source) => self.out.move_vector(target, source),
            Err(memory) => self.out.load_vector(FULL, target, memory),
        }
        self.deliver_vector(op.result, target);
    }

    pub fn vector_constant(&mut self, op: &Op, value: u128) {
        let target = self.vector_target(op.result);
        if value == 0 {
            emit!(*self.out; xorps Rx(target), Rx(target));
        } else {
            let constant = self.constant(value);
            emit!(*self.out; movaps Rx(target), [=>constant]);
        }
        self.deliver_vector(op.result, target);
    }

    pub fn vector_from_int(&mut self, op: &Op) {
        let target = self.vector_target(op.result);
        let source = self.in_register(op.width, self.operand(op.operands[0], op.width), RAX);
        match op.width {
            Width::W32 => emit!(*self.out; movd Rx(target), Rd(source)),
            Width::W64 => emit!(*self.out; movq Rx(target), Rq(source)),
        }
        self.deliver_vector(op.result, target);
    }

    pub fn vector_lane(&mut self, op: &Op, size: Size, index: u32) {
        let (target, offset) = (self.target(op.result), (index * size.bytes() as u32) as i8);
        match self.locate(op.operands[0]) {
            Ok(mut source) => {
                if offset != 0 {
                    emit!(*self.out; movaps Rx(SCRATCH), Rx(source); psrldq Rx(SCRATCH), offset);
                    source = SCRATCH;
                }
                match size {
                    Size::Double => emit!(*self.out; movq Rq(target), Rx(source)),
                    _ => emit!(*self.out; movd Rd(target), Rx(source)),
                }
                if size < Size::Word {
                    self.out.zero_extend(size, target, target.into());
                }
            }
            Err(mut memory) => {
                if let Operand::Memory(address) = &mut memory {
                    address.displacement += i32::from(offset);
                }
                self.out.zero_extend(size, target, memory);
            }
        }
        self.deliver(op.result, target);
    }

    pub fn load_vector(&mut self, op: &Op, addressing: Addressing, bytes: u32) {
        let (address, target) = (self.guest_address(op, addressing), self.vector_target(op.result));
        if let Some(size) = small_size(bytes) {
            self.out.zero_extend(size, RAX, address.into());
            self.out.load_vector(4, target, RAX.into());
        } else {
            self.out.load_vector(bytes, target, address.into());
        }
        self.deliver_vector(op.result, target);
    }

    pub fn store_vector(&mut self, op: &Op, addressing: Addressing, bytes: u32) {
        let (address, scratch) = self.guest_address_and_scratch(op, addressing);
        let source = self.vector_in_register(op.operands[2], SCRATCH);
        if let Some(size) = small_size(bytes) {
            self.out.store_vector(4, scratch.into(), source);
            self.out.mov(size, address, scratch);
        } else {
            self.out.store_vector(bytes, address.into(), source);
        }
    }

    pub fn vector(&mut self, op: &Op, vector_op: vector::Op) {
        let values = [op.operands[0], op.operands[1], op.operands[2]];
        let mut registers = values.map(|value| self.locate(value).ok());
        for index in 0..values.len() {
            if registers[index].is_none() {
                let repeated = values[..index].iter().position(|&earlier| earlier == values[index]);
                registers[index] = repeated.and_then(|earlier| registers[earlier]).or_else(|| {
                    let scratch = self.claim(&registers);
                    Some(self.vector_in_register(values[index], scratch))
                });
            }
        }
        let target = self.vector_target(op.result);
        VectorAssembler::emit(
            self,
            vector_op,
            target,
            registers.map(|register| register.unwrap_or(SCRATCH)),
        );
        self.deliver_vector(op.result, target);
    }

    pub fn compare_floats(&mut self, op: &Op, compare: FloatCompare) {
        let left = self.vector_in_register(op.operands[0], Xmm(0));
        let right = self.vector_in_register(op.operands[1], Xmm(1));
        if self.toolkit.modes.float_control & Environment::FLUSH_TO_ZERO != 0 {
            self.flags.host = None;
            self.give_up_on_denormal(compare.double, left);
            self.give_up_on_denormal(compare.double, right);
        }
        match (compare.double, compare.signaling) {
            (false, false) => emit!(*self.out; ucomiss Rx(left), Rx(right)),
            (false, true) => emit!(*self.out; comiss Rx(left), Rx(right)),
            (true, false) => emit!(*self.out; ucomisd Rx(left), Rx(right)),
            (true, true) => emit!(*self.out; comisd Rx(left), Rx(right)),
        }
        self.flags = FlagState::in_host(HostFlags::Float { unordered_is_below: true });
    }

    fn give_up_on_denormal(&mut self, double: bool, value: Xmm) {
        // Doubling drops the sign, and one less turns zero into the largest number.
        let exponent_shift = |format: Format| format.fraction_bits() as i8 + 1;
        if double {
            emit!(*self.out; movq rax, Rx(value); lea rax, [rax + rax - 1]; shr rax, exponent_shift(Format::Double));
        } else {
            emit!(*self.out; movd eax, Rx(value); lea eax, [rax + rax - 1]; shr eax, exponent_shift(Format::Single));
        }
        self.give_up_if(Cc::EQUAL);
    }
}

/// The sizes that have to pass through a general register.
fn small_size(bytes: u32) -> Option<Size> {
    match bytes {
        1 => Some(Size::Byte),
        2 => Some(Size::Half),
        _ => None,
    }
}
