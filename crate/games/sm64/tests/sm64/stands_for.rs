//! What objects spawn, their paths, and paintings.

use levelscope_harness::GAMES;
use levelscope_level::ObjectId;
use levelscope_render::space::{Eye, Vec3};
use levelscope_render::{Camera, Lens, Point, Viewport};
use levelscope_scene::Command;
use levelscope_viewer::{Link, Request, Viewer};

use crate::art::{TRIANGLE, lawn};
use crate::garden::*;

const CODE: &str = "src/game/behavior_actions.c";
const DATA: &str = "levels/garden/leveldata.c";
const VANE_LINE: &str = "OBJECT(MODEL_VANE, 400, 0, 600, 0, 0, 0, BPARAM2(4), bhvWeatherVane)";
const OWNER: ObjectId = ObjectId::object(VANE as u32);

/// In the vane's place, an object at `place` (x, y, z and yaw) whose behaviour calls the C function `spawn`.
fn placing(behaviour: &str, place: [i32; 4], parameters: u32, code: &str) -> Garden {
    let [x, y, z, yaw] = place;
    let script =
        |name: &str, commands| format!("const BehaviorScript {name}[] = {{ BEGIN(OBJ_LIST_LEVEL), {commands} }};\n");
    Garden::new()
        .with(SCRIPT, VANE_LINE, &format!("OBJECT(MODEL_NONE, {x}, {y}, {z}, 0, {yaw}, 0, {parameters}, {behaviour})"))
        .and(BEHAVIOURS, &script(behaviour, "BEGIN_LOOP(), CALL_NATIVE(spawn), END_LOOP(),"))
        .and(CODE, &format!("{code}\n{}", if code.contains("void spawn") { "" } else { "void spawn(void) {}\n" }))
}

fn open(garden: &Garden, eye: Option<Eye>) -> Viewer {
    let camera = Some(Camera { centre: Point::ZERO, zoom: 0.25 });
    let link = Link { eye, camera, ..Link::parse(&format!("file={SCRIPT}")).unwrap() };
    let (tree, viewport) = (garden.tree(), Viewport::new(1200.0, 800.0, 1.0));
    let mut viewer = Viewer::open(GAMES, &tree, &Request::Link(Box::new(link)), viewport).value.unwrap();
    let loaded = viewer.loading_art(tree).advance(&mut || true).unwrap();
    viewer.take_art(loaded.used, loaded.diagnostics);
    viewer
}

fn click(viewer: &mut Viewer, [x, z]: [f64; 2]) -> Option<ObjectId> {
    let lens = Lens::new(viewer.link().camera.unwrap(), Viewport::new(1200.0, 800.0, 1.0));
    let Point { x, y } = lens.project(Point::new(x, z));
    viewer.apply(Command::Click { x, y });
    viewer.link().selection
}

#[track_caller]
fn assert_inspected(garden: &Garden, phrases: &[&str]) {
    let mut viewer = open(garden, None);
    select(&mut viewer, VANE);
    assert_says(&viewer, "object", phrases);
}

#[test]
fn a_formation_turns_with_its_object_and_drops_its_coins_unless_they_fly() {
    let formation = |place, byte_2: u32| placing("bhvCoinFormation", place, byte_2 << 16, "");
    // The row reaches from the lawn into the pond.
    assert_inspected(&formation([600, 100, 800, 90], 0), &["5 coins, dropped", "280, 0, 800", "920, -250, 800"]);
    assert_inspected(&formation([600, 100, 800, 90], 0x10), &["5 coins. ", "280, 100, 800", "920, 100, 800"]);
    assert_inspected(&formation([0, 50, 0, 0], 1), &["5 coins. ", "0, 562, 0"]);
    assert_inspected(&formation([0, 50, 0, 0], 2), &["8 coins, dropped", "212, 0, -212"]);
    assert_inspected(&formation([0, 50, 0, 0], 3), &["8 coins. ", "200, 250, 0", "0, 450, 0"]);
    assert_inspected(&formation([0, -9000, 0, 0], 0), &["0 coins", "5 more, but the area has no floor"]);
}

#[test]
fn an_arrow_has_the_projects_own_shape_less_the_coins_that_are_taken() {
    let table = "s16 sCoinArrowPositions[][2] = { { 10, 20 }, { 30, 40 }, { -50, 60 } };";
    assert_inspected(&placing("bhvCoinFormation", [0; 4], 0x04_02_00, table), &["2 coins", "10, 0, 20", "-50, 0, 60"]);
}

#[test]
fn a_goomba_of_a_triplet_has_its_model_and_selects_its_spawner() {
    let triplet = |byte_2: u32| {
        placing("bhvGoombaTripletSpawner", [0; 4], byte_2 << 16, "")
            .and("include/model_ids.h", "#define MODEL_GOOMBA MODEL_CART\n")
    };
    assert_inspected(&triplet(2 << 2), &["5 Goombas"]);
    assert_inspected(&triplet(0), &["3 Goombas", "500, 0, 0"]);
    assert_eq!(triplet(0).level().areas[0].objects.len(), Garden::new().level().areas[0].objects.len());

    let mut viewer = open(&triplet(0), None);
    assert_eq!(click(&mut viewer, [500.0, 0.0]), Some(OWNER));
    let parts =
        open(&triplet(1), Some(Eye::flying(Vec3::new(-3000.0, 300.0, 0.0), 0.0))).paint().mesh_frame.unwrap().parts;
    let scales = parts.iter().filter(|part| part.owner == Some(OWNER)).map(|part| part.placement.x_axis.length());
    assert_eq!(Vec::from_iter(scales), [3.5; 3]);
}

fn with_paths(garden: Garden) -> Garden {
    let paths = "const Trajectory garden_trajectory_near[] = {
            TRAJECTORY_POS(0, 0, 0, 0), TRAJECTORY_POS(1, 300, 0, 400), TRAJECTORY_END() };
        const Trajectory garden_trajectory_far[] = { 0, -800, 0, -400, 1, 0, 0, -400, 2, 0, 0, -300, -1 };";
    let file = "levels/garden/areas/1/trajectory.inc.c";
    garden.and(DATA, &format!("#include \"{file}\"\n")).and(file, paths)
}

#[test]
fn a_platform_takes_the_path_that_its_byte_picks_from_the_table() {
    let code = "const Trajectory *sPaths[] = { elsewhere_trajectory, garden_trajectory_far, garden_trajectory_near };
        void spawn(void) { cur_obj_follow_path(sPaths[o->oBhvParams2ndByte]); }";
    let platform = |byte_2: u32| with_paths(placing("bhvPlatformOnTrack", [0; 4], byte_2 << 16, code));
    assert_inspected(&platform(0x32), &["It follows garden_trajectory_near: 2 points, 500 long"]);
    assert_inspected(&platform(1), &["garden_trajectory_far: 3 points, 900 long, from -800, 0, -400 to 0, 0, -300"]);
    assert_eq!([1, 0].map(|byte_2| click(&mut open(&platform(byte_2), None), [-300.0, -400.0])), [Some(OWNER), None]);
    // A behaviour of a hack's own gets the nearest.
    assert_inspected(&with_paths(placing("bhvKite", [-700, 0, -400, 0], 0, code)), &["garden_trajectory_far"]);
}

#[test]
fn a_path_can_be_written_in_the_code_and_the_level_opens_without_its_own() {
    let code = "static Trajectory sLoop[] = { 0, 1, 2, 3, 1, 1, 2, 13, -1 }; void spawn(void) { follow(sLoop); }";
    let garden = with_paths(placing("bhvMantaRay", [0; 4], 0, code));
    assert_inspected(&garden, &["It follows sLoop: 2 points, 10 long"]);
    let used = GAMES.load_level(&garden.tree(), &source(SCRIPT)).used;
    assert!(!used.iter().any(|file| file.contains("trajectory")), "released links hold a sum of these files");
}

/// The second painting of its table, 1228 wide. It faces along x, and leads to the lookout.
fn gallery() -> Garden {
    let painting = format!(
        "struct Painting other = {{ .id = 0, .size = 614.0f, .normalDisplayList = trial }};
        struct Painting view = {{ 2, 1, 0, 0, 0, 0, 0, 0.0f, 90.0f, -300.5f, 100.0f, 600.0f, {} trial, 0, 0, 32, 32, 0, 0,
            0xFF, 0, 0, 0, 1228.0f }};",
        "0.0f, ".repeat(15)
    );
    let tables =
        "struct Painting *sOwn[] = { &view, &other, NULL }; struct Painting **sPaintingGroups[] = { NULL, sOwn };";
    let node = "PAINTING_WARP_NODE(6, LEVEL_LOOKOUT, 1, 0x20, WARP_NO_CHECKPOINT), TERRAIN(garden_lawn_collision)";
    Garden::new()
        .drawing("GEO_ASM(PAINTING_ID(0, 1), geo_painting_draw),", TRIANGLE)
        .declaring(&painting)
        .and("src/game/paintings.c", tables)
        .with(SCRIPT, "TERRAIN(garden_lawn_collision)", node)
}

#[test]
fn a_painting_hangs_in_its_place_at_its_size() {
    let art = gallery().art();
    let corners = art.paintings[&1][0].corners().map(|corner| corner.floor().to_array());
    assert_eq!([corners[0], corners[2]], [[-301.0, 100.0, 600.0], [-301.0, 1328.0, -628.0]]);
    // The picture's corners are 100 apart in its display list.
    let bounds = lawn(&art).bounds;
    assert_eq!((bounds.max - bounds.min).round().to_array(), [200.0, 0.0, 200.0]);
}

#[test]
fn a_click_on_a_painting_says_where_it_leads_and_goes_there() {
    let mut viewer = open(&gallery(), None);
    assert_eq!(click(&mut viewer, [-280.0, 300.0]), None);
    assert_says(&viewer, "painting", &["Painting to ", "Size: 1228 × 1228", "0x06 to 0x08"]);
    assert!(
        matches!(command(&viewer, "painting", "Jump in"), Command::Visit { source, .. } if source.file.contains("lookout"))
    );
    click(&mut viewer, [100.0, 300.0]);
    assert!(viewer.status().panels.iter().all(|panel| panel.id != "painting"));
}
