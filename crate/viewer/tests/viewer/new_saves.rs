//! What follows a level to its next save, where objects and channels may have other numbers.

use levelscope_files::tree::FileTree;
use levelscope_harness::examples;
use levelscope_harness::page::Page;
use levelscope_level::Field::*;
use levelscope_level::{Edit, ObjectId};
use levelscope_run::ActionKind;
use levelscope_scene::Command;
use levelscope_triggers::blood::numbers::{command, sprite};
use levelscope_viewer::FileMatch;
use levelscope_workshop::blood::Draft;

/// A level of switches, each given by its position and its channel.
fn switches(all: &[(f64, i32)]) -> Page {
    let mut map = Draft::new((1.0, 1.0));
    map.rectangle((0.0, 0.0), (9.0, 9.0), &[]);
    for &(x, channel) in all {
        let fields = [(Push, 1), (TxId, channel), (Command, command::ON.into()), (TriggerOn, 1)];
        map.sprite(sprite::TOGGLE_SWITCH, (x, 2.0), &fields);
    }
    Page::of(map.save(false))
}

/// Objects are a class, an x and properties, as in `("Door", 200, "rx=gate")`.
fn tiled(objects: &[(&str, i32, &str)]) -> Page {
    let object = |(id, (class, x, property)): (u32, &(&str, i32, &str))| {
        let (name, value) = property.split_once('=').unwrap();
        let property = format!("<properties><property name='{name}' value='{value}'/></properties>");
        format!("<object id='{id}' type='{class}' x='{x}' y='64' width='16' height='32'>{property}</object>")
    };
    let objects: String = (1..).zip(objects).map(object).collect();
    let size = "orientation='orthogonal' width='60' height='15' tilewidth='16' tileheight='16'";
    let mut tree = FileTree::default();
    tree.insert("door.tmx", format!("<map {size}><objectgroup id='1'>{objects}</objectgroup></map>").into_bytes());
    examples::open_in(&tree, "door.tmx").unwrap()
}

fn saved(mut newer: Page, older: &Page, file_match: FileMatch) -> Page {
    newer.0.carry_on_from(&older.0, file_match);
    newer.settle();
    newer
}

const SWITCH: ObjectId = ObjectId::object(1);
const DOOR: ObjectId = ObjectId::object(2);

fn misspelt() -> Page {
    tiled(&[("Switch", 32, "tx=gate"), ("Door", 96, "rx=gaet")])
}

fn mended_in_the_page() -> Page {
    let mut page = misspelt();
    page.send(Command::Select { object: DOOR }).choose("what-if", "rx", "gate").push(SWITCH).go_to(90);
    page
}

fn is_open(page: &Page) -> bool {
    page.0.inspect(DOOR).unwrap().fields["state"] == 1
}

#[test]
fn the_view_and_the_actions_follow_renumbered_objects() {
    let mut older = switches(&[(2.0, 100), (4.0, 101)]);
    older.push(ObjectId::sprite(0)).go_to(20).send(Command::ZoomStep { closer: true });
    let newer = saved(switches(&[(7.0, 102), (4.0, 101), (2.0, 100)]), &older, FileMatch::SameName);
    assert_eq!((newer.clock(), newer.0.link().camera), (older.clock(), older.0.link().camera));
    assert!(newer.text("events").contains("Toggle switch 2 turns"));
}

#[test]
fn breakpoints_filters_lanes_and_goals_follow_them_too_also_back_in_the_history() {
    let options = [
        ("break", "sprite:0/state,channel:100,sprite:1", "sprite:2/state,channel:100,sprite:0"),
        ("events.object", "sprite:0", "sprite:2"),
        ("lanes", "sprite:1,channel:101", "sprite:0,channel:101"),
        ("route", "sprite:0=1", "sprite:2=1"),
    ];
    let mut older = switches(&[(2.0, 100), (4.0, 101)]);
    for (key, value, _) in options {
        older.send(Command::set_option(key, value));
    }
    older.push(ObjectId::sprite(0)).send(Command::Reset);
    // One is moved, and the other rewired.
    let mut newer = saved(switches(&[(4.0, 109), (7.0, 102), (2.5, 100)]), &older, FileMatch::SameFile);
    for (key, _, value) in options {
        assert_eq!(newer.0.link().options[key], value);
    }
    let actions = newer.send(Command::Undo).0.link().inputs.actions;
    assert_eq!(actions[0].kind, ActionKind::Push { target: ObjectId::sprite(2) });
}

#[test]
fn what_named_a_deleted_object_passes_to_no_other_and_returns_with_it() {
    let mut older = switches(&[(2.0, 100), (4.0, 101)]);
    let first = ObjectId::sprite(0);
    older.send(Command::Select { object: first }).push(first).send(Command::set_option("break", "sprite:0,sprite:1"));
    older.send(Command::Edit { edits: vec![Edit { object: first, field: Locked, value: 1 }] });
    let newer = saved(switches(&[(4.0, 101)]), &older, FileMatch::SameFile);
    let link = newer.0.link();
    assert_eq!((link.selection, link.inputs.actions, link.inputs.edits), (None, vec![], vec![]));
    assert_eq!(link.options["break"], "sprite:0");
    assert!(newer.0.status().history.notice.unwrap().text.starts_with("3 items of yours"));

    let restored = saved(switches(&[(2.0, 100), (4.0, 101)]), &newer, FileMatch::SameFile);
    assert_eq!(restored.0.link(), older.0.link());
    assert_eq!(restored.0.status().history.steps, 3);
}

#[test]
fn objects_that_swap_their_places_or_their_channels_keep_their_work() {
    let mut older = switches(&[(2.0, 100), (4.0, 101)]);
    older.send(Command::set_option("break", "sprite:0"));
    for newer in [switches(&[(4.0, 100), (2.0, 101)]), switches(&[(2.0, 101), (4.0, 100)])] {
        assert_eq!(saved(newer, &older, FileMatch::SameFile).0.link().options["break"], "sprite:0");
    }
}

#[test]
fn back_to_an_address_of_an_earlier_save_selects_the_same_object() {
    let mut first = switches(&[(2.0, 100), (4.0, 101)]);
    let address = first.send(Command::Select { object: ObjectId::sprite(0) }).0.link().to_fragment();
    first.send(Command::Deselect).send(Command::set_option("break", "sprite:1"));
    let second = saved(switches(&[(4.0, 101), (2.0, 100)]), &first, FileMatch::SameFile);
    let mut third = saved(switches(&[(7.0, 102), (4.0, 101), (2.0, 100)]), &second, FileMatch::SameFile);
    let link = third.send(Command::Revisit { link: address }).0.link();
    assert_eq!((link.selection, link.options["break"].as_str()), (Some(ObjectId::sprite(2)), "sprite:1"));
}

#[test]
fn an_edit_ends_when_the_file_itself_is_corrected() {
    let older = mended_in_the_page();
    assert!(is_open(&older));
    // The new name comes first, so every word has another number than before.
    let corrected = || tiled(&[("Switch", 32, "rx=alarm"), ("Door", 96, "rx=portal"), ("Switch", 300, "tx=portal")]);
    for (newer, opens) in [(tiled(&[("Switch", 32, "tx=gaet"), ("Door", 96, "rx=gaet")]), true), (corrected(), false)] {
        let newer = saved(newer, &older, FileMatch::SameFile);
        assert_eq!((newer.0.link().inputs.edits, is_open(&newer)), (vec![], opens));
    }
    let newer = saved(tiled(&[("Switch", 32, "tx=gate"), ("Door", 96, "rx=gate")]), &older, FileMatch::SameFile);
    assert!(is_open(&newer) && newer.0.link().inputs.edits.is_empty());
    assert_eq!(newer.0.status().history.notice, None);
}

#[test]
fn an_edit_keeps_its_channel_by_name_when_the_numbers_change() {
    let mut older = tiled(&[("Lamp", 0, "rx=101"), ("Door", 96, "rx=gaet"), ("Switch", 32, "tx=gate")]);
    older.send(Command::Select { object: DOOR }).choose("what-if", "rx", "gate").push(ObjectId::object(3)).go_to(90);
    let newer =
        tiled(&[("Lamp", 0, "rx=100"), ("Door", 96, "rx=gaet"), ("Switch", 32, "tx=gate"), ("Lamp", 200, "rx=102")]);
    let newer = saved(newer, &older, FileMatch::SameFile);
    assert_ne!(newer.0.link().inputs.edits, older.0.link().inputs.edits);
    assert!(is_open(&newer) && newer.text("what-if").contains("rx from gaet to gate"), "{}", newer.text("what-if"));
}

#[test]
fn a_file_that_only_has_the_same_name_gets_the_edits_when_they_are_asked_for() {
    let mut other = saved(misspelt(), &mended_in_the_page(), FileMatch::SameName);
    assert!(!is_open(&other) && other.0.status().history.notice.unwrap().offers_undo);
    assert!(is_open(other.send(Command::Undo)));
}

#[test]
fn an_object_that_was_added_in_the_page_makes_way_for_one_that_the_file_gains() {
    let mut older = misspelt();
    let added = ObjectId::object(3);
    let lamp = examples::open("lessons/sandbox.lesson").click("lesson", "+ Lamp").0.link().inputs.edits;
    older.send(Command::Edit { edits: lamp }).send(Command::Select { object: added });
    let newer = tiled(&[("Switch", 32, "tx=gate"), ("Door", 96, "rx=gaet"), ("Switch", 200, "tx=new")]);
    let newer = saved(newer, &older, FileMatch::SameFile);
    assert_eq!(newer.0.link().selection, Some(ObjectId::object(4)));
    let kinds: Vec<String> = newer.0.list_objects().into_iter().map(|listed| listed.kind).collect();
    assert_eq!(kinds, ["Switch", "Door", "Switch", "Lamp"]);
}
