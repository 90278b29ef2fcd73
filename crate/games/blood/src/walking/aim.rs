//! The words for what a walker aims at.

use levelscope_common::wired::Lexicon;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::view::RunView;
use levelscope_scene::walkable::Aim;
use levelscope_triggers::blood;
use levelscope_triggers::blood::geometry::{Hit, Point, neighbour};
use levelscope_triggers::catalogue::Category;

use super::use_key;
use crate::entries;
use crate::names::Names;
use crate::panels::status;
use crate::plan::{Appearance, Family, is_wired};

/// How far from a letter a look still reads its sign.
const SIGN_REACH: i64 = 768;

pub fn describe(names: &Names<'_>, run: RunView<'_>, aim: blood::Aim) -> Option<Aim> {
    let Some(object) = aim.pushed.or(aim.attacked).or_else(|| of_note(names, aim.seen?.object)) else {
        return sign_at(names, aim.seen?);
    };
    let hint = aim.pushed.is_none().then(|| why_unusable(names, object)).flatten();
    let hint = hint.map(|hint| Text::toned(Tone::Muted, hint));
    let attack = if names.role(object).1 == Category::Thing { "Break" } else { "Shoot" };
    Some(Aim {
        name: names.name(object),
        glyph: entries::glyph(names, object),
        state: Text::join(status::tag(names, object).into_iter().chain(hint), " · "),
        on_use: aim.pushed.map(|target| use_key::outcome(names, run, target)),
        on_attack: (aim.attacked == Some(object)).then_some(attack),
    })
}

fn why_unusable(names: &Names<'_>, object: ObjectId) -> Option<&'static str> {
    let row = names.objects.row(object);
    let looks_usable = matches!(names.role(object).1, Category::Door | Category::Lift | Category::Switch);
    let has_other_trigger = [Vector, Impact, Touch, Proximity, Sight, Enter, Exit].into_iter().any(|flag| row.is(flag));
    match () {
        _ if row.is(Push) || row.is(WallPush) => Some("Go closer to use it"),
        _ if !looks_usable || has_other_trigger => None,
        _ if row.is(RxId) => Some("Works by message only"),
        _ => Some("No flag or channel sets it off"),
    }
}

/// Letters stop no ray, and without the game's art they are blank. So a sign is read by looking near it.
fn sign_at(names: &Names<'_>, seen: Hit) -> Option<Aim> {
    let distance = |&letter: &ObjectId| {
        let row = names.objects.row(letter);
        (Point::of(row) - seen.point).rough_length() + i64::from(row[Z].abs_diff(seen.z) / 16)
    };
    let signs = names.guide.signs.iter().filter_map(|sign| Some((sign.letters.iter().map(distance).min()?, sign)));
    let (_, sign) = signs.filter(|&(distance, _)| distance <= SIGN_REACH).min_by_key(|&(distance, _)| distance)?;
    let glyph = entries::glyph(names, sign.letters[0]);
    Some(Aim {
        name: "Sign".into(), glyph, state: format!("“{}”", sign.text).into(), on_use: None, on_attack: None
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
