//! A map with two mistakes, for trying the debugger on: a slip in a channel's number, and a lock that stays shut.

use levelscope_level::Field::*;
use levelscope_triggers::blood::numbers::{channel, command, sector, sprite};

use super::{Draft, STOREY};

pub fn jammed() -> Vec<u8> {
    let mut map = Draft::new((2.0, 4.0));
    map.room(&[(0.0, 0.0), (8.0, 0.0), (8.0, 2.0), (8.0, 4.0), (8.0, 6.0), (0.0, 6.0)], &[]);
    let travel = [(BusyTimeA, 5), (BusyTimeB, 5), (CeilingZ, 0), (OnCeilingZ, -STOREY)];
    map.rectangle(
        (8.0, 2.0),
        (9.5, 4.0),
        &[&[(Type, sector::Z_MOTION), (RxId, 104), (Locked, 1)][..], &travel].concat(),
    );
    map.room(&[(9.5, 0.0), (14.0, 0.0), (14.0, 6.0), (9.5, 6.0), (9.5, 4.0), (9.5, 2.0)], &[]);
    for (at, channel) in [((3.0, 2.0), 140), ((12.5, 3.0), channel::EXIT.into())] {
        let sends = [(Push, 1), (TxId, channel), (Command, command::ON.into()), (TriggerOn, 1)];
        map.sprite(sprite::ONE_WAY_SWITCH, at, &sends);
    }
    map.save(false)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_fixture_is_this_map() {
        crate::generated::assert_up_to_date("fixtures/blood/jammed.map", &super::jammed());
    }
}
