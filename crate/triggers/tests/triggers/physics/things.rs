//! Things fall, fly and explode, and enemies have bodies.

use levelscope_level::Field::*;
use levelscope_run::{ActionKind, Effect, Event, GameSettings};
use levelscope_triggers::blood::numbers::{command, sprite, status, wall, wall_bit};

use super::*;
use crate::room::PLAYER;

const THING: (Field, i32) = (Statnum, status::THING);
const ENEMY: (Field, i32) = (Statnum, status::DUDE);
const SOLID: (Field, i32) = (Cstat, 129);
const PUKE: i32 = 309;
const VASE: i32 = 404;
const KICKABLE_PAIL: i32 = 415;

fn is_explosion(event: &Event, source: ObjectId) -> bool {
    matches!(*event, Event::Effect { object, effect: Effect::Explosion { .. } } if object == source)
}

#[test]
fn things_and_walkers_fall_to_the_floor_and_flyers_stay_up() {
    let mut rooms = Rooms::classic();
    let bodies = [(KICKABLE_PAIL, THING), (sprite::AXE_ZOMBIE, ENEMY), (sprite::BAT, ENEMY)];
    let mut x = SIDE;
    let bodies = bodies.map(|(kind, list)| {
        x += 2048;
        rooms.stand(kind, x, &[list, (Z, -40_000)])
    });
    let heights = |run: &Run| bodies.map(|body| run.get(body, Z));
    assert_eq!(heights(rooms.play().wait(10 * SECOND)), [-8192, -8192, -40_000]);
    assert_eq!(heights(rooms.start().wait(10 * SECOND)), [-40_000; 3]);
}

#[test]
fn a_crowd_at_rest_costs_far_less_than_one_that_falls() {
    let mut rooms = Rooms::classic();
    for place in 0..64 {
        rooms.stand(KICKABLE_PAIL, SIDE + 100 * place + 500, &[THING, (Z, -40_000)]);
    }
    let mut run = rooms.play();
    let mut work_of = |frames| {
        let before = run.wait(frames).simulation.work();
        run.wait(1).simulation.work() - before
    };
    let (falling, resting) = (work_of(1), work_of(10 * SECOND));
    assert!(resting * 10 < falling, "{resting} and {falling}");
}

#[test]
fn a_broken_wall_leads_back_through_a_chain_of_barrels() {
    let mut rooms = Rooms::classic();
    let window = ObjectId::wall(5);
    rooms.edit(window, &[(Extra, 1), (Type, wall::BREAKABLE), (Vector, 1), (Cstat, wall_bit::BLOCKS)]);
    let [first, second] = [2 * SIDE - 4200, 2 * SIDE - 3300].map(|x| rooms.stand(sprite::TNT_BARREL, x, &[THING]));
    let kill = ActionKind::Kill { target: first };
    let chain = rooms.play().chain_to(kill.clone(), |event| *event == Event::State { object: window, state: true });
    let blast_of = |barrel| chain.iter().position(|event| is_explosion(event, barrel)).unwrap();
    assert!(blast_of(second) < blast_of(first));
    assert_eq!(chain.last(), Some(&Event::Action(kill)));
}

#[test]
fn a_blast_hurts_and_pushes_those_in_its_range_and_sight() {
    let outcome = |x: i32, doorway: i32| {
        let mut rooms = Rooms::classic();
        rooms.edit(DOORWAY, &[(Cstat, doorway)]);
        let barrel = rooms.stand(sprite::TNT_BARREL, SIDE + 1000, &[THING]);
        let mut run = rooms.play();
        run.frame(&[move_to(x), ActionKind::Kill { target: barrel }]).wait(1);
        assert_eq!(
            Vec::from_iter(run.view().explosions().iter().map(|blast| (blast.source, blast.range))),
            [(barrel, 3600)]
        );
        assert!(run.wait(SECOND).view().explosions().is_empty());
        (run.get(PLAYER, Health) < 1600, run.get(PLAYER, X) < x)
    };
    assert_eq!(outcome(SIDE - 2000, 0), (true, true));
    assert_eq!(outcome(SIDE - 2700, 0), (false, false));
    assert_eq!(outcome(SIDE - 2000, wall_bit::ONE_WAY), (false, false));
}

#[test]
fn a_fiery_blast_sets_an_enemy_alight() {
    let mut rooms = Rooms::modern();
    rooms.stand(sprite::EXPLODER, SIDE + 4096, &[(Statnum, status::TRAP), (RxId, 100), (Data1, 6)]);
    let enemy = rooms.stand(sprite::BUTCHER, SIDE + 5000, &[ENEMY]);
    let mut run = rooms.play();
    let health = run.send_on(100).wait(SECOND).get(enemy, Health);
    assert!(run.get(enemy, BurnTime) > 0);
    assert_eq!(run.wait(10).get(enemy, Health), health - 80);
}

#[test]
fn a_missile_flies_at_its_speed_and_breaks_what_it_hits() {
    let mut rooms = Rooms::modern();
    let gun = rooms.stand(sprite::MISSILE_GENERATOR, SIDE + 100, &[(RxId, 100), (Data1, PUKE), (Data2, 200)]);
    let target = rooms.stand(VASE, 2 * SIDE + 1000, &[THING, SOLID]);
    let mut run = rooms.play();
    let place = |run: &Run| run.view().missiles()[0].at.point.x;
    let start = place(run.send_on(100).wait(1));
    assert_eq!(place(run.wait(10)), start + 2000);
    assert!(
        run.wait(2 * SECOND)
            .events()
            .any(|event| matches!(*event, Event::Hurt { object, by, .. } if (object, by) == (target, gun)))
    );
    assert!(run.view().missiles().is_empty());
}

#[test]
fn a_fireball_explodes_at_a_wall() {
    let mut rooms = Rooms::classic();
    let gun = rooms.sprite(sprite::FIREBALL_GENERATOR, &[(RxId, 100)]);
    let chain = rooms
        .play()
        .chain_to(ActionKind::Send { channel: 100, command: command::ON }, |event| is_explosion(event, gun));
    assert!(matches!(chain[1], Event::Effect { effect: Effect::Missile { kind: sprite::FIREBALL, .. }, .. }));
}

#[test]
fn a_velocity_changer_throws_a_thing_which_bounces_back_and_stops() {
    let mut rooms = Rooms::modern();
    let pail = rooms.stand(KICKABLE_PAIL, 3 * SIDE - 1000, &[THING, (RxId, 101)]);
    let link = (Command, command::LINK.into());
    rooms.stand(sprite::VELOCITY_CHANGER, SIDE + 100, &[(RxId, 100), (TxId, 101), link, (Data1, 2000)]);
    let mut run = rooms.play();
    run.send_on(100).wait(5 * SECOND);
    assert!(run.get(pail, X) < 3 * SIDE - 2000, "{}", run.get(pail, X));
    assert_eq!(run.get(pail, XVelocity), 0);
}

#[test]
fn a_sprite_falls_once_it_is_given_physics() {
    let mut rooms = Rooms::modern();
    let ball = rooms.stand(sprite::DECORATION, SIDE + 4096, &[(RxId, 101), (Z, -40_000)]);
    let code = [(Data2, 3), (Data3, -1), (Data4, 65_535)];
    rooms.sprite(
        sprite::PROPERTIES_CHANGER,
        &[&[(RxId, 100), (TxId, 101), (Command, command::LINK.into())], &code[..]].concat(),
    );
    let mut run = rooms.play();
    assert_eq!(run.wait(SECOND).get(ball, Z), -40_000);
    assert_eq!(run.send_on(100).wait(20 * SECOND).get(ball, Z), -8192);
}

#[test]
fn a_patrol_goes_round_a_post_and_drops_off_a_ledge() {
    let mut rooms = Rooms::modern();
    rooms.edit(ObjectId::sector(2), &[(FloorZ, 16_384)]);
    let unaware = [ENEMY, (DudeFlag4, 1), (Target, -1), (DudeDeaf, 1), (DudeGuard, 1)];
    let guard = rooms.stand(sprite::TOMMY_CULTIST, SIDE + 2000, &unaware);
    let post = rooms.stand(sprite::DECORATION, SIDE + 4000, &[SOLID]);
    rooms.stand(sprite::PATH_MARKER, 2 * SIDE + 4096, &[(Statnum, status::PATH_MARKER), (Data1, 1), (Data2, -1)]);
    let mut run = rooms.start_with(GameSettings { patrols: true, ..with_physics() });
    let mut frames_in_the_air = 0;
    for _ in 0..30 * SECOND {
        let apart = [X, Y].map(|axis| (run.get(guard, axis) - run.get(post, axis)).abs());
        assert!(apart[0].max(apart[1]) > 192 + 128);
        frames_in_the_air += i32::from(run.wait(1).get(guard, Height) > 0);
    }
    assert_eq!([run.get(guard, Sector), run.get(guard, Z)], [2, 8192]);
    assert!(frames_in_the_air > 5);
}
