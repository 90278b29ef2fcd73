//! Where in its game a level is, which decides what an object ID stands for.

use crate::model::{Act, Game, Level, ObjectFormat};

/// The abbreviations that the disassemblies use, by zone number.
#[rustfmt::skip]
const ZONES: [(Game, &[&str]); 3] = [
    (Game::Sonic1, &["GHZ", "LZ", "MZ", "SLZ", "SYZ", "SBZ"]),
    (Game::Sonic2, &["EHZ", "", "", "", "MTZ", "MTZ", "WFZ", "HTZ", "HPZ", "", "OOZ", "MCZ", "CNZ", "CPZ", "DEZ", "ARZ",
        "SCZ"]),
    (Game::Sonic3K, &["AIZ", "HCZ", "MGZ", "CNZ", "FBZ", "ICZ", "LBZ", "MHZ", "SOZ", "LRZ", "SSZ", "DEZ", "DDZ", "",
        "ALZ", "BPZ", "DPZ", "CGZ", "EMZ", "Gumball", "Pachinko", "Slots", "HPZ", "HPZMini"]),
];
const CD_ZONES: [&str; 7] = ["PPZ", "CCZ", "TTZ", "QQZ", "WWZ", "SSZ", "MMZ"];
/// The zones that use Sonic & Knuckles' table of objects; the others use Sonic 3's.
const KNUCKLES_ZONES: [&str; 8] = ["MHZ", "SOZ", "LRZ", "SSZ", "DEZ", "DDZ", "HPZ", "HPZMini"];
const COMPETITION_ZONES: [&str; 5] = ["ALZ", "BPZ", "DPZ", "CGZ", "EMZ"];
/// See [`Act`]: the burnt Angel Island is zone 0 with this bit set.
const VARIANT_BIT: u8 = 0x80;

pub fn abbreviation(act: Act) -> Option<&'static str> {
    let (_, zones) = ZONES.iter().find(|(game, _)| *game == act.game)?;
    zones.get(usize::from(act.zone & !VARIANT_BIT)).copied().filter(|zone| !zone.is_empty())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// `None` for Crackers, which shares no objects with the game that it names.
    pub game: Option<Game>,
    /// The zone's abbreviation, or empty if it is unknown.
    pub zone: &'static str,
    pub is_later_act: bool,
}

impl Place {
    pub fn of(level: &Level) -> Self {
        let game = (level.object_format != ObjectFormat::Crackers).then_some(level.game);
        let mut place = Self { game, zone: "", is_later_act: false };
        if let Some(act) = level.act {
            place.zone = game.and(abbreviation(act)).unwrap_or_default();
            place.is_later_act = act.number > 0 || act.zone & VARIANT_BIT != 0;
        }
        place
    }

    fn zones(&self) -> &'static [&'static str] {
        match self.game {
            Some(Game::SonicCd) => &CD_ZONES,
            game => ZONES.iter().find(|(owner, _)| Some(*owner) == game).map_or(&[], |(_, zones)| zones),
        }
    }

    /// Infers the zone and act from a C# class such as `S3KObjectDefinitions.AIZ.Rock2`, even in a renamed level.
    pub fn told_by(self, class: &str) -> Self {
        let mut parts = class.rsplit('.');
        let name = parts.next().unwrap_or_default();
        let namespace = parts.next();
        let zone = self.zones().iter().find(|zone| !zone.is_empty() && Some(**zone) == namespace);
        zone.map_or(self, |zone| Self { zone, is_later_act: name.ends_with('2'), ..self })
    }

    /// A tag is a zone, a zone with `1` or `2` for its first or later acts, `S3` or `SK`, or `2P` for competition.
    pub fn has_tag(&self, tag: &str) -> bool {
        match tag {
            "S3" | "SK" => !self.zone.is_empty() && KNUCKLES_ZONES.contains(&self.zone) == (tag == "SK"),
            "2P" => COMPETITION_ZONES.contains(&self.zone),
            _ => tag
                .strip_prefix(self.zone)
                .is_some_and(|act| ["", ["1", "2"][usize::from(self.is_later_act)]].contains(&act)),
        }
    }

    /// What SonED2's list for this place is called.
    pub fn list_name(&self) -> Option<&'static str> {
        Some(match self.game? {
            Game::Sonic1 => "s1obj",
            Game::Sonic2 => "s2obj",
            Game::SonicCd => "scdobj",
            Game::Sonic3K if self.has_tag("SK") => "skobj",
            Game::Sonic3K => "s3obj",
        })
    }
}
