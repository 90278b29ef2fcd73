//! Running, rolling and jumping.

use levelscope_level::ObjectId;
use levelscope_run::Keys;
use levelscope_runner::{Angle, Direction, Runner, Sensor, Solid};

use crate::park::*;

const START: [i32; 2] = [100, STANDING_Y];

#[test]
fn it_gathers_speed_evenly_up_to_the_top_and_coasts_to_a_stop() {
    let frames = run(&course(level(flat)), START, &[("R", 140), ("", 128)]);
    assert_eq!(
        [0, 9, 127, 139, 140, 267].map(|frame| frames[frame].ground_speed),
        [12, 120, 0x600, 0x600, 0x600 - 12, 0]
    );
    assert!(frames.iter().all(|runner| runner.pixel()[1] == STANDING_Y && !runner.in_air));
}

#[test]
fn both_feet_touch_level_ground() {
    let readings = Runner::at(START).step(Keys { right: true, ..Keys::NONE }, &course(level(flat)), &[]);
    let feet = readings.iter().filter(|reading| reading.sensor == Sensor::Ground);
    let seen: Vec<_> = feet.map(|reading| (reading.pixel, reading.direction, reading.distance)).collect();
    assert_eq!(seen, [([109, FLOOR - 1], Direction::Down, 0), ([91, FLOOR - 1], Direction::Down, 0)]);
}

#[test]
fn a_roll_loses_speed_half_as_fast_and_ends_standing() {
    let frames = run(&course(level(flat)), START, &[("R", 50), ("D", 1), ("", 100)]);
    assert!(frames[50].rolling);
    assert_eq!(frames[50].ground_speed - frames[51].ground_speed, 6);
    assert_eq!((frames[150].rolling, frames[150].pixel()[1]), (false, STANDING_Y));
}

#[test]
fn a_held_jump_is_higher_than_a_tapped_one_and_both_land() {
    let course = course(level(flat));
    let [held, tapped] = [60, 1].map(|frames| run(&course, START, &[("J", frames), ("", 70)]));
    assert_eq!((held[0].y_speed, tapped[1].y_speed), (-0x680, -0x400 + 0x38));
    assert!(highest(&held) < highest(&tapped) - 50);
    for landed in [held.last().unwrap(), tapped.last().unwrap()] {
        assert_eq!((landed.pixel(), landed.in_air, landed.rolling), (START, false, false));
    }
}

#[test]
fn a_jump_leaves_a_slope_at_a_right_angle_and_so_drifts_downhill() {
    let course = course(level(hill));
    let start = Runner::free_spot([400, STANDING_Y], &course);
    let frames = run(&course, start, &[("", 2), ("J", 70)]);
    assert_eq!((frames[1].angle, frames[1].pixel()), (Angle(0xEE), start));
    // The sine and cosine of 25°, times the jump's 6.5 pixels a frame.
    assert_eq!((frames[2].x_speed, frames[2].y_speed), (-709, -1502));
    assert!(frames[71].pixel()[0] < 320);
}

#[test]
fn a_slope_slows_a_climb() {
    let frames = run(&course(level(hill)), START, &[("R", 150)]);
    let on_slope: Vec<_> = frames.iter().filter(|runner| runner.angle == Angle(0xEE)).collect();
    assert_eq!(on_slope[6].ground_speed - on_slope[5].ground_speed, 12 - 14);
}

#[test]
fn a_wall_stops_it_and_it_pushes() {
    let walled = level(|pixel, path| flat(pixel, path).or((pixel[0] >= 160).then_some(SQUARE)));
    let last = *run(&course(walled), START, &[("R", 90)]).last().unwrap();
    assert_eq!((last.pixel()[0], last.pushing), (149, true));
}

#[test]
fn put_inside_a_wall_it_comes_out_at_the_nearest_side() {
    let wall = level(|[x, _], _| (160..400).contains(&x).then_some(SQUARE));
    assert_eq!(Runner::free_spot([180, 128], &course(wall)), [149, 128]);
}

fn block(centre: [i32; 2], radii: [i32; 2]) -> Vec<Solid> {
    vec![Solid { object: ObjectId::object(0), centre, radii, is_top_only: false }]
}

#[test]
fn a_closed_door_stops_it_until_it_opens() {
    let door = |frame| block([200, FLOOR - if frame < 120 { 32 } else { 96 }], [8, 32]);
    let frames = run_among(&course(level(flat)), START, &[("R", 180)], door);
    assert_eq!(frames[119].pixel(), [181, STANDING_Y]);
    assert!(frames[179].pixel()[0] > 220);
}

#[test]
fn a_lift_carries_it_and_it_can_walk_off() {
    let lift = |frame: i32| block([100 + (frame - 40).clamp(0, 30), 160 - (frame - 40).clamp(0, 30)], [32, 8]);
    let frames = run_among(&course(level(flat)), [100, 100], &[("", 80), ("R", 100)], lift);
    assert_eq!([frames[39].pixel(), frames[79].pixel()], [[100, 132], [130, 102]]);
    assert_eq!((frames[179].stands_on(), frames[179].pixel()[1]), (None, STANDING_Y));
}
