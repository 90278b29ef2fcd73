//! Missing, damaged and foreign files: a bad part loses only that part.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::sample::Index;

use crate::fixture::{self, ACT_1};
use crate::project::{Files, INI, assert_is_meadow};
use crate::{games, soned};

fn problems(files: &Files) -> Vec<String> {
    let loaded = files.load(ACT_1);
    loaded.diagnostics.iter().chain(loaded.value.as_ref().err()).map(ToString::to_string).collect()
}

#[test]
fn each_missing_file_is_named_and_the_rest_loads() {
    let files = fixture::files();
    for path in files.load(ACT_1).used.into_iter().filter(|path| path != INI) {
        let mut fewer = files.clone();
        fewer.0.remove(&path);
        assert_eq!(problems(&fewer), [format!("{path}: the file is missing")]);
    }
}

#[test]
fn a_project_file_alone_asks_for_its_folder() {
    let alone = Files::default().with(INI, fixture::files().0[INI].clone());
    assert!(alone.load(ACT_1).value.unwrap_err().message.ends_with("open the whole folder that holds the project"));
}

#[test]
fn files_cut_short_say_so() {
    let cut = |path: &str, length: usize| {
        let mut files = fixture::files();
        files.0.get_mut(path).unwrap().truncate(length);
        problems(&files).concat()
    };
    assert_eq!(cut("art/chunks.bin", 40), "art/chunks.bin: it cannot be read as Kosinski data: it ends too early");
    assert_eq!(cut("art/palette.bin", 40), "art/palette.bin: it holds 20 colours, and the project asks for 64");
    assert_eq!(cut("levels/objects1.bin", 8), "levels/objects1.bin: the file ends in the middle of entry 1");
    assert!(cut("levels/foreground1.bin", 5).contains("the layout is cut short"));
}

#[test]
fn refused_formats_are_named() {
    let with = |line: &str| fixture::files().edited(INI, "version=S1", &format!("version=S1\n{line}"));
    let first = |line: &str| problems(&with(line)).remove(0);
    assert!(first("tilecmp=Zip").starts_with("project/SonLVL.ini, line 2: tilecmp: the compression \"Zip\" is not"));
    let unknown = fixture::files().edited(INI, "version=S1", "version=S4");
    assert!(problems(&unknown)[0].contains("version: the format \"S4\" is not supported"));
    for part in ["tile", "block", "chunk", "layout", "palette", "object", "colind", "colarr", "angle"] {
        let loaded = with(&format!("{part}fmt=S4")).load(ACT_1);
        assert!(loaded.diagnostics[0].message.starts_with(&format!("{part}fmt: the format \"S4\" is not supported")));
        assert_eq!(loaded.value.unwrap().start_positions.len(), 1);
    }
    assert!(first("chunksize=100").contains("100 is not a power of two"));
    let level = with("objectfmt=Custom").load(ACT_1).value.unwrap();
    assert_is_meadow(&level, false);
    assert_eq!(level.objects, []);
}

#[test]
fn a_huge_offset_allocates_nothing() {
    let files = fixture::files().edited(INI, "tiles.bin", "tiles.bin:0x7FFFFFF0");
    assert_eq!(problems(&files), ["art/tiles.bin: it would end past the limit of 1024 KB"]);
}

#[test]
fn a_bloated_project_is_refused() {
    let with = |lines: usize| fixture::files().edited(INI, "version=S1", &"version=S1\n".repeat(lines));
    assert!(problems(&with(1000))[0].ends_with("pass the limit of 8 KB"));
    assert!(problems(&with(100_000))[0].ends_with("larger than the limit of 1 MB"));
}

static PROJECTS: LazyLock<[Files; 2]> = LazyLock::new(|| [soned::sonic_1_files(), games::sonic_3_files()]);

proptest! {
    #[test]
    fn whatever_is_changed_each_problem_names_a_file(
        project in 0..2usize,
        changes in prop::collection::vec(any::<(Index, Index, u8)>(), 1..12),
    ) {
        let mut files = PROJECTS[project].clone();
        let count = files.0.len();
        for (file, at, byte) in changes {
            *at.get_mut(files.0.values_mut().nth(file.index(count)).unwrap()) = byte;
        }
let sonlvl = files.load([ACT_1, "Level"][project]);
let soned = soned::load(&files);
        let errors = sonlvl.value.err().into_iter().chain(soned.value.err());
        for problem in errors.chain(sonlvl.diagnostics).chain(soned.diagnostics) {
            prop_assert!(!problem.file.is_empty() && !problem.message.is_empty());
        }
    }
}
