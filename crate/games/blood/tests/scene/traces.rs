//! Every scenario of the made-up maps, against what the engine did in it.

use std::fs::File;

use flate2::read::GzDecoder;
use levelscope_level::{Field, ObjectId, ObjectKind};
use levelscope_run::GameSettings;
use levelscope_triggers::blood::Map;
use levelscope_viewer::{Level, ScenarioFile, ScenarioRun, Tracer};
use serde_json::{Value, json};

use super::fixtures::{FIXTURES, maps};

/// The fields that the recordings list when they change. For the player and the level they list every field.
const SECTOR_FIELDS: &str = "ceiling_z floor_z ceiling_stat floor_stat ceiling_picnum ceiling_heinum ceiling_pal \
    ceiling_x_panning ceiling_y_panning floor_picnum floor_heinum floor_pal floor_x_panning floor_y_panning visibility \
    state busy data amplitude freq phase wave shade_always shade_floor shade_ceiling shade_walls pan_always pan_floor \
    pan_ceiling underwater depth pan_vel pan_angle paused is_triggered color stop_on stop_off ceiling_pal2 floor_pal2 \
    locked wind_vel wind_ang wind_always";
const WALL_FIELDS: &str =
    "x y cstat picnum over_picnum pal x_repeat y_repeat x_panning y_panning state busy data is_triggered locked";
const SPRITE_FIELDS: &str = "x y sector type state busy tx_id is_triggered data1 data2 data4 locked removed";
const NOT_OF_ENEMIES: &str = "z cstat picnum shade pal x_repeat y_repeat x_offset y_offset ang data3";

fn load_map(name: &str) -> Map {
    maps().into_iter().find(|entry| entry.0 == name).unwrap().1
}

fn recording(name: &str) -> Value {
    let file = File::open(format!("{FIXTURES}/traces/{name}.json.gz")).unwrap();
    serde_json::from_str(&std::io::read_to_string(GzDecoder::new(file)).unwrap()).unwrap()
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn start(map: &Map, scenario: &Value) -> ScenarioRun {
    let inputs = ["name", "actions", "ticks", "settings"].into_iter();
    let inputs: Value = inputs.filter_map(|name| Some((name, scenario.get(name)?.clone()))).collect();
    let file = ScenarioFile::open("test.json", inputs.to_string().as_bytes()).unwrap();
    let tracer = Tracer::new(Level::new(levelscope_blood::BloodLevel(map.clone())), &file).unwrap();
    tracer.start(&file, 0, &GameSettings::default())
}

fn play(map: &Map, scenario: &Value) -> Value {
    let mut line = Vec::new();
    start(map, scenario).write_json(&mut line).unwrap();
    serde_json::from_slice(&line).unwrap()
}

fn assert_same_records(wanted: &[Value], found: &[Value], place: &str) {
    for at in 0..wanted.len().max(found.len()) {
        assert_eq!(wanted.get(at), found.get(at), "{place}, record {at}");
    }
}

/// A recording that depends on chance, art or physics holds only as far as all of the engine's runs agreed.
fn check_trace(recorded: &Value, run: &Value, place: &str) {
    let (wanted, found) = (list(&recorded["trace"]), list(&run["trace"]));
    let is_exact = recorded["class"] == "exact";
    assert_same_records(wanted, if is_exact { found } else { &found[..wanted.len().min(found.len())] }, place);
    if is_exact || recorded["end"] == "loop" {
        assert_eq!(recorded["end"], run["end"], "{place}");
    }
    if let Some(filtered) = recorded.get("filtered") {
        let subject = |record: &Value| ["from", "to", "object"].iter().find_map(|key| record.get(key)).cloned();
        let is_kept = |record: &&Value| !list(&filtered["omit"]).contains(&subject(record).unwrap_or(json!("level")));
        assert_same_records(
            list(&filtered["trace"]),
            &found.iter().filter(is_kept).cloned().collect::<Vec<_>>(),
            place,
        );
    }
}

fn is_listed(map: &Map, id: ObjectId, field: &str) -> bool {
    let row = map.objects.row(id);
    let among = |fields: &str| fields.split_whitespace().any(|name| name == field);
    match (id.kind, row[Field::Type]) {
        (ObjectKind::Sector, kind) => among(SECTOR_FIELDS) && (kind, field) != (604, "data"),
        (ObjectKind::Wall, _) => {
            let is_mirror = row[Field::Picnum] == 504 || row[Field::OverPicnum] == 504;
            among(WALL_FIELDS) && !(is_mirror && among("cstat picnum over_picnum"))
        }
        (ObjectKind::Sprite, kind @ 200..=254) => among(SPRITE_FIELDS) || (field == "health" && kind != 254),
        (ObjectKind::Sprite, 501 | 502) if among("state busy") => false,
        (ObjectKind::Sprite, _) => among(SPRITE_FIELDS) || among(NOT_OF_ENEMIES),
        _ => true,
    }
}

fn check_final(map: &Map, recorded: &Value, run: &Value, place: &str) {
    let reference = recorded.get("filtered").unwrap_or(recorded);
    let Some(wanted) = reference.get("final") else { return };
    let members =
        |value: &Value| value.as_object().into_iter().flatten().map(|(key, _)| key.clone()).collect::<Vec<_>>();
    for name in [members(wanted), members(&run["final"])].concat() {
        let wanted = &wanted[&name];
        let found = &run["final"][&name];
        let ignored = list(&reference["ignore"][&name]);
        if list(&reference["omit"]).contains(&json!(name)) || ignored.contains(&json!("*")) {
            continue;
        }
        for field in [members(wanted), members(found)].concat() {
            if is_listed(map, name.parse().unwrap(), &field) && !ignored.contains(&json!(field)) {
                assert_eq!(wanted[&field], found[&field], "{place}: {name}.{field}");
            }
        }
    }
}

fn check_maps_named(prefix: &str) {
    let chosen: Vec<(String, Map)> = maps().into_iter().filter(|entry| entry.0.starts_with(prefix)).collect();
    assert!(chosen.len() >= 40);
    for (name, map) in chosen {
        let recording = recording(&name);
        assert_eq!(
            Level::new(levelscope_blood::BloodLevel(map.clone())).dump()["receivers"],
            recording["receivers"],
            "{name}"
        );
        for recorded in list(&recording["scenarios"]) {
            let run = play(&map, recorded);
            let place = format!("{name} {}", recorded["name"]);
            check_trace(recorded, &run, &place);
            check_final(&map, recorded, &run, &place);
        }
    }
}

#[test]
fn the_maps_on_one_topic_run_as_in_the_engine() {
    check_maps_named("SYN-");
}

#[test]
fn the_maps_wired_at_random_run_as_in_the_engine() {
    check_maps_named("RAND-");
}

#[test]
fn a_summary_counts_what_the_trace_lists() {
    let map = load_map("RAND-02");
    let recorded = recording("RAND-02")["scenarios"][3].clone();
    let run = play(&map, &recorded);
    let deliveries = list(&run["trace"]).iter().filter(|record| record["kind"] == "deliver").count();
    let summary = start(&map, &recorded).summary();
    assert!(deliveries > 0);
    assert_eq!((&summary["deliveries"], &summary["final"]), (&json!(deliveries), &run["final"]));
}

#[test]
fn a_scenario_brings_its_own_settings_and_they_are_checked() {
    let scenario = |settings| json!({ "ticks": 4, "settings": settings });
    let run = play(&load_map("SYN-TX"), &scenario(json!({ "mode": "coop", "players": 2 })));
    assert_eq!(run["final"]["player:2"]["health"], 1600);
    let run = play(&load_map("SYN-TX"), &scenario(json!({ "players": 9 })));
    assert_eq!(run["scenario_errors"][0]["message"], "“players” must be a whole number from 1 to 8, not 9");
}

#[test]
fn a_narrated_run_indents_each_effect_under_its_cause() {
    let mut lines = Vec::new();
    let keep = |tick, depth, sentence: String| {
        lines.extend((tick == 8).then_some((depth, sentence)));
        Ok(())
    };
    start(&load_map("SYN-LOOPS"), &recording("SYN-LOOPS")["scenarios"][1]).narrate(keep).unwrap();
    assert!(lines.iter().map(|line| line.0).take(5).eq(0..5));
    assert!(lines[1].1.contains("channel 103"), "{lines:?}");
}
