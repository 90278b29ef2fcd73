use levelscope_blood::loader::read_map;
use levelscope_files::tree::FileTree;
use levelscope_harness::page::{HALL_SWITCH, Page};
use levelscope_run::playback::{Playback, Position, Stride};
use levelscope_run::{Action, ActionKind, GameSettings};
use levelscope_scene::Command;
use levelscope_triggers::blood::{Tiles, start_blood};
use proptest::prelude::*;

fn finish(playback: &mut Playback) {
    while playback.is_busy() {
        playback.advance(1.0, &mut || true);
    }
}

fn random_map_run(number: u32, actions: &[Action]) -> Playback {
    let mut tree = FileTree::default();
    let file = format!("{}/../../fixtures/blood/maps/RAND-{number:02}.map", env!("CARGO_MANIFEST_DIR"));
    tree.insert("a.map", std::fs::read(file).unwrap());
    let map = tree.load(|reader| read_map(reader, "a.map")).value.unwrap();
    let mut playback = Playback::new(start_blood(&map, &GameSettings::default(), &Tiles::default()), actions.to_vec());
    playback.with_background = true;
    playback
}

fn sends() -> impl Strategy<Value = Vec<Action>> {
    let send = |(tick, channel, command)| Action { tick, kind: ActionKind::Send { channel, command } };
    prop::collection::vec((0..200u32, 100..130u16, 0..9u8).prop_map(send), 1..8)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn stepping_back_and_scrubbing_show_what_running_forward_did(
        map in 1..=40u32,
        actions in sends(),
        jumps in prop::collection::vec(any::<prop::sample::Index>(), 12),
    ) {
        let mut playback = random_map_run(map, &actions);
        let mut seen = Vec::new();
        for _ in 0..80 {
            playback.step_forward(Stride::Message);
            finish(&mut playback);
            if playback.came_to_rest() || playback.position().step == Position::AFTER_ALL {
                break;
            }
            seen.push((playback.position(), playback.objects().clone()));
        }
        playback.seek(seen[seen.len() - 1].0);
        finish(&mut playback);
        for (position, objects) in seen.iter().rev() {
            prop_assert_eq!(playback.position(), *position);
            prop_assert!(playback.objects() == objects);
            playback.step_back(Stride::Message);
        }
        // Far enough for there to be several snapshots.
        playback.seek(Position::after(400));
        finish(&mut playback);
        for (position, objects) in jumps.iter().map(|jump| jump.get(&seen)) {
            playback.seek(*position);
            finish(&mut playback);
            prop_assert!(playback.objects() == objects);
        }
    }

    #[test]
    fn a_late_frame_is_the_same_however_it_is_reached(map in 1..=40u32, actions in sends(), frame in 100..500u32) {
        let (mut direct, mut scrubbed) = (random_map_run(map, &actions), random_map_run(map, &actions));
        for (playback, frames) in [(&mut direct, vec![frame]), (&mut scrubbed, vec![600, 3, frame])] {
            for frame in frames {
                playback.seek(Position::after(frame));
                finish(playback);
            }
        }
        prop_assert!(direct.objects() == scrubbed.objects());
    }
}

#[test]
fn a_step_goes_a_message_a_chain_or_a_frame() {
    let mut page = Page::vault();
    assert_eq!(page.push(HALL_SWITCH).step(1).clock(), "0.00 s, tick 0, step 2");
    assert_eq!(page.send(Command::SetStride { stride: Stride::Chain }).step(1).clock(), "0.00 s, tick 0, step 4");
    assert_eq!(page.send(Command::SetStride { stride: Stride::Frame }).step(3).clock(), "0.07 s, tick 8");
    assert_eq!(page.send(Command::StepBack).clock(), "0.03 s, tick 4");
}

#[test]
fn acting_in_the_past_drops_what_came_after() {
    let mut page = Page::vault();
    page.push(HALL_SWITCH).go_to(100).push(HALL_SWITCH).go_to(50).push(HALL_SWITCH);
    let ticks: Vec<u32> = page.0.link().inputs.actions.iter().map(|action| action.tick).collect();
    assert_eq!(ticks, [0, 200]);
}

#[test]
fn a_step_with_nothing_ahead_stays_and_says_so() {
    let mut page = Page::vault();
    let last = page.push(HALL_SWITCH).step(4).clock();
    assert_eq!(page.step(1).clock(), last);
    assert!(page.text("events").contains("Nothing more follows from your actions"));
}
