//! Parameters that the user tries in place of the source's. Each area has an option for them, as in `11:FF00/3:0`.

use std::collections::BTreeMap;

use levelscope_scene::Command;
use levelscope_scene::sheet::{Block, Control, Row};
use levelscope_scene::view::View;

use crate::model::{Area, Parameters};
use crate::moment::Moment;
use crate::orders::order;

fn option(area: &Area) -> String {
    format!("parameters{}", area.index)
}

pub fn changed(view: &View<'_>, area: &Area) -> BTreeMap<usize, Parameters> {
    let read = |part: &str| {
        let (index, value) = part.split_once(':')?;
        let index = index.parse().ok().filter(|&index| index < area.objects.len())?;
        Some((index, Parameters(u32::from_str_radix(value, 16).ok()?)))
    };
    view.options.get(&option(area)).into_iter().flat_map(|text| text.split('/')).filter_map(read).collect()
}

impl Moment<'_> {
    fn change(&self, index: usize, parameters: Parameters) -> Command {
        let mut all = self.stage.setup.parameters.clone();
        all.insert(index, parameters);
        all.retain(|&index, own| *own != self.area().objects[index].parameters);
        let parts: Vec<String> = all.iter().map(|(index, own)| format!("{index}:{:X}", own.0)).collect();
        Command::set_option(&option(self.area()), parts.join("/"))
    }

    /// `number` runs from 1 to 4.
    pub fn change_byte(&self, index: usize, number: usize, value: u8) -> Option<Command> {
        let is_there = self.placement(index).is_some() && (1..=4).contains(&number);
        is_there.then(|| self.change(index, self.stage.parameters(index).with_byte(number, value)))
    }

    pub fn byte_editor(&self, index: usize) -> Vec<Block> {
        let Some(placement) = self.placement(index) else { return Vec::new() };
        let now = self.stage.parameters(index);
        let row = |number: usize| {
            let control = Control::number(now.byte(number), 0, u8::MAX, order(format!("byte,{index},{number},")));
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
