//! What an object's fields mean, given its type and how it is wired.

use levelscope_common::wired::Lexicon;
use levelscope_common::wired::sentences::verdicts::stored_kind;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_triggers::blood::numbers::{sprite, status};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::{Condition, Difference, Parameter, When};

use crate::names::Names;

impl Names<'_> {
    /// The type, unless it needs modern features that the map lacks.
    pub fn working_type(&self, id: ObjectId) -> Option<&'static catalogue::ObjectType> {
        self.object_type(id).filter(|entry| self.is_modern() || !entry.modern)
    }

    /// The test that an IF or IF NOT makes.
    pub fn test_of(&self, id: ObjectId) -> Option<&'static Condition> {
        catalogue::condition(self.objects.get(id, Data1)).filter(|_| self.is_condition(id))
    }

    pub(super) fn is_corpse(&self, id: ObjectId) -> bool {
        let was_alive = self.object_type(id).is_some_and(|entry| sprite::DUDES.contains(&entry.id));
        was_alive && self.objects.get(id, Type) == sprite::CORPSE
    }

    /// Whether the engine has turned the sprite into a corpse or an explosion, and reused its fields for that.
    fn is_remains(&self, id: ObjectId) -> bool {
        self.is_corpse(id) || self.objects.get(id, Statnum) == status::EXPLOSION
    }

    /// The sprite or the player that a field such as `burn_source` names.
    pub(super) fn owner(&self, value: i32) -> Option<ObjectId> {
        const FIRST_PLAYER: u32 = 1 << 14;
        let number = u32::try_from(value).ok()?;
        if let Some(index) = number.checked_sub(FIRST_PLAYER) {
            return Some(ObjectId::player(index + 1));
        }
        let own = ObjectId::sprite(number);
        let is_there = |id: &ObjectId| self.objects.contains(*id) && !self.objects.row(*id).is(Removed);
        let mut newcomers = [ObjectKind::Player, ObjectKind::Dude, ObjectKind::Sprite]
            .into_iter()
            .flat_map(|kind| self.objects.ids(kind));
        Some(own)
            .filter(|id| self.map.objects.contains(*id) && is_there(id))
            .or_else(|| newcomers.find(|id| is_there(id) && self.objects.get(*id, Index) == value))
    }

    /// The type's own meanings that apply to this object, which sends to `receivers`.
    pub fn parameters(&self, id: ObjectId, receivers: &[ObjectId]) -> Vec<Parameter> {
        let row = self.objects.row(id);
        let applies = |parameter: &&Parameter| match parameter.when {
            When::Always => true,
            When::Modern => self.is_modern(),
            When::Original => !self.is_modern(),
            When::On(kind) if receivers.is_empty() => row.is(TxId) && kind == ObjectKind::Sprite,
            When::On(kind) => receivers.iter().any(|receiver| stored_kind(*receiver) == kind),
            When::NoChannel => self.is_modern() && !row.is(TxId),
            When::Command(command) => self.first_row(id)[Command] == i32::from(command),
        };
        let own = self.working_type(id).filter(|_| self.custom_item(id).is_none() && !self.is_remains(id));
        own.iter().flat_map(|entry| entry.parameters).filter(applies).copied().collect()
    }

    /// Where this object would behave otherwise if the modern-features document were right.
    pub fn differences(&self, id: ObjectId) -> Vec<&'static str> {
        let row = self.first_row(id);
        let of_type = self.working_type(id).filter(|_| self.is_modern()).map(|entry| entry.differences);
        let of_test = self.test_of(id).map(|test| test.differences);
        let of_channel = catalogue::system_channel(row[TxId] as u16)
            // Channel 6 is reported only where the document says that it does not work.
            .filter(
                |channel| if channel.modern { self.is_modern() } else { self.is_magic_sprite(id) == self.is_modern() },
            )
            .map(|channel| channel.difference.as_slice());
        let all = [of_type, of_test, of_channel].into_iter().flatten().flatten();
        all.filter(|difference| (difference.affects)(row)).map(|difference: &Difference| difference.text).collect()
    }
}
