//! Textures from a ROM. The ROM is one of our own, since the game's may not be kept here.

use levelscope_files::tree::{FileTree, KEPT_FOLDER};
use levelscope_harness::GAMES;
use levelscope_sm64::loader::{find_roms, unpack_mio0};
use levelscope_workshop::sm64::{CONTENT, mio0, rom};
use proptest::prelude::*;

use crate::art::{TRIANGLE, art_of, lawn};
use crate::garden::*;

const RED: [u8; 2] = [0xF8, 0x01];
const BLUE: [u8; 2] = [0x00, 0x3F];
const LIST: &str = "gsDPSetCombineMode(G_CC_DECALRGB, G_CC_DECALRGB), gsSPTexture(0xFFFF, 0xFFFF, 0, 0, G_ON),
    gsDPLoadTextureBlock(rug, G_IM_FMT_RGBA, G_IM_SIZ_16b, 4, 4, 0, G_TX_WRAP, G_TX_WRAP, 2, 2, 0, 0),";

/// A block with a red texture and then a blue one.
fn block() -> Vec<u8> {
    mio0(&[RED.repeat(16), BLUE.repeat(16)].concat())
}

/// The rug is blue in America and red in Japan. Europe has it unpacked, and Shindou lacks it.
fn project(file: &str, rom: Vec<u8>) -> FileTree {
    let places = format!(r#"{{"us": [{CONTENT}, 32], "jp": [{CONTENT}, 0], "eu": [{CONTENT}]}}"#);
    let garden = Garden::listing(&format!("{LIST} {TRIANGLE}"))
        .declaring("const Texture rug[] = {\n#include \"textures/rug.rgba16.inc.c\"\n};\n")
        .and("assets.json", &format!(r#"{{"@comment": "", "textures/rug.rgba16.png": [4, 4, 32, {places}]}}"#));
    let mut tree = garden.tree();
    tree.insert(file, rom);
    tree
}

/// The rug's colour if it was found, and the problems.
fn rug(file: &str, rom: Vec<u8>) -> (Option<[u8; 3]>, Vec<String>) {
    let (art, problems) = art_of(&project(file, rom));
    let colour = lawn(&art).pieces[0].mesh.picture.as_ref().and_then(|picture| picture.rgba.first_chunk().copied());
    (colour.filter(|_| art.stand_ins == 0), problems)
}

fn swapped(rom: &[u8], by: usize) -> Vec<u8> {
    (0..rom.len()).map(|at| rom[at ^ by]).collect()
}

#[test]
fn a_rom_in_the_project_or_a_kept_one_gives_its_textures_in_any_byte_order() {
    let kept = format!("{KEPT_FOLDER}/baserom.us.z64");
    for (file, by) in [("baserom.us.z64", 0), ("baserom.us.v64", 1), ("baserom.us.z64", 3), (&kept, 0)] {
        assert_eq!(rug(file, swapped(&rom(b"NSME", 0, &block()), by)), (Some([0, 0, 255]), vec![]), "{file} {by}");
    }
    assert_eq!(rug("build/us/sm64.us.z64", rom(b"NSME", 0, &block())), (None, vec![]));
}

#[test]
fn the_header_says_which_places_count() {
    let colour = |serial, revision, content: &[u8]| rug("baserom.us.z64", rom(serial, revision, content));
    assert_eq!(colour(b"NSMJ", 0, &block()), (Some([255, 0, 0]), vec![]));
    assert_eq!(colour(b"NSMP", 0, &BLUE.repeat(16)), (Some([0, 0, 255]), vec![]));
    assert_eq!(colour(b"NSMJ", 3, &block()), (None, vec![]));
}

#[test]
fn a_wrong_rom_is_named_with_the_cause_and_gives_nothing() {
    let cases = [
        (b"not a ROM at all".to_vec(), "not a Nintendo 64 ROM"),
        (rom(b"NZLE", 0, &block()), "another game"),
        (rom(b"NSME", 0, &vec![0; 8 << 20]), "larger than the game's 8 MB"),
        (rom(b"NSME", 0, &[&[0; 16][..], &block()].concat()), "a hack, or damaged: there is no MIO0 block where"),
        (rom(b"NSME", 0, &block()[..20]), "the MIO0 block is damaged"),
        (rom(b"NSME", 0, &mio0(&[0; 40])), "there is nothing where assets.json has textures/rug.rgba16.png"),
    ];
    for (rom, cause) in cases {
        let (colour, problems) = rug("baserom.us.z64", rom);
        assert!(colour.is_none() && problems.len() == 1, "{problems:?}");
        assert!(problems[0].contains("baserom.us.z64") && problems[0].contains(cause), "{problems:?}");
    }
}

#[test]
fn a_rom_is_never_among_the_files_that_are_shared() {
    let tree = project("baserom.us.z64", rom(b"NSME", 0, &block()));
    let used = GAMES.load_level(&tree, &source(SCRIPT)).value.unwrap().load_art(&tree).used;
    assert!(used.iter().any(|file| file.ends_with("geo.c")) && !used.iter().any(|file| file.contains("baserom")));
}

#[test]
fn a_dropped_rom_is_kept_in_order_under_the_name_of_its_region() {
    let (mut tree, japanese) = (FileTree::default(), rom(b"NSMJ", 0, &block()));
    tree.insert("Mario (J).v64", swapped(&japanese, 1));
    tree.insert("zelda.n64", rom(b"NZLE", 0, &[]));
    tree.insert(&format!("{KEPT_FOLDER}/baserom.us.z64"), rom(b"NSME", 0, &[]));
    let found = tree.load(|reader| Ok(find_roms(reader)));
    assert_eq!(found.value.unwrap(), [("baserom.jp.z64".to_owned(), japanese)]);
    assert!(matches!(&found.diagnostics[..], [only] if only.file == "zelda.n64"));
}

#[test]
fn a_kept_rom_is_not_taken_for_what_was_dropped() {
    let mut tree = FileTree::default();
    tree.insert(&format!("{KEPT_FOLDER}/baserom.us.z64"), rom(b"NSME", 0, &[]));
    tree.insert("notes.txt", b"nothing".to_vec());
    assert_eq!(GAMES.known_rom_in(&tree), None);
}

#[test]
fn a_copy_may_overlap_itself() {
    // Two bytes, and then five from two back.
    let block = b"MIO0\0\0\0\x07\0\0\0\x14\0\0\0\x16\xC0\0\0\0\x20\x01ab";
    assert_eq!(unpack_mio0(block).unwrap(), b"abababa");
}

proptest! {
    #[test]
    fn what_is_packed_unpacks_and_damage_does_no_harm(bytes in prop::collection::vec(0..3_u8, 0..300), at: usize, to: u8) {
        let mut block = mio0(&bytes);
        prop_assert_eq!(unpack_mio0(&block).unwrap(), bytes);
        let at = at % block.len();
        block[at] = to;
        let length = u32::from_be_bytes(block[4..8].try_into().unwrap());
        prop_assert!(unpack_mio0(&block).ok().is_none_or(|bytes| bytes.len() == length as usize));
    }
}
