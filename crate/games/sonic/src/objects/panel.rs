//! The Object panel: what a placed object is, what its parameter means, and controls to try other values.

use levelscope_common::terrain::words;
use levelscope_common::terrain::words::hex;
use levelscope_common::wired::upper_first;
use levelscope_level::ObjectId;
use levelscope_level::terrain::Flip;
use levelscope_scene::sheet::{Block, Control, Row};
use levelscope_scene::text;
use levelscope_scene::text::{Text, Tone};

use super::trials::{try_flip, try_subtype};
use super::wording::yes_or_no;
use super::{browser, stored, trials, wording};
use crate::choices::LevelView;
use crate::model::definitions::{Bitfield, Definition};
use crate::model::{ObjectFormat, PlacedObject};

/// A field with more values than this is changed by its bits.
const MOST_CHOICES: usize = 256;

/// The selected object, with the values that are being tried.
struct Selected {
    object: ObjectId,
    placed: PlacedObject,
    /// The parameter's width in bits.
    width: u32,
}

pub fn sheet(shown: &LevelView<'_>, object: ObjectId) -> Vec<Block> {
    let Some(own) = stored(shown, object) else { return Vec::new() };
    let placed = trials::tried(shown, object, own);
    let selected = Selected { object, placed, width: trials::largest_subtype(shown.level).count_ones() };
    // The stored value picks the definition, so the fields do not change while the user tries other values.
    let explaining = shown.object_art.definitions.explaining(own.id, own.subtype);

    let aside = format!("Object {} · ID {}", object.number, hex(own.id));
    let glyph = Some(shown.object_art.role(own.id).glyph());
    let meaning = upper_first(&super::meaning(shown, &placed));
    let mut blocks = vec![
        Block::Title { text: shown.object_art.name(own.id), aside, glyph },
        Block::Status { tag: format!("Subtype {}", hex(placed.subtype)).into(), text: meaning.into() },
    ];
    let figure = shown.object_art.object_figure(own.id, (&placed).into(), String::new());
    blocks.extend(figure.map(|figure| Block::Figures { figures: vec![figure] }));
    if placed != *own {
        let stored = format!(
            "Trying other values. The file has {}, {}, and the runner and buttons keep to that. ",
            hex(own.subtype),
            words::flip(own.flip)
        );
        blocks.push(Block::Callout {
            tone: Tone::Warning,
            text: text![stored, Text::link("Restore", trials::restore(object))],
        });
    }
    let placement = Block::Rows { rows: selected.placement(shown.level.object_format) };
    let sources = Block::Rows { rows: selected.sources(shown, explaining) };
    blocks.extend([
        Block::section("Parameter", selected.parameter(explaining)).summarised("Edit to try a change"),
        Block::folded("Placement", vec![placement]).summarised(format!("at {}, {}", placed.x, placed.y)),
        Block::folded("Where this comes from", vec![sources]).summarised("Its definitions"),
    ]);
    blocks
}

impl Selected {
    fn parameter(&self, definition: Option<&Definition>) -> Vec<Block> {
        let subtype = self.placed.subtype;
        let largest = u16::MAX >> (u16::BITS - self.width);
        let number = Control::number(subtype, 0, largest, try_subtype(self.object, subtype));
        let mut rows = vec![
            Row::control("Subtype", number).raw(hex(subtype)),
            Row::new("Bits", Text::join((0..self.width).rev().map(|bit| self.bit(bit)), " ")),
        ];
        rows.extend(definition.and_then(|definition| self.named_subtype(definition)));
        let fields: Vec<_> =
            definition.into_iter().flat_map(|definition| definition.bitfields_of((&self.placed).into())).collect();
        rows.extend(fields.iter().map(|field| self.field(field)));

        let mut blocks = vec![Block::Rows { rows }];
        let outside = fields.iter().fold(subtype, |bits, field| bits & !field.mask);
        if outside != 0 && !definition.is_some_and(|definition| definition.explains(subtype)) {
            blocks.push(Block::hint(format!("{}: set, but no definition says what for.", wording::bits(outside))));
        }
        blocks
    }

    /// A digit that flips its bit when it is clicked.
    fn bit(&self, bit: u32) -> Text {
        let digit = (self.placed.subtype >> bit & 1).to_string();
        Text::link(digit, try_subtype(self.object, self.placed.subtype ^ 1 << bit))
    }

    /// A choice among subtypes, with `otherwise` added if none of them is the present one.
    fn choice(&self, mut choices: Vec<(u16, String)>, otherwise: String) -> Control {
        let chosen = choices.iter().position(|(subtype, _)| *subtype == self.placed.subtype).unwrap_or_else(|| {
            choices.push((self.placed.subtype, otherwise));
            choices.len() - 1
        });
        Control::choice(chosen, choices.into_iter().map(|(subtype, text)| (text, try_subtype(self.object, subtype))))
    }

    fn named_subtype(&self, definition: &Definition) -> Option<Row> {
        let named = definition.named_subtypes.iter().take(MOST_CHOICES);
        let choices: Vec<_> = named.map(|(subtype, name)| (*subtype, name.clone())).collect();
        (!choices.is_empty()).then(|| Row::control("Kind", self.choice(choices, "another".into())))
    }

    fn field(&self, field: &Bitfield) -> Row {
        let subtype = self.placed.subtype;
        let label = wording::field_label(field);
        let unnamed = format!("{}, which has no text", field.value(subtype));
        let row = if field.texts.len() > MOST_CHOICES {
            Row::new(label, field.text(subtype).map_or(unnamed, String::from))
        } else {
            let choices = field.texts.iter().map(|(value, text)| (field.with_value(subtype, *value), text.clone()));
            Row::control(label, self.choice(choices.collect(), unnamed))
        };
        row.raw(wording::pattern(subtype, field.mask, self.width))
    }

    fn placement(&self, format: ObjectFormat) -> Vec<Row> {
        let PlacedObject { x, y, id, flip, .. } = self.placed;
        let mut rows = vec![
            Row::new("ID", Text::link(hex(id), browser::show(id))),
            Row::new("Position", format!("{x}, {y}")).raw(format!("{}, {}", hex(x), hex(y))),
        ];
        if format != ObjectFormat::Crackers {
            let toggle = |label, on, flip| Row::control(label, Control::toggle("", on, try_flip(self.object, flip)));
            rows.push(toggle("Flipped left to right", flip.x, Flip { x: !flip.x, ..flip }));
            rows.push(toggle("Flipped upside down", flip.y, Flip { y: !flip.y, ..flip }));
        }
        let zones = self.placed.time_zones;
        let flags = [
            ("Remembers its state", self.placed.remember),
            ("Loads from further away", self.placed.long_distance),
            ("Loads at any height", self.placed.load_at_any_y),
            ("In the past", zones.map(|zones| zones.past)),
            ("In the present", zones.map(|zones| zones.present)),
            ("In the future", zones.map(|zones| zones.future)),
        ];
        rows.extend(flags.into_iter().filter_map(|(label, flag)| Some(Row::new(label, yes_or_no(flag?)))));
        rows.extend(self.placed.subtype2.map(|second| Row::new("Second subtype", hex(second))));
        rows
    }

    fn sources(&self, shown: &LevelView<'_>, explaining: Option<&Definition>) -> Vec<Row> {
        let definitions = &shown.object_art.definitions;
        let id = self.placed.id;
        let drawing = definitions.look(id, (&self.placed).into()).map(|(owner, _)| owner);
        let row = |(label, owner): (&str, Option<&Definition>)| {
            Row::new(label, owner.map_or("no definition".to_owned(), |owner| wording::source(&owner.source)))
        };
        [("Name", definitions.naming(id)), ("Fields", explaining), ("Picture", drawing)].map(row).into()
    }
}
