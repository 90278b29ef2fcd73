//! Random walks on every test map. `MORE_MAPS` names a folder of further maps to walk on.

use std::fs;

use levelscope_blood::loader::read_map;
use levelscope_files::tree::FileTree;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_run::{Action, ActionKind, Controls, Event, FrameLog, TICKS_PER_FRAME};
use levelscope_triggers::blood::geometry::{
    Line, Point, Position, Walk, contains, nearest_on, neighbour, wall_ends, walls_of,
};
use levelscope_triggers::blood::numbers::{sprite, wall_bit};
use levelscope_triggers::blood::{Map, Tiles, start_blood};
use levelscope_triggers::machine::Random;
use levelscope_workshop::blood::{Draft, vault};

use super::{SECOND, with_physics};
use crate::fixtures::{self, Scenario};
use crate::room::PLAYER;

const FRAMES: u32 = 20 * SECOND;

fn read(name: &str, bytes: Vec<u8>) -> Map {
    let mut tree = FileTree::default();
    tree.insert(name, bytes);
    tree.load(|reader| read_map(reader, name)).value.unwrap()
}

/// A star with sharp corners, round thin and slanted pillars and a fenced step.
fn star() -> Vec<u8> {
    let mut map = Draft::new((0.0, 0.0));
    let tips = [
        (9.0, 0.1),
        (2.0, 1.3),
        (5.1, 7.0),
        (0.2, 2.4),
        (-7.3, 6.0),
        (-2.1, 0.3),
        (-8.0, -3.7),
        (-1.0, -2.0),
        (0.4, -9.0),
        (1.6, -1.7),
    ];
    let room = map.room(&tips, &[]);
    map.hole(room, &[(0.7, 0.5), (1.4, 0.9), (0.7, 0.51)]);
    let step = [(-1.2, -0.6), (-0.6, -1.1), (-0.5, 0.9)];
    map.hole(room, &step);
    map.room(&step, &[(FloorZ, -4096)]);
    map.wall(step[0], step[1], &[(Cstat, wall_bit::BLOCKS)]);
    map.sprite(sprite::DECORATION, (1.0, -0.6), &[(Cstat, 17), (Ang, 300)]);
    map.save(false)
}

fn maps() -> Vec<Map> {
    let more = std::env::var_os("MORE_MAPS").into_iter().flat_map(|folder| fs::read_dir(folder).unwrap().flatten());
    let more =
        more.filter(|file| file.path().extension().is_some_and(|extension| extension.eq_ignore_ascii_case("map")));
    let more = more.map(|file| read(&file.file_name().to_string_lossy(), fs::read(file.path()).unwrap()));
    let built = [read("vault.map", vault()), read("star.map", star())];
    fixtures::names().iter().map(|name| fixtures::map(name)).chain(built).chain(more).collect()
}

fn random_walk(seed: u32) -> Scenario {
    let mut random = Random::new(seed);
    let mut actions = Vec::new();
    for tick in (0..FRAMES).map(|frame| frame * TICKS_PER_FRAME) {
        let keys = Controls::from_bits(random.between(0, 0xFFF) as u16 & !Controls::BACK.bits()).unwrap();
        let kind = match random.between(0, 19) {
            0 => ActionKind::Hold { keys },
            1 => ActionKind::Hold { keys: Controls::FORWARD.with(Controls::RUN) },
            2 => ActionKind::Face { angle: random.between(0, 2047), pitch: None },
            _ => continue,
        };
        actions.push(Action { tick, kind });
    }
    Scenario { name: format!("seed {seed}"), actions, ticks: FRAMES * TICKS_PER_FRAME }
}

/// A point on the line between two sectors belongs to either.
fn is_in(objects: &Objects, Position { point, sector, .. }: Position) -> bool {
    let is_on = |wall| (nearest_on(wall_ends(objects, wall), point) - point).rough_length() <= 1;
    contains(objects, sector, point)
        || walls_of(objects, sector).any(|wall| neighbour(objects, wall).is_some() && is_on(wall))
}

/// The first wall on the straight way between two places that nothing can pass.
fn solid_wall_between(objects: &Objects, from: Position, to: Point) -> Option<ObjectId> {
    let mut walk = Walk::new(objects, Line::segment(from.point, to - from.point));
    let mut sector = from.sector;
    loop {
        let wall = walk.leave(sector)?.wall;
        let Some(behind) = neighbour(objects, wall).filter(|_| objects.get(wall, Cstat) & wall_bit::BLOCKS == 0) else {
            return Some(wall);
        };
        sector = behind;
    }
}

/// Returns how far the player went.
fn wander(map: &Map, walk: &Scenario) -> i64 {
    let mut run = start_blood(map, &with_physics(), &Tiles::default());
    let (mut log, mut distance) = (FrameLog::default(), 0);
    run.run_frame(&[], None);
    let has_stack = |objects: &Objects, sector: ObjectId| {
        let is_marker = |id| {
            (sprite::LOWER_LINK..=sprite::LOWER_GOO).contains(&objects.get(id, Type))
                && objects.get(id, Type) != sprite::TELEPORT_TARGET
        };
        objects.ids(ObjectKind::Sprite).any(|id| is_marker(id) && objects.get(id, Sector) == sector.number as i32)
    };
    for frame in 1..=FRAMES {
        let before = Position::of(run.objects().row(PLAYER));
        run.run_frame(&walk.actions_in(frame), Some(&mut log));
        let (objects, after) = (run.objects(), Position::of(run.objects().row(PLAYER)));
        // Walls that close in squeeze a player to death, and then pass over them.
        if objects.get(PLAYER, Health) == 0 {
            break;
        }
        let place = format!("{}, {}, frame {frame}: from {before:?} to {after:?}", map.name, walk.name);
        assert!(is_in(objects, after), "outside the level in {place}");
        let is_teleported = log.records.iter().any(|record| matches!(record.event, Event::Teleported { .. }));
        let mut sectors = log.writes.iter().filter(|write| (write.object, write.field) == (PLAYER, Sector));
        let is_shifted = sectors.any(|write| has_stack(objects, ObjectId::sector(write.before as u32)));
        if !is_teleported && !is_shifted {
            assert_eq!(solid_wall_between(objects, before, after.point), None, "in {place}");
            distance += (after.point - before.point).rough_length();
        }
    }
    distance
}

#[test]
fn the_player_never_leaves_the_level_or_passes_a_solid_wall() {
    let seeds = std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok()).unwrap_or(4);
    for (number, map) in (0..).zip(maps()) {
        let distance: i64 = (0..seeds).map(|seed| wander(&map, &random_walk(number * seeds + seed))).sum();
        assert!(distance > 1000, "the player hardly moves in {}", map.name);
    }
}

#[test]
fn a_walk_is_all_in_its_log_and_its_snapshots() {
    for (seed, map) in (0..).zip(maps()).step_by(4) {
        let walk = random_walk(seed);
        crate::log::check(&map, &with_physics(), &walk);

        let mut run = start_blood(&map, &with_physics(), &Tiles::default());
        (0..FRAMES / 2).for_each(|frame| run.run_frame(&walk.actions_in(frame), None));
        let [first, again] = [run.snapshot(), run].map(|mut run| {
            (FRAMES / 2..FRAMES).for_each(|frame| run.run_frame(&walk.actions_in(frame), None));
            run.objects().clone()
        });
        assert!(first == again, "{}", map.name);
    }
}
