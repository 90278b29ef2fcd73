//! The small projects of `fixtures/sonic-hacks`, each with one thing that real hacks have.

use levelscope_harness::GAMES;
use levelscope_level::Severity;
use levelscope_sonic::model::{FOREGROUND, Level};
use levelscope_workshop::folder::files_in;

use crate::project::{Files, pixel};

pub const INI: &str = "SonLVL.ini";
pub const DIAGONAL: [[u16; 2]; 2] = [[1, 0], [0, 1]];

pub fn hack(name: &str) -> Files {
    Files(files_in(&format!("fixtures/sonic-hacks/{name}")).unwrap().into_iter().collect())
}

/// Opens a project's only level, with its definitions. Each problem starts with its severity.
pub fn open(files: &Files) -> (Level, Vec<String>) {
    let tree = files.tree();
    let [entry] = &GAMES.list_levels(&tree).value.unwrap()[..] else { panic!("not one level") };
    assert_eq!(entry.variants.len(), 1);
    let loaded = GAMES.load_level(&tree, &entry.variants[0].source);
    let problems = loaded.diagnostics.iter().map(|problem| format!("{}: {problem}", problem.severity)).collect();
    (loaded.value.unwrap().downcast::<Level>().unwrap(), problems)
}

pub fn clean(files: &Files) -> Level {
    let (level, problems) = open(files);
    assert_eq!(problems, [""; 0]);
    level
}

/// The level, whose only problem has this severity and these words.
#[track_caller]
pub fn flawed(files: &Files, severity: Severity, words: &str) -> Level {
    let (level, problems) = open(files);
    assert!(
        matches!(&problems[..], [it] if it.starts_with(&severity.to_string()) && it.contains(words)),
        "{problems:?}"
    );
    level
}

pub fn rows(level: &Level, layer: usize) -> Vec<Vec<u16>> {
    level.terrain.layers[layer].layout.rows().map(|row| row.iter().map(|cell| cell.chunk).collect()).collect()
}

/// The foreground's size, and its cells that are not empty.
fn filled(level: &Level) -> ([usize; 2], Vec<[usize; 2]>) {
    let layout = &level.terrain.layers[FOREGROUND].layout;
    ([layout.width(), layout.height()], layout.enumerate().filter(|(_, cell)| cell.chunk != 0).map(|it| it.0).collect())
}

#[test]
fn a_layout_of_words() {
    assert_eq!(rows(&clean(&hack("word-layout")), FOREGROUND), DIAGONAL);
}

#[test]
fn a_flat_layout() {
    assert_eq!(filled(&clean(&hack("flat-layout"))), ([64, 8], vec![[0, 0], [1, 1]]));
}

#[test]
fn sonic_2s_layout_in_soned() {
    let files = hack("soned2-sonic2-layout").with("defs.lst", "Sprite sets: 0\nObjects: 0\n");
    assert_eq!(filled(&clean(&files)), ([128, 16], vec![[0, 0], [1, 1]]));
}

#[test]
fn kosinski_plus() {
    let level = clean(&hack("kosinski-plus"));
    let colours = [[5, 5], [133, 5], [133, 133]].map(|[x, y]| pixel(&level, FOREGROUND, x, y).0);
    let [red, green, blue] = level.palettes[0].rgb(colours[0]);
    assert!(green > red.max(blue));
    assert_eq!(colours[1..], [0, colours[0]]);
}

#[test]
fn a_users_file_is_laid_over_the_project() {
    let level = clean(&hack("user-ini"));
    assert_eq!(
        (rows(&level, FOREGROUND), level.user_file.as_deref()),
        (vec![vec![0, 1], vec![1, 0]], Some("SonLVL.user.ini"))
    );

    // It is no project of its own, its mistakes are reported in it, and it is fetched when the files are only listed.
    let files = hack("user-ini").with("SonLVL.user.ini", "tilecmp=Zip\n[Test]\nchunks=chunks.bin");
    flawed(&files, Severity::Error, "SonLVL.user.ini, line 1: tilecmp: the compression \"Zip\"");
    let mut tree = Files::default().with(INI, files.0[INI].clone()).tree();
    tree.list("SonLVL.user.ini");
    assert_eq!(GAMES.list_levels(&tree).needs, ["SonLVL.user.ini"]);
}

#[test]
fn a_table_of_mappings_may_have_its_label_elsewhere() {
    let level = clean(&hack("mapping-label-outside"));
    assert_eq!(level.definitions.of(1)[0].looks[0].pieces[0].sprite.as_ref().unwrap().size, [8, 8]);
}

#[test]
fn objects_of_another_size_are_left_out() {
    let level = flawed(&hack("unsorted-objects"), Severity::Warning, "It reads well with entries of 8 bytes");
    assert_eq!(level.objects, []);
    flawed(&hack("unsorted-objects"), Severity::Warning, "not sorted by x");
}

#[test]
fn packed_tiles_are_not_drawn_as_plain_ones() {
    let words = "is no multiple of 32, as that of uncompressed tiles is. It unpacks as moduled Kosinski+";
    let level = flawed(&hack("packed-read-as-plain"), Severity::Warning, words);
    assert!(level.terrain.art.tiles.iter().all(|tile| tile.0 == [[0; 8]; 8]));
}

#[test]
fn keys_that_are_not_read_are_reported() {
    let (_, problems) = open(&hack("solidity-key-unused"));
    assert_eq!(problems.len(), 2);
    assert!(problems[0].starts_with("warning: SonLVL.ini, line 6: colfmt: SonLVL has no such key"));
    assert!(problems[1].starts_with("warning: SonLVL.ini, line 15: colind: it is not read in the index format S2"));
    let mended = clean(&hack("solidity-key-unused").edited(INI, "colfmt", "colindfmt"));
    assert!(mended.terrain.collision.index[0].iter().any(|shape| *shape != 0));
}

#[test]
fn a_missing_file_names_its_namesake() {
    flawed(&hack("renamed-file"), Severity::Error, "chunks.kos: the file is missing; chunks.unc lies beside it");
    let moved = hack("renamed-file").edited(INI, "chunks.kos", "old/chunks.kos");
    flawed(&moved, Severity::Error, "it may have moved to chunks.unc");
}
