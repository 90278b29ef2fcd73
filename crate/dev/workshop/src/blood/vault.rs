//! The bundled Blood map: a few rooms, and a puzzle in four steps.
//!
//! Links name its objects by number, so it must stay byte for byte as it is. A new example gets a new name.

use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId};
use levelscope_triggers::blood::numbers::{channel, command, sector, sprite, wall_bit};

use super::{Corner, Draft, Fields, STOREY};

const STEP: i32 = 4096;
const EYE_KEY: i32 = 2;

// Channels.
const HALL_DOOR: i32 = 100;
const BRIDGE: i32 = 101;
const COUNTER: i32 = 102;
const GATE: i32 = 103;
const LIFT: i32 = 104;
const TRY_VAULT: i32 = 105;
const HAS_KEY: i32 = 106;
const VAULT_DOOR: i32 = 107;

pub fn vault() -> Vec<u8> {
    let mut map = Draft::new((5.0, 17.4));
    hall(&mut map);
    cistern(&mut map);
    shrine(&mut map);
    treasury(&mut map);
    map.save(true)
}

pub(super) fn sends(channel: i32, command: u8) -> [(Field, i32); 3] {
    [(TxId, channel), (Command, command.into()), (TriggerOn, 1)]
}

fn switch(map: &mut Draft, kind: i32, at: Corner, message: (i32, u8), more: Fields<'_>) -> ObjectId {
    map.sprite(kind, at, &[&sends(message.0, message.1)[..], &[(Push, 1), (Picnum, 1070)], more].concat())
}

fn door(map: &mut Draft, from: Corner, to: Corner, channel: i32) {
    let travel = [(BusyTimeA, 10), (BusyTimeB, 10), (CeilingZ, 0), (OnCeilingZ, -STOREY)];
    map.rectangle(from, to, &[&[(Type, sector::Z_MOTION), (RxId, channel)][..], &travel].concat());
}

fn square((x, y): Corner, half: f64) -> [Corner; 4] {
    [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
}

/// One switch opens one door.
fn hall(map: &mut Draft) {
    #[rustfmt::skip]
    let hall = map.room(&[
        (2.0, 9.0), (3.5, 9.0), (6.5, 9.0), (8.0, 9.0), (10.0, 11.0), (10.0, 13.0), (10.0, 15.5), (10.0, 17.0),
        (8.0, 19.0), (2.0, 19.0), (0.0, 17.0), (0.0, 11.0),
    ], &[]);
    for pillar in [(1.8, 12.2), (1.8, 15.8)] {
        map.hole(hall, &square(pillar, 0.35));
    }
    switch(map, sprite::TOGGLE_SWITCH, (5.2, 15.0), (HALL_DOOR, command::STATE), &[(TriggerOff, 1)]);
    door(map, (10.0, 13.0), (11.2, 15.5), HALL_DOOR);
    for step in 0..3 {
        // Computed in tenths, since a sum of fractions would just miss the cistern's wall.
        let [left, right] = [step, step + 1].map(|edge| f64::from(112 + 6 * edge) / 10.0);
        map.rectangle((left, 13.0), (right, 15.5), &[(FloorZ, STEP * step)]);
    }
}

/// A switch turns the bridge; three levers count up a combination switch, which slides the gate.
fn cistern(map: &mut Draft) {
    let floor = (FloorZ, 3 * STEP);
    #[rustfmt::skip]
    let cistern = map.room(&[
        (13.0, 9.0), (14.5, 7.5), (18.5, 7.5), (21.5, 7.5), (26.5, 7.5), (28.0, 9.0), (28.0, 18.0), (26.5, 19.5),
        (14.5, 19.5), (13.0, 18.0), (13.0, 15.5), (13.0, 13.0),
    ], &[floor]);
    let rim = [
        (17.0, 13.5),
        (18.5, 12.0),
        (21.5, 12.0),
        (23.0, 13.5),
        (23.0, 16.5),
        (21.5, 18.0),
        (18.5, 18.0),
        (17.0, 16.5),
    ];
    let span = [(17.4, 14.5), (22.6, 14.5), (22.6, 15.5), (17.4, 15.5)];
    map.hole(cistern, &rim);
    let pool = map.room(&rim, &[(FloorZ, 7 * STEP), (Depth, 4)]);
    map.hole(pool, &span);
    let bridge = map.room(&span, &[floor, (Type, sector::ROTATE), (RxId, BRIDGE), (BusyTimeA, 20), (BusyTimeB, 20)]);
    map.sprite(sprite::AXIS_MARKER, (20.0, 15.0), &[(Owner, bridge.number as i32), (Ang, 512)]);
    switch(map, sprite::TOGGLE_SWITCH, (15.0, 17.8), (BRIDGE, command::STATE), &[(TriggerOff, 1)]);

    for y in [11.6, 14.4, 17.2] {
        switch(map, sprite::ONE_WAY_SWITCH, (26.6, y), (COUNTER, command::ON), &[(TriggerOnce, 1)]);
    }
    let counts_to_three = [(RxId, COUNTER), (Data2, 3), (Data3, 4)];
    map.sprite(sprite::COMBINATION_SWITCH, (23.2, 9.4), &[&sends(GATE, command::ON)[..], &counts_to_three].concat());
    map.sprite(sprite::AXE_ZOMBIE, (15.2, 10.0), &[(Ang, 256)]);
}

/// Behind the gate, a lift rises to the key for a few seconds.
fn shrine(map: &mut Draft) {
    let floor = (FloorZ, 3 * STEP);
    // A sliding sector is saved open. The leaf is a notch in it, whose tip moves.
    let tip = [(18.75, 6.3), (18.75, 6.9)];
    let gate = map.room(
        &[(18.5, 5.7), (21.5, 5.7), (21.5, 7.5), (18.5, 7.5), (18.5, 6.9), tip[1], tip[0], (18.5, 6.3)],
        &[floor, (Type, sector::SLIDE_MARKED), (RxId, GATE), (BusyTimeA, 15), (BusyTimeB, 15)],
    );
    map.wall(tip[0], tip[1], &[(Cstat, wall_bit::MOVES_FORWARD)]);
    for (marker, x) in [(sprite::OFF_MARKER, 21.35), (sprite::ON_MARKER, 18.75)] {
        map.sprite(marker, (x, 7.25), &[(Owner, gate.number as i32)]);
    }

    let high = (CeilingZ, -2 * STOREY);
    map.room(
        &[
            (15.5, 0.0),
            (22.5, 0.0),
            (22.5, 1.2),
            (22.5, 4.2),
            (22.5, 5.7),
            (21.5, 5.7),
            (18.5, 5.7),
            (15.5, 5.7),
            (14.0, 4.2),
            (14.0, 1.5),
        ],
        &[floor, high],
    );
    let travel = [(OffFloorZ, 3 * STEP), (OnFloorZ, -STOREY), (OffCeilingZ, high.1), (OnCeilingZ, high.1)];
    let timing = [(BusyTimeA, 15), (BusyTimeB, 15), (WaitTimeA, 30), (ReTriggerA, 1)];
    map.rectangle(
        (22.5, 1.2),
        (25.0, 4.2),
        &[&[floor, high, (Type, sector::Z_MOTION), (RxId, LIFT)][..], &travel, &timing].concat(),
    );
    map.room(
        &[(25.0, 1.2), (27.0, 1.2), (28.0, 2.2), (28.0, 3.2), (27.0, 4.2), (25.0, 4.2)],
        &[(FloorZ, -STOREY), high],
    );
    switch(map, sprite::ONE_WAY_SWITCH, (17.0, 2.4), (LIFT, command::ON), &[(WaitTime, 10)]);
    map.sprite(sprite::FIRST_KEY + EYE_KEY - 1, (26.6, 2.7), &[]);
}

/// The last door opens only for a player who holds the key.
fn treasury(map: &mut Draft) {
    const PLAYER_IS_IN_THE_GAME: i32 = 60;
    const PLAYER_HAS_KEY: i32 = 402;
    door(map, (3.5, 7.8), (6.5, 9.0), VAULT_DOOR);
    map.room(
        &[
            (3.0, 0.5),
            (7.0, 0.5),
            (9.0, 2.5),
            (9.0, 5.8),
            (7.0, 7.8),
            (6.5, 7.8),
            (3.5, 7.8),
            (3.0, 7.8),
            (1.0, 5.8),
            (1.0, 2.5),
        ],
        &[(FloorZ, -STEP)],
    );
    switch(map, sprite::ONE_WAY_SWITCH, (3.4, 13.0), (TRY_VAULT, command::ON), &[(WaitTime, 10)]);
    let focus_on_player = [(RxId, TRY_VAULT), (Data1, PLAYER_IS_IN_THE_GAME), (Data4, 1)];
    map.sprite(sprite::IF, (8.2, 12.2), &[&sends(HAS_KEY, command::NUMBERED)[..], &focus_on_player].concat());
    let holds_key = [(RxId, HAS_KEY), (Data1, PLAYER_HAS_KEY), (Data2, EYE_KEY + 1)];
    map.sprite(sprite::IF, (5.0, 10.9), &[&sends(VAULT_DOOR, command::ON)[..], &holds_key].concat());
    switch(map, sprite::ONE_WAY_SWITCH, (5.0, 2.0), (channel::EXIT.into(), command::ON), &[]);
    map.sprite(sprite::SUPER_ARMOR, (7.0, 4.8), &[]);
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_bundled_file_is_this_map() {
        crate::generated::assert_up_to_date("web/public/examples/vault.map", &super::vault());
    }
}
