//! The list of levels.

use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;

use crate::meadow::project_text;

/// A first-generation SonED2 project for that foreground.
fn sep(foreground: &str) -> String {
    let values = ["1", "0", "0", "obj", "a", "b", "c", foreground, "d", "e", "0", "f", "g", "h", "i"];
    values.map(|value| format!("Label: {value}\n")).concat()
}

fn listed(files: &[(&str, String)]) -> Vec<String> {
    let mut tree = FileTree::default();
    files.iter().for_each(|(path, text)| tree.insert(path, text.clone().into()));
    let levels = GAMES.list_levels(&tree).value.unwrap().into_iter();
    levels
        .map(|level| {
            format!("{}: {}", level.name, Vec::from_iter(level.variants.into_iter().map(|each| each.label)).join(", "))
        })
        .collect()
}

#[test]
fn each_level_is_listed_once_with_its_projects() {
    let files = [
        ("project/SonLVL - old.ini", project_text()),
        ("project/SonLVL.ini", project_text()),
        ("project/objects.ini", "[01]\nname=Ring".to_owned()),
        ("ed/two (demo).sep", sep(r"..\Levels\Foreground2.bin")),
        ("ed/two.sep", sep(r"..\levels\foreground2.bin")),
        ("ed/other.sep", sep("other.bin")),
        ("ed/broken.sep", String::new()),
    ];
    let expected = [
        "Meadow Zone Act 1: SonLVL.ini, SonLVL - old.ini",
        "Meadow Zone Act 2: SonLVL.ini, SonLVL - old.ini, ed/two.sep, ed/two (demo).sep",
        "broken: ed/broken.sep",
        "Green Hill Zone Act 1: ed/other.sep",
    ];
    assert_eq!(listed(&files), expected);
}

#[test]
fn namesakes_are_told_apart_by_their_folders() {
    let levels = listed(&[("all/game/project/a.ini", project_text()), ("all/hack/project/a.ini", project_text())]);
    assert_eq!([&levels[0], &levels[2]], ["Meadow Zone Act 1 (game): a.ini", "Meadow Zone Act 1 (hack): a.ini"]);
}
