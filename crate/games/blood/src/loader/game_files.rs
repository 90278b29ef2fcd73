//! Finds and merges the game's and a mod's art for a map. A bad file is skipped.

use levelscope_files::allowance::only_first;
use levelscope_files::rff::Rff;
use levelscope_files::tree::{KEPT_FOLDER, Reader, path};
use levelscope_level::Diagnostic;
use levelscope_triggers::blood::art::{Animation, Art, COLOURS, SHADES};

use super::archives::{is_main_archive, may_hold_maps};
use super::art::read_art_and_range;
use super::cryptic;
use crate::limits;

/// The lookups that `pal` 0 to 14 select. Higher ones are found by their ID.
const LOOKUP_NAMES: [&str; 15] = [
    "NORMAL", "SATURATE", "BEAST", "TOMMY", "SPIDER3", "GRAY", "GRAYISH", "SPIDER1", "SPIDER2", "FLAME", "COLD", "P1",
    "P2", "P3", "P4",
];
const PALETTE_NAME: &str = "BLOOD.PAL";

/// The name that the game knows a file by.
fn name_of(file: &str) -> String {
    cryptic::art_name(file).unwrap_or(path::file_name(file)).to_ascii_uppercase()
}

/// Whether a file, by its name, may hold tiles or palettes.
fn is_game_file(file: &str) -> bool {
    let name = name_of(file);
    may_hold_maps(file)
        || is_cryptic_art(file)
        || (name.starts_with("TILES") && name.ends_with(".ART"))
        || name == PALETTE_NAME
        || name.ends_with(".PLU")
}

fn is_cryptic_art(file: &str) -> bool {
    cryptic::art_name(file).is_some()
}

/// The game files for a map. Later ones win: stored files, then other folders, then the folders down to the map.
/// In one folder the map's own archive wins over others, and loose files over both. Cryptic Passage's art wins over all.
fn files_for<'a>(reader: &mut Reader<'a>, map_path: &str) -> Vec<&'a str> {
    let map_folder = format!("{}/", path::folder(&path::normalise(map_path)).to_lowercase());
    let nearness = |file: &str| match path::folder(file) {
        KEPT_FOLDER => 0,
        folder if folder.is_empty() || map_folder.starts_with(&format!("{}/", folder.to_lowercase())) => {
            2 + folder.len()
        }
        _ => 1,
    };
    let mut files: Vec<&str> = reader.paths().filter(|file| is_game_file(file)).collect();
    files.sort_by_key(|file| (std::cmp::Reverse(nearness(file)), file.matches('/').count()));
    // A nearer file replaces one of the same name, as in the game.
    let mut names = std::collections::BTreeSet::new();
    files.retain(|file| names.insert(name_of(file)));
    if let Some(file) = files.get(limits::SIDE_FILES) {
        reader.report(Diagnostic::warning(file, only_first(limits::SIDE_FILES, "game files")));
        files.truncate(limits::SIDE_FILES);
    }
    let is_own = |file: &str| path::folder(map_path).eq_ignore_ascii_case(file);
    files.sort_by_key(|file| {
        (is_cryptic_art(file), nearness(file), !may_hold_maps(file), is_own(file), !is_main_archive(file))
    });
    files
}

pub fn read_game_files(reader: &mut Reader<'_>, map_path: &str, is_cryptic: bool) -> Art {
    let files = files_for(reader, map_path).into_iter().filter(|file| is_cryptic || !is_cryptic_art(file));
    let contents: Vec<_> = files.map(|file| (file, reader.borrowed_bytes(file))).collect();
    let mut art = Art::default();
    if reader.is_waiting() {
        return art;
    }
    let undrawn = |art: &Art| art.tiles.0.len() - art.pixels.len();
    for (file, bytes) in contents {
        let before = undrawn(&art);
        match bytes.map_err(|problem| problem.message).and_then(|bytes| add_file(&mut art, file, bytes)) {
            Ok(gave_any) => art.files.extend(gave_any.then(|| path::file_name(file).to_owned())),
            Err(cause) => reader.report(Diagnostic::warning(file, cause)),
        }
        if undrawn(&art) > before {
            let message = format!("its tiles with a side past the limit of {} pixels are not drawn", limits::TILE_SIDE);
            reader.report(Diagnostic::warning(file, message));
        }
    }
    art
}

/// The game files that give any art, by name, without the kept ones. Those that cannot be read are reported.
pub fn find_game_files<'a>(reader: &mut Reader<'a>) -> Vec<(String, &'a [u8])> {
    let files = files_for(reader, "").into_iter().filter(|file| path::folder(file) != KEPT_FOLDER);
    let contents: Vec<_> = files.map(|file| (file, reader.borrowed_bytes(file))).collect();
    let check = |(file, bytes): (&'a str, Result<&'a [u8], Diagnostic>)| {
        let bytes = reader.or_report(bytes)?;
        let gives_art = add_file(&mut Art::default(), file, bytes).map_err(|cause| Diagnostic::error(file, cause));
        reader.or_report(gives_art)?.then(|| (name_of(file), bytes))
    };
    contents.into_iter().filter_map(check).collect()
}

fn add_file(art: &mut Art, file: &str, bytes: &[u8]) -> Result<bool, String> {
    let name = name_of(file);
    if name.ends_with(".ART") || is_cryptic_art(file) {
        add_tiles(art, bytes, is_cryptic_art(file))
    } else if name.ends_with(".RFF") {
        add_archive(art, &Rff::read(bytes)?)
    } else {
        Table::named(&name).map_or(Ok(false), |table| table.put(art, &name, bytes).map(|()| true))
    }
}

/// With `clears`, a tile that is empty in the file is taken away.
fn add_tiles(art: &mut Art, bytes: &[u8], clears: bool) -> Result<bool, String> {
    let (tiles, range) = read_art_and_range(bytes)?;
    if art.pixels.values().map(Vec::len).sum::<usize>() + bytes.len() > limits::TILE_BYTES_IN_ALL {
        return Err(format!("with it the tiles would pass the limit of {} MB", limits::TILE_BYTES_IN_ALL >> 20));
    }
    for number in range.filter(|_| clears) {
        art.tiles.0.remove(&number);
        art.pixels.remove(&number);
        art.animations.remove(&number);
    }
    for tile in &tiles {
        art.tiles.0.insert(tile.number, tile.size);
        art.pixels.remove(&tile.number);
        art.animations.remove(&tile.number);
        art.animations.extend(Animation::unpack(tile.animation).map(|animation| (tile.number, animation)));
        if usize::from(tile.size.width.max(tile.size.height)) <= limits::TILE_SIDE {
            art.pixels.insert(tile.number, tile.pixels.to_vec());
        }
    }
    Ok(!tiles.is_empty())
}

fn add_archive(art: &mut Art, archive: &Rff<'_>) -> Result<bool, String> {
    let mut gave_any = false;
    for entry in &archive.entries {
        let table = match (entry.id_among("pal"), entry.id_among("plu")) {
            (Some(0), _) => Some(Table::Palette),
            (_, Some(id @ 15..=255)) => Table::named(&entry.name).or(Some(Table::Lookup(id as i32))),
            _ => Table::named(&entry.name),
        };
        if let Some(table) = table {
            table.check(&entry.name, entry.size)?;
            table.put(art, &entry.name, &archive.content(entry)?)?;
            gave_any = true;
        }
    }
    Ok(gave_any)
}

#[derive(Clone, Copy)]
enum Table {
    Palette,
    Lookup(i32),
}

impl Table {
    fn named(name: &str) -> Option<Self> {
        let lookup = LOOKUP_NAMES.iter().position(|&known| name.strip_suffix(".PLU") == Some(known));
        lookup.map(|pal| Self::Lookup(pal as i32)).or((name == PALETTE_NAME).then_some(Self::Palette))
    }

    fn check(self, name: &str, size: usize) -> Result<(), String> {
        let expected = COLOURS * if matches!(self, Self::Palette) { 3 } else { SHADES };
        let fits = (expected..expected + COLOURS).contains(&size);
        if fits { Ok(()) } else { Err(format!("{name} has {size} bytes; it must have {expected}")) }
    }

    fn put(self, art: &mut Art, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.check(name, bytes.len())?;
        match self {
            Self::Palette => art.palette = Some(bytes.to_vec()),
            Self::Lookup(pal) => drop(art.lookups.insert(pal, bytes.to_vec())),
        }
        Ok(())
    }
}
