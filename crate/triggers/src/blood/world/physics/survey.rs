//! What a planner may ask of a run, and the ghost with which it tries a way without walking it.

use std::any::Any;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Objects, Slots};
use levelscope_run::{GameSettings, Simulation};

use super::Game;
use crate::blood::Tiles;
use crate::blood::geometry::{Plane, Position};
use crate::blood::numbers::{body_bit, sector};
use crate::blood::world::water::{STANDING, SWIMMING};

/// A read-only view of a run of a Blood map.
#[derive(Clone, Copy)]
pub struct Survey<'a>(&'a Game);

impl<'a> Survey<'a> {
    pub fn of(run: &'a dyn Simulation) -> Option<Self> {
        run.downcast_ref::<Game>().map(Self)
    }

    pub fn objects(self) -> &'a Objects {
        self.0.objects()
    }

    pub fn tiles(self) -> &'a Tiles {
        &self.0.world.setup.tiles
    }

    pub fn settings(self) -> &'a GameSettings {
        self.0.settings()
    }

    pub fn is_modern(self) -> bool {
        self.0.is_modern()
    }

    pub fn is_present(self, id: ObjectId) -> bool {
        self.0.is_present(id)
    }

    /// Whether an attack would destroy it, as it is now.
    pub fn is_mortal(self, id: ObjectId) -> bool {
        self.0.fatal_damage(id).is_ok()
    }

    /// The marker in a sector's floor or ceiling, and its partner in the room beyond.
    pub fn stack_markers(self, plane: Plane, sector: ObjectId) -> Option<[ObjectId; 2]> {
        self.0.stack_markers(plane, sector)
    }

    /// Whether a floor or ceiling shows the room beyond it.
    pub fn is_see_through(self, sector: ObjectId, plane: Plane) -> bool {
        self.0.is_see_through(sector, plane)
    }

    /// The state that a sector is moving towards.
    pub fn heading(self, sector: ObjectId) -> Option<bool> {
        self.0.motions.iter().find(|motion| motion.object == sector).map(|motion| motion.per_tick > 0)
    }

    /// The objects with one door or lift put this far along its motion. Nothing is sent.
    pub fn posed(self, mover: ObjectId, progress: i32) -> Objects {
        let mut game = self.0.clone();
        let stands = |&id: &ObjectId| {
            game.has_option(id, body_bit::GRAVITY) && game.stands_loose(id, game.height_of(Plane::FLOOR, id))
        };
        let standing: Vec<_> = game.sprites_in(mover).filter(stands).collect();
        if let Some(course) = game.door_course(mover) {
            // A motion that is too much work stops part of the way, as it would in a run.
            let _ = game.translate(mover, course, game.get(mover, Busy), progress);
        }
        if game.get(mover, Type) == sector::Z_MOTION_SPRITE {
            game.lift_sprites(mover, progress);
        } else {
            game.lift(mover, progress);
        }
        standing.into_iter().for_each(|id| game.stand_at(id, game.height_of(Plane::FLOOR, id)));
        game.objects().clone()
    }

    /// Where the acting player's feet are.
    pub fn feet(self) -> Position {
        self.0.feet_of(self.0.actor)
    }

    /// What the player last walked into, and what they stand on.
    pub fn contacts(self) -> [Option<ObjectId>; 2] {
        let contacts = self.0.contacts(self.0.actor);
        [contacts.side, contacts.floor]
    }

    /// The first angle and pitch at which the use key would push the target.
    pub fn aim_at(self, target: ObjectId, aims: &[(i32, i32)]) -> Option<(i32, i32)> {
        let mut game = self.0.clone();
        aims.iter().copied().find(|&(angle, pitch)| {
            game.face(angle, Some(pitch));
            game.use_target(game.actor) == Some(target)
        })
    }

    /// Whether the player has the line of sight that an attack needs.
    pub fn can_attack(self, target: ObjectId) -> bool {
        self.0.clone().is_in_sight(self.0.actor, target).unwrap_or(false)
    }
}

/// Puts the player's feet at a place, at rest and safe from all harm. Nothing is set off.
pub fn put_ghost(run: &mut dyn Simulation, feet: Position) {
    let Some(game) = (run as &mut dyn Any).downcast_mut::<Game>() else { return };
    let player = game.actor;
    game.put(player, feet);
    game.stand_at(player, feet.z);
    game.halt_body(player);
    game.rest_eye(player);
    game.set(player, Posture, if game.is(feet.sector, Underwater) { SWIMMING } else { STANDING });
    Slots::IMMUNITY.fields().for_each(|immunity| game.set(player, immunity, 1));
}
