//! The worked example of a game. It uses only what the shared crates offer to every game.

mod game;

use levelscope_files::tree::FileTree;
use levelscope_harness::page::Page;
use levelscope_harness::snapshot;
use levelscope_level::ObjectId;
use levelscope_render::{Size, Viewport};
use levelscope_run::GameSettings;
use levelscope_scene::{Command, LevelRef};
use levelscope_viewer::{Games, Link, Request, ScenarioFile, Viewer};

/// A host adds a game with one entry in this list.
const GAMES: Games = Games(&[&game::Dominoes]);
const SCREEN: Size = Size::new(800.0, 600.0);

fn open(request: &Request) -> Page {
    let mut tree = FileTree::default();
    tree.insert("row.dominoes", b"III I\n".into());
    let viewport = Viewport::new(SCREEN.width, SCREEN.height, 1.0);
    let mut page = Page(Viewer::open(GAMES, &tree, request, viewport).value.unwrap());
    page.settle();
    page
}

fn row() -> Page {
    open(&Request::Level { source: LevelRef { file: "row.dominoes".into(), level: None }, example: None })
}

fn fallen(page: &Page) -> [i32; 4] {
    [0, 1, 2, 3].map(|number| page.0.inspect(ObjectId::object(number)).unwrap().fields["state"])
}

#[test]
fn it_opens_draws_and_steps() {
    let mut page = row();
    let standing = snapshot::picture(&page.0, SCREEN);
    page.send(Command::Select { object: ObjectId::object(0) }).click("object", "Push");
    assert_eq!(fallen(page.step(2)), [1, 1, 0, 0]);
    assert_eq!(page.0.moment().unwrap().events, ["Domino 1 falls"]);
    assert_eq!(fallen(page.send(Command::StepBack)), [1, 0, 0, 0]);
    assert_ne!(snapshot::picture(&page.send(Command::Deselect).0, SCREEN), standing);
}

#[test]
fn why_leads_back_to_the_push() {
    let mut page = row();
    page.push(ObjectId::object(0)).go_to(9).send(Command::Select { object: ObjectId::object(2) }).click("why", "Why?");
    insta::assert_snapshot!(page.text("why"));
}

#[test]
fn a_link_holds_its_run_and_its_setting() {
    let mut page = row();
    assert_eq!(fallen(page.push(ObjectId::object(0)).go_to(9)), [1, 1, 1, 0]);
    let link = page.send(Command::set_option("reach", 2)).0.link().to_fragment();
    let shared = open(&Request::Link(Box::new(Link::parse(&link).unwrap())));
    assert_eq!(fallen(&shared), [1, 1, 1, 1]);
    assert_eq!(snapshot::picture(&shared.0, SCREEN), snapshot::picture(&page.0, SCREEN));
}

#[test]
fn a_scenario_tests_it() {
    let scenario = r#"{"name": "gap", "ticks": 40, "actions": [{"tick": 0, "do": "push", "target": "object:0"}],
        "expect": [{"object": "object:3", "field": "state", "value": 0, "when": "at", "tick": 36}]}"#;
    let file = ScenarioFile::open("gap.json", scenario.as_bytes()).unwrap();
    let mut run = row().0.tracer(&file).unwrap().start(&file, 0, &GameSettings::default());
    run.finish();
    assert_eq!(Vec::from_iter(run.outcomes().map(|outcome| outcome.holds())), [true]);
}
