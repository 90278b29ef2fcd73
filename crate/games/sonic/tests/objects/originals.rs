//! The original games' objects get their descriptions, and a hack's own objects do not.

use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;
use levelscope_level::ObjectId;
use levelscope_scene::{Command, LevelRef};
use levelscope_sonic::model::switches::Switches;
use serde_json::{Value, json};

use crate::project::*;

/// Sonic 2 and 3 keep the flips one bit lower than Sonic 1.
const LATER_X_FLIP: u16 = 1 << 13;

/// One object of a game, which the project defines by these keys, if any.
fn placed(game: &str, id: u8, subtype: u8, flips: u16, keys: &str) -> FileTree {
    let mut tree = project(id, subtype, flips);
    tree.insert(SONLVL, text(SONLVL).replace("version=S1", &format!("version={game}\nlayoutfmt=S1")).into());
    let list = if keys.is_empty() { String::new() } else { format!("[{id:02X}]\n{keys}\n") };
    tree.insert("editor/objects.ini", list.into());
    tree
}

fn class(name: &str) -> String {
    format!("codefile=Object.cs\ncodetype={name}")
}

fn meaning(tree: &FileTree) -> Value {
    report(tree, SONLVL)["objects"][0]["meaning"].clone()
}

fn fields(tree: &FileTree) -> Vec<String> {
    let line =
        |field: &Value| format!("{}: {}", field["name"].as_str().unwrap(), field["text"].as_str().unwrap_or("?"));
    meaning(tree)["fields"].as_array().unwrap().iter().map(line).collect()
}

fn level(tree: &FileTree) -> levelscope_sonic::model::Level {
    let source = LevelRef { file: SONLVL.into(), level: Some("Lantern Zone".into()) };
    let level: levelscope_sonic::model::Level = GAMES.load_level(tree, &source).value.unwrap().downcast().unwrap();
    level
}

#[test]
fn a_hacks_own_object_takes_nothing_from_the_original() {
    let own = [
        class("MyHack.Platform"),
        class("MyHack.FloatingPlatform"),
        class("S3KObjectDefinitions.Common.MeltingPlatform"),
        "name=Platform".to_owned(),
        "name=Floating mine".to_owned(),
    ];
    for keys in own {
        let meaning = meaning(&placed("S3K", 0x51, 0x15, 0, &keys));
        assert_eq!((&meaning["fields"], &meaning["decoding"]), (&json!([]), &json!("unexplained")), "{keys}");
    }
}

#[test]
fn an_original_object_is_explained_and_the_source_is_named() {
    for keys in [class("S3KObjectDefinitions.Common.FloatingPlatform"), "name=Floating Platform".into(), String::new()]
    {
        let tree = placed("S3K", 0x51, 0x11, 0, &keys);
        assert_eq!(fields(&tree), ["Moves: 64 px sideways", "Size: 48 × 24"], "{keys}");
        assert_eq!(meaning(&tree)["fields_from"], "original_game");
    }
}

#[test]
fn a_hacks_own_object_is_no_button_and_no_path_swapper() {
    let buttons = |keys| Switches::of(&level(&placed("S1", 0x32, 0, 0, keys))).buttons.len();
    assert_eq!([buttons("name=Button"), buttons("name=Button mushroom")], [1, 0]);
    let swaps = |keys: &str| {
        let level = level(&placed("S2", 3, 0, 0, keys));
        level.path_swapper(&level.objects[0]).is_some()
    };
    assert_eq!([swaps(&class("MyHack.PlaneSwitcher")), swaps("name=Garden path")], [true, false]);
}

#[test]
fn every_swapper_says_the_paths_that_the_runner_takes() {
    for (game, id) in [("S2", 3), ("S3K", 2)] {
        for (subtype, flips) in [0x00, 0x09, 0x16, 0x9B].into_iter().flat_map(|it| [(it, 0), (it, LATER_X_FLIP)]) {
            let mut tree = placed(game, id, subtype, flips, "xmlfile=swapper.xml");
            // A project's own texts may count the paths from 0.
            let xml = format!(
                "<ObjDef Name='Path Swapper'><Subtypes><Subtype id='{subtype:02X}' name='Path 0'/></Subtypes></ObjDef>"
            );
            tree.insert("editor/swapper.xml", xml.into());
            let level = level(&tree);
            let expected = level.path_swapper(&level.objects[0]).unwrap().paths.map_or(Vec::new(), |[back, on]| {
                vec![
                    format!("Going right or down: path {}", on.number()),
                    format!("Going left or up: path {}", back.number()),
                ]
            });
            assert_eq!(expected.is_empty(), flips != 0);
            let said: Vec<_> = fields(&tree).into_iter().filter(|field| field.contains(": path")).collect();
            assert_eq!(said, expected);

            let mut viewer = open(&tree, SONLVL).unwrap();
            viewer.apply(Command::Select { object: ObjectId::object(0) });
            let panel = format!("{:?}", viewer.sheet("object"));
            assert_eq!((panel.contains("path 1"), panel.contains("Path 0")), (flips == 0, false), "{panel}");
        }
    }
}

#[test]
fn the_tables_times_are_those_of_the_games_code() {
    let cases = [
        ("S1", 0x6C, 0x00, "Cycle: 256 frames, gone for 128 of them"),
        ("S1", 0x6C, 0x86, "Cycle: 1024 frames, gone for 128 of them"),
        ("S1", 0x69, 0x02, "Stays open, and then shut, for: 121 frames each"),
        ("S1", 0x69, 0xB0, "Spins every: 256 frames"),
        // Its mask, $2F, is not one less than a power of two, so it has no one period.
        ("S1", 0x6E, 0x03, "Sparks every: ?"),
        ("S2", 0x72, 0x19, "Width: 288 px"),
        ("S2", 0xC1, 0x00, "Hold for: ever"),
        ("S3K", 0x22, 0x01, "The Flybot comes: after 64 frames"),
        ("S3K", 0x1F, 0x70, "Pours for: 144 of every 256 frames"),
    ];
    for (game, id, subtype, expected) in cases {
        let keys = match (game, id) {
            ("S3K", 0x22) => class("S3KObjectDefinitions.LBZ.Alarm"),
            ("S3K", _) => class("S3KObjectDefinitions.LRZ.LavaFall"),
            _ => String::new(),
        };
        let fields = fields(&placed(game, id, subtype, 0, &keys));
        assert!(fields.iter().any(|field| field == expected), "{expected:?} is not in {fields:?}");
    }
}
