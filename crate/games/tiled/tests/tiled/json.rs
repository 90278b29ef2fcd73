//! Tiled's JSON files.

use levelscope_harness::GAMES;
use levelscope_tiled::limits::{TILED_JSON_DEPTH, TILED_JSON_GUESSES};
use levelscope_tiled::listing::minor_files;
use levelscope_viewer::holds_scenarios;
use serde_json::json;

use crate::project::{BLUE, Project, RED};

#[test]
fn a_json_map_is_drawn() {
    let picture = Project::new().picture("map.json");
    assert_eq!(picture.size, [32, 32]);
    assert_eq!([[0, 0], [16, 0], [0, 16], [16, 16]].map(|place| picture.at(place)), [RED, BLUE, BLUE, RED]);
}

#[test]
fn a_map_is_the_same_in_json_and_in_xml() {
    let project = Project::new();
    assert_eq!(project.problems("pond.tmj") + &project.problems("pond.tmx"), "");
    let dump = project.level("pond.tmj").dump();
    assert_eq!(dump, project.level("pond.tmx").dump());
    assert!(project.picture("pond.tmj") == project.picture("pond.tmx"));
    let wind = json!({ "gusts": { "count": 2 }, "speed": 1.5 });
    assert_eq!(dump["properties"], json!({ "loot": [10, "gold", [true], "object:1"], "wind": wind }));
    let from_template = &dump["objects"][0];
    assert_eq!([&from_template["name"], &from_template["class"]], ["crate", "Water"]);
    assert_eq!(from_template["properties"], json!({ "depth": 3, "weight": 2.0 }));
    assert_eq!([&dump["tilesets"][0]["animated_tiles"], &dump["tilesets"][0]["tiles_with_shapes"]], [1, 1]);
}

#[test]
fn the_json_of_old_versions_is_read() {
    let dump = Project::new().level("room_1_-1.json").dump();
    assert_eq!(dump["properties"], json!({ "floor": 2, "tint": "#ff102030" }));
    assert_eq!(
        [&dump["objects"][0]["class"], &dump["objects"][0]["properties"]],
        [&json!("Water"), &json!({ "depth": 3 })]
    );
}

#[test]
fn only_maps_are_listed_among_json_files() {
    let project = Project::new()
        .with("tests.json", r#"{"scenarios": [{"ticks": 4}]}"#)
        .with("sheet.json", r#"{"type": "tileset", "tilewidth": 8, "tiles": []}"#)
        .with("ogmo.json", r#"{"layers": [], "width": 8}"#)
        .with("cut.json", r#"{"layers": [{"type": "tilelayer", "data": [1,"#)
        .with("a.json", r#"{"layers": [], "tilewidth": 8}"#);
    let levels = GAMES.list_levels(&project.0).value.unwrap();
    let in_json = levels.iter().filter(|level| level.variants[0].source.file.ends_with(".json"));
    assert_eq!(Vec::from_iter(in_json.map(|level| &level.name)), ["a.json", "cut", "map", "room_1_-1"]);
    for file in ["map.json", "pond.tmj", "set.tsj", "crate.tj", "room_1_-1.json"] {
        assert!(!holds_scenarios(project.0.supplied(file).unwrap()), "{file}");
    }
    assert_eq!(GAMES.name_by_content("get", project.0.supplied("two.world").unwrap()), "get.world");
}

#[test]
fn a_repository_is_asked_for_json_files_at_first_only_if_it_uses_tiled() {
    assert_eq!(minor_files(&["hack.ini", "sounds.json", "package.json"]), ["sounds.json"]);
    assert_eq!(minor_files(&["a.tmx", "b.json"]), [""; 0]);
    let many = [vec!["a.tmx"], vec!["b.json"; TILED_JSON_GUESSES + 1]].concat();
    assert_eq!(minor_files(&many).len(), TILED_JSON_GUESSES + 1);
}

#[test]
fn a_problem_names_its_line_and_nesting_is_bounded() {
    let problems = |layers: &str| {
        let text = format!(r#"{{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [{layers}]}}"#);
        Project::new().with("own.tmj", &text).problems("own.tmj")
    };
    let said = problems("\n\n{\"name\": \"Floor\", \"data\": [true]}");
    assert!(said.contains("line 3, layer \"Floor\"") && said.contains("true is not a tile's number"), "{said}");
    let deep = r#"{"type": "group", "layers": ["#.repeat(TILED_JSON_DEPTH) + &"]}".repeat(TILED_JSON_DEPTH);
    assert!(problems(&deep).contains("nested too deeply"));
}
