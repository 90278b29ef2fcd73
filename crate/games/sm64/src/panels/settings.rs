//! The choosers of area and act, and the settings under the layer list: the fade, the colours and the height cut.

use levelscope_scene::diagram::card::shortened;
use levelscope_scene::sheet::{Block, Control, Row};
use levelscope_scene::{Command, text};

use crate::area_view::AreaView;
use crate::model::ACTS;
use crate::scene::{ART, AreaInfo};
use crate::settings::{COLOURS, CUT, Colouring, FADE};
use crate::words::muted;

pub fn place_rows(shown: &AreaView<'_>) -> Vec<Row> {
    let level = shown.level();
    let mut rows = Vec::new();
    if level.areas.len() > 1 {
        let chosen = level.areas.iter().position(|other| other.index == shown.area().index).unwrap_or(0);
        let areas = level.areas.iter().map(|area| (format!("Area {}", area.index), shown.arrive(area.index, None)));
        rows.push(Row::control("Area", Control::choice(chosen, areas)));
    }
    if shown.has_acts() {
        let title = |act: u8| match level.identity.acts.get(usize::from(act) - 1) {
            Some(title) => shortened(&format!("{act}: {title}")),
            None => format!("Act {act}"),
        };
        let acts = [("All at once".to_owned(), 0)].into_iter().chain(ACTS.map(|act| (title(act), act)));
        let acts = acts.map(|(title, act)| (title, AreaView::choose_act(act)));
        rows.push(Row::control("Act", Control::choice(shown.loaded.setup.act.unwrap_or(0).into(), acts)));
    }
    rows
}

pub fn colours_and_cut(shown: &AreaView<'_>, area_info: &AreaInfo) -> Vec<Block> {
    if shown.area().collision.is_none() {
        return vec![Block::hint("This area has no collision.")];
    }
    let colours = [("Floor, wall, ceiling", None), ("Surface type", Some(Colouring::Type))];
    let colours = colours.map(|(title, value)| (title.to_owned(), COLOURS.set(value)));
    let (low, high) = (area_info.volume.min.y, area_info.volume.max.y);
    let mut rows = vec![
        Row::control("Colours", Control::choice(shown.colours_by_type().into(), colours)),
        Row::control("Height cut", Control::slider(shown.cut().unwrap_or(high), low, high, CUT.reset())),
    ];
    if shown.scenery().is_some() && shown.view.shows(ART) {
        let slider = Control::slider((shown.fade() * 100.0).round(), 0.0, 100.0, FADE.reset());
        rows.insert(0, Row::control("Art to collision", slider));
    }
    let mut blocks = vec![Block::Rows { rows }];
    if let Some(art) = shown.level().art.get().filter(|art| art.stand_ins > 0 && shown.view.shows(ART)) {
        let (missing, all) = (art.stand_ins, art.textures);
        blocks.push(Block::hint(format!(
            "Plain colours stand in for {missing} of {all} textures, which are not among the files. \
             Add your own ROM to see the original game's textures."
        )));
        blocks.push(Block::Controls { controls: vec![Control::button("Game files…", Command::ManageGameFiles)] });
    }
    if let Some(cut) = shown.cut() {
        let undo = text::Text::link("Show all", CUT.reset());
        blocks.push(Block::paragraph(text![muted(format!("Nothing above y = {cut} is shown. ")), undo]));
    }
    blocks
}
