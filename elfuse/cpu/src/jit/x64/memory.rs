//! Code for guest memory accesses.

use super::assembler::emit;
use super::emitter::Emitter;
use super::encoding::{Address, Alu, Cc, Gpr, Operand, RAX, RCX, RDX, Single, state};
use super::flags::FlagState;
use super::jumps::Via;
use crate::jit::faults::Site;
use crate::jit::ir::{Access, Addressing, Op};
use crate::jit::mapping::Mapping;
use crate::jit::thread::offsets;
use crate::machine::Width::W64;
use crate::machine::{AtomicOp, Extension, Reg, Size};

const IN_RCX: Address = Address::at(RCX, 0);

impl Emitter<'_> {
    /// Code that leaves with the state as it is now, and the guest address in RDX.
    fn recovery(&mut self) -> usize {
        let state = (self.mapping, self.flags.for_saving());
        let leave = self.toolkit.trampolines.leave_after_fault;
        match self.recovery {
            _ if state == (Mapping::STANDARD, FlagState::SAVED) => leave,
            Some((mapping, flags, code)) if state == (mapping, flags) => code,
            _ => {
                let code = self.cold(|this| {
                    this.save_flags();
                    this.switch_mapping(&Mapping::STANDARD);
                    this.out.go(Via::Jump, leave);
                });
                self.recovery.insert((state.0, state.1, code)).2
            }
        }
    }

    /// Leaves the current instruction to the interpreter if `condition` holds.
    pub fn give_up_if(&mut self, condition: Cc) {
        self.leave_if(condition, self.toolkit.trampolines.leave_to_interpret, self.pc);
    }

    pub fn access(&mut self, op: &Op, access: Access, addressing: Addressing) {
        let is_plain = matches!(
            access,
            Access::Load(..) | Access::Store(_) | Access::LoadVector(_) | Access::StoreVector(_)
        );
        if !is_plain || self.toolkit.modes.tagged_addresses {
            self.clobber_flags();
        }
        let site = Site { host: self.out.here(), recovery: self.recovery(), pc: op.pc };
        if self.sites.last().is_none_or(|last| (last.pc, last.recovery) != (site.pc, site.recovery))
        {
            self.sites.push(site);
        }
        match access {
            Access::Load(size, extension) => self.load(op, addressing, size, extension),
            Access::Store(size) => self.store(op, addressing, size),
            Access::CheckAlignment(size) => self.aligned_address(op, addressing, size),
            Access::Atomic(atomic, size) => self.atomic(op, addressing, atomic, size),
            Access::CompareExchange(size) => self.compare_exchange(op, addressing, size),
            Access::StoreExclusive(size) => self.store_exclusive(op, addressing, size),
            Access::LoadVector(bytes) => self.load_vector(op, addressing, bytes),
            Access::StoreVector(bytes) => self.store_vector(op, addressing, bytes),
        }
    }

    pub fn guest_address(&mut self, op: &Op, addressing: Addressing) -> Address {
        let address = self.address(op, addressing);
        if !self.toolkit.modes.tagged_addresses {
            return address;
        }
        self.out.lea(Size::Double, RCX, address);
        self.strip_tag();
        IN_RCX
    }

    fn strip_tag(&mut self) {
        if self.toolkit.modes.tagged_addresses {
            emit!(*self.out; shl rcx, 8; sar rcx, 8);
        }
    }

    /// An address, and a scratch register that it leaves free.
    pub fn guest_address_and_scratch(&mut self, op: &Op, addressing: Addressing) -> (Address, Gpr) {
        let address = self.guest_address(op, addressing);
        match (address.uses(RAX), address.uses(RCX)) {
            (false, _) => (address, RAX),
            (true, false) => (address, RCX),
            (true, true) => {
                self.out.lea(Size::Double, RCX, address);
                (IN_RCX, RAX)
            }
        }
    }

    /// After an access that left RAX alone, lets the next one reuse the base.
    fn keep_base(&mut self, op: &Op, address: Address) {
        if address.base == Some(RAX) && address.index.is_none() && op.result != op.operands[0] {
            self.in_rax = Some((self.operand(op.operands[0], W64), self.out.here()));
        }
    }

    fn load(&mut self, op: &Op, addressing: Addressing, size: Size, extension: Extension) {
        let (address, target) = (self.guest_address(op, addressing), self.target(op.result));
        match extension {
            Extension::Zero => self.out.zero_extend(size, target, address.into()),
            Extension::Sign(width) => {
                self.out.sign_extend(width.size(), size, target, address.into())
            }
        }
        self.deliver(op.result, target);
        if target != RAX {
            self.keep_base(op, address);
        }
    }

    fn store(&mut self, op: &Op, addressing: Addressing, size: Size) {
        let (address, scratch) = self.guest_address_and_scratch(op, addressing);
        let value = self.storable(W64, self.operand(op.operands[2], W64), scratch);
        self.out.mov(size, address, value);
        self.keep_base(op, address);
    }

    /// Leaves the address, with its tag, in RCX.
    fn aligned_address(&mut self, op: &Op, addressing: Addressing, size: Size) {
        let address = self.address(op, addressing);
        self.out.lea(Size::Double, RCX, address);
        if size != Size::Byte {
            emit!(*self.out; test cl, size.bytes() as i8 - 1);
            self.give_up_if(!Cc::EQUAL);
        }
    }

    /// Returns the two data operands, having freed RDX.
    fn start_atomic(&mut self, op: &Op, addressing: Addressing, size: Size) -> [Operand; 2] {
        self.vacate_rdx();
        self.aligned_address(op, addressing, size);
        self.in_rax = None;
        [op.operands[2], op.operands[3]].map(|value| self.operand(value, W64))
    }

    fn deliver_old_value(&mut self, op: &Op, size: Size) {
        self.out.zero_extend(size, RAX, RAX.into());
        self.deliver(op.result, RAX);
    }

    fn atomic(&mut self, op: &Op, addressing: Addressing, atomic: AtomicOp, size: Size) {
        let [operand, _] = self.start_atomic(op, addressing, size);
        self.strip_tag();
        if let AtomicOp::Swap | AtomicOp::Add = atomic {
            self.fetch(W64, RAX, operand);
            let exchange = if atomic == AtomicOp::Swap {
                super::Assembler::exchange
            } else {
                super::Assembler::locked_exchange_add
            };
            exchange(self.out, size, IN_RCX, RAX);
        } else {
            self.out.zero_extend(size, RAX, IN_RCX.into());
            let retry = self.out.here();
            self.fetch(W64, RDX, operand);
            let alu = match atomic {
                AtomicOp::Set => Alu::Or,
                AtomicOp::Xor => Alu::Xor,
                _ => {
                    self.out.single(Single::Not, Size::Double, RDX);
                    Alu::And
                }
            };
            self.out.alu(alu, Size::Double, RDX, RAX);
            self.out.locked_compare_exchange(size, IN_RCX, RDX);
            self.out.go(Via::JumpIf(!Cc::EQUAL), retry);
        }
        self.deliver_old_value(op, size);
    }

    fn exchange_if_equal(&mut self, size: Size, [new, expected]: [Operand; 2]) {
        self.strip_tag();
        let new = self.in_register(W64, new, RDX);
        self.fetch(W64, RAX, expected);
        self.out.locked_compare_exchange(size, IN_RCX, new);
    }

    fn compare_exchange(&mut self, op: &Op, addressing: Addressing, size: Size) {
        let data = self.start_atomic(op, addressing, size);
        self.exchange_if_equal(size, data);
        self.deliver_old_value(op, size);
    }

    fn store_exclusive(&mut self, op: &Op, addressing: Addressing, size: Size) {
        let (data, done) = (self.start_atomic(op, addressing, size), self.out.label());
        self.out.alu(
            Alu::Compare,
            Size::Double,
            RCX,
            state(offsets::general(Reg::MONITOR_ADDRESS)),
        );
        self.out.skip_if(!Cc::EQUAL, done);
        self.exchange_if_equal(size, data);
        emit!(*self.out; =>done; setne al);
        self.deliver_old_value(op, Size::Byte);
    }

    pub fn fence(&mut self) {
        self.clobber_flags();
        // Much cheaper than MFENCE.
        emit!(*self.out; lock or DWORD [rsp - 64], 0);
    }
}
