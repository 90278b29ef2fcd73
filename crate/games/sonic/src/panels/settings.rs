//! What goes under the list of layers: the choices of art, water and wrap.

use levelscope_common::terrain::pieces;
use levelscope_common::terrain::settings::ANIMATED;
use levelscope_common::terrain::words::hex;
use levelscope_level::terrain::Frame;
use levelscope_scene::setting::{Setting, Value};
use levelscope_scene::sheet::{Block, Control, Row};
use levelscope_scene::{WATER_LINE, WaterLine};

use crate::choices::LevelView;
use crate::model::{BACKGROUND, FOREGROUND};
use crate::settings::{Priority, ZoneChoice};
use crate::{layers, settings};

/// The wrap heights that the games use.
const USUAL_WRAPS: [u16; 2] = [0x800, 0x1000];

pub fn sheet(shown: &LevelView<'_>) -> Vec<Block> {
    let rows = [Some(priority(shown)), palette(shown), layout(shown), time_zone(shown), Some(wrap(shown))];
    let rows = Block::Rows { rows: rows.into_iter().flatten().collect() };
    let wrap_note = shown.level.wrap().map(|period| Block::hint(format!("The game wraps this act at {period} px.")));
    let is_replaced = shown.view.shows(layers::SCROLLING_BACKGROUND) && shown.planes().contains(&BACKGROUND);
    let background_note = is_replaced.then(|| Block::hint("While the background is shown flat, it does not scroll."));
    let lit = pieces::clear_highlight(shown);
    [background_note, animated(shown), Some(rows), wrap_note, lit, water(shown)].into_iter().flatten().collect()
}

/// A row that sets a setting to one of some values.
fn choice<T: Value + PartialEq>(
    label: &str,
    setting: &Setting<T>,
    current: T,
    values: impl IntoIterator<Item = (T, impl Into<String>)>,
) -> Row {
    let values: Vec<_> = values.into_iter().collect();
    let chosen = values.iter().position(|(value, _)| *value == current).unwrap_or(0);
    let choices = values.into_iter().map(|(value, name)| (name.into(), setting.set(value)));
    Row::control(label, Control::choice(chosen, choices))
}

fn priority(shown: &LevelView<'_>) -> Row {
    let values = [(Priority::Both, "Both"), (Priority::Low, "Low"), (Priority::High, "High")];
    choice("Tile priority", &settings::PRIORITY, shown.priority(), values)
}

fn animated(shown: &LevelView<'_>) -> Option<Block> {
    let is_on = shown.frame() == Frame::Animated;
    let toggle = Control::toggle("Animated tiles", is_on, ANIMATED.set(!is_on));
    (!shown.terrain().art.animation.is_empty()).then(|| Block::Controls { controls: vec![toggle] })
}

fn palette_names<'a>(shown: &LevelView<'a>) -> impl Iterator<Item = (usize, &'a str)> {
    shown.level.palettes.iter().map(|palette| palette.name.as_str()).enumerate()
}

fn palette(shown: &LevelView<'_>) -> Option<Row> {
    let has_several = shown.level.palettes.len() > 1;
    has_several.then(|| choice("Palette", &settings::PALETTE, shown.palette_number(), palette_names(shown)))
}

fn layout(shown: &LevelView<'_>) -> Option<Row> {
    let states = [false, true].into_iter().zip(&shown.level.layout_swap.as_ref()?.states);
    Some(choice("Layout", &settings::SWAPPED, shown.view.get(&settings::SWAPPED), states))
}

fn time_zone(shown: &LevelView<'_>) -> Option<Row> {
    shown.level.objects.first()?.time_zones?;
    let zones = ZoneChoice::all().map(|zone| (Some(zone), zone.text()));
    Some(choice("Objects of time zone", &settings::TIME_ZONE, Some(ZoneChoice(shown.time_zone())), zones))
}

fn wrap(shown: &LevelView<'_>) -> Row {
    let own_height = u16::try_from(shown.terrain().pixel_size(FOREGROUND)[1]).ok();
    let mut periods: Vec<u16> = [Some(0), own_height, shown.level.wrap(), shown.wrap()].into_iter().flatten().collect();
    periods.extend(USUAL_WRAPS);
    periods.sort_unstable();
    periods.dedup();
    let name = |period| match period {
        0 => "None".to_owned(),
        _ => format!("{period} px"),
    };
    choice(
        "Vertical wrap",
        &settings::WRAP,
        Some(shown.wrap().unwrap_or(0)),
        periods.into_iter().map(|period| (Some(period), name(period))),
    )
}

fn water(shown: &LevelView<'_>) -> Option<Block> {
    // A moved water line affects the runner, so its control stays visible when the layer is off.
    let moved = shown.moved_water_height();
    let line = shown.water_line().or(moved)?;
    let known = shown.known_water_heights();
    let bottom = u16::try_from(shown.size()[1]).unwrap_or(u16::MAX);
    let lowest = known.iter().copied().fold(bottom.max(line), u16::max);
    let slider = Control::slider(line, 0, lowest, WATER_LINE.reset());
    let mut rows = vec![Row::control("Water line", slider).raw(hex(line))];
    if shown.level.palettes.len() > 1 {
        let palettes = [(0, "A blue tint")].into_iter().chain(palette_names(shown).skip(1));
        rows.push(choice(
            "Colours",
            &settings::WATER_PALETTE,
            Some(shown.water_palette_number().unwrap_or(0)),
            palettes.map(|(number, name)| (Some(number), name)),
        ));
    }
    let source = match (shown.level.water, known.first()) {
        (Some(water), _) => format!("The project puts the water at {}.", hex(water.height)),
        (None, Some(start)) => format!("The project gives no height. In the game the water starts at {}.", hex(start)),
        (None, None) if moved.is_some() => "This level has no water in the project or in the game.".to_owned(),
        (None, None) => "This level has no water, so the runner stays dry until you move the line.".to_owned(),
    };
    let below = if line >= bottom { " The line is now below the level, so all of it is dry." } else { "" };
    let mut blocks = vec![Block::Rows { rows }, Block::hint(source + below)];
    if moved.is_some() {
        let reset = Control::button("Reset the water line", WATER_LINE.reset());
        blocks.push(Block::Controls { controls: vec![reset] });
    }
    if known.len() > 1 {
        blocks.extend([Block::hint("The game moves it along the route:"), water_steps(known, line)]);
    }
    Some(Block::section("Water", blocks))
}

fn water_steps(heights: &[u16], line: u16) -> Block {
    let button = |(&height, step): (&u16, usize)| {
        Control::button(format!("{step}. {}", hex(height)), WATER_LINE.set(Some(WaterLine::At(height))))
            .primary(height == line)
    };
    Block::Controls { controls: heights.iter().zip(1..).map(button).collect() }
}
