//! Blood's words for the sentences and panels that all wired levels share.

use levelscope_analysis::{Absence, Stillness};
use levelscope_common::wired::{Lexicon, Question, Terms, system_effect};
use levelscope_level::Field::*;
use levelscope_level::{Field, ObjectId, ObjectKind, Objects, Row};
use levelscope_run::{Event, LevelEvent};
use levelscope_scene::text::Text;
use levelscope_scene::{Command, sheet, text};
use levelscope_triggers::blood::numbers::{channel, command};
use levelscope_triggers::catalogue;
use levelscope_triggers::catalogue::{Category, Parameter, Unit};

use crate::names::Names;
use crate::panels::enemy;
use crate::{effects, patrol_news};

impl Lexicon for Names<'_> {
    fn objects(&self) -> &Objects {
        self.objects
    }

    /// "Fire door" or "Toggle switch 12". An object keeps its name through a run, even as a corpse.
    fn name(&self, id: ObjectId) -> String {
        match id.kind {
            ObjectKind::Level => "The level".to_owned(),
            _ if self.is_the_game(id) => "The game".to_owned(),
            _ => self.guide.name(id).unwrap_or_else(|| self.editor_name(id)),
        }
    }

    fn is_modern(&self) -> bool {
        self.map.header.modern != 0
    }

    /// "channel 104", or "channel 4 (level exit)".
    fn channel(&self, number: u16) -> Text {
        let known = catalogue::system_channel(number).filter(|channel| self.is_modern() || !channel.modern);
        match known.and_then(|channel| channel.name) {
            Some(name) => Text::link(format!("channel {number} ({name})"), Command::SelectChannel { channel: number }),
            None => Text::channel(number),
        }
    }

    fn is_condition(&self, id: ObjectId) -> bool {
        self.working_type(id).is_some_and(catalogue::ObjectType::is_condition)
    }

    /// A field's meaning, with its general name but in the unit that the object's type gives it.
    fn meaning(&self, id: ObjectId, field: Field) -> Parameter {
        let general = catalogue::field(id.kind, field).1;
        if field == Health && self.is_corpse(id) {
            return Parameter { label: "Health of its corpse", ..general };
        }
        let own = self.parameters(id, &[]).into_iter().find(|parameter| parameter.field == field);
        own.map_or(general, |own| Parameter { label: general.label, ..own })
    }

    fn terms(&self) -> Terms {
        Terms {
            no_tx: "no TX ID",
            no_rx_or_interval: "neither an RX ID nor a busy time",
            no_occasion: "neither “going on” nor “going off” set",
        }
    }

    fn category(&self, id: ObjectId) -> Category {
        self.role(id).1
    }

    fn gadget_type(&self, id: ObjectId) -> Option<i32> {
        self.object_type(id).filter(|entry| entry.kind == ObjectKind::Sprite).map(|entry| entry.id)
    }

    fn purpose(&self, id: ObjectId, field: Field) -> Option<&'static str> {
        self.parameters(id, &[]).into_iter().find(|parameter| parameter.field == field).map(|own| own.label)
    }

    fn travel(&self, object: ObjectId, state: bool) -> Option<(&'static str, &'static str)> {
        let row = self.first_row(object);
        let gap = |floor, ceiling| i64::from(row[floor]) - i64::from(row[ceiling]);
        let door = self.guide.door(object);
        let widens_when_on = gap(OnFloorZ, OnCeilingZ) > gap(OffFloorZ, OffCeilingZ);
        let opens = state == door.map_or(widens_when_on, |door| door.opens_when_on);
        // Z grows downwards.
        let rises = state == (row[OnFloorZ] < row[OffFloorZ]);
        match door.map_or(self.role(object).1, |_| Category::Door) {
            Category::Door => Some(if opens { ("open", "open") } else { ("close", "closed") }),
            Category::Lift if row[OnFloorZ] != row[OffFloorZ] => {
                Some(if rises { ("rise", "up") } else { ("sink", "down") })
            }
            _ => None,
        }
    }

    fn stillness(&self, id: ObjectId) -> Option<Stillness> {
        Stillness::of_sector(&self.map.objects, self.objects, self.launch, self.is_modern(), id)
    }

    fn why_gone(&self, id: ObjectId) -> &'static str {
        Absence::of(self.map.objects.row(id), self.launch).map_or("is gone", Absence::words)
    }

    fn question(&self, test: i32, condition: Row<'_>, focus: Option<ObjectKind>) -> Option<Question> {
        catalogue::condition(test).map(|test| Question { phrase: test.phrase(condition, focus), finds: test.finds })
    }

    fn finding(&self, test: i32, value: i32) -> String {
        catalogue::condition(test).map_or(value.to_string(), |test| test.describe(value))
    }

    fn system_effect(&self, command: u8, on: u16) -> Option<String> {
        let plain = system_effect(command, on)?;
        Some(match (on, command.checked_sub(command::NUMBERED)) {
            (channel::EXIT | channel::SECRET_EXIT, _) => plain + &self.exit_leads_to(on == channel::SECRET_EXIT),
            (channel::MESSAGE, Some(number)) => format!("shows {}", self.message_text(number.into())),
            (channel::EXIT_TO, Some(level)) => format!("ends the level and goes to {}", self.level(level.into())),
            _ => plain,
        })
    }

    fn own_sentence(&self, event: &Event) -> Option<Text> {
        Some(match *event {
            // The engine reports a player's death as if wall 0 had sent it.
            Event::Send { from, channel: channel @ (channel::TEAM_A_DEATH | channel::TEAM_B_DEATH), command }
                if from == ObjectId::wall(0) =>
            {
                text![self.link(ObjectId::GAME), " sends ", self.message(command, channel)]
            }
            Event::PickedUp { item, by } => {
                let message = self.custom_item(item)?.message.as_ref()?;
                text![self.link(by), " takes ", self.link(item), format!(" (“{message}”)")]
            }
            Event::Level(LevelEvent::Message(number)) => format!("The game shows {}", self.message_text(number)).into(),
            Event::Effect { object, effect } => effects::sentence(self, object, effect),
            Event::Caveat { object, caveat } => effects::caveat(self, object, caveat),
            Event::Patrol { object, news } => patrol_news::sentence(self, object, news),
            _ => return None,
        })
    }

    fn subject_rows(&self, id: ObjectId) -> Vec<sheet::Row> {
        enemy::rows(self, id)
    }

    fn own_value(&self, parameter: &Parameter, value: i32) -> Option<Text> {
        match parameter.unit {
            Unit::SpriteType => self.map.side.items.get(&value).map(|item| item.name.as_str().into()),
            _ if parameter.field == BurnSource => match self.owner(value) {
                Some(id) => Some(self.link(id)),
                None => Some(if value < 0 { "nobody" } else { "something that is gone" }.into()),
            },
            _ if parameter.field == Field::Scene && value < 0 => Some("none".into()),
            _ => (parameter.field == LockMsg).then(|| self.message_text(value.saturating_sub(1)).into()),
        }
    }
}
