//! Building a level in the sandbox.

use levelscope_files::tree::FileTree;
use levelscope_harness::examples;
use levelscope_harness::page::Page;
use levelscope_level::ObjectId;
use levelscope_render::{Drawing, Point};
use levelscope_scene::Command;

use super::LESSON;

fn add(page: &mut Page, class: &str, name: &str) -> ObjectId {
    let object = page.click(LESSON, &format!("+ {class}")).0.link().selection.unwrap();
    page.send(Command::set_option(&format!("name.{}", object.number), name));
    object
}

fn sandbox() -> Page {
    examples::open("lessons/sandbox.lesson")
}

fn on_screen(page: &Page, object: ObjectId) -> Point {
    let (fields, camera) = (page.0.inspect(object).unwrap().fields, page.0.link().camera.unwrap());
    Point::new(400.0, 300.0) + (Point::new(fields["x"].into(), fields["y"].into()) - camera.centre) * camera.zoom
}

fn wire(page: &mut Page, sender: ObjectId, receiver: ObjectId) {
    page.send(Command::Select { object: sender });
    let is_plug = |drawing: &Drawing| match drawing {
        Drawing::Icon { centre, outline, .. } if outline.starts_with("M3.5 8h9") => Some(*centre),
        _ => None,
    };
    let plug = page.0.paint().drawings.iter().find_map(is_plug).expect("a sender has a plug");
    let Point { x, y } = on_screen(page, receiver);
    page.send(Command::Grab { x: plug.x, y: plug.y }).send(Command::DragTo { x, y }).send(Command::Drop);
}

#[test]
fn named_objects_are_wired_by_dragging_and_saved_as_a_map_that_does_the_same() {
    let mut page = sandbox();
    let (gate, lamp) = (add(&mut page, "Door", "Gate <\"1\">"), add(&mut page, "Lamp", "Beacon"));
    let bell = add(&mut page, "Switch", "Bell");
    assert!(!page.0.status().lesson.unwrap().is_done);
    wire(&mut page, bell, gate);
    wire(&mut page, bell, lamp);
    assert!(page.0.status().lesson.unwrap().is_done);
    page.send(Command::Select { object: gate }).choose(LESSON, "wait", "2 s");
    page.send(Command::Select { object: ObjectId::object(2) }).choose(LESSON, "rx", "101");
    let events = page.send(Command::Deselect).push(bell).send(Command::PlayOut).text("events");
    assert!(events.contains("Gate <\"1\"> is open") && events.contains("Beacon turns On"), "{events}");

    let mut tree = FileTree::default();
    let what = page.0.apply(page.command_of(LESSON, "Save as a Tiled map")).save.unwrap();
    tree.insert_zip("sandbox.zip", page.0.saved(what, &examples::tree()).unwrap().bytes).unwrap();
    let mut saved = examples::open_in(&tree, "lessons/sandbox.tmx").unwrap();
    assert_eq!(saved.send(Command::Deselect).push(bell).send(Command::PlayOut).text("events"), events);
    assert_eq!(saved.0.inspect(ObjectId::object(2)).unwrap().fields["rx_id"], 101);
    assert_eq!(
        on_screen(&saved, gate).x > on_screen(&saved, lamp).x,
        on_screen(&page, gate).x > on_screen(&page, lamp).x
    );
}

#[test]
fn new_objects_stand_on_the_ground_and_then_in_rows_within_the_map() {
    const GROUND: i32 = 448;
    let mut page = sandbox();
    let door = add(&mut page, "Door", "Gate");
    let lamps = [0; 20].map(|_| add(&mut page, "Lamp", "Lamp"));
    let place = |object| ["x", "y"].map(|field| page.0.inspect(object).unwrap().fields[field]);
    assert_eq!([place(door)[1], place(lamps[0])[1]], [GROUND - 32, GROUND - 12]);
    let places = std::collections::BTreeSet::from_iter(lamps.map(place));
    assert!(places.len() == 20 && places.iter().all(|&[x, y]| (0..768).contains(&x) && (0..GROUND).contains(&y)));
}

#[test]
fn a_new_object_takes_nothing_over_from_a_removed_one() {
    let mut page = sandbox();
    let old = add(&mut page, "Switch", "Old");
    page.push(old).send(Command::PlayOut).click(LESSON, "Remove").click(LESSON, "+ Switch");
    assert_eq!(page.0.link().selection, Some(old));
    assert_eq!(page.go_to(30).0.inspect(old).unwrap().fields["state"], 0);
    assert!(!page.text(LESSON).contains("Old"));
}

#[test]
fn many_objects_each_get_a_place_and_count_as_one_change() {
    let mut page = sandbox();
    let objects = Vec::from_iter((0..16).map(|_| add(&mut page, "Lamp", "")));
    let places = objects.iter().map(|&id| page.0.inspect(id).unwrap().fields).map(|fields| (fields["x"], fields["y"]));
    assert_eq!(std::collections::BTreeSet::from_iter(places).len(), 16);
    assert_eq!(page.0.status().panels.iter().find(|panel| panel.id == "what-if").unwrap().badge, Some(16));
}

#[test]
fn a_message_shows_its_text_and_a_key_test_starts_with_a_key() {
    let mut page = sandbox();
    let message = add(&mut page, "Message", "Sign");
    page.send(Command::set_option(&format!("text.{}", message.number), "Well done"));
    page.choose(LESSON, "rx", "100");
    let switch = add(&mut page, "Switch", "");
    page.choose(LESSON, "tx", "100").push(switch).send(Command::PlayOut);
    assert!(format!("{:?}", page.0.paint().drawings).contains("Well done"));
    let test = add(&mut page, "If", "");
    page.choose(LESSON, "test", "has key");
    assert_eq!(page.0.inspect(test).unwrap().fields["data2"], 1);
}
