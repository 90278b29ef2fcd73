//! The rules that hacks change in their engine, from the engine's own source.

use super::c::{Declaration, Follow, Source, Token};
use crate::model::{Engine, usual_warp_behaviours};

const BOUNDARY: &str = "LEVEL_BOUNDARY_MAX";
const AREAS: &str = "src/game/area.c";
const SPAWNER: &str = "src/game/object_list_processor.c";
const INTERPRETER: &str = "src/engine/level_script.c";

fn body<'d>(declarations: &'d [Declaration], name: &str) -> Option<&'d [Token]> {
    declarations.iter().find(|declaration| declaration.name.is(name)).map(|declaration| &*declaration.body)
}

/// Whether the tokens have `operator` and then the number `value`, after `subject` if one is given.
fn tests(source: &mut Source<'_, '_>, body: &[Token], subject: Option<&str>, operator: &str, value: i64) -> bool {
    let is_test = |three: &&[Token]| subject.is_none_or(|name| three[0].is(name)) && three[1].is(operator);
    body.windows(3).filter(is_test).any(|three| source.number_if_any(&three[2..]) == Some(value))
}

/// The engine, and the behaviours that Mario can arrive at. `entry` is the level's script.
pub(super) fn read(source: &mut Source<'_, '_>, entry: &Declaration) -> (Engine, Vec<String>) {
    if source.constant(BOUNDARY).is_none() {
        source.read_if_there("src/engine/surface_collision.h", Follow::Code);
    }
    // A project that lacks the game's macros has no engine either, and asking for its files would only cost requests.
    let is_whole = source.arity("AREA", &entry.name).is_some();
    let [areas, spawner, interpreter] = [AREAS, SPAWNER, INTERPRETER].map(|file| {
        let is_there = is_whole || source.reader.spelling(&source.in_project(file)).is_some();
        if is_there { source.look_into(file) } else { Vec::new() }
    });
    let is_hacker = source.constant("OBJ_FLAG_HITBOX_WAS_SET").is_some();
    let arrays =
        Vec::from_iter(source.declarations.iter().rfind(|array| array.is("Collision")).map(|it| it.name.clone()));
    let mut sizes =
        arrays.iter().chain([&entry.name]).flat_map(|at| ["Collision", "COLLISION_DATA_TYPE"].map(|name| (name, at)));
    let has_long_coordinates = sizes.find_map(|(name, at)| source.bits_of_type(name, at)).is_some_and(|bits| bits > 16);
    let unstated = if has_long_coordinates { i32::MAX } else { Engine::default().boundary };
    let engine = Engine {
        is_hacker,
        takes_highest_floor: is_hacker,
        has_mario_bit: body(&spawner, "spawn_objects_from_info")
            .map_or(!is_hacker, |body| tests(source, body, Some("behaviorArg"), "&", 1)),
        five_acts_mean_all: body(&interpreter, "level_cmd_place_object")
            .map_or(!is_hacker, |body| tests(source, body, None, "==", 0x1F)),
        arrives_without_node: body(&areas, "get_destination_warp_object").is_some(),
        has_long_coordinates,
        boundary: source.constant(BOUNDARY).map_or(unstated, |boundary| boundary as i32),
        ..Engine::default()
    };
    let listed = ["sWarpBhvSpawnTable", "get_mario_spawn_type"].into_iter().filter_map(|name| body(&areas, name));
    let listed =
        Vec::from_iter(listed.flatten().filter(|word| word.text.starts_with("bhv")).map(|word| word.text.to_string()));
    (engine, if listed.is_empty() { usual_warp_behaviours() } else { listed })
}
