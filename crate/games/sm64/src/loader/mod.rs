//! Super Mario 64, from a source folder: the decompilation, or a hack built on it.

mod behaviours;
mod c;
mod checks;
mod code;
mod code_files;
mod collision;
mod directory;
mod presets;
mod script;

use std::collections::{BTreeMap, BTreeSet};

use levelscope_files::allowance::only_first;
use levelscope_files::tree::{Reader, path};
use levelscope_level::slices::{Progress, at_once};
use levelscope_level::{Diagnostic, Severity};
use strum::VariantArray;

use crate::limits;
use crate::model::{Engine, Family, Level, Names, Op, Place, Scripts};
use c::{Declaration, Follow, Source, calls};
use collision::Loader;
pub use directory::{is_level_script, list_levels};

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

    let directory = directory::read(&mut source);
    progress.reach(0.05).await;
    let behaviours = source.read_in_slices(&source.in_project(behaviours::FILE), Follow::Code, &progress).await;
    progress.reach(0.2).await;
    let first = source.declarations.len();
    let own = source.read_in_slices(script, Follow::Code, &progress).await;
    let entry = entry(&source.declarations[first..]);
    progress.reach(0.3).await;
    let data = source.read_in_slices(&path::beside(script, "leveldata.c"), Follow::Data, &progress).await;
    progress.reach(0.4).await;
    own?;
    if source.is_waiting() {
        return Ok(Level::default());
    }
    let entry = entry.ok_or_else(|| Diagnostic::error(script, "it holds no LevelScript array"))?;
    if let Err(problem) = behaviours {
        let message = format!("{}, so no object has a behaviour. Open the project's whole folder", problem.message);
        source.report(Diagnostic::error(behaviours::FILE, message));
    }
    data.err().into_iter().for_each(|problem| source.report(problem));

    let listed = directory.iter().find(|level| level.file.eq_ignore_ascii_case(script)).cloned();
    let identity = listed.unwrap_or_else(|| directory::unlisted(script));
    let names = names(&mut source);
    let mut level = Level { identity, directory, engine: engine(&mut source), names, ..Level::default() };
    let mut loader = Loader::new(&level);
    progress.pause().await;
    script::run(&mut source, &entry, &mut level, &mut loader);
    if !source.is_waiting() {
        progress.reach(0.5).await;
        level.scripts = behaviours::read(&mut source, &level.names);
        progress.reach(0.6).await;
        checks::report(&mut source, &level);
        read_actors(&mut source, &entry, &mut level, &mut loader, progress.part(0.6, 1.0)).await;
    }
    Ok(level)
}

/// The behaviour scripts of the project that a level's script is in, without their C.
pub fn read_behaviours(reader: &mut Reader<'_>, script: &str) -> Result<Scripts, Diagnostic> {
    let mut source = Source::new(reader, &directory::root_of(script, 2));
    source.read(&source.in_project(behaviours::FILE), Follow::Code)?;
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

fn engine(source: &mut Source<'_, '_>) -> Engine {
    const BOUNDARY: &str = "LEVEL_BOUNDARY_MAX";
    if source.constant(BOUNDARY).is_none() {
        source.read_if_there("src/engine/surface_collision.h", Follow::Code);
    }
    Engine {
        is_hacker: source.constant("OBJ_FLAG_HITBOX_WAS_SET").is_some(),
        boundary: source.constant(BOUNDARY).map_or(Engine::default().boundary, |boundary| boundary as i32),
    }
}

/// Reads the code, collision and texts of the behaviours that the level uses.
async fn read_actors(
    source: &mut Source<'_, '_>,
    entry: &Declaration,
    level: &mut Level,
    loader: &mut Loader,
    progress: Progress,
) {
    let placed: BTreeSet<&str> =
        level.areas.iter().flat_map(|area| &area.objects).map(|object| &*object.behaviour).collect();
    let scripts = &mut level.scripts;
    let used = scripts.with_offspring(
        (0..scripts.behaviours.len()).filter(|&index| placed.contains(&*scripts.behaviours[index].name)),
    );
    let mut natives = BTreeSet::new();
    let mut meshes = BTreeMap::new();
    for address in used.iter().flat_map(|&behaviour| scripts.reach(behaviour)) {
        match &scripts.instructions[address].op {
            Op::Native(native) if natives.len() < limits::C_NAMES => drop(natives.insert(*native)),
            Op::Native(native) if !natives.contains(native) => {
                source.report(Diagnostic::warning(behaviours::FILE, only_first(limits::C_NAMES, "C functions")));
            }
            Op::Collision(symbol) => drop(meshes.insert(symbol.clone(), address)),
            _ => {}
        }
    }
    let functions: Vec<_> = natives.iter().map(|&native| &*scripts.natives[native].name).collect();
    code_files::fetch(source, &functions, &progress).await;
    if meshes.keys().any(|symbol| source.declaration(symbol).is_none()) {
        for group in script::actor_groups(entry).into_iter().chain(COMMON_ACTORS.map(String::from)) {
            source.read_if_there(&format!("actors/{group}.c"), Follow::Collision);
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
        } else if let Some(owner) = scripts.owner(address) {
            let place = Place { line: scripts.instructions[address].line, ..owner.place.clone() };
            let message = format!("{} names the collision {symbol}, which this level does not load", owner.name);
            source.report_at(Severity::Warning, &place, message);
        }
    }
}

fn dialogs(source: &mut Source<'_, '_>) -> BTreeMap<u8, String> {
    let tokens = source.read_if_there(DIALOGS, Follow::Nothing);
    let dialog = |call: c::Command| {
        let id = source.number_if_any(call.arguments.first().filter(|_| call.name.is("DEFINE_DIALOG"))?)?;
        Some((u8::try_from(id).ok()?, directory::joined_strings(&source.expand(call.arguments.last()?))))
    };
    calls(&tokens).filter_map(dialog).collect()
}
