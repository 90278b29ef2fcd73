//! Hacks with macros, tables and folders of their own.

use levelscope_sm64::WarpCheck;
use levelscope_sm64::model::{Family, Field, Op};

use crate::garden::*;

const PIT: &str = "levels/pit/script.c";
const PIT_DATA: &str = "levels/pit/leveldata.c";
const YARD: &str = "levels/yard/script.c";

fn quarry() -> Garden {
    Garden::fixture("quarry")
}

fn problems(project: Garden, script: &str) -> Vec<String> {
    load(&project.tree(), script).1
}

#[test]
fn a_projects_own_macros_place_objects_in_its_own_layout() {
    let level = quarry().level_of(PIT);
    let objects = &level.areas[0].objects;
    let positions = Vec::from_iter(objects.iter().take(4).map(|object| object.position));
    assert_eq!(positions, [[0, 0, 0], [100, 0, 0], [200, 0, 0], [70000, 0, 70000]]);
    assert_eq!((objects[1].angles[1], objects[1].acts.0, objects[2].acts.0), (0x4000, 0x1F, 2));
    assert_eq!((objects[2].place.line, objects[0].model_symbol.as_deref()), (11, Some("boulder_geo")));
}

#[test]
fn words_that_are_written_out_are_commands_too() {
    let words = "CMD_BBBB(0x26, 8, 0x33, 2), CMD_BBBB(1, 0x0A, 0, 0), 0x26083402, 0x010A0000,\nEND_AREA";
    let level = Garden::new().with(SCRIPT, "END_AREA", words).level();
    for id in [0x33, 0x34] {
        let to = &level.areas[0].warp_node(id).unwrap().destination;
        assert_eq!((&*to.level, to.area, to.node), ("LEVEL_GARDEN", 1, 0x0A));
    }
}

#[test]
fn collision_is_what_its_macros_make_and_as_wide_as_its_type() {
    let level = quarry().level_of(PIT);
    let surfaces = level.areas[0].collision.as_ref().unwrap().surfaces();
    assert_eq!((surfaces.len(), surfaces[1].corners[2]), (2, [80000, 0, -80000]));
    assert_eq!(level.names.symbol(Family::Surface, surfaces[0].kind), "SURFACE_GRAVEL");
    assert_eq!(level.find_floor(&level.areas[0], [70000.0, 0.0, -70000.0]).surface, Some(1));
    let narrow = problems(quarry().with(HEADER, "TYPE s32", "TYPE s16"), PIT);
    assert_eq!(narrow[0], format!("{PIT_DATA}, line 9: -80000 does not fit in 16 bits, so the game takes -14464"));
    let (level, told) = Garden::new().with(SCRIPT, "-600", "64936").load();
    assert_eq!(level.areas[0].objects[CART].position[0], -600);
    assert_eq!(told, [format!("{SCRIPT}: it has coordinates of 32768 and more, which the game takes as negative")]);
}

#[test]
fn behaviours_are_found_where_the_project_keeps_them_and_read_by_their_bytes() {
    let scripts = quarry().level_of(PIT).scripts;
    let rock = &scripts.instructions[scripts.behaviours[scripts.find("bhvRock").unwrap()].instructions.clone()];
    assert_eq!(rock[1].op, Op::SetBits(Field::FLAGS, 0x41));
    assert!(matches!(rock[2].op, Op::SetInt(_, 0x4000)));
    let apart = "#include \"sm64.h\"\nconst Script bhvCrane[] = { BEGIN(OBJ_LIST_LEVEL), BREAK() };";
    let level = quarry().with(PIT, "bhvRock", "bhvCrane").and("actors/crane/script_data.c", apart).level_of(PIT);
    assert!(level.scripts.find("bhvCrane").is_some());
}

#[test]
fn the_engines_source_says_what_mario_arrives_at() {
    let level = quarry().level_of(PIT);
    assert_eq!((level.areas[0].warp_object(2, None), level.engine.has_mario_bit), (Some(5), false));
    let by_node = quarry().with("src/game/area.c", "get_destination", "other");
    assert_eq!(
        problems(by_node, PIT),
        [format!("{PIT}, line 15: node 0x01 leads to node 0x02 in area 1, which has no such node")]
    );
}

#[test]
fn a_project_can_pack_macro_objects_itself() {
    let own = "#define SIGN_AT(x) (0x40 << 9 | (macro_sign + 0x1F)), x, 0, 0, 1\nconst MacroObject";
    let list = "levels/garden/areas/1/macro.inc.c";
    let level = Garden::new().with(list, "const MacroObject", own).with(list, "{", "{ SIGN_AT(7),").level();
    let sign = &level.areas[0].objects[COIN];
    assert_eq!((sign.preset.as_deref(), sign.position, sign.angles[1]), (Some("macro_sign"), [7, 0, 0], 0x8000));
}

#[test]
fn every_line_that_is_passed_over_is_a_problem() {
    let coin = "MACRO_OBJECT(macro_coin, 0, 0, 0, 0), MACRO_OBJECT_END";
    let cases = [
        (
            PIT,
            "SILENCE()",
            "FOG(9)",
            "script.c, line 16: FOG expands to no command that Levelscope knows, and is left out",
        ),
        (PIT, "SILENCE()", "0x77040000", "script.c, line 16: this line expands to no command"),
        (PIT, "SILENCE()", "OBJECT_ALWAYS(1)", "line 16: OBJECT_ALWAYS takes 10 arguments, and has 1 here"),
        (PIT, "EXIT(),", "EXIT(), TERRAIN(a),", "line 20: the script has ended with EXIT, so the game never gets here"),
        (
            PIT_DATA,
            "COL_TRI_STOP",
            "1, 2, 3, 4, 5, COL_TRI_STOP",
            "leveldata.c, line 15: this line expands to no command",
        ),
        (PIT_DATA, "COL_END(),", "COL_END(), COL_TRI(0, 1, 2)", "line 16: the list has ended with COL_END"),
        (PIT_DATA, "MACRO_OBJECT_END", coin, "line 18: MACRO_OBJECTS does nothing in this project"),
        ("src/game/behavior_data.c", "FLAGS(0x41)", "BC_B(0x71)", "line 8: BC_B is a command of this project's own"),
    ];
    for (file, old, new, expected) in cases {
        let told = problems(quarry().with(file, old, new), PIT);
        assert!(matches!(&told[..], [only] if only.contains(expected)), "{expected}: {told:?}");
    }
}

#[test]
fn an_include_inside_an_array_is_read_whatever_its_name() {
    let quad = "COL_QUAD(0, 1, 2, 3),";
    let split = quarry().with(PIT_DATA, quad, "#include \"top.inc.c\"").and("levels/pit/top.inc.c", quad);
    assert_eq!(split.level_of(PIT).areas[0].collision.as_ref().unwrap().surfaces().len(), 2);
}

#[test]
fn each_file_sees_only_the_macros_of_its_own_headers() {
    let level = Garden::fixture("macro-in-two-files").level_of(YARD);
    assert_eq!(level.areas[0].collision.as_ref().unwrap().surfaces()[0].kind, 1);
}

#[test]
fn a_script_may_be_among_the_actors() {
    assert_eq!(Garden::fixture("script-among-actors").level_of(YARD).areas[0].objects.len(), 1);
}

#[test]
fn warps_are_followed_into_other_levels() {
    let findings = |destination: &str| {
        let project = Garden::fixture("warp-to-other-level").with(YARD, "LEVEL_SHED, 3, 0x55", destination);
        let project = project.and("levels/level_defines.h", "STUB_LEVEL(\"\", LEVEL_UNUSED)\n");
        let mut check = WarpCheck::default();
        check.add(&project.level_of(YARD));
        check.wanted().iter().for_each(|other| check.add_destination(&project.level_of(&other.file)));
        Vec::from_iter(check.findings().into_iter().map(|finding| finding.message))
    };
    assert_eq!(findings("LEVEL_SHED, 3, 0x55"), ["node 0x0A leads to area 3 of shed, which has only area 1"]);
    assert_eq!(findings("2, 1, 0x55"), ["node 0x0A leads to node 0x55 in area 1 of shed, which has no such node"]);
    assert_eq!(findings("LEVEL_UNUSED, 1, 0"), ["node 0x0A leads to LEVEL_UNUSED, which is a stub with no script"]);
    assert_eq!(findings("LEVEL_SHED, 1, 0xF8"), [""; 0]);
}

#[test]
fn a_node_that_nothing_leaves_by_gets_no_warning() {
    let arrival = Garden::new().with(SCRIPT, "0x0A, LEVEL_GARDEN, 1, 0x0A", "0x0A, LEVEL_GARDEN, 9, 0x0A");
    assert_eq!(problems(arrival, SCRIPT), [""; 0]);
    let unused = Garden::new().with(SCRIPT, "END_AREA", "WARP_NODE(0x40, LEVEL_GARDEN, 9, 0, 0), END_AREA");
    let told = unused.tree().load(|reader| levelscope_sm64::loader::read_level(reader, SCRIPT, None)).diagnostics;
    assert_eq!(Vec::from_iter(told.iter().map(|problem| problem.severity)), [levelscope_level::Severity::Note]);
}

#[test]
fn collision_may_be_plain_words_or_bytes() {
    let words: [i16; 18] = [0x40, 3, -9, 0, -9, 0, 0, 300, 9, 0, -9, 1, 1, 0, 1, 2, 0x41, 0x42];
    let bytes = Vec::from_iter(words.into_iter().flat_map(i16::to_be_bytes));
    for (kind, numbers) in [("Collision", format!("{words:?}")), ("u8", format!("{bytes:?}"))] {
        let array = format!("const {kind} plain[] = {{ {} }};", numbers.trim_matches(['[', ']']));
        let level = quarry().with(PIT, "pit_collision", "plain").and(PIT_DATA, &array).level_of(PIT);
        let [only] = level.areas[0].collision.as_ref().unwrap().surfaces() else { panic!("not one triangle") };
        assert_eq!((only.kind, only.corners), (1, [[-9, 0, -9], [0, 0, 300], [9, 0, -9]]));
    }
}

#[test]
fn a_script_kept_inside_a_levels_folder_is_no_level() {
    let project = quarry().and("levels/pit/old/script.c", "").and("levels/pit/old/leveldata.c", "");
    assert_eq!(levelscope_harness::GAMES.find_levels(&project.tree(), "").value.unwrap().len(), 1);
}

#[test]
fn a_command_may_be_redefined_for_any_number_of_arguments() {
    let own = "#define OBJECT(...) OBJECT_WITH_ACTS(__VA_ARGS__, ACT_2)\nstatic";
    assert_eq!(Garden::new().with(SCRIPT, "static", own).level().areas[0].objects[CART].acts.0, 2);
}
