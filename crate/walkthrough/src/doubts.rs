//! Whether a search that found nothing shows that there is nothing to find.

use std::collections::BTreeSet;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Row};
use levelscope_triggers::blood::Survey;
use levelscope_triggers::blood::numbers::{channel, plane_bit, sector, sprite, sprite_bit, status, wall_bit};

use crate::answer::Doubt;
use crate::deed::{Deed, Verb};
use crate::explorer::Explorer;
use crate::goal::Objective;
use crate::logic::{Fact, GOAL, Logic};
use crate::search::Spread;
use crate::terrain::{Need, RoomId, Wall, sector_of};

/// No trick gets a player through a lower opening.
const CRACK: i32 = 1024;
/// The most rounds of opening more. A map that takes more counts as open.
const MOST_ROUNDS: usize = 64;

impl Explorer {
    /// `None` if no way can exist. The rules must be those of level start.
    pub fn doubt(&self, survey: Survey<'_>, objective: &Objective, spread: &Spread) -> Option<Doubt> {
        if self.mesh.is_cut_short() || !spread.is_whole {
            return Some(Doubt::Limit);
        }
        if survey.is_modern()
            && survey.objects().ids(ObjectKind::Sprite).any(|id| is_modern_type(survey.objects().row(id)))
        {
            return Some(Doubt::Modern);
        }
        let doubt = self.unforeseeable(survey, spread)?;
        self.is_open_to_a_spirit(survey, objective, self.mesh.spot(spread.start).room).then_some(doubt)
    }

    /// Something in or beside the rooms that are reached which may take a player further than the mesh does.
    fn unforeseeable(&self, survey: Survey<'_>, spread: &Spread) -> Option<Doubt> {
        let (terrain, objects) = (&self.mesh.terrain, survey.objects());
        let mut is_reached = vec![false; terrain.rooms.len()];
        spread.reached().for_each(|node| is_reached[usize::from(self.mesh.spot(node).room)] = true);
        let mut is_near = is_reached.clone();
        for room in (0..terrain.rooms.len() as RoomId).filter(|&room| is_reached[usize::from(room)]) {
            terrain.beside(room).for_each(|other| is_near[usize::from(other)] = true);
        }
        let is_by = |&id: &ObjectId| {
            survey.is_present(id) && self.room_with(id, objects).is_some_and(|room| is_near[usize::from(room)])
        };
        let is_guessed = |&id: &ObjectId| {
            let row = objects.row(id);
            row[Cstat] & sprite_bit::BLOCKS != 0
                && row[Statnum] != status::DUDE
                && !survey.tiles().0.contains_key(&row[Picnum])
        };
        let is_odd = |&id: &ObjectId| {
            let row = objects.row(id);
            if id.kind == ObjectKind::Sector {
                let is_sloped = (row[FloorStat] | row[CeilingStat]) & plane_bit::SLOPED != 0;
                let moves_across = (sector::PATH_SPRITE..=sector::ROTATE).contains(&row[Type]);
                let pushes = row.is(WindVel) || row.is(PanVel) || row.is(BobSpeed);
                let hurts = terrain.room(id.number as RoomId).harm > 0;
                let counts = row[Type] == sector::COUNTER;
                return is_sloped || moves_across || counts || pushes || hurts || row[FloorStat] & plane_bit::SKY != 0;
            }
            let protects = (sprite::DOCTORS_BAG..=sprite::JUMP_BOOTS).contains(&row[Type]);
            protects || row[Statnum] == status::DUDE || matches!(row[Type], sprite::DUDE_SPAWN | sprite::TNT_BARREL)
        };
        let sprites = objects.ids(ObjectKind::Sprite).filter(is_by);
        let guessed = sprites.clone().find(is_guessed).map(Doubt::SpriteSize);
        guessed.or_else(|| objects.ids(ObjectKind::Sector).filter(is_by).chain(sprites).find(is_odd).map(Doubt::Object))
    }

    /// Whether the goal is open to someone who flies, passes through sprites and fits through any crack, who can shoot
    /// anything, and for whom enemies set off all that they can.
    fn is_open_to_a_spirit(&self, survey: Survey<'_>, objective: &Objective, start: RoomId) -> bool {
        let (terrain, logic, objects) = (&self.mesh.terrain, &self.logic, survey.objects());
        let (mut facts, mut rooms) = (vec![false; logic.facts.len()], vec![false; terrain.rooms.len()]);
        logic.holding.iter().for_each(|&fact| facts[fact as usize] = true);
        for _ in 0..MOST_ROUNDS {
            let (mut unread, before) = (vec![start], facts.clone());
            rooms.fill(false);
            while let Some(room) = unread.pop() {
                if !std::mem::replace(&mut rooms[usize::from(room)], true) {
                    unread.extend(
                        terrain
                            .walls_of(room)
                            .iter()
                            .filter(|wall| self.may_open(wall, survey, &facts))
                            .filter_map(|wall| wall.behind),
                    );
                    unread.extend(terrain.portals_of(room));
                }
            }
            for (id, &Deed { verb, object }) in (0..).zip(&self.mesh.deeds) {
                let (row, is_in) = (objects.row(object), |room: RoomId| rooms[usize::from(room)]);
                let is_near =
                    self.room_with(object, objects).is_some_and(|room| is_in(room) || terrain.beside(room).any(is_in));
                let is_for_players = matches!(verb, Verb::Take | Verb::Loot)
                    || (verb == Verb::Push && object.kind == ObjectKind::Sprite);
                let ends_level = (channel::EXIT..=channel::EXIT_TO).contains(&(row[TxId] as u16));
                facts[Logic::near(id) as usize] |=
                    is_near || verb.is_attack() || !(is_for_players || ends_level || row.is(DudeLockout));
            }
            for _ in 0..MOST_ROUNDS / 8 {
                self.stir(survey, &mut facts);
                for rule in &logic.rules {
                    let count = logic.premises_of(rule).iter().filter(|&&premise| facts[premise as usize]).count();
                    facts[rule.effect as usize] |= count >= rule.quorum as usize;
                }
            }
            if facts == before {
                return match *objective {
                    Objective::Room(room) => rooms[usize::from(room)],
                    Objective::Place(..) | Objective::Nodes(_) => true,
                    _ => facts[GOAL as usize],
                };
            }
        }
        true
    }

    /// Lets whatever gets any message do all that it can, so that no detail of the rules decides the matter.
    fn stir(&self, survey: Survey<'_>, facts: &mut [bool]) {
        let (mut channels, mut stirred) =
            (BTreeSet::from_iter(channel::LEVEL_START..=channel::RAZE_START), BTreeSet::new());
        for (&fact, _) in self.logic.facts.iter().zip(&*facts).filter(|(_, is_so)| **is_so) {
            match fact {
                Fact::Carries(channel, _) => channels.insert(channel),
                Fact::Hears(object, _) | Fact::Turns(object, _) => stirred.insert(object),
                _ => false,
            };
        }
        for (&fact, is_so) in self.logic.facts.iter().zip(facts) {
            if let Fact::Sends(object, _) | Fact::Turns(object, _) | Fact::Unlocked(object) | Fact::Gone(object) = fact
            {
                *is_so |= stirred.contains(&object) || channels.contains(&(survey.objects().get(object, RxId) as u16));
            }
        }
    }

    fn may_open(&self, wall: &Wall, survey: Survey<'_>, facts: &[bool]) -> bool {
        let (terrain, Some(behind)) = (&self.mesh.terrain, wall.behind) else { return false };
        let (room, row) = (terrain.room(behind), survey.objects().row(sector_of(behind)));
        let is_irregular =
            (row[FloorStat] | row[CeilingStat]) & (plane_bit::SLOPED | plane_bit::SKY) != 0 || row.is(BobSpeed);
        let is_open_in = |pose: u8| {
            let is_possible = room.gate.is_none_or(|gate| facts[self.logic.pose(Need { gate, pose }) as usize]);
            is_possible && room.floor.z.nth(pose.into()) - room.ceiling.z.nth(pose.into()) >= CRACK
        };
        let is_fenced = wall.cstat & wall_bit::BLOCKS != 0 && wall.breaks.is_none();
        let is_stacked = room.floor.stack.is_some() || room.ceiling.stack.is_some();
        !is_fenced && (is_irregular || is_stacked || row[Type] == sector::PATH || is_open_in(0) || is_open_in(1))
    }
}

/// The types that change other objects' fields, or move the player.
fn is_modern_type(row: Row<'_>) -> bool {
    let is_teleport = row[Type] == sprite::TELEPORT_TARGET && row[Statnum] != status::MARKER;
    is_teleport
        || matches!(row[Type], sprite::CUSTOM_DUDE_SPAWN..=sprite::PICTURE_CHANGER | sprite::SIZE_CHANGER | sprite::TARGET_CHANGER..=sprite::WIND_GENERATOR | sprite::PLAYER_CONTROL..=sprite::VELOCITY_CHANGER)
}
