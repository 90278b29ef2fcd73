//! SonED2 projects.

use levelscope_files::tree::Loaded;
use levelscope_sonic::loader::{Compression, SonEdLevel, read_soned_level};
use levelscope_sonic::model::{DefinitionFiles, Level};

use crate::encode::pack;
use crate::project::{Files, assert_is_meadow};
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
    assert_eq!(level.definition_files, DefinitionFiles::SonEd { base: "project/defs/obj".to_owned() });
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
    assert_eq!(error("Label: 3 ", "Label: 6 "), "project/level.sep, line 11: compression 6 is not supported");
    assert!(error("Label: Level", "Label: Chaotix").contains("the project type \"Chaotix\" is not supported"));
    assert!(error("Label: 256", "Label: big").contains("the metatile size should be a number, not \"big\""));
    assert!(error(r"Label: ..\collision\index.bin ; a comment: 9", "").ends_with("ends before the collision index"));
}
