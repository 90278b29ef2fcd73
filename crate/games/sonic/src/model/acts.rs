//! What the games' code knows about each act, and no project file says.

use super::Game;
use super::Game::*;

/// An act by the game's own numbers, which both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Act {
    pub game: Game,
    pub zone: u8,
    pub number: u8,
}

/// SonED2 projects make this zone up, to give Angel Island 2 its own object art.
const ANGEL_ISLAND_BURNT: u8 = 0x80;

#[rustfmt::skip]
const ZONES: &[(Game, &[(u8, &str)])] = &[
    (Sonic1, &[
        (0x00, "Green Hill"), (0x01, "Labyrinth"), (0x02, "Marble"), (0x03, "Star Light"), (0x04, "Spring Yard"),
        (0x05, "Scrap Brain"), (0x06, "Ending"),
    ]),
    (Sonic2, &[
        (0x00, "Emerald Hill"), (0x04, "Metropolis"), (0x06, "Wing Fortress"), (0x07, "Hill Top"),
        (0x08, "Hidden Palace"), (0x0A, "Oil Ocean"), (0x0B, "Mystic Cave"), (0x0C, "Casino Night"),
        (0x0D, "Chemical Plant"), (0x0E, "Death Egg"), (0x0F, "Aquatic Ruin"), (0x10, "Sky Chase"),
    ]),
    (Sonic3K, &[
        (0x00, "Angel Island"), (0x01, "Hydrocity"), (0x02, "Marble Garden"), (0x03, "Carnival Night"),
        (0x04, "Flying Battery"), (0x05, "Icecap"), (0x06, "Launch Base"), (0x07, "Mushroom Hill"),
        (0x08, "Sandopolis"), (0x09, "Lava Reef"), (0x0A, "Sky Sanctuary"), (0x0B, "Death Egg"), (0x0C, "Doomsday"),
        (0x0E, "Azure Lake"), (0x0F, "Balloon Park"), (0x10, "Desert Palace"), (0x11, "Chrome Gadget"),
        (0x12, "Endless Mine"), (0x13, "Gumball"), (0x14, "Rolling Jump"), (0x15, "Slot Machine"),
    ]),
];

/// Acts that the games store in another zone's slot. A longer name comes before any name that it contains.
const RELOCATED_ACTS: &[(&str, Act)] = &[
    ("Scrap Brain Zone Act 3", Act::new(Sonic1, 0x01, 3)),
    ("Final Zone", Act::new(Sonic1, 0x05, 2)),
    ("Metropolis Zone Act 3", Act::new(Sonic2, 0x05, 0)),
    ("Angel Island Zone Act 2", Act::new(Sonic3K, ANGEL_ISLAND_BURNT, 1)),
    ("Lava Reef Zone Act 2 Boss", Act::new(Sonic3K, 0x16, 0)),
    ("Death Egg Zone Act 2 Boss", Act::new(Sonic3K, 0x17, 0)),
    ("Hidden Palace Zone Mini", Act::new(Sonic3K, 0x17, 1)),
    ("Hidden Palace Zone", Act::new(Sonic3K, 0x16, 1)),
];

/// Lower case, without spaces and punctuation, since projects spell "Ice Cap" and "Icecap" alike.
fn squeeze(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase()).collect()
}

fn zones(game: Game) -> impl Iterator<Item = &'static (u8, &'static str)> {
    ZONES.iter().filter(move |(owner, _)| *owner == game).flat_map(|(_, zones)| *zones)
}

impl Act {
    pub const fn new(game: Game, zone: u8, number: u8) -> Self {
        Self { game, zone, number }
    }

    /// The act that a level's name refers to, such as "Labyrinth Zone Act 3".
    pub fn named(game: Game, name: &str) -> Option<Self> {
        let name = squeeze(name);
        if let Some((_, act)) =
            RELOCATED_ACTS.iter().find(|(relocated, act)| act.game == game && name.contains(&squeeze(relocated)))
        {
            return Some(*act);
        }
        let (zone, rest) = zones(game).find_map(|(zone, title)| Some((*zone, name.split_once(&squeeze(title))?.1)))?;
        let digit = rest.bytes().find(|letter| (b'1'..=b'9').contains(letter));
        Some(Self::new(game, zone, digit.map_or(0, |digit| digit - b'1')))
    }

    /// The name that players know the act by. `None` if the game has no such act.
    pub fn title(self) -> Option<String> {
        if let Some((relocated, _)) = RELOCATED_ACTS.iter().find(|(_, act)| *act == self) {
            return Some((*relocated).to_owned());
        }
        let (_, zone) = zones(self.game).find(|(zone, _)| *zone == self.zone)?;
        let acts = match (self.game, self.zone) {
            (Sonic1, 0x06) | (Sonic2, 0x06 | 0x0E | 0x10) | (Sonic3K, 0x0C..) => return Some((*zone).to_owned()),
            (Sonic1, _) => 3,
            _ => 2,
        };
        (self.number < acts).then(|| format!("{zone} Zone Act {}", self.number + 1))
    }

    /// The cells of the foreground that the game's code writes to, and the chunks that it puts there.
    pub fn chunks_placed_in_play(self) -> &'static [([usize; 2], u16)] {
        match (self.game, self.zone, self.number) {
            (Sonic1, 0x01, 2) => &[([6, 2], 0x07), ([6, 2], 0x4B)],
            (Sonic1, 0x06, _) => &[([0, 1], 0x2E), ([1, 1], 0x2F)],
            (Sonic2, 0x0C, 1) => &[([0x50, 12], 0xF9), ([0x54, 12], 0xF9), ([0x54, 12], 0xDD)],
            _ => &[],
        }
    }

    /// The height in pixels after which the act repeats.
    pub fn wrap(self) -> Option<u16> {
        match (self.game, self.zone, self.number) {
            (Sonic1, 0x01, 2) | (Sonic1, 0x05, 1) => Some(0x800),
            (Sonic2, 0x04 | 0x05, _) => Some(0x800),
            (Sonic3K, 0x05, 0) | (Sonic3K, 0x08, 1) => Some(0x800),
            (Sonic3K, 0x02 | 0x0A, 0) => Some(0x1000),
            (Sonic3K, 0x11, _) => Some(0x100),
            _ => None,
        }
    }

    /// Where the water starts, then the heights that it is known to take along the route.
    pub fn water_heights(self) -> &'static [u16] {
        match (self.game, self.zone, self.number) {
            (Sonic1, 0x01, 0) => &[0xB8],
            (Sonic1, 0x01, 1) => &[0x328],
            (Sonic1, 0x01, 2) => &[0x900, 0x4C8, 0x308, 0x508, 0x188, 0x900],
            (Sonic1, 0x01, 3) => &[0x228],
            (Sonic2, 0x0D, 1) => &[0x710, 0x510],
            (Sonic2, 0x0F, 0) => &[0x410],
            (Sonic2, 0x0F, 1) => &[0x510],
            (Sonic3K, 0x00, 0) => &[0x504],
            (Sonic3K, 0x00 | ANGEL_ISLAND_BURNT, 1) => &[0x528],
            (Sonic3K, 0x01, 0) => &[0x500],
            (Sonic3K, 0x01, 1) => &[0x700],
            (Sonic3K, 0x03, 1) => &[0xA90],
            (Sonic3K, 0x05, 1) => &[0xAD8],
            (Sonic3K, 0x06, 1) => &[0x65E],
            _ => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_lead_to_the_games_facts() {
        let act = |game, name| Act::named(game, name).unwrap();
        assert_eq!(act(Sonic1, "Labyrinth Zone Act 3").wrap(), Some(0x800));
        assert_eq!(act(Sonic1, "Scrap Brain Zone Act 3").water_heights(), [0x228]);
        assert_eq!(act(Sonic2, "Metropolis Zone Act 3").wrap(), Some(0x800));
        assert_eq!(act(Sonic3K, r"Sonic 3\Ice Cap 1").wrap(), Some(0x800));
        assert_eq!(act(Sonic3K, r"Sonic 3\Icecap Zone Act 2").wrap(), None);
        assert_eq!(Act::named(Sonic2, "Labyrinth Zone Act 3"), None);
    }

    #[test]
    fn titles_name_the_same_act() {
        for act in [Act::new(Sonic1, 1, 3), Act::new(Sonic1, 2, 1), Act::new(Sonic3K, 0x11, 0)] {
            assert_eq!(Act::named(act.game, &act.title().unwrap()), Some(act));
        }
    }
}
