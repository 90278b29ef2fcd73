//! Difficulty, game modes, several players, the seed and the queue's order.

use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_run::{ActionKind, Event, GameMode, GameSettings};
use levelscope_triggers::blood::numbers::{sprite, status};

use crate::room::{PLAYER, Rooms, Run, SIDE};

const SECOND_PLAYER: ObjectId = ObjectId::player(2);

fn two_players(mode: GameMode) -> GameSettings {
    GameSettings { mode, players: 2, ..GameSettings::default() }
}

fn channels_sent(run: &Run) -> Vec<u16> {
    run.events()
        .filter_map(|event| if let Event::Send { channel, .. } = event { Some(*channel) } else { None })
        .collect()
}

#[test]
fn difficulty_and_mode_choose_the_sprites() {
    let mut rooms = Rooms::classic();
    let sprites = [(LaunchSkill, 1 << 4), (LaunchCoop, 1)].map(|field| rooms.sprite(0, &[field]));
    let removed = |settings| {
        let run = rooms.start_with(settings);
        sprites.map(|id| run.get(id, Removed))
    };
    assert_eq!(removed(GameSettings::default()), [0, 0]);
    assert_eq!(removed(GameSettings { difficulty: 4, ..GameSettings::default() }), [1, 0]);
    assert_eq!(removed(two_players(GameMode::Coop)), [0, 1]);
}

#[test]
fn each_mode_has_its_start_channels() {
    let starts = |mode| channels_sent(&Rooms::modern().start_with(two_players(mode)));
    assert_eq!(starts(GameMode::Coop), [7, 17, 9]);
    assert_eq!(starts(GameMode::Bloodbath), [7, 17, 8]);
    assert_eq!(starts(GameMode::Teams), [7, 17, 8, 10]);
}

#[test]
fn teams_start_at_their_own_markers() {
    let mut rooms = Rooms::modern();
    for (team, room) in [(1, 1), (2, 2)].repeat(3) {
        rooms.sprite(sprite::MATCH_START, &[(Data2, team), (Sector, room), (X, room * SIDE + SIDE / 2)]);
    }
    let run = rooms.start_with(two_players(GameMode::Teams));
    assert_eq!(
        [PLAYER, SECOND_PLAYER].map(|player| (run.get(player, Team), run.get(player, Sector))),
        [(0, 1), (1, 2)]
    );
}

#[test]
fn the_causer_is_the_player_who_acts() {
    let mut rooms = Rooms::modern();
    rooms.sprite(sprite::PLAYER_CONTROL, &[(RxId, 100), (Command, 71), (Data2, 1), (Data3, 3)]);
    let mut run = rooms.start_with(two_players(GameMode::Coop));
    run.act(ActionKind::PlayAs { target: SECOND_PLAYER }).send_on(100);
    assert_eq!([PLAYER, SECOND_PLAYER].map(|player| run.get(player, Weapon3)), [0, 1]);
}

#[test]
fn a_flag_is_captured_at_ones_own_base() {
    let mut rooms = Rooms::classic();
    let [blue, red] =
        [sprite::BLUE_BASE, sprite::RED_BASE].map(|kind| rooms.sprite(kind, &[(Statnum, status::ITEM), (State, 1)]));
    rooms.edit(red, &[(RxId, 81)]);
    let mut run = rooms.start_with(two_players(GameMode::Teams));
    assert_eq!(run.act(ActionKind::Pickup { target: red }).get(red, State), 0);
    assert_eq!(channels_sent(run.act(ActionKind::Pickup { target: blue })), [81]);
    assert_eq!((run.get(red, State), run.get(PLAYER, CarriedFlags)), (1, 0));
}

#[test]
fn ammunition_respawns_with_several_players() {
    let mut rooms = Rooms::classic();
    let target = rooms.sprite(sprite::FEW_SHELLS, &[(Statnum, status::ITEM)]);
    let mut run = rooms.start_with(two_players(GameMode::Coop));
    run.act(ActionKind::Pickup { target });
    assert!(run.wait(440).simulation.actions_on(target).is_empty());
    assert_eq!(run.wait(20).simulation.actions_on(target), [ActionKind::Pickup { target }]);
}

#[test]
fn the_seed_decides_random_choices() {
    let mut rooms = Rooms::modern();
    let relay = rooms.sprite(sprite::RANDOM_TX, &[(RxId, 100), (Data1, 200), (Data4, 900)]);
    let chosen =
        |seed| rooms.start_with(GameSettings { seed, ..GameSettings::default() }).send_on(100).get(relay, TxId);
    assert_eq!(chosen(1), chosen(1));
    assert_ne!(chosen(1), chosen(2));
    assert!((200..=900).contains(&chosen(3)));
}

#[test]
fn the_original_queue_reorders_timers_that_are_due_together() {
    let mut rooms = Rooms::classic();
    for _ in 0..4 {
        rooms.sprite(sprite::TOGGLE_SWITCH, &[(Push, 1), (WaitTime, 1)]);
    }
    let order = |original_queue| -> Vec<u32> {
        let mut run = rooms.start_with(GameSettings { original_queue, ..GameSettings::default() });
        run.frame(&[0, 1, 2, 3].map(|number| ActionKind::Push { target: ObjectId::sprite(number) })).wait(3);
        run.events()
            .filter_map(|event| if let Event::Deliver { to, .. } = event { Some(to.number) } else { None })
            .collect()
    };
    assert_eq!(order(false), [0, 1, 2, 3]);
    assert_eq!(order(true), [0, 3, 2, 1]);
}
