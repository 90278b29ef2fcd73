//! Level scripts: areas, their objects and their warps.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use levelscope_files::allowance::past;
use levelscope_level::Severity;

use super::c::{Command, Declaration, Source, members, spell};
use super::collision::Loader;
use super::dialect::{Dialect, is_conditional, is_inert};
use crate::model::{
    Acts, Area, Destination, InstantWarp, Level, ModelSource, Parameters, Placement, Start, WarpNode, angles,
};
use crate::{limits, model as sm64};

/// Scripts that all levels share.
pub(super) const SHARED: &str = "levels/scripts.c";
/// The start of the names of the game's own scripts that load a group of models.
const LOADS_GROUP: &str = "script_func_global_";
/// In the game's own engine this mask of five acts means all six.
const OLD_ALL_ACTS: u8 = 0x1F;
/// Each jump counts as this many tokens of work, even a jump to an empty script.
const JUMP_WORK: usize = 8;

/// An area, and the commands that name its data.
#[derive(Default)]
struct Draft {
    area: Area,
    terrain: Option<Command>,
    rooms: Option<Command>,
    macro_objects: Option<Command>,
    /// Whether the project's `MACRO_OBJECTS` does nothing.
    ignores_macro_objects: bool,
}

struct Interpreter<'s, 'r, 'a> {
    source: &'s mut Source<'r, 'a>,
    level: &'s mut Level,
    drafts: BTreeMap<u8, Draft>,
    open: Option<u8>,
    /// The names of the scripts being run.
    stack: Vec<String>,
    work: usize,
    /// By translation unit.
    dialects: BTreeMap<u16, Rc<Dialect>>,
    groups: BTreeSet<String>,
}

/// Returns the groups of actors that the scripts load.
pub(super) fn run(
    source: &mut Source<'_, '_>,
    entry: &Declaration,
    level: &mut Level,
    loader: &mut Loader,
) -> BTreeSet<String> {
    let mut interpreter = Interpreter {
        source,
        level,
        drafts: BTreeMap::new(),
        open: None,
        stack: Vec::new(),
        work: 0,
        dialects: BTreeMap::new(),
        groups: BTreeSet::new(),
    };
    interpreter.run(entry);
    let Interpreter { drafts, groups, .. } = interpreter;
    let mut tokens = 0;
    level.areas = drafts.into_values().map(|draft| finish(source, draft, level, loader, &mut tokens)).collect();
    groups
}

/// The number and the model of a `LOAD_MODEL_FROM_GEO` or a `LOAD_MODEL_FROM_DL`.
pub(super) fn loaded_model(source: &mut Source<'_, '_>, command: &Command) -> Option<(i64, ModelSource)> {
    let [number, symbol, layer @ ..] = &command.arguments[..] else { return None };
    let layer = layer.first().map(|layer| spell(layer));
    Some((
        source.number_if_any(number)?,
        ModelSource { symbol: spell(symbol), layer, place: source.place(&command.name) },
    ))
}

/// The array of an area's data that a command names.
fn data(source: &mut Source<'_, '_>, command: &Command) -> Option<Declaration> {
    let (name, _) = source.address(&command.arguments[0]);
    let array =
        source.search(&name).or_else(|| source.is_mod.then(|| source.find_elsewhere(&name, &command.name, &[]))?);
    if array.is_none() && source.is_mod {
        source.warn(&command.name, format!("{name} is not in the mod, so it is left out. It may be the game's own"));
    } else if array.is_none() {
        source.error(&command.name, format!("{name} is in none of the files that leveldata.c includes"));
    }
    array
}

/// `tokens` totals the data of all areas, since they can name the same array repeatedly.
fn finish(source: &mut Source<'_, '_>, draft: Draft, level: &Level, loader: &mut Loader, tokens: &mut usize) -> Area {
    let mut array = |command: Option<&Command>| {
        let array = data(source, command?)?;
        *tokens = tokens.saturating_add(array.body.len());
        if *tokens > limits::C_TOKENS {
            let limit = past(limits::C_TOKENS, "tokens in a level's areas");
            source.error(&command?.name, format!("{} is left out: {limit}", array.name.text));
            return None;
        }
        Some(array)
    };
    let mut area = draft.area;
    let terrain = array(draft.terrain.as_ref());
    let rooms = array(draft.rooms.as_ref());
    let list = array(draft.macro_objects.as_ref().filter(|_| !draft.ignores_macro_objects));
    area.objects.extend(list.into_iter().flat_map(|list| loader.presets.macro_objects(source, &list)));
    if let Some(command) = draft.macro_objects.filter(|_| draft.ignores_macro_objects) {
        let (name, _) = source.address(&command.arguments[0]);
        if source.declaration(&name).is_some_and(|list| members(&list.body).len() > 1) {
            source.warn(&command.name, format!("MACRO_OBJECTS does nothing in this project, so {name} is left out"));
        }
    }
    if let Some(terrain) = terrain {
        let rooms = rooms.iter().flat_map(|rooms| members(&rooms.body));
        let rooms: Vec<u8> = rooms.map(|(_, room)| source.number(room).unwrap_or(0) as u8).collect();
        let (collision, objects) = loader.read(source, &terrain, &rooms);
        area.collision = Some(collision);
        area.objects.extend(objects);
    }
    if let Some(extra) = area.objects.get(limits::SM64_OBJECTS) {
        let message = format!("an area's objects are not read past {}", limits::SM64_OBJECTS);
        source.report_at(Severity::Error, &extra.place, message);
        area.objects.truncate(limits::SM64_OBJECTS);
    }
    area.painting_warps.sort_by_key(|node| node.id);
    area.instant_warps.sort_by_key(|warp| warp.index);
    area.objects.iter_mut().for_each(|object| object.is_warp = level.is_warp_behaviour(&object.behaviour));
    area.arrives_without_node = level.engine.arrives_without_node;
    area.tie_warps();
    area
}

impl Interpreter<'_, '_, '_> {
    fn run(&mut self, script: &Declaration) {
        self.work = self.work.saturating_add(script.body.len() + JUMP_WORK);
        if self.work > limits::SM64_FOLLOWED_TOKENS || self.stack.len() > limits::C_DEPTH {
            let limit = format!("the limit is {} tokens and {} deep", limits::SM64_FOLLOWED_TOKENS, limits::C_DEPTH);
            let message = format!("the level's scripts are too long or too deep to follow into this one: {limit}");
            return self.source.error(&script.name, message);
        }
        self.stack.push(script.name.text.to_string());
        let learn = || Rc::new(Dialect::new(self.source, &script.name));
        let dialect = self.dialects.entry(script.name.unit).or_insert_with(learn).clone();
        let mut commands = dialect.commands(self.source, &script.body).into_iter();
        while let Some(command) = commands.next() {
            let name = command.known();
            self.work = self.work.saturating_add(command.arguments.len());
            self.obey(command, dialect.disabled.contains(&name));
            if matches!(name, "RETURN" | "EXIT" | "JUMP") {
                // Exports put a jump to the new level at the start of the old one.
                let is_lost =
                    |later: &Command| name != "JUMP" && !is_inert(later.known()) && !later.arguments.is_empty();
                if let Some(later) = commands.find(is_lost) {
                    self.source
                        .warn(&later.name, format!("the script has ended with {name}, so the game never gets here"));
                }
                break;
            }
        }
        self.stack.pop();
    }

    fn obey(&mut self, command: Command, is_disabled: bool) {
        match command.known() {
            "" | "RETURN" | "EXIT" => {}
            name if is_disabled && name != "MACRO_OBJECTS" => {
                self.source.warn(&command.name, format!("{name} does nothing in this project"));
            }
            "TERRAIN_TYPE" => {
                let draft = self.open.and_then(|index| self.drafts.get_mut(&index));
                draft.into_iter().for_each(|draft| draft.area.terrain = spell(&command.arguments.concat()));
            }
            name if is_inert(name) => self.note_groups(&command),
            name if is_conditional(name) => {
                self.source.note(&command.name, format!("{name} depends on the running game, and is not followed"));
            }
            name if name.starts_with("LOAD_MODEL") => {
                self.level.art_sources.models.extend(loaded_model(self.source, &command));
            }
            "JUMP" | "JUMP_LINK" => self.jump(&command),
            "AREA" => {
                let index = self.source.numbers::<1>(&command, 0)[0] as u8;
                let area = &mut self.drafts.entry(index).or_default().area;
                let (symbol, place) = (self.source.address(&command.arguments[1]).0, self.source.place(&command.name));
                (area.index, area.geo) = (index, Some(ModelSource { symbol, layer: None, place }));
                self.open = Some(index);
            }
            "END_AREA" => self.open = None,
            "MARIO_POS" => {
                let [area, yaw] = self.source.numbers(&command, 0).map(|value| value as i16);
                let position = self.source.coordinates(&command, 2, self.level.engine.coordinate_bits());
                let place = self.source.place(&command.name);
                self.level.start = Some(Start { area: area as u8, position, yaw: angles::from_degrees(yaw), place });
            }
            _ => match self.open.and_then(|index| self.drafts.remove_entry(&index)) {
                Some((index, mut draft)) => {
                    draft.ignores_macro_objects |= is_disabled;
                    self.furnish(&mut draft, command);
                    self.drafts.insert(index, draft);
                }
                None => self
                    .source
                    .warn(&command.name, format!("this {} is in no AREA, so the game ignores it", command.name.text)),
            },
        }
    }

    fn jump(&mut self, command: &Command) {
        let (name, _) = self.source.address(&command.arguments[0]);
        if self.stack.contains(&name) {
            // Scripts jump backwards to loop for ever.
            if command.known() == "JUMP_LINK" {
                self.source.error(&command.name, format!("{name} calls itself"));
            }
            return;
        }
        if self.source.is_mod && name.starts_with(LOADS_GROUP) {
            return;
        }
        let among_actors =
            name.strip_prefix("script_func_vo_").map(|group| format!("actors/vanilla_actors/{group}/geo.c"));
        let guesses = Vec::from_iter(among_actors.into_iter().chain([SHARED.to_owned()]));
        match self.source.find_elsewhere(&name, &command.name, &guesses) {
            Some(script) => self.run(&script),
            None => self.source.error(&command.name, format!("there is no level script named {name}")),
        }
    }

    /// The symbols of the segments that are loaded name the groups, as in `_group3_geoSegmentRomStart`, and the
    /// banks of textures, as in `_grass_mio0SegmentRomStart`.
    fn note_groups(&mut self, command: &Command) {
        let symbols = command.arguments.iter().flatten();
        let groups = symbols.filter_map(|symbol| symbol.text.strip_prefix('_')?.strip_suffix("_geoSegmentRomStart"));
        self.groups.extend(groups.take(limits::SM64_ACTOR_GROUPS - self.groups.len()).map(String::from));
        let banks = &mut self.level.art_sources.banks;
        if command.known().ends_with("_TEXTURE") && banks.len() < limits::SM64_ACTOR_GROUPS {
            let mut symbols = command.arguments.iter().flatten();
            let bank = symbols.find_map(|symbol| symbol.text.strip_prefix('_')?.rsplit_once('_'));
            banks.extend(bank.map(|(name, _)| name.to_owned()));
        }
    }

    fn furnish(&mut self, draft: &mut Draft, command: Command) {
        let area = &mut draft.area;
        match command.known() {
            "TERRAIN" => draft.terrain = Some(command),
            "ROOMS" => draft.rooms = Some(command),
            "MACRO_OBJECTS" => draft.macro_objects = Some(command),
            "WARP_NODE" if area.warp_nodes.len() >= limits::SM64_WARPS => {
                self.source
                    .error(&command.name, format!("an area's warp nodes are not read past {}", limits::SM64_WARPS));
            }
            "WARP_NODE" => area.warp_nodes.push(self.warp_node(&command)),
            "PAINTING_WARP_NODE" => {
                let node = self.warp_node(&command);
                area.painting_warps.retain(|other| other.id != node.id);
                area.painting_warps.push(node);
            }
            "INSTANT_WARP" => {
                let [index, to] = self.source.numbers(&command, 0).map(|value| value as u8);
                let engine = self.level.engine;
                let displacement =
                    self.source.coordinates(&command, 2, if engine.is_hacker { 32 } else { engine.coordinate_bits() });
                let place = self.source.place(&command.name);
                area.instant_warps.retain(|other| other.index != index);
                area.instant_warps.push(InstantWarp { index, area: to, displacement, place });
            }
            _ if area.objects.len() > limits::SM64_OBJECTS => {}
            _ => area.objects.push(self.object(&command)),
        }
    }

    fn object(&mut self, command: &Command) -> Placement {
        let position = self.source.coordinates(command, 1, self.level.engine.coordinate_bits());
        let [pitch, yaw, roll, parameters] = self.source.numbers(command, 4);
        let mask = if command.arguments.len() > 9 { self.source.argument(command, 9) } else { None };
        let (behaviour, _) = self.source.address(&command.arguments[8]);
        let model = self.source.number_if_any(&command.arguments[0]);
        let mask =
            mask.map(|mask| mask as u8).filter(|&mask| mask != OLD_ALL_ACTS || !self.level.engine.five_acts_mean_all);
        Placement {
            source: sm64::Source::Script,
            preset: None,
            model: spell(&command.arguments[0]),
            model_symbol: model
                .and_then(|number| self.level.art_sources.models.get(&number))
                .map(|own| own.symbol.clone()),
            // A mod may give a behaviour by the name of its id.
            behaviour: behaviour.strip_prefix("id_").unwrap_or(&behaviour).to_owned(),
            is_warp: false,
            position,
            angles: [pitch, yaw, roll].map(|degrees| angles::from_degrees(degrees as i16)),
            parameters: Parameters(parameters as u32),
            acts: mask.map_or(Acts::ALL, Acts),
            place: self.source.place(&command.name),
        }
    }

    fn warp_node(&mut self, command: &Command) -> WarpNode {
        let [id] = self.source.numbers(command, 0);
        let [area, node, flags] = self.source.numbers(command, 2);
        let written = spell(&command.arguments[1]);
        let mut levels = self.level.directory.iter().chain([&self.level.identity]);
        // A mod's Lua may register the level in a way that only running it shows.
        let is_variable = self.source.is_mod && self.source.number_if_any(&command.arguments[1]).is_none();
        let is_named = is_variable || levels.any(|level| level.symbol == written);
        let number = if is_named { None } else { self.source.argument(command, 1).map(|number| number & 0x7F) };
        let numbered = self.level.directory.iter().find(|level| level.id != 0 && Some(level.id.into()) == number);
        let level = numbered.map_or(written, |level| level.symbol.clone());
        WarpNode {
            id: id as u8,
            destination: Destination { level, area: area as u8, node: node as u8 },
            is_checkpoint: flags & 0x80 != 0,
            object: None,
            place: self.source.place(&command.name),
        }
    }
}
