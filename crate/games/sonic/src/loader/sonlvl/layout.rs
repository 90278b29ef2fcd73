//! The keys that say how a level's layout is stored.

use super::engine::Engine;
use super::keys::Keys;
use crate::loader::layout::{Custom, Format, LayoutRecipe, Storage};

/// A layout that cannot be read leaves both planes empty.
pub fn recipe(keys: &mut Keys<'_>) -> LayoutRecipe {
    let Some(engine) = keys.or_note(keys.format("layoutfmt")) else { return LayoutRecipe::default() };
    let format = match engine {
        Engine::S1 | Engine::Cd => Some(Format::SONIC_1),
        Engine::S2Prototype | Engine::Chaotix => Some(Format::SONIC_2_PROTOTYPE),
        Engine::S2 => Some(Format::SONIC_2),
        Engine::S3K => Some(Format::SONIC_3),
        Engine::Collection => Some(Format::COLLECTION),
        Engine::CdPc => Some(Format::FLAT),
        Engine::Custom => None,
    };
    let has_both_planes = format.map_or(keys.text("layout").is_some(), Format::has_both_planes);
    let (key, other) = if has_both_planes { ("layout", "fglayout") } else { ("fglayout", "layout") };
    if keys.text(key).is_none() {
        let instead =
            keys.text(other).map(|_| format!("; {other} is not read in the layout format {engine} (layoutfmt)"));
        keys.problems
            .push(keys.error(key, &format!("the level does not have this key{}", instead.unwrap_or_default())));
    }
    let states_compression = ["layoutcmp", "fglayoutcmp"].iter().any(|key| keys.name(key).is_some());
    let custom = || Storage::Custom(Custom { class: keys.class("layout"), has_both_planes, states_compression });
    let storage = format.map_or_else(custom, Storage::Known);
    let usual = engine.table_compression();
    if has_both_planes {
        return LayoutRecipe::new(&storage, keys.source("layout", "layoutcmp", usual), None);
    }
    let [foreground, background] = ["fglayout", "bglayout"].map(|key| {
        let own = format!("{key}cmp");
        keys.source(key, if keys.name(&own).is_some() { &own } else { "layoutcmp" }, usual)
    });
    LayoutRecipe::new(&storage, foreground, background)
}
