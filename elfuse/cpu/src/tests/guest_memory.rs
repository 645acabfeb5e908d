//! The host's accessors, which are assembly and so differ from host to host.

use elfuse_host::guest_memory::{self, ADDRESS_LIMIT, FaultCause, MemoryFault, Size};

use super::guest::{DATA_BYTES, Guest};

const SIZES: [Size; 4] = [Size::Byte, Size::Half, Size::Word, Size::Double];

#[test]
fn accesses_touch_their_own_bytes_only() {
    let guest = Guest::new();
    for size in SIZES {
        guest_memory::write(guest.data, &[0xff; 11]).unwrap();
        guest_memory::store(0x5a << 56 | guest.data, size, 7).unwrap();
        assert_eq!(guest_memory::compare_exchange(guest.data, size, 6, 1), Ok(7));
        assert_eq!(guest_memory::update(guest.data, size, |old| old + 2), Ok(7));
        assert_eq!(guest_memory::load(guest.data, size), Ok(9));
        let mut bytes = [0; 16];
        guest_memory::read(guest.data, &mut bytes[..13]).unwrap();
        assert_eq!(u128::from_le_bytes(bytes), u128::MAX >> 40 & !u128::from(size.mask()) | 9);
    }
    let pair = guest.data + 32;
    for (expected, seen) in [(1 << 64, 0), (0, 0), (0, 3 << 64 | 5)] {
        assert_eq!(guest_memory::compare_exchange_128(pair, expected, 3 << 64 | 5), Ok(seen));
    }
}

#[test]
fn every_access_survives_a_fault() {
    let guest = Guest::new();
    for address in [guest.data + DATA_BYTES, ADDRESS_LIMIT] {
        let fault = Some(MemoryFault { address, cause: FaultCause::Unmapped });
        for size in SIZES {
            assert_eq!(guest_memory::load(address, size).err(), fault);
            assert_eq!(guest_memory::store(address, size, 0).err(), fault);
            assert_eq!(guest_memory::compare_exchange(address, size, 0, 0).err(), fault);
        }
        assert_eq!(guest_memory::compare_exchange_128(address, 0, 0).err(), fault);
        for length in [9, 200] {
            assert_eq!(guest_memory::read(address - 8, &mut vec![0; length]).err(), fault);
            assert_eq!(guest_memory::write(address - 8, &vec![0; length]).err(), fault);
        }
    }
}
