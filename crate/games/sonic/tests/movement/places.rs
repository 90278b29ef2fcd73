//! Loops, tunnels, path swappers, water, wrap and bounds.

use levelscope_level::terrain::CollisionPath::{First, Second};
use levelscope_runner::{Direction, Runner, Surroundings};
use levelscope_sonic::course::SonicCourse;
use levelscope_sonic::model::{Act, Game, Level, PlacedObject};

use crate::park::*;

const START: [i32; 2] = [100, STANDING_Y];

fn changes<T: PartialEq>(frames: &[Runner], of: impl Fn(&Runner) -> T) -> Vec<T> {
    let mut values: Vec<T> = frames.iter().map(of).collect();
    values.dedup();
    values
}

#[test]
fn at_speed_it_goes_round_a_loop_and_on() {
    use Direction::*;
    let frames = run(&course(level(ring)), START, &[("R", 360)]);
    assert_eq!(changes(&frames, |runner| runner.angle.mode()), [Down, Right, Up, Left, Down]);
    assert_eq!(changes(&frames, |runner| runner.path), [First, Second, First]);
    assert!(frames.iter().all(|runner| !runner.in_air) && frames[359].pixel()[0] > 1024);
}

#[test]
fn too_slow_it_slips_off_the_wall_and_loses_control() {
    let frames = run(&course(level(ring)), [780, STANDING_Y], &[("R", 150)]);
    assert!(frames.iter().any(|runner| runner.control_lock == 30));
    assert!(frames.iter().all(|runner| runner.angle.mode() != Direction::Up));
}

#[test]
fn a_tunnel_of_green_hill_sets_it_rolling() {
    let mut level = Level { act: Some(Act::new(Game::Sonic1, 0, 0)), ..level(flat) };
    let ground = level.terrain.art.chunks[0].clone();
    level.terrain.art.chunks.resize(0x20, ground);
    level.terrain.layers[0].layout.get_mut(0, 0).unwrap().chunk = 0x1F;
    let first = run(&course(level), START, &[("", 1)])[0];
    assert_eq!((first.rolling, first.ground_speed), (true, 0x200));
}

#[test]
fn a_path_swapper_acts_on_who_crosses_its_line_as_its_subtype_says() {
    let paths = |subtype, y, stretches: &[(&str, usize)]| {
        let swapper = PlacedObject { x: 160, y, id: 3, subtype, ..PlacedObject::default() };
        let mut level = Level { game: Game::Sonic2, objects: vec![swapper], ..level(flat) };
        level.terrain.collision.has_second_path = true;
        changes(&run(&course(level), START, stretches), |runner| runner.path)
    };
    assert_eq!(paths(0x08, 200, &[("R", 60), ("L", 90)]), [First, Second, First]);
    assert_eq!(paths(0x08, 100, &[("R", 60)]), [First], "it passes below the line");
    assert_eq!(paths(0x0B, 200, &[("R", 30), ("RJ", 40)]), [First, Second]);
    assert_eq!(paths(0x8B, 200, &[("R", 30), ("RJ", 40)]), [First], "only on the ground");
}

#[test]
fn water_halves_its_speed_and_doubles_its_way_out() {
    let level = level(flat);
    let surroundings = Surroundings { water: Some(180), ..dry(&level) };
    let frames = run(&SonicCourse::new(level, surroundings), START, &[("R", 200), ("J", 30)]);
    assert_eq!((frames[199].under_water, frames[199].ground_speed, frames[200].y_speed), (true, 0x300, -0x380));
    let out = frames.iter().position(|runner| !runner.under_water).unwrap();
    assert_eq!(frames[out].y_speed, 2 * (frames[out - 1].y_speed + 0x10));
}

#[test]
fn falling_through_the_bottom_kills_it_unless_the_level_wraps() {
    let ledge = || level(|[_, y], _| (64..80).contains(&y).then_some(SQUARE));
    assert!(run(&course(ledge()), START, &[("", 80)])[79].dead);

    let surroundings = Surroundings { wrap: Some(256), ..dry(&ledge()) };
    let last = run(&SonicCourse::new(ledge(), surroundings), START, &[("", 80)])[79];
    assert_eq!((last.dead, last.in_air, last.pixel()), (false, false, [100, 44]));
}

#[test]
fn it_stops_at_the_side_of_the_level() {
    assert_eq!(run(&course(level(flat)), START, &[("L", 90)])[89].pixel()[0], 16);
}
