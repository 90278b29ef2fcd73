use levelscope_harness::page::{HALL_SWITCH, Page};
use levelscope_level::{Edit, Field, ObjectId, limits};
use levelscope_render::{Camera, Point};
use levelscope_run::playback::Position;
use levelscope_run::{Action, ActionKind, KeyTrack};
use levelscope_runner::Script;
use levelscope_scene::{Command, PinCommand, SpaceCommand};
use levelscope_viewer::{EmbeddedFile, Link, LinkError, Origin, PackedFiles, Pin, Place, RunnerLink, is_same_content};
use levelscope_workshop::blood::vault;
use proptest::collection::{btree_map, vec};
use proptest::option;
use proptest::prelude::*;

fn sources() -> impl Strategy<Value = (Origin, Vec<EmbeddedFile>)> {
    let embedded_file =
        ("[^\0]+", option::of(vec(any::<u8>(), 0..40))).prop_map(|(path, bytes)| EmbeddedFile { path, bytes });
    let github = (".+", "[0-9a-f]{40}").prop_map(|(repository, commit)| Place::Github { repository, commit });
    let places = prop_oneof![
        Just((Place::Local, Vec::new())),
        ".+".prop_map(|url| (Place::Address { url }, Vec::new())),
        (github, vec(embedded_file.clone(), 0..4)),
        (Just(Place::Link), vec(embedded_file, 1..4)),
    ];
    let files = (places, ".+", "[0-9a-f]{16}", "([0-9a-f]{8})?");
    prop_oneof![
        1 => ".*".prop_map(|name| (Origin { place: Place::Example { name }, ..Origin::default() }, Vec::new())),
        4 => files.prop_map(|((place, embedded), file, hash, sum)| (Origin { place, file, hash, sum, ..Origin::default() }, embedded)),
    ]
}

fn commands() -> impl Strategy<Value = Command> {
    let sprite = (0..12u32).prop_map(ObjectId::sprite);
    prop_oneof![
        (-300.0..300.0, -300.0..300.0).prop_map(|(dx, dy)| Command::Pan { dx, dy }),
        (0.5..2.0, 0.0..800.0).prop_map(|(factor, x)| Command::Zoom { factor, x, y: 200.0 }),
        (0.0..800.0, 0.0..600.0).prop_map(|(x, y)| Command::Click { x, y }),
        ("grid|enemies|wiring", any::<bool>()).prop_map(|(layer, on)| Command::SetLayer { layer, on }),
        sprite.clone().prop_map(|object| Command::Select { object }),
        sprite.clone().prop_map(|target| Command::act(ActionKind::Push { target })),
        sprite.prop_map(|object| Command::Edit { edits: vec![Edit { object, field: Field::Locked, value: 1 }] }),
        (0..60u32).prop_map(|frame| Command::GoTo { frame, step: None }),
        Just(Command::StepForward),
        Just(Command::StepBack),
        Just(Command::Space { command: SpaceCommand::Enter }),
        Just(Command::Pin { command: PinCommand::Add }),
        ".*".prop_map(|note| Command::Pin { command: PinCommand::Write { index: 0, note } }),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_link_round_trips(
        ((origin, embedded), level) in (sources(), option::of(".*")),
        (x, y, zoom) in (-1e7..1e7, -1e7..1e7, 1e-5..64.0),
        layers in btree_map("[a-z-]{1,8}", any::<bool>(), 0..4),
        options in btree_map(".*", ".*", 0..4),
        notes in vec(".*", 0..12),
        keys in option::of("(R[1-9]|LJ[1-9]|-[1-9]){0,9}"),
        (frame, step, number, channel) in any::<(u32, u32, u32, Option<u16>)>(),
    ) {
        let mut link = Link::parse("example=any").unwrap();
link.origin = origin;
link.packed_files = PackedFiles::of(&embedded).unwrap();
link.level = level;
link.layers = layers;
link.options = options;
link.channel = channel;
link.camera = Some(Camera { centre: Point::new(x, y), zoom });
link.spot = Some(Point::new(y, x));
link.selection = Some(ObjectId::wall(number));
link.position = Position { frame, step };
        link.pins = notes.into_iter().map(|note| Pin { at: Point::new(x, y), height: channel.map(f32::from), note }).collect();
        let script = keys.map(|keys| Script { start: [x as i32, y as i32], keys: KeyTrack::read(step, &keys).unwrap() });
        link.runner = script.map(|script| RunnerLink { script, frame });
        link.inputs.settings.seed = number;
        link.inputs.actions.push(Action { tick: frame, kind: ActionKind::Push { target: ObjectId::sprite(number) } });
        let read = Link::parse(&link.to_fragment()).unwrap();
        prop_assert_eq!(read.packed_files.embedded(), embedded);
        prop_assert_eq!(read, link);
    }

    #[test]
    fn whatever_the_user_does_a_link_draws_the_same_picture(commands in vec(commands(), 0..10)) {
        let mut page = Page::vault();
        for command in commands {
            // Paint first, to check that cached drawing state does not go stale.
            page.0.paint();
            page.send(command);
        }
        let fragment = page.0.link().to_fragment();
        let copy = Page::at_link(vault(), &fragment);
        prop_assert_eq!(copy.0.link().to_fragment(), fragment);
        prop_assert_eq!(copy.clock(), page.clock());
        prop_assert!(copy.0.paint().drawings == page.0.paint().drawings);
    }
}

#[test]
fn a_plan_that_has_followed_moving_walls_is_the_same_as_one_drawn_afresh() {
    let mut page = Page::vault();
    let at_rest = page.0.paint().drawings;
    for channel in [101, 103] {
        page.send(Command::act(ActionKind::Send { channel, command: 1 }));
    }
    for frame in [10, 30, 90, 20] {
        let followed = page.go_to(frame).0.paint().drawings;
        assert!(followed != at_rest);
        assert!(followed == Page::at_link(vault(), &page.0.link().to_fragment()).0.paint().drawings, "frame {frame}");
    }
}

#[test]
fn a_link_cut_anywhere_in_its_run_is_refused() {
    let fragment = Page::vault().push(HALL_SWITCH).0.link().to_fragment();
    for length in fragment.find("run=").unwrap() + 4..fragment.len() {
        assert_eq!(Link::parse(&fragment[..length]), Err(LinkError::Damaged("run")), "{length}");
    }
}

#[test]
fn bad_links_say_what_is_wrong() {
    assert_eq!(Link::parse("v=2&example=vault"), Err(LinkError::Newer));
    assert_eq!(Link::parse("v=1&at=1,2,3"), Err(LinkError::NoLevel));
    assert_eq!(Link::parse("example=vault&at=1,2,NaN"), Err(LinkError::Damaged("at")));
}

#[test]
fn numbers_out_of_range_do_no_harm() {
    let parts = "at=1e300,-1e300,1e300&select=sector:4000000000&channel=65535&spot=1e300,0&step=30.999&o.why=9999.9.9&o.break=wall:99999/x";
    let page = Page::at_link(vault(), &format!("file=test.map&{parts}"));
    assert_eq!(page.clock(), "0.97 s, tick 116");
    assert!(!page.0.paint().drawings.is_empty());
    assert!(page.0.status().panels.iter().filter(|panel| !page.0.sheet(panel.id).is_empty()).count() > 4);
}

#[test]
fn a_long_link_cut_anywhere_is_refused() {
    let mut link = Page::vault().push(HALL_SWITCH).0.link();
    link.pins.push(Pin { at: Point::ZERO, height: None, note: "word ".repeat(80) });
    let fragment = link.to_fragment();
    for length in "v=1&long=1".len()..fragment.len() - 1 {
        assert_eq!(Link::parse(&fragment[..length]), Err(LinkError::CutShort(length)));
    }
}

#[test]
fn limits_are_kept() {
    let long = format!("example=vault&o.a={}", "a".repeat(limits::LINK_LENGTH));
    assert_eq!(Link::parse(&long), Err(LinkError::TooLong(long.len())));
    let vast = EmbeddedFile { path: "a.map".into(), bytes: Some(vec![0; limits::LINK_FILES_BYTES]) };
    assert_eq!(PackedFiles::of(&[vast]), None);
    let noise = std::iter::successors(Some(1_u64), |seed| Some(seed * 48_271 % 0x7fff_ffff)).map(|seed| seed as u8);
    let dense = EmbeddedFile { path: "a.map".into(), bytes: Some(noise.take(1 << 19).collect()) };
    assert_eq!(PackedFiles::of(&[dense]), None);

    let mut page = Page::vault();
    for _ in 0..=limits::PINS {
        page.send(Command::Pin { command: PinCommand::Add });
    }
    page.send(Command::Pin { command: PinCommand::Write { index: 0, note: "é".repeat(limits::PIN_NOTE + 1) } });
    let pins = Link::parse(&page.0.link().to_fragment()).unwrap().pins;
    assert_eq!((pins.len(), pins[0].note.chars().count()), (limits::PINS, limits::PIN_NOTE));
}

#[test]
fn line_endings_are_no_change_to_text() {
    assert!(is_same_content(b"one\r\ntwo\r\n", b"one\ntwo\n"));
    assert!(!is_same_content(b"\0\r\n", b"\0\n"));
}

/// A minute of turning in sweeps with short rests, with a hand's tremor, and a change of keys about once a second.
fn mouse_walk() -> Vec<Action> {
    let mut noise = 1_u32;
    let mut draw = |count: i32| {
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (noise >> 16) as i32 % count
    };
    let (mut angle, mut pitch, mut sweep, mut actions) = (0, 0, 0, Vec::new());
    for frame in 0..1800 {
        let (tick, phase) = (frame as u32 * 4, frame % 30);
        sweep = if phase == 0 { draw(41) - 20 } else { sweep };
        if phase < 18 {
            angle = (angle + sweep * phase.min(18 - phase) / 6 + draw(3) - 1) & 2047;
            pitch += draw(3) - 1;
            actions.push(Action { tick, kind: ActionKind::Face { angle, pitch: Some(pitch) } });
        }
        if draw(30) == 0 {
            let keys = ["forward", "forward run", "forward left", "use", "forward jump", ""][draw(6) as usize];
            actions.push(Action { tick, kind: ActionKind::Hold { keys: keys.parse().unwrap() } });
        }
    }
    actions
}

#[test]
fn a_minutes_walk_with_a_mouse_fits_in_a_short_link() {
    let mut link = Link::parse("v=1&example=vault").unwrap();
    link.inputs.settings.physics = true;
    link.inputs.actions = mouse_walk();
    link.inputs.actions.insert(0, Action { tick: 0, kind: ActionKind::Attack { target: HALL_SWITCH } });
    let fragment = link.to_fragment();
    assert!(fragment.len() < 1700, "{} characters for {} actions", fragment.len(), link.inputs.actions.len());
    assert_eq!(Link::parse(&fragment), Ok(link));
}
