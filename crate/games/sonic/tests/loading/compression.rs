//! The decompressors.

use levelscope_sonic::limits::DECOMPRESSED_BYTES;
use levelscope_sonic::loader::Compression::{
    Comper, Enigma, Kosinski, KosinskiModuled, KosinskiPlus, KosinskiPlusModuled, Nemesis, Saxman, Szdd,
};
use levelscope_sonic::loader::{Compression, Damage};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::encode::{nemesis, pack};

const FORMATS: [Compression; 9] =
    [Nemesis, Kosinski, KosinskiModuled, KosinskiPlus, KosinskiPlusModuled, Enigma, Comper, Szdd, Saxman];

/// Whole tiles, made of words that repeat, rise, fall or jump about.
fn content() -> impl Strategy<Value = Vec<u8>> {
    let step = prop_oneof![Just(0u16), Just(1), Just(u16::MAX), any::<u16>()];
    let word = prop_oneof![Just(0u16), any::<u16>().prop_map(|word| word & 0xA03F), any::<u16>()];
    vec((word, step, 1..200u16), 0..40).prop_map(|runs| {
        let run =
            |(first, step, length): (u16, u16, u16)| (0..length).map(move |n| first.wrapping_add(step.wrapping_mul(n)));
        let mut bytes: Vec<u8> = runs.into_iter().flat_map(run).flat_map(u16::to_be_bytes).collect();
        bytes.resize(bytes.len().next_multiple_of(32), 0);
        bytes
    })
}

proptest! {
    #[test]
    fn what_is_packed_unpacks(bytes in content()) {
        for format in FORMATS {
            prop_assert_eq!(format.unpack(&pack(format, &bytes)).map(Vec::from), Ok(bytes.clone()), "{}", format);
        }
        prop_assert_eq!(Nemesis.unpack(&nemesis(&bytes, false)).map(Vec::from), Ok(bytes));
    }

    #[test]
    fn a_file_cut_short_is_refused(bytes in content(), cut: prop::sample::Index) {
        for format in FORMATS {
            let packed = pack(format, &bytes);
            prop_assert!(format.unpack(&packed[..cut.index(packed.len())]).is_err(), "{}", format);
        }
    }

    #[test]
    fn damage_gives_an_error_or_bounded_output(bytes in content(), changes in vec(any::<(prop::sample::Index, u8)>(), 1..8)) {
        for format in FORMATS {
            let mut packed = pack(format, &bytes);
            for (at, byte) in &changes {
                *at.get_mut(&mut packed) = *byte;
            }
            prop_assert!(format.unpack(&packed).map_or(0, |output| output.len()) <= DECOMPRESSED_BYTES);
        }
    }
}

/// Worked out by hand, so that an encoder and its decoder cannot agree on a mistake.
#[test]
fn known_streams() {
    let unpacked = |format: Compression, bytes: &[u8]| format.unpack(bytes).unwrap().into_owned();
    // Two bytes, a copy of five from two back, the end.
    assert_eq!(unpacked(Kosinski, &[0b1011_0011, 0, b'a', b'b', 0xFE, 0, 0xF0, 0]), b"abababa");
    assert_eq!(unpacked(KosinskiPlus, &[0b1100_1101, b'a', b'b', 0xFE, 0xF0, 0, 0]), b"abababa");
    // A word, two more from one back, the end.
    assert_eq!(unpacked(Comper, &[0b0110_0000, 0, b'a', b'b', 0xFF, 1, 0, 0]), b"ababab");
    // A byte, three from where it went in the ring, and three from a part of the ring that was never written.
    assert_eq!(unpacked(Szdd, b"SZDD\x88\xF0\x27\x33A_\x07\0\0\0\x01a\xF0\xF0\0\x80"), b"aaaa   ");
    assert_eq!(unpacked(Saxman, b"\x06\0\x01a\xEE\xF0\0\x80"), b"aaaa\0\0\0");
    // Two rising from 5, one common, the end.
    assert_eq!(
        unpacked(Enigma, &[1, 0, 0, 5, 0x12, 0x34, 0b0000_0101, 0b0000_1111, 0b1110_0000]),
        [0, 5, 0, 6, 0x12, 0x34]
    );
    // The code 0 is a row of colour 3. As differences, equal rows cancel in turn.
    assert_eq!(unpacked(Nemesis, &[0x80, 1, 0x83, 0x71, 0, 0xFF, 0]), [[0x33; 4], [0; 4]].concat().repeat(4));
}

#[test]
fn output_stops_at_the_limit() {
    let (most, more) = (vec![0; DECOMPRESSED_BYTES], vec![0; DECOMPRESSED_BYTES + 32]);
    for format in [Compression::None, Kosinski, KosinskiPlus, Enigma, Comper, Szdd] {
        assert_eq!(format.unpack(&pack(format, &most)).map(|output| output.len()), Ok(most.len()), "{format}");
        assert_eq!(format.unpack(&pack(format, &more)), Err(Damage::TooLarge), "{format}");
    }
    let one_huge_module = [vec![0x10, 0], pack(Kosinski, &more)].concat();
    assert_eq!(KosinskiModuled.unpack(&one_huge_module), Err(Damage::TooLarge));
    // A Nemesis header cannot ask for more than this, and what follows is ignored.
    let longest = [&[0x7F, 0xFF, 0x80, 0x71, 0, 0xFF], &most[..]].concat();
    assert_eq!(Nemesis.unpack(&longest).map(|output| output.len()), Ok(DECOMPRESSED_BYTES - 32));
}

#[test]
fn a_copy_from_before_the_start_is_refused() {
    assert_eq!(Kosinski.unpack(&[0, 0, 0xFF]), Err(Damage::BadReference));
}
