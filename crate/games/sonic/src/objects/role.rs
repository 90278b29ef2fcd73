//! What an object is for, as far as its name tells. Projects number their objects freely, so IDs would not do.

use levelscope_common::overview::{FLAG, STAR, glyph_of};
use levelscope_level::spelling::plain;
use levelscope_render::Colour;
use levelscope_scene::sheet::Glyph;
use levelscope_triggers::catalogue::Category;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Checkpoint,
    Goal,
    Boss,
    /// A way into a special stage, or a prize in one.
    Prize,
    Monitor,
    Ring,
    Spring,
    Button,
    Hazard,
    Platform,
    Other,
}

/// The roles that the last words of a name give: a "Boss Entrance" is not a boss.
const ENDINGS: [(Role, &str); 5] = [
    (Role::Checkpoint, "lamppost starpost starpole checkpoint"),
    (Role::Goal, "signpost endsign endpanel goal goalpost goalmarker prison eggcapsule flowercapsule animalcapsule"),
    (Role::Boss, "boss eggman robotnik"),
    (Role::Prize, "giantring bigring largering specialstagering specialstageentry emerald emeralds"),
    (Role::Monitor, "monitor itembox"),
];
/// The roles that a word anywhere in a name gives. The first wins.
const WORDS: [(Role, &str); 4] = [
    (Role::Spring, "spring"),
    (Role::Button, "button"),
    (Role::Hazard, "spike lava flame harpoon saws crush"),
    (Role::Platform, "platform bridge ledge elevator"),
];
/// What follows one of these is a remark on the object, such as its zone.
const REMARKS: [&str; 8] = ["(", " - ", " by ", " for ", " which ", " that ", " with ", " when "];

impl Role {
    pub fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        let name = plain(&name[..REMARKS.iter().filter_map(|remark| name.find(remark)).min().unwrap_or(name.len())]);
        let by_ending = ENDINGS.iter().find(|(_, words)| words.split(' ').any(|word| name.ends_with(word)));
        let by_word = || WORDS.iter().find(|(_, words)| words.split(' ').any(|word| name.contains(word)));
        match name.as_str() {
            "ring" | "rings" => Self::Ring,
            "capsule" => Self::Goal,
            "switch" => Self::Button,
            _ => by_ending.or_else(by_word).map_or(Self::Other, |&(role, _)| role),
        }
    }

    pub fn keywords(self) -> &'static str {
        match self {
            Self::Checkpoint => "checkpoint",
            Self::Goal => "goal exit end finish",
            Self::Prize => "secret special stage",
            Self::Monitor => "monitor item",
            Self::Button => "button switch",
            Self::Hazard => "hazard",
            Self::Platform => "platform",
            Self::Boss | Self::Ring | Self::Spring | Self::Other => "",
        }
    }

    pub fn glyph(self) -> Glyph {
        match self {
            Self::Checkpoint => Glyph::new("M8 2.5a2.5 2.5 0 1 0 .01 0M8 7.5v6M5 13.5h6", Colour::rgb(0x8fc7ff)),
            Self::Goal => Glyph::plain(FLAG),
            Self::Boss => glyph_of(Category::Enemy),
            Self::Prize => Glyph::new(STAR, Colour::rgb(0xfff08a)),
            Self::Monitor => Glyph::new("M3 3.5h10v7h-10zM5 13.5h6", Colour::rgb(0xa5d977)),
            Self::Ring => Glyph::new("M8 3.5a4.5 4.5 0 1 0 .01 0", Colour::rgb(0xf5c542)),
            Self::Spring => Glyph::new("M3.5 3h9M5 5.5l6 1.7-6 1.7 6 1.7M3.5 13h9", Colour::rgb(0xff9ad5)),
            Self::Button => glyph_of(Category::Switch),
            Self::Hazard => glyph_of(Category::Trap),
            Self::Platform => glyph_of(Category::Mover),
            Self::Other => Glyph::new("M8 3l5 5-5 5-5-5z", Colour::rgb(0xb8c4d6)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Role;

    #[test]
    fn a_role_is_read_from_a_name_however_it_is_spelt() {
        let names = ["Star Post", "EggPrison (all zones)", "Ring", "Spring", "Giant_ring", "Rock (near the boss)"];
        let roles = [Role::Checkpoint, Role::Goal, Role::Ring, Role::Spring, Role::Prize, Role::Other];
        assert_eq!(names.map(Role::of), roles);
        assert_eq!(
            ["Boss Entrance", "Hidden things exposed by end signpost", "Seesaw"].map(Role::of),
            [Role::Other; 3]
        );
    }
}
