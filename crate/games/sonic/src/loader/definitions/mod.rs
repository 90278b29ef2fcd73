//! Loads object definitions. The project's own come first. A SonED2 list in the same tree and the built-in table of the
//! original games replace C# definitions and fill any gaps.

mod art;
mod budget;
mod expression;
mod list;
mod names;
mod originals;
mod place;
mod problems;
mod sonlvl;
mod table;

use std::collections::BTreeMap;

use levelscope_files::ini::Section;
use levelscope_files::tree::{Reader, path};
use levelscope_level::slices::{Progress, at_once};

use crate::model::definitions::{Definition, Definitions, Look, Source};
use crate::model::{DefinitionFiles, Level, SpecialStage};
use art::SpriteBuilder;
pub(super) use expression::evaluate;
use list::List;
use place::Place;
pub(super) use place::abbreviation;
use problems::Problems;
use sonlvl::{Listed, Project};
pub(crate) use table::behaviours::RING_RADII;
use table::{Entry, Table, behaviours};

/// State shared by all readers of definitions.
struct LoadContext<'w, 't> {
    reader: &'w mut Reader<'t>,
    sprite_builder: SpriteBuilder<'w>,
    problems: Problems,
    progress: Progress,
}

/// Never fails: what cannot be read is reported and left out.
pub fn load(reader: &mut Reader<'_>, level: &Level) -> Definitions {
    at_once(async |progress| load_in_slices(reader, level, progress).await)
}

pub async fn load_in_slices(reader: &mut Reader<'_>, level: &Level, progress: Progress) -> Definitions {
    let sprite_builder = SpriteBuilder::new(&level.terrain.art);
    let mut context = LoadContext { reader, sprite_builder, problems: Problems::default(), progress };
    let (definitions, filed_under) = match &level.definition_files {
        DefinitionFiles::SonEd { base, zone } => {
            (of_soned(&mut context, level, base, *zone).await, format!("{base}.lst"))
        }
        DefinitionFiles::SonLvl { project, lists, sprites } => {
            (of_sonlvl(&mut context, level, project, lists, sprites.as_deref()).await, project.clone())
        }
    };
    context.problems.report(context.reader, &filed_under);
    definitions
}

/// The definitions in a SonED2 project's own list, without art. Empty for other projects.
pub fn load_texts(reader: &mut Reader<'_>, level: &Level) -> Definitions {
    let DefinitionFiles::SonEd { base, zone } = &level.definition_files else { return Definitions::default() };
    let mut problems = Problems::default();
    let list = List::read(reader, base, *zone, &mut problems);
    let objects = problems.or_note(list).into_iter().flat_map(|list| list.objects);
    problems.report(reader, &format!("{base}.lst"));
    Definitions { objects: objects.map(|(id, definition)| (id, vec![definition])).collect(), ..Definitions::default() }
}

pub fn load_special_stage(reader: &mut Reader<'_>, stage: &SpecialStage) -> Definitions {
    let DefinitionFiles::SonEd { base, .. } = &stage.definition_files else { return Definitions::default() };
    let mut problems = Problems::default();
    let definitions = list::read_special(reader, base, &mut problems);
    let definitions = problems.or_note(definitions).unwrap_or_default();
    problems.report(reader, &format!("{base}.lst"));
    definitions
}

async fn of_soned(context: &mut LoadContext<'_, '_>, level: &Level, base: &str, zone: Option<u8>) -> Definitions {
    let place = Place::of(level);
    // The list is in a folder beside the projects, whose folder is at the top of the disassembly.
    let root = folder_of(&path::beside(base, "../../file"));
    let table = Table::new(place.game, root);
    let list = List::read(context.reader, base, zone, &mut context.problems);
    let mut list = context.problems.or_note(list);
    let listed_ring = match &mut list {
        Some(list) => list.cut_sprites(context.reader, &mut context.problems, &context.progress).await,
        None => None,
    };
    let mut listed = list.map(|list| list.objects).unwrap_or_default();

    let mut definitions =
        Definitions { ring: listed_ring.or_else(|| table.ring(context, place)), ..Definitions::default() };
    for id in 0..=u8::MAX {
        context.progress.after(id.into(), u8::MAX.into()).await;
        let own = listed.remove(&id);
        let entry = table.entry(id, place);
        if is_replaced(place, id, own.as_ref(), entry, None) {
            definitions.replaced.insert(id);
            add(&mut definitions, id, [own]);
            continue;
        }
        let entry = entry.filter(|entry| fits(own.as_ref(), entry));
        let built_in = entry.map(|entry| table.define(context, entry, place));
        add(&mut definitions, id, [own, built_in]);
    }
    behaviours::add(&mut definitions, level, place);
    definitions
}

async fn of_sonlvl(
    context: &mut LoadContext<'_, '_>,
    level: &Level,
    file: &str,
    lists: &[String],
    sprites: Option<&str>,
) -> Definitions {
    let header =
        super::sonlvl::Project::read(context.reader, file).map(|project| project.ini.header).unwrap_or_default();
    let project = Project::new(file, &header, level.game, sprites);
    let place = Place::of(level);
    let root = root_of(file, &header);
    let sections = sonlvl::read_lists(context, lists);
    let listed = |id: u8| sections.get(&format!("{id:02X}"));
    // If the level's name is unknown, infer its zone from its C# classes.
    let classes = sections.values().filter_map(Listed::class);
    let place = classes.fold(place, |place, class| if place.zone.is_empty() { place.told_by(class) } else { place });
    context.progress.pause().await;
    let mut fallback = load_fallback_list(context, level, &root, place).await;
    let table = Table::new(place.game, root);

    let mut definitions = Definitions::default();
    for id in 0..=u8::MAX {
        context.progress.after(id.into(), u8::MAX.into()).await;
        let class = listed(id).and_then(Listed::class);
        let own = listed(id).filter(|_| class.is_none()).and_then(|listed| project.define(context, listed));
        let code = class.map(named_after);
        if listed(id).is_none() && !level.objects.iter().any(|object| object.id == id) {
            continue;
        }
        let stated = own.as_ref().or(code.as_ref());
        let place = class.map_or(place, |class| place.told_by(class));
        let entry = table.entry(id, place);
        let stand_in = fallback.objects.remove(&id);
        if is_replaced(place, id, stated, entry, stand_in.as_ref()) {
            definitions.replaced.insert(id);
            add(&mut definitions, id, [own, code]);
            continue;
        }
        let entry = entry.filter(|entry| fits(stated, entry));
        let stand_in = stand_in.filter(|stand_in| {
            stated.is_none_or(|stated| may_be(stated, &stand_in.name))
                || entry.is_some_and(|entry| names::agree(entry.words, &stand_in.name))
        });
        let built_in = entry.map(|entry| table.define(context, entry, place));
        add(&mut definitions, id, [own, stand_in, built_in, code]);
    }

    let mut first_look = |project: Project<'_>, name: &str| {
        let definition = project.define(context, sections.get(&name.to_uppercase())?)?;
        definition.looks.into_iter().find(Look::has_art)
    };
    for sprite in level.start_positions.iter().filter_map(|start| start.sprite.as_ref()) {
        definitions
            .characters
            .extend(first_look(project.for_characters(), sprite).map(|look| (Some(sprite.clone()), look)));
    }
    definitions.ring = first_look(project, "Ring").or_else(|| table.ring(context, place)).or(fallback.ring);
    behaviours::add(&mut definitions, level, place);
    definitions
}

fn add<const N: usize>(definitions: &mut Definitions, id: u8, candidates: [Option<Definition>; N]) {
    let found: Vec<_> = candidates.into_iter().flatten().collect();
    if !found.is_empty() {
        definitions.objects.insert(id, found);
    }
}

/// Whether the project reuses an ID for its own object. Sharing one word with the original's name is not a match.
fn is_replaced(
    place: Place,
    id: u8,
    stated: Option<&Definition>,
    entry: Option<&Entry>,
    stand_in: Option<&Definition>,
) -> bool {
    let Some((game, stated)) = place.game.zip(stated) else { return false };
    let is_foreign = matches!(&stated.source, Source::Code(class) if originals::is_foreign_class(class));
    // A path swapper's name says what it does, whoever wrote its class.
    if is_foreign && !entry.is_some_and(Entry::is_simulated) {
        return true;
    }
    let others = entry.map(Entry::name).into_iter().chain(stand_in.map(|stand_in| stand_in.name.as_str()));
    stated.has_name() && !originals::is_known_name(game, id, &stated.name) && !names::is_among(&stated.name, others)
}

/// Whether a table entry is for the object that the project means, since one ID can stand for several.
fn fits(stated: Option<&Definition>, entry: &Entry) -> bool {
    entry.is_simulated() || stated.is_none_or(|stated| may_be(stated, entry.words))
}

/// Whether a project's definition may be of the object that another source calls `name`.
fn may_be(stated: &Definition, name: &str) -> bool {
    !stated.has_name() || names::agree(&stated.name, name)
}

fn named_after(class: &str) -> Definition {
    Definition { name: names::of_class(class), source: Source::Code(class.to_owned()), ..Definition::default() }
}

/// A file's folder: empty, or ending in a slash.
fn folder_of(file: &str) -> String {
    file[..file.len() - path::file_name(file).len()].to_owned()
}

/// The top folder of the disassembly: as far up as the project climbs to reach its collision data.
fn root_of(project: &str, header: &Section) -> String {
    let shared_file = path::normalise(header.get("colarr1").unwrap_or(".."));
    let climb = shared_file.split('/').take_while(|part| *part == "..").count();
    folder_of(&path::beside(project, &("../".repeat(climb) + "file")))
}

#[derive(Default)]
struct FallbackList {
    objects: BTreeMap<u8, Definition>,
    ring: Option<Look>,
}

async fn load_fallback_list(
    context: &mut LoadContext<'_, '_>,
    level: &Level,
    root: &str,
    place: Place,
) -> FallbackList {
    let Some(base) = list::find(context.reader, root, &place) else { return FallbackList::default() };
    let list = List::read(context.reader, &base, level.act.map(|act| act.zone), &mut context.problems);
    let Some(mut list) = context.problems.or_note(list) else { return FallbackList::default() };
    let ring = list.cut_sprites(context.reader, &mut context.problems, &context.progress).await;
    for definition in list.objects.values_mut() {
        definition.source = Source::FallbackList(format!("{base}.lst"));
        definition.name.truncate(names::without_remark(&definition.name).len());
    }
    FallbackList { objects: list.objects, ring }
}
