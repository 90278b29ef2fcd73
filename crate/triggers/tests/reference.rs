//! Writes `docs/reference.md` from the catalogue, and checks the catalogue's own consistency.

use std::collections::BTreeSet;

use levelscope_level::{Field, ObjectKind};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::{Condition, Difference, ObjectType, Parameter, Support, Unit, When};
use levelscope_workshop::generated::assert_up_to_date;

const KINDS: [(ObjectKind, &str); 3] =
    [(ObjectKind::Sector, "Sector types"), (ObjectKind::Wall, "Wall types"), (ObjectKind::Sprite, "Sprite types")];

#[test]
fn the_reference_page_is_current() {
    assert_up_to_date("docs/reference.md", page().as_bytes());
}

#[test]
fn no_number_has_two_entries() {
    let distinct = |ids: Vec<i32>| BTreeSet::from_iter(&ids).len() == ids.len();
    for (kind, _) in KINDS {
        assert!(distinct(catalogue::object_types(kind).map(|entry| entry.id).collect()), "{kind}");
    }
    assert!(distinct(catalogue::conditions().map(|entry| entry.id).collect()));
    assert!(distinct(catalogue::COMMANDS.iter().map(|entry| entry.id.into()).collect()));
    assert!(distinct(catalogue::CHANNELS.iter().map(|entry| entry.id.into()).collect()));
}

#[test]
fn every_field_has_a_label() {
    use levelscope_triggers::blood::layouts::*;
    let labelled: BTreeSet<Field> = catalogue::fields(ObjectKind::Sprite).map(|(_, entry)| entry.field).collect();
    for spec in [&SECTOR, &WALL, &SPRITE, &PLAYER, &LEVEL].into_iter().flat_map(|layout| layout.specs()) {
        assert!(labelled.contains(&spec.field), "{}", spec.field.name());
    }
}

fn page() -> String {
    let mut parts = vec![introduction()];
    parts.extend(KINDS.map(|(kind, title)| format!("## {title}\n\n{}", types(kind))));
    parts.extend([commands(), channels(), conditions(), fields_by_type(), differences()]);
    parts.join("\n")
}

fn introduction() -> String {
    format!(
        "# Blood reference\n\n\
         Every type, command, channel and condition that Levelscope knows. This page is generated from\n\
         `crate/triggers/src/catalogue`: `cargo xtask regenerate`.\n\n\
         {}\n\
         Combat, sound and animation are never simulated. For an enemy or a generator, the level of support is that of\n\
         its triggers. With [physics](physics.md), bodies move, explosions act, and generators fire missiles; a missile\n\
         that is placed in the map as a sprite stays where it is. Entries marked modern work only in maps with the modern\n\
         features.\n",
        table(
            &["Support", "Meaning"],
            [
                (Support::Checked, "It appears in traces recorded from NBlood, which runs are compared with."),
                (Support::Unchecked, "It is simulated, but no trace shows it."),
                (Support::WithPhysics, "Its own effect is simulated only in a run with [physics](physics.md)."),
                (Support::ShownOnly, "It is drawn and named, and passes messages on. Its own effect is not simulated."),
            ]
            .map(|(support, meaning)| vec![support.to_string(), meaning.to_owned()])
        )
    )
}

fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let head = format!("| {} |\n|{}\n", headings.join(" | "), "---|".repeat(headings.len()));
    rows.into_iter().fold(head, |table, row| table + "| " + &row.join(" | ") + " |\n")
}

fn named(name: &str, modern: bool) -> String {
    if modern { format!("{name} (modern)") } else { name.to_owned() }
}

fn sorted_types(kind: ObjectKind) -> Vec<&'static ObjectType> {
    let mut types: Vec<_> = catalogue::object_types(kind).collect();
    types.sort_by_key(|entry| entry.id);
    types
}

fn types(kind: ObjectKind) -> String {
    let row = |entry: &ObjectType| {
        vec![entry.id.to_string(), named(entry.name, entry.modern), entry.summary.into(), entry.support().to_string()]
    };
    table(&["Type", "Name", "What it does", "Support"], sorted_types(kind).into_iter().map(row))
}

fn commands() -> String {
    let rows = catalogue::COMMANDS.iter().map(|entry| {
        let summary = format!("{}{}", if entry.internal { "Made by the engine. " } else { "" }, entry.summary);
        vec![entry.id.to_string(), named(entry.name, entry.modern), summary, entry.support().to_string()]
    });
    let numbered =
        ["64 to 255", "#0 to #191", "A number, for a system channel, Player control or a condition's focus."];
    let numbered = numbered.map(String::from).into_iter().chain([Support::Checked.to_string()]).collect();
    let control = catalogue::PLAYER_CONTROLS.iter().map(|(id, what)| vec![id.to_string(), (*what).to_owned()]);
    format!(
        "## Commands\n\n{}\nA Player control sprite acts on its own command:\n\n{}\n\
         A condition's command 64 moves the focus to what its test found, and 65 and 66 also save that. Command 100\n\
         takes the focus back to the first object, and 101 and 102 to the saved ones.\n",
        table(&["Command", "Name", "What it does", "Support"], rows.chain([numbered])),
        table(&["Command", "What it does"], control),
    )
}

fn channels() -> String {
    let rows = catalogue::CHANNELS.iter().filter_map(|entry| {
        Some(vec![entry.id.to_string(), named(entry.name?, entry.modern), entry.summary.to_owned()])
    });
    format!("## System channels\n\n{}", table(&["Channel", "Name", "What it does"], rows))
}

fn conditions() -> String {
    let row = |entry: &Condition| {
        let operand = Some(&entry.operand).filter(|operand| !values(operand).is_empty());
        let arguments = operand.into_iter().chain(entry.arguments()).map(parameter).collect::<Vec<_>>().join(" ");
        let id = entry.id.to_string();
        let focus = entry.subject.to_string();
        let finds = entry.finds.unwrap_or("").into();
        vec![id, focus, entry.summary(), arguments, finds, entry.support().to_string()]
    };
    format!(
        "## Conditions\n\n\
         `data1` of an IF or IF NOT sprite chooses the test; \"it\" is the object in focus. Where a value\n\
         \"compares\", the sprite's colour in the editor and its blocking flag choose the operator.\n\n{}\n{}",
        table(
            &["Sprite", "Not blocking", "Blocking"],
            [
                ["Plain", "= data2", "from data2 to data3"],
                ["Blue", "≥ data2", "> data2"],
                ["Green", "≤ data2", "< data2"]
            ]
            .map(|row| row.map(String::from).to_vec())
        ),
        table(&["Test", "Focus", "True if", "Arguments", "Finds", "Support"], catalogue::conditions().map(row)),
    )
}

/// Types that share their parameters are listed together.
fn fields_by_type() -> String {
    let mut groups: Vec<(Vec<String>, &[Parameter])> = Vec::new();
    for entry in KINDS.iter().flat_map(|(kind, _)| sorted_types(*kind)).filter(|entry| !entry.parameters.is_empty()) {
        let name = format!("{} ({})", entry.name, entry.id);
        match groups.iter_mut().find(|(_, parameters)| *parameters == entry.parameters) {
            Some((names, _)) => names.push(name),
            None => groups.push((vec![name], entry.parameters)),
        }
    }
    let section = |(names, parameters): (Vec<String>, &[Parameter])| {
        let lines: String = parameters.iter().map(|entry| format!("- {}\n", parameter(entry))).collect();
        format!("\n{}:\n\n{lines}", names.join(", "))
    };
    let sections: String = groups.into_iter().map(section).collect();
    format!("## What the fields mean\n\nBusy and wait times count tenths of a second unless stated.\n{sections}")
}

fn parameter(entry: &Parameter) -> String {
    let when = match entry.when {
        When::Always => String::new(),
        When::Modern => " in modern maps".into(),
        When::Original => " in original maps".into(),
        When::On(kind) => format!(" for a {kind}"),
        When::NoChannel => " without a TX ID".into(),
        When::Command(command) => format!(" with command {command}"),
    };
    let values = values(entry);
    let values = if values.is_empty() { values } else { format!(" ({values})") };
    format!("`{}`{when}: {}{values}.", entry.field.name(), entry.label)
}

fn values(entry: &Parameter) -> String {
    let flags = if let Unit::Bits(flags) = entry.unit { flags } else { &[] };
    let names = entry.names.iter().map(|(value, name)| format!("{value} {name}"));
    let flags = flags.iter().map(|(flag, name)| format!("flag {flag} {name}"));
    entry.unit.name().map(String::from).into_iter().chain(names).chain(flags).collect::<Vec<_>>().join("; ")
}

fn differences() -> String {
    let mut rows: Vec<Vec<String>> = Vec::new();
    let mut add = |owner: String, differences: &[Difference]| {
        for difference in differences {
            match rows.iter_mut().find(|row| row[1] == difference.text) {
                Some(row) => row[0] += &format!(", {owner}"),
                None => rows.push(vec![owner.clone(), difference.text.to_owned()]),
            }
        }
    };
    add("any sprite".into(), &[catalogue::differences::SENDS_BOTH_WAYS]);
    catalogue::CHANNELS.iter().for_each(|entry| add(format!("channel {}", entry.id), entry.difference.as_slice()));
    sorted_types(ObjectKind::Sprite).iter().for_each(|entry| add(format!("type {}", entry.id), entry.differences));
    catalogue::conditions().for_each(|entry| add(format!("test {}", entry.id), entry.differences));
    format!(
        "## Where the engine differs from the modern-features document\n\n\
         Levelscope follows the engine, and lists under Problems the objects of a map that these concern.\n\n{}",
        table(&["Where", "What the engine does"], rows)
    )
}
