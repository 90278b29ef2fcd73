//! Files whose names mislead, and what stands in for files.

use levelscope_files::sniff::Placeholder;
use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;
use levelscope_sonic::minor_projects;

use crate::project::{blood, lantern, meadow, open, yard};
use crate::zips::zip;

const POINTER: &str = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";

#[test]
fn a_level_without_its_extension_is_known_by_its_content() {
    for project in [blood(), meadow(), yard("yard.tmx"), lantern("soned/level.sep")] {
        let bytes = &project.files[project.first];
        let extension = project.first.rsplit('.').next().unwrap();
        assert_eq!(GAMES.name_by_content("get.php", bytes), format!("get.php.{extension}"));
        assert_eq!(GAMES.name_by_content(&project.first.to_uppercase(), bytes), project.first.to_uppercase());
    }
    assert_eq!(GAMES.name_by_content("a.map", &zip([])), "a.map.zip");
    assert_eq!(GAMES.name_by_content("a", b"\xEF\xBB\xBF<?xml version=\"1.0\"?>\r\n<!-- b -->\r\n<map>"), "a.tmx");
    assert_eq!(GAMES.name_by_content("a", b"\nLevelscope lesson 1\n"), "a.lesson");
    assert_eq!(GAMES.name_by_content("notes.txt", b"<mapping> blocks: 1"), "notes.txt");
}

#[test]
fn a_web_page_is_told_from_other_markup() {
    for page in ["\n\n<!DOCTYPE html>", "\u{feff}<HTML lang=en>", "<?xml?><!-- a --><html>", "<script>go()</script>"] {
        assert_eq!(Placeholder::of(page.as_bytes()), Some(Placeholder::WebPage), "{page}");
    }
    for other in ["<!DOCTYPE map SYSTEM \"map.dtd\">", "<ObjDef>", "<header>", "<", "<!--", "<?>", "html", ""] {
        assert_eq!(Placeholder::of(other.as_bytes()), None, "{other}");
    }
}

#[test]
fn a_placeholder_is_named_as_such_and_never_read_as_the_file() {
    for (text, cause) in [(POINTER, "it is a Git LFS pointer"), ("<!doctype html><p>Sign in", "it is a web page")] {
        let project = meadow().with("art/tiles.bin", text);
        let mut zipped = FileTree::default();
        zipped.insert_zip("a.zip", zip(project.files.clone())).unwrap();
        for problems in [project.open().problems, open(&zipped, project.first).problems] {
            assert!(problems.iter().any(|line| line.contains("tiles.bin") && line.contains(cause)), "{problems:?}");
        }
    }
}

#[test]
fn other_projects_are_minor_only_beside_sonlvls_usual_one() {
    assert_eq!(minor_projects(&["a/S2LVL.ini", "a/objEHZ.ini", "b/ehz1.SEP", "c.map"]), ["a/objEHZ.ini", "b/ehz1.SEP"]);
    assert_eq!(minor_projects(&["a/hack.ini", "b/ehz1.sep"]), [""; 0]);
}
