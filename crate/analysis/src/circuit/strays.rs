//! Objects that can be reached without a channel of their own: as a condition's focus, in a laser's beam, as a causer.

use std::collections::BTreeSet;

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_triggers::blood::numbers::{sprite, sprite_bit};
use levelscope_triggers::catalogue::FocusRule;

use super::{Circuit, Kind, Part, Stimulus};

/// The options with which a condition triggers its focus or its first focus.
const TRIGGERS_FOCUS: i32 = 3;

/// What a test moves the focus to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Found {
    /// The test leaves the focus where it is.
    Nothing,
    Object(ObjectId),
    /// A player, or the sprite that began the chain.
    Causer,
    Unknown,
}

impl Circuit {
    pub(crate) fn found_by(&self, condition: &Part) -> Found {
        let row = self.row(condition.id);
        let finds = (self.dialect.test)(row[Data1]).and_then(|test| test.finds);
        let numbered = |kind| Found::Object(ObjectId::new(kind, row[Data2] as u32));
        match (FocusRule::of(row[Command] as u8), row[Data1]) {
            (None, _) => Found::Nothing,
            (Some(FocusRule::Restore { .. }), _) => Found::Unknown,
            _ if condition.is_rewritten => Found::Unknown,
            _ if finds.is_none() => Found::Nothing,
            (_, 57) => numbered(ObjectKind::Sector),
            (_, 58) => numbered(ObjectKind::Wall),
            (_, 59) => numbered(condition.id.kind),
            (_, 60 | 198 | 400) => Found::Causer,
            _ => Found::Unknown,
        }
    }

    pub(super) fn mark_strays(&mut self) {
        if !self.is_modern {
            return;
        }
        let foci = self.possible_foci();
        let triggers_foci =
            self.parts().any(|part| part.is_condition() && self.row(part.id)[Hitag] & TRIGGERS_FOCUS != 0);
        let is_laser = |part: &Part| self.row(part.id)[Type] == sprite::LASER && part.id.kind == ObjectKind::Sprite;
        let has_laser = self.parts().any(is_laser);
        let has_free_laser = self.parts().any(|part| is_laser(part) && part.channels.is_empty());
        for part in self.parts.values_mut() {
            let row = self.objects.row(part.id);
            let is_sprite = part.acts_as == ObjectKind::Sprite;
            let is_focus = foci.as_ref().is_none_or(|foci| foci.contains(&part.id));
            // A properties changer can make a sprite that listens solid.
            let is_solid =
                row[Cstat] & (sprite_bit::BLOCKS | sprite_bit::STOPS_SHOTS) != 0 || row.is(Vector) || row.is(RxId);
            let is_actor = part.kind == Kind::Emitter || part.is_condition() || !part.stimuli.is_empty();
            part.may_be_causer = is_sprite && (is_focus || is_actor || (has_laser && is_solid));
            if (triggers_foci && (is_focus || part.may_be_causer)) || (has_free_laser && is_sprite && is_solid) {
                part.stimuli.push(Stimulus::Stray);
            }
        }
    }

    /// Every object that a condition may get as its focus. `None` if a test can find any object.
    fn possible_foci(&self) -> Option<BTreeSet<ObjectId>> {
        let mut foci = BTreeSet::new();
        let mut channels = BTreeSet::new();
        for condition in self.parts().filter(|part| part.is_condition()) {
            let is_restore =
                matches!(FocusRule::of(self.row(condition.id)[Command] as u8), Some(FocusRule::Restore { .. }));
            match self.found_by(condition) {
                Found::Unknown if !is_restore => return None,
                Found::Object(found) => foci.extend([found]),
                _ => {}
            }
            channels.insert(condition.listens);
        }
        // The game's own messages appear to come from wall 0.
        let senders = channels.into_iter().flat_map(|channel| self.senders(channel));
        foci.extend(senders.map(|&id| if id == ObjectId::GAME { ObjectId::wall(0) } else { id }));
        Some(foci)
    }
}
