//! Blood's world: sectors that move, sprites that sense, enemies, and the players.

mod bodies;
mod conditions;
mod control;
mod custom;
mod damage;
mod damager;
mod death;
mod debris;
mod dudes;
mod emitters;
mod fight;
mod flags;
mod laser;
mod lighting;
mod lists;
mod markers;
mod mirrors;
mod modern;
mod paths;
mod patrol;
mod physics;
mod pickups;
mod players;
mod powerups;
mod properties;
mod respawn;
mod sectors;
mod sensors;
mod slopes;
mod spawn;
mod start;
mod stated;
mod surfaces;
mod teleport;
mod things;
mod translate;
mod velocity;
mod walking;
mod water;
mod wind;

use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind, Objects};
use levelscope_run::{ActionKind, Feet, GameSettings, Simulation};

use crate::blood::geometry::Corners;
use crate::blood::numbers::{body_bit, channel, command, sector, sprite, status};
use crate::blood::{Map, Tiles, layouts};
use crate::families::Test;
use crate::machine::{Cause, Drive, Flow, Machine, Message, Role, Travel, World};
use lists::Lists;
pub use physics::{Aim, Explosion, Eye, Missile, PhysicsView, Survey, put_ghost};
use physics::{Dynamics, is_computed};
use sensors::Sensors;
use surfaces::MovingSurfaces;

/// The machine in Blood's world. The files of this folder each add their part to it.
type Game = Machine<Blood>;

const MOST_PLAYERS: u8 = 8;

/// A run of a map at frame 0, with nothing run yet.
pub fn start_blood(map: &Map, settings: &GameSettings, tiles: &Tiles) -> Box<dyn Simulation> {
    let mut objects = map.objects.clone();
    objects.define(ObjectKind::Player, &layouts::PLAYER, u32::from(settings.players.clamp(1, MOST_PLAYERS)) + 1);
    objects.define(ObjectKind::Dude, &layouts::SPRITE, 1);
    objects.define(ObjectKind::Level, &layouts::LEVEL, 1);
    objects.set(ObjectId::LEVEL, Visibility, map.header.visibility);
    // Both kinds are numbered from 1.
    objects.set(ObjectId::player(0), Removed, 1);
    objects.set(ObjectId::dude(0), Removed, 1);

    let tiles = if settings.physics { physics::with_player_tiles(tiles.clone()) } else { tiles.clone() };
    let world = Blood {
        setup: Rc::new(Setup { map: map.clone(), settings: settings.clone(), tiles }),
        rest: Rc::default(),
        plan: Rc::default(),
        corners: Rc::new(Corners::of(&objects)),
        lists: Lists::default(),
        surfaces: Rc::default(),
        sensors: Rc::default(),
        riders: Rc::default(),
        last_move: Cause::default(),
        patrol_causes: Rc::default(),
        dynamics: Dynamics::default(),
    };
    Box::new(Machine::new(world, objects, map.header.modern, settings))
}

#[derive(Clone)]
struct Blood {
    setup: Rc<Setup>,
    /// The objects as level start left them. Motion is computed from these positions.
    rest: Rc<Objects>,
    plan: Rc<Fixed>,
    corners: Rc<Corners>,
    lists: Lists,
    surfaces: Rc<MovingSurfaces>,
    sensors: Rc<Sensors>,
    /// For each path-sprite sector, the sprites that it carries.
    riders: Rc<BTreeMap<ObjectId, Vec<ObjectId>>>,
    /// The action that last moved a player, which is the cause of whatever senses them there.
    last_move: Cause,
    patrol_causes: patrol::PatrolCauses,
    dynamics: Dynamics,
}

struct Setup {
    map: Map,
    settings: GameSettings,
    tiles: Tiles,
}

/// Data that level start computes, and that never changes afterwards.
#[derive(Clone, Default)]
struct Fixed {
    /// For each sector, the marker that joins it to a room below.
    upper_links: BTreeMap<ObjectId, ObjectId>,
    /// For each sector, the marker that joins it to a room above.
    lower_links: BTreeMap<ObjectId, ObjectId>,
    /// For each moving sector, the sprites just outside it that travel with it.
    outriders: BTreeMap<ObjectId, Vec<ObjectId>>,
    mirror_tiles: std::ops::Range<i32>,
}

#[derive(Clone, Copy, Debug)]
enum Callback {
    Count,
    Respawn,
    ReturnFlag,
}

impl World for Blood {
    type Callback = Callback;

    const GAME_STAND_IN: ObjectId = ObjectId::wall(0);

    #[inline]
    fn role(_: &Objects, id: ObjectId) -> Role {
        match id.kind {
            ObjectKind::Sector => Role::Mover,
            ObjectKind::Wall => Role::Surface,
            _ => Role::Gadget,
        }
    }

    fn drive(objects: &Objects, mover: ObjectId) -> Drive {
        match objects.get(mover, Type) {
            sector::Z_MOTION | sector::Z_MOTION_SPRITE | sector::SLIDE_MARKED..=sector::ROTATE => Drive::Door,
            sector::ROTATE_STEP => Drive::Stepper,
            sector::PATH | sector::PATH_SPRITE => {
                Drive::Path { marker: ObjectId::sprite(objects.get(mover, Marker0) as u32) }
            }
            _ => Drive::Still,
        }
    }

    fn start(game: &mut Game) -> Flow {
        game.start_level()
    }

    fn travel(game: &mut Game, mover: ObjectId, busy: i32, causer: ObjectId) -> Flow<Travel> {
        game.move_sector(mover, busy, causer)
    }

    fn act(game: &mut Game, action: &ActionKind) -> Flow {
        game.act_in_person(action)
    }

    fn actions_on(game: &Game, target: ObjectId) -> Vec<ActionKind> {
        let pickup = game.is_loose_item(target).then_some(ActionKind::Pickup { target });
        let kill = game.fatal_damage(target).is_ok().then_some(ActionKind::Kill { target });
        pickup.into_iter().chain(kill).collect()
    }

    fn run_callback(game: &mut Game, id: ObjectId, callback: Callback) -> Flow {
        match callback {
            Callback::Count => game.count_sprites(id),
            Callback::Respawn => game.advance_respawn(id),
            Callback::ReturnFlag => game.return_flag(id),
        }
    }

    fn has_physics(game: &Game) -> bool {
        game.has_physics()
    }

    fn feet(game: &Game) -> Option<Feet> {
        Some(PhysicsView::of(game)?.feet().into())
    }

    fn move_players(game: &mut Game) -> Flow {
        game.players().try_for_each(|player| game.run_player(player))
    }

    fn after_motion(game: &mut Game) -> Flow {
        game.bob_and_align()
    }

    fn after_timers(game: &mut Game) {
        game.pan_textures();
    }

    fn sense(game: &mut Game) -> Flow {
        game.run_sensors()?;
        game.run_patrols()?;
        if game.has_physics() {
            game.move_dudes()?;
        }
        game.finish_leaving();
        Ok(())
    }

    #[inline]
    fn operate(game: &mut Game, id: ObjectId, message: Message) -> Flow<bool> {
        match id.kind {
            ObjectKind::Sector => game.operate_sector(id, message),
            ObjectKind::Wall => game.operate_wall(id, message),
            // Fast path: most messages go to switches, which none of the three handlers below takes.
            _ if message.command != command::SET_DUDE_FLAGS
                && (sprite::TOGGLE_SWITCH..=sprite::COMBINATION_SWITCH).contains(&game.get(id, Type)) =>
            {
                Ok(false)
            }
            _ => Ok(game.operate_dude(id, message)?
                || (game.is_modern() && game.operate_modern(id, message)?)
                || game.operate_thing(id, message)?),
        }
    }

    fn apply(game: &mut Game, source: ObjectId, target: ObjectId, causer: ObjectId) -> Flow {
        game.apply_modern(source, target, causer)
    }

    fn test(game: &Game, test: &mut Test) -> Result<bool, String> {
        let result = game.test_world(test);
        test.evidence.assumed.take_if(|assumed| game.has_physics() && is_computed(assumed.fact));
        result
    }

    fn audience(game: &Game, channel: u16) -> Option<Vec<ObjectId>> {
        let list = match channel {
            channel::FIRST_REMOTE_BOMB..=channel::LAST_REMOTE_BOMB => status::THING,
            channel::BLUE_FLAG_CAPTURED | channel::RED_FLAG_CAPTURED => status::ITEM,
            _ => return None,
        };
        Some(game.with_status(list).filter(|&id| game.get(id, RxId) == i32::from(channel)).collect())
    }

    #[inline]
    fn is_leaving(objects: &Objects, id: ObjectId) -> bool {
        Self::role(objects, id) == Role::Gadget && objects.get(id, Hitag) & body_bit::LEAVING != 0
    }

    #[inline]
    fn has_state_to_tell(game: &Game, id: ObjectId) -> bool {
        game.gadget_type(id) != sprite::CORPSE && !game.is_debris(id)
    }

    #[inline]
    fn intercepts_switch(game: &mut Game, id: ObjectId) -> Flow<bool> {
        if game.has_option(id, body_bit::RESPAWNING) && sprite::DUDES.contains(&game.first_type(id)) {
            return game.restart_respawn(id).map(|()| true);
        }
        Ok(false)
    }

    fn after_lock(game: &mut Game, id: ObjectId, causer: ObjectId) -> Flow {
        let is_counter = id.kind == ObjectKind::Sector && game.get(id, Type) == sector::COUNTER;
        if is_counter && game.is_modern() && game.is(id, Locked) {
            game.set_state(id, false, causer)?;
            game.post_callback(id, 0, Callback::Count)?;
        }
        Ok(())
    }

    /// A teleport blames whoever entered it last for those it kills.
    fn before_enter(game: &mut Game, mover: ObjectId, who: ObjectId) {
        if game.get(mover, Type) == sector::TELEPORT {
            game.set(mover, Data, if who.kind == ObjectKind::Player { game.number_of(who) } else { -1 });
        }
    }

    fn motion_starts(game: &mut Game, mover: ObjectId, towards: bool) {
        game.blame(mover);
        if game.get(mover, Type) != sector::PATH {
            game.sector_sound(mover, if towards { Data1 } else { Data3 });
        }
    }
}
