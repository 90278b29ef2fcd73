//! What a walker is shown: the aim, the gauges, the ticker, and what flies and explodes.

use levelscope_harness::page::Page;
use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};
use levelscope_render::space::Finish;
use levelscope_render::{Colour, Drawing};
use levelscope_run::{ActionKind, GameSettings};
use levelscope_scene::sheet::{Block, Control};
use levelscope_scene::{Command, Viewpoint, WalkCommand};
use levelscope_triggers::blood::numbers::{channel, command, sector, sprite, sprite_bit};
use levelscope_workshop::blood::{Draft, STOREY};

const DOOR_CHANNEL: i32 = 100;
const FIRE: Colour = Colour::rgb(0xff6a1f);

/// A room with a door at its far end. The player faces that from the middle.
fn room(fields: &[(Field, i32)]) -> Draft {
    let mut map = Draft::new((4.0, 8.0));
    map.rectangle((0.0, 1.0), (8.0, 16.0), fields);
    let travel = [(BusyTimeA, 10), (BusyTimeB, 10), (CeilingZ, 0), (OnCeilingZ, -STOREY)];
    map.rectangle((0.0, 0.0), (8.0, 1.0), &[&[(Type, sector::Z_MOTION), (RxId, DOOR_CHANNEL)][..], &travel].concat());
    map
}

fn walking(map: Draft) -> Page {
    let mut page = Page::of(map.save(true));
    page.start_walking().play_frames(5);
    page
}

fn before_a_switch(distance: f64, fields: &[(Field, i32)]) -> Page {
    let mut map = room(&[]);
    let usual = [(Push, 1), (TxId, DOOR_CHANNEL), (Command, command::ON.into()), (TriggerOn, 1)];
    map.sprite(sprite::TOGGLE_SWITCH, (4.0, 8.0 - distance), &[&usual, fields].concat());
    walking(map)
}

#[test]
fn the_aim_says_what_use_would_do_and_changes_nothing() {
    let cases: [(&[(Field, i32)], &str); 6] = [
        (&[], "Open Door 1"),
        (&[(Key, 3)], "Needs the Fire key"),
        (&[(Locked, 1)], "Locked"),
        (&[(TxId, channel::EXIT.into())], "End the level"),
        (&[(TxId, 200)], "Turn it On. Nothing listens to it"),
        (&[(TxId, 0)], "Turn it On"),
    ];
    for (fields, expected) in cases {
        let mut page = before_a_switch(0.7, fields);
        assert_eq!(page.walk().aim.unwrap().on_use.unwrap().to_string(), expected);
        assert!(page.play_frames(5).ticker().is_empty() && page.walk().halt.is_none());
    }
    let far = before_a_switch(3.0, &[]).walk().aim.unwrap();
    assert_eq!((far.state.to_string(), far.on_use), ("Off · Go closer to use it".into(), None));
}

#[test]
fn a_wall_is_named_by_the_door_behind_it_and_a_plain_one_not_at_all() {
    let mut page = walking(room(&[]));
    let aim = page.walk().aim.unwrap();
    assert_eq!([aim.name, aim.state.to_string()], ["Door 1", "Closed · Works by message only"]);
    assert_eq!(page.steer(WalkCommand::Look { right: 90.0, up: 0.0 }).play_frames(1).walk().aim, None);
}

#[test]
fn a_key_that_is_taken_lights_up() {
    let mut map = room(&[]);
    map.sprite(sprite::FIRST_KEY + 2, (4.0, 6.0), &[]);
    let mut page = walking(map);
    let labels =
        |page: &Page| Vec::from_iter(page.walk().condition.gauges.concat().into_iter().map(|gauge| gauge.label));
    assert_eq!(labels(&page), ["Health: 100", "Fire key: not held"]);
    assert_eq!(labels(page.hold("forward", 30)), ["Health: 100", "Fire key: held"]);
    assert_eq!(page.ticker(), ["You take Fire key"]);
}

fn draws_in(page: &Page, colour: Colour) -> bool {
    let is_in = |own: Colour| own.with_alpha(255) == colour;
    page.0.paint().drawings.iter().any(|drawing| matches!(*drawing, Drawing::Fill { colour, .. } if is_in(colour)))
}

fn glass_parts(page: &Page) -> usize {
    page.mesh_frame()
        .parts
        .iter()
        .filter(|part| part.mesh.finish == Finish::Glass && part.mesh.owners[0][0].is_none())
        .count()
}

#[test]
fn a_barrel_is_shot_and_its_blast_is_drawn_for_as_long_as_it_acts() {
    let mut map = room(&[]);
    map.sprite(400, (4.0, 3.0), &[(Cstat, sprite_bit::STOPS_SHOTS), (YRepeat, 64)]);
    let mut page = walking(map);
    assert_eq!(page.play_frames(30).walk().aim.unwrap().on_attack, Some("Break"));
    assert_eq!(glass_parts(&page), 0);

    page.steer(WalkCommand::Attack).play_frames(5);
    assert!(page.ticker().iter().any(|line| line.ends_with("explosion")), "{:?}", page.ticker());
    assert_eq!(glass_parts(&page), 2);
    assert!(draws_in(page.steer(WalkCommand::Enter { viewpoint: Viewpoint::Plan }), FIRE));
    assert!(!draws_in(page.play_frames(30), FIRE));
}

#[test]
fn missiles_and_wind_are_drawn_until_their_layer_is_off() {
    let mut map = room(&[]);
    map.sprite(704, (4.0, 2.0), &[(RxId, 101), (Data1, 307), (Ang, 512)]);
    let mut page = walking(map);
    page.0.apply(Command::act(ActionKind::Send { channel: 101, command: command::ON }));
    assert_eq!(glass_parts(page.play_frames(6)), 2, "the missile and its track");
    assert!(draws_in(page.steer(WalkCommand::Enter { viewpoint: Viewpoint::Plan }), FIRE));

    let mut windy = walking(room(&[(WindVel, 20), (WindAlways, 1)]));
    assert!(glass_parts(&windy) > 4);
    for page in [&mut page, &mut windy] {
        page.0.apply(Command::SetLayer { layer: "forces".into(), on: false });
    }
    assert!(!draws_in(&page, FIRE) && glass_parts(&windy) == 0);
}

#[test]
fn walk_from_here_stands_before_a_shut_door_and_faces_it() {
    let mut page = Page::of(room(&[]).save(true));
    page.select(ObjectId::sector(1));
    let mut buttons = page.0.sheet("object").into_iter().filter_map(|block| match block {
        Block::Controls { mut controls } => controls.pop(),
        _ => None,
    });
    let Some(Control::Button { command, .. }) = buttons.next_back() else { panic!("there is no button") };
    page.0.apply(command);
    let walk = page.play_frames(30).walk();
    assert_eq!((walk.condition.place.as_str(), walk.condition.is_dead), ("x 4096, y 1792, angle 1536", false));
    assert_eq!(walk.aim.unwrap().name, "Door 1");
}

#[test]
fn a_touch_says_that_it_rests_on_a_guessed_size() {
    let mut map = room(&[]);
    map.sprite(sprite::ONE_WAY_SWITCH, (4.0, 6.0), &[(Touch, 1), (Cstat, sprite_bit::BLOCKS)]);
    let mut page = walking(map);
    let events = page.hold("forward", 40).steer(WalkCommand::Leave).text("events");
    assert!(events.contains("is touched by Player 1 (its size is a stand-in)"), "{events}");
    assert!(events.contains("each sprite counts as 64 by 64 pixels"));
    assert!(!page.send(Command::Configure { settings: GameSettings::default() }).text("events").contains("64 by 64"));
}
