//! "How do I?" on small puzzles. Every route that is found is run again, and must meet its goal.

use levelscope_analysis::route::Goal;
use levelscope_harness::page::{HALL_DOOR, HALL_SWITCH, Page};
use levelscope_level::Field::*;
use levelscope_level::{Edit, Field, ObjectId};
use levelscope_run::{Action, ActionKind, GameSettings};
use levelscope_scene::Command;
use levelscope_triggers::blood::numbers::{command, sprite, sprite_bit};
use levelscope_workshop::blood::Draft;

const LAMP: ObjectId = ObjectId::sprite(0);
const VAULT_DOOR: ObjectId = ObjectId::sector(12);
const TO_LAMP: i32 = 100;
const TO_LOGIC: i32 = 101;
const TO_TIMER: i32 = 102;

type Fields<'a> = &'a [(Field, i32)];

/// One room, with a lamp that is to be turned On.
struct Puzzle(Draft);

impl Puzzle {
    fn new(lamp: Fields<'_>) -> Self {
        let mut map = Draft::new((1.0, 1.0));
        map.rectangle((0.0, 0.0), (20.0, 20.0), &[]);
        map.sprite(sprite::TOGGLE_SWITCH, (19.0, 1.0), &[&[(RxId, TO_LAMP)], lamp].concat());
        Self(map)
    }

    fn add(&mut self, kind: i32, fields: Fields<'_>) -> ObjectId {
        self.0.sprite(kind, (18.0, 18.0), fields)
    }

    fn sender(&mut self, kind: i32, (channel, command): (i32, u8), fields: Fields<'_>) -> ObjectId {
        self.add(kind, &[&[(TxId, channel), (Command, command.into()), (TriggerOn, 1)], fields].concat())
    }

    /// A switch that, once pushed, sends when it springs back after `tenths` of a second.
    fn fuse(&mut self, message: (i32, u8), tenths: i32) -> ObjectId {
        let fields = [(Push, 1), (TriggerOnce, 1), (TriggerOn, 0), (TriggerOff, 1), (WaitTime, tenths)];
        self.sender(sprite::ONE_WAY_SWITCH, message, &fields)
    }

    /// Turns the lamp On at a count.
    fn counter(&mut self, count: i32) {
        let fields = [(RxId, TO_LOGIC), (Data2, count), (Data3, count + 1)];
        self.sender(sprite::COMBINATION_SWITCH, (TO_LAMP, command::ON), &fields);
    }

    /// A switch that turns the lamp On if the condition holds.
    fn guarded_switch(&mut self, condition: Fields<'_>) {
        self.sender(sprite::ONE_WAY_SWITCH, (TO_LOGIC, command::ON), &[(Push, 1), (WaitTime, 1)]);
        self.sender(sprite::IF, (TO_LAMP, command::ON), &[&[(RxId, TO_LOGIC)], condition].concat());
    }

    fn solve(self) -> Option<Vec<Action>> {
        let mut page = Page::of(self.0.save(true));
        let goal = Goal::State { object: LAMP, state: true };
        let scenario = page.0.report_route(goal, &GameSettings::default(), &|_| {}).unwrap().scenario?;
        page.send(Command::OpenScenarios { file: "route.json".into(), bytes: serde_json::to_vec(&scenario).unwrap() });
        assert!(page.text("tests").contains("it happens at tick"), "{scenario:?}");
        Some(scenario.actions)
    }
}

fn targets(route: &[Action]) -> Vec<ObjectId> {
    route.iter().filter_map(|action| action.kind.target()).collect()
}

#[test]
fn a_key_is_taken_from_an_enemy_and_a_lock_is_undone() {
    let mut puzzle = Puzzle::new(&[(Push, 1), (Key, 3), (Locked, 1)]);
    let zombie = puzzle.add(sprite::AXE_ZOMBIE, &[(Key, 3)]);
    let lever = puzzle.sender(sprite::TOGGLE_SWITCH, (TO_LAMP, command::UNLOCK), &[(Push, 1)]);
    puzzle.add(sprite::FIRST_KEY, &[]);
    let route = puzzle.solve().unwrap();
    assert_eq!(route.len(), 4, "{route:?}");
    assert!(route.iter().any(|action| action.kind == ActionKind::Kill { target: zombie }));
    assert!(targets(&route).contains(&lever) && targets(&route).ends_with(&[LAMP]));
}

#[test]
fn each_dial_of_a_combination_is_turned_just_far_enough() {
    let mut puzzle = Puzzle::new(&[]);
    puzzle.counter(3);
    let dials = [3, 7, 5].map(|right| {
        let fields = [(Push, 1), (TriggerOff, 1), (Data2, right), (Data3, 10)];
        puzzle.sender(sprite::COMBINATION_SWITCH, (TO_LOGIC, command::STATE), &fields)
    });
    let pushed = targets(&puzzle.solve().unwrap());
    assert_eq!(dials.map(|dial| pushed.iter().filter(|&&target| target == dial).count()), [3, 7, 5]);
}

#[test]
fn two_dozen_levers_are_counted_without_trying_each_subset() {
    let mut puzzle = Puzzle::new(&[]);
    puzzle.counter(24);
    for _ in 0..24 {
        puzzle.sender(sprite::ONE_WAY_SWITCH, (TO_LOGIC, command::ON), &[(Push, 1), (TriggerOnce, 1)]);
    }
    assert_eq!(puzzle.solve().unwrap().len(), 24);
}

/// The lamp is unlocked from `opens` tenths of a second after a push, for half a second.
fn with_window(lamp: Fields<'_>, opens: i32) -> Puzzle {
    let mut puzzle = Puzzle::new(&[&[(Locked, 1)], lamp].concat());
    puzzle.fuse((TO_TIMER, command::ON), opens);
    let window = [(RxId, TO_TIMER), (TriggerOff, 1), (WaitTime, 5)];
    puzzle.sender(sprite::TOGGLE_SWITCH, (TO_LAMP, command::TOGGLE_LOCK), &window);
    puzzle
}

#[test]
fn an_action_waits_for_its_window_even_for_minutes() {
    for opens in [30, 1800] {
        let route = with_window(&[(Push, 1)], opens).solve().unwrap();
        let waited = (route[1].tick - route[0].tick) as i32;
        assert!(route.len() == 2 && (opens * 12..=(opens + 5) * 12).contains(&waited), "{route:?}");
    }
}

#[test]
fn two_delays_are_lined_up() {
    let mut puzzle = with_window(&[], 80);
    let fuse = puzzle.fuse((TO_LAMP, command::ON), 30);
    let route = puzzle.solve().unwrap();
    assert_eq!(targets(&route)[1..], [fuse]);
    assert!((600..=660).contains(&(route[1].tick - route[0].tick)), "{route:?}");
}

#[test]
fn what_no_wire_leads_from_is_tried_when_the_wiring_is_not_enough() {
    const KILLS: i32 = 6;
    let mut puzzle = Puzzle::new(&[]);
    puzzle.guarded_switch(&[(Data1, KILLS), (Data2, 3), (Cstat, sprite_bit::MOVES_FORWARD)]);
    for _ in 0..4 {
        puzzle.add(sprite::AXE_ZOMBIE, &[]);
    }
    let route = puzzle.solve().unwrap();
    let kills = route.iter().filter(|action| matches!(action.kind, ActionKind::Kill { .. })).count();
    assert_eq!((kills, route.len()), (3, 4));
}

#[test]
fn an_action_is_timed_by_the_clock() {
    const SECONDS: i32 = 2;
    let mut puzzle = Puzzle::new(&[]);
    puzzle.guarded_switch(&[(Data1, SECONDS), (Data2, 9)]);
    let route = puzzle.solve().unwrap();
    assert_eq!((route.len(), route[0].tick / 120), (1, 9));
}

#[test]
fn what_a_generator_does_needs_no_action() {
    let mut puzzle = Puzzle::new(&[]);
    puzzle.counter(9);
    puzzle.sender(sprite::TRIGGER_GENERATOR, (TO_LOGIC, command::ON), &[(State, 1), (BusyTime, 50), (Push, 1)]);
    assert_eq!(puzzle.solve(), Some(Vec::new()));
}

#[test]
fn a_state_that_is_undone_in_the_same_frame_counts() {
    let mut puzzle = Puzzle::new(&[(Push, 1), (TxId, TO_LOGIC), (Command, command::ON.into()), (TriggerOn, 1)]);
    puzzle.sender(sprite::TOGGLE_SWITCH, (TO_LAMP, command::OFF), &[(RxId, TO_LOGIC)]);
    assert_eq!(targets(&puzzle.solve().unwrap()), [LAMP]);
}

#[test]
fn the_panel_lists_a_route_and_replays_it() {
    let mut page = Page::vault();
    page.send(Command::Deselect).click("why", "End the level");
    assert!(page.text("why").contains("End the level: 1 action"), "{}", page.text("why"));

    page.push(HALL_SWITCH).send(Command::Select { object: VAULT_DOOR }).click("why", "Make Eye door open");
    let answer = page.text("why");
    for line in ["You pick up Eye key", "You push One-way switch 12", "Wait 1.00 s", "Walking is ignored"] {
        assert!(answer.contains(line), "{answer}");
    }
    page.click("why", "Replay it");
    assert_eq!(page.clock(), "1.03 s, tick 124");
    let events = page.text("events");
    assert!(events.contains("Eye door is open") && !events.contains("Toggle switch 0"), "{events}");
}

#[test]
fn an_edit_starts_the_search_again_and_it_never_says_impossible() {
    let mut page = Page::vault();
    page.send(Command::Select { object: HALL_DOOR }).click("why", "Make Door 1 open");
    assert!(page.text("why").contains("1 action"));
    page.send(Command::Edit { edits: vec![Edit { object: HALL_SWITCH, field: Push, value: 0 }] });
    let answer = page.text("why");
    assert!(answer.contains("not found within the limit") && !answer.contains("impossible"), "{answer}");
}

#[test]
fn a_search_can_be_cancelled_and_slicing_does_not_change_its_result() {
    let ask = || Command::set_option("route", "sector:12=1");
    let (mut whole, mut sliced) = (Page::vault(), Page::vault());
    sliced.0.apply(ask());
    sliced.0.advance(0.0, &mut || false);
    assert!(sliced.text("why").contains("searching… 0%"));
    assert!(!sliced.click("why", "Cancel").text("why").contains("searching"));

    sliced.0.apply(ask());
    while sliced.0.is_busy() {
        sliced.0.advance(0.0, &mut || false);
    }
    assert_eq!(sliced.text("why"), whole.send(ask()).text("why"));
}

#[test]
fn a_search_that_fails_names_the_limit_at_which_its_trials_stopped() {
    let mut puzzle = Puzzle::new(&[]);
    puzzle.sender(sprite::TOGGLE_SWITCH, (400, command::ON), &[(Push, 1)]);
    for channel in TO_LAMP..400 {
        puzzle.sender(sprite::TOGGLE_SWITCH, (channel, command::ON), &[(RxId, channel + 1)]);
    }
    let goal = Goal::State { object: LAMP, state: true };
    let report = Page::of(puzzle.0.save(true)).0.report_route(goal, &GameSettings::default(), &|_| {}).unwrap();
    assert!(report.scenario.is_none());
    let text = report.answer.to_string();
    assert_eq!(text.matches("triggers nest more than 256 deep").count(), 1, "{text}");
}
