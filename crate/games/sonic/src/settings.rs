//! The settings of a level.

use levelscope_common::terrain::settings::{self as terrain, ANIMATED, FADE, PIECE, PIECE_KIND};
use levelscope_scene::setting::checks::{choice_form, index, number, one_of, takes};
use levelscope_scene::setting::{AnySetting, Role, Scope, Setting, Value};
use levelscope_scene::{OBJECT_PHYSICS, WATER_LINE, chosen_value};
use strum::VariantArray;

use crate::choices::LevelView;
use crate::model::TimeZone;
use crate::objects::largest_subtype;

pub const SHORTEST_WRAP: u16 = 0x80;

pub static PRIORITY: Setting<Priority> =
    Setting::new("priority", Scope::View, Priority::Both, "Shows only the tiles of that priority");
pub static PALETTE: Setting<usize> = Setting::new("palette", Scope::View, 0, "One of the level's palettes, from 0");
pub static WATER_PALETTE: Setting<Option<usize>> =
    Setting::new("water-palette", Scope::View, None, "The palette under water. 0 is a plain tint");
pub static WRAP: Setting<Option<u16>> = Setting::new(
    "wrap",
    Scope::Run,
    None,
    "The height in pixels after which the level repeats: at least 128, or 0 for none",
)
.role(Role::Surroundings);
pub static SWAPPED: Setting<bool> =
    Setting::new("swapped", Scope::Run, false, "Shows the second state of the project's `layoutcopy`")
        .role(Role::Surroundings);
pub static TIME_ZONE: Setting<Option<ZoneChoice>> = Setting::new(
    "time-zone",
    Scope::View,
    None,
    "Whose objects Sonic CD shows. Each time zone's terrain is a level of its own",
);
pub static DEFINITION: Setting<Option<u8>> =
    Setting::new("definition", Scope::View, None, "The object ID that the Definitions panel shows, in decimal");
pub static SUBTYPE: Setting<Option<u16>> =
    Setting::new("subtype.N", Scope::View, None, "A subtype to try on object N, in decimal")
        .of_object()
        .role(Role::Edit);
pub static FLIP: Setting<Option<u8>> =
    Setting::new("flip.N", Scope::View, None, "Flips to try on object N: 1 for x, plus 2 for y")
        .up_to(3)
        .of_object()
        .role(Role::Edit);

pub static SETTINGS: &[&dyn AnySetting] = &[
    &ANIMATED,
    &FADE,
    &PIECE,
    &PIECE_KIND,
    &PRIORITY,
    &PALETTE,
    &WATER_PALETTE,
    &WATER_LINE,
    &WRAP,
    &SWAPPED,
    &OBJECT_PHYSICS,
    &TIME_ZONE,
    &DEFINITION,
    &SUBTYPE,
    &FLIP,
];
pub static OF_A_SPECIAL_STAGE: &[&dyn AnySetting] = &[&ANIMATED, &DEFINITION];

#[derive(Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Priority {
    Both,
    Low,
    High,
}

impl Value for Priority {
    chosen_value!(Self::VARIANTS);
}

/// The time zone to show. `None` shows all of them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ZoneChoice(pub Option<TimeZone>);

impl ZoneChoice {
    pub fn all() -> impl Iterator<Item = Self> {
        TimeZone::VARIANTS.iter().copied().map(Some).chain([None]).map(Self)
    }
}

impl Value for ZoneChoice {
    fn read(text: &str) -> Option<Self> {
        Some(Self(text.parse().ok()))
    }

    fn text(&self) -> String {
        self.0.map_or_else(|| "All".to_owned(), |zone| zone.to_string())
    }

    fn takes() -> String {
        choice_form(Self::all().map(|zone| zone.text()))
    }

    fn check(text: &str) -> Result<(), String> {
        let is_known = Self::all().any(|zone| zone.text().eq_ignore_ascii_case(text));
        if is_known { Ok(()) } else { one_of(text, Self::all().map(|zone| zone.text())) }
    }
}

/// Whether the level has what a setting names.
pub fn check(shown: &LevelView<'_>, key: &str, text: &str) -> Result<(), String> {
    let level = shown.level;
    if let Some(object) = SUBTYPE.declaration().number_in(key).or(FLIP.declaration().number_in(key)) {
        index(&object.text(), level.objects.len(), "object")?;
        number(text, 0..=largest_subtype(level))
    } else if key == PALETTE.key() || key == WATER_PALETTE.key() {
        index(text, level.palettes.len(), "palette")
    } else if key == WRAP.key() {
        let fits = u16::read(text).is_some_and(|height| height == 0 || height >= SHORTEST_WRAP);
        takes(fits, format!("0, or a height from {SHORTEST_WRAP} to {}", u16::MAX))
    } else {
        terrain::check(shown, key, text)
    }
}
