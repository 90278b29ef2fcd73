//! Reads the doors and lifts. The real machine puts each in each of its poses.

use std::cmp::Reverse;

use levelscope_level::Field::*;
use levelscope_level::slices::Progress;
use levelscope_level::{ObjectId, ObjectKind, Objects, Row};
use levelscope_triggers::blood::Survey;
use levelscope_triggers::blood::geometry::{Point, neighbour, walls_of};
use levelscope_triggers::blood::numbers::{command, sector, sprite_bit};
use levelscope_triggers::{CHANNELS, FULLY_ON};

use super::reading::{point_of, shape_of};
use super::{Gate, GateId, GateKind, Posed, Terrain};
use crate::abilities::{HEIGHT, STEP};
use crate::plane::{Bounds, bounded_z, distance};

/// The most floors between its ends at which a lift can be left.
const MOST_STOREYS: usize = 3;
/// A sprite that slides this far can be boarded on its way, at these shares of it.
const LONG_SLIDE: i32 = 8192;
const RAFT_STOPS: [i32; 3] = [FULLY_ON / 4, FULLY_ON / 2, FULLY_ON / 4 * 3];
/// Movers that are further apart are never one gate.
const TEAM_SPAN: i32 = 4096;

impl Terrain {
    pub(super) async fn read_movers(&mut self, survey: Survey<'_>, progress: &Progress) {
        let objects = survey.objects();
        // The slowest of a team of movers leads it, so the others have arrived when it has.
        let mut sectors: Vec<_> = objects.ids(ObjectKind::Sector).collect();
        sectors.sort_by_key(|&id| {
            (!is_worked_directly(objects.row(id)), Reverse(objects.get(id, BusyTimeA) + objects.get(id, BusyTimeB)))
        });
        let mut senders = [0; CHANNELS as usize];
        objects.all_ids().for_each(|id| senders[objects.get(id, TxId) as usize % usize::from(CHANNELS)] += 1);
        for id in sectors {
            if self.read_mover(survey, id, &senders).is_some() {
                progress.pause().await;
            }
        }
    }

    /// `senders` counts the objects that send on each channel.
    fn read_mover(&mut self, survey: Survey<'_>, id: ObjectId, senders: &[u32]) -> Option<()> {
        let objects = survey.objects();
        let (row, index) = (objects.row(id), id.number as usize);
        let moves_across = (sector::SLIDE_MARKED..=sector::ROTATE).contains(&row[Type]);
        if row[Extra] <= 0 || !(moves_across || matches!(row[Type], sector::Z_MOTION | sector::Z_MOTION_SPRITE)) {
            return None;
        }
        let raft = raft_of(survey, id);
        let between = if raft.is_some() { RAFT_STOPS.to_vec() } else { storeys(objects, id) };
        let stops = [vec![0, FULLY_ON], between].concat();
        let corner = walls_of(objects, id).next().map(|wall| point_of(objects, wall)).unwrap_or_default();
        let sends_alone = senders.get(row[RxId] as usize) == Some(&1);
        let leads = |gate: &Gate| {
            gate.kind == GateKind::Mover
                && gate.stops == stops
                && gate.bounds.grown(TEAM_SPAN).holds(corner)
                && moves_with(objects.row(gate.object), row, sends_alone)
        };
        let gate = match self.gates.iter().position(leads) {
            Some(leader) => leader as GateId,
            None => self.add_gate(id, GateKind::Mover, Bounds::default())?,
        };
        let poses: Vec<Objects> = stops.iter().map(|&progress| survey.posed(id, progress)).collect();
        let mut bounds =
            walls_of(objects, id).fold(self.gate(gate).bounds, |all, wall| all.with(point_of(objects, wall)));
        let heights = |z| poses.iter().map(|posed| bounded_z(posed.get(id, z))).collect();
        let lifts = pose(&mut self.rooms[index].floor.z, gate, heights(FloorZ)) || row[Type] == sector::Z_MOTION_SPRITE;
        self.gates[usize::from(gate)].lifts |= lifts
            || (moves_across
                && row.is(Drag)
                && matches!(row[Type], sector::SLIDE | sector::ROTATE)
                && row[FloorZ].saturating_sub(row[CeilingZ]) > HEIGHT);
        pose(&mut self.rooms[index].ceiling.z, gate, heights(CeilingZ));
        for moved in poses[0].changed_since(&poses[1]) {
            if moved.kind == ObjectKind::Wall {
                let start = &mut self.walls[moved.number as usize].start;
                pose(start, gate, poses.iter().map(|posed| point_of(posed, moved)).collect());
                bounds = start.all().iter().fold(bounds, |all, &point| all.with(point));
            } else if let (ObjectKind::Sprite, Some(shape)) = (moved.kind, self.shapes.get_mut(moved.number as usize)) {
                pose(shape, gate, poses.iter().map(|posed| shape_of(posed, moved, survey)).collect());
            }
        }
        let marker = |slot| ObjectId::sprite(row[slot] as u32);
        let [first, second] =
            [Marker0, Marker1].map(|slot| (point_of(objects, marker(slot)), objects.get(marker(slot), Ang)));
        let slides = matches!(row[Type], sector::SLIDE | sector::SLIDE_MARKED);
        let course =
            (moves_across && row.is(Drag)).then_some(if slides { [first, second] } else { [(first.0, 0), first] });
        let own = &mut self.gates[usize::from(gate)];
        (own.stops, own.bounds, own.raft) = (stops, bounds, own.raft.or(raft));
        (self.rooms[index].gate, self.rooms[index].course) = (Some(gate), course);
        Some(())
    }
}

/// Gives a value its poses, if they differ.
fn pose<T: Copy + PartialEq>(value: &mut Posed<T>, gate: GateId, values: Vec<T>) -> bool {
    let moves = values.iter().any(|&other| other != values[0]);
    if moves {
        value.moving = Some(Box::new((gate, values)));
    }
    moves
}

fn is_worked_directly(row: Row<'_>) -> bool {
    [Push, WallPush, Vector, Enter, Exit].into_iter().any(|flag| row.is(flag)) && !row.is(Decoupled)
}

/// Whether a sector is always in the same state as another, so that the two are one gate.
fn moves_with(leader: Row<'_>, own: Row<'_>, has_one_sender: bool) -> bool {
    let is_linked = has_one_sender && leader[Command] == i32::from(command::LINK) && leader[TxId] == own[RxId];
    let is_alike = [RxId, ReTriggerA, ReTriggerB].into_iter().all(|field| leader[field] == own[field]);
    let keeps_time = !(own.is(ReTriggerA) || own.is(ReTriggerB))
        || [BusyTimeA, BusyTimeB, WaitTimeA, WaitTimeB].into_iter().all(|field| leader[field] == own[field]);
    let starts_alike = leader[State] == own[State] && (leader[Locked] == own[Locked] || !own.is(Locked));
    own.is(RxId)
        && starts_alike
        && !is_worked_directly(own)
        && (is_linked || (is_alike && keeps_time && leader[Locked] == own[Locked] && !is_worked_directly(leader)))
}

/// A flat sprite that a sector slides a long way, and the ends of that way.
fn raft_of(survey: Survey<'_>, mover: ObjectId) -> Option<(ObjectId, [Point; 2])> {
    const PLATFORM: i32 = sprite_bit::BLOCKS | sprite_bit::FLAT;
    let (objects, row) = (survey.objects(), survey.objects().row(mover));
    let [off, on] = [Marker0, Marker1].map(|slot| point_of(objects, ObjectId::sprite(row[slot] as u32)));
    if !matches!(row[Type], sector::SLIDE | sector::SLIDE_MARKED) || row.is(Drag) || distance(off, on) < LONG_SLIDE {
        return None;
    }
    let ends = [0, FULLY_ON].map(|progress| survey.posed(mover, progress));
    let is_platform = |id: &ObjectId| id.kind == ObjectKind::Sprite && objects.get(*id, Cstat) & PLATFORM == PLATFORM;
    let raft = ends[0].changed_since(&ends[1]).into_iter().find(is_platform)?;
    Some((raft, ends.each_ref().map(|posed| point_of(posed, raft))))
}

/// How far along its motion a lift is level with each floor that it passes.
fn storeys(objects: &Objects, lift: ObjectId) -> Vec<i32> {
    let [off, on] = [OffFloorZ, OnFloorZ].map(|field| bounded_z(objects.get(lift, field)));
    let mut floors = vec![off, on];
    for beside in walls_of(objects, lift).filter_map(|wall| neighbour(objects, wall)) {
        let [floor, ceiling] = [FloorZ, CeilingZ].map(|field| bounded_z(objects.get(beside, field)));
        let is_between = floor > off.min(on) && floor < off.max(on) && floor - ceiling > STEP;
        // A floor that is open to the lift's top can be dropped to from there.
        let is_covered = ceiling > off.min(on) - STEP;
        let is_new = floors.iter().all(|other| (other - floor).abs() > STEP);
        if objects.get(lift, Type) == sector::Z_MOTION && is_between && is_covered && is_new {
            floors.push(floor);
        }
    }
    let progress = |&floor: &i32| (i64::from(floor - off) * i64::from(FULLY_ON) / i64::from(on - off)) as i32;
    floors[2..].iter().take(MOST_STOREYS).map(progress).collect()
}
