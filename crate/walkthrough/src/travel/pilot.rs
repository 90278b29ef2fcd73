//! The pilot's way of travelling: by turning and holding keys. A hop that fails is rewound, and tried in another style.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::{ActionKind, Controls};
use levelscope_triggers::blood::geometry::{FULL_TURN, HALF_TURN, Point, QUARTER_TURN, nearest_on};
use levelscope_triggers::blood::numbers::{sprite_bit, status};

use super::traveller::COPY_WORK;
use super::{Hop, Journey, Traveller};
use crate::abilities::*;
use crate::deed::blast_range;
use crate::plane::{bounded, bounded_z, distance, length, resized, towards};
use crate::terrain::{Gait, Needs, Spot};

/// The most that the player turns in a frame when there is no hurry, and the least that is worth an action.
const TURN_RATE: i32 = 128;
const LEAST_TURN: i32 = 10;
/// How many frames' worth of their speed a player slides on the ground, and in water.
const SLIDE: i32 = 5;
const GLIDE: i32 = 11;
/// A try ends after this many frames without progress.
const STALL: u32 = 24;
/// The pilot looks for a better style if a hop costs more hit points than this.
const BEARABLE_HARM: i32 = 4;
/// Enemies are shot from this far away.
const FIRING_RANGE: i32 = 3500;

#[derive(Clone, Copy)]
struct Style {
    speed: i32,
    /// Turns at once, and ends exactly at the hop's end.
    is_exact: bool,
    /// First goes to this far behind the hop's start.
    run_up: Option<i32>,
    /// Jumps this far before the edge, or before the ledge's top.
    jump: Option<i32>,
    crouches: bool,
    /// Runs diagonally.
    sprints: bool,
    /// First stands still for this many frames.
    delay: u32,
}

const EASY: Style = Style { speed: RUN, is_exact: false, run_up: None, jump: None, crouches: false, sprints: false, delay: 0 };
const CAREFUL: Style = Style { speed: RUN / 3, is_exact: true, run_up: Some(0), ..EASY };
const BOLD: Style = Style { speed: RUN, jump: Some(0), ..CAREFUL };

const STRIDES: &[Style] = &[
    EASY,
    Style { run_up: None, ..CAREFUL },
    CAREFUL,
    Style { jump: Some(0), ..CAREFUL },
    Style { crouches: true, ..CAREFUL },
    Style { jump: Some(4096), ..BOLD },
    Style { crouches: true, ..BOLD },
    Style { delay: 20, jump: None, sprints: true, ..BOLD },
    Style { delay: 50, ..BOLD },
];

const LEAPS: &[Style] = &[
    Style { run_up: None, ..BOLD },
    BOLD,
    Style { run_up: Some(600), ..BOLD },
    Style { sprints: true, ..BOLD },
    Style { run_up: Some(300), jump: Some(250), ..BOLD },
    Style { run_up: Some(1200), ..BOLD },
    Style { run_up: Some(600), sprints: true, ..BOLD },
    Style { run_up: Some(300), crouches: true, ..BOLD },
    Style { speed: RUN / 2, jump: Some(100), ..BOLD },
    Style { run_up: Some(600), jump: None, sprints: true, ..BOLD },
];

/// Turns the player. Returns how far they still have to turn.
pub fn turn_towards(pilot: &mut Traveller, angle: i32, is_gentle: bool) -> i32 {
    let own = pilot.player()[Ang];
    let error = (angle - own + HALF_TURN & FULL_TURN - 1) - HALF_TURN;
    let turn = if is_gentle { error.clamp(-TURN_RATE, TURN_RATE) } else { error };
    if turn.abs() >= LEAST_TURN {
        pilot.act(ActionKind::Face { angle: own + turn & FULL_TURN - 1, pitch: None });
    }
    (error - turn).abs()
}

/// The key that brings a swimmer's middle between two heights.
pub fn depth_keys(pilot: &Traveller, z: i32, [top, bottom]: [i32; 2]) -> Controls {
    match bounded_z(z) + (pilot.player()[ZVelocity] >> 8) * GLIDE {
        rest if rest > bottom => Controls::JUMP,
        rest if rest < top => Controls::CROUCH,
        _ => Controls::NONE,
    }
}

/// Turns the player, and returns the keys that bring them along a step at the right speed.
fn steer(pilot: &mut Traveller, step: Point, exit_speed: i32, style: Style) -> Controls {
    let (velocity, far) = (pilot.velocity(), length(step).max(1));
    let along = (velocity.dot(step) / i64::from(far)) as i32;
    let drift = velocity - resized(step, along);
    let top = if style.sprints { SPRINT } else { style.speed };
    let wanted = (exit_speed + far / if pilot.swims() { GLIDE } else { SLIDE }).min(top + top / 8);
    let brakes = along > wanted + 24;
    let heading = resized(step, 16 * wanted.max(48)) + drift.scaled(if brakes { 16 } else { -24 }, 1);
    let sprints = style.sprints && !brakes && wanted > RUN;
    let error = turn_towards(pilot, heading.angle() - if sprints { QUARTER_TURN / 2 } else { 0 }, !style.is_exact && !style.sprints);
    let keys = match () {
        _ if error > TURN_RATE => return Controls::NONE,
        _ if brakes => Controls::BACK,
        _ if sprints => Controls::FORWARD.with(Controls::RIGHT),
        _ if along < wanted - 6 || length(drift) > 32 => Controls::FORWARD,
        _ => return Controls::NONE,
    };
    let is_slowed = pilot.swims() || pilot.keys.has(Controls::CROUCH);
    if wanted > RUN / 2 || (wanted - along).abs() > 56 || is_slowed { keys.with(Controls::RUN) } else { keys }
}

impl Journey<'_> {
    /// Tries styles until one works. Without `insists`, only the first.
    pub(super) async fn fly(&mut self, pilot: &mut Traveller, hop: Hop, insists: bool) -> bool {
        let styles = if let Gait::Leap { .. } = hop.gait { LEAPS } else { STRIDES };
        let enemies = enemies_on(pilot, hop);
        let mut best: Option<Traveller> = None;
        for &style in &styles[..if insists { styles.len() } else { 1 }] {
            let mut trial = pilot.clone();
            self.explorer.effort.spend(4 * COPY_WORK + self.explorer.mesh.terrain.tests.take());
            let sprints = style.sprints || (self.hurries && hop.gait == Gait::Walk);
            trial.wait(&mut self.explorer.effort, self.objective, style.delay, &|_| false).await;
            let has_arrived = self.try_style(&mut trial, hop, Style { sprints, ..style }, &enemies) || trial.has_arrived;
            if has_arrived && (pilot.health() - trial.health() <= BEARABLE_HARM || trial.has_arrived) {
                *pilot = trial;
                return true;
            }
            if has_arrived && insists && best.as_ref().is_none_or(|best| trial.health() > best.health()) {
                best = Some(trial);
            }
            if !self.explorer.effort.pause().await {
                break;
            }
        }
        best.map(|best| *pilot = best).is_some()
    }

    fn try_style(&mut self, pilot: &mut Traveller, hop: Hop, style: Style, enemies: &[ObjectId]) -> bool {
        if let Some(back) = style.run_up.filter(|_| !matches!(hop.gait, Gait::Pass { .. } | Gait::Swim { .. })) {
            let start = Spot { point: towards(hop.from.point, hop.to.point, -back), ..hop.from };
            let approach = Hop { to: start, gait: Gait::Walk, exit_speed: 0, ..hop };
            // A wall may cut the run-up short.
            if !self.go_along(pilot, approach, CAREFUL, enemies) && !pilot.is_going() {
                return false;
            }
        }
        let is_drop = hop.gait == Gait::Drop && !style.is_exact;
        let style = Style { speed: if is_drop { RUN * 2 / 3 } else { style.speed }, ..style };
        let stops = style.is_exact && (style.speed < RUN || hop.gait != Gait::Walk);
        self.go_along(pilot, Hop { exit_speed: if stops { 0 } else { hop.exit_speed }, ..hop }, style, enemies)
    }

    /// Where the player's feet are, on the same side of any stack as a spot.
    fn feet_beside(&self, pilot: &Traveller, spot: Spot) -> Option<Spot> {
        let (feet, view) = (pilot.survey()?.feet(), self.terrain().view(Needs::default(), &[]));
        let own = Spot { point: bounded(feet.point), room: view.terrain.room_of(feet.sector)?, z: bounded_z(feet.z) };
        let others = [true, false].into_iter().filter(|_| own.room != spot.room).filter_map(|downwards| view.beyond(own.room, own.point, downwards));
        let others = others.map(|beyond| Spot { point: beyond.point, room: beyond.room, z: own.z + beyond.rise });
        [own].into_iter().chain(others).min_by_key(|place| (place.room != spot.room, distance(place.point, spot.point) + (place.z - spot.z).abs() / 16))
    }

    fn go_along(&mut self, pilot: &mut Traveller, hop: Hop, style: Style, enemies: &[ObjectId]) -> bool {
        let (ends_afloat, ends_wet) = (self.terrain().is_afloat(hop.to), self.terrain().room(hop.to.room).is_underwater);
        let (goal, side) = match hop.gait {
            Gait::Teleport { into } => (into, hop.from),
            _ => (hop.to.point, hop.to),
        };
        let (mut best, mut stalled, mut has_jumped) = (i32::MAX, 0, false);
        for frame in 0..2000 {
            let Some(feet) = self.feet_beside(pilot, Spot { point: goal, ..side }) else { break };
            let (step, speed, below) = (goal - feet.point, length(pilot.velocity()), feet.z - hop.to.z);
            let middle = feet.z - if pilot.swims() { 5632 } else { DRAUGHT };
            let is_in_room = pilot.player()[Sector] == i32::from(hop.to.room);
            let rest = step - pilot.velocity().scaled(if pilot.swims() { GLIDE } else { SLIDE }.into(), 1);
            let is_near = match hop.exit_speed {
                _ if pilot.swims() || ends_afloat => length(step) < if style.is_exact { 100 } else { 200 },
                0 => length(rest) < if style.is_exact { 56 } else { 100 } && speed < 32,
                _ => length(step) < (speed * 3 / 4).max(if style.is_exact { 56 } else { 100 }),
            };
            let is_down = pilot.is_grounded() || (hop.gait == Gait::Walk && hop.exit_speed > 0);
            let is_level = ends_wet || ends_afloat || (is_down && (hop.is_gated || (-STEP..STEP / 2).contains(&below)));
            let has_arrived = match hop.gait {
                Gait::Teleport { .. } => is_in_room && distance(bounded(Point::of(pilot.player())), hop.to.point) < 512,
                Gait::Pass { .. } if ends_wet || ends_afloat => is_in_room || (ends_afloat && below < 0),
                Gait::Pass { .. } => is_level,
                _ => is_near && is_level,
            };
            if has_arrived {
                return true;
            }
            let depth = match hop.gait {
                Gait::Swim { top, bottom } => (middle - bottom).max(top - middle).max(0),
                Gait::Pass { downwards } if pilot.swims() => if downwards { -middle } else { middle },
                _ => below.abs(),
            };
            let left = length(step) + depth / 16;
            (best, stalled) = if left < best - 4 { (left, 0) } else { (best, stalled + 1) };
            let has_fallen = feet.z > hop.from.z.max(hop.to.z) + LEDGE && !pilot.swims() && !hop.is_gated && !matches!(hop.gait, Gait::Teleport { .. });
            if stalled > if pilot.is_grounded() { STALL } else { 3 * STALL } || has_fallen {
                break;
            }
            self.clear_the_way(pilot, enemies, frame, style.is_exact && stalled > STALL / 2);
            let takeoff = match hop.gait {
                Gait::Leap { takeoff } if !has_jumped => Some(takeoff - distance(hop.from.point, goal) + length(step)),
                _ => None,
            };
            let presses_on = takeoff.is_some_and(|_| length(step) > 1500) || (hop.gait == Gait::Climb && below > STEP / 2) || matches!(hop.gait, Gait::Teleport { .. });
            let exit_speed = if takeoff.is_some() && presses_on { SPRINT } else if presses_on { RUN / 4 } else { hop.exit_speed };
            let mut keys = if length(step) < 32 { Controls::NONE } else { steer(pilot, step, exit_speed, style) };
            let is_blocked = stalled > 1 && pilot.survey().is_some_and(|survey| survey.contacts()[0].is_some());
            let jumps = match (takeoff, style.jump) {
                (Some(edge), jump) => jump.is_some_and(|early| edge < speed + 40 + early),
                _ if matches!(hop.gait, Gait::Leap { .. }) => false,
                (None, Some(early)) if length(step) < early && !has_jumped => true,
                (None, jump) => is_blocked && (jump.is_some() || hop.gait == Gait::Climb),
            };
            if pilot.swims() {
                keys = keys.with(match hop.gait {
                    Gait::Swim { top, bottom } => depth_keys(pilot, middle, [top, bottom]),
                    _ if ends_wet => if hop.gait == (Gait::Pass { downwards: false }) { Controls::JUMP } else { Controls::CROUCH },
                    _ if ends_afloat && !style.is_exact && stalled < 4 && hop.gait == Gait::Walk => Controls::NONE,
                    _ => Controls::JUMP,
                });
            } else if jumps && pilot.is_grounded() && !pilot.keys.has(Controls::JUMP) {
                has_jumped |= !pilot.keys.has(Controls::CROUCH);
                keys = keys.with(if has_jumped && !pilot.keys.has(Controls::CROUCH) { Controls::JUMP } else { Controls::NONE });
            } else if hop.crouches || style.crouches {
                let rises = matches!(hop.gait, Gait::Climb | Gait::Leap { .. }) || style.jump.is_some();
                keys = keys.with(if !rises || has_jumped { Controls::CROUCH } else { Controls::NONE });
            }
            pilot.hold(keys);
            if !pilot.frame(&mut self.explorer.effort, self.objective) {
                break;
            }
        }
        false
    }

    /// Attacks the enemies on the line, and whatever the player has bumped into. An explosive is the last resort.
    fn clear_the_way(&mut self, pilot: &mut Traveller, enemies: &[ObjectId], frame: u32, is_desperate: bool) {
        let Some(survey) = pilot.survey() else { return };
        let (objects, own) = (survey.objects(), bounded(Point::of(pilot.player())));
        let is_near = |&enemy: &ObjectId| frame % 4 == 0 && distance(own, bounded(Point::of(objects.row(enemy)))) < FIRING_RANGE;
        let [side, floor] = survey.contacts();
        let side = side.filter(|&id| is_desperate || objects.get(id, Statnum) == status::DUDE);
        let floor = floor.filter(|&id| objects.get(id, Statnum) == status::DUDE);
        let is_fair = |&id: &ObjectId| {
            let row = objects.row(id);
            row[Cstat] & sprite_bit::BLOCKS != 0 && survey.is_mortal(id) && (row[Statnum] == status::DUDE || (id.kind != ObjectKind::Wall && blast_range(row[Type]).is_none()))
        };
        let ahead = enemies.iter().copied().filter(is_near).filter(|&id| objects.get(id, Statnum) == status::DUDE);
        if let Some(target) = side.into_iter().chain(floor).chain(ahead).filter(is_fair).find(|&id| survey.can_attack(id)) {
            self.explorer.effort.spend(COPY_WORK);
            pilot.act(ActionKind::Attack { target });
        }
    }
}

/// The enemies that stand in the way of a hop.
fn enemies_on(pilot: &Traveller, hop: Hop) -> Vec<ObjectId> {
    let objects = pilot.run.objects();
    let heights = hop.from.z.min(hop.to.z) - 2 * HEIGHT..hop.from.z.max(hop.to.z) + STEP;
    let is_in_the_way = |&id: &ObjectId| {
        let row = objects.row(id);
        let point = bounded(Point::of(row));
        let is_on_line = || distance(point, nearest_on((hop.from.point, hop.to.point), point)) < 2 * (RADIUS + 4 * row[Clipdist]);
        row[Statnum] == status::DUDE && heights.contains(&row[Z]) && is_on_line()
    };
    objects.ids(ObjectKind::Sprite).chain(objects.ids(ObjectKind::Dude)).filter(is_in_the_way).collect()
}
