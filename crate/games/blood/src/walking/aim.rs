//! The words for what a walker aims at.

use levelscope_common::wired::Lexicon;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::view::RunView;
use levelscope_scene::walkable::Aim;
use levelscope_triggers::blood;
use levelscope_triggers::blood::geometry::neighbour;
use levelscope_triggers::catalogue::Category;

use super::use_key;
use crate::entries;
use crate::names::Names;
use crate::panels::status;
use crate::plan::{Appearance, Family, is_wired};

pub fn describe(names: &Names<'_>, run: RunView<'_>, aim: blood::Aim) -> Option<Aim> {
    let object = aim.pushed.or(aim.attacked).or_else(|| of_note(names, aim.seen?.object))?;
    let row = names.objects.row(object);
    let is_too_far = aim.pushed.is_none() && (row.is(Push) || row.is(WallPush));
    let hint = is_too_far.then(|| Text::toned(Tone::Muted, "Go closer to use it"));
    let attack = if names.role(object).1 == Category::Thing { "Break" } else { "Shoot" };
    Some(Aim {
        name: names.name(object),
        glyph: entries::glyph(names, object),
        state: Text::join(status::tag(names, object).into_iter().chain(hint), " · "),
        on_use: aim.pushed.map(|target| use_key::outcome(names, run, target)),
        on_attack: (aim.attacked == Some(object)).then_some(attack),
    })
}

/// The object itself if it is more than scenery. A wall stands for the door or the lift behind it.
fn of_note(names: &Names<'_>, seen: ObjectId) -> Option<ObjectId> {
    let is_of_note = |&id: &ObjectId| {
        let row = names.objects.row(id);
        names.guide.purpose(id).is_some()
            || match id.kind {
                ObjectKind::Sector => row.is(Type) || row.is(Push) || row.is(WallPush),
                ObjectKind::Wall => is_wired(row),
                _ => Appearance::of(id, row).family > Family::Markers,
            }
    };
    let behind = (seen.kind == ObjectKind::Wall).then(|| neighbour(names.objects, seen)).flatten();
    [seen].into_iter().chain(behind).find(is_of_note)
}
