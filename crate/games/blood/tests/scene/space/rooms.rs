use std::path::Path;

use levelscope_harness::looking::MIDDLE;
use levelscope_harness::page::{HALL_DOOR, HALL_SWITCH, Page};
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_render::space::{Eye, Finish};
use levelscope_render::{Drawing, Point};
use levelscope_scene::{Command, SpaceCommand};
use levelscope_triggers::blood::numbers::{plane_bit, sprite, sprite_bit, wall_bit};
use levelscope_workshop::blood::{Draft, Fields, STOREY, vault};

use super::looking::{EAST, NORTH, place};

/// Two rooms side by side, which meet at x = 4.
fn neighbours(near: Fields<'_>, wall: Fields<'_>, far: Fields<'_>) -> Vec<u8> {
    let mut map = Draft::new((1.0, 2.0));
    map.rectangle((0.0, 0.0), (4.0, 4.0), near);
    map.rectangle((4.0, 0.0), (8.0, 4.0), far);
    map.wall((4.0, 0.0), (4.0, 4.0), wall);
    map.save(false)
}

/// How far east a horizontal line of sight reaches, in a draft's grid steps.
fn reach(map: &[u8], y: f32, height: f32) -> f32 {
    (Page::looking(map.to_vec(), Eye::flying(place(1.0, y, height), EAST)).ahead().point.x / 1024.0).round()
}

/// How many of a grid of screen points show the void outside the map.
fn holes(page: &Page) -> usize {
    let sight = page.sight();
    let points =
        (0..20).flat_map(|x| (0..15).map(move |y| Point::new(40.0 * f64::from(x) + 7.3, 40.0 * f64::from(y) + 5.1)));
    points.filter(|&point| sight.sees(ObjectId::LEVEL, sight.perspective.ray(point).at(1e7), 0.0)).count()
}

fn holes_all_round(page: &mut Page) -> usize {
    let turns = [(500.0, 0.0), (500.0, 300.0), (500.0, -300.0), (500.0, -300.0), (0.0, 300.0)];
    turns.into_iter().map(|(dx, dy)| holes(page.send(Command::Pan { dx, dy }))).sum()
}

#[test]
fn an_opening_has_a_wall_below_and_above_it() {
    let map = neighbours(&[], &[], &[(FloorZ, -8000), (CeilingZ, -32000)]);
    assert_eq!([400.0, 1200.0, 2200.0].map(|height| reach(&map, 2.0, height)), [4.0, 8.0, 4.0]);
}

#[test]
fn a_slope_hinges_on_the_first_wall_and_cuts_the_step_beside_it() {
    // The far floor rises by a quarter, from below the near floor in the north to above it in the south.
    let map = neighbours(&[], &[], &[(FloorZ, 8192), (FloorStat, plane_bit::SLOPED), (FloorHeinum, -1024)]);
    let down =
        |y| Page::looking(map.clone(), Eye { pitch: -89.0, ..Eye::flying(place(6.0, y, 700.0), EAST) }).ahead().point.y;
    assert_eq!([1.0, 3.0].map(down).map(f32::round), [-256.0, 256.0]);
    assert_eq!([1.0, 3.0].map(|y| reach(&map, y, 100.0)), [8.0, 4.0]);
    assert_eq!(holes_all_round(Page::of(map).in_space(SpaceCommand::Enter)), 0);
}

#[test]
fn a_masked_wall_is_seen_through_and_a_one_way_wall_is_not() {
    let masked = neighbours(&[], &[(Cstat, wall_bit::MASKED)], &[]);
    let hits = Page::looking(masked, Eye::flying(place(1.0, 2.0, 900.0), EAST)).sight().hits(MIDDLE);
    assert_eq!(
        (hits[0].finish, hits[0].owners[0], hits[1].finish),
        (Finish::Glass, Some(ObjectId::wall(1)), Finish::Solid)
    );
    assert_eq!(reach(&neighbours(&[], &[(Cstat, wall_bit::ONE_WAY)], &[]), 2.0, 900.0), 4.0);
}

#[test]
fn two_skies_have_no_wall_between_them_and_no_gap() {
    let sky = (CeilingStat, plane_bit::SKY);
    let map = neighbours(&[sky], &[], &[sky, (CeilingZ, -8000)]);
    let mut page = Page::looking(map, Eye::flying(place(1.0, 2.0, 1500.0), EAST));
    assert_eq!(page.sight().hits(MIDDLE), []);
    assert_eq!(holes_all_round(&mut page), 0);
    assert!(page.send(Command::Fit).mesh_frame().parts.iter().all(|part| part.mesh.finish != Finish::Sky));
}

#[test]
fn doors_rise_and_bridges_turn_with_the_run_and_go_back_with_it() {
    let mut page = Page::looking(vault(), Eye::flying(place(8.0, 14.0, 1000.0), EAST));
    assert_eq!(page.ahead().owners[0], Some(HALL_DOOR));
    assert!(page.push(HALL_SWITCH).go_to(40).ahead().point.x > place(12.0, 0.0, 0.0).x);
    assert_eq!(page.go_to(0).ahead().owners[0], Some(HALL_DOOR));

    let mut page = Page::looking(vault(), Eye { pitch: -89.0, ..Eye::flying(place(22.0, 15.0, 1000.0), EAST) });
    let before = page.ahead().owners[0];
    assert_ne!(page.push(ObjectId::sprite(2)).go_to(70).ahead().owners[0], before);
}

#[test]
fn the_three_kinds_of_sprite_face_their_own_ways() {
    let is_met = |cstat: i32, eye: Eye| {
        let mut map = Draft::new((1.0, 1.0));
        map.rectangle((0.0, 0.0), (8.0, 8.0), &[]);
        let id = map.sprite(sprite::DECORATION, (4.0, 4.0), &[(Cstat, cstat | sprite_bit::CENTRED), (Ang, 0)]);
        let page = Page::looking(map.save(false), eye.facing(place(4.0, 4.0, 640.0), 600.0));
        page.sight().hits(MIDDLE).iter().any(|hit| hit.owners[0] == Some(id))
    };
    let eye = |yaw, pitch| Eye { pitch, ..Eye::flying(place(0.0, 0.0, 0.0), yaw) };
    let (front, back, side, above, below) =
        (eye(180.0, 0.0), eye(EAST, 0.0), eye(NORTH, 0.0), eye(EAST, -60.0), eye(EAST, 60.0));
    assert_eq!([front, side].map(|eye| is_met(0, eye)), [true, true]);
    assert_eq!([front, back, side].map(|eye| is_met(sprite_bit::UPRIGHT, eye)), [true, true, false]);
    assert_eq!([front, back].map(|eye| is_met(sprite_bit::UPRIGHT | sprite_bit::ONE_SIDED, eye)), [true, false]);
    assert_eq!([above, below].map(|eye| is_met(sprite_bit::FLAT | sprite_bit::ONE_SIDED, eye)), [true, false]);
    assert!(!is_met(sprite_bit::INVISIBLE, front));
}

#[test]
fn a_trigger_that_the_game_hides_is_ringed_with_dashes() {
    let dashed_rings = |cstat| {
        let mut map = Draft::new((2.0, 3.5));
        map.rectangle((0.0, 0.0), (4.0, 4.0), &[]);
        map.sprite(sprite::TOGGLE_SWITCH, (2.0, 1.0), &[(Cstat, cstat)]);
        let drawings = Page::of(map.save(false)).in_space(SpaceCommand::Enter).0.paint().drawings;
        drawings.iter().filter(|drawing| matches!(drawing, Drawing::Stroke { pen, .. } if pen.dash > 0.0)).count()
    };
    assert_eq!([0, sprite_bit::INVISIBLE].map(dashed_rings), [0, 1]);
}

#[test]
fn shade_darkens_a_face_unless_it_is_turned_off() {
    let red = |page: &Page| {
        let parts = page.mesh_frame().parts;
        let mut faces = parts.iter().flat_map(|part| part.mesh.triangles.iter().zip(&part.mesh.owners));
        faces.find(|(_, owners)| owners[0] == Some(ObjectId::sector(0))).unwrap().0[0].colour.0[0]
    };
    let [bright, mut dark] = [0, 40].map(|shade| {
        Page::looking(neighbours(&[(FloorShade, shade)], &[], &[]), Eye::flying(place(1.0, 2.0, 900.0), EAST))
    });
    assert!(red(&dark) < red(&bright));
    assert_eq!(red(dark.click("layers", "Shade")), red(&bright));
}

#[test]
fn rooms_that_overlap_are_told_apart() {
    let mut map = Draft::new((1.0, 1.0));
    let lower = map.rectangle((0.0, 0.0), (4.0, 4.0), &[]);
    let upper = map.rectangle((1.5, 1.5), (6.0, 6.0), &[(FloorZ, -2 * STOREY), (CeilingZ, -3 * STOREY)]);
    let map = map.save(false);

    let inside = Page::looking(map.clone(), Eye { pitch: 40.0, ..Eye::flying(place(1.0, 1.0, 900.0), 45.0) });
    assert!(inside.draws(lower) && !inside.draws(upper));

    let mut above = Page::looking(map, Eye { pitch: -89.0, ..Eye::flying(place(3.0, 3.0, 12_000.0), NORTH) });
    assert!(above.0.pointed_at(MIDDLE).ground.unwrap().ends_with("sector 1, which overlaps 0"));
    assert_eq!([(); 2].map(|()| above.click_on(place(3.0, 3.0, 0.0))), [Some(upper), Some(lower)]);
    let colours =
        |page: &Page| page.mesh_frame().parts.iter().map(|part| part.mesh.triangles[0][0].colour).collect::<Vec<_>>();
    let tinted = colours(&above);
    let plain = colours(above.click("layers", "Tint rooms over others"));
    assert!(plain[0] == tinted[0] && plain[1] != tinted[1], "only the upper room is tinted");
    assert_eq!(above.send(Command::set_option("cut", STOREY)).ahead().owners[0], Some(lower));
}

#[test]
fn two_rooms_in_the_same_space_each_show_through_their_own_door() {
    let mut map = Draft::new((4.0, 7.0));
    map.room(&[(0.0, 4.0), (1.0, 4.0), (3.0, 4.0), (5.0, 4.0), (7.0, 4.0), (8.0, 4.0), (8.0, 8.0), (0.0, 8.0)], &[]);
    let left = map.room(&[(1.0, 4.0), (3.0, 4.0), (8.0, 0.0), (1.0, 0.0)], &[]);
    let right = map.room(&[(5.0, 4.0), (7.0, 4.0), (7.0, 1.0), (0.0, 1.0)], &[]);
    let map = map.save(false);
    for (x, room) in [(2.0, left), (6.0, right)] {
        let mut page = Page::looking(map.clone(), Eye::flying(place(x, 7.0, 900.0), NORTH));
        assert_eq!(page.ahead().owners[1], Some(room));
        assert_eq!(holes_all_round(&mut page), 0);
    }
    let within = Page::looking(map, Eye::flying(place(1.5, 3.5, 900.0), NORTH));
    assert!(within.draws(left) && !within.draws(right));
}

#[test]
fn the_vault_has_no_holes() {
    let mut page = Page::vault();
    page.in_space(SpaceCommand::Enter);
    for sprite in [0, 2, 10, 11, 15] {
        assert_eq!(
            holes_all_round(page.send(Command::Select { object: ObjectId::sprite(sprite) })),
            0,
            "at sprite {sprite}"
        );
    }
    assert!(holes(page.send(Command::Fit)) > 0, "from outside, one sees past the map");
}

/// Only some machines have the real maps.
#[test]
fn campaign_maps_have_no_holes_where_their_enemies_stand() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../../shared/corpus/blood/community");
    for file in folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()) {
        let bytes = std::fs::read(&file).unwrap();
        let mut tree = levelscope_files::tree::FileTree::default();
        tree.insert("test.map", bytes.clone());
        let objects = tree.load(|reader| levelscope_blood::loader::read_map(reader, "test.map")).value.unwrap().objects;
        let mut page = Page::of(bytes);
        assert_eq!(holes_all_round(page.in_space(SpaceCommand::Enter)), 0, "at the start of {}", file.display());
        let enemies = objects.ids(ObjectKind::Sprite).filter(|&id| sprite::DUDES.contains(&objects.get(id, Type)));
        // An enemy that waits in a shut sector has no room to be seen from.
        let has_room = |&id: &ObjectId| {
            let sector = objects.row(ObjectId::sector(objects.get(id, Sector) as u32));
            !sector.is(Type) && (sector[CeilingZ] + 8192..sector[FloorZ]).contains(&objects.get(id, Z))
        };
        for object in enemies.filter(has_room).step_by(3) {
            assert_eq!(holes_all_round(page.send(Command::Select { object })), 0, "at {object} of {}", file.display());
        }
    }
}
