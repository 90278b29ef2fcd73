//! No script, link or terrain makes the runner panic or hang.

use levelscope_level::terrain::Shape;
use levelscope_level::{ObjectId, limits};
use levelscope_run::{KeyTrack, Keys};
use levelscope_runner::{Bounds, Runner, Solid, Surroundings};
use levelscope_sonic::course::SonicCourse;
use proptest::prelude::*;

use crate::park::*;

fn number() -> impl Strategy<Value = i32> {
    prop_oneof![3 => 0..2048, 1 => any::<i32>(), 1 => Just(i32::MIN), 1 => Just(i32::MAX)]
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn speeds_stay_in_range_whatever_the_script_and_the_shapes(
        start in [number(), number()],
        camera in prop::option::of([number(), number(), number()]),
        wrap: Option<u16>,
        water in prop::option::of(number()),
        shape: Option<([i8; 16], [i8; 16], u8)>,
        stretches: Vec<([bool; 4], u8)>,
    ) {
        let mut level = level(ring);
        if let Some((heights, widths, angle)) = shape {
            level.terrain.collision.shapes[1] = Shape { heights, widths, angle };
        }
        let bounds = camera.map_or(dry(&level).bounds, |[left, right, bottom]| Bounds::of_camera(left, right, bottom));
        let course = SonicCourse::new(level, Surroundings { bounds, wrap, water });
        let mut runner = Runner::at(Runner::free_spot(start, &course));
        for ([left, right, down, jump], frames) in stretches {
            for _ in 0..frames {
                runner.step(Keys { left, right, down, jump }, &course, &[]);
                prop_assert!([runner.x_speed, runner.y_speed, runner.ground_speed].iter().all(|&speed| i16::try_from(speed).is_ok()));
            }
        }
    }

    #[test]
    fn written_keys_that_are_read_are_read_the_same_when_written_again(text in "([LRDJUé-]{0,2}[0-9]{0,3}){0,6}") {
        if let Some(keys) = KeyTrack::read(0, &text) {
            prop_assert_eq!(KeyTrack::read(0, &keys.write()), Some(keys));
        }
    }
}

#[test]
fn keys_are_written_by_stretches_and_overlong_ones_are_refused() {
    let read = |text: &str| KeyTrack::read(0, text);
    let keys = read("R2JR1-3").unwrap();
    assert_eq!((keys.samples(), keys.in_frame(2)[0].to_string(), keys.write()), (6, "RJ".into(), "R2RJ1-3".into()));
    for bad in ["R", "5", "X1", "R1-", "R18446744073709551615", &format!("R{}L1", limits::RUNNER_FRAMES)] {
        assert_eq!(read(bad), None, "{bad}");
    }
}

#[test]
fn a_lift_that_leaps_across_the_largest_map_takes_the_runner_to_the_edge_of_its_range() {
    let lift = |frame| {
        let centre = [if frame < 2 { 100 } else { levelscope_tiled::limits::TILED_REACH }, 124];
        vec![Solid { object: ObjectId::object(0), centre, radii: [32, 4], is_top_only: true }]
    };
    let frames = run_among(&course(level(flat)), [100, 100], &[("", 3)], lift);
    assert_eq!(frames[1].stands_on(), Some(ObjectId::object(0)));
    assert_eq!((frames[2].stands_on(), frames[2].pixel()[0]), (None, 1 << 21));
}
