//! SonED2 projects.

use levelscope_files::tree::Loaded;
use levelscope_level::terrain::{CollisionPath, Solidity};
use levelscope_sonic::loader::{Compression, SonEdLevel, read_soned_level};
use levelscope_sonic::model::{BACKGROUND, DefinitionFiles, FOREGROUND, Game, Level, TimeZone};

use crate::encode::pack;
use crate::project::{Files, assert_is_meadow, pixel, solidity, terrain_files, words};
use crate::{fixture, games};

pub const SEP: &str = "project/level.sep";

/// Every label is the same, since only the order counts.
fn sep(values: &str) -> String {
    values.split_whitespace().map(|value| format!("Label: {value} ; a comment: 9\r\nA heading-\r\n")).collect()
}

pub fn load(files: &Files) -> Loaded<SonEdLevel> {
    files.tree().load(|reader| read_soned_level(reader, SEP))
}

fn level(files: &Files) -> Level {
    let loaded = load(files);
    assert_eq!(loaded.diagnostics, []);
    let Ok(SonEdLevel::Level(level)) = loaded.value else { panic!("{:?}", loaded.value.err()) };
    *level
}

const SONIC_1_VALUES: &str = r"Level 1 2 defs\obj defs\obj1.pcx
        3 1 ..\ART\tiles.bin   2 1 0 ..\art\blocks.bin   256 1 1 0 ..\art\chunks.bin
        0 0 ..\levels\foreground1.bin 0 ..\levels\background.bin
        1 ..\levels\objects1.bin   0   0   1 ..\levels\start1.bin
        2 0 64 ..\art\palette.bin 48 64 ..\art\water.bin
        0 ..\collision\heights.bin ..\collision\widths.bin ..\collision\angles.bin   0 0 ..\collision\index.bin";

pub fn sonic_1_files() -> Files {
    fixture::files().with(SEP, sep(SONIC_1_VALUES))
}

#[test]
fn a_sonic_1_level() {
    let level = level(&sonic_1_files());
    assert_is_meadow(&level, false);
    assert_eq!((level.name.as_str(), level.wrap(), level.objects.len()), ("Labyrinth Zone Act 3", Some(0x800), 5));
    assert_eq!(level.definition_files, DefinitionFiles::SonEd { base: "project/defs/obj".to_owned(), zone: Some(1) });
    // The second file's 64 colours start at 48: they win over the first's, and run on into a second palette.
    let word = |palette: usize, index| level.palettes[palette].word(index);
    assert_eq!([word(0, 32), word(0, 49), word(1, 16)], [0xEA6, 0, 0xA62]);
}

#[test]
fn a_wrong_act_id_does_not_give_a_wrong_title() {
    let cases = [
        ("fz", "5 3", "Final Zone"),
        ("fz (JP1)", "5 2", "Final Zone"),
        ("sbz3", "1 3", "Scrap Brain Zone Act 3"),
        ("MZ2boss", "2 0", "Marble Zone Act 2"),
        ("mz9", "2 0", "Marble Zone Act 1"),
        ("bonus", "0 3", "bonus"),
    ];
    for (stem, ids, title) in cases {
        let file = format!("project/{stem}.sep");
        let files = sonic_1_files().with(&file, sep(&SONIC_1_VALUES.replacen("1 2", ids, 1)));
        let loaded = files.tree().load(|reader| read_soned_level(reader, &file));
        let Ok(SonEdLevel::Level(level)) = loaded.value else { panic!("{file} did not load") };
        assert_eq!(level.name, title);
    }
}

#[test]
fn a_sonic_3_level() {
    let values = r"Level 10 0 obj obj1.pcx
        5 1 ..\art\tiles.bin   1 1 0 ..\art\blocks.bin   128 1 1 0 ..\art\chunks.bin   2 0 0 ..\layout.bin
        4 ..\objects.bin   2 ..\rings.bin   0   0   1 0 64 ..\art\palette.bin
        0 ..\collision\heights.bin ..\collision\widths.bin ..\collision\angles.bin";
    for index in [r"2 0 ..\words.bin", r"3 0 ..\pairs.bin"] {
        let level = level(&games::sonic_3_files().with(SEP, sep(&format!("{values} {index}"))));
        assert_is_meadow(&level, false);
        assert_eq!((level.name.as_str(), level.ring_positions().len()), ("Desert Palace", 1));
    }
}

#[test]
fn a_level_of_the_first_generation() {
    let values = r"1 0 0 obj ..\art\tiles.bin ..\art\blocks.bin ..\art\chunks.bin
        ..\levels\foreground2.bin ..\levels\background.bin ..\levels\objects2.bin   1 0 64 ..\art\palette.bin
        ..\collision\angles.bin ..\collision\heights.bin ..\collision\widths.bin ..\collision\index.bin";
    assert_is_meadow(&level(&fixture::files().with(SEP, sep(values))), true);
}

#[test]
fn a_special_stage() {
    let values = r"S1SS obj 2 3 2 cells.bin   1 ..\levels\start1.bin   1 0 64 ..\art\palette.bin";
    let files = fixture::files()
        .with(SEP, sep(values))
        .with("project/cells.bin", pack(Compression::Enigma, &[1, 2, 3, 4, 5, 6]));
    let Ok(SonEdLevel::SpecialStage(stage)) = load(&files).value else { panic!("not a special stage") };
    assert_eq!(
        (Vec::from_iter(stage.cells.rows()), stage.start_positions[0].x),
        (vec![&[1, 2, 3][..], &[4, 5, 6]], 64)
    );
}

#[test]
fn what_is_refused_is_named_with_its_line() {
    let error = |old, new| load(&sonic_1_files().edited(SEP, old, new)).value.err().unwrap().to_string();
    assert!(error("Label: Level", "Label: Chaotix").contains("the project type \"Chaotix\" is not supported"));
    assert!(error("Label: 256", "Label: big").contains("the metatile size should be a number, not \"big\""));
    assert!(error(r"Label: ..\collision\index.bin ; a comment: 9", "").ends_with("ends before the collision index"));
}

#[test]
fn an_unknown_code_costs_only_its_part() {
    for (old, new, message) in [
        ("3 1 ..", "6 1 ..", "line 11: compression 6"),
        ("256 1", "64 1", "metatile size 64"),
        (r"0 0 ..\levels", r"9 0 ..\levels", "layout format 9"),
        (r"1 ..\levels\objects1", r"9 ..\levels\objects1", "objects format 9"),
        ("0   0   1", "9 rings.bin   0   1", "rings format 9"),
        (r"0 ..\collision\heights", r"9 ..\collision\heights", "collision map format 9"),
        (r"0 0 ..\collision", r"9 0 ..\collision", "collision index format 9"),
    ] {
        let loaded = load(&sonic_1_files().with(SEP, sep(&SONIC_1_VALUES.replacen(old, new, 1))));
        let [problem] = &loaded.diagnostics[..] else { panic!("{message}: {:?}", loaded.diagnostics) };
        assert!(problem.to_string().ends_with(&format!("{message} is not supported")), "{problem}");
        assert!(matches!(loaded.value, Ok(SonEdLevel::Level(level)) if level.start_positions[0].x == 64));
    }
}

#[test]
fn a_sonic_cd_level() {
    let values = SONIC_1_VALUES.replacen(r"1 ..\levels\objects1.bin", "2 B cd.bin", 1);
    let level = level(&fixture::files().with(SEP, sep(&values)).with("project/cd.bin", words([9, 9, 0x0102, 0x2003])));
    assert_eq!(
        (level.game, level.time_zone, level.objects[0].subtype2),
        (Game::SonicCd, Some(TimeZone::Past), Some(3))
    );
}

#[test]
fn a_sonic_2_level_of_each_generation() {
    let (files, [foreground, _, background]) = terrain_files(128, [Compression::Kosinski; 3]);
    let rows = foreground.iter().zip(&background).flat_map(|(front, back)| [front, back]);
    let mut layout = Vec::from_iter(rows.flat_map(|row| row.iter().copied().chain([0; 128]).take(128)));
    layout.resize(0x1000, 0);
    let files = (files.clone())
        .with("project/index", pack(Compression::Kosinski, &files.0["collision/index.bin"]))
        .with("project/layout", pack(Compression::Kosinski, &layout))
        .with("project/objects", words([9, 0x8009, 0x0102]))
        .with("project/rings", words([9, 0x2009]))
        .with("project/bumpers", words([1, 2, 3]));
    let current = r"Level C 0 obj obj.pcx   1 1 ..\art\tiles.bin   1 1 0 ..\art\blocks.bin   128 1 1 0 ..\art\chunks.bin
        1 1 0 layout   3 objects   1 rings   1 bumpers   0   1 0 64 ..\art\palette.bin
        0 ..\collision\heights.bin ..\collision\widths.bin ..\collision\angles.bin   1 1 index index";
    let first = r"2 C 0 obj ..\art\tiles.bin ..\art\blocks.bin ..\art\chunks.bin layout objects rings bumpers
        1 0 64 ..\art\palette.bin ..\collision\angles.bin ..\collision\heights.bin ..\collision\widths.bin index index";
    for values in [current, first] {
        let level = level(&files.clone().with(SEP, sep(values)));
        assert_is_meadow(&level, false);
        assert_eq!((level.name.as_str(), level.objects[0].remember), ("Casino Night Zone Act 1", Some(true)));
        assert_eq!((level.ring_positions().len(), level.extra_objects.len()), (3, 1));
    }
}

/// Each plane has its own pages, whose numbers start again from 0.
#[test]
fn a_chaotix_level() {
    let values = "Level 0 0 obj obj.pcx   4 2 front back   0 2 0 blocks 1 blocks   128 0 2 0 chunks 1 chunks
        3 0 size layout 1 size layout   5 objects   0   0   0   1 0 3 palette   1 gaps gaps gaps   4 0 index   Chaotix";
    let tiles = |colour| pack(Compression::Saxman, &[[0; 32], [colour; 32]].concat());
    let contents = [
        ("front", tiles(0x11)),
        ("back", tiles(0x22)),
        ("blocks", words([0, 0, 0, 0, 1, 1, 1, 1])),
        ("chunks", words([[0; 64], [0xF001; 64]].concat())),
        ("size", vec![2, 3]),
        ("layout", vec![1, 0]),
        ("objects", words([9, 9, 8, 0x1234])),
        ("palette", vec![0; 6]),
        ("gaps", [[16; 16], [0; 16], [12; 16]].concat()),
        ("index", [vec![0, 1], vec![0; 0x3FE], vec![0, 2]].concat()),
    ];
    let files = Files(contents.into_iter().map(|(name, bytes)| (format!("project/{name}"), bytes)).collect());
    let level = level(&files.with(SEP, sep(values)));
    assert_eq!([FOREGROUND, BACKGROUND].map(|layer| pixel(&level, layer, 5, 5).0), [1, 2]);
    assert_eq!((level.terrain.pixel_size(FOREGROUND), level.act, level.objects[0].subtype), ([256, 384], None, 0x1234));
    let solid = |y| CollisionPath::BOTH.map(|path| solidity(&level, 5, y, path));
    assert_eq!([solid(11), solid(12)], [[Solidity::All, Solidity::None], [Solidity::All; 2]]);
}
