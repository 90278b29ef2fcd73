//! Trajectories, and which of them each behaviour's C code names.

use std::collections::BTreeSet;
use std::rc::Rc;

use levelscope_files::allowance::only_first;
use levelscope_files::tree::{Reader, path};
use levelscope_render::space::Vec3;

use super::c::{Declaration, ENGINE, Follow, Source, Token, calls, members};
use super::code::reach;
use super::directory;
use crate::limits;
use crate::model::{Level, Path, PathSources, Paths, spawns_balls};

const KIND: &str = "Trajectory";
/// Words in the names of paths and of their files.
const WORDS: [&str; 3] = ["trajector", "spline", "_path"];
/// Where a hack that RM2C has taken from a ROM keeps the paths of all its levels, and how it ends their names.
const OF_RM2C: (&str, &str) = ("src/game/trajectories.c", "_RM2C_path");

/// Reads what the code of these behaviours says, without asking for another file.
pub(super) fn in_code(source: &mut Source<'_, '_>, level: &Level, behaviours: &BTreeSet<String>) -> PathSources {
    let mut found = PathSources::default();
    for behaviour in behaviours {
        let follower = level.scripts.find(if spawns_balls(behaviour) { "bhvBowlingBall" } else { behaviour });
        let natives = follower.map(|follower| level.scripts.natives_of(follower)).unwrap_or_default();
        let code = natives.into_iter().flat_map(|native| reach(source, &level.scripts.natives[native].name));
        // The table or the function that chooses among the paths names them all.
        let named = code.map(|declaration| named_in(source, &declaration.body)).find(|named| !named.is_empty());
        let Some(named) = named else { continue };
        for declaration in Vec::from_iter(named.iter().filter_map(|symbol| source.declaration(symbol))) {
            if !found.in_code.contains_key(&*declaration.name.text) {
                found.in_code.extend(read(source, &declaration).map(|path| (path.symbol.clone(), vec![path])));
            }
        }
        found.named.insert(behaviour.clone(), named);
    }
    found
}

fn named_in(source: &Source<'_, '_>, body: &[Token]) -> Vec<String> {
    let is_path = |&(at, name): &(usize, &Token)| match source.declaration(&name.text) {
        Some(declaration) => declaration.is(KIND),
        None => {
            let is_called = body.get(at + 1).is_some_and(|next| next.is("("));
            name.is_name() && !is_called && WORDS.iter().any(|word| name.text.contains(word))
        }
    };
    body.iter().enumerate().filter(is_path).take(limits::SM64_PATHS).map(|(_, name)| name.text.to_string()).collect()
}

/// The paths among a level's own files. They are read with its art, so that a level needs no more files to open.
pub fn read_paths(reader: &mut Reader<'_>, level: &Level) -> Paths {
    let script = &level.identity.file;
    let source = &mut Source::new(reader, &directory::root_of(script, 2));
    source.stray_folder = (!directory::is_in_project(script)).then(|| directory::root_of(script, 0));
    let mut unread = vec![path::beside(script, "leveldata.c")];
    if level.path_sources.named.values().flatten().any(|symbol| symbol.ends_with(OF_RM2C.1)) {
        unread.push(source.in_project(OF_RM2C.0));
    }
    let mut seen = BTreeSet::new();
    while let Some(file) = unread.pop().filter(|_| seen.len() < limits::SM64_PATHS) {
        if seen.insert(file.clone()) && source.read(&file, ENGINE, Follow::Nothing).is_ok() {
            let is_likely = |name: &str| WORDS.iter().chain(&["leveldata"]).any(|word| name.contains(word));
            let includes = std::mem::take(&mut source.passed_over);
            let likely = includes.iter().filter(|include| is_likely(path::file_name(&include.name)));
            unread.extend(likely.filter_map(|include| source.locate(include)));
        }
    }
    let (own, others): (Vec<_>, Vec<_>) = source.declarations.iter().cloned().partition(|found| found.is(KIND));
    if let Some(next) = own.get(limits::SM64_PATHS) {
        source.warn(&next.name, only_first(limits::SM64_PATHS, "paths"));
    }
    let paths = own.iter().take(limits::SM64_PATHS).filter_map(|declaration| read(source, declaration));
    let mut paths = Paths::from_iter(paths.map(|path| (path.symbol.clone(), vec![path])));
    let tables = others.iter().filter(|table| table.is("")).take(limits::SM64_PATHS).map(|table| {
        let listed = table.body.iter().take(limits::SM64_PATHS).filter_map(|name| paths.get(&*name.text));
        (table.name.text.to_string(), Vec::from_iter(listed.flatten().cloned()))
    });
    paths.extend(Vec::from_iter(tables));
    paths
}

/// Each point is a number and three coordinates, in a macro or not. The number -1 ends the path.
fn read(source: &mut Source<'_, '_>, declaration: &Declaration) -> Option<Rc<Path>> {
    let mut numbers = Vec::new();
    for (_, member) in members(&declaration.body) {
        match calls(member).next().filter(|call| call.name.text.starts_with("TRAJECTORY_")) {
            Some(call) if call.name.is("TRAJECTORY_END") => break,
            Some(call) => numbers.extend(call.arguments.iter().map(|argument| source.number_if_any(argument))),
            None => numbers.push(source.number_if_any(member)),
        }
    }
    let numbers = Vec::from_iter(numbers.into_iter().map_while(|number| Some(number? as i16)));
    let points = numbers.as_chunks::<4>().0.iter().take_while(|[number, ..]| *number != -1);
    let mut points = Vec::from_iter(points.map(|&[_, x, y, z]| Vec3::from([x, y, z].map(f32::from))));
    if points.len() > limits::SM64_PATH_POINTS {
        source.warn(&declaration.name, only_first(limits::SM64_PATH_POINTS, "points of a path"));
        points.truncate(limits::SM64_PATH_POINTS);
    }
    let (symbol, place) = (declaration.name.text.to_string(), source.place(&declaration.name));
    (points.len() > 1).then(|| Rc::new(Path { symbol, points, place }))
}
