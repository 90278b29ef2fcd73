//! What kind of thing an object is, by its behaviour.

use levelscope_scene::sheet::Glyph;

use crate::drawing::Kind;
use crate::model::catalogue::{Effect, INTERACTIONS};
use crate::model::{Behaviour, Family, Level, only_receives};

/// The name and effect of an interaction type.
pub fn interaction_of(level: &Level, bits: u32) -> Option<(&str, Effect)> {
    let name = level.names.name(Family::Interaction, bits)?;
    INTERACTIONS.iter().find(|known| known.name == name).map(|known| (name, known.effect))
}

pub fn kind_of(level: &Level, name: &str, behaviour: Option<&Behaviour>, interaction: Option<(&str, Effect)>) -> Kind {
    let list = behaviour.map_or("", |behaviour| &behaviour.list);
    match interaction {
        Some((_, Effect::Star)) => Kind::Star,
        Some((_, Effect::Coins)) => Kind::Coin,
        Some((_, Effect::Cap)) => Kind::Cap,
        Some((_, Effect::Warp)) => Kind::Warp,
        Some((_, Effect::Door)) => Kind::Door,
        Some((_, Effect::Hurts | Effect::Burns)) => Kind::Actor,
        Some(("TEXT", _)) => Kind::Sign,
        Some(("POLE", _)) => Kind::Pole,
        _ if name.ends_with("Star") => Kind::Star,
        // A mod has no scripts for the game's behaviours, which would tell a warp from a place to arrive at.
        _ if level.is_warp_behaviour(name) && behaviour.is_none() && !only_receives(name) => Kind::Warp,
        _ if level.is_warp_behaviour(name) => Kind::Arrival,
        _ if list == "SURFACE" => Kind::Platform,
        _ if name.contains("Coin") || (name.contains("_coin") && !name.contains("_box")) => Kind::Coin,
        _ if matches!(list, "GENACTOR" | "PUSHABLE" | "DESTRUCTIVE") => Kind::Actor,
        _ => Kind::Other,
    }
}

/// The kind of an object that is not loaded, from what its script would set.
pub fn kind_unloaded(level: &Level, name: &str) -> Kind {
    let scripts = &level.scripts;
    let found = scripts.find(name);
    let bits = found.and_then(|behaviour| {
        let own = scripts.outline(behaviour).interaction.map(|bits| bits as u32);
        own.or_else(|| Some(scripts.fallback_hitbox(behaviour)?.1.interaction))
    });
    kind_of(
        level,
        name,
        found.map(|index| &scripts.behaviours[index]),
        bits.and_then(|bits| interaction_of(level, bits)),
    )
}

impl Kind {
    pub fn glyph(self) -> Glyph {
        let (outline, colour) = self.look();
        Glyph::new(outline, colour)
    }

    /// The words that find objects of this kind.
    pub fn keywords(self) -> &'static str {
        match self {
            Self::Other | Self::Mario => "",
            Self::Arrival => "arrival start",
            Self::Platform => "platform",
            Self::Pole => "pole",
            Self::Coin => "coin",
            Self::Sign => "sign dialog",
            Self::Door => "door",
            Self::Actor => "enemy character",
            Self::Cap => "cap",
            Self::Warp => "warp exit",
            Self::Star => "star",
        }
    }
}
