//! SonED2 projects: a `.sep` file for each level.

mod act;
mod current;
mod first;
mod special;
pub(super) mod values;

use levelscope_files::tree::{Reader, path};
use levelscope_level::Diagnostic;

use super::assemble::assemble;
use super::recipe::{Excerpt, Listing, PaletteRecipe, Recipe, StartRecipe};
use crate::limits;
use crate::model::{Act, Game, Level, PALETTE_COLOURS, SpecialStage};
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
    Ok(match parse(project, &reader.text_within(project, limits::PROJECT_BYTES)?) {
        Ok(Project::Level(recipe)) => recipe.listing(None),
        Ok(Project::SpecialStage(recipe)) => recipe.listing(),
        // An unreadable project is still listed, so that opening it shows the error.
        Err(_) => Listing { section: None, name: path::stem(project).to_owned(), layout: None, files: Vec::new() },
    })
}

pub fn read_soned_level(reader: &mut Reader<'_>, project: &str) -> Result<SonEdLevel, Diagnostic> {
    Ok(match parse(project, &reader.text_within(project, limits::PROJECT_BYTES)?)? {
        Project::Level(recipe) => SonEdLevel::Level(Box::new(assemble(reader, *recipe)?)),
        Project::SpecialStage(recipe) => SonEdLevel::SpecialStage(Box::new(recipe.assemble(reader)?)),
    })
}

fn parse(project: &str, text: &str) -> Result<Project, Diagnostic> {
    let values = &mut Values::new(project, text);
    let kind = values.text("its type")?;
    Ok(match kind.to_ascii_lowercase().as_str() {
        "level" => Project::Level(Box::new(current::recipe(values)?)),
        "1" => Project::Level(Box::new(first::recipe(values)?)),
        "s1ss" => Project::SpecialStage(Box::new(special::recipe(values)?)),
        _ => {
            let message = format!("the project type {kind:?} is not supported; Levelscope reads Level, 1 and S1SS");
            return Err(values.error(message));
        }
    })
}

/// Reads the zone and act numbers. Returns a closure, since the game is only known later in the file.
fn act_numbers(values: &mut Values<'_>) -> Result<impl Fn(Game) -> Act + use<>, Diagnostic> {
    let (zone, number) = (values.hexadecimal("the zone ID")?, values.hexadecimal("the act ID")?);
    let project = values.project.to_owned();
    Ok(move |game| act::of_project(&project, Act::new(game, zone, number)))
}

fn title(project: &str, act: Act) -> String {
    act.title().unwrap_or_else(|| path::stem(project).to_owned())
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
