//! The Blood map of the lessons. All of it works; each lesson breaks one thing with `@set`.
//!
//! The lessons and their links name its objects by number, so it must stay byte for byte as it is.

use levelscope_level::Field::*;
use levelscope_triggers::blood::numbers::{channel, command, sector, sprite};

use super::vault::sends;
use super::{Corner, Draft, Fields, STOREY};

const LOFT: i32 = -3 * STOREY / 2;
const ROOF: i32 = LOFT - STOREY;
const STRONGROOM: i32 = 110;

pub fn school() -> Vec<u8> {
    let mut map = Draft::new((7.0, 5.5));
    let north = [0.0, 1.0, 3.0, 6.0, 8.0, 11.0, 13.0, 15.0].map(|x| (x, 0.0));
    let rest = [(15.0, 3.0), (15.0, 5.0), (15.0, 7.0), (0.0, 7.0), (0.0, 5.0), (0.0, 3.0)];
    map.room(&[&north[..], &rest].concat(), &[(CeilingZ, ROOF)]);
    for (channel, left) in [(101, 1.0), (102, 6.0), (103, 11.0)] {
        closet(&mut map, left, channel);
    }
    loft(&mut map);
    strongroom(&mut map);
    map.save(false)
}

fn door(map: &mut Draft, from: Corner, to: Corner, channel: i32) {
    let travel = [(Type, sector::Z_MOTION), (BusyTimeA, 10), (BusyTimeB, 10), (CeilingZ, 0), (OnCeilingZ, -STOREY)];
    map.rectangle(from, to, &[&travel[..], &[(RxId, channel)]].concat());
}

/// It sends its command whichever way it is thrown.
fn switch(map: &mut Draft, at: Corner, channel: i32, command: u8) {
    let fields: Fields<'_> = &[(TriggerOff, 1), (Push, 1), (Picnum, 1070)];
    map.sprite(sprite::TOGGLE_SWITCH, at, &[&sends(channel, command)[..], fields].concat());
}

fn closet(map: &mut Draft, left: f64, channel: i32) {
    door(map, (left, -1.0), (left + 2.0, 0.0), channel);
    let [west, east] = [left - 0.75, left + 2.75];
    map.room(&[(west, -3.5), (east, -3.5), (east, -1.0), (left + 2.0, -1.0), (left, -1.0), (west, -1.0)], &[]);
    switch(map, (left + 2.5, 2.5), channel, command::TOGGLE);
}

fn loft(map: &mut Draft) {
    let high = [(CeilingZ, ROOF), (OffCeilingZ, ROOF), (OnCeilingZ, ROOF)];
    let travel = [(Type, sector::Z_MOTION), (OnFloorZ, LOFT), (BusyTimeA, 20), (BusyTimeB, 20)];
    map.rectangle(
        (15.0, 3.0),
        (17.0, 5.0),
        &[&high[..], &travel, &[(Enter, 1), (WaitTimeA, 30), (ReTriggerA, 1)]].concat(),
    );
    let corners = [(17.0, 1.5), (20.5, 1.5), (20.5, 6.5), (17.0, 6.5), (17.0, 5.0), (17.0, 3.0)];
    map.room(&corners, &[(CeilingZ, ROOF), (FloorZ, LOFT)]);
    switch(map, (19.5, 4.0), channel::EXIT.into(), command::ON);
}

/// A plate inside shuts the door, and a switch beyond the plate opens it again.
fn strongroom(map: &mut Draft) {
    door(map, (-1.0, 3.0), (0.0, 5.0), STRONGROOM);
    map.rectangle((-6.0, 3.0), (-1.0, 5.0), &[]);
    map.rectangle(
        (-8.0, 3.0),
        (-6.0, 5.0),
        &[&sends(STRONGROOM, command::OFF)[..], &[(Enter, 1), (TriggerOnce, 1)]].concat(),
    );
    map.room(&[(-12.0, 1.0), (-8.0, 1.0), (-8.0, 3.0), (-8.0, 5.0), (-8.0, 7.0), (-12.0, 7.0)], &[]);
    switch(map, (2.0, 6.0), STRONGROOM, command::ON);
    switch(map, (-10.0, 6.2), STRONGROOM, command::ON);
    map.sprite(sprite::SUPER_ARMOR, (-10.5, 2.5), &[]);
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_file_is_this_map() {
        crate::generated::assert_up_to_date("web/public/examples/lessons/school.map", &super::school());
    }
}
