//! Loads and stores of one or two registers, general or vector.

use super::bits::extended;
use super::branch::relative;
use crate::decode::{Field, encodings, require, undefined};
use crate::machine::Width::{W32, W64};
use crate::machine::{BinaryOp, Extension, Machine, Outcome, Reg, Size, Stop, VReg};

// The field `k` is the size, the vector bit and the opcode together.
encodings! {
    "kk 111 k 01 kk iiiiiiiiiiii nnnnn ttttt" => scaled_offset(k, i, n, t);
    "kk 111 k 00 kk 0 iiiiiiiii 00 nnnnn ttttt" => unscaled_offset(k, { Indexing::Offset }, i, n, t);
    "kk 111 k 00 kk 0 iiiiiiiii 01 nnnnn ttttt" => unscaled_offset(k, { Indexing::Post }, i, n, t);
    "kk 111 0 00 kk 0 iiiiiiiii 10 nnnnn ttttt" => unprivileged(k, i, n, t);
    "kk 111 k 00 kk 0 iiiiiiiii 11 nnnnn ttttt" => unscaled_offset(k, { Indexing::Pre }, i, n, t);
    "kk 111 k 00 kk 1 mmmmm xxx s 10 nnnnn ttttt" => register_offset(k, m, x, s, n, t);
    "kk 011 k 00 iiiiiiiiiiiiiiiiiii ttttt" => literal(k, i, t);
    "01 101 0 000 - ------- ----- ----- -----" => undefined(); // LDPSW has no non-temporal form
    "kk 101 k 0-0 l iiiiiii uuuuu nnnnn ttttt" => pair(k, { Indexing::Offset }, l, i, u, n, t);
    "kk 101 k 001 l iiiiiii uuuuu nnnnn ttttt" => pair(k, { Indexing::Post }, l, i, u, n, t);
    "kk 101 k 011 l iiiiiii uuuuu nnnnn ttttt" => pair(k, { Indexing::Pre }, l, i, u, n, t);
}

#[derive(Clone, Copy, PartialEq)]
enum Indexing {
    Offset,
    Pre,
    Post,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Store,
    Load(Extension),
    StoreVector,
    LoadVector,
    Prefetch,
}

#[derive(Clone, Copy)]
struct Transfer {
    action: Action,
    /// The logarithm of the size in bytes.
    scale: u32,
}

impl Transfer {
    #[inline(always)]
    fn single(kind: u32) -> Outcome<Self> {
        let (size, vector, opcode) = (kind >> 3, kind & 0b100 != 0, kind & 0b11);
        let (action, scale) = match (vector, opcode, size) {
            (false, 0b00, _) => (Action::Store, size),
            (false, 0b01, _) => (Action::Load(Extension::Zero), size),
            (false, 0b10, 0..=2) => (Action::Load(Extension::Sign(W64)), size),
            (false, 0b10, 3) => (Action::Prefetch, size),
            (false, 0b11, 0..=1) => (Action::Load(Extension::Sign(W32)), size),
            (true, 0b00, _) => (Action::StoreVector, size),
            (true, 0b01, _) => (Action::LoadVector, size),
            (true, 0b10, 0) => (Action::StoreVector, 4),
            (true, 0b11, 0) => (Action::LoadVector, 4),
            _ => return Err(Stop::UNDEFINED),
        };
        Ok(Self { action, scale })
    }

    /// Moves `registers` to or from consecutive places.
    #[inline(always)]
    fn perform<M: Machine, const N: usize>(
        self,
        cpu: &mut M,
        address: M::Int,
        registers: [u8; N],
    ) -> Outcome {
        let (size, bytes) = (Size::from_field(self.scale, 2), 1 << self.scale);
        let (mut integers, mut vectors) = ([None; N], [None; N]);
        for (index, &number) in registers.iter().enumerate() {
            let address = cpu.offset(address, (index << self.scale) as i64);
            match self.action {
                Action::Store => {
                    let value = cpu.get(Reg::numbered(number));
                    cpu.store(address, size, value)?;
                }
                Action::StoreVector => {
                    let value = cpu.get_vector(VReg(number));
                    cpu.store_vector(address, bytes, value)?;
                }
                Action::Load(extension) => {
                    integers[index] = Some(cpu.load(address, size, extension)?)
                }
                Action::LoadVector => vectors[index] = Some(cpu.load_vector(address, bytes)?),
                Action::Prefetch => cpu.prefetch(address),
            }
        }
        for (index, &number) in registers.iter().enumerate().rev() {
            if let Some(value) = integers[index] {
                cpu.set(Reg::numbered(number), value);
            }
            if let Some(value) = vectors[index] {
                cpu.set_vector(VReg(number), value);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn indexed<M: Machine, const N: usize>(
        self,
        cpu: &mut M,
        indexing: Indexing,
        offset: i64,
        rn: Reg,
        registers: [u8; N],
    ) -> Outcome {
        require(self.action != Action::Prefetch || indexing == Indexing::Offset)?;
        let base = cpu.get(rn.or_sp());
        let moved = cpu.offset(base, offset);
        self.perform(cpu, if indexing == Indexing::Post { base } else { moved }, registers)?;
        if indexing != Indexing::Offset {
            cpu.set(rn.or_sp(), moved);
        }
        Ok(())
    }
}

fn scaled_offset<M: Machine>(cpu: &mut M, kind: u32, offset: u32, rn: Reg, rt: u8) -> Outcome {
    let transfer = Transfer::single(kind)?;
    transfer.indexed(cpu, Indexing::Offset, (offset << transfer.scale).into(), rn, [rt])
}

fn unscaled_offset<M: Machine>(
    cpu: &mut M,
    kind: u32,
    indexing: Indexing,
    offset: i64,
    rn: Reg,
    rt: u8,
) -> Outcome {
    Transfer::single(kind)?.indexed(cpu, indexing, offset, rn, [rt])
}

/// `LDTR` and `STTR`, which are ordinary accesses in user mode.
fn unprivileged<M: Machine>(
    cpu: &mut M,
    size_and_opcode: u32,
    offset: i64,
    rn: Reg,
    rt: u8,
) -> Outcome {
    let transfer = Transfer::single((size_and_opcode >> 2) << 3 | size_and_opcode & 0b11)?;
    require(transfer.action != Action::Prefetch)?;
    transfer.indexed(cpu, Indexing::Offset, offset, rn, [rt])
}

fn register_offset<M: Machine>(
    cpu: &mut M,
    kind: u32,
    rm: Reg,
    option: u32,
    scaled: bool,
    rn: Reg,
    rt: u8,
) -> Outcome {
    let transfer = Transfer::single(kind)?;
    require(Size::from_field(option, 2) >= Size::Word)?;
    let offset = extended(cpu, rm, option, if scaled { transfer.scale } else { 0 });
    let base = cpu.get(rn.or_sp());
    let address = cpu.binary(BinaryOp::Add, W64, base, offset);
    transfer.perform(cpu, address, [rt])
}

fn literal<M: Machine>(cpu: &mut M, kind: u32, offset: i64, rt: u8) -> Outcome {
    let (opcode, vector) = (kind >> 1, kind & 1 != 0);
    let (action, scale) = match (vector, opcode) {
        (false, 0 | 1) => (Action::Load(Extension::Zero), 2 + opcode),
        (false, 2) => (Action::Load(Extension::Sign(W64)), 2),
        (false, _) => (Action::Prefetch, 3),
        (true, 0..=2) => (Action::LoadVector, 2 + opcode),
        (true, _) => return Err(Stop::UNDEFINED),
    };
    let address = cpu.constant(relative(cpu, offset));
    Transfer { action, scale }.perform(cpu, address, [rt])
}

#[inline(always)]
fn pair<M: Machine>(
    cpu: &mut M,
    kind: u32,
    indexing: Indexing,
    load: bool,
    offset: i64,
    rt2: u8,
    rn: Reg,
    rt: u8,
) -> Outcome {
    let (opcode, vector) = (kind >> 1, kind & 1 != 0);
    let (action, scale) = match (vector, load, opcode) {
        (false, false, 0 | 2) => (Action::Store, 2 + opcode / 2),
        (false, true, 0 | 2) => (Action::Load(Extension::Zero), 2 + opcode / 2),
        (false, true, 1) => (Action::Load(Extension::Sign(W64)), 2),
        (true, false, 0..=2) => (Action::StoreVector, 2 + opcode),
        (true, true, 0..=2) => (Action::LoadVector, 2 + opcode),
        _ => return Err(Stop::UNDEFINED),
    };
    Transfer { action, scale }.indexed(cpu, indexing, offset << scale, rn, [rt, rt2])
}
