//! What stepping relies on: the log is complete, and keeping it changes nothing.

use levelscope_run::{Event, FrameLog, GameSettings, RecordId};
use levelscope_triggers::blood::{Map, Tiles, start_blood};

use crate::fixtures;
use crate::fixtures::Scenario;

/// Runs a scenario with a log and without, and checks each frame of one against the other.
pub fn check(map: &Map, settings: &GameSettings, scenario: &Scenario) {
    let mut recorded = start_blood(map, settings, &Tiles::default());
    let mut silent = recorded.snapshot();
    let mut replayed = recorded.objects().clone();
    let mut log = FrameLog::default();
    let mut deliveries = 0;
    let place = format!("{} '{}'", map.name, scenario.name);
    for frame in scenario.frames() {
        let actions = scenario.actions_in(frame);
        recorded.run_frame(&actions, Some(&mut log));
        silent.run_frame(&actions, None);
        for write in &log.writes {
            assert_eq!(replayed.get(write.object, write.field), write.before, "{place}, frame {frame}: {write:?}");
            write.apply(&mut replayed);
        }
        for (index, record) in (0..).zip(&log.records) {
            assert!(record.cause < Some(RecordId { frame, index }), "{place}: a cause comes after {record:?}");
            deliveries += u64::from(matches!(record.event, Event::Deliver { .. }));
        }
        assert_eq!((recorded.work(), recorded.end()), (silent.work(), silent.end()), "{place}, frame {frame}");
    }
    assert!(&replayed == recorded.objects(), "{place}: the writes do not add up to the objects");
    assert!(recorded.objects() == silent.objects(), "{place}: recording changed the objects");
    assert_eq!((recorded.timers(), deliveries), (silent.timers(), silent.deliveries()), "{place}");
}

#[test]
fn writes_reproduce_the_objects_and_recording_changes_nothing() {
    for name in fixtures::names() {
        let map = fixtures::map(&name);
        fixtures::scenarios(&name).iter().for_each(|scenario| check(&map, &GameSettings::default(), scenario));
    }
}

#[test]
fn a_snapshot_taken_without_a_log_names_the_same_causes() {
    let map = fixtures::map("RAND-01");
    let scenario = fixtures::scenarios("RAND-01").pop().unwrap();
    let mut recorded = start_blood(&map, &GameSettings::default(), &Tiles::default());
    let mut silent = recorded.snapshot();
    let mut wanted = FrameLog::default();
    let mut found = FrameLog::default();
    let mut earlier_causes = 0;
    for frame in scenario.frames() {
        let actions = scenario.actions_in(frame);
        recorded.run_frame(&actions, Some(&mut wanted));
        silent.snapshot().run_frame(&actions, Some(&mut found));
        silent.run_frame(&actions, None);
        assert_eq!(wanted, found, "frame {frame}");
        earlier_causes +=
            found.records.iter().filter(|record| record.cause.is_some_and(|cause| cause.frame < frame)).count();
    }
    assert!(earlier_causes > 0);
}
