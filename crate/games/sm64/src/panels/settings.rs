//! The settings under the layer list: the area, the act, the height cut and the colours.

use levelscope_scene::diagram::card::shortened;
use levelscope_scene::sheet::{Block, Control, Item, Row};
use levelscope_scene::{Command, text};

use crate::area_view::AreaView;
use crate::model::{ACTS, Acts, Family};
use crate::scene::AreaInfo;
use crate::settings::{ACT, COLOURS, CUT, Colouring};
use crate::words::muted;

const MOST_TYPES: usize = 100;

pub fn sheet(shown: &AreaView<'_>, area_info: &AreaInfo) -> Vec<Block> {
    let level = shown.level();
    let area = shown.area();
    let mut rows = Vec::new();
    if level.areas.len() > 1 {
        let chosen = level.areas.iter().position(|other| other.index == area.index).unwrap_or(0);
        let areas = level.areas.iter().map(|area| (format!("Area {}", area.index), shown.arrive(area.index, None)));
        rows.push(Row::control("Area", Control::choice(chosen, areas)));
    }
    if area.objects.iter().any(|object| object.acts.0 & Acts::ALL.0 != Acts::ALL.0) {
        let title = |act: u8| match level.identity.acts.get(usize::from(act) - 1) {
            Some(title) => shortened(&format!("{act}: {title}")),
            None => format!("Act {act}"),
        };
        let acts = [("All at once".to_owned(), 0)].into_iter().chain(ACTS.map(|act| (title(act), act)));
        let acts = acts.map(|(title, act)| (title, Command::all([Command::Reset, ACT.set(act)])));
        rows.push(Row::control("Act", Control::choice(shown.loaded.setup.act.unwrap_or(0).into(), acts)));
    }
    if area.collision.is_none() {
        return vec![Block::Rows { rows }, Block::hint("This area has no collision.")];
    }
    let colours = [("Floor, wall, ceiling", None), ("Surface type", Some(Colouring::Type))];
    let colours = colours.map(|(title, value)| (title.to_owned(), COLOURS.set(value)));
    rows.push(Row::control("Colours", Control::choice(shown.colours_by_type().into(), colours)));
    let (low, high) = (area_info.volume.min.y, area_info.volume.max.y);
    let slider = Control::slider(shown.cut().unwrap_or(high), low, high, CUT.reset());
    rows.push(Row::control("Height cut", slider));
    let mut blocks = vec![Block::Rows { rows }];
    if let Some(cut) = shown.cut() {
        let undo = text::Text::link("Show all", CUT.reset());
        blocks.push(Block::paragraph(text![muted(format!("Nothing above y = {cut} is shown. ")), undo]));
    }
    if shown.colours_by_type() {
        let item = |(&kind, &colour): (&u16, _)| {
            let name =
                level.names.name(Family::Surface, kind.into()).map_or_else(|| format!("{kind:#X}"), String::from);
            Item::new(name.replace('_', " ").to_lowercase()).swatch(colour)
        };
        blocks.push(Block::List { items: area_info.palette.types().iter().take(MOST_TYPES).map(item).collect() });
    }
    blocks
}
