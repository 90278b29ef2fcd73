//! A project for Tiled, in which every class has its properties and every word its drop-down list.

use levelscope_common::icons::colour_of;
use levelscope_tiled::model::triggers::{CLASSES, Class, Reading, Setting};
use serde_json::{Value, json};

const SOLIDITY: &str = "Solidity";

pub fn json() -> String {
    let mut lists: Vec<(&str, Vec<&str>)> = vec![(SOLIDITY, vec!["all", "top", "sides", "none"])];
    for (name, words) in CLASSES.iter().flat_map(Class::settings).filter_map(|setting| setting.reading.words()) {
        if lists.iter().all(|list| list.0 != name) {
            lists.push((name, words.into_iter().map(|(_, word)| word).collect()));
        }
    }
    let list = |(name, values)| json!({ "name": name, "storageType": "string", "type": "enum", "values": values, "valuesAsFlags": false });
    let wired = CLASSES.iter().map(|own| {
        let [red, green, blue, _] = colour_of(own.category).0;
        class(own.name, &format!("#ff{red:02x}{green:02x}{blue:02x}"), own.settings().map(member).collect())
    });
    let mut types: Vec<Value> = lists.into_iter().map(list).chain(wired).chain(course_classes()).collect();
    (1..).zip(&mut types).for_each(|(id, entry)| entry["id"] = json!(id));
    let project = json!({ "automappingRulesFile": "", "commands": [], "extensionsPath": "", "folders": ["."], "propertyTypes": types });
    format!("{project:#}\n")
}

fn class(name: &str, colour: &str, members: Vec<Value>) -> Value {
    json!({ "color": colour, "drawFill": true, "members": members, "name": name, "type": "class", "useAs": ["object", "tile"] })
}

fn course_classes() -> [Value; 3] {
    let path = |name| json!({ "name": name, "type": "int", "value": 1 });
    let solid = json!({ "name": "solid", "propertyType": SOLIDITY, "type": "string", "value": "all" });
    let grounded = json!({ "name": "grounded", "type": "bool", "value": false });
    let swapper = ["left", "right", "above", "below"].map(path).into_iter().chain([grounded]).collect();
    [
        class("Start", "#ff7dffa8", Vec::new()),
        class("Solid", "#ffa0a0a4", vec![solid]),
        class("PathSwapper", "#ffff7ad9", swapper),
    ]
}

/// Tiled leaves a member out of the map while it has its default, so the defaults here are the reader's own.
fn member(&Setting { name, reading, default, .. }: &Setting) -> Value {
    use Reading::*;
    let (kind, value) = match reading {
        Flag(_) | Option(_) | WaitsFirst | Label => ("bool", json!(default == "true")),
        Seconds(..) => ("float", json!(default.parse::<f64>().ok())),
        Number(..) | Distance | OnTile => ("int", json!(default.parse::<i32>().ok())),
        Sought | Destination => ("object", json!(0)),
        _ => ("string", json!(default)),
    };
    match reading.words() {
        Some((list, _)) => json!({ "name": name, "propertyType": list, "type": kind, "value": value }),
        None => json!({ "name": name, "type": kind, "value": value }),
    }
}
