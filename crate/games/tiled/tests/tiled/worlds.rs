//! Worlds of several maps.

use levelscope_level::ObjectId;
use levelscope_scene::Command;
use levelscope_tiled::limits::{TILED_WORLD_MAPS, TILED_WORLD_PATTERNS};
use serde_json::json;

use crate::project::{BLUE, Pixels, Project, RED, assert_says, click};

#[test]
fn maps_lie_side_by_side() {
    let project = Project::new();
    let picture = project.picture("two.world");
    assert_eq!(picture.size, [64, 32]);
    assert_eq!([[0, 0], [16, 0], [32, 0], [48, 16]].map(|place| picture.at(place)), [RED, BLUE, RED, RED]);
    assert!(Pixels::exported(&project.open("two.world")) == picture);
}

#[test]
fn a_pattern_places_maps_by_the_numbers_in_their_names() {
    let project = Project::new().with("elsewhere/room_2_2.json", "");
    assert_eq!(project.problems("rooms.world"), "");
    let dump = project.level("rooms.world").dump();
    let places = dump["maps"].as_array().unwrap().iter().map(|map| json!([map["file"], map["position"]]));
    let expected =
        [json!(["pond.tmj", [0, 64]]), json!(["hexagonal.tmx", [-64, 0]]), json!(["room_1_-1.json", [20, -16]])];
    assert_eq!(Vec::from_iter(places), expected);
}

#[test]
fn each_map_keeps_its_own_grid_and_objects() {
    let mut page = Project::new().open("rooms.world");
    page.send(Command::LookAt { x: 0.0, y: 0.0 });
    assert_eq!(click(&mut page, [28.0, -8.0]), Some(ObjectId::object(5)));
    assert_says(&page, "object", &["object 1 of room_1_-1.json"]);
    click(&mut page, [-48.0, 20.0]);
    assert_says(&page, "pixel", &["column 0, row 1 of hexagonal.tmx"]);
    assert_says(&page, "overview", &["Tiled world", "3 maps", "open it alone"]);
}

#[test]
fn a_reference_stays_within_its_map() {
    let world = r#"{"maps": [{"fileName": "pond.tmx"}, {"fileName": "pond.tmj", "x": 600}]}"#;
    let dump = Project::new().with("own.world", world).level("own.world").dump();
    assert_eq!([1, 5].map(|index| &dump["objects"][index]["properties"]["from"]), ["object:1", "object:5"]);
}

#[test]
fn maps_and_patterns_are_bounded() {
    let lists = [
        ("maps", json!({ "fileName": "a.tmx" }), TILED_WORLD_MAPS),
        ("patterns", json!({ "regexp": "^(a)(.)tmx" }), TILED_WORLD_PATTERNS),
    ];
    for (name, item, limit) in lists {
        let project = Project::new().with("own.world", &json!({ name: vec![item; limit + 1] }).to_string());
        assert!(project.problems("own.world").contains(&format!("only the first {limit} {name}")));
        assert_eq!(project.map("own.world").parts.len(), limit);
    }
}

#[test]
fn a_bad_map_or_pattern_costs_only_itself() {
    let world = r#"{"maps": [{"fileName": "a.tmx"}, {"fileName": "gone.tmx"}, {"fileName": "own.world"}],
        "patterns": [{"regexp": "("}, {"regexp": "(a)"}, {"regexp": "(x)(y)"}]}"#;
    let project = Project::new().with("own.world", world);
    let problems = project.problems("own.world");
    for cause in ["gone.tmx", "a Tiled world, not a map", "cannot be used", "two groups", "matches this pattern"] {
        assert!(problems.contains(cause), "{cause} is not in {problems}");
    }
    assert_eq!(project.map("own.world").parts.len(), 1);
    assert!(project.with("own.world", r#"{"maps": []}"#).problems("own.world").contains("has no maps"));
}
