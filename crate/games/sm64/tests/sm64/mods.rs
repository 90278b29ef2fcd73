//! Mods of sm64coopdx.

use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;
use levelscope_sm64::WarpCheck;
use levelscope_sm64::model::Family;
use levelscope_viewer::{Level, Viewer};

use crate::garden::*;

const PARK: &str = "levels/bob/script.c";
const HILL: &str = "levels/hill/custom.script.c";

fn picnic() -> Garden {
    Garden::fixture("picnic")
}

fn names(tree: &FileTree) -> Vec<String> {
    GAMES.find_levels(tree, "").value.unwrap().into_iter().map(|entry| entry.name).collect()
}

#[test]
fn an_export_with_no_headers_opens() {
    let project = Garden::fixture("coop-mod");
    assert_eq!(names(&project.tree()), ["Yard"]);
    let area = project.level_of("levels/yard/script.c").areas.remove(0);
    assert_eq!((area.collision.unwrap().surfaces().len(), area.objects.len()), (1, 1));
}

#[test]
fn lua_names_the_levels_and_the_behaviours() {
    assert_eq!(names(&picnic().tree()), ["Windy Hill (hill)", "Picnic Park (bob)"]);
    let level = picnic().level_of(PARK);
    assert_eq!((&*level.identity.acts[0], level.engine.takes_highest_floor), ("Find the Basket", true));
    let basket = &level.scripts.behaviours[level.scripts.find("bhvHamper").unwrap()];
    assert_eq!((&*basket.list, basket.place.to_string()), ("SURFACE", "objects.lua:1".into()));
    let area = &level.areas[0];
    let facts = Vec::from_iter(area.objects[1..].iter().map(|it| (&*it.behaviour, it.second_byte(), it.acts.0)));
    assert_eq!(facts, [("bhvWarpPipe", 11, 0x3F), ("bhvHamper", 0x30, 6), ("macro_wooden_signpost", 8, 0x3F)]);
    assert_eq!(
        level.names.symbol(Family::Surface, area.collision.as_ref().unwrap().surfaces()[0].kind),
        "SURFACE_VERY_SLIPPERY"
    );
    let mut viewer = Viewer::offscreen(Level::new(level));
    select(&mut viewer, 3);
    assert_says(&viewer, "object", &["Wooden signpost", "do not run here"]);
}

#[test]
fn warps_are_checked_within_the_mod_and_not_into_the_game() {
    let findings = |project: Garden| {
        let mut check = WarpCheck::default();
        [PARK, HILL].into_iter().for_each(|script| check.add(&project.level_of(script)));
        Vec::from_iter(check.findings().into_iter().map(|finding| finding.message))
    };
    assert_eq!(findings(picnic()), [""; 0]);
    let astray = picnic().with(PARK, "LEVEL_HILL, 0x01", "LEVEL_HILL, 0x02");
    assert_eq!(findings(astray), ["node 0x0B leads to area 2 of hill, which has only area 1"]);
}

#[test]
fn a_level_opens_from_a_link_that_lists_only_its_script() {
    let project = picnic();
    let mut tree = FileTree::open_ended();
    tree.list(PARK);
    while let needs @ [_, ..] = &GAMES.load_level(&tree, &source(PARK)).needs[..] {
        for path in needs {
            match project.0.get(path) {
                Some(text) => tree.insert(path, text.clone().into_bytes()),
                None => tree.refuse(path, "the file is missing"),
            }
        }
    }
    let (level, problems) = load(&tree, PARK);
    assert_eq!((&level.areas[0].objects, problems), (&project.level_of(PARK).areas[0].objects, Vec::new()));
}

#[test]
fn what_cannot_be_read_of_a_mod_is_told() {
    let computed = picnic().with("main.lua", "0x30", "size()");
    let told = load(&computed.tree(), PARK).1;
    let unknown = "BASKET_SIZE is unknown, and is taken as 0. It is misspelt, or gets its value when the mod runs";
    assert_eq!(told, [format!("{PARK}, line 15: {unknown}")]);
    let compiled = ["bob", "hilltop", "bobsled"].map(|name| format!("levels/level_{name}_entry.lvl"));
    let project = compiled.iter().fold(picnic(), |project, file| project.and(file, "DYNOSBIN"));
    let told = GAMES.find_levels(&project.tree(), "").diagnostics;
    assert!(matches!(&told[..], [only] if only.file == compiled[2] && only.message.contains("compiled")), "{told:?}");
}
