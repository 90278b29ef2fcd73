//! The table's `art`, `map`, `draw` and `box` lines, evaluated for every subtype.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use levelscope_files::tree::path;

use super::SUBTYPES;
use crate::limits;
use crate::loader::definitions::LoadContext;
use crate::loader::definitions::art::{ArtPart, Encoding, Format, FrameFile, Recipe, Tiles};
use crate::loader::definitions::expression::evaluate;
use crate::loader::{Compression, Source};
use crate::model::definitions::{Area, Condition, Look};

const TILE_BYTES: i32 = 32;
/// A full turn in the games' angle units, and the amplitude of `sin` and `cos`.
const TURN: f64 = 256.0;

struct Step {
    /// `None` for a box.
    recipe: Option<Recipe>,
    /// Left, top, right and bottom; or frame, palette line, x, y and count.
    formulas: Vec<String>,
    test: Option<String>,
}

/// What one subtype shows. Subtypes with equal plans share a look.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct LookPlan {
    hover: Option<Area>,
    stamps: Vec<Stamp>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Stamp {
    step: usize,
    frame: u16,
    palette_line: u8,
    at: [i32; 2],
}

pub struct Drawing<'a> {
    format: Format,
    root: &'a str,
    art: Vec<ArtPart>,
    mappings: String,
    steps: Vec<Step>,
}

impl<'a> Drawing<'a> {
    pub fn new(format: Format, root: &'a str) -> Self {
        Self { format, root, art: Vec::new(), mappings: String::new(), steps: Vec::new() }
    }

    /// `None` if the line is not understood.
    pub fn add(&mut self, command: &str, rest: &str) -> Option<()> {
        let (formulas, test) = rest.split_once(" if ").map_or((rest, None), |(rest, test)| (rest, Some(test.into())));
        let mut formulas: Vec<String> = formulas.split(' ').map(String::from).collect();
        match (command, formulas.len()) {
            ("art", _) => self.art = rest.split('|').map(|part| self.art_part(part)).collect::<Option<_>>()?,
            ("map", _) => self.mappings = self.path(&format!("{rest}.asm")),
            ("box", 4) => self.steps.push(Step { recipe: None, formulas, test }),
            ("draw", 2 | 4 | 5) => {
                let label = formulas[0].strip_prefix(':').map(String::from);
                if label.is_some() {
                    formulas[0] = "0".into();
                }
                let path = self.mappings.clone();
                let format = self.format;
                let mappings = FrameFile { path, encoding: Encoding::Assembly(label), format };
                let recipe = Recipe { art: self.art.clone(), mappings, dplc: None, frame: 0, palette_line: 0 };
                self.steps.push(Step { recipe: Some(recipe), formulas, test });
            }
            _ => return None,
        }
        Some(())
    }

    fn path(&self, relative: &str) -> String {
        path::normalise(&format!("{}./{relative}", self.root))
    }

    /// Parses a file name or `level`, optionally followed by a colon and the number of its first tile.
    fn art_part(&self, part: &str) -> Option<ArtPart> {
        let (file, first_tile) = part.split_once(':').unwrap_or((part, "0"));
        let compressions = [("nem", Compression::Nemesis), ("kosm", Compression::KosinskiModuled)];
        let compression = compressions.into_iter().find(|(extension, _)| path::has_extension(file, extension));
        let source = Source::new(self.path(file), compression.map_or(Compression::None, |(_, it)| it));
        let tiles = if file == "level" { Tiles::OfTheLevel } else { Tiles::File(source) };
        Some(ArtPart { tiles, offset: Some(evaluate(first_tile, &|_| None)? * TILE_BYTES) })
    }

    pub fn looks(&self, context: &mut LoadContext<'_, '_>) -> Vec<Look> {
        // A step whose files are missing draws nothing, so it is not evaluated.
        let has_files =
            |step: &Step| step.recipe.as_ref().is_none_or(|recipe| recipe.ask_for_files(context.reader).is_ok());
        let usable: Vec<bool> = self.steps.iter().map(has_files).collect();
        let mut subtypes_of = BTreeMap::<LookPlan, Vec<u16>>::new();
        for subtype in SUBTYPES {
            let mut plan = LookPlan::default();
            for (number, step) in self.steps.iter().enumerate().filter(|(number, _)| usable[*number]) {
                step.apply(number, subtype, &mut plan);
            }
            subtypes_of.entry(plan).or_default().push(subtype);
        }
        let looks = subtypes_of.into_iter().map(|(plan, subtypes)| {
            let pieces = plan.stamps.iter().filter_map(|stamp| {
                let Stamp { step, frame, palette_line, at } = *stamp;
                let recipe = Recipe { frame, palette_line, ..self.steps[step].recipe.clone()? };
                Some(context.sprite_builder.draw(context.reader, &recipe).ok()?.moved(at))
            });
            Look { when: Condition::subtype_in(subtypes), hover: plan.hover, pieces: pieces.collect() }
        });
        looks.filter(|look| look.area().is_some()).collect()
    }

    #[cfg(test)]
    pub fn last_step_can_apply(&self) -> bool {
        let applies = |step: &Step| {
            SUBTYPES.into_iter().any(|subtype| step.apply(0, subtype, &mut LookPlan::default()).is_some())
        };
        self.steps.last().is_none_or(applies)
    }
}

impl Step {
    /// `None` if the step's test fails, or a formula has no value for this subtype.
    fn apply(&self, number: usize, subtype: u16, plan: &mut LookPlan) -> Option<()> {
        let angle = f64::from(subtype) * TAU / TURN;
        let result = |formula: &str, copy: i32| {
            evaluate(formula, &|name| match name {
                "s" => Some(subtype.into()),
                "i" => Some(copy),
                "sin" => Some((angle.sin() * TURN).round() as i32),
                "cos" => Some((angle.cos() * TURN).round() as i32),
                _ => None,
            })
        };
        let value = |place: usize, usual, copy| self.formulas.get(place).map_or(Some(usual), |text| result(text, copy));
        self.test.as_ref().map_or(Some(1), |test| result(test, 0)).filter(|holds| *holds != 0)?;
        if self.recipe.is_none() {
            let area = Area::from([value(0, 0, 0)?, value(1, 0, 0)?, value(2, 0, 0)?, value(3, 0, 0)?]);
            plan.hover = Some(area).filter(|area| !area.size().contains(&0));
            return Some(());
        }
        for copy in (0..value(4, 1, 0)?).take(limits::PIECES_OF_A_LOOK) {
            let frame = value(0, 0, copy)?.try_into().ok()?;
            let palette_line = value(1, 0, copy)?.try_into().ok()?;
            plan.stamps.push(Stamp { step: number, frame, palette_line, at: [value(2, 0, copy)?, value(3, 0, copy)?] });
        }
        Some(())
    }
}
