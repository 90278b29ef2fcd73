//! Doing a deed from where the player stands.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_run::{ActionKind, Controls, PITCHES};
use levelscope_triggers::blood::geometry::{FULL_TURN, Point};
use levelscope_triggers::blood::numbers::sprite;
use levelscope_triggers::blood::{PhysicsView, Survey};

use super::ghost::key_near;
use super::steering::{depth_keys, signed, turn_towards};
use super::traveller::COPY_WORK;
use super::{Journey, Traveller};
use crate::deed::{Deed, Verb, blast_range, key_of_item};
use crate::mesh::Link;
use crate::plane::{bounded, length};
use crate::terrain::Gait;

/// How long the pilot tries, in frames, and after how many they start to close in.
const PATIENCE: u32 = 150;
const STANDING_STILL: u32 = 10;
/// The pilot acts once they have less than this left to turn.
const FACING: i32 = 200;
const LOWEST_PITCH: i32 = *PITCHES.start();
const HIGHEST_PITCH: i32 = *PITCHES.end();
/// The most positions of a combination switch that are tried.
const MOST_POSITIONS: i32 = 32;
/// How long a blast takes to do its harm, in frames.
const BLAST_FRAMES: u32 = 20;
/// The pilot looks for another place if a deed costs more hit points than this.
const BEARABLE_HARM: i32 = 15;

impl Journey<'_> {
    pub(super) async fn perform(&mut self, traveller: &mut Traveller, deed: Deed, link: Link) -> bool {
        let (row, health) = (traveller.run.objects().row(deed.object), traveller.health());
        let is_dial =
            deed.object.kind == ObjectKind::Sprite && row[Type] == sprite::COMBINATION_SWITCH && !row.is(State);
        let is_two_headed = deed.verb == Verb::Kill && row[Type] == sprite::CERBERUS;
        let explodes = deed.verb == Verb::Break && (row.is(TxId) || blast_range(row[Type]).is_some());
        for _ in 0..if is_dial { row[Data3].min(MOST_POSITIONS) } else { 1 + i32::from(is_two_headed) } {
            if traveller.is_ghost {
                Self::haunt(traveller, deed).into_iter().for_each(|action| traveller.act(action));
                traveller.frame(&mut self.explorer.effort, self.objective);
            } else if !self.reach_for(traveller, deed, link) {
                return traveller.has_arrived;
            }
            traveller.wait(&mut self.explorer.effort, self.objective, 1, &|_| false).await;
            if is_dial && traveller.run.objects().row(deed.object).is(State) {
                break;
            }
        }
        if explodes {
            traveller.wait(&mut self.explorer.effort, self.objective, BLAST_FRAMES, &|_| false).await;
        }
        let has_tried_elsewhere = self.step.route.last().is_some_and(|&link| self.explorer.penalty(link) > 0);
        traveller.has_arrived || health - traveller.health() <= BEARABLE_HARM || has_tried_elsewhere
    }

    fn reach_for(&mut self, pilot: &mut Traveller, Deed { verb, object }: Deed, link: Link) -> bool {
        let Gait::Reach { mut point, z, lift } = link.gait else { return true };
        pilot.wear_boots(link.takes_boots, &mut self.explorer.effort, self.objective);
        let before = pilot.run.objects().row(object);
        let state = [before[State], before[IsTriggered]];
        // A player who has no use for an item leaves it lying, and for most it is enough to have got there.
        let is_needed = verb == Verb::Loot
            || key_of_item(before[Type]).is_some()
            || before.is(Pickup)
            || before[Type] == sprite::JUMP_BOOTS;
        let item = if verb == Verb::Loot { key_near(pilot, Point::of(before)) } else { Some(object) };
        let Some(target) = item else { return true };
        if verb == Verb::Loot {
            point = bounded(Point::of(pilot.run.objects().row(target)));
        }
        for frame in 0..PATIENCE {
            let Some((survey, eye)) = pilot.survey().zip(PhysicsView::of(&*pilot.run).map(PhysicsView::eye)) else {
                break;
            };
            let (step, row) = (point - bounded(eye.at.point), survey.objects().row(target));
            let angle = if length(step) < 64 { eye.angle } else { step.angle() };
            let is_facing = signed(angle - eye.angle).abs() < FACING;
            self.explorer.effort.spend(COPY_WORK);
            let mut aim = None;
            let is_done = match verb {
                Verb::Push => {
                    aim = is_facing
                        .then(|| {
                            aim_at(
                                survey,
                                target,
                                angle,
                                Point::new(length(step), eye.at.z.saturating_sub(z) / 16).angle(),
                            )
                        })
                        .flatten();
                    aim.is_some()
                }
                Verb::Take | Verb::Loot => !survey.is_present(target) || (!is_needed && frame > 3 * STANDING_STILL),
                Verb::Touch | Verb::Approach => [row[State], row[IsTriggered]] != state || frame > 3 * STANDING_STILL,
                _ => !survey.is_present(target) || (is_facing && survey.can_attack(target)),
            };
            let mut keys = if link.crouches { Controls::CROUCH } else { Controls::NONE };
            if is_done {
                if let Some((angle, pitch)) = aim {
                    pilot.act(ActionKind::Face { angle, pitch: Some(pitch) });
                    keys = keys.with(Controls::USE);
                } else if verb.is_attack() {
                    pilot.act(ActionKind::Attack { target });
                }
                pilot.hold(keys);
                let goes_on = pilot.frame(&mut self.explorer.effort, self.objective);
                if let Some((angle, _)) = aim.filter(|aim| aim.1 != 0 && goes_on) {
                    pilot.act(ActionKind::Face { angle, pitch: Some(0) });
                }
                return goes_on;
            }
            if pilot.swims() {
                keys = depth_keys(pilot, pilot.player()[Z], [z, z.saturating_add(4096)]);
            } else if frame > PATIENCE / 3 {
                break;
            } else if (lift > 0 || frame > 2 * STANDING_STILL)
                && is_facing
                && pilot.is_grounded()
                && !pilot.keys.has(Controls::JUMP)
                && !link.crouches
            {
                keys = Controls::JUMP;
            }
            let closes_in = frame > STANDING_STILL || matches!(verb, Verb::Take | Verb::Loot | Verb::Touch);
            if closes_in && is_facing && length(pilot.velocity()) < 40 && length(step) > 128 {
                keys = keys.with(Controls::FORWARD);
            }
            turn_towards(pilot, angle, true);
            pilot.hold(keys);
            if !pilot.frame(&mut self.explorer.effort, self.objective) {
                break;
            }
        }
        false
    }
}

/// An angle and a pitch, near the given ones, at which the use key pushes the target.
fn aim_at(survey: Survey<'_>, target: ObjectId, angle: i32, pitch: i32) -> Option<(i32, i32)> {
    let pitch = signed(pitch);
    // The ray climbs less than the pitch would suggest.
    let pitches = [0, pitch * 9 / 8, pitch, pitch * 5 / 4, pitch + 48, pitch - 48, LOWEST_PITCH, HIGHEST_PITCH];
    let turns = [0, 24, -24, 80, -80];
    let aims: Vec<_> = turns
        .iter()
        .flat_map(|turn| {
            pitches.map(|pitch| ((angle + turn).rem_euclid(FULL_TURN), pitch.clamp(LOWEST_PITCH, HIGHEST_PITCH)))
        })
        .collect();
    survey.aim_at(target, &aims)
}
