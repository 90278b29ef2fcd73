//! The projects of special stages: a grid of object IDs, with no terrain.

use levelscope_files::tree::{Reader, path};
use levelscope_level::Diagnostic;
use levelscope_level::terrain::Grid;

use super::values::Values;
use crate::limits;
use crate::loader::recipe::{ColourFormat, Excerpt, Listing, StartRecipe};
use crate::loader::{Source, palette, placement};
use crate::model::{DefinitionFiles, SpecialStage};

pub struct StageRecipe {
    name: String,
    definitions: String,
    size: [usize; 2],
    layout: Source,
    starts: Vec<StartRecipe>,
    colours: Vec<Excerpt>,
}

pub fn recipe(values: &mut Values<'_>) -> Result<StageRecipe, Diagnostic> {
    let definitions = values.path("the object definitions")?;
    // A stage is nothing but its layout.
    let compression = values.compression("layout")?.ok_or_else(|| values.problems.remove(0))?;
    // Fields are read in the order in which they are written here.
    Ok(StageRecipe {
        size: [values.at_most("the width", limits::STAGE_SIDE)?, values.at_most("the height", limits::STAGE_SIDE)?],
        layout: Source::new(values.path("the layout")?, compression),
        starts: super::starts(values)?,
        colours: super::palettes(values)?.swap_remove(0).excerpts,
        name: title(path::stem(values.project)),
        definitions,
    })
}

/// "SS1" is "Special Stage 1".
fn title(stem: &str) -> String {
    match stem.strip_prefix("SS").filter(|rest| rest.starts_with(|next: char| next.is_ascii_digit())) {
        Some(rest) => format!("Special Stage {rest}"),
        None => stem.to_owned(),
    }
}

impl StageRecipe {
    pub fn listing(&self) -> Listing {
        let layout = Some(self.layout.path.to_lowercase());
        Listing { section: None, name: self.name.clone(), layout, files: Vec::new() }
    }

    pub fn assemble(self, reader: &mut Reader<'_>) -> Result<SpecialStage, Diagnostic> {
        let start_positions = placement::start_positions(reader, &self.starts);
        let palette = palette::read(reader, "Normal", &self.colours, ColourFormat::MegaDrive);
        let bytes = self.layout.read(reader)?;
        let [width, height] = self.size;
        if bytes.len() < width * height {
            let message = format!("it holds {} cells, too few for {width} × {height}", bytes.len());
            reader.report(Diagnostic::warning(&self.layout.path, message));
        }
        Ok(SpecialStage {
            name: self.name,
            cells: Grid::from_fn(width, height, |column, row| bytes.get(row * width + column).copied().unwrap_or(0)),
            start_positions,
            palette,
            definition_files: DefinitionFiles::SonEd { base: self.definitions, zone: None },
            definitions: Default::default(),
        })
    }
}
