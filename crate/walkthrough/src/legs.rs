//! Tells the stages of a search as legs, and as a script.

use std::collections::VecDeque;

use levelscope_level::Field::{Key, Type};
use levelscope_level::Objects;
use levelscope_triggers::blood::Survey;

use crate::answer::*;
use crate::deed::{Verb, key_of_item};
use crate::explorer::Explorer;
use crate::logic::{BOOTS, Fact};
use crate::search::{Errand, Stage};
use crate::terrain::{Gait, GateKind, RoomId, Terrain, sector_of};
use crate::travel::Hop;

pub fn script_of(stages: &[Stage]) -> Script {
    let ticks = stages.last().map_or(0, |stage| stage.traveller.tick());
    // The pilot lets go of the keys after the last frame too, and that is never run.
    let actions = stages.iter().flat_map(|stage| &stage.traveller.actions).filter(|action| action.tick < ticks);
    Script { actions: actions.cloned().collect(), ticks }
}

impl Explorer {
    pub fn act_of(&self, Errand { fact, purpose }: Errand, objects: &Objects) -> Option<Act> {
        let (deed, terrain) = (self.mesh.deed(self.deed_of(fact)?), &self.mesh.terrain);
        let row = objects.row(deed.object);
        let gain = match self.logic.fact(purpose) {
            Fact::Pose(gate, _) => {
                let gate = terrain.gate(gate);
                let is_lift = || terrain.room_of(gate.object).is_some_and(|room| terrain.is_lift(room));
                Some(match gate.kind {
                    GateKind::Obstacle => Gain::Clears(gate.object),
                    GateKind::Mover if !is_lift() => Gain::Opens(gate.object),
                    _ => Gain::Moves(gate.object),
                })
            }
            Fact::Turns(object, _) => Some(Gain::Moves(object)),
            Fact::Unlocked(object) => Some(Gain::Unlocks(object)),
            Fact::Key(BOOTS) => Some(Gain::JumpBoots),
            Fact::Key(key) => Some(Gain::Key(key)),
            Fact::Goal => Some(Gain::Goal),
            _ => key_of_item(row[Type]).filter(|_| deed.verb == Verb::Take).map(Gain::Key),
        };
        let key = (deed.verb == Verb::Push && row.is(Key)).then_some(row[Key] as u8);
        Some(Act { verb: deed.verb, object: deed.object, key, gain })
    }

    /// Whether the gate that the first stage is for has not stirred, and a later deed is for it too.
    fn needs_more(&self, stages: &[Stage]) -> bool {
        let Some((errand, survey)) = stages[0].errand.zip(stages[0].traveller.survey()) else { return false };
        let Fact::Pose(gate, pose) = self.logic.fact(errand.purpose) else { return false };
        let gate = self.mesh.terrain.gate(gate);
        let mut later = stages[1..].iter().take_while(|stage| {
            let is_still = |survey: Survey<'_>| !gate.is_at(pose, survey) && survey.heading(gate.object).is_none();
            stage.errand.is_some_and(|other| other.purpose == errand.purpose)
                || stage.traveller.survey().is_some_and(is_still)
        });
        !gate.is_at(pose, survey)
            && survey.heading(gate.object).is_none()
            && later.any(|stage| {
                stage.errand.is_some_and(|other| other.purpose == errand.purpose && other.fact != errand.fact)
            })
    }

    /// A leg ends with each milestone, and with each door that takes a key.
    pub fn legs_of(&self, stages: &[Stage]) -> Vec<Leg> {
        let (Some(first), terrain) = (stages.first(), &self.mesh.terrain) else { return Vec::new() };
        let mut room = first.traveller.survey().and_then(|survey| terrain.room_of(survey.feet().sector)).unwrap_or(0);
        let (mut legs, mut leg, mut began) = (Vec::<Leg>::new(), Leg::default(), 0);
        for (index, stage) in stages.iter().enumerate().skip(1) {
            if leg.sectors.is_empty() {
                leg.sectors.push(sector_of(room));
            }
            for &next in &stage.journal.rooms {
                leg.sectors.extend(rooms_between(terrain, room, next).into_iter().map(sector_of));
                room = next;
            }
            for &hop in &stage.journal.hops {
                if leg.path.is_empty() {
                    leg.path.push(Waypoint { at: hop.from.position(), by: Travel::Walk });
                }
                leg.path.push(Waypoint { at: hop.to.position(), by: travel_of(terrain, hop) });
            }
            let mut act = stage.errand.and_then(|errand| self.act_of(errand, first.traveller.run.objects()));
            if let Some(Act { gain: Some(gain), .. }) = &mut act
                && let Gain::Opens(door) = *gain
                && self.needs_more(&stages[index..])
            {
                *gain = Gain::HelpsToOpen(door);
            }
            let is_last = index + 1 == stages.len();
            if !(is_last || (stage.is_milestone && act.is_some()) || act.is_some_and(|act| act.key.is_some())) {
                leg.on_the_way.extend(act);
                continue;
            }
            // A way that ends by waiting on the spot has the deed before as its aim.
            if act.is_none() && stage.journal.hops.is_empty() && stages[index - 1].errand.is_some() {
                act = leg.on_the_way.pop();
            }
            let ticks =
                (!stage.traveller.is_ghost).then(|| std::mem::replace(&mut began, stage.traveller.tick())..began);
            let done = Leg { act, ticks, ..std::mem::take(&mut leg) };
            match legs.last_mut() {
                Some(last) if completes(&done, last) => {
                    last.sectors.extend(&done.sectors[1..]);
                    last.path.extend(done.path);
                    last.on_the_way.extend(done.on_the_way);
                    last.ticks = last.ticks.take().zip(done.ticks).map(|(own, wait)| own.start..wait.end);
                }
                _ => legs.push(done),
            }
        }
        if legs.is_empty() {
            legs.push(Leg { sectors: vec![sector_of(room)], ..leg });
        }
        legs
    }
}

/// A wait for what the last act has set going belongs to that act, and so does taking the key that it has freed.
fn completes(leg: &Leg, last: &Leg) -> bool {
    match leg.act {
        None => leg.path.is_empty(),
        Some(act) => {
            act.verb == Verb::Loot && last.act.is_some_and(|own| (own.object, own.gain) == (act.object, act.gain))
        }
    }
}

fn travel_of(terrain: &Terrain, hop: Hop) -> Travel {
    match hop.gait {
        Gait::Ride { gate, .. } if terrain.gate(gate).kind == GateKind::Mover => {
            Travel::Ride(terrain.gate(gate).object)
        }
        Gait::Ride { .. } | Gait::Teleport { .. } => Travel::Teleport,
        Gait::Swim { .. } => Travel::Swim,
        Gait::Pass { .. } => Travel::Stack,
        _ if hop.takes_boots => Travel::Vault,
        Gait::Leap { .. } => Travel::Jump,
        Gait::Climb => Travel::Climb,
        Gait::Drop => Travel::Drop,
        _ if terrain.is_afloat(hop.to) => Travel::Swim,
        _ if hop.crouches => Travel::Crawl,
        _ => Travel::Walk,
    }
}

/// The rooms after one, up to another. A player who slides on at the end of a step may have passed a thin one.
fn rooms_between(terrain: &Terrain, from: RoomId, to: RoomId) -> Vec<RoomId> {
    if from == to || terrain.beside(from).any(|room| room == to) {
        return Vec::from_iter((from != to).then_some(to));
    }
    let (mut before, mut unread) = (vec![None; terrain.rooms.len()], VecDeque::from([from]));
    while let Some(room) = unread.pop_front().filter(|&room| room != to) {
        for next in terrain.beside(room).filter(|&next| next != from) {
            if before[usize::from(next)].is_none() {
                before[usize::from(next)] = Some(room);
                unread.push_back(next);
            }
        }
    }
    let mut rooms: Vec<_> =
        std::iter::successors(Some(to), |&room| before[usize::from(room)].filter(|&room| room != from)).collect();
    rooms.reverse();
    rooms
}
