//! `inspect`, `render` and `probe`, and input that no command can read.

use levelscope_level::limits;
use serde_json::json;

use crate::program::{ROOT, VAULT, levelscope, on_meadow, scratch};

#[test]
fn inspect_lists_a_project_and_dumps_a_level() {
    let project = levelscope(&["inspect", "fixtures/sonic", "--json"]).json(0);
    assert_eq!(project["levels"], json!(["Meadow Zone Act 1", "Meadow Zone Act 2"]));
    assert_eq!(on_meadow("inspect", &["--json"]).json(0)["objects"][1]["x"], 448);
    assert_eq!(levelscope(&["inspect", VAULT, "--json"]).json(0)["receivers"]["100"], json!(["sector:1"]));
    levelscope(&["inspect", "fixtures/sonic", "--level", "Moon"]).complains(2, &["no level named \"Moon\""]);
}

#[test]
fn tiled_json_maps_and_worlds_open_alone_and_in_their_folder() {
    let folder = "fixtures/tiled-formats";
    levelscope(&["check", folder]).prints(0, &["0 errors, 0 warnings, 0 notes"]);
    assert_eq!(levelscope(&["inspect", folder, "--level", "map", "--json"]).json(0)["size"], json!([2, 2]));
    for source in [&["fixtures/tiled-formats/rooms.world"][..], &[folder, "--level", "rooms"]] {
        let world = levelscope(&[&["inspect", "--json"], source].concat()).json(0);
        assert_eq!(world["maps"][2]["position"], json!([20, -16]));
    }
}

#[test]
fn render_writes_each_format() {
    assert!(on_meadow("render", &["-o", "-"]).bytes.starts_with(b"\x89PNG"));
    assert_eq!(on_meadow("render", &["--layer", "fg", "--format", "raw", "-o", "-"]).bytes.len(), 1536 * 512);
    levelscope(&["render", VAULT, "--format", "svg", "-o", "-"]).prints(0, &["<svg", "</svg>"]);
    levelscope(&["render", VAULT, "--layer", "sky", "-o", "-"]).complains(2, &["no layer “sky”"]);
}

#[test]
fn probe_prints_a_frame_for_each_input() {
    let script = scratch("walk.json", json!({ "start": { "x": 64, "y": 364 }, "inputs": ["R", "R", ""] }).to_string());
    assert_eq!(on_meadow("probe", &["--script", &script, "--json"]).json(0)["frames"].as_array().unwrap().len(), 3);
    let misspelt = scratch("watr.json", r#"{"start": {"x": 64, "y": 364}, "watr": 9, "inputs": []}"#);
    on_meadow("probe", &["--script", &misspelt]).complains(2, &["`watr`", "`water`"]);
    let far = scratch("far.json", r#"{"start": {"x": 6400000, "y": 364}, "inputs": []}"#);
    on_meadow("probe", &["--script", &far]).complains(2, &["“start” cannot be 6400000, 364"]);
    on_meadow("probe", &["--script", &scratch("no-start.json", "{}")]).complains(2, &["no-start.json", "start"]);
}

#[test]
fn probe_and_scenarios_have_objects_only_when_they_ask() {
    let probe = |name: &str, objects: bool| {
        let script = json!({ "start": { "x": 136, "y": 280 }, "inputs": vec!["R"; 3], "objects": objects });
        on_meadow("probe", &["--script", &scratch(name, script.to_string()), "--json"]).json(0)["frames"].clone()
    };
    assert!(probe("terrain.json", false)[2].get("rings").is_none());
    assert_eq!(probe("objects.json", true)[0]["events"], json!([{ "event": "ring", "object": "object:0" }]));
    let trace = |name: &str, options| {
        let runner = json!({ "x": 136, "y": 280, "keys": "R4" });
        let file = json!({ "scenarios": [{ "name": "run", "frames": 4, "actions": [], "options": options, "runner": runner }] });
        on_meadow("trace", &["--scenarios", &scratch(name, file.to_string()), "--json"]).json(0).to_string()
    };
    assert!(!trace("without.json", json!({})).contains("takes a ring"));
    assert!(trace("with.json", json!({ "object-physics": "true" })).contains("The runner takes a ring, and has 1"));
}

#[test]
fn every_command_names_a_level_that_it_cannot_read() {
    let cut = scratch("cut.map", &std::fs::read(format!("{ROOT}/{VAULT}")).unwrap()[..700]);
    let inputs = scratch("inputs.json", r#"{"ticks": 4, "start": {"x": 0, "y": 0}, "inputs": []}"#);
    let commands: [&[&str]; 6] = [
        &["inspect"],
        &["render", "-o", "-"],
        &["probe", "--script", &inputs],
        &["trace", "--scenarios", &inputs],
        &["route", "--goal", "exit"],
        &["why", "--object", "sector:0"],
    ];
    for command in commands {
        levelscope(&[command, &["absent.map"]].concat()).complains(2, &["absent.map", "missing"]);
        levelscope(&[command, &[&cut]].concat()).complains(2, &["cut.map"]);
        levelscope(command).complains(2, &["Usage"]);
    }
}

#[test]
fn a_source_folder_is_inspected_probed_drawn_and_checked() {
    const GARDEN: &str = "web/public/examples/garden";
    levelscope(&["inspect", GARDEN]).prints(0, &["garden\nlookout"]);
    let level = levelscope(&["inspect", &format!("{GARDEN}/levels/garden/script.c"), "--json"]).json(0);
    assert_eq!(level["areas"][0]["objects"][1]["behaviour"], "bhvCart");
    let probe = |name: &str, area: u8| {
        let script = scratch(name, json!({ "area": area, "points": [[1000, 0, 800]] }).to_string());
        levelscope(&["probe", GARDEN, "--level", "garden", "--script", &script])
    };
    probe("pond.json", 1).prints(0, &["floor at -250, SURFACE_DEFAULT", "water at -50"]);
    probe("no-area.json", 7).complains(2, &["no-area.json", "no area 7"]);
    levelscope(&["render", GARDEN, "--level", "garden", "--option", "area=2", "--format", "svg", "-o", "-"])
        .prints(0, &["Door 1"]);
    levelscope(&["check", GARDEN]).prints(0, &["2 levels checked: 0 errors, 0 warnings"]);
    levelscope(&["inspect", &scratch("game.z64", b"\x80\x37\x12\x40")]).complains(2, &["Nintendo 64 ROM"]);
}

#[test]
fn a_file_or_a_zip_past_its_limit_is_refused_unread() {
    for (name, limit) in [("vast.map", limits::FILE_BYTES), ("vast.zip", limits::ZIP_BYTES)] {
        let path = scratch(name, "");
        std::fs::File::create(&path).unwrap().set_len(limit as u64 + 1).unwrap();
        let ran = levelscope(&["inspect", &path]);
        std::fs::remove_file(path).unwrap();
        ran.complains(2, &[name, &format!("the limit of {} MB", limit >> 20)]);
    }
}

#[test]
fn a_file_that_a_level_names_is_found_in_any_letter_case_however_deep() {
    let map = |source: &str| {
        format!("<map width='1' height='1' tilewidth='8' tileheight='8'><tileset source='{source}'/></map>")
    };
    scratch("cases/Sets/Land.tsx", "<tileset/>");
    levelscope(&["check", &scratch("cases/near.tmx", map("sets\\LAND.TSX"))]).prints(0, &["0 errors"]);
    levelscope(&["check", &scratch("cases/deep.tmx", map(&"a/".repeat(100_000)))]).prints(1, &["1 error"]);
}

#[test]
fn a_rom_in_a_project_gives_its_textures_unless_side_files_are_off() {
    use levelscope_workshop::sm64::{CONTENT, mio0, rom};

    for (file, mut bytes) in levelscope_workshop::folder::files_in("web/public/examples/garden").unwrap() {
        if file.ends_with("texture.inc.c") {
            let text = String::from_utf8(bytes).unwrap().replacen("garden_mown_texture[]", "unused[]", 1);
            bytes = format!("{text}const Texture garden_mown_texture[] = {{\n#include \"mown.i4.inc.c\"\n}};\n").into();
        }
        scratch(&format!("with-rom/{file}"), bytes);
    }
    scratch("with-rom/Mario.v64", rom(b"NSME", 0, &mio0(&[0x5A; 128])));
    let list =
        scratch("with-rom/assets.json", format!(r#"{{"mown.i4.png": [16, 16, 128, {{"us": [{CONTENT}, 0]}}]}}"#));
    let project = list.trim_end_matches("assets.json");
    let stand_ins = |path: &str, flag| {
        levelscope(&["inspect", path, "--level", "garden", "--art", "--json", flag]).json(0)["art"]["missing_textures"]
            .clone()
    };
    assert_eq!(stand_ins(project, "--side-files"), 0);
    assert_eq!(stand_ins(&format!("{project}levels/garden/script.c"), "--side-files"), 0);
    assert_eq!(stand_ins(project, "--side-files=false"), 1);
}
