//! Super Mario 64, from a source folder: the decompilation, a hack built on it, or a mod of sm64coopdx.

mod art;
mod behaviours;
mod c;
mod checks;
mod code;
mod code_files;
mod collision;
mod collision_commands;
mod coop;
mod dialect;
mod directory;
mod engine;
mod paths;
mod presets;
mod rom;
mod script;
mod spawn_tables;

use std::collections::{BTreeMap, BTreeSet};

use levelscope_files::allowance::only_first;
use levelscope_files::tree::{Reader, path};
use levelscope_level::slices::{Progress, at_once};
use levelscope_level::{Diagnostic, Severity};
use strum::VariantArray;

use crate::limits;
use crate::model::{Family, Level, Names, Op, Place, Scripts, usual_warp_behaviours};
pub use art::read_art;
use c::{Declaration, Follow, Source, calls};
use collision::Loader;
pub use directory::{is_level_script, list_levels};
pub use paths::read_paths;
pub use rom::mio0::unpack as unpack_mio0;
pub use rom::{extract as extract_from_rom, find_roms, is_rom};

/// The actor groups that every level loads.
const COMMON_ACTORS: [&str; 2] = ["common1", "group0"];
const DIALOGS: &str = "text/us/dialogs.h";

/// `script` is a level's `script.c`. If `name` is given, reads the level in that folder of the same project instead.
pub fn read_level(reader: &mut Reader<'_>, script: &str, name: Option<&str>) -> Result<Level, Diagnostic> {
    at_once(async |progress| read_level_in_slices(reader, script, name, progress).await)
}

pub async fn read_level_in_slices(
    reader: &mut Reader<'_>,
    script: &str,
    name: Option<&str>,
    progress: Progress,
) -> Result<Level, Diagnostic> {
    let other = name.filter(|name| !name.eq_ignore_ascii_case(&directory::unlisted(script).name));
    let script = &other.map_or_else(|| script.to_owned(), |name| path::beside(script, &format!("../{name}/script.c")));
    let mut source = Source::new(reader, &directory::root_of(script, 2));
    source.stray_folder = (!directory::is_in_project(script)).then(|| directory::root_of(script, 0));

    let (directory, coop) = directory::read(&mut source, Some(script));
    progress.reach(0.05).await;
    let behaviours = if coop.is_some() { Ok(()) } else { behaviours::fetch(&mut source, &progress).await };
    progress.reach(0.2).await;
    let (first, unit) = (source.declarations.len(), source.new_unit());
    let own = source.read_in_slices(script, unit, Follow::Code, &progress).await;
    let entry = entry(&source.declarations[first..]);
    progress.reach(0.3).await;
    let data = read_data(&mut source, script, &progress).await;
    progress.reach(0.4).await;
    own?;
    if source.is_waiting() {
        return Ok(Level::default());
    }
    let entry = entry.ok_or_else(|| Diagnostic::error(script, "it holds no LevelScript array"))?;
    if let Err(problem) = &behaviours {
        let message = format!("{}, so no object has a behaviour. Open the project's whole folder", problem.message);
        source.report(Diagnostic::error(behaviours::FILE, message));
    }
    data.err().into_iter().for_each(|problem| source.report(problem));

    let listed = directory.iter().find(|level| level.file.eq_ignore_ascii_case(script)).cloned();
    let identity = listed.unwrap_or_else(|| directory::unlisted(script));
    let names = names(&mut source);
    let (engine, warp_behaviours) = coop
        .as_ref()
        .map_or_else(|| engine::read(&mut source, &entry), |coop| (coop.engine(), usual_warp_behaviours()));
    let mut level = Level { identity, directory, engine, warp_behaviours, names, ..Level::default() };
    let mut loader = Loader::new(&level);
    progress.pause().await;
    let groups = script::run(&mut source, &entry, &mut level, &mut loader);
    level.art_sources.groups = groups.iter().cloned().collect();
    level.art_sources.is_mod = source.is_mod;
    if let Some(coop) = coop {
        level.scripts = coop.into_scripts(&mut source);
        checks::report(&mut source, &level);
        return Ok(level);
    }
    if behaviours.is_ok() {
        for name in placed_behaviours(&level) {
            source.find_elsewhere(&name, &entry.name, &[]);
        }
    }
    if !source.is_waiting() {
        progress.reach(0.5).await;
        level.scripts = behaviours::read(&mut source, &level.names);
        progress.reach(0.6).await;
        read_actors(&mut source, groups, &mut level, &mut loader, progress.part(0.6, 1.0)).await;
        checks::report(&mut source, &level);
    }
    Ok(level)
}

/// Reads the file that includes a level's collision. A mod needs none, since its engine reads every file.
async fn read_data(source: &mut Source<'_, '_>, script: &str, progress: &Progress) -> Result<(), Diagnostic> {
    let unit = source.new_unit();
    if !source.is_mod {
        return source
            .read_in_slices(&path::beside(script, "leveldata.c"), unit, Follow::Data, progress)
            .await
            .map(drop);
    }
    for file in coop::DATA {
        if source.read_in_slices(&path::beside(script, file), unit, Follow::Data, progress).await.is_ok()
            || source.is_waiting()
        {
            break;
        }
    }
    Ok(())
}

fn placed_behaviours(level: &Level) -> BTreeSet<String> {
    level.areas.iter().flat_map(|area| &area.objects).map(|object| object.behaviour.clone()).collect()
}

/// The behaviour scripts of the project that a level's script is in, without their C.
pub fn read_behaviours(reader: &mut Reader<'_>, script: &str) -> Result<Scripts, Diagnostic> {
    let mut source = Source::new(reader, &directory::root_of(script, 2));
    if let (_, Some(coop)) = directory::read(&mut source, Some(script)) {
        return Ok(coop.into_scripts(&mut source));
    }
    at_once(async |progress| behaviours::fetch(&mut source, &progress).await)?;
    let names = names(&mut source);
    Ok(if source.is_waiting() { Scripts::default() } else { behaviours::read(&mut source, &names) })
}

fn entry(declarations: &[Declaration]) -> Option<Declaration> {
    let scripts = || declarations.iter().filter(|script| script.is("LevelScript"));
    scripts().rfind(|script| script.name.text.ends_with("_entry")).or_else(|| scripts().next_back()).cloned()
}

fn names(source: &mut Source<'_, '_>) -> Names {
    let mut names = Names::default();
    for &family in Family::VARIANTS {
        for symbol in source.names_beginning(family.prefix()) {
            let name = &symbol[family.prefix().len()..];
            let is_of_another_kind = ["CLASS_", "FLAG_", "FLAGS_", "MASK_"].iter().any(|start| name.starts_with(start));
            if let Some(value) = source.constant(&symbol).filter(|_| !is_of_another_kind) {
                names.add(family, name, value as u32);
            }
        }
    }
    names
}

/// Reads the code, collision and texts of the behaviours that the level uses.
async fn read_actors(
    source: &mut Source<'_, '_>,
    groups: BTreeSet<String>,
    level: &mut Level,
    loader: &mut Loader,
    progress: Progress,
) {
    let placed = placed_behaviours(level);
    let scripts = &mut level.scripts;
    let used = scripts.with_offspring(
        (0..scripts.behaviours.len()).filter(|&index| placed.contains(&*scripts.behaviours[index].name)),
    );
    let mut natives = BTreeSet::new();
    let mut meshes = BTreeMap::new();
    let mut foreign = BTreeMap::new();
    for address in used.iter().flat_map(|&behaviour| scripts.reach(behaviour)) {
        match &scripts.instructions[address].op {
            Op::Native(native) if natives.len() < limits::C_NAMES => drop(natives.insert(*native)),
            Op::Native(native) if !natives.contains(native) => {
                source.report(Diagnostic::warning(behaviours::FILE, only_first(limits::C_NAMES, "C functions")));
            }
            Op::Collision(symbol) => drop(meshes.insert(symbol.clone(), address)),
            Op::Foreign => {
                let text = &scripts.instructions[address].text;
                foreign.entry(text.split('(').next().unwrap_or(text).to_owned()).or_insert(address);
            }
            _ => {}
        }
    }
    let place_of = |scripts: &Scripts, address: usize| {
        let owner = scripts.owner(address)?;
        Some((owner.name.clone(), Place { line: scripts.instructions[address].line, ..owner.place.clone() }))
    };
    for (name, (_, place)) in foreign.iter().filter_map(|(name, &address)| Some((name, place_of(scripts, address)?))) {
        source.report_at(Severity::Note, &place, format!("{name} is a command of this project's own, and is not run"));
    }
    let functions: Vec<_> = natives.iter().map(|&native| &*scripts.natives[native].name).collect();
    code_files::fetch(source, &functions, &progress).await;
    if meshes.keys().any(|symbol| source.declaration(symbol).is_none()) {
        for group in groups.into_iter().chain(COMMON_ACTORS.map(String::from)) {
            let own_folder = group.strip_prefix("vo_").map(|name| format!("actors/vanilla_actors/{name}/data.c"));
            let file = source.in_project(&own_folder.unwrap_or_else(|| format!("actors/{group}.c")));
            source.read_unit(&file, Follow::Collision).ok();
            progress.reach(0.5).await;
        }
    }
    level.dialogs = dialogs(source);
    if source.is_waiting() {
        return;
    }
    for native in natives {
        progress.reach(0.7).await;
        code::analyse(source, &mut scripts.natives[native]);
    }
    level.box_contents = code::box_contents(source);
    for (symbol, address) in meshes {
        progress.reach(0.9).await;
        if let Some(array) = source.search(&symbol) {
            level.meshes.insert(symbol, loader.read(source, &array, &[]).0);
        } else if let Some((owner, place)) = place_of(scripts, address) {
            let message = format!("{owner} names the collision {symbol}, which this level does not load");
            source.report_at(Severity::Warning, &place, message);
        }
    }
    level.spawn_tables = spawn_tables::read(source);
    level.path_sources = paths::in_code(source, level, &placed);
}

fn dialogs(source: &mut Source<'_, '_>) -> BTreeMap<u8, String> {
    let tokens = source.read_if_there(DIALOGS, Follow::Nothing);
    let dialog = |call: c::Command| {
        let id = source.number_if_any(call.arguments.first().filter(|_| call.name.is("DEFINE_DIALOG"))?)?;
        Some((u8::try_from(id).ok()?, directory::joined_strings(&source.expand(call.arguments.last()?))))
    };
    calls(&tokens).filter_map(dialog).collect()
}
