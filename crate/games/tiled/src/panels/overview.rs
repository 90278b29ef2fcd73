//! What a map is and holds.

use levelscope_common::overview::{self, fold, line, part, stat, stats};
use levelscope_common::terrain::panels::PIECES;
use levelscope_common::wired::Lexicon;
use levelscope_files::tree::path;
use levelscope_level::{Field, ObjectId};
use levelscope_render::{BlendMode, Point};
use levelscope_scene::sheet::{Block, Item, Panel};
use levelscope_scene::text::counted;
use levelscope_scene::{Command, Entry, ObjectFilter};
use levelscope_triggers::catalogue::Category;
use levelscope_triggers::devices::types;

use super::property_rows;
use crate::choices::MapView;
use crate::compositor::rect;
use crate::model::triggers::{Class, key_of};
use crate::model::{Layer, Object, Part, Tileset};
use crate::objects;

/// The most objects of one sort that are looked at. A longer list is cut anyway.
const MOST_LISTED: usize = 1000;

pub fn sheet(shown: &MapView<'_>, entries: &[Entry]) -> Vec<Block> {
    let map = shown.map;
    let triggers = &shown.scene.triggers;
    let names = shown.scene.names(shown.view);
    let filter = ObjectFilter::of(0);
    let listed = |is_wanted: &dyn Fn(&Class) -> bool, aside: &dyn Fn(ObjectId) -> String| {
        let wanted = triggers.devices.iter().filter(|(_, device)| is_wanted(device.class)).take(MOST_LISTED);
        let item = |object, class| {
            line(objects::class_glyph(class), names.name(object), aside(object), Command::Select { object })
        };
        Vec::from_iter(wanted.map(|(&object, device)| item(object, device.class)))
    };
    let row = |object| names.objects().row(object);
    let place = |object| format!("{}, {}", row(object)[Field::X], row(object)[Field::Y]);
    let mut locks = [0; 8];
    for &object in triggers.devices.keys().filter(|&&object| key_of(row(object)).is_none()) {
        locks[row(object)[Field::Key] as usize % locks.len()] += 1;
    }
    let opens =
        |key| counted(key_of(row(key)).and_then(|number| locks.get(number as usize).copied()).unwrap_or(0), "lock");
    let keys = listed(&|class| class.category == Category::Key, &opens);
    let found = |secret| if row(secret).is(Field::State) { "found".into() } else { place(secret) };
    let secrets = listed(&|class| class.type_id == types::SECRET, &found);
    let start = |object: &Object| {
        let [x, y] = object.centre();
        let name = if object.name.is_empty() { "Start" } else { &object.name };
        line(objects::glyph(map, object), name, format!("{x}, {y}"), Command::Select { object: object.object_id() })
    };
    let starts = map.objects.iter().filter(|object| objects::is_start(object)).take(MOST_LISTED).map(start);
    let ends = starts.chain(listed(&|class| class.type_id == types::EXIT, &place)).collect();
    let switches = listed(&|class| class.category == Category::Switch, &|switch| {
        let channel = row(switch)[Field::TxId] as u16;
        if channel == 0 { "sends nothing".into() } else { format!("sends on {}", names.channel_word(channel)) }
    });
    let properties = Block::folded("Map properties", vec![Block::Rows { rows: property_rows(map, &map.properties) }]);
    let blocks = [
        Some(Block::title("Overview", format!("{} · {}", map.kind(), path::file_name(&map.file)))),
        Some(Block::paragraph(summary(shown))),
        stats([
            stat(entries.len(), ["object", "objects"], filter.show("")),
            stat(triggers.devices.len(), ["wired", "wired"], filter.show("wired")),
            stat(secrets.len(), ["secret", "secrets"], filter.show("secret")),
            stat(map.layers.len(), ["layer", "layers"], Command::show_panel(Panel::LAYERS)),
            stat(map.tiles.len(), ["tile", "tiles"], Command::show_panel(PIECES)),
        ]),
        part("Start to finish", "x, y", ends),
        part("Keys", "", keys),
        part("Surroundings", "", surroundings(shown)),
        fold("Switches", switches.len().to_string(), switches),
        fold("Secrets", format!("{} of {} found", row(ObjectId::LEVEL)[Field::Secrets], secrets.len()), secrets),
        overview::commonest(entries, &filter),
        fold("Maps", map.parts.len().to_string(), map.parts.iter().filter(|_| map.is_world).map(member).collect()),
        fold("Layers", "Front to back", map.layers.iter().rev().take(MOST_LISTED).map(layer).collect()),
        fold("Tilesets", counted(map.tiles.len(), "tile"), map.tilesets.iter().map(tileset).collect()),
        (!map.properties.is_empty()).then(|| properties.summarised(map.properties.iter().count().to_string())),
    ];
    blocks.into_iter().flatten().collect()
}

fn summary(shown: &MapView<'_>) -> String {
    let Some(part) = shown.map.only_part() else {
        let [width, height] = shown.area().size();
        let maps = counted(shown.map.parts.len(), "map");
        return format!("{maps} in {width} × {height} px. For a map's wiring, solidity and runner, open it alone.");
    };
    let ([columns, rows], [width, height]) = (part.cells.size(), part.grid.cell_size);
    let so_far = if part.is_infinite { " so far: it is infinite" } else { "" };
    let (kind, runner) = match part.grid.is_orthogonal() {
        true if shown.solids().is_some() => (String::new(), " It has solid ground, so you can run in it."),
        true => (String::new(), ""),
        false => (
            format!("{} ", <&str>::from(part.grid.orientation)),
            " Solidity and the runner are only for orthogonal maps.",
        ),
    };
    let triggers = &shown.scene.triggers;
    let is_left_alone =
        |object: &Object| triggers.class_of(object.object_id()).is_none() && Class::named(&object.class).is_some();
    let wiring = match !triggers.is_checked && shown.map.objects.iter().any(is_left_alone) {
        true => {
            " No object has an “rx” or a “tx”, so it is taken for another game's map, and its wiring is not checked."
        }
        false => "",
    };
    format!("{columns} × {rows} {kind}cells of {width} × {height} px{so_far}.{runner}{wiring}")
}

/// A map of a world.
fn member(part: &Part) -> Item {
    let (Point { x, y }, [left, top]) = (rect(part.area()).center(), part.position);
    Item::link(path::file_name(&part.file), format!("{left}, {top}"), Command::LookAt { x, y })
}

fn surroundings(shown: &MapView<'_>) -> Vec<Item> {
    let x = f64::from(shown.area().start[0].midpoint(shown.area().end[0]));
    let water = |y: i32| overview::water(format!("from y {y}"), Command::LookAt { x, y: y.into() });
    shown
        .map
        .water_line()
        .map(water)
        .into_iter()
        .chain(shown.map.wrap().map(|period| overview::wrap(period, x)))
        .collect()
}

fn layer(layer: &Layer) -> Item {
    let hidden = if layer.is_visible { "" } else { " · hidden" };
    let parallax = if layer.has_parallax() { " · parallax" } else { "" };
    let mode = if layer.mode == BlendMode::Normal { String::new() } else { format!(" · {}", layer.mode.name()) };
    Item::link(
        layer.full_name(),
        format!("{}{parallax}{mode}{hidden}", <&str>::from(&layer.content)),
        Command::show_panel(Panel::LAYERS),
    )
}

fn tileset(tileset: &Tileset) -> Item {
    Item::link(tileset.name.as_str(), counted(tileset.tiles.len(), "tile"), Command::show_panel(PIECES))
}
