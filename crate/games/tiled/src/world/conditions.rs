//! Conditions on the player and on places. There is one player, so player conditions ignore the focus.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Slots};
use levelscope_runner::SUBPIXELS;
use levelscope_triggers::families::{Test, is_at_rest};

use super::Game;
use crate::model::triggers::{IfTest, PLAYER};
use crate::world::player::holds_player;

/// `None` for a test that a map does not have.
pub(super) fn test_map(game: &Game, test: &mut Test) -> Option<bool> {
    let player = game.row(PLAYER);
    let focus = game.row(test.focus);
    let value = match test.number {
        IfTest::FIND_OBJECT => {
            let sought = ObjectId::object(test.first as u32);
            return Some(test.leads_to(game.is_wired(sought).then_some(sought)));
        }
        IfTest::HOLDS_PLAYER => return Some(test.leads_to(holds_player(game, test.focus).then_some(PLAYER))),
        IfTest::STANDS_ON => return Some(test.leads_to(ObjectId::from_serial(player[TouchingSprite]))),
        IfTest::HAS_KEY => return Some(Slots::KEYS.get(test.first).is_some_and(|key| player.is(key))),
        IfTest::IS_MOVING => {
            return Some(!is_at_rest(focus[Busy]) && !focus.is(Paused) && !game.is_condition(test.focus));
        }
        IfTest::HAS_BITS => return Some((focus[Data1] | focus[Data]) & test.first == test.first),
        IfTest::IS_PAUSED => return Some(focus.is(Paused)),
        IfTest::UNDERWATER => return Some(player.is(Underwater)),
        IfTest::ON_GROUND => return Some(player.is(TouchingFloor)),
        IfTest::ID => test.focus.number as i32,
        IfTest::CLASS => focus[InitType],
        IfTest::HEALTH => player[Health] >> 4,
        IfTest::X_SPEED => player[XVelocity] / SUBPIXELS,
        IfTest::Y_SPEED => player[YVelocity] / SUBPIXELS,
        _ => return None,
    };
    Some(test.compare(value))
}
