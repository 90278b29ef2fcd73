use levelscope_harness::looking::MIDDLE;
use levelscope_harness::page::{HALL_DOOR, HALL_SWITCH, Page};
use levelscope_level::ObjectId;
use levelscope_render::Drawing;
use levelscope_render::space::Eye;
use levelscope_scene::{Command, SpaceCommand};
use levelscope_viewer::{Link, LinkError};
use levelscope_workshop::blood::vault;

use super::looking::{EAST, NORTH, place};

fn in_the_hall() -> Page {
    let mut page = Page::vault();
    page.in_space(SpaceCommand::Enter);
    page
}

fn labels(page: &Page) -> Vec<String> {
    let text = |drawing| if let Drawing::Text { text, .. } = drawing { Some(text) } else { None };
    page.0.paint().drawings.into_iter().filter_map(text).collect()
}

#[test]
fn it_starts_with_the_players_eyes() {
    let eye = in_the_hall().eye();
    assert!(eye.position.distance(place(5.0, 17.4, 1045.0)) < 2.0, "{eye:?}");
    assert_eq!((eye.yaw, eye.pitch, eye.orbit), (NORTH, 0.0, None));
}

#[test]
fn a_flying_camera_turns_where_it_is_and_an_orbit_turns_around_the_selection() {
    let mut page = in_the_hall();
    let before = page.eye();
    let turned = page.send(Command::Pan { dx: 100.0, dy: 50.0 }).eye();
    assert_eq!(turned.position, before.position);
    assert!(turned.yaw < before.yaw && turned.pitch > 0.0, "the level follows the pointer");

    page.send(Command::Select { object: HALL_SWITCH }).in_space(SpaceCommand::Orbit);
    let position = page.eye().position;
    page.send(Command::Zoom { factor: 0.3, x: 10.0, y: 10.0 }).send(Command::ZoomStep { closer: false });
    page.send(Command::Pan { dx: 300.0, dy: 100.0 });
    assert!(page.eye().position.distance(position) > 1000.0);
    assert!(page.mesh_frame().perspective.project(place(5.2, 15.0, 640.0)).unwrap().distance(MIDDLE) < 1.0);
}

#[test]
fn held_keys_move_it_until_they_are_let_go() {
    let mut page = in_the_hall();
    let start = page.eye().position;
    page.in_space(SpaceCommand::Travel { ahead: 1.0, right: 0.0, up: 0.0 });
    assert!(page.0.travel(0.5));
    assert!((page.eye().position - start).normalize().distance(place(0.0, -1.0, 0.0).normalize()) < 0.01);
    page.in_space(SpaceCommand::Travel { ahead: 0.0, right: 0.0, up: 0.0 });
    assert!(!page.0.travel(0.5));
}

#[test]
fn a_link_holds_the_camera_exactly() {
    let mut page = in_the_hall();
    page.send(Command::Fit).send(Command::Pan { dx: 33.3, dy: -7.7 }).send(Command::Zoom {
        factor: 1.7,
        x: 90.0,
        y: 200.0,
    });
    let fragment = page.0.link().to_fragment();
    assert!(fragment.contains("&eye=") && fragment.contains("&orbit="), "{fragment}");
    assert_eq!(Page::at_link(vault(), &fragment).eye(), page.eye());

    let of_the_plan = page.in_space(SpaceCommand::Leave).0.link().to_fragment();
    assert!(Page::at_link(vault(), &of_the_plan).0.paint().mesh_frame.is_none());
}

#[test]
fn a_damaged_camera_is_refused_and_a_distant_one_is_brought_near() {
    for (parts, name) in [("eye=1,2,3", "eye"), ("eye=1e300,0,0,0,0", "eye"), ("eye=0,0,0,0,0&orbit=-1", "orbit")] {
        assert_eq!(Link::parse(&format!("example=vault&{parts}")), Err(LinkError::Damaged(name)));
    }
    let far = Eye { position: place(1e30, 0.0, 0.0), yaw: -90.0, pitch: 400.0, orbit: Some(1e30) };
    let eye = Page::looking(vault(), far).eye();
    assert!(eye.position.length() < 1e6 && eye.orbit < Some(1e6), "{eye:?}");
    assert_eq!((eye.yaw, eye.pitch), (NORTH, 89.0));
}

#[test]
fn a_click_takes_the_marker_then_the_door_then_its_wall() {
    let mut page = Page::looking(vault(), Eye::flying(place(3.0, 14.2, 1000.0), EAST));
    assert_eq!(page.click_on(place(5.2, 15.0, 640.0)), Some(HALL_SWITCH));
    assert_eq!(page.click_on(place(10.0, 13.4, 2000.0)), Some(HALL_DOOR));
    assert_eq!(page.click_on(place(10.0, 13.4, 2000.0)), Some(ObjectId::wall(5)));
    assert_eq!(page.click_on(place(7.0, 13.5, 0.0)), Some(ObjectId::sector(0)));
}

#[test]
fn walls_hide_markers_until_a_panel_names_one() {
    let mut page = in_the_hall();
    let key = ObjectId::sprite(11);
    assert!(labels(&page).contains(&"Toggle switch 0".to_owned()));
    assert!(!labels(&page).iter().any(|label| label.contains("key")));

    page.send(Command::Select { object: key }).send(Command::Deselect);
    assert_eq!(page.0.pointed_at(MIDDLE).object.as_deref(), Some("Eye key 11"));
}

#[test]
fn the_live_message_is_an_arrow_also_to_what_is_behind_the_eye() {
    let mut page = Page::looking(vault(), Eye::flying(place(8.0, 15.0, 1000.0), 180.0));
    page.push(HALL_SWITCH).go_to(0).step(4);
    assert!(labels(&page).contains(&"On · channel 100".to_owned()), "{:?}", labels(&page));
}

#[test]
fn the_player_can_be_dragged_over_the_floor() {
    let mut page = Page::looking(vault(), Eye { pitch: -30.0, ..Eye::flying(place(5.0, 12.0, 2000.0), 90.0) });
    page.send(Command::Select { object: ObjectId::player(1) }).in_space(SpaceCommand::Orbit);
    let to = page.mesh_frame().perspective.project(place(7.0, 16.0, 0.0)).unwrap();
    page.send(Command::Grab { x: MIDDLE.x, y: MIDDLE.y });
    page.send(Command::DragTo { x: to.x - 20.0, y: to.y }).send(Command::DragTo { x: to.x, y: to.y });
    assert_eq!(page.0.link().inputs.actions.len(), 1);
    let moved = page.go_to(3).in_space(SpaceCommand::Home).eye().position;
    assert!(moved.distance(place(7.0, 16.0, moved.y)) < 4.0, "{moved}");
}

#[test]
fn a_pin_stands_where_the_click_was() {
    let mut page = in_the_hall();
    page.click_on(place(4.0, 14.0, 0.0));
    page.send(serde_json::from_str(r#"{"kind": "pin", "command": {"do": "add"}}"#).unwrap());
    assert!(page.0.link().pins[0].at.distance((4096.0, 14336.0).into()) < 6.0);
    assert!(labels(&page).contains(&"1".to_owned()));
}

#[test]
fn without_graphics_it_shows_the_plan_says_why_and_keeps_the_camera() {
    let mut page = in_the_hall();
    let eye = page.eye();
    page.0.set_space_obstacle(Some("No WebGL.".into()));
    let status = page.send(Command::Pan { dx: 50.0, dy: 0.0 }).0.status().space.unwrap();
    assert_eq!((status.shown, status.obstacle.as_deref()), (false, Some("No WebGL.")));
    assert!(page.0.paint().mesh_frame.is_none() && !page.0.paint().drawings.is_empty());
    page.0.set_space_obstacle(None);
    assert_eq!(page.eye(), eye);
}
