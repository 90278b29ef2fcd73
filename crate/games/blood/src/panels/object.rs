//! The Object panel: what one object is, what can be done to it, and its fields.

use levelscope_common::wired::sentences::actions;
use levelscope_common::wired::{Lexicon, upper_first};
use levelscope_level::Field::*;
use levelscope_level::ObjectId;
use levelscope_scene::sheet::Block;
use levelscope_scene::text;
use levelscope_scene::text::{Tone, counted};
use levelscope_triggers::blood::side::About;
use levelscope_triggers::catalogue::Support;

use super::{Context, conditions, fields, items, obstacles, patrol, rows, section, status, wiring};
use crate::names::Names;
use crate::{entries, problems};

pub fn sheet(context: &Context<'_>, id: ObjectId) -> Vec<Block> {
    let names = &context.names;
    if !names.objects.contains(id) {
        return vec![Block::hint(format!("There is no {} {} at this step.", id.kind, id.number))];
    }
    let mut blocks = vec![head(names, id), status::line(names, id)];
    blocks.extend(warnings(names, id).map(|text| Block::Callout { tone: Tone::Warning, text: text.into() }));
    let mut controls = actions::buttons(names, context.view, id);
    controls.extend(context.scene.walk_from_here(context.view, id));
    blocks.extend((!controls.is_empty()).then_some(Block::Controls { controls }));
    blocks.extend(comments(names, id));
    blocks.extend(section("Patrol", true, patrol::blocks(context, id)));
    blocks.extend(section("When picked up", true, names.custom_item(id).and_then(items::effects)));
    if !names.is_magic_sprite(id) {
        blocks.extend(wiring::fold(&context.wired(), id));
    }
    blocks.extend(conditions::fold(&context.wired(), id).or_else(|| obstacles::conditions(names, id)));
    blocks.extend(obstacles::solidity(names, id));
    blocks.extend(settings(context, id));
    blocks.extend(section("All fields", false, fields::all(names, id)).map(|fold| fold.summarised("As stored")));
    blocks
}

/// "Fire door", over "Rotating sector 401 · RX 126".
fn head(names: &Names<'_>, id: ObjectId) -> Block {
    let is_rare = names.guide.purpose(id).is_some_and(|purpose| !purpose.is_common());
    let text = names.guide.title(id).filter(|_| is_rare).map_or_else(|| names.name(id), str::to_owned);
    let by_type = names.object_type(id).filter(|_| names.map.objects.contains(id) && names.custom_item(id).is_none());
    let by_type = by_type
        .map(|entry| format!("{} {}", entry.name, id.number))
        .filter(|name| *name != text && *name != format!("{text} {}", id.number));
    let by_kind = || upper_first(&format!("{} {} · type {}", id.kind, id.number, names.objects.get(id, Type)));
    let aside = [by_type.unwrap_or_else(by_kind)].into_iter().chain(entries::channels(names.objects.row(id)));
    Block::Title { text, aside: Vec::from_iter(aside).join(" · "), glyph: Some(entries::glyph(names, id)) }
}

fn settings(context: &Context<'_>, id: ObjectId) -> Option<Block> {
    let settings = fields::settings(context, id);
    let differences = context.names.differences(id);
    let summary = match &settings[..] {
        _ if !differences.is_empty() => "Unlike its document".to_owned(),
        settings => counted(settings.len(), "value"),
    };
    let difference = |text| Block::Callout { tone: Tone::Muted, text: text![problems::unlike_the_document(), text] };
    let blocks = rows(settings).into_iter().chain(differences.into_iter().map(difference));
    section("Settings", false, blocks).map(|fold| fold.summarised(summary))
}

fn warnings(names: &Names<'_>, id: ObjectId) -> impl Iterator<Item = &'static str> {
    let support = names.object_type(id).map(|entry| entry.support());
    let is_shown_only =
        support == Some(Support::ShownOnly) || (support == Some(Support::WithPhysics) && !names.has_physics);
    let shown_only = is_shown_only.then_some("What this type does, other than pass messages on, is not simulated.");
    problems::fault(names, id).into_iter().chain(shown_only)
}

fn comments<'a>(names: &Names<'a>, id: ObjectId) -> impl Iterator<Item = Block> + use<'a> {
    let about_it = names.map.side.comments.iter().filter(move |comment| comment.about == Some(About::Object(id)));
    about_it.map(|comment| Block::Callout { tone: Tone::Plain, text: format!("“{}”", comment.text).into() })
}
