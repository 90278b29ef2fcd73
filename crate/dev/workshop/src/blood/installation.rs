//! A folder laid out as the installed game is, with maps, titles and art of our own.

use super::game_files::{GREEN, QUARTERS, art, palette_entries, rff, tiles};
use super::{jammed, mill, vault};
use crate::folder::Files;

pub const MAIN_INI: &str = "\
[Episode1]\nTitle = Under the Hill\nMap1 = E1M1\nMap2 = E1M2\nMap3 = E1M3\n
[Episode2]\nTitle = Down the River\nMap1 = E2M1\n
[E1M1]\nTitle = The Vault\nEndingA = 2\nEndingB = 3\n
[E1M2]\nTitle = The Mill\n
[E1M3]\nTitle = The Cellar\nEndingA = 2\n
[E2M1]\nTitle = The Weir\n";

const ADD_ON_INI: &str = "[Episode1]\nTitle = A Side Trip\nMap1 = CP01\n\n[CP01]\nTitle = The Green Vault\n";

/// The palettes, four maps that the INI file names and one that it does not, and whatever `more` adds.
pub fn main_archive(more: &[(&str, u32, Vec<u8>)]) -> Vec<u8> {
    let maps = [("E1M1.MAP", vault()), ("E1M2.MAP", mill()), ("E1M3.MAP", jammed()), ("E2M1.MAP", mill())];
    let maps = maps.into_iter().chain([("SPARE.MAP", vault())]).map(|(name, bytes)| (name, 0, bytes));
    rff(&[palette_entries(), maps.collect(), more.to_vec()].concat())
}

/// The add-on's one map is the vault again, and its art turns the vault's walls green.
pub fn files() -> Files {
    let files = [
        ("BLOOD.INI", MAIN_INI.into()),
        ("BLOOD.RFF", main_archive(&[])),
        ("CP01.MAP", vault()),
        ("CPART07.AR_", art(&[(QUARTERS, 64, 64, &|_, _| GREEN)])),
        ("CRYPTIC.INI", ADD_ON_INI.into()),
        ("TILES000.ART", tiles()),
    ];
    files.map(|(name, bytes)| (name.to_owned(), bytes)).into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_fixtures_are_these_files() {
        for (name, bytes) in super::files() {
            crate::generated::assert_up_to_date(&format!("fixtures/blood/installed/{name}"), &bytes);
        }
    }
}
