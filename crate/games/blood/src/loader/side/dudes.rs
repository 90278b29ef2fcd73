//! Custom dudes: `CDUD1000.CDU`, or `CDUD1000_ANY_TEXT.CDU`.

use std::collections::BTreeMap;

use levelscope_files::tree::path;
use levelscope_triggers::blood::numbers::sprite;
use levelscope_triggers::blood::side::CustomDude;

use super::{Folder, values};

const MOST_HEALTH: i32 = 65535;

pub fn read(folder: &mut Folder<'_, '_>) -> BTreeMap<i32, CustomDude> {
    let mut dudes = BTreeMap::new();
    if !folder.sprite_types().any(|id| matches!(id, sprite::CUSTOM_DUDE | sprite::CUSTOM_DUDE_SPAWN)) {
        return dudes;
    }
    // A plain name sorts before a longer one with the same number, and the engine prefers it too.
    for file in folder.with_extension("cdu") {
        let number = values::after("CDUD", path::stem(file)).and_then(|rest| values::number(rest.split('_').next()?));
        let Some(number) = number else {
            folder.warn(
                file,
                None,
                "the game finds a custom dude by a name such as CDUD1000.CDU, so it skips this one",
            );
            continue;
        };
        if let Some(dude) = read_one(folder, file) {
            dudes.entry(number).or_insert(dude);
        }
    }
    dudes
}

fn read_one(folder: &mut Folder<'_, '_>, file: &str) -> Option<CustomDude> {
    let ini = folder.ini(file)?;
    let Some(general) = ini.section("General") else {
        folder.warn(file, None, "it has no [General] section, so it describes no custom dude");
        return None;
    };
    folder.warn_of_conflicts(file, general);
    let health = general.entry("Health").and_then(|entry| {
        let health = values::number(&entry.value).filter(|health| *health >= 0);
        if health.is_none() {
            folder.warn(file, Some(entry.line), format!("Health should be a number from 1 to {MOST_HEALTH}"));
        }
        health.map(|health| health.clamp(1, MOST_HEALTH))
    });
    Some(CustomDude { file: path::file_name(file).into(), name: general.get("Name").and_then(values::text), health })
}
