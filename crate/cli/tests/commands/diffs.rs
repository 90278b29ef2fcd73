//! `diff`.

use std::fs;

use levelscope_level::Field::*;
use levelscope_workshop::blood::Draft;
use levelscope_workshop::folder::files_in;
use serde_json::{Value, json};

use crate::program::{MEADOW, ROOT, VAULT, levelscope, scratch};

const MILL: &str = "web/public/examples/mill.map";

/// A copy of a folder of the project, with one file changed.
fn changed_copy(folder: &str, name: &str, file: &str, change: impl Fn(Vec<u8>) -> Vec<u8>) -> String {
    for (path, bytes) in files_in(folder).unwrap() {
        scratch(&format!("{name}/{path}"), bytes);
    }
    let changed = scratch(&format!("{name}/{file}"), change(fs::read(format!("{ROOT}/{folder}/{file}")).unwrap()));
    changed.strip_suffix(file).unwrap().to_owned()
}

fn changes(report: &Value) -> Vec<&str> {
    let objects = report["areas"].as_array().unwrap().iter().flat_map(|area| area["objects"].as_array().unwrap());
    objects.map(|object| object["change"].as_str().unwrap()).collect()
}

#[test]
fn a_level_does_not_differ_from_itself() {
    levelscope(&["diff", VAULT, VAULT]).prints(0, &["No changes."]);
}

#[test]
fn a_cut_wire_changes_the_verdict_and_a_scenario() {
    let cut = "fixtures/blood/broken/mill.map";
    let test = levelscope(&["walkthrough", MILL, "--json"]).json(0)["scenario"].take();
    let scenarios = scratch("mill-way.json", json!({ "scenarios": [test] }).to_string());
    let parts = ["yes before, no now", "Rewired", "100 → 101", "New problems", "no longer holds"];
    levelscope(&["diff", MILL, cut, "--scenarios", &scenarios]).prints(1, &parts);
    levelscope(&["diff", cut, MILL]).prints(0, &["no before, yes now", "Problems that are gone"]);

    let faulty = scratch("faulty-way.json", json!({ "scenarios": [{ "tiks": 4 }] }).to_string());
    levelscope(&["diff", MILL, cut, "--scenarios", &faulty]).complains(2, &["faulty-way.json", "tiks"]);
}

#[test]
fn other_numbers_alone_are_no_change() {
    let save = |name, order: [f64; 2]| {
        let mut map = Draft::new((1.0, 1.0));
        for x in order {
            map.rectangle((x, 0.0), (x + 4.0, 4.0), &[(FloorZ, x as i32 * 512)]);
            map.sprite(20, (x + 2.0, 2.0), &[(Push, 1)]);
        }
        scratch(name, map.save(false))
    };
    let ran = levelscope(&["diff", &save("west-first.map", [0.0, 4.0]), &save("east-first.map", [4.0, 0.0])]);
    ran.prints(0, &["No changes.", "4 objects have another number."]);
}

#[test]
fn the_objects_of_a_sonic_level_are_compared() {
    let moved = changed_copy(MEADOW[0], "moved", "levels/objects1.bin", |mut bytes| {
        bytes[1] ^= 8;
        bytes
    });
    let elsewhere = changed_copy(MEADOW[0], "elsewhere", "levels/start1.bin", |_| vec![0, 96, 1, 0]);
    levelscope(&["diff", MEADOW[0], &elsewhere, MEADOW[1], MEADOW[2]])
        .prints(0, &["Moved    The start", "64, 364 → 96, 256"]);
    assert_eq!(changes(&levelscope(&["diff", MEADOW[0], &moved, MEADOW[1], MEADOW[2], "--json"]).json(0)), ["moved"]);
}

#[test]
fn the_objects_and_the_tiles_of_a_tiled_map_are_compared() {
    let map = |tiles: &str, x: i32| {
        let size = "orientation='orthogonal' width='3' height='1' tilewidth='16' tileheight='16'";
        let tileset = "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='1' columns='0'><tile id='0'/></tileset>";
        let layer = format!("<layer name='Ground' width='3' height='1'><data encoding='csv'>{tiles}</data></layer>");
        let objects = format!("<objectgroup><object id='1' name='Crate' x='{x}' y='0'/></objectgroup>");
        scratch(&format!("crate-at-{x}.tmx"), format!("<map {size}>{tileset}{layer}{objects}</map>"))
    };
    levelscope(&["diff", &map("1,1,1", 0), &map("1,0,1", 32)]).prints(0, &["Moved", "Crate", "Terrain  Ground"]);
}

#[test]
fn the_objects_of_a_level_of_super_mario_64_are_compared() {
    const GARDEN: &str = "web/public/examples/garden";
    let without_the_cart = |bytes| {
        let script = String::from_utf8(bytes).unwrap();
        String::from_iter(script.split_inclusive('\n').filter(|line| !line.contains("bhvCart"))).into_bytes()
    };
    let changed = changed_copy(GARDEN, "garden", "levels/garden/script.c", without_the_cart);
    assert_eq!(changes(&levelscope(&["diff", GARDEN, &changed, "--level", "garden", "--json"]).json(0)), ["removed"]);
}

#[test]
fn levels_of_two_games_are_refused() {
    levelscope(&["diff", "web/public/examples/showcase.tmx", VAULT]).complains(2, &["showcase.tmx", "another kind"]);
}
