use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;
use levelscope_sm64::describe_project;
use levelscope_sm64::model::{NO_FLOOR, Source, SurfaceClass};

use crate::garden::*;

#[test]
fn the_three_kinds_of_object_are_placed_by_the_games_rules() {
    let level = Garden::new().level();
    let objects = &level.areas[0].objects;
    let facts = |index: usize| {
        let object = &objects[index];
        (object.source, object.angles[1], object.parameters.0, object.second_byte())
    };
    assert_eq!(facts(TELEPORTER), (Source::Script, 0, 0x0C0C_0000, 0x0C));
    assert_eq!(facts(SIGN), (Source::Macro, 0x2000, 0x0001_0000, 1));
    assert_eq!(facts(BOX), (Source::Macro, 0, 0x0001_0000, 1));
    assert_eq!(facts(BARRED_COIN), (Source::Macro, 0, 0x0000_FF00, 0));
    assert_eq!(facts(PIPE), (Source::Special, 0x4000, 0x000B_0000, 0));
    let acts = |index: usize| Vec::from_iter((1..=6).filter(|&act| objects[index].spawns_in(act)));
    assert_eq!([acts(STAR), acts(BARRED_COIN), acts(CART)], [vec![1, 2], vec![], vec![1, 2, 3, 4, 5, 6]]);
    assert_eq!(objects[CART].place.to_string(), "levels/garden/script.c:5");
    assert_eq!(level.areas[0].warp_node(0x0B).unwrap().object, Some(PIPE));
    assert_eq!(level.start.unwrap().yaw, 0x4000);
}

#[test]
fn floors_are_found_from_78_above_and_water_strictly_inside() {
    let level = Garden::new().level();
    let lawn = &level.areas[0];
    let cellar = level.areas[1].collision.as_ref().unwrap();
    let height = |point| level.find_floor(lawn, point).height;
    assert_eq!([[0.0, 322.0, -1000.0], [0.0, 321.9, -1000.0], [3000.0, 0.0, 0.0]].map(height), [400.0, 0.0, -2000.0]);
    assert_eq!([[8192.0, 0.0, 0.0], [65536.0, 0.0, 0.0]].map(height), [NO_FLOOR, 0.0]);
    assert_eq!([700.0, 701.0].map(|x| level.water_level(lawn, x, 800.0)), [None, Some(-50)]);
    assert_eq!(
        [SurfaceClass::Floor, SurfaceClass::Wall, SurfaceClass::Ceiling].map(|class| cellar.count(class)),
        [6, 8, 2]
    );
}

#[test]
fn the_project_lists_its_levels_and_what_scripts_set() {
    let project = describe_project(&Garden::new().tree()).value.unwrap().unwrap();
    assert_eq!(project["levels"], serde_json::json!(["garden", "lookout"]));
    let [cart, coin] = ["bhvCart", "bhvLastingCoin"].map(|name| &project["behaviours"][name]);
    assert_eq!(
        (&cart["object_list"], &cart["script"]["hitbox"]["radius"]),
        (&"OBJ_LIST_GENACTOR".into(), &120.0.into())
    );
    assert_eq!((&coin["script"]["flags"], coin["script"]["hitbox"].is_null()), (&0x4001.into(), true));
}

#[test]
fn conditions_macros_and_expressions_are_those_of_c() {
    let header = "#define PAIR(name, x) OBJECT(0, x, 0, 0, 0, 0, 0, 0, bhv##name), OBJECT(0, -(x), 0, 0, 0, 0, 0, 0, bhv##name)\n\
        #define TWICE(x) \\\n ((x) * 2)\n#define PLACE OBJECT\n#define FAR 1\n#undef FAR\n#define FAR 2\n";
    let body = "#if defined(VERSION_JP) || UNSET\n bad words\n#elif VERSION_US && !defined UNSET\n PAIR(Tree, TWICE(TWICE(3))),\n\
        #else\n#if 1\n more bad words\n#endif\n#endif\n\
        PLACE(0, (s16) 0x18000, 1.5f * 4 /* , */, FAR > 1 ? 010 : 9, 0, 0, 0, 7 - 2 - 1 << 16, bhvTree), // ,\n\
        #undef FAR\n#define FAR 0\n RETURN(),";
    let level =
        Garden::new().with(SCRIPT, "static", &format!("{header}static")).with(SCRIPT, "    RETURN(),", body).level();
    let added = Vec::from_iter(
        level.areas[0].objects[9..12].iter().map(|tree| (&*tree.behaviour, tree.position, tree.second_byte())),
    );
    assert_eq!(added, [("bhvTree", [12, 0, 0], 0), ("bhvTree", [-12, 0, 0], 0), ("bhvTree", [-32768, 6, 8], 4)]);
}

#[test]
fn mistakes_are_told_with_file_and_line_and_the_rest_loads() {
    let (level, problems) = Garden::new()
        .with(SCRIPT, "\n\n", "\n#include \"lost.h\"\n")
        .with(SCRIPT, "OBJECT(MODEL_CART", "OBJEKT(MODEL_CART")
        .with(SCRIPT, "BPARAM2(4)", "BPARAM2(FOUR)")
        .with(SCRIPT, "bhvLift", "bhvLyft")
        .with(SCRIPT, "0, bhvMetalCap),", "0, bhvMetalCap,")
        .with(SCRIPT, "LEVEL_GARDEN, 2, 0x0A", "LEVEL_GARDEN, 2, 0x44")
        .with(LAWN, "COL_WATER_BOX_INIT(1)", "COL_WATER_BOX_INIT(2)")
        .load();
    let line = Garden::new().0[LAWN].lines().position(|line| line.contains("BOX_INIT")).unwrap() + 1;
    assert_eq!(
        problems,
        [
            format!("{SCRIPT}, line 2: lost.h cannot be included: the file is missing"),
            format!("{SCRIPT}, line 5: OBJEKT is an unknown macro, and is left out"),
            format!("{SCRIPT}, line 10: the bracket of OBJECT is never closed"),
            format!("{SCRIPT}, line 6: FOUR is not defined"),
            format!("{LAWN}, line {line}: COL_WATER_BOX_INIT counts 2, but 1 follow, which the game misreads"),
            format!("{SCRIPT}, line 9: there is no behaviour named bhvLyft"),
            format!("{SCRIPT}, line 22: node 0x0B leads to node 0x44 in area 2, which has no such node"),
        ]
    );
    assert_eq!(level.areas[0].objects.len(), 14);
    assert_eq!(level.areas[0].collision.as_ref().unwrap().water_boxes.len(), 1);
}

#[test]
fn windows_habits_change_nothing() {
    let plain = Garden::new();
    let mut tree = FileTree::default();
    for (index, (path, text)) in plain.0.iter().enumerate() {
        let text =
            format!("\u{feff}// é\t{}", text.replace("levels/garden/", "Levels\\Garden\\").replace('\n', "\r\n"));
        let text = text.replacen("// é\t", "/* é */\t", 1);
        let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        tree.insert(
            &format!("My Hack/{}", path.replace("include", "INCLUDE")),
            if index % 2 == 0 { text.into_bytes() } else { utf16 },
        );
    }
    let (level, problems) = load(&tree, &format!("My Hack/{SCRIPT}"));
    assert_eq!((&level.areas[0].objects, problems), (&plain.level().areas[0].objects, Vec::new()));
}

#[test]
fn without_a_listing_it_asks_for_what_it_needs_and_nothing_else() {
    let garden = Garden::new().and("levels/garden/leveldata.c", "#include \"levels/garden/areas/1/model.inc.c\"\n");
    let mut tree = FileTree::open_ended();
    let mut asked = Vec::new();
    let mut settle = |tree: &mut FileTree, needs: &dyn Fn(&FileTree) -> Vec<String>| {
        while let paths @ [_, ..] = &needs(tree)[..] {
            paths.iter().for_each(|path| tree.insert(path, garden.0.get(path).expect(path).clone().into_bytes()));
            asked.extend_from_slice(paths);
        }
    };
    settle(&mut tree, &|tree| GAMES.find_levels(tree, "").needs);
    assert_eq!(GAMES.find_levels(&tree, "").value.unwrap().len(), 2);
    settle(&mut tree, &|tree| GAMES.load_level(tree, &source(SCRIPT)).needs);
    assert_eq!(load(&tree, SCRIPT).1, [""; 0]);
    assert!(!asked.iter().any(|path| path.contains("lookout")), "{asked:?}");
}

#[test]
fn a_levels_folder_alone_gives_its_geometry_and_says_what_is_missing() {
    let mut tree = FileTree::default();
    for (path, text) in Garden::new().0.into_iter().filter(|(path, _)| path.starts_with("levels/garden/")) {
        tree.insert(&path["levels/".len()..], text.into_bytes());
    }
    assert_eq!(GAMES.find_levels(&tree, "").value.unwrap()[0].name, "Garden");
    let (level, problems) = load(&tree, "garden/script.c");
    assert_eq!(level.find_floor(&level.areas[0], [0.0, 500.0, -1000.0]).height, 400.0);
    assert!(problems.iter().any(|problem| problem.contains("Open the project's whole folder")), "{problems:?}");
}

#[test]
fn roms_and_patches_are_recognised_whatever_their_names() {
    let mega_drive = [vec![0; 0x100], b"SEGA GENESIS".to_vec()].concat();
    let cases: [(&str, &[u8], &str, &str); 5] = [
        ("game.z64", b"\x80\x37\x12\x40", "Nintendo 64 ROM", "open a source folder"),
        ("renamed.map", b"\x37\x80\x40\x12", "Nintendo 64 ROM", "open a source folder"),
        ("game.bin", &mega_drive, "Mega Drive ROM", "disassembly"),
        ("hack", b"BPS1", "patch", "open a .MAP"),
        ("hack.xdelta", b"", "patch", "disassembly"),
    ];
    for (name, bytes, what, instead) in cases {
        let mut tree = FileTree::default();
        tree.insert(name, bytes.to_vec());
        let problem = GAMES
            .find_levels(&tree, name)
            .value
            .and_then(|_| GAMES.load_level(&tree, &source(name)).value)
            .err()
            .unwrap();
        assert!(
            problem.file == name && problem.message.contains(what) && problem.message.contains(instead),
            "{problem}"
        );
    }
}
