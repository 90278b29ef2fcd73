//! The camera among the page's panels, and the panels that are made of others.

use levelscope_harness::examples;
use levelscope_harness::page::{HALL_DOOR, Page};
use levelscope_render::space::Vec3;
use levelscope_render::{Insets, Point, Rect, Viewport};
use levelscope_scene::sheet::{Block, Dock};
use levelscope_scene::{Command, PinCommand};

fn window(width: f64, height: f64, covered: (f64, f64, f64, f64)) -> Viewport {
    Viewport { covered: Insets::from(covered), ..Viewport::new(width, height, 1.0) }
}

fn seen(page: &Page) -> Rect {
    page.0.link().area.unwrap()
}

fn folds(page: &Page, panel: &str) -> Vec<&'static str> {
    let id = |block| if let Block::Panel { panel, .. } = block { Some(panel.id) } else { None };
    page.0.sheet(panel).into_iter().filter_map(id).collect()
}

#[test]
fn a_link_shows_what_its_sender_saw_on_any_screen() {
    let mut sender = examples::at_link("file=vault.map&at=9000,14000,0.08");
    sender.0.resize(window(1366.0, 768.0, (332.0, 56.0, 0.0, 56.0)));
    let fragment = sender.0.link().to_fragment();
    for viewport in [window(390.0, 844.0, (0.0, 120.0, 0.0, 340.0)), window(1366.0, 768.0, (0.0, 56.0, 352.0, 56.0))] {
        let mut receiver = examples::at_link(&fragment);
        receiver.0.resize(viewport);
        let slack = 2.0 / receiver.0.link().camera.unwrap().zoom;
        assert!(seen(&receiver).inflate(slack, slack).contains_rect(seen(&sender)), "{viewport:?}");
    }
    let mut larger = examples::at_link(&fragment);
    larger.0.resize(window(1920.0, 1080.0, (0.0, 56.0, 0.0, 56.0)));
    assert_eq!(larger.0.link().camera, sender.0.link().camera);
}

#[test]
fn a_link_without_an_area_keeps_its_camera() {
    let mut page = examples::at_link("file=vault.map&at=9000,14000,0.08");
    page.0.resize(window(390.0, 844.0, (0.0, 120.0, 0.0, 340.0)));
    let camera = page.0.link().camera.unwrap();
    assert_eq!((camera.centre, camera.zoom), (Point::new(9000.0, 14000.0), 0.08));
}

#[test]
fn the_selection_comes_out_from_under_a_panel() {
    let mut page = examples::at_link("file=showcase.tmx&at=100,300,1");
    page.send(Command::Select { object: levelscope_level::ObjectId::object(1) });
    let x = |page: &Page| page.0.framing().prompts[0].x;
    let panel = x(&page) + 40.0;
    page.0.resize(window(800.0, 600.0, (panel, 0.0, 0.0, 0.0)));
    assert!(x(&page) > panel, "{} is under a panel that reaches to {panel}", x(&page));
}

#[test]
fn a_level_opens_on_one_panel() {
    for (parts, panel) in [
        ("", Some("overview")),
        ("&at=0,0,0.1", None),
        ("&at=0,0,0.1&select=sector:1", Some("inspector")),
        ("&select=sector:1&pin.1=0,0,here", Some("pins")),
    ] {
        let opened = examples::at_link(&format!("file=vault.map{parts}")).0.status().opens_on;
        assert_eq!(opened, Vec::from_iter(panel), "{parts}");
    }
}

#[test]
fn the_toolbar_does_not_depend_on_the_selection() {
    let tools = |page: &Page| {
        let panels = page.0.status().panels.into_iter();
        Vec::from_iter(panels.filter(|panel| panel.dock == Dock::Toolbar).map(|panel| panel.id))
    };
    for file in ["vault.map", "showcase.tmx", "garden/levels/garden/script.c"] {
        let mut page = examples::open(file);
        let at_first = tools(&page);
        for listed in page.0.list_objects() {
            assert_eq!(tools(page.send(Command::Select { object: listed.object })), at_first, "{file}");
        }
    }
}

#[test]
fn the_inspector_has_why_at_its_top_and_properties_at_its_end() {
    let mut page = Page::vault();
    assert_eq!(page.0.sheet("inspector"), []);
    assert_eq!(folds(page.send(Command::Select { object: HALL_DOOR }), "inspector"), ["why", "what-if"]);
}

#[test]
fn a_pin_leads_the_inspector_until_something_else_is_chosen() {
    let mut page = Page::vault();
    page.send(PinCommand::Add.into()).send(Command::Pan { dx: 90.0, dy: 0.0 }).send(PinCommand::Add.into());
    assert!(page.text("inspector").starts_with("Pin 2 of 2"));
    assert!(page.click("inspector", "Next pin").text("inspector").starts_with("Pin 1 of 2"));
    assert!(folds(page.send(Command::Deselect), "overview").contains(&"pins"));
    assert!(page.send(Command::Click { x: 400.0, y: 280.0 }).text("inspector").starts_with("Pin 2 of 2"));
}

#[test]
fn a_link_in_3d_keeps_its_selection_on_a_phone() {
    let mut page = examples::at_link("file=vault.map&eye=5120,1045,17817,295,0&select=sprite:12");
    let phone = window(390.0, 844.0, (0.0, 120.0, 0.0, 340.0));
    page.0.resize(phone);
    let switch = Vec3::new(3.4 * 1024.0, 500.0, 13.0 * 1024.0);
    let at = page.mesh_frame().perspective.project(switch).unwrap();
    assert!(phone.uncovered().contains(at), "{at:?}");
}

#[test]
fn turning_the_plan_keeps_the_place_and_the_zoom() {
    let mut page = examples::at_link("file=vault.map&at=9000,14000,0.5");
    page.send(Command::set_option("turn", "1"));
    let camera = page.0.link().camera.unwrap();
    assert_eq!((camera.centre, camera.zoom), (Point::new(14000.0, -9000.0), 0.5));
}

#[test]
fn a_pin_is_clicked_where_it_is_drawn_on_a_turned_plan() {
    let mut page = examples::at_link("file=vault.map&o.turn=1&at=14000,-9000,0.05&pin.1=9000,14000,here");
    page.0.resize(window(800.0, 600.0, (0.0, 0.0, 0.0, 0.0)));
    page.send(Command::Deselect);
    assert_eq!(page.0.apply(Command::Click { x: 400.0, y: 276.0 }).show_panel.as_deref(), Some("pins"));
}
