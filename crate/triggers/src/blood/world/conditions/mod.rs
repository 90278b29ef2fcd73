//! The conditions that need Blood's world, by the kind of object that they test.

mod enemy;
mod player;
mod room;
mod sprite;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};

use super::Game;
use super::bodies::{is_body, is_player};
use crate::blood::numbers::status;
use crate::families::Test;

/// A test's result, or `None` if there is no such test.
type Outcome = Option<Result<bool, String>>;

impl Game {
    pub(super) fn test_world(&self, test: &mut Test) -> Result<bool, String> {
        let focus = test.focus;
        let outcome = match test.number {
            ..100 => self.test_level(test).map(Ok),
            100..200 => self.test_any(test).map(Ok),
            200..300 if focus.kind == ObjectKind::Wall => self.test_wall(test).map(Ok),
            200..300 => return Err(test.wrong_focus("a wall")),
            // The engine files "sprite is on the automap" with the sectors' tests.
            300..400 | 501 if focus.kind == ObjectKind::Sector => self.test_sector(test),
            300..400 | 501 => return Err(test.wrong_focus("a sector")),
            400..600 if !is_body(focus) => return Err(test.wrong_focus("a sprite")),
            400..450 if is_player(focus) => self.test_player(test),
            400..450 => player::without_player(test).map(Ok),
            450..470 => self.test_enemy(test),
            470..500 => self.test_custom_dude(test),
            500..600 => self.test_sprite(test),
            600.. => None,
        };
        outcome.unwrap_or_else(|| Err(test.unknown()))
    }

    fn test_level(&self, test: &mut Test) -> Option<bool> {
        let numbered = |kind| Some(ObjectId::new(kind, test.first as u32)).filter(|&id| self.objects().contains(id));
        Some(match test.number {
            21 => test.assume_of(self.objects(), ObjectId::LEVEL, TileDrawn) != 0,
            47 => test.compare(self.with_status(test.option.min(status::FREE)).len() as i32),
            48 => test.compare(self.sprite_count() as i32),
            57 => test.leads_to(numbered(ObjectKind::Sector)),
            58 => test.leads_to(numbered(ObjectKind::Wall)),
            59 => test.leads_to(self.by_number(test.first)),
            _ => return None,
        })
    }

    fn test_any(&self, test: &mut Test) -> Option<bool> {
        let objects = self.objects();
        let value = match test.number {
            124 => test.assume(objects, Surface),
            170 | 171 if !self.is_wired(test.focus) => 0,
            170 => test.assume(objects, Animation),
            171 if self.is(test.focus, Animation) => test.assume(objects, AnimationFrame),
            171 => test.assume(objects, Animation) - 1,
            195 if is_body(test.focus) => self.number_of(test.focus),
            195 => test.focus.number as i32,
            196 => self.extra_index(test),
            _ => return None,
        };
        Some(test.compare(value))
    }

    /// The engine numbers trigger data downwards from the last slot, in the order of loading.
    fn extra_index(&self, test: &Test) -> i32 {
        let focus = test.focus;
        let loaded = &self.world.setup.map.objects;
        if !self.is_wired(focus) {
            return -1;
        }
        let last_slot = if focus.kind == ObjectKind::Sector { 4095 } else { 16383 };
        let kind = if is_body(focus) { ObjectKind::Sprite } else { focus.kind };
        self.charge(loaded.count(kind) as usize / 16);
        last_slot
            - loaded.ids(kind).take_while(|&id| id != focus).filter(|&id| loaded.get(id, Extra) > 0).count() as i32
    }
}
