//! Where each kind of warp puts Mario.

use levelscope_run::ActionKind;
use levelscope_scene::Command;
use levelscope_sm64::model::{Arrival, Trigger};
use levelscope_sm64::sim::MARIO;
use levelscope_viewer::Viewer;

use crate::garden::*;

const CELLAR: &str = "levels/garden/areas/2/collision.inc.c";
const CELLAR_TERRAIN: &str = "TERRAIN(garden_cellar_collision),";
const LAWN_TERRAIN: &str = "TERRAIN(garden_lawn_collision),";

fn in_cellar(garden: Garden, commands: &str) -> Garden {
    garden.with(SCRIPT, CELLAR_TERRAIN, &format!("{commands} {CELLAR_TERRAIN}"))
}

/// The cellar's floor from x = 0 to 400 is that of instant warp 1.
fn with_instant_floor(commands: &str) -> Garden {
    let garden =
        Garden::new().with(HEADER, "SURFACE_VERY_SLIPPERY,", "SURFACE_VERY_SLIPPERY, SURFACE_INSTANT_WARP_1B = 0x1B,");
    in_cellar(garden.with(CELLAR, "SURFACE_BURNING", "0x1C"), commands)
}

fn cellar(garden: &Garden) -> Viewer {
    let mut viewer = garden.viewer();
    viewer.apply(Command::set_option("area", 2));
    viewer
}

fn place_mario(viewer: &mut Viewer, [x, y, z]: [i32; 3]) {
    viewer.apply(Command::act(ActionKind::Place { target: MARIO, x, y, z }));
}

fn follow(viewer: &mut Viewer, label: &str) {
    viewer.apply(command(viewer, "warps", label));
}

#[track_caller]
fn assert_mario_at(viewer: &Viewer, position: [i32; 3]) {
    assert_eq!(["x", "y (up)", "z"].map(|axis| number(viewer, "mario", axis)), position.map(f64::from));
}

#[test]
fn an_instant_warp_adds_its_displacement_to_the_middle_of_its_floor() {
    let mut viewer = cellar(&with_instant_floor("INSTANT_WARP(1, 1, -700, 30, 250),"));
    follow(&mut viewer, "Area 1");
    assert_mario_at(&viewer, [-500, 30, 250]);
    viewer.apply(Command::Reset);
    assert_mario_at(&viewer, [-500, 30, 250]);
    // The next warp forgets the place.
    follow(&mut viewer, "Area 2, node 0x0A");
    assert_mario_at(&viewer, [-550, 0, 0]);
}

#[test]
fn an_instant_warp_moves_mario_from_where_he_stands_over_its_floor() {
    for (area, label) in [(1, "Area 1"), (2, "Area 2")] {
        let mut viewer = cellar(&with_instant_floor(&format!("INSTANT_WARP(1, {area}, -700, 30, 250),")));
        place_mario(&mut viewer, [50, 120, -400]);
        follow(&mut viewer, label);
        assert_mario_at(&viewer, [-650, 150, -150]);
    }
}

#[test]
fn an_instant_warp_without_a_floor_says_so() {
    let viewer = cellar(&with_instant_floor("INSTANT_WARP(0, 1, 0, 0, 0),"));
    assert_says(&viewer, "warps", &["Instant warp 0", "no floor of this area has its surface type"]);
}

#[test]
fn a_warp_whose_floors_lie_apart_starts_on_one_of_them() {
    // Give the instant warp's surface type to both ends of the cellar and all its walls.
    let garden = with_instant_floor("INSTANT_WARP(0, 1, 0, 0, 0),").with(CELLAR, "SURFACE_DEFAULT", "0x1B");
    let level = garden.with(CELLAR, "COL_VERTEX(0, 0, 500)", "COL_VERTEX(-400, 0, 500)").level();
    let area = &level.areas[1];
    let exit = level.exits(area).pop().unwrap();
    let Some(Arrival::Point(point)) = level.arrival_by(area, &exit, None) else { panic!("{exit:?}") };
    let floor = level.find_floor(area, point.map(|part| part as f32));
    assert_eq!((point[1], area.collision.as_ref().unwrap().surfaces()[floor.surface.unwrap()].kind), (0, 0x1B));
}

/// A door in the cellar that faces +z leads to one on the lawn that faces +x.
fn with_doors() -> Garden {
    let door = |x, yaw, area| {
        format!(
            "OBJECT(MODEL_DOOR, {x}, 0, 0, 0, {yaw}, 0, BPARAM2(0x30), bhvDoorWarp), \
             WARP_NODE(0x30, LEVEL_GARDEN, {area}, 0x30, WARP_NO_CHECKPOINT),"
        )
    };
    in_cellar(Garden::new(), &door(-200, 0, 1))
        .with(SCRIPT, LAWN_TERRAIN, &format!("{} {LAWN_TERRAIN}", door(100, 90, 2)))
        .and(BEHAVIOURS, "const BehaviorScript bhvDoorWarp[] = { BEGIN(OBJ_LIST_SURFACE), BREAK() };")
}

#[test]
fn mario_appears_before_a_door_that_he_pulled_and_behind_one_that_he_pushed() {
    let cases = [
        (-300, "Area 1, node 0x30", 400),
        (300, "Area 1, node 0x30", -200),
        (-300, "from its other side", -200),
        (300, "from its other side", 400),
    ];
    for (z, link, x) in cases {
        let mut viewer = cellar(&with_doors());
        place_mario(&mut viewer, [-200, 0, z]);
        follow(&mut viewer, link);
        assert_mario_at(&viewer, [x, 0, 0]);
    }
}

#[test]
fn from_afar_mario_takes_a_door_from_the_side_with_more_floor() {
    for (z, x) in [(400, 400), (-400, -200)] {
        let mut viewer =
            cellar(&with_doors().with(SCRIPT, "MODEL_DOOR, -200, 0, 0", &format!("MODEL_DOOR, -200, 0, {z}")));
        // He is past the door, on the side with less floor.
        place_mario(&mut viewer, [700, 0, z * 9 / 8]);
        follow(&mut viewer, "Area 1, node 0x30");
        assert_mario_at(&viewer, [x, 0, 0]);
    }
}

#[test]
fn the_side_of_a_door_goes_along_to_another_level() {
    let garden = with_doors().with(SCRIPT, "0x30, LEVEL_GARDEN, 1, 0x30", "0x30, LEVEL_LOOKOUT, 1, 0x30");
    let mut viewer = cellar(&garden);
    place_mario(&mut viewer, [-200, 0, 300]);
    let visit = viewer.apply(command(&viewer, "warps", "Lookout, node 0x30")).visit.unwrap();
    // The garden stands in for the other level, since it has that door.
    let mut other = with_doors().viewer();
    other.apply(visit.then);
    assert_mario_at(&other, [-200, 0, 0]);
}

#[test]
fn mario_is_lifted_onto_a_floor_just_above_a_node_and_left_in_the_air() {
    for (written, height) in [(-60, 0), (300, 300)] {
        let mut viewer = Garden::new().with(SCRIPT, "-550, 0, 0", &format!("-550, {written}, 0")).viewer();
        follow(&mut viewer, "Area 2, node 0x0A");
        assert_mario_at(&viewer, [-550, height, 0]);
    }
}

#[test]
fn a_node_has_the_object_of_the_act_that_is_shown() {
    let pipe = "OBJECT(MODEL_PIPE, -550";
    let other = "OBJECT_WITH_ACTS(MODEL_PIPE, 600, 0, 0, 0, 0, 0, BPARAM2(0x0A), bhvWarpPipe, ACT_2),";
    for (act, x) in [(1, -550), (2, 600)] {
        let mut viewer = Garden::new().with(SCRIPT, pipe, &format!("{other} {pipe}")).viewer();
        viewer.apply(Command::set_option("act", act));
        follow(&mut viewer, "Area 2, node 0x0A");
        assert_mario_at(&viewer, [x, 0, 0]);
    }
}

#[test]
fn of_two_nodes_with_one_id_only_the_later_is_an_exit() {
    let level = in_cellar(Garden::new(), "WARP_NODE(0x0A, LEVEL_GARDEN, 1, 0x0C, WARP_NO_CHECKPOINT),").level();
    let mut exits = level.exits(&level.areas[1]);
    exits.retain(|exit| matches!(exit.trigger, Trigger::Node { id: 0x0A, .. }));
    assert_eq!(Vec::from_iter(exits.iter().map(|exit| exit.destination.node)), [0x0C]);
}
