//! What a map is found to hold, and what its objects are called.

use levelscope_blood::guide::{self, Deed, Door, Guide, Motion, Purpose};
use levelscope_blood::loader::read_map;
use levelscope_files::tree::FileTree;
use levelscope_harness::page::Page;
use levelscope_level::Field::{self, *};
use levelscope_level::ObjectId;
use levelscope_run::ActionKind;
use levelscope_scene::Command;
use levelscope_triggers::blood::numbers::{sector, sprite, sprite_bit};
use levelscope_workshop::blood::{Draft, Fields, STOREY, vault};

use super::room::room;

fn guide_of(file: Vec<u8>) -> Guide {
    let mut tree = FileTree::default();
    tree.insert("test.map", file);
    Guide::of(&tree.load(|reader| read_map(reader, "test.map")).value.unwrap())
}

fn hall() -> Draft {
    let mut map = Draft::new((1.0, 1.0));
    map.rectangle((0.0, 0.0), (60.0, 20.0), &[]);
    map
}

/// A rotating sector that stands in the hall.
fn rotor(map: &mut Draft, x: f64, depth: f64, turn: i32, more: Fields<'_>) -> ObjectId {
    let corners = [(x, 5.0), (x + 2.0, 5.0), (x + 2.0, 5.0 + depth), (x, 5.0 + depth)];
    map.hole(ObjectId::sector(0), &corners);
    let leaf = [(Type, sector::ROTATE), (FloorZ, -STOREY), (BusyTimeA, 20), (BusyTimeB, 20)];
    let id = map.room(&corners, &[&leaf, more].concat());
    map.sprite(sprite::AXIS_MARKER, (x - 0.1, 5.0), &[(Owner, id.number as i32), (Ang, turn)]);
    id
}

fn sends(channel: i32, command: i32) -> [(Field, i32); 3] {
    [(TxId, channel), (Command, command), (TriggerOn, 1)]
}

/// A lock tells a relay, which waits for 5 s and then opens a door beside the lock and another far away.
fn fire_door() -> (Draft, [ObjectId; 3]) {
    let mut map = hall();
    let near = rotor(&mut map, 4.0, 0.25, 512, &[(RxId, 126), (State, 1)]);
    let far = rotor(&mut map, 50.0, 0.25, 512, &[(RxId, 126)]);
    let lock = map.sprite(sprite::TOGGLE_SWITCH, (3.0, 4.0), &[&sends(127, 1)[..], &[(Push, 1), (Key, 3)]].concat());
    let relay = [(RxId, 127), (TxId, 126), (Command, 3), (TriggerOff, 1), (WaitTime, 50)];
    map.sprite(sprite::TOGGLE_SWITCH, (30.0, 15.0), &relay);
    (map, [near, far, lock])
}

#[test]
fn a_rotating_sector_is_a_door_only_if_it_is_shaped_and_moves_like_one() {
    let mut map = hall();
    let door = rotor(&mut map, 4.0, 0.25, -512, &[(WallPush, 1)]);
    let others = [
        rotor(&mut map, 10.0, 2.0, 512, &[(WallPush, 1)]),
        rotor(&mut map, 16.0, 0.25, 2047, &[(RxId, 7)]),
        rotor(&mut map, 22.0, 0.25, 512, &[(RxId, 7), (ReTriggerA, 1), (ReTriggerB, 1)]),
        rotor(&mut map, 28.0, 0.25, 512, &[(WallPush, 1), (FloorZ, -1024)]),
    ];
    let guide = guide_of(map.save(false));
    assert_eq!(guide.door(door), Some(Door { motion: Motion::Swinging, key: None, opens_when_on: true }));
    assert_eq!(guide.name(door).unwrap(), "Swinging door 1");
    assert_eq!(others.map(|id| guide.purpose(id)), [None; 4]);
}

#[test]
fn a_door_takes_the_key_of_the_lock_beside_it() {
    let (map, [near, far, lock]) = fire_door();
    let guide = guide_of(map.save(false));
    assert_eq!([near, far, lock].map(|id| guide.name(id).unwrap()), ["Fire door", "Swinging door 2", "Fire lock"]);
    assert!(!guide.door(near).unwrap().opens_when_on);
    assert_eq!(guide.keys[0].locks[0].doors, [near]);
}

#[test]
fn two_of_a_kind_keep_their_numbers() {
    let mut map = hall();
    let leaves = [4.0, 7.0].map(|x| rotor(&mut map, x, 0.25, 512, &[(WallPush, 1), (Key, 6)]));
    let guide = guide_of(map.save(false));
    assert_eq!(leaves.map(|id| guide.name(id).unwrap()), ["Moon door 1", "Moon door 2"]);
}

#[test]
fn the_vault_has_a_sliding_door_a_lift_and_a_door_behind_a_test_of_the_key() {
    let guide = guide_of(vault());
    let doors = Vec::from_iter(guide.purposes().filter_map(|(id, _)| guide.door(id)));
    let kinds = Vec::from_iter(doors.iter().map(|door| (door.motion, door.key, door.opens_when_on)));
    assert_eq!(
        kinds,
        [
            (Motion::Vertical, None, true),
            (Motion::Sliding, None, true),
            (Motion::Vertical, Some(guide::Key::Eye), true)
        ]
    );
    assert_eq!(guide.purposes().filter(|(_, purpose)| *purpose == Purpose::Lift).count(), 1);
}

#[test]
fn an_exit_is_where_the_player_sets_it_off() {
    let mut map = hall();
    let boss = map.sprite(sprite::CERBERUS, (9.0, 9.0), &[(TxId, 200), (Command, 1), (TriggerOff, 1)]);
    map.sprite(sprite::TOGGLE_SWITCH, (50.0, 9.0), &[&sends(4, 1)[..], &[(RxId, 200)]].concat());
    let guide = guide_of(map.save(false));
    assert_eq!((guide.exits[0].trigger.place.object, guide.exits[0].trigger.deed), (boss, Some(Deed::Kill)));
    assert_eq!(guide.name(boss), None);
}

#[test]
fn two_ways_into_one_show_are_one_set_piece() {
    let mut map = hall();
    let first = map.sprite(sprite::TOGGLE_SWITCH, (2.0, 2.0), &[&sends(100, 1)[..], &[(Push, 1)]].concat());
    map.sprite(sprite::TOGGLE_SWITCH, (3.0, 2.0), &[&sends(101, 1)[..], &[(Push, 1), (RxId, 100)]].concat());
    for x in 10..20 {
        map.sprite(sprite::EXPLODER, (x.into(), 9.0), &[(RxId, 101)]);
    }
    let pieces = guide_of(map.save(false)).set_pieces;
    let counts =
        Vec::from_iter(pieces.iter().map(|piece| (piece.trigger.place.object, piece.objects, piece.explosions)));
    assert_eq!(counts, [(first, 11, 10)]);
}

/// The signs of letters that stand at `(x, z)`, in the order given.
fn signs(angle: i32, letters: &[(char, i32, i32)]) -> Vec<String> {
    let upright = [(Cstat, sprite_bit::UPRIGHT), (Ang, angle), (Y, 100), (XRepeat, 64), (YRepeat, 64)];
    let sprite = |&(letter, x, z): &(char, i32, i32)| {
        [&upright[..], &[(Picnum, 4096 + 96 + letter as i32 - 32), (X, x), (Z, z)]].concat()
    };
    let sprites = Vec::from_iter(letters.iter().map(sprite));
    let map = room(false, &Vec::from_iter(sprites.iter().map(Vec::as_slice)));
    Guide::of(&map).signs.into_iter().map(|sign| sign.text).collect()
}

#[test]
fn letters_are_read_from_the_side_that_they_face() {
    let letters = [('A', 1250, 0), ('T', 1500, 400), ('R', 1000, 0), ('X', 6000, 0)];
    assert_eq!(signs(512, &letters), ["RAT"]);
    assert_eq!(signs(1536, &letters), ["TAR"]);
}

#[test]
fn signs_have_spaces_lines_and_columns() {
    let lines = [('G', 0, 0), ('O', 250, 0), ('O', 750, 0), ('N', 1000, 0), ('I', 400, 5000), ('N', 650, 5000)];
    assert_eq!(signs(512, &lines), ["GO ON IN"]);
    assert_eq!(signs(512, &[('N', 0, 4000), ('I', 0, 0), ('N', 10, 8000)]), ["INN"]);
}

#[test]
fn overview_tells_the_episode_and_follows_the_run() {
    let (mut map, _) = fire_door();
    map.sprite(sprite::BUTCHER, (9.0, 9.0), &[(Key, 3)]);
    map.sprite(sprite::TOGGLE_SWITCH, (9.0, 2.0), &[&sends(5, 1)[..], &[(Push, 1), (Key, 6)]].concat());
    let secret = map.sprite(sprite::TOGGLE_SWITCH, (12.0, 2.0), &[&sends(2, 64)[..], &[(Push, 1)]].concat());
    let ini =
        "[Episode1]\nTitle=Night\nMap1=test\nMap2=b\n[test]\nTitle=Hall\nAuthor=Ann\nEndingB=2\n[b]\nTitle=Cellar";
    let mut page = Page::among(map.save(false), vec![("night.ini", ini.into())]);
    assert_eq!(page.0.status().title, "Hall");
    page.shows("overview", &["Overview (Night · by Ann)", "1 enemy", "1 secret", "2 doors", "# Keys", "# Exits"]);
    let text = page.text("overview");
    for line in [
        "Fire key | Dropped by Butcher 4 | 1 lock",
        "Moon key | Not found in this map | opens the secret exit",
        "Secret exit | to Cellar",
    ] {
        assert!(text.contains(line), "no {line:?} in\n{text}");
    }
    assert!(!text.contains("found\n") && !text.contains("Set pieces") && !text.contains("Signs"), "{text}");
    assert!(page.push(secret).go_to(3).text("overview").contains("Secret 6 | found"));
}

#[test]
fn a_waiting_message_can_be_skipped_to_or_tried_with_no_wait() {
    let (map, [door, _, lock]) = fire_door();
    let file = map.save(false);
    let waiting = || {
        let mut page = Page::of(file.clone());
        page.push(lock).go_to(30).send(Command::act(ActionKind::GiveKey { key: 3 })).push(lock).go_to(40).select(door);
        page
    };
    let mut page = waiting();
    page.shows("object", &["Fire door (Rotating sector 1 · RX 126)", "Closed. Swings open in 2 s, by message only."]);
    let lines = [
        "# Why hasn’t it opened?",
        "You push Fire lock",
        "Toggle switch 3 is waiting",
        "Fire door then opens",
        "An earlier try failed: Fire lock needs the Fire key",
    ];
    page.shows("why", &lines);
    assert!(page.text("why").contains("The message is on its way"));
    assert!(page.click("why", "Skip to 6.03 s").text("events").contains("Fire door starts to open"));
    assert!(waiting().click("why", "Try it with no wait").text("events").contains("Fire door starts to open"));
}

#[test]
fn a_missing_key_can_be_taken_from_the_answer() {
    let (map, [door, ..]) = fire_door();
    let mut page = Page::of(map.save(false));
    page.select(door);
    assert!(page.text("why").contains("Fire lock needs the Fire key"));
    page.click("why", "Take the key").click("why", "Push Fire lock").go_to(10);
    assert!(page.text("why").contains("The message is on its way"), "{}", page.text("why"));
}

#[test]
fn a_condition_that_asks_for_a_key_is_answered_with_the_key() {
    let (door, key) = (ObjectId::sector(12), ObjectId::sprite(11));
    let mut page = Page::vault();
    page.select(door);
    assert!(page.text("why").contains("IF 14 asks for the Eye key, which the player does not have"));
    page.click("why", "Push One-way switch 12").go_to(400);
    assert!(!page.text("why").contains("What if"), "{}", page.text("why"));
    page.select(key);
    assert!(!page.text("why").contains("meant for it"), "{}", page.text("why"));
    page.select(door);
    page.click("why", "Take the key").go_to(402);
    assert!(page.text("why").contains("did not have then: try again"), "{}", page.text("why"));
    assert!(page.click("why", "Push One-way switch 12").go_to(410).text("events").contains("Eye door starts to open"));
}

#[test]
fn scenery_and_an_untouched_switch_raise_no_question() {
    let mut map = hall();
    let switch = map.sprite(sprite::TOGGLE_SWITCH, (2.0, 2.0), &[&sends(4, 1)[..], &[(Push, 1)]].concat());
    let water = map.sprite(sprite::UPPER_WATER, (3.0, 2.0), &[(Data1, 1)]);
    let mut page = Page::of(map.save(false));
    for object in [switch, water] {
        assert!(!page.send(Command::Select { object }).text("why").contains("Why"), "{}", page.text("why"));
    }
}

#[test]
fn search_finds_objects_by_their_purpose() {
    let (mut map, _) = fire_door();
    map.sprite(sprite::BUTCHER, (9.0, 9.0), &[(Key, 3)]);
    map.sprite(sprite::CERBERUS, (12.0, 9.0), &[(TxId, 4), (TriggerOff, 1)]);
    map.sprite(sprite::SUPER_ARMOR, (15.0, 9.0), &[&sends(2, 64)[..], &[(Pickup, 1)]].concat());
    let mut page = Page::of(map.save(false));
    for (typed, name) in
        [("door", "Swinging door 2"), ("fire key", "Butcher 4"), ("exit", "Cerberus 5"), ("secret", "Super armour 6")]
    {
        let hits = page.send(Command::set_option("_search", typed)).text("search");
        assert!(hits.contains(name), "{typed}: {hits}");
    }
}

#[test]
fn a_lesson_may_use_the_editors_name() {
    let lesson = "Levelscope lesson 1\n# Doors\n@level test.map\n## One\n@select Rotating sector 1\nLook.\n";
    let mut tree = FileTree::default();
    tree.insert("test.map", fire_door().0.save(false));
    tree.insert("doors.lesson", lesson.into());
    let page = levelscope_harness::examples::open_in(&tree, "doors.lesson").unwrap();
    assert!(page.all_of("object").starts_with("Fire door"), "{}", page.all_of("lesson"));
}

#[test]
fn a_lock_that_refused_can_be_pushed_again_with_the_key() {
    let (map, [door, ..]) = fire_door();
    let mut page = Page::of(map.save(false));
    page.select(door);
    page.click("why", "Push Fire lock").go_to(2).click("why", "Take the key").go_to(4);
    assert!(page.click("why", "Push Fire lock").go_to(10).text("why").contains("The message is on its way"));
}

#[test]
fn a_secret_that_turns_the_silent_way_is_not_found() {
    let (mut map, _) = fire_door();
    let fields = [(TxId, 2), (Command, 64), (Push, 1), (State, 1), (TriggerOn, 1)];
    let secret = map.sprite(sprite::TOGGLE_SWITCH, (12.0, 2.0), &fields);
    let text = Page::of(map.save(false)).push(secret).go_to(3).text("overview");
    assert!(text.contains("set off, but not counted"), "{text}");
}
