//! The second bundled Blood map: a small whole level with two keys, water, a lift and a secret.
//!
//! Links name its objects by number, so both variants must stay byte for byte as they are.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_triggers::blood::numbers::{channel, command, plane_bit, sector, sprite};

use super::vault::sends;
use super::{Corner, Draft, Fields, STOREY};

const STEP: i32 = 12_288;
const LOFT: i32 = -3 * STOREY / 2;
const ROOF: i32 = LOFT - STOREY;
const SKULL_KEY: i32 = 1;
const FIRE_KEY: i32 = 3;
/// What lies under water is drawn this far down the plan.
const BENEATH: f64 = 12.0;
const STORE_DOOR: i32 = 100;

/// The objects that a test may break.
pub struct Parts {
    pub skull_key: ObjectId,
    pub mill_door: ObjectId,
    pub loft: ObjectId,
    pub lever: ObjectId,
    pub store_door: ObjectId,
    pub pit_steps: [ObjectId; 4],
}

pub fn mill() -> Vec<u8> {
    mill_with(|_, _| {})
}

/// The grain pit has lost its steps.
pub fn mill_with_a_trap() -> Vec<u8> {
    mill_with(|map, parts| parts.pit_steps.into_iter().for_each(|step| map.set(step, &[(FloorZ, 4 * STEP)])))
}

/// A broken save. The lever sends on the wrong channel, and two harmless things have changed beside it.
pub fn mill_with_a_cut_wire() -> Vec<u8> {
    mill_with(|map, parts| {
        map.set(parts.lever, &[(TxId, STORE_DOOR + 1)]);
        map.set(parts.skull_key, &[(X, 23_000), (Y, 19_000)]);
        map.sprite(sprite::TNT_BARREL, (2.0, 20.0), &[]);
    })
}

pub fn mill_with(change: impl FnOnce(&mut Draft, &Parts)) -> Vec<u8> {
    let mut map = Draft::new((5.0, 22.0));
    let skull_key = outside(&mut map);
    let mill_door = door(&mut map, (4.0, 13.0), (6.0, 14.0), &[(WallPush, 1), (Key, SKULL_KEY)]);
    let pit_steps = hall(&mut map);
    let (loft, lever) = loft(&mut map);
    let store_door = store(&mut map);
    hideout(&mut map);
    gatehouse(&mut map);
    change(&mut map, &Parts { skull_key, mill_door, loft, lever, store_door, pit_steps });
    map.save(false)
}

fn door(map: &mut Draft, from: Corner, to: Corner, more: Fields<'_>) -> ObjectId {
    let travel = [(Type, sector::Z_MOTION), (BusyTimeA, 10), (BusyTimeB, 10), (CeilingZ, 0), (OnCeilingZ, -STOREY)];
    map.rectangle(from, to, &[&travel, more].concat())
}

fn switch(map: &mut Draft, at: Corner, channel: i32) -> ObjectId {
    map.sprite(sprite::ONE_WAY_SWITCH, at, &[&sends(channel, command::ON)[..], &[(Push, 1), (Picnum, 1070)]].concat())
}

/// A surface in a room, and the water under it. The markers that join the two have the same `link`.
fn water(map: &mut Draft, room: ObjectId, rim: &[Corner], marker: Corner, link: i32, above: Fields<'_>) {
    let lowered = |(x, y): Corner| (x, y + BENEATH);
    map.hole(room, rim);
    map.room(rim, &[above, &[(FloorZ, STEP / 3)]].concat());
    map.room(&Vec::from_iter(rim.iter().copied().map(lowered)), &[(CeilingZ, 0), (FloorZ, -LOFT), (Underwater, 1)]);
    map.sprite(sprite::UPPER_WATER, marker, &[(Data1, link)]);
    map.sprite(sprite::LOWER_WATER, lowered(marker), &[(Data1, link)]);
}

/// A flooded race leads from the pond in the yard to the grotto, where the first key lies.
fn outside(map: &mut Draft) -> ObjectId {
    let sky = [(CeilingZ, ROOF), (CeilingStat, plane_bit::SKY)];
    #[rustfmt::skip]
    let yard = map.room(&[
        (0.0, 14.0), (4.0, 14.0), (6.0, 14.0), (13.5, 14.0), (15.5, 16.0), (15.5, 22.0), (13.5, 24.0), (2.0, 24.0),
        (0.0, 22.0),
    ], &sky);
    #[rustfmt::skip]
    let pond = [
        (9.0, 17.8), (10.3, 16.5), (12.7, 16.5), (14.0, 17.8), (14.0, 20.2), (12.7, 21.5), (10.3, 21.5), (9.0, 20.2),
    ];
    water(map, yard, &pond, (11.5, 19.0), 1, &sky);
    let race = [(CeilingZ, STOREY / 2), (FloorZ, -LOFT), (Underwater, 1)];
    map.rectangle((14.0, 17.8 + BENEATH), (18.5, 20.2 + BENEATH), &race);
    let grotto = map.room(&[(17.0, 16.5), (19.0, 14.5), (23.0, 14.5), (24.5, 17.0), (24.0, 22.0), (17.0, 22.0)], &[]);
    water(map, grotto, &[(18.5, 17.8), (21.5, 17.8), (21.5, 20.2), (18.5, 20.2)], (20.0, 19.0), 2, &[]);
    map.sprite(sprite::AXE_ZOMBIE, (1.8, 16.5), &[(Ang, 256)]);
    map.sprite(sprite::MEDICINE_POUCH, (22.8, 21.0), &[]);
    map.sprite(sprite::FIRST_KEY + SKULL_KEY - 1, (22.4, 16.0), &[])
}

/// Returns the steps down into the grain pit.
fn hall(map: &mut Draft) -> [ObjectId; 4] {
    let high = (CeilingZ, ROOF);
    #[rustfmt::skip]
    let hall = map.room(&[
        (0.0, 3.0), (4.0, 3.0), (6.0, 3.0), (12.0, 3.0), (12.0, 4.0), (12.0, 6.5), (12.0, 13.0), (6.0, 13.0), (4.0, 13.0),
        (0.0, 13.0), (0.0, 12.0), (0.0, 10.5), (0.0, 7.0), (0.0, 5.0),
    ], &[high]);
    let edges = [7.0, 7.75, 8.5, 9.25, 11.0];
    let [top, bottom] = [9.0, 12.0].map(|y| edges.map(|x| (x, y)));
    map.hole(hall, &Vec::from_iter(top.into_iter().chain(bottom.into_iter().rev())));
    map.sprite(sprite::BASIC_ARMOR, (10.2, 10.5), &[]);
    map.sprite(sprite::TOMMY_CULTIST, (8.5, 4.0), &[(Ang, 768)]);
    [0, 1, 2, 3].map(|step| map.rectangle(top[step], bottom[step + 1], &[high, (FloorZ, STEP * (step as i32 + 1))]))
}

/// The lift rises when it is stepped on. Returns the loft, and its lever, which opens the store.
fn loft(map: &mut Draft) -> (ObjectId, ObjectId) {
    let high = [(CeilingZ, ROOF), (OffCeilingZ, ROOF), (OnCeilingZ, ROOF)];
    let travel = [(Type, sector::Z_MOTION), (OnFloorZ, LOFT), (BusyTimeA, 20), (BusyTimeB, 20)];
    map.rectangle(
        (12.0, 4.0),
        (14.5, 6.5),
        &[&high[..], &travel, &[(Enter, 1), (WaitTimeA, 30), (ReTriggerA, 1)]].concat(),
    );
    let corners = [(14.5, 3.0), (19.0, 3.0), (20.5, 4.5), (20.5, 11.0), (14.5, 11.0), (14.5, 6.5), (14.5, 4.0)];
    (map.room(&corners, &[(CeilingZ, ROOF), (FloorZ, LOFT)]), switch(map, (19.0, 10.0), STORE_DOOR))
}

fn store(map: &mut Draft) -> ObjectId {
    map.room(&[(-5.0, 3.5), (-1.0, 3.5), (-1.0, 5.0), (-1.0, 7.0), (-1.0, 8.5), (-5.0, 8.5)], &[]);
    map.sprite(sprite::FIRST_KEY + FIRE_KEY - 1, (-3.6, 6.0), &[]);
    door(map, (-1.0, 5.0), (0.0, 7.0), &[(RxId, STORE_DOOR)])
}

/// A panel of the hall's wall hides the secret.
fn hideout(map: &mut Draft) {
    door(map, (-0.5, 10.5), (0.0, 12.0), &[(WallPush, 1)]);
    let counts = [&sends(channel::SECRET.into(), command::NUMBERED)[..], &[(Enter, 1), (TriggerOnce, 1)]].concat();
    map.room(&[(-3.5, 9.8), (-0.5, 9.8), (-0.5, 10.5), (-0.5, 12.0), (-0.5, 12.7), (-3.5, 12.7)], &counts);
    map.sprite(sprite::SUPER_ARMOR, (-2.4, 11.2), &[]);
    let total = sends(channel::SECRET_TOTAL.into(), command::NUMBERED + 1);
    map.sprite(sprite::TOGGLE_SWITCH, (1.0, 21.0), &[&total[..], &[(RxId, channel::LEVEL_START.into())]].concat());
}

fn gatehouse(map: &mut Draft) {
    door(map, (4.0, 2.0), (6.0, 3.0), &[(WallPush, 1), (Key, FIRE_KEY)]);
    map.room(
        &[(3.5, -2.5), (6.5, -2.5), (7.5, -1.5), (7.5, 2.0), (6.0, 2.0), (4.0, 2.0), (2.5, 2.0), (2.5, -1.5)],
        &[],
    );
    switch(map, (5.0, -1.6), channel::EXIT.into());
}

#[cfg(test)]
mod tests {
    use crate::generated::assert_up_to_date;

    #[test]
    fn the_files_are_these_maps() {
        assert_up_to_date("web/public/examples/mill.map", &super::mill());
        assert_up_to_date("web/public/examples/mill-trap.map", &super::mill_with_a_trap());
        assert_up_to_date("fixtures/blood/broken/mill.map", &super::mill_with_a_cut_wire());
    }
}
