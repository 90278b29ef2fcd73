//! The part of the Object panel for a button or a target.

use levelscope_level::{Field, ObjectId};
use levelscope_run::ActionKind;
use levelscope_runner::RUNNER_FRAMES_PER_SECOND;
use levelscope_scene::sheet::{Block, Control, Item};
use levelscope_scene::text::{Text, Tone, counted};
use levelscope_scene::view::View;
use levelscope_scene::{Command, text};
use levelscope_triggers::blood::numbers::command;

use super::sentences::third_person;
use super::{APPROXIMATION, Buttons, switch_link};
use crate::buttons::world::channel_of_switch;
use crate::model::switches::{Button, Ending, HighBit, SwitchBit, Target};

/// The most objects that are named at the other end of a switch. The Switch panel has them all.
const MOST_NAMED: usize = 20;

impl Buttons {
    /// Adds the object's state and buttons to the head of its sheet, and its wiring as the first fold.
    pub fn add_to_sheet(&self, view: &View<'_>, object: ObjectId, mut sheet: Vec<Block>) -> Vec<Block> {
        let is_on = view.run.is_some_and(|run| run.objects.row(object).is(Field::State));
        let (tag, mut blocks, summary) = match (self.switches.buttons.get(&object), self.switches.targets.get(&object))
        {
            (Some(button), _) => {
                let reach = counted(self.switches.targets_of(button.switch).count(), "object");
                (if is_on { "Down" } else { "Up" }, self.button_blocks(view, object, button), format!("Works {reach}"))
            }
            (_, Some(target)) => {
                let buttons = counted(self.switches.buttons_of(target.switch).count(), "button");
                (if is_on { "Set off" } else { "At rest" }, self.target_blocks(target), format!("Worked by {buttons}"))
            }
            _ => return sheet,
        };
        if sheet.is_empty() {
            sheet.push(Block::title(self.name(object).unwrap_or_default(), ""));
        }
        sheet.retain(|block| !matches!(block, Block::Status { .. }));
        let lift = |block: Block| match block {
            Block::Paragraph { text } => Block::Status { tag: tag.into(), text },
            other => other,
        };
        let head = blocks.extract_if(.., |block| !matches!(block, Block::List { .. })).map(lift);
        sheet.splice(1..1, head);
        blocks.push(Block::hint(APPROXIMATION));
        let first_fold = sheet.iter().position(|block| matches!(block, Block::Section { .. })).unwrap_or(sheet.len());
        sheet.insert(first_fold, Block::folded("Wiring", blocks).summarised(summary));
        sheet
    }

    fn button_blocks(&self, view: &View<'_>, object: ObjectId, button: &Button) -> Vec<Block> {
        let is_down = view.run.is_some_and(|run| run.objects.row(object).is(Field::State));
        let hold = match is_down {
            true => Control::button("Let go", Command::act_and_play(ActionKind::Exit { target: object })),
            false => Control::button("Hold down", Command::act_and_play(ActionKind::Enter { target: object })),
        };
        let push = ActionKind::Push { target: object };
        let press = Control::button("Press", Command::act_and_play(push.clone())).primary(true);
        let sets = if button.bit == SwitchBit::High { "It sets bit 7 of " } else { "It sets " };
        let how_long = if button.stays_down { " for good." } else { " while it is held." };
        let effect = |(id, target): (ObjectId, &Target)| {
            let does = match (button.bit, target.high_bit) {
                (SwitchBit::Low, _) | (_, HighBit::SetsOff) => third_person(target.verbs[0]),
                (_, HighBit::Undoes) => third_person(target.verbs[1]),
                (_, HighBit::Ignored) => "takes no notice".to_owned(),
            };
            Item::new(text![self.mention(id), " ", does])
        };
        let items: Vec<Item> = self.switches.targets_of(button.switch).take(MOST_NAMED).map(effect).collect();
        vec![
            Block::paragraph(text![sets, switch_link(channel_of_switch(button.switch)), how_long]),
            Block::Controls { controls: vec![press, Control::button("Press and step", Command::act(push)), hold] },
            match items.is_empty() {
                true => Block::Callout { tone: Tone::Muted, text: "No object here reads that switch.".into() },
                false => Block::List { items },
            },
        ]
    }

    fn target_blocks(&self, target: &Target) -> Vec<Block> {
        let channel = channel_of_switch(target.switch);
        let [does, undoes] = target.verbs.map(third_person);
        let then = match target.ending {
            Ending::Stays if target.high_bit == HighBit::Undoes => format!(", and {undoes} when its bit 7 is"),
            Ending::Stays => String::new(),
            Ending::ReturnsAfter { frames } => {
                format!(", and {undoes} after {} s", frames / RUNNER_FRAMES_PER_SECOND as i32)
            }
            Ending::ReturnsOnRelease => format!(", and {undoes} when it is cleared"),
            Ending::ReturnsOnNextPress => ", each time".to_owned(),
        };
        let rule = Block::paragraph(text![format!("It {does} when "), switch_link(channel), " is set", then, "."]);
        let setter = |(id, _)| Item {
            control: Some(Control::button("Press", Command::act_and_play(ActionKind::Push { target: id }))),
            ..Item::new(self.mention(id))
        };
        let items: Vec<Item> = self.switches.buttons_of(target.switch).take(MOST_NAMED).map(setter).collect();
        if !items.is_empty() {
            return vec![rule, Block::List { items }];
        }
        let set = Control::button(
            "Set the switch",
            Command::act_and_play(ActionKind::Send { channel, command: command::ON }),
        );
        let text = Text::from("No button sets that switch. The game's own code may.");
        vec![rule, Block::Callout { tone: Tone::Warning, text }, Block::Controls { controls: vec![set] }]
    }
}
