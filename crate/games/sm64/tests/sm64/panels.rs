use levelscope_harness::GAMES;
use levelscope_harness::page::Page;
use levelscope_render::{Point, Viewport};
use levelscope_scene::Command;
use levelscope_viewer::{Link, Request, Viewer};

use crate::garden::*;

fn press(viewer: &mut Viewer, panel: &str, label: &str) {
    viewer.apply(command(viewer, panel, label));
}

fn enter(viewer: &mut Viewer, panel: &str, label: &str, entry: &str) {
    viewer.apply(command(viewer, panel, label).with_entry(entry).unwrap());
}

fn on_screen(viewer: &Viewer, x: f64, z: f64) -> Point {
    let visible = viewer.framing().visible;
    let zoom = viewer.link().camera.unwrap().zoom;
    Point::new((x - visible.x) * zoom, (z - visible.y) * zoom)
}

fn click(viewer: &mut Viewer, x: f64, z: f64) -> Option<String> {
    let Point { x, y } = on_screen(viewer, x, z);
    viewer.apply(Command::Click { x, y }).show_panel
}

#[test]
fn parameters_are_explained_or_their_c_is_quoted() {
    let mut viewer = Garden::new().viewer();
    let cases: [(usize, &[&str]); 8] = [
        (POND_STAR, &["It is not in this act", "Byte 1: Star 2: Down in the Pond", "Acts: 2"]),
        (
            TELEPORTER,
            &["radius of 120", "Warp node 0x0C, which leads to Area 1, node 0x0D", "FADING_WARP It works only"],
        ),
        (SIGN, &["Byte 2: Dialog 1: “Welcome to the garden. Mind the cart.”", "macro.inc.c:6"]),
        (BOX, &["Byte 2: It holds: metal cap"]),
        (PIPE, &["Copy of byte 2: 0 (the game makes no copy"]),
        (BARRED_COIN, &["Byte 3: Do not spawn", "No respawn: Set: byte 3 is 0xFF"]),
        (
            VANE,
            &[
                "(o->oBhvParams2ndByte + 1); src/game/behavior_actions.c:22",
                "CALL_NATIVE(bhv_weather_vane_loop) C, not run",
            ],
        ),
        (COIN, &["Hitbox: radius 90, height 70", "Not from its script: read from sCoinHitbox", "Floor height: 0"]),
    ];
    for (index, phrases) in cases {
        select(&mut viewer, index);
        assert_says(&viewer, "object", phrases);
    }
}

#[test]
fn setting_the_action_steps_on_and_resets_the_timer() {
    let mut viewer = Garden::new().viewer();
    select(&mut viewer, VANE);
    viewer.apply(Command::GoTo { frame: 9, step: None });
    viewer.advance(1.0, &mut || true);
    viewer.apply(Command::StepForward);
    assert_says(&viewer, "object", &["Timer: 10"]);
    enter(&mut viewer, "object", "Action", "1");
    assert_says(&viewer, "object", &["Timer: 1 (its last update saw 0)"]);
    assert_says(&viewer, "events", &["Weather vane 2 goes from action 0 to 1, so its timer goes from 10 back to 0"]);
    viewer.apply(Command::StepBack);
    assert_says(&viewer, "object", &["Timer: 10"]);
    viewer.apply(Command::PlayOrPause);
    viewer.advance(1.0, &mut || true);
    assert_says(&viewer, "object", &["Timer: 30"]);
    viewer.apply(Command::Reset);
    assert!(viewer.link().options.is_empty() && !viewer.is_busy());
}

#[test]
fn a_drag_keeps_what_it_collects_and_a_link_keeps_the_drag() {
    let tree = Garden::new().tree();
    let open = |request| Viewer::open(GAMES, &tree, &request, Viewport::new(1000.0, 800.0, 1.0)).value.unwrap();
    let mut viewer = open(Request::Level { source: source(SCRIPT), example: None });
    let Point { x, y } = on_screen(&viewer, -1150.0, 1150.0);
    viewer.apply(Command::Grab { x, y });
    for (x, z) in [(-1000.0, 1100.0), (-900.0, 1000.0), (-700.0, 900.0), (900.0, -900.0), (1450.0, -1150.0)] {
        let Point { x, y } = on_screen(&viewer, x, z);
        viewer.apply(Command::DragTo { x, y });
    }
    assert_eq!(viewer.status().transport.unwrap().frame, 3);
    let mut again = open(Request::Link(Box::new(Link::parse(&viewer.link().to_fragment()).unwrap())));
    again.advance(1.0, &mut || true);
    let told = ["gets 1 coin", "will not respawn", "collects Star 1: Up on the Terrace. He would leave for Lookout"];
    assert_says(&again, "events", &told);
}

#[test]
fn warps_are_followed_into_areas_and_levels() {
    let garden = Garden::new();
    let mut viewer = garden.viewer();
    let visit = viewer.apply(command(&viewer, "warp-graph", "Lookout")).visit.unwrap();
    let request = Request::Level { source: visit.source, example: None };
    let mut lookout = Viewer::open(GAMES, &garden.tree(), &request, Viewport::new(800.0, 600.0, 1.0)).value.unwrap();
    lookout.apply(visit.then);
    assert_says(&lookout, "object", &["Instant active warp 1", "Mario arrives here by warp node 0x20"]);

    press(&mut viewer, "warps", "Area 2, node 0x0A");
    assert_says(&viewer, "object", &["Warp pipe 0", "leads to Area 1, node 0x0B"]);
    select(&mut viewer, 1);
    press(&mut viewer, "object", "Put Mario here");
    enter(&mut viewer, "mario", "Stars brought", "1");
    assert_says(&viewer, "object", &["Mario needs 1 star to open it"]);
    assert_says(&viewer, "events", &["stays shut: it needs 1 star and he has 0", "which opens for him"]);
}

#[test]
fn a_star_in_overview_leads_to_its_act_and_its_object() {
    let mut page = Page(Garden::new().viewer());
    page.shows("overview", &["# Stars", "Up on the Terrace", "Down in the Pond", "# Exits"]);
    page.click("overview", "Down in the Pond");
    assert_eq!(page.0.status().subtitle, "Area 1 · Act 2");
    assert_says(&page.0, "object", &["Star 4", "Byte 1: Star 2: Down in the Pond"]);
}

#[test]
fn solidity_answers_for_the_floor_that_is_seen_or_any_other_height() {
    let mut viewer = Garden::new().viewer();
    assert_eq!(click(&mut viewer, -500.0, -1000.0).as_deref(), Some("solidity"));
    assert_says(&viewer, "solidity", &["Floor at 400", "SURFACE_DEFAULT", LAWN]);
    enter(&mut viewer, "solidity", "y (up)", "100");
    assert_says(&viewer, "solidity", &["Floor at 0", "400 SURFACE_DEFAULT more than 78 above the point"]);
    click(&mut viewer, 1500.0, 600.0);
    assert_says(&viewer, "solidity", &["Floor at -250", "Water level: -50"]);
    click(&mut viewer, 1200.0, -340.0);
    assert_says(&viewer, "solidity", &["Lift 5 has a floor here at 40"]);
    viewer.apply(Command::set_option("cut", 300));
    click(&mut viewer, -400.0, -1000.0);
    assert_says(&viewer, "solidity", &["Floor at 0"]);
}

#[test]
fn another_value_of_a_byte_changes_the_run_until_it_is_put_back() {
    let mut viewer = Garden::new().viewer();
    select(&mut viewer, TELEPORTER);
    enter(&mut viewer, "object", "Byte 1", "30");
    viewer.apply(Command::Reset);
    assert_says(&viewer, "object", &["0x1E0C0000", "Hitbox: radius 300"]);
    press(&mut viewer, "object", "Back to the source's");
    assert_says(&viewer, "object", &["Hitbox: radius 120"]);
}
