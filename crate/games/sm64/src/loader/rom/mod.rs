//! Textures from the user's own ROM, by the places that the project's `assets.json` gives.

pub mod mio0;

use std::borrow::Cow;
use std::collections::BTreeMap;

use levelscope_files::allowance::Allowance;
use levelscope_files::rom::Cartridge;
use levelscope_files::tree::{KEPT_FOLDER, Reader, path};
use levelscope_level::Diagnostic;
use levelscope_level::slices::Progress;
use serde_json::Value;

use crate::limits;

/// The list of the files that a build takes from the ROM.
pub const ASSETS: &str = "assets.json";
/// The releases as that list names them. The source is read as the first, which is therefore preferred.
const REGIONS: [&str; 4] = ["us", "jp", "eu", "sh"];
/// The size of every release.
const ROM_BYTES: usize = 8 << 20;
const SERIAL: &str = "NSM";
const ADVICE: &str = "The textures are read from a ROM of the unchanged game";

struct Rom<'a> {
    bytes: Cow<'a, [u8]>,
    region: &'static str,
}

impl<'a> Rom<'a> {
    fn new(file: &'a [u8]) -> Result<Self, String> {
        let cartridge = Cartridge::of(file).ok_or(format!("it is not a Nintendo 64 ROM. {ADVICE}"))?;
        let Some(country) = cartridge.serial.strip_prefix(SERIAL) else {
            return Err(format!("it is the ROM of another game than Super Mario 64. {ADVICE}"));
        };
        let region = match (country, cartridge.revision) {
            ("E", _) => "us",
            ("J", 3) => "sh",
            ("J", _) => "jp",
            ("P", _) => "eu",
            _ => return Err(format!("it is none of the game's American, Japanese and European releases. {ADVICE}")),
        };
        if file.len() > ROM_BYTES {
            return Err(format!("it is larger than the game's 8 MB, so it is a hack or has been extended. {ADVICE}"));
        }
        Ok(Self { bytes: cartridge.in_order(file), region })
    }
}

pub fn is_rom(file: &str) -> bool {
    ["z64", "v64", "n64"].iter().any(|extension| path::has_extension(file, extension))
}

/// The ROMs among the user's files that are worth keeping, in the console's byte order and named as a project names them.
pub fn find_roms(reader: &mut Reader<'_>) -> Vec<(String, Vec<u8>)> {
    let is_own = |file: &&str| !file.split('/').any(|folder| folder == KEPT_FOLDER || folder == "build");
    let mut files = Vec::from_iter(reader.paths().filter(|file| is_rom(file)).filter(is_own));
    files.sort_by_key(|file| !is_base(file));
    let mut found = BTreeMap::new();
    for file in files.into_iter().take(limits::SM64_ROMS) {
        if let Some(rom) = open(reader, file) {
            found.entry(format!("baserom.{}.z64", rom.region)).or_insert_with(|| rom.bytes.into_owned());
        }
    }
    found.into_iter().collect()
}

fn is_base(file: &str) -> bool {
    path::file_name(file).to_lowercase().starts_with("baserom.")
}

/// A ROM is the user's and not the level's, so it is never shared.
fn open<'a>(reader: &mut Reader<'a>, file: &str) -> Option<Rom<'a>> {
    let bytes = reader.borrowed_bytes(file).ok()?;
    reader.or_report(Rom::new(bytes).map_err(|cause| Diagnostic::warning(path::file_name(file), cause)))
}

/// Where a file lies in a release: the MIO0 block that holds it if any, its place there or in the ROM, and its size.
fn place_of(list: &Value, asset: &str, region: &str) -> Option<(Option<usize>, usize, usize)> {
    let number = |value: &Value| usize::try_from(value.as_u64()?).ok();
    let [.., size, places] = &list.get(asset)?.as_array()?[..] else { return None };
    match &places.get(region)?.as_array()?[..] {
        [at] => Some((None, number(at)?, number(size)?)),
        [block, at] => Some((Some(number(block)?), number(at)?, number(size)?)),
        _ => None,
    }
}

/// The bytes of those of the files that a ROM has. `root` is the project's folder, and `wanted` are paths from it.
pub async fn extract(
    reader: &mut Reader<'_>,
    root: &str,
    wanted: &[&str],
    progress: &Progress,
) -> BTreeMap<String, Vec<u8>> {
    let list_file = path::normalise(&format!("{root}{ASSETS}"));
    let is_offered = |file: &&str| {
        path::folder(file) == KEPT_FOLDER || is_base(file) && path::folder(file) == path::folder(&list_file)
    };
    let files = Vec::from_iter(reader.paths().filter(|file| is_rom(file)).filter(is_offered).take(limits::SM64_ROMS));
    let mut found = BTreeMap::new();
    if wanted.is_empty() || files.is_empty() {
        return found;
    }
    let list = reader.borrowed_bytes(&list_file);
    let mut roms =
        Vec::from_iter(files.into_iter().filter_map(|file| Some((path::file_name(file), open(reader, file)?))));
    let (Ok(list), false) = (list, reader.is_waiting()) else { return found };
    let unreadable = |error| Diagnostic::warning(ASSETS, format!("no texture is taken from the ROM: {error}"));
    let Some(list) = reader.or_report(serde_json::from_slice::<Value>(list).map_err(unreadable)) else { return found };
    roms.sort_by_key(|(_, rom)| REGIONS.iter().position(|&region| region == rom.region));
    for (file, rom) in roms {
        let rest = Vec::from_iter(wanted.iter().copied().filter(|&asset| !found.contains_key(asset)));
        match take(&rom, &list, &rest, progress).await {
            Ok(taken) => found.extend(taken),
            Err(cause) => reader.report(Diagnostic::warning(file, format!("{cause}. {ADVICE}"))),
        }
    }
    found
}

/// One thing out of place shows that the ROM has been changed, and then none of it is trusted.
async fn take(
    rom: &Rom<'_>,
    list: &Value,
    wanted: &[&str],
    progress: &Progress,
) -> Result<Vec<(String, Vec<u8>)>, String> {
    let mut left = Allowance::new(limits::SM64_ROM_BYTES_TAKEN, "bytes that are taken from a ROM");
    let (mut blocks, mut taken) = (BTreeMap::new(), Vec::new());
    for &asset in wanted {
        let Some((block, at, size)) = place_of(list, asset, rom.region) else { continue };
        let misfit = |cause: &str| format!("it is a hack, or damaged: {cause} where {ASSETS} has {asset}");
        if let Some(start) = block.filter(|start| !blocks.contains_key(start)) {
            progress.pause().await;
            let unpacked = mio0::unpack(rom.bytes.get(start..).unwrap_or_default()).map_err(|cause| misfit(&cause))?;
            left.spend(unpacked.len())?;
            blocks.insert(start, unpacked);
        }
        let within = block.map_or(&rom.bytes[..], |start| &blocks[&start]);
        let bytes = within.get(at..).and_then(|rest| rest.get(..size)).ok_or_else(|| misfit("there is nothing"))?;
        left.spend(size)?;
        taken.push((asset.to_owned(), bytes.to_vec()));
    }
    Ok(taken)
}
