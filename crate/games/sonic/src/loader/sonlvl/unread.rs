//! Keys that SonLVL does not have. It passes over them in silence, so a misspelt format costs a part of the level.

use levelscope_level::spelling::suggestion;
use levelscope_level::{Diagnostic, Severity};

use super::keys::Keys;
use crate::limits;

/// With those of its older versions.
const KEYS: &str = "2pcompat anglecmp anglefmt angles animblocks bglayout bglayoutcmp blockcmp blockfmt blockmax blocks \
    buildscr bumpercmp bumpers chunkcmp chunkfmt chunkheight chunkmax chunks chunksize chunkwidth colarr1 colarr2 \
    colarrcmp colarrfmt colind colind1 colind2 colindcmp colindfmt colindsz displayname dplcver extracolors extraobjects \
    extrawatercolors fglayout fglayoutcmp gamename layout layoutcmp layoutcodefile layoutcodetype layoutcopy layoutfmt \
    levelheightmax levelwidthmax loopchunks mapver objartcmp objectcmp objectcodefile objectcodetype objectfmt objects \
    objlst palette palettefmt ringcmp ringcodefile ringcodetype ringfmt rings romfile runcmd sonlvlicon sprites startpos \
    tilecmp tilefmt tiles timezone unknownimg useemu version waterheight waterpal";
/// The keys that end in a number.
const STEMS: [&str; 2] = ["palette", "animtiles"];

/// A key that resembles none of SonLVL's may be meant for another tool, so it is only a note.
pub fn unknown_keys(keys: &Keys<'_>) -> Vec<Diagnostic> {
    let entries = keys.sections().into_iter().flat_map(|section| &section.entries);
    let unknown = entries.filter(|entry| !entry.value.is_empty()).map(|entry| entry.key.as_str()).filter(|key| {
        let stem = key.trim_end_matches(|letter: char| letter.is_ascii_digit());
        !KEYS.split(' ').any(|known| known.eq_ignore_ascii_case(key))
            && !STEMS.iter().any(|known| known.eq_ignore_ascii_case(stem))
    });
    let report = |key: &str| {
        let meant = suggestion(key, KEYS.split(' '));
        let is_slip = meant.is_some() || key.ends_with("fmt") || key.ends_with("cmp");
        let message = format!("SonLVL has no such key, so it is not read{}", meant.unwrap_or_default());
        keys.problem(if is_slip { Severity::Warning } else { Severity::Note }, key, &message)
    };
    unknown.take(limits::FILES_OF_A_PART).map(report).collect()
}
