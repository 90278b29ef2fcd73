//! No map makes the machine panic or hang.

use levelscope_level::{Field, ObjectId, ObjectKind};
use levelscope_run::{Action, ActionKind, Controls, GameMode, GameSettings};
use levelscope_triggers::blood::{PhysicsView, Tiles, layouts, start_blood};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::fixtures;
use crate::fixtures::Scenario;

const EDGES: [i32; 14] = [0, 1, -1, 2, 255, 1023, 4095, 16383, 32767, -32768, 65535, 1 << 30, i32::MAX, i32::MIN];
/// The fields that decide what an object does, which are worth changing more often than the rest.
const KEY_FIELDS: [Field; 14] = {
    use Field::*;
    [Type, Type, Data1, Data1, Data2, Data3, Data4, Hitag, Command, TxId, RxId, Statnum, Cstat, Extra]
};

/// One field of every `stride`th object of a kind gets a value.
#[derive(Clone, Debug)]
struct Mutation {
    kind: ObjectKind,
    first: Index,
    stride: usize,
    field: Index,
    is_key_field: bool,
    value: i32,
}

fn values() -> impl Strategy<Value = i32> {
    prop_oneof![select(&EDGES[..]), any::<i32>(), 0..160, 100..130, 195..260, 395..510, 598..712]
}

fn mutations() -> impl Strategy<Value = Mutation> {
    let kinds = select(&[ObjectKind::Sector, ObjectKind::Wall, ObjectKind::Sprite, ObjectKind::Sprite][..]);
    (kinds, any::<Index>(), select(&[1, 3, 7, 10_000][..]), any::<Index>(), any::<bool>(), values()).prop_map(
        |(kind, first, stride, field, is_key_field, value)| Mutation {
            kind,
            first,
            stride,
            field,
            is_key_field,
            value,
        },
    )
}

fn settings() -> impl Strategy<Value = GameSettings> {
    let modes = select(&[GameMode::Single, GameMode::Coop, GameMode::Bloodbath, GameMode::Teams][..]);
    (0..7u8, modes, 0..10u8, any::<u32>(), any::<[bool; 3]>()).prop_map(
        |(difficulty, mode, players, seed, [original_queue, patrols, physics])| GameSettings {
            difficulty,
            mode,
            players,
            seed,
            original_queue,
            patrols,
            physics,
        },
    )
}

fn actions() -> impl Strategy<Value = Action> {
    use ActionKind::*;
    let kinds =
        select(&[ObjectKind::Sector, ObjectKind::Wall, ObjectKind::Sprite, ObjectKind::Player, ObjectKind::Dude][..]);
    let target = (kinds, prop_oneof![0..3u32, 0..40u32, any::<u32>()]).prop_map(|(kind, n)| ObjectId::new(kind, n));
    let facts: Vec<Field> = layouts::facts().map(|spec| spec.field).collect();
    let inventory: Vec<Field> = layouts::PLAYER.specs().iter().map(|spec| spec.field).collect();
    let kind = (0..14, target, values(), values(), select(facts), select(inventory)).prop_map(
        |(which, target, value, other, fact, field)| match which {
            0 => Kill { target },
            1 => Pickup { target },
            2 => Drag { target, x: value, y: other },
            3 => SetFact { target, fact, value },
            4 => SetInventory { target, field, value },
            5 => PlayAs { target },
            6 => GiveKey { key: value as u8 },
            7 => Face { angle: value, pitch: Some(other) },
            8 | 9 => Hold { keys: Controls::from_bits(value as u16 & 0x1FFF).unwrap() },
            10 => Attack { target },
            11 => Wound { target },
            _ => Send { channel: value as u16, command: other as u8 },
        },
    );
    (0..60u32, kind).prop_map(|(tick, kind)| Action { tick, kind })
}

#[test]
fn mutated_maps_and_wild_actions_neither_panic_nor_hang() {
    let all: Vec<_> = fixtures::names().iter().map(|name| (fixtures::map(name), fixtures::scenarios(name))).collect();
    let cases = std::env::var("PROPTEST_CASES").ok().and_then(|cases| cases.parse().ok()).unwrap_or(1500);
    let config = Config { cases, max_shrink_iters: 200, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let mutations = prop::collection::vec(mutations(), 1..12);
    let actions = prop::collection::vec(actions(), 0..12);

    let outcome = runner.run(
        &(any::<[Index; 2]>(), mutations, actions, settings()),
        |([which, scenario], mutations, wild, settings)| {
            let (map, scenarios) = which.get(&all);
            let mut map = map.clone();
            for Mutation { kind, first, stride, field, is_key_field, value } in mutations {
                let ids: Vec<ObjectId> = map.objects.ids(kind).collect();
                let specs = map.objects.row(ids[0]).layout().specs();
                let stored = specs.iter().map(|spec| spec.field).take_while(|&field| field < Field::Removed);
                let field =
                    if is_key_field { *field.get(&KEY_FIELDS) } else { *field.get(&stored.collect::<Vec<_>>()) };
                for &id in ids.iter().skip(first.index(ids.len().min(stride))).step_by(stride) {
                    map.objects.set(id, field, value);
                }
            }
            let scenario = scenario.get(scenarios);
            let scenario = Scenario {
                name: scenario.name.clone(),
                actions: [&scenario.actions[..], &wild].concat(),
                ticks: scenario.ticks.min(120),
            };
            crate::log::check(&map, &settings, &scenario);

            let mut simulation = start_blood(&map, &settings, &Tiles::default());
            simulation.run_frame(&[], None);
            std::hint::black_box(PhysicsView::of(&*simulation).map(|view| (view.eye(), view.aim())));
            for id in simulation.objects().all_ids() {
                for focus in [id, ObjectId::player(1), ObjectId::sector(0), ObjectId::wall(0), ObjectId::sprite(1)] {
                    // Any result is fine, as long as neither call panics or hangs.
                    drop((simulation.preview(id, focus), simulation.actions_on(id)));
                }
            }
            Ok(())
        },
    );
    outcome.unwrap();
}
