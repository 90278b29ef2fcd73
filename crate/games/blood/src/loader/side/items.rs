//! Custom items: a `.itm` file, with one section for each item.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use levelscope_files::ini::{Entry, Ini, Section};
use levelscope_files::tree::path;
use levelscope_level::{Diagnostic, ObjectKind, Severity, limits};
use levelscope_triggers::blood::numbers::sprite;
use levelscope_triggers::blood::side::{CustomItem, ItemEffect, ItemTarget, Operation};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::Category;

use super::{Folder, values};

type Items = BTreeMap<i32, CustomItem>;

const TYPES: RangeInclusive<i32> = 40..=199;
const TEAM_FLAGS: RangeInclusive<i32> = sprite::BLUE_BASE..=sprite::RED_FLAG;

/// The game reads only `ITEMS.ITM`. A file of another name is taken if it is plainly meant for this map.
pub fn read(folder: &mut Folder<'_, '_>) -> Items {
    if let Some(file) = folder.named("ITEMS", "itm") {
        return read_file(folder, file);
    }
    let is_only_map = folder.files.iter().filter(|file| path::has_extension(file, "map")).count() <= 1;
    let is_unknown = |id: &i32| TYPES.contains(id) && catalogue::object_type(ObjectKind::Sprite, *id).is_none();
    let unknown: Vec<i32> = folder.sprite_types().filter(is_unknown).collect();
    if !is_only_map && unknown.is_empty() {
        return Items::new();
    }
    let mut items = Items::new();
    for file in folder.with_extension("itm") {
        let found = read_file(folder, file);
        if !found.is_empty() && (is_only_map || unknown.iter().any(|id| found.contains_key(id))) {
            let note = "its items are used here, but the game reads them only from a file named ITEMS.ITM";
            folder.reader.report(Diagnostic::new(Severity::Note, file, note));
            items.extend(found);
        }
    }
    items
}

fn read_file(folder: &mut Folder<'_, '_>, file: &str) -> Items {
    let mut items = Items::new();
    let Some(ini) = folder.ini(file) else { return items };
    let Some(version) = ini.section("General").and_then(|general| general.entry("Version")) else {
        folder.warn(file, None, "it has no [General] section with Version = 1, so the game takes no items from it");
        return items;
    };
    if !version.value.starts_with('1') {
        folder.warn(file, Some(version.line), "Version must be 1, without quotes, or the game takes no items from it");
        return items;
    }
    for section in item_sections(folder, file, &ini) {
        let Some((id, category)) = item_type(section) else {
            let problem = "this item is left out: it needs a Type from 40 to 199, other than 145 to 148";
            folder.warn(file, Some(section.line), problem);
            continue;
        };
        let effects = effects(folder, file, section);
        items.insert(id, CustomItem { effects, ..item(file, section, id, category) });
    }
    items
}

/// The game finds the next section by the name of the last, so it jumps from a name to that name's final use.
fn item_sections<'a>(folder: &mut Folder<'_, '_>, file: &str, ini: &'a Ini) -> Vec<&'a Section> {
    let mut all: Vec<&Section> = ini.sections.iter().collect();
    all.retain(|section| !section.name.eq_ignore_ascii_case("General"));
    folder.reader.report_excess(file, all.len(), limits::SIDE_ENTRIES, "items");
    all.truncate(limits::SIDE_ENTRIES);
    let mut taken = Vec::new();
    let mut rest = &all[..];
    while let Some(first) = rest.first() {
        let last = rest.iter().rposition(|section| section.name.eq_ignore_ascii_case(&first.name)).unwrap_or(0);
        if last > 0 {
            let problem = format!(
                "this name is used again at line {}, so the game skips every item from here to there. Tell the two \
                 apart by an ending such as _2",
                rest[last].line
            );
            folder.warn(file, Some(first.line), problem);
        }
        taken.push(rest[last]);
        rest = &rest[last + 1..];
    }
    taken
}

/// `Type = 181`, or `Type = (Armor, 195)`.
fn item_type(section: &Section) -> Option<(i32, Category)> {
    let parts: Vec<&str> = values::list(section.get("Type")?).collect();
    let id = values::number(parts.last()?).filter(|id| TYPES.contains(id) && !TEAM_FLAGS.contains(id))?;
    let category = match parts[0].to_ascii_lowercase().as_str() {
        "weapon" => Category::Weapon,
        "ammo" => Category::Ammo,
        "armor" => Category::Armour,
        "health" => Category::Health,
        "key" => Category::Key,
        _ => Category::PowerUp,
    };
    Some((id, category))
}

fn item(file: &str, section: &Section, id: i32, category: Category) -> CustomItem {
    let lists = |list, word| values::list(list).any(|part| part.eq_ignore_ascii_case(word));
    let has_flag = |flag| section.get("Flags").is_some_and(|flags| lists(flags, flag));
    // The game applies every Message and GameMode line in turn. Each GameMode toggles the modes that it leaves out.
    let every = |key| section.entries.iter().filter(move |entry| entry.key.eq_ignore_ascii_case(key));
    let is_in_mode = |mode| every("GameMode").filter(|entry| !lists(&entry.value, mode)).count() % 2 == 0;
    // What follows an underscore only keeps two sections of one name apart.
    let name = values::text(section.name.split('_').next().unwrap_or_default()).unwrap_or(format!("Item type {id}"));
    CustomItem {
        file: path::file_name(file).to_owned(),
        message: every("Message").next_back().and_then(|entry| values::text(&entry.value.replacen("%s", &name, 1))),
        name,
        category,
        modes: ["S", "C", "B", "T"].map(is_in_mode),
        shared: has_flag("Shared"),
        raises_limits: has_flag("ExtLimits"),
        effects: Vec::new(),
    }
}

fn effects(folder: &mut Folder<'_, '_>, file: &str, section: &Section) -> Vec<ItemEffect> {
    let mut effects = Vec::new();
    folder.reader.report_excess(file, section.entries.len(), limits::SIDE_ENTRIES, "lines of an item");
    for entry in section.entries.iter().take(limits::SIDE_ENTRIES) {
        match effect(entry) {
            Some(Ok(effect)) => effects.push(effect),
            Some(Err(problem)) => folder.warn(file, Some(entry.line), format!("this effect is left out: {problem}")),
            None => {}
        }
    }
    effects
}

/// `AddArmor = (Amount=2, MaxAmount=200, Slot=2)`. `None` if the key does not begin with an operation.
fn effect(entry: &Entry) -> Option<Result<ItemEffect, String>> {
    let (operation, target) = entry.key.split_at_checked("Add".len())?;
    let operation: Operation = operation.parse().ok()?;
    let Ok(target) = target.parse::<ItemTarget>() else { return Some(Err("the game has no such effect".into())) };
    // Keys and weapons are numbered as the player's slots are; the rest from 1.
    let first_slot = i32::from(matches!(target, ItemTarget::Key | ItemTarget::Weapon));
    let mut effect = ItemEffect::new(operation, target, first_slot);
    let settings = values::list(&entry.value).map(|part| part.split_once('=').unwrap_or((part, "")));
    for (name, value) in settings {
        if set(&mut effect, name.trim(), value.trim(), first_slot).is_none() {
            return Some(Err(format!("{:?} is not understood", values::text(name.trim()).unwrap_or_default())));
        }
    }
    Some(if target.slots().contains(&effect.slot) { Ok(effect) } else { Err("the player has no such slot".into()) })
}

fn set(effect: &mut ItemEffect, name: &str, value: &str, first_slot: i32) -> Option<()> {
    match name.to_ascii_lowercase().as_str() {
        "amount" => effect.amount = values::number(value)?,
        "minamount" => effect.min = Some(values::number(value)?),
        "maxamount" => effect.max = Some(values::number(value)?),
        "slot" => effect.slot = values::number(value)?.saturating_add(first_slot - 1),
        "required" => effect.required = values::yes_or_no(value)?,
        "compatible" => effect.like_original = values::yes_or_no(value)?,
        "checkrange" => effect.only_in_range = values::yes_or_no(value)?,
        "cliptoamount" => effect.may_overshoot = !values::yes_or_no(value)?,
        _ => return None,
    }
    Some(())
}
