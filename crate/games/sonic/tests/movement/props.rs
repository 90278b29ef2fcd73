//! Each kind of object, from the games' tables, on level ground of our own.

use levelscope_files::tree::FileTree;
use levelscope_level::terrain::{CollisionPath, Flip};
use levelscope_run::{Keys, Simulation};
use levelscope_runner::{Runner, states_in};
use levelscope_sonic::loader::definitions;
use levelscope_sonic::model::{Game, Level, PlacedObject, RingGroup};
use levelscope_sonic::run_with_objects;

use crate::park::{self, FLOOR, STANDING_Y};

const START: [i32; 2] = [100, STANDING_Y];

/// `kind` is the ID and the subtype as one word, and `height` is that of the centre above the floor.
fn placed(kind: u16, x: i32, height: i32) -> PlacedObject {
    PlacedObject {
        x: x as u16,
        y: (FLOOR - height) as u16,
        id: (kind >> 8) as u8,
        subtype: kind & 0xFF,
        ..Default::default()
    }
}

fn flipped(object: PlacedObject) -> PlacedObject {
    PlacedObject { flip: Flip { x: true, y: false }, ..object }
}

fn park_with(game: Game, objects: &[PlacedObject]) -> Level {
    let mut level = Level { game, objects: objects.to_vec(), ..park::level(park::flat) };
    // A second path keeps Sonic 1's loops from choosing the path.
    level.terrain.collision.has_second_path = true;
    level.definitions = definitions::load(&mut FileTree::default().reader(), &level).into();
    level
}

struct Run {
    frames: Vec<Runner>,
    /// Each with the number of its frame.
    events: Vec<(usize, &'static str)>,
    rings: u32,
}

impl Run {
    /// Each stretch is keys and a number of frames.
    fn of(level: Level, start: [i32; 2], stretches: &[(&str, usize)]) -> Self {
        let surroundings = park::dry(&level);
        let mut simulation = run_with_objects(level, surroundings, start);
        simulation.run_frame(&[], None);
        let keys: Vec<Keys> =
            stretches.iter().flat_map(|&(keys, frames)| vec![keys.parse().unwrap(); frames]).collect();
        let mut run = Self { frames: Vec::new(), events: Vec::new(), rings: 0 };
        for held in keys.chunks_exact(2) {
            simulation.hold([held[0], held[1]]);
            simulation.run_frame(&[], None);
            let states = states_in(&simulation).unwrap();
            for state in states.range(states.len() - 2..) {
                let props = state.props.as_ref().unwrap();
                run.events.extend(props.meetings.iter().map(|meeting| (run.frames.len(), meeting.outcome.name())));
                run.frames.push(state.runner);
                run.rings = props.rings;
            }
        }
        run
    }

    fn names(&self) -> Vec<&'static str> {
        self.events.iter().map(|event| event.1).collect()
    }

    /// The runner at the end of the frame of the first event.
    fn at_event(&self) -> Runner {
        self.frames[self.events[0].0]
    }

    fn last(&self) -> Runner {
        *self.frames.last().unwrap()
    }
}

fn run(game: Game, object: PlacedObject, start: [i32; 2], stretches: &[(&str, usize)]) -> Run {
    Run::of(park_with(game, &[object]), start, stretches)
}

/// Lets the runner fall from high above the object.
fn dropped(game: Game, object: PlacedObject, offset: i32, frames: usize) -> Run {
    run(game, object, [i32::from(object.x) + offset, 20], &[("", frames)])
}

#[test]
fn an_invisible_block_is_a_wall_a_floor_and_a_ceiling_in_each_game() {
    for (game, kind) in [(Game::Sonic1, 0x7131), (Game::Sonic2, 0x7431), (Game::Sonic3K, 0x2831)] {
        let stopped = run(game, placed(kind, 200, 16), START, &[("R", 120)]).last();
        assert_eq!((stopped.pixel(), stopped.pushing), ([200 - 32 - 11, STANDING_Y], true));
        let landed = dropped(game, placed(kind, 200, 16), 0, 60).last();
        assert_eq!((landed.pixel()[1], landed.in_air), (STANDING_Y - 32, false));
        let jumped = run(game, placed(kind, 100, 80), START, &[("J", 40)]);
        assert_eq!(park::highest(&jumped.frames), FLOOR - 64 + 14);
    }
}

#[test]
fn a_hacks_own_object_has_no_body_and_is_told_of_once() {
    let mut level = park_with(Game::Sonic1, &[placed(0x7131, 200, 16)]);
    let mut tree = FileTree::default();
    tree.insert("objects.ini", b"[71]\nname=Rain cloud\n".to_vec());
    level.definition_files = levelscope_sonic::model::DefinitionFiles::SonLvl {
        project: String::new(),
        lists: vec!["objects.ini".into()],
        sprites: None,
    };
    level.definitions = definitions::load(&mut tree.reader(), &level).into();
    let run = Run::of(level, START, &[("R", 90), ("L", 150)]);
    assert!(run.frames[89].pixel()[0] > 260 && run.last().pixel()[0] < 150);
    assert_eq!(run.names(), ["not_simulated"]);
}

#[test]
fn springs_throw_at_the_games_speeds() {
    let thrown = |game, object, offset| {
        let runner = dropped(game, object, offset, 60).at_event();
        [runner.x_speed, runner.y_speed]
    };
    assert_eq!(thrown(Game::Sonic1, placed(0x4100, 200, 8), 0), [0, -0x1000]);
    assert_eq!(thrown(Game::Sonic1, placed(0x4102, 200, 8), 0), [0, -0xA00]);
    assert_eq!(thrown(Game::Sonic2, placed(0x4132, 200, 16), 4), [0xA00, -0xA00]);
    assert_eq!(thrown(Game::Sonic3K, flipped(placed(0x0730, 200, 16)), -4), [-0x1000, -0x1000]);
    assert_eq!(thrown(Game::SonicCd, placed(0x0A02, 200, 8), 0), [0, -0xA00]);
    assert_eq!(run(Game::Sonic1, placed(0x4120, 100, 80), START, &[("J", 40)]).at_event().y_speed, 0x1000);
    assert_eq!(dropped(Game::Sonic2, placed(0x410A, 200, 8), 0, 60).at_event().path, CollisionPath::Second);
}

#[test]
fn a_side_spring_throws_from_its_front_and_is_a_wall_from_behind() {
    let thrown = run(Game::Sonic1, flipped(placed(0x4110, 200, 16)), START, &[("R", 70)]).at_event();
    assert_eq!((thrown.ground_speed, thrown.control_lock, thrown.faces_left), (-0x1000, 15, true));
    let stopped = run(Game::Sonic2, placed(0x4110, 200, 16), START, &[("R", 90)]);
    assert_eq!((stopped.last().pixel()[0], stopped.names()), (200 - 8 - 11, vec![]));
}

#[test]
fn a_booster_gives_a_speed_that_steering_does_not_take_away() {
    let run = run(Game::Sonic2, placed(0x1B00, 200, 16), START, &[("R", 100)]);
    assert_eq!((run.names(), run.last().ground_speed), (vec!["thrown"], 0x1000));
}

#[test]
fn a_bumper_throws_straight_away_from_its_centre() {
    assert_eq!(dropped(Game::Sonic1, placed(0x4700, 200, 60), 0, 60).at_event().y_speed, -0x700);
    let aside = run(Game::Sonic2, placed(0x4400, 200, 20), START, &[("R", 70)]).at_event();
    assert_eq!((aside.x_speed, aside.y_speed, aside.in_air), (-0x700, 0, true));
}

#[test]
fn rings_are_taken_once_from_objects_and_from_the_ring_file() {
    let there_and_back = [("R", 100), ("L", 160)];
    let of_object = run(Game::Sonic1, placed(0x2512, 160, 16), START, &there_and_back);
    assert_eq!((of_object.rings, of_object.names()), (3, vec!["ring"; 3]));
    let rings = vec![RingGroup { x: 160, y: FLOOR as u16 - 16, count: 4, step: [0, -24] }];
    assert_eq!(Run::of(Level { rings, ..park_with(Game::Sonic2, &[]) }, START, &there_and_back).rings, 2);
}

#[test]
fn a_monitor_stops_a_walk_and_breaks_under_a_roll_or_a_jump() {
    let monitor = placed(0x2606, 260, 15);
    assert_eq!(run(Game::Sonic1, monitor, START, &[("R", 120)]).last().pixel()[0], 260 - 26);
    let rolled = run(Game::Sonic1, monitor, START, &[("R", 70), ("D", 50)]);
    assert!(rolled.last().pixel()[0] > 260 && rolled.rings == 10);
    let jumped = run(Game::Sonic1, monitor, [226, STANDING_Y], &[("J", 30), ("RJ", 40)]);
    assert!(jumped.names() == ["broken"] && jumped.at_event().y_speed < -0x300);
}

#[test]
fn a_wall_breaks_only_under_a_fast_roll() {
    let passes = |x, stretches: &[(&str, usize)]| {
        run(Game::Sonic1, placed(0x3C00, x, 32), START, stretches).last().pixel()[0] > x
    };
    assert!(passes(560, &[("R", 130), ("D", 40)]));
    assert!(!passes(560, &[("R", 170)]));
    assert!(!passes(260, &[("R", 70), ("D", 60)]));
}

#[test]
fn a_block_breaks_under_a_jump_but_not_under_a_fall() {
    let block = placed(0x5100, 200, 16);
    assert!(dropped(Game::Sonic1, block, 0, 60).names().is_empty());
    let bounced = run(Game::Sonic1, block, [200, STANDING_Y - 32], &[("", 2), ("J", 70)]).at_event();
    assert_eq!((bounced.y_speed, bounced.rolling), (-0x300, true));
    assert_eq!(run(Game::Sonic3K, placed(0x2A00, 100, 100), START, &[("J", 30)]).names(), ["broken"]);
}

#[test]
fn a_platform_carries_the_runner_along_its_path() {
    let across = dropped(Game::Sonic1, placed(0x1801, 400, 100), -56, 600);
    let xs = across.frames[100..].iter().map(|runner| runner.pixel()[0]);
    assert_eq!(xs.clone().max().unwrap() - xs.min().unwrap(), 128);
    assert!(across.frames[100..].iter().all(|runner| runner.pixel()[1] == STANDING_Y - 108));

    // A swing of four links starts level with its pivot, and passes 72 pixels below it.
    let swung = run(Game::Sonic1, placed(0x1504, 400, 150), [472, STANDING_Y - 160], &[("", 200)]);
    assert_eq!([63, 127].map(|frame| swung.frames[frame].pixel()), [[400, STANDING_Y - 86], [328, STANDING_Y - 158]]);
}

#[test]
fn a_platform_can_be_jumped_through_from_below() {
    assert_eq!(run(Game::Sonic1, placed(0x1800, 100, 60), START, &[("J", 80)]).last().pixel()[1], STANDING_Y - 68);
}

#[test]
fn a_ledge_slopes_and_falls_and_is_back_once_it_has_been_out_of_sight() {
    let ledge = placed(0x1A00, 60, 30);
    let height = |offset| STANDING_Y - dropped(Game::Sonic1, ledge, offset, 60).last().pixel()[1];
    assert_eq!([height(-40), height(40)], [62, 78]);
    let away_and_back = [("", 120), ("R", 150), ("L", 240), ("J", 60)];
    let run = run(Game::Sonic1, ledge, [60, 20], &away_and_back);
    assert_eq!(run.frames[119].pixel()[1], STANDING_Y);
    assert_eq!(run.names(), ["set_off", "set_off"]);
}

#[test]
fn spikes_are_solid_and_say_once_that_their_points_would_hurt() {
    let spikes = placed(0x3600, 200, 16);
    assert!(run(Game::Sonic2, spikes, START, &[("R", 120)]).names().is_empty());
    let stood = dropped(Game::Sonic2, spikes, 0, 120);
    assert_eq!((stood.last().pixel()[1], stood.names()), (STANDING_Y - 32, vec!["would_hurt"]));
}

#[test]
fn a_corkscrew_carries_only_a_runner_at_full_speed() {
    let rise = |stretches: &[(&str, usize)]| {
        STANDING_Y - park::highest(&run(Game::Sonic2, placed(0x0600, 900, 52), START, stretches).frames)
    };
    assert_eq!([rise(&[("R", 260)]), rise(&[("R", 120), ("", 140)])], [69, 0]);
}

#[test]
fn a_conveyor_carries_and_a_lamppost_and_a_signpost_are_events() {
    assert_eq!(run(Game::Sonic1, placed(0x6820, 100, 0), START, &[("", 20)]).last().pixel()[0], 140);
    let level = park_with(Game::Sonic1, &[placed(0x7901, 200, 32), placed(0x1C03, 250, 16), placed(0x0D00, 300, 32)]);
    assert_eq!(Run::of(level, START, &[("R", 150)]).names(), ["checkpoint", "goal"]);
}

#[test]
fn the_spin_dash_is_faster_for_each_rev_and_only_in_the_later_games() {
    let dash = |game, revs: usize| {
        let taps = [("DJ", 1), ("D", 1)].repeat(revs + 1);
        Run::of(park_with(game, &[]), START, &[&[("D", 2)], &taps[..], &[("", 2)]].concat())
    };
    assert_eq!([0, 1, 9].map(|revs| dash(Game::Sonic2, revs).at_event().ground_speed), [0x800, 0x880, 0xB80]);
    let later = dash(Game::Sonic3K, 3);
    assert!(later.names() == ["spin_dash"] && later.last().rolling && !later.last().in_air);
    assert!(dash(Game::Sonic1, 0).last().in_air);
}

#[test]
fn no_subtype_of_any_object_throws_the_runner_out_of_range() {
    for game in [Game::Sonic1, Game::Sonic2, Game::Sonic3K, Game::SonicCd] {
        let kinds = (0..=u16::MAX).step_by(11).zip((0..).map(|number: i32| number * 37));
        let objects = Vec::from_iter(kinds.map(|(kind, spread)| placed(kind, spread % 2000, spread % 199)));
        let run = Run::of(park_with(game, &objects), START, &[("R", 30), ("RJ", 30)]);
        assert!(run.frames.iter().all(|runner| runner.pixel().iter().all(|at| at.abs() < 1 << 20)), "{game}");
    }
}
