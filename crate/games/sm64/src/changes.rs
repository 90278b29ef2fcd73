//! Parameters that the user tries in place of the source's.

use levelscope_level::{ObjectId, Objects};
use levelscope_scene::sheet::{Block, Control, Row};
use levelscope_scene::view::View;
use levelscope_scene::{Command, Editor};

use crate::Sm64Scene;
use crate::area_view::AreaView;
use crate::model::Parameters;
use crate::requests::Request;
use crate::settings::{PARAMETERS, TriedParameters};

impl AreaView<'_> {
    fn change(&self, index: usize, parameters: Parameters) -> Command {
        let mut all = self.loaded.setup.parameters.clone();
        all.insert(index, parameters);
        all.retain(|&index, own| *own != self.area().objects[index].parameters);
        PARAMETERS.at(self.area().index).set(TriedParameters(all))
    }

    /// `number` runs from 1 to 4.
    pub fn change_byte(&self, index: usize, number: usize, value: u8) -> Option<Command> {
        let is_there = self.placement(index).is_some() && (1..=4).contains(&number);
        is_there.then(|| self.change(index, self.loaded.parameters(index).with_byte(number, value)))
    }

    pub fn byte_editor(&self, index: usize) -> Vec<Block> {
        let Some(placement) = self.placement(index) else { return Vec::new() };
        let now = self.loaded.parameters(index);
        let row = |number: usize| {
            let control = Control::number(now.byte(number), 0, u8::MAX, Request::Byte { object: index, number }.into());
            Row::control(format!("Byte {number}"), control)
        };
        let mut blocks = vec![Block::Rows { rows: (1..=4).map(row).collect() }];
        if now != placement.parameters {
            let undo = Control::button("Back to the source's", self.change(index, placement.parameters));
            blocks.push(Block::Controls { controls: vec![undo] });
            blocks.push(Block::hint("The run uses these. Your files and the warps' arrows stay as they are."));
        }
        blocks
    }
}

impl Editor for Sm64Scene {
    fn controls(&self, view: &View<'_>, object: ObjectId, _in_file: &Objects) -> Option<Vec<Block>> {
        let shown = self.shown(view);
        Some(shown.index_of(object).map(|index| shown.byte_editor(index)).unwrap_or_default())
    }

    fn set_property(&self, view: &View<'_>, object: ObjectId, name: &str, value: &str) -> Result<Command, String> {
        let shown = self.shown(view);
        let change = || {
            let number = name.to_lowercase().strip_prefix("byte")?.trim().parse().ok()?;
            shown.change_byte(shown.index_of(object)?, number, value.parse().ok()?)
        };
        change().ok_or_else(|| format!("“{name}” cannot be set to “{value}” here"))
    }
}
