//! The runner as the player of a run, so that conditions, breakpoints and expectations can look at it.

use levelscope_level::Field::{self, *};
use levelscope_level::{Layout, ObjectId, ObjectKind, Objects, field_specs};

use crate::Runner;

pub const PLAYER: ObjectId = ObjectId::player(1);

static FIELDS: Layout = Layout::new(&[
    field_specs! { X: i 32, Y: i 32, XVelocity: i 32, YVelocity: i 32, Underwater: u 1, TouchingFloor: u 1 },
]);

/// Adds a player object to a world that has none of its own.
pub fn define_player(objects: &mut Objects) {
    objects.define(ObjectKind::Player, &FIELDS, PLAYER.number + 1);
}

/// The player's fields that follow the runner.
pub(crate) fn facts(runner: &Runner) -> Vec<(Field, i32)> {
    let [x, y] = runner.pixel();
    vec![
        (Physics, 1),
        (X, x),
        (Y, y),
        (XVelocity, runner.x_speed),
        (YVelocity, runner.y_speed),
        (Underwater, runner.under_water.into()),
        (TouchingFloor, (!runner.in_air).into()),
        (TouchingSprite, runner.stands_on().map_or(0, ObjectId::serial)),
    ]
}
