//! A walk as a run: recorded, rewound, stepped, shared and undone.

use levelscope_harness::page::{HALL_DOOR, HALL_SWITCH, Page};
use levelscope_harness::{GAMES, examples};
use levelscope_level::ObjectId;
use levelscope_render::Viewport;
use levelscope_run::ActionKind;
use levelscope_run::playback::Position;
use levelscope_scene::{Command, LevelRef, Viewpoint, WalkCommand};
use levelscope_viewer::{Host, Link, Request, Viewer};
use levelscope_workshop::blood::vault;

/// Has walked up to the hall's switch, and aims at it.
fn at_the_switch() -> Page {
    let mut page = Page::vault();
    page.start_walking().steer(WalkCommand::Look { right: 5.0, up: 0.0 }).hold("forward", 18).hold("", 30);
    page
}

fn kinds(page: &Page) -> Vec<ActionKind> {
    page.0.link().inputs.actions.into_iter().map(|action| action.kind).collect()
}

fn hold(keys: &str) -> ActionKind {
    ActionKind::Hold { keys: keys.parse().unwrap() }
}

#[test]
fn only_changes_of_the_keys_are_recorded_and_the_shortest_tap_counts() {
    let mut page = Page::vault();
    page.start_walking().hold("run", 5).hold("", 5).hold("forward", 10).hold("", 5).hold("jump", 0).hold("", 5);
    assert_eq!(kinds(&page), ["forward", "", "jump", ""].map(hold));
    assert!(page.0.link().inputs.settings.physics);
}

#[test]
fn the_camera_turns_at_once_and_glides_between_frames() {
    let mut page = Page::vault();
    let before = page.start_walking().play_frames(2).eye();
    page.steer(WalkCommand::Look { right: 0.1, up: 0.0 });
    assert!((page.eye().yaw - before.yaw - 0.1).abs() < 0.02);
    assert_eq!(kinds(page.play_frames(2)), [], "so small a turn is not worth an action");

    page.hold("forward", 30);
    let mut places = Vec::new();
    for _ in 0..12 {
        page.0.advance(1.0 / 120.0, &mut || true);
        places.push(page.eye().position.z);
    }
    assert!(places.windows(2).all(|pair| (20.0..28.0).contains(&(pair[0] - pair[1]))), "{places:?}");
}

#[test]
fn leaving_keeps_the_moment_and_lets_go_of_the_keys() {
    let mut page = Page::vault();
    page.start_walking().hold("forward", 10).steer(WalkCommand::Leave);
    assert_eq!(page.0.link().position, Position::after(10));
    assert!(page.0.status().walk.is_none() && page.0.paint().mesh_frame.is_none());
    assert_eq!(kinds(&page), ["forward", ""].map(hold));

    page.start_walking().hold("forward", 10).steer(WalkCommand::Pause);
    assert_eq!(kinds(&page), ["forward", ""].map(hold), "the walk goes on as one");
    assert_eq!(page.0.status().history.notice, None);
}

#[test]
fn a_rewound_walk_is_watched_until_a_key_takes_over_and_undo_brings_it_back() {
    let mut page = at_the_switch();
    page.hold("use", 1).hold("", 40).steer(WalkCommand::Pause);
    let whole = kinds(&page);

    page.go_to(5).0.apply(Command::PlayOrPause);
    page.steer(WalkCommand::Look { right: 30.0, up: 0.0 }).play_frames(5);
    assert!(page.walk().is_replay);
    assert_eq!(kinds(&page), whole);

    page.hold("back", 5).hold("", 1).steer(WalkCommand::Pause);
    assert_eq!(kinds(&page)[2..], ["back", ""].map(hold));
    assert!(page.0.status().history.notice.unwrap().text.contains("replaced some of your actions"));
    assert_eq!(kinds(page.send(Command::Undo)), whole);
}

#[test]
fn steps_and_events_pass_over_the_keys_but_why_names_them() {
    let mut page = at_the_switch();
    page.hold("use", 1).hold("", 40).steer(WalkCommand::Leave).go_to(0).step(1);
    assert!(page.clock().contains("tick 192"), "{}", page.clock());
    assert!(!page.text("events").contains("You hold"));
    assert!(page.click("events", "Why?").text("why").contains("You hold use"));
    assert!(page.click("events", "Your actions").text("events").contains("You hold forward"));
}

#[test]
fn a_breakpoint_stops_a_walk_and_keys_that_are_still_held_do_not_resume_it() {
    let mut page = at_the_switch();
    page.0.apply(Command::set_option("break", HALL_DOOR));
    page.hold("use back", 20);
    assert_eq!(page.0.link().position.frame, 49);
    assert!(page.walk().halt.unwrap().text.to_string().starts_with("Stopped at a breakpoint"));
    assert_eq!(page.hold("back", 5).0.link().position.frame, 49);
    assert!(page.hold("forward", 5).walk().halt.is_none());
}

#[test]
fn a_link_opens_the_walk_where_it_was() {
    for viewpoint in [Viewpoint::Eyes, Viewpoint::Plan] {
        let mut page = at_the_switch();
        page.hold("use", 1).hold("", 9).steer(WalkCommand::Enter { viewpoint }).steer(WalkCommand::Pause);
        let other = Page::at_link(vault(), &page.0.link().to_fragment());
        assert_eq!(other.0.link(), page.0.link());
        assert_eq!((other.walk().viewpoint, other.ticker()), (viewpoint, page.ticker()));
        assert_eq!(other.ticker(), ["You push Toggle switch 0", "Door 1 starts to open (1.03 s)"]);
    }
}

#[test]
fn a_name_in_the_ticker_leaves_the_walk_for_the_inspector() {
    let mut page = at_the_switch();
    page.send(Command::Select { object: HALL_SWITCH });
    assert!(page.0.status().walk.is_none());
    assert_eq!(page.0.link().position, Position::after(48));
}

/// The mouse sweeps and rests, never quite level, and reports twice in a frame. The keys change about once a second.
#[test]
fn a_minute_with_a_mouse_fits_in_a_link_of_1800_characters() {
    let mut noise = 1_u32;
    let mut draw = || {
        noise = noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (noise >> 16) as f32 / 32768.0 - 1.0
    };
    let mut page = Page::vault();
    page.start_walking();
    let mut sweep = [0.0; 2];
    for report in 0..3600 {
        let phase = (report % 60) as f32 / 36.0;
        if phase == 0.0 {
            sweep = [draw() * 20.0, draw() * 3.0];
        }
        if phase < 1.0 {
            let [right, up] = sweep.map(|size| (size * phase.min(1.0 - phase) + draw()).round() * 0.24);
            page.steer(WalkCommand::Look { right, up });
        }
        if draw() > 0.967 {
            let keys =
                ["forward", "forward run", "forward left", "use", "forward jump", ""][(draw().abs() * 5.9) as usize];
            page.hold(keys, 0);
        }
        page.0.advance(1.0 / 60.0, &mut || true);
    }
    let link = page.0.link();
    assert!(link.inputs.actions.len() > 800);
    assert!(link.to_fragment().len() <= 1800, "{} characters", link.to_fragment().len());
}

fn has_physics_in_the_page(request: Request) -> bool {
    let host = Host { viewport: Viewport::new(800.0, 600.0, 1.0), is_page: true };
    let viewer = Viewer::open(GAMES, &examples::tree(), &request, host).value.unwrap();
    assert!(viewer.status().history.undo.is_none());
    viewer.link().inputs.settings.physics
}

#[test]
fn new_runs_have_physics_and_links_keep_the_run_that_they_were_made_with() {
    let file = |file: &str| Request::Level { source: LevelRef { file: file.into(), level: None }, example: None };
    assert!(has_physics_in_the_page(file("vault.map")));
    assert!(!has_physics_in_the_page(file("showcase.tmx")));
    let cases = [
        ("select=sprite:0", true),
        ("at=0,0,0.03&physics=1", true),
        ("at=0,0,0.03", false),
        ("eye=2000,640,15360,0,0", false),
        ("step=30", false),
        ("o.frame=30", false),
    ];
    for (parts, expected) in cases {
        let link = Link::parse(&format!("v=1&file=vault.map&{parts}")).unwrap();
        assert_eq!(has_physics_in_the_page(Request::Link(Box::new(link))), expected, "{parts}");
    }
}

fn ticker(page: &Page) -> Vec<String> {
    page.0.status().walk.unwrap().ticker.iter().map(|line| line.text.to_string()).collect()
}

fn walk_from(page: &mut Page, object: ObjectId, label: &str) {
    let command = page.send(Command::Select { object }).command_of("inspector", label);
    page.0.apply(command);
    page.play_frames(20);
}

#[test]
fn the_ticker_keeps_the_outcome_of_a_long_chain_and_an_ended_run_is_begun_again() {
    let mut page = Page::vault();
    walk_from(&mut page, ObjectId::sprite(12), "Walk from here");
    let refusal = page.0.status().walk.unwrap().aim.unwrap().on_use.unwrap().to_string();
    assert_eq!(refusal, "Fails unless “Player 1 has the Eye key”");
    walk_from(page.steer(WalkCommand::Leave), ObjectId::sprite(11), "Walk from here");
    assert_eq!(page.0.status().walk.unwrap().aim.unwrap().name, "Eye key", "it lies below the level gaze");
    walk_from(page.hold("forward", 15).hold("", 20).steer(WalkCommand::Leave), ObjectId::sprite(12), "Walk from here");
    let lines = ticker(page.hold("use", 2).hold("", 2));
    assert!(lines.last().unwrap().contains("Eye door"), "{lines:?}");

    walk_from(page.steer(WalkCommand::Leave), ObjectId::sprite(15), "Walk from here");
    assert!(page.hold("use", 2).hold("", 30).0.status().walk.unwrap().has_ended);
    walk_from(page.steer(WalkCommand::Leave), HALL_SWITCH, "Walk from here in a new run");
    assert!(page.0.status().walk.unwrap().halt.is_none());
}
