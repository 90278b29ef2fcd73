//! The player's actions in a map, and effects on the player. If there is a runner, it moves the player instead.

use std::rc::Rc;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Slots};
use levelscope_run::{ActionKind, Event, Reason};
use levelscope_runner::SUBPIXELS;
use levelscope_triggers::blood::numbers::{command, sprite};
use levelscope_triggers::machine::Flow;

use super::{Game, body_of, is_area};
use crate::arena::overlaps;
use crate::model::triggers::{PLAYER, PLAYER_RADII, centre_of, key_of, player_position};

pub(super) fn act_as_player(game: &mut Game, action: &ActionKind) -> Flow {
    match *action {
        ActionKind::Pickup { target } => return pick_up(game, target),
        ActionKind::Drag { x, y, .. } => return walk_to(game, [x, y]),
        ActionKind::Move { x, y, .. } => put(game, PLAYER, [x, y]),
        ActionKind::SetInventory { target: PLAYER, field, value } => game.set(PLAYER, field, value),
        ActionKind::SetFact { target: PLAYER, fact: Health, value } => game.set(PLAYER, Health, value),
        ActionKind::SetFact { target: PLAYER, .. } => {}
        _ => game.ignore(action.target().unwrap_or(ObjectId::LEVEL), Reason::NotUnderstood),
    }
    Ok(())
}

fn pick_up(game: &mut Game, item: ObjectId) -> Flow {
    let Some(slot) = key_of(game.row(item)).and_then(|key| Slots::KEYS.get(key)) else {
        game.ignore(item, Reason::FlagClear);
        return Ok(());
    };
    if !game.is_present(item) {
        game.ignore(item, Reason::Gone);
        return Ok(());
    }
    game.because(Event::PickedUp { item, by: PLAYER }, |game| {
        game.set(PLAYER, slot, true);
        if game.is(item, TxId) {
            game.trigger(item, command::PICKUP, PLAYER)?;
        }
        game.set(item, Removed, true);
        Ok(())
    })
}

fn put(game: &mut Game, id: ObjectId, [x, y]: [i32; 2]) {
    game.set_all(id, [(X, x), (Y, y)]);
}

fn has_runner(game: &Game) -> bool {
    game.is(PLAYER, Physics)
}

pub(super) fn holds_player(game: &Game, id: ObjectId) -> bool {
    let body = game.world.triggers.devices.get(&id).map(|device| body_of(device, game.row(id)));
    body.zip(player_position(game.objects())).is_some_and(|(body, centre)| overlaps(body, centre, PLAYER_RADII))
}

/// Moves the player, firing the areas that it leaves and then those that it enters.
fn walk_to(game: &mut Game, place: [i32; 2]) -> Flow {
    let triggers = Rc::clone(&game.world.triggers);
    game.spend(triggers.devices.len() / 16)?;
    let around = |game: &Game| Vec::from_iter(triggers.devices.keys().copied().filter(|&id| holds_player(game, id)));
    let before = around(game);
    put(game, PLAYER, place);
    let after = around(game);
    for (ids, others, flag, command) in
        [(&before, &after, Exit, command::EXIT), (&after, &before, Enter, command::ENTER)]
    {
        for &id in ids.iter().filter(|id| others.binary_search(id).is_err()) {
            if game.is(id, flag) {
                game.trigger(id, command, PLAYER)?;
            }
        }
    }
    Ok(())
}

/// Moves the player into an area that the user has entered with a button.
pub(super) fn step_into(game: &mut Game, area: ObjectId) {
    if !has_runner(game) && is_area(game.row(area)) {
        put(game, PLAYER, centre_of(game.row(area)));
    }
}

/// Moves the player to just left of the area.
pub(super) fn step_out_of(game: &mut Game, area: ObjectId) {
    let frame = game.world.triggers.devices.get(&area).map(|device| device.frame(game.row(area)));
    if let Some(frame) = frame.filter(|_| !has_runner(game) && holds_player(game, area)) {
        game.set(PLAYER, X, frame.start[0].saturating_sub(PLAYER_RADII[0] + 2));
    }
}

/// A runner that has just arrived in a teleporter is not sent back by it.
pub(super) fn pass_teleporter(game: &mut Game, teleporter: ObjectId) {
    let has_arrived = has_runner(game) && game.get(PLAYER, Target) == teleporter.serial();
    game.set(PLAYER, Target, 0);
    match game.world.triggers.devices.get(&teleporter).and_then(|device| device.destination) {
        _ if has_arrived => {}
        Some((to, place)) => teleport(game, PLAYER, to, place),
        None => game.ignore(teleporter, Reason::NoMarker),
    }
}

fn teleport(game: &mut Game, object: ObjectId, to: ObjectId, place: [i32; 2]) {
    game.because(Event::Teleported { object, to }, |game| {
        put(game, object, place);
        game.set(object, Target, to.serial());
    });
}

/// The effect of a destination, a damager or a launcher.
pub(super) fn affect(game: &mut Game, source: ObjectId, target: ObjectId) {
    let [x_speed, y_speed, damage, _] = game.data_of(source);
    match (game.get(source, Type), target) {
        (sprite::TELEPORT_TARGET, _) => teleport(game, target, source, centre_of(game.row(source))),
        (sprite::DAMAGER, PLAYER) => hurt(game, source, damage.max(0) << 4),
        (sprite::VELOCITY_CHANGER, PLAYER) => {
            let speeds = [(XVelocity, x_speed), (YVelocity, y_speed)].into_iter().filter(|&(_, speed)| speed != 0);
            speeds.for_each(|(field, speed)| game.set(PLAYER, field, speed * SUBPIXELS));
        }
        _ => game.ignore(target, Reason::NotUnderstood),
    }
}

fn hurt(game: &mut Game, by: ObjectId, amount: i32) {
    let health = game.get(PLAYER, Health);
    if health == 0 {
        return game.ignore(PLAYER, Reason::Dead);
    }
    let amount = amount.min(health);
    game.because(Event::Hurt { object: PLAYER, by, amount }, |game| {
        game.set(PLAYER, Health, health - amount);
        if amount == health {
            game.note(Event::Killed { object: PLAYER, by });
        }
    });
}
