//! The marker that stands for Mario, and what touching an object does to him.

use levelscope_run::Cause;

use super::journal::Changed;
use super::{AreaState, Event, LoadedArea, Object, Outcome, Presence};
use crate::model::catalogue::{Effect, INTERACTIONS};
use crate::model::{Cylinder, Family, Field};

/// The most objects that the game records as touching Mario.
const MOST_TOUCHED: usize = 4;
/// How long Mario is invulnerable after a hit. The game adds the time that he takes to get up.
const SAFE_FRAMES: u32 = 30;
/// Roughly the total health that a burn costs.
const BURN: i32 = 3;
/// Water this deep puts out a flame.
const QUENCHING_DEPTH: f32 = 50.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Cap {
    Normal,
    Wing,
    Metal,
    Vanish,
}

impl Cap {
    fn of(behaviour: &str) -> Option<Self> {
        Some(match behaviour {
            "bhvNormalCap" => Self::Normal,
            "bhvWingCap" => Self::Wing,
            "bhvMetalCap" => Self::Metal,
            "bhvVanishCap" => Self::Vanish,
            _ => return None,
        })
    }

    pub fn frames(self) -> u32 {
        match self {
            Self::Normal => 0,
            Self::Wing => 1800,
            Self::Metal | Self::Vanish => 600,
        }
    }
}

/// The Mario marker, which stays where it is put and never attacks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mario {
    pub position: [f32; 3],
    /// Health in wedges. At 0 Mario is dead until the area is reloaded.
    pub health: i32,
    pub coins: i32,
    /// The numbers of the stars collected here, ascending.
    pub stars: Vec<u8>,
    pub stars_from_elsewhere: i32,
    /// The caps that Mario wears. They share one timer.
    pub caps: Vec<Cap>,
    pub cap_frames: u32,
    pub safe_frames: u32,
    pub(super) moved_by: Cause,
    capped_by: Cause,
    /// The objects that Mario is touching, each with the outcome logged for it.
    told: Vec<(usize, Outcome)>,
}

impl Mario {
    pub const FULL_HEALTH: i32 = 8;
    pub const HITBOX: Cylinder = Cylinder { radius: 37.0, height: 160.0 };

    pub(super) fn at(position: [f32; 3]) -> Self {
        Self { position, health: Self::FULL_HEALTH, ..Self::default() }
    }

    pub fn star_count(&self) -> i32 {
        self.stars_from_elsewhere.saturating_add(self.stars.len() as i32)
    }

    pub fn touches(&self, object: &Object) -> bool {
        self.overlaps(object, object.hitbox.radius + Self::HITBOX.radius, object.hitbox.height)
    }

    fn overlaps(&self, object: &Object, radius: f32, height: f32) -> bool {
        let [x, y, z] = object.position();
        let [own_x, feet, own_z] = self.position;
        let base = y - object.down_offset;
        let across = own_x - x;
        let along = own_z - z;
        radius > (across * across + along * along).sqrt() && feet <= base + height && feet + Self::HITBOX.height >= base
    }

    fn heal(&mut self, wedges: i32) {
        self.health = self.health.saturating_add(wedges).clamp(0, Self::FULL_HEALTH);
    }

    fn hurt(&mut self, object: &Object, wedges: i32, is_quenched: bool) -> Option<Outcome> {
        let Cylinder { radius, height } = object.hurtbox;
        let reasons = [
            (radius != 0.0 && !self.overlaps(object, radius, height), "he is outside its hurtbox"),
            (self.caps.contains(&Cap::Vanish), "he has the vanish cap"),
            (self.caps.contains(&Cap::Metal), "he has the metal cap"),
            (is_quenched, "he is in water"),
            (wedges <= 0, "its value is 0"),
        ];
        if let Some((_, reason)) = reasons.into_iter().find(|reason| reason.0) {
            return Some(Outcome::Unhurt(reason));
        }
        (self.safe_frames == 0).then(|| {
            self.heal(-wedges);
            self.safe_frames = SAFE_FRAMES;
            Outcome::Hurt { wedges, health: self.health }
        })
    }
}

/// Inserts an item into a sorted list. Returns whether the item is new.
fn insert_once<T: Ord>(list: &mut Vec<T>, item: T) -> bool {
    list.binary_search(&item).map_err(|at| list.insert(at, item)).is_err()
}

impl AreaState {
    /// The objects whose hitboxes hold the marker, as the game lists them.
    pub(super) fn touching(&mut self, loaded: &LoadedArea) -> Vec<usize> {
        let mut found = Vec::new();
        for &index in &self.order {
            let object = &mut self.objects[index];
            let Some(rank) = loaded.behaviour_info(object.behaviour).and_then(|own| own.touch_rank) else {
                continue;
            };
            let timer = object.int(Field::INTANGIBLE_TIMER);
            object.set_int(Field::INTANGIBLE_TIMER, timer - i32::from(timer > 0));
            found.extend((object.is_tangible() && self.mario.touches(object)).then_some((rank, index)));
        }
        found.sort_by_key(|&(rank, _)| rank);
        found.into_iter().map(|(_, index)| index).take(MOST_TOUCHED).collect()
    }

    /// The game handles only the first object of each interaction type.
    pub(super) fn interact(&mut self, loaded: &LoadedArea, touching: &[usize]) {
        self.mario.safe_frames = self.mario.safe_frames.saturating_sub(1);
        self.mario.cap_frames = self.mario.cap_frames.saturating_sub(1);
        if self.mario.cap_frames == 0 && !std::mem::take(&mut self.mario.caps).is_empty() {
            self.tell(Event::CapWoreOff, self.mario.capped_by);
        }
        self.mario.told.retain(|(object, _)| touching.contains(object));
        if touching.is_empty() || self.mario.health == 0 {
            return;
        }
        let mut last_touch = Cause::default();
        for (interaction, kind) in INTERACTIONS.iter().enumerate() {
            let bit = loaded.level.names.bit(Family::Interaction, kind.name);
            let is_of_kind = |&&index: &&usize| bit != 0 && self.objects[index].bits(Field::INTERACTION) == bit;
            let Some(&object) = touching.iter().find(is_of_kind) else { continue };
            let Some(outcome) = self.outcome(loaded, object, kind.effect) else { continue };
            let takes_control = matches!(outcome, Outcome::Hurt { .. } | Outcome::Star { .. } | Outcome::Cap(_));
            if takes_control || !self.mario.told.contains(&(object, outcome)) {
                self.mario.told.retain(|told| told.0 != object);
                self.mario.told.push((object, outcome));
                // The touch is caused by whatever last happened to Mario or to the object.
                let causes = [self.mario.moved_by, self.objects[object].cause];
                let cause = causes.into_iter().max_by_key(|cause| (cause.by_user, cause.record)).unwrap_or_default();
                last_touch = self.tell(Event::Touched { object, interaction, outcome }, cause);
            }
            if let Outcome::Cap(_) = outcome {
                self.mario.capped_by = last_touch;
            }
            // In the game, these objects are deleted by their own C code.
            if matches!(
                outcome,
                Outcome::Coins { .. } | Outcome::Healed { .. } | Outcome::Star { .. } | Outcome::Cap(_)
            ) {
                self.objects[object].presence = Presence::Leaving;
                self.objects[object].cause = last_touch;
            }
            if takes_control {
                break;
            }
        }
        self.publish(Changed::Mario, None);
        if self.mario.health == 0 {
            self.tell(Event::Died, last_touch);
        }
    }

    fn outcome(&mut self, loaded: &LoadedArea, index: usize, effect: Effect) -> Option<Outcome> {
        let mario = &mut self.mario;
        let object = &self.objects[index];
        let level = &loaded.level;
        let value = object.int(Field::VALUE);
        let parameters = object.parameters();
        Some(match effect {
            Effect::Coins => {
                mario.coins = mario.coins.saturating_add(value);
                mario.heal(value.max(0));
                Outcome::Coins { added: value, total: mario.coins }
            }
            Effect::Heals => {
                mario.heal(value.max(0));
                Outcome::Healed { health: mario.health }
            }
            Effect::Star => {
                let number = parameters.byte(1) & 0x1F;
                let stays = level.names.bit(Family::Subtype, "NO_EXIT");
                Outcome::Star {
                    number,
                    is_new: insert_once(&mut mario.stars, number),
                    leaves: object.bits(Field::SUBTYPE) & stays == 0,
                }
            }
            Effect::Cap => {
                let cap = object.behaviour.and_then(|behaviour| Cap::of(&level.scripts.behaviours[behaviour].name));
                let Some(cap) = cap else { return Some(Outcome::Told) };
                if cap != Cap::Normal {
                    insert_once(&mut mario.caps, cap);
                }
                mario.cap_frames = mario.cap_frames.max(cap.frames());
                Outcome::Cap(cap)
            }
            Effect::Hurts => mario.hurt(object, value, false)?,
            Effect::Burns => {
                let [x, y, z] = mario.position;
                let water = level.water_level(loaded.area(), x, z);
                mario.hurt(object, BURN, water.is_some_and(|surface| surface as f32 - y > QUENCHING_DEPTH))?
            }
            Effect::Warp => Outcome::Warp { node: parameters.byte(2) },
            Effect::Door => Outcome::Door { needs: (parameters.byte(1) as i8).into(), has: mario.star_count() },
            Effect::Told => Outcome::Told,
        })
    }
}
