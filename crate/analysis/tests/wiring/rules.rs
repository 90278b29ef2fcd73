//! For each rule, a map that trips it, and near misses that do not.

use levelscope_analysis::checks::{Finding, RULES};
use levelscope_level::Field::*;
use levelscope_level::Severity;
use levelscope_level::Severity::*;
use levelscope_triggers::blood::numbers::sector::{PATH, SLIDE, TELEPORT};
use levelscope_triggers::blood::numbers::sprite::*;
use levelscope_triggers::blood::numbers::status;

use crate::bench::*;

const CLASSIC: bool = false;
const MODERN: bool = true;

/// Checks that the rule fires only when `build` includes the mistake, and that any offered fix removes it.
#[track_caller]
fn trips(rule: &str, severity: Severity, is_modern: bool, build: impl Fn(&mut Bench, bool)) {
    let [broken, sound] = [true, false].map(|is_broken| {
        let mut bench = Bench::new(is_modern);
        build(&mut bench, is_broken);
        bench.map()
    });
    let of_rule = |map| findings(map).into_iter().filter(|found| found.rule.name == rule).collect::<Vec<Finding>>();
    let found = of_rule(&broken);
    assert_eq!(found.iter().map(|found| found.remark.severity).collect::<Vec<_>>(), [severity]);
    assert_eq!(of_rule(&sound).len(), 0, "the near miss");
    let fixed = found[0].remark.fix.map(|fix| broken.edited(&[fix]));
    assert!(fixed.as_ref().is_none_or(|fixed| of_rule(fixed).is_empty()), "the fix");
}

fn either(is_broken: bool, broken: i32, sound: i32) -> i32 {
    if is_broken { broken } else { sound }
}

#[test]
fn the_bundled_map_has_nothing_wrong_with_it() {
    assert_eq!(findings(&load(levelscope_workshop::blood::vault())).len(), 0);
}

#[test]
fn every_rule_is_in_the_manual() {
    let manual = include_str!("../../../../docs/checks.md");
    assert!(RULES.iter().all(|rule| manual.contains(&format!("| `{}` |", rule.name))));
}

#[test]
fn a_slip_in_a_channel_is_seen_from_both_ends() {
    for rule in ["nobody-listens", "nobody-sends"] {
        trips(rule, Warning, CLASSIC, |map, is_broken| {
            map.switch((either(is_broken, 140, 104), ON), &[]);
            map.door(104, &[]);
        });
    }
}

#[test]
fn the_game_listens_and_sends_on_its_own_channels() {
    for (channel, is_modern) in [(4, CLASSIC), (29, MODERN), (31, MODERN), (50, MODERN), (90, CLASSIC)] {
        trips("nobody-listens", Warning, is_modern, |map, is_broken| {
            map.switch((either(is_broken, 70, channel), ON), &[]);
        });
    }
    for (channel, is_modern) in [(7, CLASSIC), (8, CLASSIC), (15, CLASSIC), (17, MODERN)] {
        trips("nobody-sends", Warning, is_modern, |map, is_broken| {
            map.door(either(is_broken, 70, channel), &[]);
        });
    }
}

#[test]
fn a_range_sends_on_all_between_its_ends_and_a_list_does_not() {
    trips("nobody-sends", Warning, MODERN, |map, is_broken| {
        let data = [(Data1, 110), (Data2, either(is_broken, 111, 0)), (Data4, 120)];
        map.sender(SEQUENTIAL_TX, (0, ON), &[&data[..], &[(Push, 1)]].concat());
        map.door(115, &[]);
    });
}

#[test]
fn a_data_changer_can_point_a_relay_elsewhere() {
    trips("nobody-sends", Warning, MODERN, |map, is_broken| {
        let data = [(Data1, either(is_broken, 111, 115)), (Data2, -1), (Data3, -1), (Data4, 65535), (Push, 1)];
        map.sender(DATA_CHANGER, (100, ON), &data);
        map.sender(SEQUENTIAL_TX, (0, ON), &[(RxId, 100), (Data1, 110)]);
        map.door(115, &[]);
    });
}

#[test]
fn a_sender_needs_something_to_set_it_off() {
    trips("never-fires", Warning, CLASSIC, |map, is_broken| {
        map.sender(TOGGLE_SWITCH, (100, ON), &[(Push, either(is_broken, 0, 1))]);
        map.door(100, &[]);
    });
}

#[test]
fn a_modern_map_adds_the_flags_that_a_classic_one_needs() {
    trips("never-fires", Warning, CLASSIC, |map, is_broken| {
        map.is_modern = !is_broken;
        map.switch((100, ON), &[(TriggerOn, 0)]);
        map.door(100, &[]);
    });
}

#[test]
fn a_relay_that_is_only_ever_told_off_never_fires() {
    trips("never-fires", Warning, CLASSIC, |map, is_broken| {
        map.switch((100, either(is_broken, OFF, ON)), &[]);
        map.sender(TOGGLE_SWITCH, (101, ON), &[(RxId, 100)]);
        map.door(101, &[]);
    });
}

#[test]
fn what_is_not_simulated_is_taken_to_happen() {
    let ways = [(TNT_BARREL, (TriggerOff, 1)), (AXE_ZOMBIE, (LaunchSkill, 0b01111)), (PATH_MARKER, (Data1, 1))];
    for (kind, field) in ways {
        trips("never-fires", Warning, MODERN, |map, is_broken| {
            map.sender(either(is_broken, DECORATION, kind), (100, ON), &[field]);
            map.door(100, &[]);
        });
    }
}

#[test]
fn a_lock_needs_an_unlocker_that_can_fire() {
    trips("never-unlocked", Warning, CLASSIC, |map, is_broken| {
        map.switch((100, UNLOCK), &[(Push, either(is_broken, 0, 1))]);
        map.door(100, &[(Locked, 1), (WallPush, 1)]);
    });
}

#[test]
fn a_redirector_passes_on_an_unlock() {
    trips("never-unlocked", Warning, MODERN, |map, is_broken| {
        map.sender(PICTURE_CHANGER, (100, either(is_broken, ON, UNLOCK)), &[(Push, 1)]);
        map.sprite(SEQUENTIAL_TX, &[(RxId, 100), (Command, LINK), (Data1, 101), (Data4, 102)]);
        map.door(102, &[(Locked, 1)]);
    });
}

#[test]
fn a_key_can_lie_about_or_be_dropped() {
    for (kind, field, broken, sound) in
        [(FIRST_KEY, Type, 100, 101), (AXE_ZOMBIE, Key, 1, 2), (TNT_BARREL, DropItem, 0, 101)]
    {
        trips("key-nowhere", Warning, CLASSIC, |map, is_broken| {
            map.door(0, &[(WallPush, 1), (Key, 2)]);
            map.sprite(kind, &[(field, either(is_broken, broken, sound))]);
        });
    }
}

#[test]
fn a_level_needs_an_exit_that_can_fire() {
    trips("no-exit", Warning, CLASSIC, |map, is_broken| {
        map.switch((either(is_broken, 100, 5), ON), &[]);
    });
    trips("no-exit", Error, CLASSIC, |map, is_broken| {
        map.switch((4, ON), &[(Key, 1)]);
        map.sprite(either(is_broken, LAST_KEY, FIRST_KEY), &[]);
    });
}

#[test]
fn an_exit_can_be_inherited_by_a_spawned_enemy() {
    trips("no-exit", Error, MODERN, |map, is_broken| {
        map.switch((either(is_broken, 101, 100), ON), &[]);
        map.sender(
            DUDE_SPAWN,
            (4, ON),
            &[(RxId, 100), (Hitag, 1), (Data1, AXE_ZOMBIE), (TriggerOn, 0), (TriggerOff, 1)],
        );
    });
}

#[test]
fn modern_types_need_the_magic_sprite() {
    trips("needs-modern", Error, CLASSIC, |map, is_broken| {
        map.switch((100, ON), &[]);
        map.sprite(DAMAGER, &[(RxId, 100)]);
        map.sprite(DECORATION, &[(RxId, 60), (TxId, 60), (Command, either(is_broken, 99, 100))]);
    });
}

#[test]
fn a_ring_of_toggles_never_ends_but_a_ring_of_ons_does() {
    trips("endless-loop", Error, CLASSIC, |map, is_broken| {
        let command = either(is_broken, TOGGLE, ON);
        map.switch((100, command), &[(RxId, 101), (TriggerOff, 1)]);
        map.sender(TOGGLE_SWITCH, (101, command), &[(RxId, 100), (TriggerOff, 1)]);
    });
}

#[test]
fn a_sector_that_turns_back_at_once_hangs_the_game() {
    trips("endless-loop", Error, CLASSIC, |map, is_broken| {
        map.switch((7, ON), &[]);
        map.sector(0, &[(RxId, 7), (ReTriggerA, 1), (ReTriggerB, 1), (WaitTimeA, either(is_broken, 0, 1))]);
    });
}

#[test]
fn a_loop_that_no_single_action_starts_is_only_a_warning() {
    trips("endless-loop", Warning, MODERN, |map, is_broken| {
        map.switch((100, ON), &[(Key, 1)]);
        map.sprite(FIRST_KEY, &[]);
        map.sender(IF, (101, ON), &[(RxId, 100), (WaitTime, either(is_broken, 0, 1))]);
        map.sender(IF, (100, ON), &[(RxId, 101)]);
    });
}

#[test]
fn a_test_must_exist() {
    trips("unknown-condition", Error, MODERN, |map, is_broken| {
        map.switch((100, ON), &[]);
        map.sprite(IF, &[(RxId, 100), (Data1, either(is_broken, 432, 435))]);
    });
}

#[test]
fn a_test_of_a_sector_must_get_a_sector() {
    trips("fatal-condition", Error, MODERN, |map, is_broken| {
        map.switch((100, ON), &[]);
        map.sender(IF, (101, either(is_broken, ON, NUMBERED)), &[(RxId, 100), (Data1, 57)]);
        map.sprite(IF, &[(RxId, 101), (Data1, 350)]);
    });
}

#[test]
fn a_link_to_a_player_must_start_well() {
    trips("fatal-start", Error, MODERN, |map, is_broken| {
        map.sprite(PLAYER_CONTROL, &[(Command, LINK), (Data1, either(is_broken, 9, 1))]);
    });
}

#[test]
fn a_tracking_condition_may_be_locked_by_another_but_not_fed() {
    trips("tracking-not-first", Warning, MODERN, |map, is_broken| {
        map.sender(IF, (100, either(is_broken, ON, LOCK)), &[(BusyTime, 1)]);
        map.sprite(IF, &[(RxId, 100), (BusyTime, 1)]);
    });
}

#[test]
fn the_causer_is_not_to_be_waited_for() {
    trips("causer-with-wait", Warning, MODERN, |map, is_broken| {
        map.switch((50, ON), &[(WaitTime, 10), (TriggerOff, either(is_broken, 1, 0))]);
    });
}

#[test]
fn a_path_needs_its_first_marker_and_each_next_one() {
    for (severity, first, second) in [(Error, 3, 1), (Warning, 1, 3)] {
        trips("broken-path", severity, CLASSIC, |map, is_broken| {
            map.sector(PATH, &[(State, 1), (Data, either(is_broken, first, 1))]);
            map.sprite(PATH_MARKER, &[(Data1, 1), (Data2, 2), (BusyTime, 5)]);
            map.sprite(PATH_MARKER, &[(Data1, 2), (Data2, either(is_broken, second, 1)), (BusyTime, 5)]);
        });
    }
}

#[test]
fn a_sector_needs_its_own_markers() {
    for (severity, kind, marker) in [(Error, TELEPORT, TELEPORT_TARGET), (Warning, SLIDE, OFF_MARKER)] {
        trips("missing-marker", severity, CLASSIC, |map, is_broken| {
            let owner = map.sector(kind, &[(Enter, 1)]).number as i32;
            map.sprite(ON_MARKER, &[(Owner, owner)]);
            map.sprite(marker, &[(Owner, either(is_broken, 0, owner)), (Statnum, status::MARKER)]);
        });
    }
}

#[test]
fn a_secret_needs_a_number() {
    trips("unnumbered-command", Warning, CLASSIC, |map, is_broken| {
        map.switch((2, either(is_broken, ON, NUMBERED)), &[]);
    });
}

#[test]
fn super_secrets_do_not_count_towards_the_total() {
    trips("secret-count", Warning, CLASSIC, |map, is_broken| {
        map.sender(DECORATION, (1, NUMBERED + 2), &[(RxId, 7)]);
        map.switch((2, NUMBERED), &[(TriggerOnce, 1)]);
        map.switch((2, either(is_broken, NUMBERED + 1, NUMBERED)), &[(TriggerOnce, 1)]);
    });
}

#[test]
fn a_total_may_be_too_low_or_absent() {
    let secret = |map: &mut Bench| map.switch((2, NUMBERED), &[(TriggerOnce, 1)]);
    trips("secret-count", Warning, CLASSIC, |map, is_broken| {
        map.sender(DECORATION, (1, NUMBERED + either(is_broken, 1, 2)), &[(RxId, 7)]);
        secret(map);
        secret(map);
    });
    trips("secret-count", Note, CLASSIC, |map, is_broken| {
        map.sender(DECORATION, (1, NUMBERED + 1), &[(RxId, either(is_broken, 100, 7))]);
        secret(map);
    });
}

#[test]
fn a_one_shot_that_starts_on_is_no_secret() {
    trips("secret-count", Warning, CLASSIC, |map, is_broken| {
        map.sender(DECORATION, (1, NUMBERED + 1), &[(RxId, 7)]);
        let fields = [(TxId, 2), (Command, NUMBERED), (TriggerOn, 1), (TriggerOnce, 1), (Enter, 1)];
        map.sector(0, &[&fields[..], &[(State, either(is_broken, 1, 0))]].concat());
    });
}

#[test]
fn each_difficulty_has_its_own_secrets_and_total() {
    trips("secret-count", Warning, CLASSIC, |map, is_broken| {
        map.sender(DECORATION, (1, NUMBERED + 1), &[(RxId, 7), (LaunchSkill, 0b10000)]);
        map.sender(DECORATION, (1, NUMBERED + either(is_broken, 1, 0)), &[(RxId, 7), (LaunchSkill, 0b01111)]);
        map.switch((2, NUMBERED), &[(TriggerOnce, 1), (LaunchSkill, 0b10000)]);
    });
}

#[test]
fn a_secret_that_is_not_one_shot_counts_again() {
    let once = |is_broken| (TriggerOnce, either(is_broken, 0, 1));
    trips("secret-repeats", Warning, CLASSIC, |map, is_broken| {
        map.switch((2, NUMBERED), &[once(is_broken)]);
    });
    trips("secret-repeats", Note, CLASSIC, |map, is_broken| {
        map.switch((2, NUMBERED + 1), &[(State, 1), once(is_broken)]);
    });
    trips("secret-repeats", Warning, CLASSIC, |map, is_broken| {
        map.sprite(FIRST_KEY, &[]);
        map.switch((100, UNLOCK), &[]);
        map.switch((2, NUMBERED), &[(RxId, 100), (Locked, 1), (Key, 1), once(is_broken)]);
    });
}

#[test]
fn a_relay_that_stays_on_counts_its_secret_once() {
    trips("secret-repeats", Warning, CLASSIC, |map, is_broken| {
        map.switch((100, either(is_broken, TOGGLE, ON)), &[(TriggerOff, 1)]);
        map.sender(TOGGLE_SWITCH, (2, NUMBERED), &[(RxId, 100)]);
    });
}

#[test]
fn a_one_shot_that_springs_back_may_count_twice() {
    trips("secret-repeats", Warning, CLASSIC, |map, is_broken| {
        map.switch((2, NUMBERED), &[(TriggerOnce, 1), (WaitTime, 30), (TriggerOff, either(is_broken, 1, 0))]);
    });
}

#[test]
fn only_types_with_a_state_need_an_extra_record() {
    for (needs, does_not) in
        [(BUTCHER, SHOTGUN), (TNT_BARREL, TORCH), (TOGGLE_SWITCH, RANDOM_TX), (UPPER_WATER, PLAYER_START)]
    {
        trips("no-extra-record", Note, CLASSIC, |map, is_broken| {
            map.sprite(either(is_broken, needs, does_not), &[(Extra, 0)]);
        });
    }
}

#[test]
fn an_unlock_and_an_on_from_one_message_are_a_race() {
    trips("delivery-order", Warning, CLASSIC, |map, is_broken| {
        map.switch((100, ON), &[]);
        map.sender(TOGGLE_SWITCH, (101, UNLOCK), &[(RxId, 100)]);
        map.sender(TOGGLE_SWITCH, (101, ON), &[(RxId, 100)]);
        map.door(101, &[(Locked, either(is_broken, 1, 0))]);
    });
}

#[test]
fn a_map_with_too_many_links_says_so() {
    trips("too-many-links", Warning, MODERN, |map, is_broken| {
        for _ in 0..200 {
            map.sprite(RANDOM_TX, &[(Data1, 100), (Data4, either(is_broken, 1000, 110))]);
        }
    });
}

#[test]
fn a_crowded_channel_is_judged_by_its_one_sender_that_differs() {
    trips("never-unlocked", Warning, CLASSIC, |map, is_broken| {
        for number in 0..300 {
            map.switch((104, if number == 200 && !is_broken { UNLOCK } else { ON }), &[]);
            map.sprite(TOGGLE_SWITCH, &[(RxId, 104)]);
        }
        map.door(104, &[(Locked, 1)]);
    });
}

fn relays(map: &mut Bench, channels: std::ops::Range<i32>) {
    channels
        .for_each(|channel| _ = map.sender(TOGGLE_SWITCH, (channel + 1, TOGGLE), &[(RxId, channel), (TriggerOff, 1)]));
}

#[test]
fn a_chain_past_our_own_limit_is_no_loop() {
    let long_chain = |map: &mut Bench, is_broken| {
        map.sender(TOGGLE_SWITCH, (100, ON), &[(RxId, 7)]);
        relays(map, 100..either(is_broken, 400, 300));
    };
    trips("run-limit", Warning, CLASSIC, long_chain);
    let mut map = Bench::new(CLASSIC);
    long_chain(&mut map, true);
    assert!(findings(&map.map()).iter().all(|found| found.remark.severity != Error));
}

#[test]
fn a_ring_that_is_longer_than_our_own_limit_is_still_told() {
    trips("run-limit", Warning, CLASSIC, |map, is_broken| {
        map.sender(TOGGLE_SWITCH, (100, TOGGLE), &[(RxId, either(is_broken, 400, 0)), (Push, 1), (TriggerOff, 1)]);
        relays(map, 100..400);
    });
}
