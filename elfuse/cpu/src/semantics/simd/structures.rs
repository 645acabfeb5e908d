//! Loads and stores of several registers at once, interleaved or not, and of single lanes.

use super::builder::Builder;
use super::form::following;
use crate::decode::{Field, encodings, require};
use crate::machine::{BinaryOp, Machine, Outcome, Reg, Stop, VReg, Width};
use crate::vector::{Lane, Logic, Op, Part, Permute, Shape};

encodings! {
    "0q001100 al0 aaaaa oooo zz aaaaa ttttt" => whole(q, l, o, z, a, t);
    "0q001101 a1c aaaaa 11c0 zz aaaaa ttttt" => replicate(q, c, z, a, t);
    "0i001101 alc aaaaa ooci ii aaaaa ttttt" => one_lane(i, l, c, o, a, t);
}

const MOST_REGISTERS: usize = 4;
type Vectors<M> = [<M as Machine>::Vector; MOST_REGISTERS];

/// The post-index bit, `Rm` and `Rn`.
#[derive(Clone, Copy)]
struct Address {
    post_index: bool,
    step: Reg,
    base: Reg,
}

impl Field for Address {
    #[inline(always)]
    fn from_field(value: u32, _length: u32) -> Self {
        let register = |position: u32| Reg::from_field(value >> position & 0b11111, 5);
        Self { post_index: value >> 10 == 1, step: register(5), base: register(0).or_sp() }
    }
}

/// `count` neighbouring pieces of memory, each `bytes` long.
struct Transfer {
    address: Address,
    count: u32,
    bytes: u32,
}

impl Transfer {
    fn new(address: Address, count: u32, bytes: u32) -> Outcome<Self> {
        require(address.post_index || address.step == Reg(0))?;
        Ok(Self { address, count, bytes })
    }

    fn piece<M: Machine>(&self, machine: &mut M, index: u32) -> M::Int {
        let base = machine.get(self.address.base);
        machine.offset(base, (index * self.bytes).into())
    }

    fn load<M: Machine>(&self, machine: &mut M) -> Outcome<Vectors<M>> {
        let mut pieces = [machine.zero(); MOST_REGISTERS];
        for index in 0..self.count {
            let address = self.piece(machine, index);
            pieces[index as usize] = machine.load_vector(address, self.bytes)?;
        }
        self.write_back(machine);
        Ok(pieces)
    }

    fn store<M: Machine>(&self, machine: &mut M, pieces: Vectors<M>) -> Outcome {
        for (index, piece) in (0..self.count).zip(pieces) {
            let address = self.piece(machine, index);
            machine.store_vector(address, self.bytes, piece)?;
        }
        self.write_back(machine);
        Ok(())
    }

    fn write_back<M: Machine>(&self, machine: &mut M) {
        let Address { post_index: true, step, base } = self.address else { return };
        let next = if step == Reg::ZERO {
            self.piece(machine, self.count)
        } else {
            let (base, step) = (machine.get(base), machine.get(step));
            machine.binary(BinaryOp::Add, Width::W64, base, step)
        };
        machine.set(base, next);
    }

    /// The registers from `first` on, each passed through `prepare`.
    fn read<M: Machine>(
        &self,
        machine: &mut M,
        first: VReg,
        prepare: impl Fn(&mut M, M::Vector) -> M::Vector,
    ) -> Vectors<M> {
        let mut vectors = [machine.zero(); MOST_REGISTERS];
        for index in 0..self.count {
            let value = machine.get_vector(following(first, index));
            vectors[index as usize] = prepare(machine, value);
        }
        vectors
    }
}

/// LD1 to LD4 and ST1 to ST4 of whole registers.
fn whole<M: Machine>(
    machine: &mut M,
    quad: bool,
    load: bool,
    opcode: u32,
    lane: Lane,
    address: Address,
    t: VReg,
) -> Outcome {
    let (count, members) = match opcode {
        0b0000 => (4, 4),
        0b0010 => (4, 1),
        0b0100 => (3, 3),
        0b0110 => (3, 1),
        0b0111 => (1, 1),
        0b1000 => (2, 2),
        0b1010 => (2, 1),
        _ => return Err(Stop::UNDEFINED),
    };
    let shape = Shape::decode(lane, quad);
    require(shape.count() > 1 || members == 1)?;
    let transfer = Transfer::new(address, count, shape.bytes())?;
    if !load {
        let registers = transfer.read(machine, t, |_, value| value);
        let pieces = rearrange(machine, Permute::Zip, members, shape, registers);
        return transfer.store(machine, pieces);
    }
    let pieces = transfer.load(machine)?;
    let registers = rearrange(machine, Permute::Unzip, members, shape, pieces);
    (0..count)
        .zip(registers)
        .try_for_each(|(index, value)| machine.finish(following(t, index), value))
}

/// Goes between one register for each member of a structure and structures in a row, as they are
/// in memory: toward memory with [`Permute::Zip`], and from it with [`Permute::Unzip`].
fn rearrange<M: Machine>(
    machine: &mut M,
    step: fn(Part) -> Permute,
    members: u32,
    shape: Shape,
    vectors: Vectors<M>,
) -> Vectors<M> {
    let to_memory = step(Part::First) == Permute::Zip(Part::First);
    let mut both =
        |pair| [Part::First, Part::Second].map(|part| machine.permute(step(part), shape, pair));
    match members {
        2 => {
            let [first, second] = both([vectors[0], vectors[1]]);
            [first, second, vectors[2], vectors[3]]
        }
        4 => (0..2).fold(vectors, |[a, b, c, d], _| {
            if to_memory {
                let ([a, b], [c, d]) = (both([a, c]), both([b, d]));
                [a, b, c, d]
            } else {
                let ([a, c], [b, d]) = (both([a, b]), both([c, d]));
                [a, b, c, d]
            }
        }),
        3 => {
            let [a, b, c] =
                [0, 1, 2].map(|index| gather_of_three(machine, to_memory, shape, vectors, index));
            [a, b, c, vectors[3]]
        }
        _ => vectors,
    }
}

/// One of the three vectors that [`rearrange`] gives for structures of three members.
fn gather_of_three<M: Machine>(
    machine: &mut M,
    to_memory: bool,
    shape: Shape,
    sources: Vectors<M>,
    wanted: u32,
) -> M::Vector {
    const ABSENT: u64 = 0xff;
    let (count, lane_bytes) = (shape.count(), shape.lane.bytes());
    let origin = |lane: u32| {
        let position = if to_memory { wanted * count + lane } else { 3 * lane + wanted };
        if to_memory { (position % 3, position / 3) } else { (position / count, position % count) }
    };
    let [first, second, third] = [0, 1, 2].map(|source| {
        let indices = Shape::full(Lane::B).build(|byte| match origin(byte / lane_bytes) {
            (from, lane) if from == source && byte < shape.bytes() => {
                (lane * lane_bytes + byte % lane_bytes).into()
            }
            _ => ABSENT,
        });
        let operands = [sources[source as usize], machine.vector_constant(indices)];
        machine.apply(Op::Lookup, operands)
    });
    let partial = machine.logic(Logic::Or, [first, second]);
    machine.logic(Logic::Or, [partial, third])
}

/// The number of registers, from the bits `R` and `opcode<0>`, which come in that order.
fn member_count(bits: u32) -> u32 {
    [1, 3, 2, 4][bits as usize]
}

/// LD1R to LD4R.
fn replicate<M: Machine>(
    machine: &mut M,
    quad: bool,
    members: u32,
    lane: Lane,
    address: Address,
    t: VReg,
) -> Outcome {
    let transfer = Transfer::new(address, member_count(members), lane.bytes())?;
    for (index, piece) in (0..transfer.count).zip(transfer.load(machine)?) {
        let result = machine.permute(Permute::Duplicate(0), Shape::decode(lane, quad), [piece]);
        machine.set_vector(following(t, index), result);
    }
    Ok(())
}

/// LD1 to LD4 and ST1 to ST4 of one lane. `position` is its offset in bytes, except that the
/// lowest bit tells doublewords from words.
fn one_lane<M: Machine>(
    machine: &mut M,
    position: u8,
    load: bool,
    members: u32,
    scale: u32,
    address: Address,
    t: VReg,
) -> Outcome {
    let lane = match (scale, position & 0b111) {
        (0, _) => Lane::B,
        (1, low) if low & 1 == 0 => Lane::H,
        (2, 0b000 | 0b100) => Lane::S,
        (2, 0b001) => Lane::D,
        _ => return Err(Stop::UNDEFINED),
    };
    let index = position >> lane as u8;
    let transfer = Transfer::new(address, member_count(members), lane.bytes())?;
    if !load {
        let pieces = transfer.read(machine, t, |machine, value| {
            machine.permute(Permute::Duplicate(index), Shape::full(lane), [value])
        });
        return transfer.store(machine, pieces);
    }
    let insert = Permute::Insert { to: index, from: 0 };
    (0..transfer.count).zip(transfer.load(machine)?).try_for_each(|(member, piece)| {
        machine.finish_lane(following(t, member), lane, insert, piece)
    })
}
