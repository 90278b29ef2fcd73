//! The Definitions panel: every object that the project knows, placed or not.

use levelscope_common::terrain::words;
use levelscope_common::terrain::words::hex;
use levelscope_scene::Command;
use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Block, Control, Dock, Item, Panel, Row};
use levelscope_scene::text::{Text, Tone, counted};
use levelscope_scene::view::View;

use super::wording::yes_or_no;
use super::{ObjectArt, wording};
use crate::model::definitions::{Bitfield, Defaults, Definition, Look, Variant};
use crate::settings::DEFINITION;

pub const PANEL: &str = "definitions";
static SEARCH: Setting<String> = Setting::draft("_definitions.search", String::new());
static PAGE: Setting<usize> = Setting::draft("_definitions.page", 0);
static PICTURE_PAGE: Setting<usize> = Setting::draft("_definitions.pictures", 0);

const ROWS_PER_PAGE: usize = 128;
const PICTURES_PER_PAGE: usize = 24;
const TEXTS_LISTED: usize = 32;

pub fn panel(object_art: &ObjectArt) -> Option<Panel> {
    (!object_art.definitions.objects.is_empty()).then(|| Panel::new(PANEL, "Definitions", Dock::Lists))
}

pub fn show(id: u8) -> Command {
    let open = [DEFINITION.set(Some(id)), PICTURE_PAGE.reset()];
    Command::All { commands: open.into_iter().chain([Command::ShowPanel { panel: PANEL.into() }]).collect() }
}

/// `placed` is the ID of each object in the level.
pub fn sheet(object_art: &ObjectArt, view: &View<'_>, placed: &[u8]) -> Vec<Block> {
    let uses = |id| match placed.iter().filter(|&&own| own == id).count() {
        0 => "not placed".to_owned(),
        count => format!("{count} placed"),
    };
    match view.get(&DEFINITION).filter(|&id| !object_art.definitions.of(id).is_empty()) {
        Some(id) => {
            let back = Block::Controls { controls: vec![Control::button("All definitions", DEFINITION.reset())] };
            let title = Block::title(object_art.name(id), format!("ID {}, {}", hex(id), uses(id)));
            [back, title].into_iter().chain(details(object_art, view, id)).collect()
        }
        None => index(object_art, view, uses),
    }
}

fn index(object_art: &ObjectArt, view: &View<'_>, uses: impl Fn(u8) -> String) -> Vec<Block> {
    let search = view.get(&SEARCH);
    let matches = |id: &u8| {
        let line = format!("{} {}", hex(*id), object_art.name(*id)).to_lowercase();
        search.split_whitespace().all(|word| line.contains(&word.to_lowercase()))
    };
    let ids: Vec<u8> = object_art.definitions.objects.keys().copied().filter(matches).collect();
    let (page, pager) = view.page(&PAGE, ids.len(), ROWS_PER_PAGE);
    let item = |&id: &u8| Item {
        margin: Text::toned(Tone::Code, hex(id)),
        ..Item::link(object_art.name(id), uses(id), show(id))
    };
    let command = Command::All { commands: vec![PAGE.reset(), SEARCH.reset()] };
    let blocks = [
        Block::Controls {
            controls: vec![Control::Search { label: "Search definitions".into(), value: search, command }],
        },
        Block::hint(counted(ids.len(), "definition")),
        Block::List { items: ids[page].iter().map(item).collect() },
    ];
    blocks.into_iter().chain(pager).collect()
}

fn details(object_art: &ObjectArt, view: &View<'_>, id: u8) -> Vec<Block> {
    let Defaults { subtype, flip, .. } =
        object_art.definitions.naming(id).map(|first| first.defaults).unwrap_or_default();
    let figure = object_art.object_figure(id, Variant { subtype, flip }, "With its defaults".into());
    let simulated = object_art.definitions.of(id).iter().position(|definition| definition.is_simulated);
    let overruled = |number| {
        simulated.filter(|&simulated| simulated != number).map(|_| {
            Block::hint("These are the file's own words. The other panels and the runner call the paths 1 and 2.")
        })
    };
    let section = |(number, definition): (usize, &Definition)| Block::Section {
        aside: String::new(),
        title: format!("From {}", wording::source(&definition.source)),
        open: number == simulated.unwrap_or(0),
        blocks: overruled(number).into_iter().chain(describe(object_art, view, definition)).collect(),
    };
    let sections = object_art.definitions.of(id).iter().enumerate().map(section);
    figure.map(|figure| Block::Figures { figures: vec![figure] }).into_iter().chain(sections).collect()
}

fn describe(object_art: &ObjectArt, view: &View<'_>, definition: &Definition) -> Vec<Block> {
    let Defaults { subtype, flag, flip, remember } = definition.defaults;
    let mut rows = vec![Row::new("Name", definition.name.as_str())];
    if definition.states_defaults() {
        rows.extend([
            Row::new("Default subtype", hex(subtype)),
            Row::new("Default flips", words::flip(flip)),
            Row::new("Default remember flag", yes_or_no(remember)),
            Row::new("Default unknown flag", yes_or_no(flag)),
        ]);
    }
    let mut blocks = vec![Block::Rows { rows }];
    if !definition.named_subtypes.is_empty() {
        blocks.push(Block::folded("Named subtypes", texts(definition.named_subtypes.iter())));
    }
    let fields = definition.bitfields.iter().enumerate();
    blocks.extend(fields.map(|(number, own)| field(own, definition.dependants.contains(&number))));
    blocks.extend(pictures(object_art, view, definition));
    blocks
}

fn field(field: &Bitfield, chooses_picture: bool) -> Block {
    let parts =
        [field.name.as_str(), &wording::bits(field.mask), if chooses_picture { "chooses the picture" } else { "" }];
    let title = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    Block::folded(title, texts(field.texts.iter()))
}

fn texts<'a>(texts: impl ExactSizeIterator<Item = (&'a u16, &'a String)>) -> Vec<Block> {
    let more = texts.len().saturating_sub(TEXTS_LISTED);
    let item = |(value, text): (&u16, &String)| Item {
        margin: Text::toned(Tone::Code, hex(*value)),
        ..Item::new(text.as_str())
    };
    let list = Block::List { items: texts.take(TEXTS_LISTED).map(item).collect() };
    [list].into_iter().chain((more > 0).then(|| Block::hint(format!("and {more} more")))).collect()
}

/// The frames of an animation, or else each look with the first subtype that has it.
fn pictures(object_art: &ObjectArt, view: &View<'_>, definition: &Definition) -> Vec<Block> {
    let first_subtype = |look: &Look| {
        let bits = look.when.tests.iter().map(|test| test.any_of.first());
        bits.filter(|_| definition.looks.len() > 1).flatten().copied().reduce(|all, bits| all | bits).map(hex)
    };
    let mut shown: Vec<(&Look, String)> = match &definition.animation[..] {
        [] | [_] => definition.looks.iter().map(|look| (look, first_subtype(look).unwrap_or_default())).collect(),
        frames => frames.iter().map(|(look, delay)| (look, counted(*delay, "frame"))).collect(),
    };
    shown.retain(|(look, _)| look.has_art());
    let (page, pager) = view.page(&PICTURE_PAGE, shown.len(), PICTURES_PER_PAGE);
    let figures: Vec<_> = shown.drain(page).filter_map(|(look, caption)| object_art.figure(look, caption)).collect();
    (!figures.is_empty()).then_some(Block::Figures { figures }).into_iter().chain(pager).collect()
}
