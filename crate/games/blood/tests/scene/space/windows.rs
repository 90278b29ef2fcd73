//! Looking through mirrors, joined walls, stacked rooms and water.

use levelscope_harness::looking::MIDDLE;
use levelscope_harness::page::Page;
use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_render::Drawing;
use levelscope_render::space::{Eye, Finish, MeshFrame, Vec3};
use levelscope_scene::Command;
use levelscope_triggers::blood::numbers::{MIRROR_TILE, sprite, wall};
use levelscope_workshop::blood::{Draft, Fields, STOREY};

use super::looking::{EAST, NORTH, place};

const MIRROR: Fields<'_> = &[(Picnum, MIRROR_TILE)];

fn draws(view: &MeshFrame, object: ObjectId) -> bool {
    view.parts.iter().any(|part| part.mesh.owners.as_flattened().contains(&Some(object)))
}

fn assert_near(point: Vec3, expected: Vec3) {
    assert!(point.distance(expected) < 1.0, "{point} is not {expected}");
}

/// A room with a mirror in its north wall, a switch behind the eye, and a closet behind the mirror.
fn parlour(south_wall: Fields<'_>) -> (Page, ObjectId, ObjectId) {
    let mut map = Draft::new((3.5, 3.5));
    map.rectangle((0.0, 0.0), (4.0, 4.0), &[]);
    let closet = map.rectangle((0.0, -3.0), (4.0, -1.0), &[]);
    map.wall((0.0, 0.0), (4.0, 0.0), MIRROR);
    map.wall((0.0, 4.0), (4.0, 4.0), south_wall);
    let switch = map.sprite(sprite::TOGGLE_SWITCH, (1.0, 3.0), &[(Push, 1), (TxId, 100)]);
    (Page::looking(map.save(false), Eye::flying(place(2.0, 2.0, 640.0), NORTH)), switch, closet)
}

#[test]
fn a_mirror_shows_the_room_from_behind_the_glass() {
    let (page, _, closet) = parlour(&[]);
    let [window] = &page.mesh_frame().windows[..] else { panic!("there is one window") };
    let view = &window.beyond;
    assert_near(view.perspective.eye.position, place(2.0, -2.0, 640.0));
    assert!(view.perspective.is_mirrored() && !page.mesh_frame().perspective.is_mirrored());
    assert!(draws(view, ObjectId::sector(0)) && !draws(view, closet));
    assert!(view.threshold.unwrap().clearance(place(2.0, 1.0, 0.0)) > 0.0);
}

#[test]
fn a_reflection_can_be_clicked_and_then_the_mirror() {
    let (mut page, switch, _) = parlour(&[]);
    let reflection = place(1.0, -3.0, 640.0);
    assert_eq!(page.click_on(reflection), Some(switch));
    assert_eq!(page.click_on(reflection), Some(ObjectId::wall(0)));
}

#[test]
fn facing_mirrors_end_at_the_limit() {
    let (page, ..) = parlour(MIRROR);
    let views = std::iter::successors(Some(page.mesh_frame()), |view| Some(view.windows.first()?.beyond.clone()));
    let eyes = Vec::from_iter(views.map(|view| (view.perspective.eye.position.z / 1024.0).round()));
    assert_eq!(eyes, [2.0, -2.0, 10.0, -10.0, 18.0]);
}

#[test]
fn a_mirror_behind_the_eye_or_seen_from_outside_is_not_drawn_through() {
    let mut map = Draft::new((3.5, 3.5));
    map.rectangle((0.0, 0.0), (4.0, 4.0), &[]);
    map.wall((0.0, 0.0), (0.0, 4.0), MIRROR);
    let mut page = Page::looking(map.save(false), Eye::flying(place(2.0, 2.0, 640.0), EAST));
    assert!(page.mesh_frame().windows.is_empty());
    assert!(page.send(Command::Fit).mesh_frame().windows.is_empty());
}

#[test]
fn a_joined_wall_shows_what_is_before_its_partner() {
    let joined = [(Type, wall::STACK), (Data, 7), (OverPicnum, MIRROR_TILE)];
    let mut map = Draft::new((3.5, 3.5));
    map.rectangle((0.0, 0.0), (4.0, 4.0), &[]);
    let garden = map.rectangle((20.0, 10.0), (24.0, 14.0), &[]);
    map.wall((0.0, 0.0), (4.0, 0.0), &joined);
    map.wall((20.0, 14.0), (24.0, 14.0), &joined);
    let page = Page::looking(map.save(false), Eye::flying(place(1.0, 2.0, 640.0), NORTH));
    let view = &page.mesh_frame().windows[0].beyond;
    assert_near(view.perspective.eye.position, place(21.0, 16.0, 640.0));
    assert!(draws(view, garden) && !view.perspective.is_mirrored());
}

/// Two rooms, each of two sectors, that lie apart on the plan. The lower's ceiling is at the height of the upper's.
fn stacked([upper, lower]: [i32; 2], floor: Fields<'_>, eye: Eye) -> (Page, ObjectId) {
    let mut map = Draft::new((1.0, 1.0));
    for (link, left) in [(1, 0.0), (2, 2.0)] {
        map.rectangle((left, 0.0), (left + 2.0, 4.0), floor);
        map.rectangle((left + 10.0, 0.0), (left + 12.0, 4.0), &[(Underwater, (lower == sprite::LOWER_WATER).into())]);
        map.sprite(upper, (left + 1.0, 0.5), &[(Data1, link)]);
        map.sprite(lower, (left + 11.0, 0.5), &[(Data1, link)]);
    }
    let key = map.sprite(sprite::FIRST_KEY, (12.5, 2.0), &[]);
    (Page::looking(map.save(false), eye), key)
}

const STACK: [i32; 2] = [sprite::UPPER_STACK, sprite::LOWER_STACK];
const WATER: [i32; 2] = [sprite::UPPER_WATER, sprite::LOWER_WATER];
const OPEN: Fields<'_> = &[(FloorPicnum, MIRROR_TILE)];
const HEIGHT: f32 = (STOREY / 16) as f32;

fn looking(at: Vec3, pitch: f32) -> Eye {
    Eye { pitch, ..Eye::flying(at, EAST) }
}

#[test]
fn an_open_floor_shows_the_room_below_in_one_window() {
    let (mut page, key) = stacked(STACK, OPEN, looking(place(1.5, 2.0, 1000.0), -70.0));
    let [window] = &page.mesh_frame().windows[..] else { panic!("the two sectors share a window") };
    assert_eq!(window.panes.len(), 2);
    assert_near(window.beyond.perspective.eye.position, place(11.5, 2.0, 1000.0 + HEIGHT));
    assert_eq!(page.click_on(place(2.5, 2.0, 640.0 - HEIGHT)), Some(key));
}

#[test]
fn the_ceiling_under_an_open_floor_is_open_too_and_a_plain_floor_is_shut() {
    let from_below = looking(place(11.5, 2.0, 1000.0), 70.0);
    let (page, _) = stacked(STACK, OPEN, from_below);
    assert_near(page.mesh_frame().windows[0].beyond.perspective.eye.position, place(1.5, 2.0, 1000.0 - HEIGHT));
    assert!(stacked(STACK, &[], from_below).0.mesh_frame().windows.is_empty());
}

#[test]
fn water_is_a_film_over_what_is_in_it_and_tints_an_eye_under_it() {
    let is_tinted = |page: &Page| {
        matches!(page.0.paint().drawings.first(), Some(Drawing::Fill { path, .. }) if
        levelscope_render::kurbo::Shape::area(path).abs() >= 4.0 * MIDDLE.x * MIDDLE.y)
    };
    let (above, _) = stacked(WATER, &[], looking(place(1.5, 2.0, 1000.0), -70.0));
    assert!(draws(&above.mesh_frame().windows[0].beyond, ObjectId::sector(1)));
    assert_eq!(above.sight().hits(MIDDLE)[0].finish, Finish::Glass);
    assert!(!is_tinted(&above));
    assert!(is_tinted(&stacked(WATER, &[], looking(place(11.5, 2.0, 1000.0), 70.0)).0));
}
