//! The formats of the two ports to the PC, whose words are little-endian, and the 32X's colours.

use levelscope_sonic::loader::Compression::{self, Kosinski, Szdd};
use levelscope_sonic::model::{FOREGROUND, Level};

use crate::encode::pack;
use crate::hacks::{DIAGONAL, INI, clean, hack, rows};
use crate::project::{Files, pixel, words};

const KEYS: &str = "objlst=obj.ini\n[Test]\ntiles=tiles\nblocks=blocks\nchunks=chunks\npalette=palette:0:0:2
objects=objects\nstartpos=start::Start\n";
const TILES: [[u8; 32]; 2] = [[0; 32], [0x11; 32]];

fn little(words: impl IntoIterator<Item = u16>) -> Vec<u8> {
    words.into_iter().flat_map(u16::to_le_bytes).collect()
}

fn sheet(count: u16, records: &[u16], pixels: &[u8]) -> Vec<u8> {
    let header = [0, 0, 0, 0, count, 0, 16 + 2 * records.len() as u16, 0];
    pack(Szdd, &[&little(header), &little(records.to_vec()), pixels].concat())
}

/// The object, the start, a pixel's colour, and the object's sprite.
fn summary(level: &Level) -> ([u16; 5], [u8; 3], [u16; 2]) {
    let (object, start) = (level.objects[0], &level.start_positions[0]);
    let sprite = level.definitions.of(1)[0].looks[0].pieces[0].sprite.as_ref().unwrap();
    let colour = level.palettes[0].rgb(pixel(level, FOREGROUND, 3, 3).0);
    ([object.x, object.y, object.id.into(), object.subtype, start.x], colour, sprite.size)
}

#[test]
fn sonic_cd() {
    let files = Files::default()
        .with(INI, format!("version=SCDPC\n{KEYS}fglayout=layout\nbglayout=layout\nsprites=sprites"))
        .with("tiles", sheet(2, &[], TILES.as_flattened()))
        .with("blocks", little([0, 0, 0, 0, 1, 1, 1, 1]))
        .with("chunks", little([1; 256]))
        .with("layout", [vec![0x81], vec![0; 511]].concat())
        .with("palette", [0, 0, 0, 0, 10, 20, 30, 0])
        .with("objects", [little([300, 40]), vec![1, 7, 0x40, 0]].concat())
        .with("start", little([260, 9]))
        .with("obj.ini", "[01]\nsprite=1")
        .with("sprites", sheet(2, &[0, 0, 8, 1, 16, 0, 0, 0, 4, 2, 16, 0], &[0x11; 12]));
    let level = clean(&files);
    assert_eq!(summary(&level), ([300, 40, 1, 7, 260], [10, 20, 30], [8, 2]));
    assert!(level.terrain.layers[FOREGROUND].layout.cells()[0].is_loop);
}

#[test]
fn the_collection() {
    let mut tiles = pack(Compression::KosinskiModuled, TILES.as_flattened());
    tiles.swap(0, 1);
    let files = Files::default()
        .with(INI, format!("version=SKC\n{KEYS}layout=layout\nrings=rings"))
        .with("tiles", tiles)
        .with("blocks", pack(Kosinski, &words([0, 0, 0, 0, 1, 1, 1, 1])))
        .with("chunks", pack(Kosinski, &words([[0; 64], [1; 64]].concat())))
        .with("layout", little([2, 0, 2, 0, 0x8010, 0, 0x8012, 0, 0x0100, 0x0001]))
        .with("palette", little([0, 0x00E]))
        .with("objects", [little([200, 40]), vec![1, 7]].concat())
        .with("rings", little([0, 0, 5, 6, 0xFFFF]))
        .with("start", little([260, 9]))
        .with("obj.ini", "[01]\nart=LevelArt\nmap=map")
        .with("map", [little([2, 1]), vec![0xF8, 4], little([0, 0xFFF8])].concat());
    let level = clean(&files);
    assert_eq!(summary(&level), ([200, 40, 1, 7, 260], [255, 0, 0], [16, 8]));
    assert_eq!(rows(&level, FOREGROUND), DIAGONAL);
    assert_eq!(level.ring_positions(), [[5, 6]]);
}

#[test]
fn colours_of_five_bits() {
    let files = hack("word-layout").edited(INI, "[Test]", "palettefmt=Chaotix\n[Test]");
    let level = clean(&files.with("palette.bin", words([0x801F | 16 << 10; 16])));
    assert_eq!((level.palettes[0].rgb(0), level.palettes[0].word(0)), ([255, 0, 132], 0x80E));
}
