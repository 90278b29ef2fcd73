//! SonED2 projects: a `.sep` file for each level.

mod act;
mod current;
mod first;
mod special;
pub(super) mod values;

use levelscope_files::tree::{Reader, path};
use levelscope_level::Diagnostic;

use super::assemble::assemble;
use super::layout::LayoutRecipe;
use super::recipe::{
    ArtRecipe, CollisionRecipe, ColourFormat, Excerpt, Listing, Origin, PaletteRecipe, Recipe, StartRecipe,
};
use crate::limits;
use crate::model::{Act, DefinitionFiles, Game, Level, ObjectFormat, PALETTE_COLOURS, SpecialStage};
use special::StageRecipe;
use values::Values;

pub enum SonEdLevel {
    Level(Box<Level>),
    SpecialStage(Box<SpecialStage>),
}

enum Project {
    Level(Box<Recipe>),
    SpecialStage(Box<StageRecipe>),
}

pub fn list_soned_level(reader: &mut Reader<'_>, project: &str) -> Result<Listing, Diagnostic> {
    Ok(match parse(&mut Values::new(project, &reader.text_within(project, limits::PROJECT_BYTES)?)) {
        Ok(Project::Level(recipe)) => recipe.listing(None),
        Ok(Project::SpecialStage(recipe)) => recipe.listing(),
        // An unreadable project is still listed, so that opening it shows the error.
        Err(_) => Listing { section: None, name: path::stem(project).to_owned(), layout: None, files: Vec::new() },
    })
}

pub fn read_soned_level(reader: &mut Reader<'_>, project: &str) -> Result<SonEdLevel, Diagnostic> {
    let text = reader.text_within(project, limits::PROJECT_BYTES)?;
    let mut values = Values::new(project, &text);
    let parsed = parse(&mut values);
    values.problems.into_iter().for_each(|problem| reader.report(problem));
    Ok(match parsed? {
        Project::Level(recipe) => SonEdLevel::Level(Box::new(assemble(reader, *recipe)?)),
        Project::SpecialStage(recipe) => SonEdLevel::SpecialStage(Box::new(recipe.assemble(reader)?)),
    })
}

fn parse(values: &mut Values<'_>) -> Result<Project, Diagnostic> {
    let kind = values.text("its type")?;
    Ok(match kind.to_ascii_lowercase().as_str() {
        "level" => Project::Level(Box::new(current::recipe(values)?)),
        "1" => Project::Level(Box::new(first::sonic_1_recipe(values)?)),
        "2" => Project::Level(Box::new(first::sonic_2_recipe(values)?)),
        "s1ss" => Project::SpecialStage(Box::new(special::recipe(values)?)),
        _ => {
            let message = format!("the project type {kind:?} is not supported; Levelscope reads Level, 1, 2 and S1SS");
            return Err(values.error(message));
        }
    })
}

/// The values that every level's project begins with.
struct Heading<'a> {
    project: &'a str,
    zone: u8,
    act: u8,
    definitions: String,
}

impl<'a> Heading<'a> {
    fn read(values: &mut Values<'a>) -> Result<Self, Diagnostic> {
        let (zone, act) = (values.hexadecimal("the zone ID")?, values.hexadecimal("the act ID")?);
        Ok(Self { project: values.project, zone, act, definitions: values.path("the object definitions")? })
    }

    /// A recipe that has only its terrain's art so far.
    fn recipe(self, game: Game, object_format: ObjectFormat, art: ArtRecipe, layout: LayoutRecipe) -> Recipe {
        let is_known_game = object_format != ObjectFormat::Crackers;
        let act = is_known_game.then(|| act::of_project(self.project, Act::new(game, self.zone, self.act)));
        Recipe {
            origin: Origin::of(self.project),
            name: act.and_then(Act::title).unwrap_or_else(|| path::stem(self.project).to_owned()),
            game,
            act,
            art,
            layout,
            layout_swap: None,
            collision: CollisionRecipe::default(),
            palettes: Vec::new(),
            colour_format: ColourFormat::MegaDrive,
            extra_colours: Vec::new(),
            extra_water_colours: Vec::new(),
            object_format,
            object_class: None,
            objects: None,
            rings: None,
            extra_objects: None,
            starts: Vec::new(),
            water: None,
            time_zone: None,
            definition_files: DefinitionFiles::SonEd { base: self.definitions, zone: Some(self.zone) },
        }
    }
}

/// Reads the start positions. The project's names for them are unreliable.
fn starts(values: &mut Values<'_>) -> Result<Vec<StartRecipe>, Diagnostic> {
    let sources = values.list("start positions", |values| values.plain("a start position"))?;
    let is_alone = sources.len() == 1;
    let start = |(source, number)| {
        let name = if is_alone { "Start".to_owned() } else { format!("Start {number}") };
        StartRecipe { name, sprite: None, source, offset: 0 }
    };
    Ok(sources.into_iter().zip(1..).map(start).collect())
}

/// The project numbers the colours of both palettes in one sequence.
fn palettes(values: &mut Values<'_>) -> Result<Vec<PaletteRecipe>, Diagnostic> {
    let ranges = values.list("palette files", |values| {
        let (start, count) = (values.number("a palette's start")?, values.number("a palette's length")?);
        Ok((start..start + count, values.plain("a palette file")?))
    })?;
    let palette = |name: &str, first: usize| {
        let excerpts = ranges.iter().filter_map(|(range, source)| {
            let (start, end) = (range.start.max(first), range.end.min(first + PALETTE_COLOURS));
            let (from, to) = (start - range.start, start - first);
            (start < end).then(|| Excerpt { source: source.clone(), from, to, count: end - start })
        });
        PaletteRecipe { name: name.to_owned(), excerpts: excerpts.collect() }
    };
    let second = Some(palette("Second", PALETTE_COLOURS)).filter(|second| !second.excerpts.is_empty());
    Ok([palette("Normal", 0)].into_iter().chain(second).collect())
}
