//! Finding the files that hold behaviours' C functions. There are over 200, and only their names hint at what is in them.

use levelscope_files::tree::path;
use levelscope_level::slices::Progress;

use super::c::{Follow, Include, Source, Token};
use super::code::reach;
use crate::limits;

/// Hub files, which `#include` the files of all behaviours.
const HUBS: [&str; 3] = ["src/game/behavior_actions.c", "src/game/obj_behaviors.c", "src/game/obj_behaviors_2.c"];
/// Name prefixes of the engine's own functions, which are not searched for.
const OF_THE_ENGINE: [&str; 5] = ["bhv_init_room", "bhv_mario_update", "cur_obj_", "load_", "try_"];
/// Toad's functions are not included by any hub file.
const TOAD: (&str, &str) = ("bhv_toad_message", "src/game/mario_misc.c");
/// How many files are tried at a time when nothing hints at one. It doubles with each try.
const FIRST_BATCH: usize = 16;

/// The percentage of the words in a file's name that a function's name has too.
fn likeness(function: &str, file: &Include) -> usize {
    let stem = path::file_name(&file.name).split('.').next().unwrap_or_default();
    let words: Vec<&str> = stem.split('_').collect();
    let is_shared = |word: &&&str| {
        function.split('_').any(|own| own == **word) || (word.len() > 4 && function.replace('_', "").contains(*word))
    };
    100 * words.iter().filter(is_shared).count() / words.len()
}

pub(super) async fn fetch(source: &mut Source<'_, '_>, functions: &[&str], progress: &Progress) {
    let missing = |source: &Source<'_, '_>| -> Vec<&str> {
        let is_missing = |name: &&str| {
            source.declaration(name).is_none() && !OF_THE_ENGINE.iter().any(|start| name.starts_with(start))
        };
        functions.iter().copied().filter(is_missing).collect()
    };
    if missing(source).iter().any(|name| name.starts_with(TOAD.0)) {
        source.read_if_there(TOAD.1, Follow::Nothing);
    }
    source.passed_over.clear();
    // A small project may have all its code in the first hub.
    for hubs in [&HUBS[..1], &HUBS[1..]] {
        if !missing(source).is_empty() && !source.is_waiting() {
            hubs.iter().for_each(|hub| drop(source.read_if_there(hub, Follow::Nothing)));
        }
    }
    let mut unread = std::mem::take(&mut source.passed_over);
    let in_order = unread.clone();
    for least in [100, 50, 1] {
        progress.pause().await;
        let wanted = missing(source);
        read_those(source, &mut unread, |_, file| wanted.iter().any(|name| likeness(name, file) >= least), progress)
            .await;
    }
    let mut batch = FIRST_BATCH;
    while !missing(source).is_empty() && read_those(source, &mut unread, |index, _| index < batch, progress).await {
        batch *= 2;
    }
    if source.is_waiting() {
        return;
    }
    // A struct is defined before it is used, and seldom long before.
    for name in
        functions.iter().flat_map(|function| named_structs(source, function)).take(limits::C_NAMES).collect::<Vec<_>>()
    {
        let user = source.place(&name).file;
        let mut before = &in_order[..in_order.iter().position(|file| user.ends_with(&file.name)).unwrap_or(0)];
        let mut batch = 2;
        while source.declaration(&name.text).is_none() && !before.is_empty() && !source.is_waiting() {
            let (rest, nearest) = before.split_at(before.len().saturating_sub(batch));
            read_those(source, &mut unread, |_, file| nearest.iter().any(|near| near.name == file.name), progress)
                .await;
            (before, batch) = (rest, batch * 4);
        }
    }
}

/// Reads the files in `unread` that `is_due` selects. Returns false if none was read.
async fn read_those(
    source: &mut Source<'_, '_>,
    unread: &mut Vec<Include>,
    is_due: impl Fn(usize, &Include) -> bool,
    progress: &Progress,
) -> bool {
    if source.is_waiting() {
        return false;
    }
    let mut indices = 0..;
    let due: Vec<Include> =
        unread.extract_if(.., |file| indices.next().is_some_and(|index| is_due(index, file))).collect();
    for file in &due {
        source.read_include(file, Follow::Nothing);
        progress.pause().await;
    }
    !due.is_empty()
}

/// The names in `obj_set_hitbox(o, &name)` that are not declared yet.
fn named_structs(source: &Source<'_, '_>, function: &str) -> Vec<Token> {
    let all = reach(source, function);
    let calls = all
        .iter()
        .flat_map(|named| named.body.windows(6))
        .filter(|call| call[0].is("obj_set_hitbox") && call[4].is("&"));
    calls.map(|call| call[5].clone()).filter(|name| source.declaration(&name.text).is_none()).collect()
}
