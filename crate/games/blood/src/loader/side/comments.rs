//! XMAPEDIT's comments: a `.mct` file with the map's name.

use levelscope_files::ini::Section;
use levelscope_level::{Field, ObjectId, ObjectKind, Objects, limits};
use levelscope_triggers::blood::side::{About, Comment};

use super::{Folder, values};

/// The editor's coordinate for a comment that points at nothing.
const NOWHERE: i32 = 0x7FF_FFFF;
const WALL: i32 = 0;
const SPRITE: i32 = 3;
const SECTOR: i32 = 6;

pub fn read(folder: &mut Folder<'_, '_>) -> Vec<Comment> {
    let Some((file, ini)) = folder.named(folder.map_name, "mct").and_then(|file| Some((file, folder.ini(file)?)))
    else {
        return Vec::new();
    };
    if ini.section("Header").and_then(|header| values::number(header.get("Version")?)) != Some(1) {
        folder.warn(file, None, "it is not a comment file of XMAPEDIT: it has no [Header] with Version=1");
        return Vec::new();
    }
    let mut comments = Vec::new();
    let with_text = ini.sections.iter().filter_map(|section| Some((section, values::text(section.get("Text001")?)?)));
    folder.reader.report_excess(file, with_text.clone().count(), limits::SIDE_ENTRIES, "comments");
    for (section, text) in with_text.take(limits::SIDE_ENTRIES) {
        let (at, tail) = match numbers(section, "Position")[..] {
            [x, y, tail_x, tail_y] if tail_x != NOWHERE => ((x, y), Some(About::Place(tail_x, tail_y))),
            [x, y, ..] => ((x, y), None),
            _ => {
                folder.warn(file, Some(section.line), "this comment has no Position, so it is left out");
                continue;
            }
        };
        let about = subject(&folder.map.objects, section).map(About::Object).or(tail);
        comments.push(Comment { text, at, about });
    }
    comments
}

fn numbers(section: &Section, key: &str) -> Vec<i32> {
    values::list(section.get(key).unwrap_or_default()).map_while(values::number).collect()
}

/// The editor names a wall or a sector by the number of its extra data.
fn subject(objects: &Objects, section: &Section) -> Option<ObjectId> {
    let by_extra = |kind, extra| objects.ids(kind).find(|&id| objects.get(id, Field::Extra) == extra);
    match numbers(section, "Object")[..] {
        [SPRITE, number] => Some(ObjectId::sprite(number.try_into().ok()?)).filter(|&id| objects.contains(id)),
        [WALL, extra] if extra > 0 => by_extra(ObjectKind::Wall, extra),
        [SECTOR, extra] if extra > 0 => by_extra(ObjectKind::Sector, extra),
        _ => None,
    }
}
