//! Level scripts: areas, their objects and their warps.

use std::collections::{BTreeMap, BTreeSet};

use levelscope_files::allowance::past;
use levelscope_level::Severity;

use super::c::{Command, Declaration, Follow, Source, Vocabulary, members, spell};
use super::collision::Loader;
use crate::model::{Acts, Area, Destination, InstantWarp, Level, Parameters, Placement, Start, WarpNode, angles};
use crate::{limits, model as sm64};

#[rustfmt::skip]
const COMMANDS: &Vocabulary = &[
    ("AREA", 2), ("END_AREA", 0), ("OBJECT", 9), ("OBJECT_WITH_ACTS", 10), ("WARP_NODE", 5), ("PAINTING_WARP_NODE", 5),
    ("INSTANT_WARP", 5), ("MARIO_POS", 5), ("TERRAIN", 1), ("ROOMS", 1), ("MACRO_OBJECTS", 1), ("JUMP_LINK", 1),
    ("JUMP", 1), ("RETURN", 0), ("EXIT", 0), ("JUMP_IF", 3), ("JUMP_LINK_IF", 3),
];
/// Scripts that all levels share.
const SHARED: &str = "levels/scripts.c";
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
}

struct Interpreter<'s, 'r, 'a> {
    source: &'s mut Source<'r, 'a>,
    level: &'s mut Level,
    drafts: BTreeMap<u8, Draft>,
    open: Option<u8>,
    /// The names of the scripts being run.
    stack: Vec<String>,
    work: usize,
    has_read_shared: bool,
}

pub(super) fn run(source: &mut Source<'_, '_>, entry: &Declaration, level: &mut Level, loader: &mut Loader) {
    let mut interpreter = Interpreter {
        source,
        level,
        drafts: BTreeMap::new(),
        open: None,
        stack: Vec::new(),
        work: 0,
        has_read_shared: false,
    };
    interpreter.run(entry);
    let drafts = interpreter.drafts;
    let mut tokens = 0;
    level.areas = drafts.into_values().map(|draft| finish(source, draft, loader, &mut tokens)).collect();
}

/// `tokens` totals the data of all areas, since they can name the same array repeatedly.
fn finish(source: &mut Source<'_, '_>, draft: Draft, loader: &mut Loader, tokens: &mut usize) -> Area {
    let mut array = |command: Option<Command>| {
        let command = command?;
        let (name, _) = source.address(&command.arguments[0]);
        let array = source.search(&name);
        if array.is_none() {
            source.error(&command.name, format!("{name} is in none of the files that leveldata.c includes"));
        }
        *tokens = tokens.saturating_add(array.as_ref().map_or(0, |array| array.body.len()));
        if *tokens > limits::C_TOKENS {
            source.error(
                &command.name,
                format!("{name} is left out: {}", past(limits::C_TOKENS, "tokens in a level's areas")),
            );
            return None;
        }
        array
    };
    let mut area = draft.area;
    let terrain = array(draft.terrain);
    let rooms = array(draft.rooms);
    let list = array(draft.macro_objects);
    area.objects.extend(list.into_iter().flat_map(|list| loader.presets.macro_objects(source, &list)));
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
        for command in self.source.commands(&script.body, COMMANDS) {
            let ends = matches!(command.known(), "RETURN" | "EXIT" | "JUMP");
            self.obey(command);
            if ends {
                break;
            }
        }
        self.stack.pop();
    }

    fn obey(&mut self, command: Command) {
        match command.known() {
            "" | "RETURN" | "EXIT" => {}
            "JUMP" | "JUMP_LINK" => self.jump(&command),
            "JUMP_IF" | "JUMP_LINK_IF" => {
                let message = format!("{} depends on the running game, and is not followed", command.name.text);
                self.source.report_at(Severity::Note, &self.source.place(&command.name), message);
            }
            "AREA" => {
                let index = self.source.numbers::<1>(&command, 0)[0] as u8;
                self.drafts.entry(index).or_default().area.index = index;
                self.open = Some(index);
            }
            "END_AREA" => self.open = None,
            "MARIO_POS" => {
                let [area, yaw, x, y, z] = self.source.numbers(&command, 0).map(|value| value as i16);
                let place = self.source.place(&command.name);
                self.level.start =
                    Some(Start { area: area as u8, position: [x, y, z], yaw: angles::from_degrees(yaw), place });
            }
            name => match self.open.and_then(|index| self.drafts.remove_entry(&index)) {
                Some((index, mut draft)) => {
                    self.furnish(&mut draft, command);
                    self.drafts.insert(index, draft);
                }
                None => self.source.warn(&command.name, format!("this {name} is in no AREA, so the game ignores it")),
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
        if self.source.declaration(&name).is_none() && !std::mem::replace(&mut self.has_read_shared, true) {
            self.source.read_if_there(SHARED, Follow::Nothing);
        }
        match self.source.declaration(&name) {
            Some(script) => self.run(&script),
            None => self.source.error(&command.name, format!("there is no level script named {name}")),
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
                let [index, to, x, y, z] = self.source.numbers(&command, 0).map(|value| value as i16);
                let index = index as u8;
                let place = self.source.place(&command.name);
                area.instant_warps.retain(|other| other.index != index);
                area.instant_warps.push(InstantWarp { index, area: to as u8, displacement: [x, y, z], place });
            }
            _ if area.objects.len() > limits::SM64_OBJECTS => {}
            _ => area.objects.push(self.object(&command)),
        }
    }

    fn object(&mut self, command: &Command) -> Placement {
        let [x, y, z, pitch, yaw, roll, parameters] = self.source.numbers(command, 1);
        let mask = if command.known() == "OBJECT" { None } else { self.source.argument(command, 9) };
        let mask = mask.map(|mask| mask as u8).filter(|&mask| mask != OLD_ALL_ACTS || self.level.engine.is_hacker);
        Placement {
            source: sm64::Source::Script,
            preset: None,
            model: spell(&command.arguments[0]),
            behaviour: self.source.address(&command.arguments[8]).0,
            position: [x, y, z].map(|part| part as i16),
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
        let number = if levels.any(|level| level.symbol == written) { None } else { self.source.argument(command, 1) };
        let numbered = self.level.directory.iter().find(|level| Some(level.id.into()) == number);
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

/// The groups of actors that the level's scripts load, as the segments' symbols name them: `_group3_geoSegmentRomStart`.
pub(super) fn actor_groups(entry: &Declaration) -> BTreeSet<String> {
    let group = |symbol: &str| {
        let (name, _) = symbol.strip_prefix('_')?.split_once("_geoSegmentRomStart")?;
        Some(name.to_owned())
    };
    entry.body.iter().filter_map(|token| group(&token.text)).take(limits::SM64_ACTOR_GROUPS).collect()
}
