//! The RFF and ART readers, and which files a map takes its art from.

use std::path::Path;

use levelscope_blood::loader::read_art;
use levelscope_files::rff::Rff;
use levelscope_files::tree::{FileTree, KEPT_FOLDER, Loaded};
use levelscope_harness::GAMES;
use levelscope_harness::page::Page;
use levelscope_scene::LevelRef;
use levelscope_triggers::blood::art::Art;
use levelscope_workshop::blood::game_files::{BLUE, RED, art, palettes, rff, tiles};
use levelscope_workshop::blood::{game_files, vault};
use proptest::prelude::*;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

fn art_among(files: Vec<(&str, Vec<u8>)>) -> Loaded<Art> {
    let mut tree = FileTree::default();
    files.into_iter().chain([("mod/maps/a.map", vault())]).for_each(|(path, bytes)| tree.insert(path, bytes));
    GAMES
        .load_level(&tree, &LevelRef { file: "mod/maps/a.map".into(), level: None })
        .map(|level| Art::clone(&level.downcast::<levelscope_blood::BloodLevel>().unwrap().0.side.art))
}

/// Only some machines have the real files.
#[test]
fn real_files_are_read_as_the_engine_reads_them() {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared");
    let Ok(expected) = std::fs::read(shared.join("expected/blood/resources.json")) else { return };
    let expected: Value = serde_json::from_slice(&expected).unwrap();
    let read = |name| std::fs::read(shared.join("corpus/blood/resources").join(name)).unwrap();
    let hash = |bytes: &[u8]| format!("{:x}", Sha256::digest(bytes));

    let bytes = read("xmapedit.rff");
    let archive = Rff::read(&bytes).unwrap();
    let entries = archive.entries.iter().map(|entry| {
        let sha256 = hash(&archive.content(entry).unwrap());
        json!({"name": entry.name, "id": entry.id, "flags": entry.flags, "size": entry.size, "sha256": sha256})
    });
    assert_eq!(json!({"version": archive.version, "entries": entries.collect::<Value>()}), expected["xmapedit.rff"]);

    let bytes = read("TILES018.ART");
    let tiles = read_art(&bytes).unwrap().into_iter().map(|tile| {
let size = tile.size;
let sha256 = hash(tile.pixels);
        json!({"tile": tile.number, "width": size.width, "height": size.height, "animation": tile.animation, "sha256": sha256})
    });
    assert_eq!(tiles.collect::<Value>(), expected["TILES018.ART"]["tiles"]);
}

#[test]
fn an_archive_is_decrypted_unless_it_is_of_version_2() {
    let content: Vec<u8> = (0..600).map(|number| number as u8).collect();
    let mut bytes = rff(&[("long.dat", 7, content.clone())]);
    let archive = Rff::read(&bytes).unwrap();
    let entry = archive.entries[0].clone();
    assert_eq!((entry.name.as_str(), entry.id, &*archive.content(&entry).unwrap()), ("LONG.DAT", 7, &content[..]));

    let start = bytes.len() - 48;
    (0..48).for_each(|at| bytes[start + at] ^= (start + at / 2) as u8);
    bytes[5] = 2;
    assert_eq!(Rff::read(&bytes).unwrap().entries, [entry]);
}

#[test]
fn a_tile_has_signed_offsets_with_or_without_the_signature() {
    let mut bytes = art(&[(9, 2, 3, &|x, y| (10 * x + y) as u8)]);
    bytes[21..23].copy_from_slice(&[0xFE, 5]);
    for bytes in [bytes.clone(), [&b"BUILDART"[..], &bytes].concat()] {
        let tile = read_art(&bytes).unwrap()[0];
        assert_eq!(
            (tile.number, tile.size.x_offset, tile.size.y_offset, tile.pixels),
            (9, -2, 5, &[0, 1, 2, 10, 11, 12][..])
        );
    }
}

#[test]
fn a_mods_tiles_go_over_the_kept_ones_and_none_counts_as_part_of_the_level() {
    let kept = |name| format!("{KEPT_FOLDER}/{name}");
    let plain = |number, colour: u8| art(&[(number, 1, 1, &|_, _| colour)]);
    let loaded = art_among(vec![
        (&kept("BLOOD.RFF"), palettes()),
        (&kept("TILES000.ART"), tiles()),
        (&kept("TILES001.ART"), plain(300, RED)),
        ("mod/tiles001.art", plain(1, BLUE)),
        ("other/tiles001.art", plain(1, RED)),
    ]);
    let art = loaded.value.unwrap();
    assert_eq!((&art.pixels[&1][..], art.pixels.get(&300), art.tiles.get(2).width), (&[BLUE][..], None, 32));
    assert_eq!(art.colour(RED, 0, 0), game_files::colour(RED));
    assert_eq!(loaded.used, ["mod/maps/a.map"]);
}

#[test]
fn a_bad_file_is_named_with_its_cause_and_costs_only_itself() {
    let cases = [
        ("TILES001.ART", tiles()[..10_000].to_vec(), "the file is cut short within tile 0"),
        ("TILES001.ART", vault(), "this is not an ART file"),
        ("TILES001.ART", [1, 0, 0, i32::MAX].map(i32::to_le_bytes).concat(), "the file claims tiles 0 to 2147483647"),
        ("BLOOD.RFF", palettes()[..900].to_vec(), "the archive is cut short"),
        ("BLOOD.RFF", rff(&[("BLOOD.PAL", 0, vec![0; 5])]), "BLOOD.PAL has 5 bytes; it must have 768"),
    ];
    for (name, bytes, cause) in cases {
        let loaded = art_among(vec![(name, bytes), ("TILES000.ART", tiles())]);
        let said = loaded.diagnostics[0].to_string();
        assert!(said.starts_with(&format!("{name}: {cause}")), "{said}");
        assert_eq!(loaded.value.unwrap().pixels.len(), 5);
    }
}

#[test]
fn the_layers_panel_says_what_is_missing() {
    let said = |files| Page::among(vault(), files).text("layers");
    assert!(said(Vec::new()).contains("Add BLOOD.RFF and TILES*.ART"));
    assert!(said(vec![("TILES000.ART", tiles())]).contains("to draw them add BLOOD.RFF"));
    assert!(said(game_files::both()).contains("They have 4 of the 4 tiles"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// The damage is near the two ends, where the headers and the directory are.
    #[test]
    fn damaged_files_never_cost_the_map(damage in prop::collection::vec((-240..40_isize, any::<u8>()), 1..8)) {
        let mut files = game_files::both();
        for (_, bytes) in &mut files {
            let length = bytes.len() as isize;
            damage.iter().for_each(|&(at, value)| bytes[at.rem_euclid(length) as usize] = value);
        }
        let art = art_among(files).value.unwrap();
        for (&number, pixels) in &art.pixels {
            let tile = art.tiles.get(number);
            prop_assert_eq!(pixels.len(), usize::from(tile.width) * usize::from(tile.height));
        }
    }
}
