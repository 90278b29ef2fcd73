//! The pilot's way of travelling: by turning and holding keys. A hop that fails is rewound, and tried in another style.

use levelscope_level::ObjectId;

use super::attempt::Attempt;
use super::combat::enemies_on;
use super::styles::{CAREFUL, DROPS, LEAPS, STRIDES, Style};
use super::traveller::COPY_WORK;
use super::{Hop, Journey, Traveller};
use crate::abilities::RUN;
use crate::plane::{bounded, bounded_z, distance, towards};
use crate::terrain::{Gait, Needs, Spot};

/// In frames.
const LONGEST_TRY: u32 = 2000;
/// The pilot looks for a better style if a hop costs more hit points than this.
const BEARABLE_HARM: i32 = 4;

impl Journey<'_> {
    /// Tries styles until one works. Without `insists`, only the first.
    pub(super) async fn fly(&mut self, pilot: &mut Traveller, hop: Hop, insists: bool) -> bool {
        let styles = match hop.gait {
            Gait::Leap { jumps: true, .. } => LEAPS,
            Gait::Leap { jumps: false, .. } => DROPS,
            _ => STRIDES,
        };
        let enemies = enemies_on(pilot, hop);
        let mut best: Option<Traveller> = None;
        for &style in &styles[..if insists { styles.len() } else { 1 }] {
            let mut trial = pilot.clone();
            self.explorer.effort.spend(4 * COPY_WORK + self.explorer.mesh.terrain.tests.take());
            let sprints = style.sprints || (self.hurries && hop.gait == Gait::Walk);
            trial.wait(&mut self.explorer.effort, self.objective, style.delay, &|_| false).await;
            trial.wear_boots(hop.takes_boots, &mut self.explorer.effort, self.objective);
            let has_arrived =
                self.try_style(&mut trial, hop, Style { sprints, ..style }, &enemies) || trial.has_arrived;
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
        let others = [true, false]
            .into_iter()
            .filter(|_| own.room != spot.room)
            .filter_map(|downwards| view.beyond(own.room, own.point, downwards));
        let others = others.map(|beyond| Spot { point: beyond.point, room: beyond.room, z: own.z + beyond.rise });
        [own].into_iter().chain(others).min_by_key(|place| {
            (place.room != spot.room, distance(place.point, spot.point) + (place.z - spot.z).abs() / 16)
        })
    }

    fn go_along(&mut self, pilot: &mut Traveller, hop: Hop, style: Style, enemies: &[ObjectId]) -> bool {
        let mut attempt = Attempt::new(self.terrain(), hop, style);
        for frame in 0..LONGEST_TRY {
            let Some(feet) = self.feet_beside(pilot, attempt.goal) else { break };
            if attempt.has_arrived(pilot, feet) {
                return true;
            }
            if attempt.has_failed(pilot, feet) {
                break;
            }
            self.clear_the_way(pilot, enemies, frame, attempt.is_desperate());
            attempt.fly(pilot, feet);
            if !pilot.frame(&mut self.explorer.effort, self.objective) {
                break;
            }
        }
        false
    }
}
