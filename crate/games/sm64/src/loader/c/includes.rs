//! Finding included files, and choosing which are worth fetching.

use levelscope_files::tree::path;

use super::Source;
use super::lexer::{Token, spell};

/// Files that no project has: the build generates them, or they belong to the console's library.
const ABSENT: [&str; 7] =
    ["level_headers.h", "text_strings.h", "text_menu_strings.h", "levels/ending/cake", "ultra64.h", "PR/", "n64/"];
/// Headers that hold nothing which levels are known to use.
const SELDOM_NEEDED: &str = "sounds.h seq_ids.h segment_symbols.h segments.h mario_animation_ids.h \
    mario_geo_switch_case_ids.h make_const_nonconst.h textures.h moving_texture_macros.h header.h scripts.h \
    behavior_actions.h mario_actions_cutscene.h mario_misc.h debug.h file_select.h area.h";
/// Words that usually appear in the names of files with collision or macro objects.
const DATA_WORDS: [&str; 4] = ["collision", "macro", "room", "leveldata"];

/// Which includes are read at once. Models and textures are most of a project, and are left for later.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Follow {
    Nothing,
    /// Headers, and every `.c`.
    Code,
    /// Headers, and the `.c` files whose names suggest collision or objects.
    Data,
    /// Like `Data`, but with only those headers that another unit has read.
    Collision,
    /// Only what is inside an array. A texture that the build generates leaves its name there, as a string.
    Art,
}

impl Follow {
    pub(super) fn takes(self, name: &str) -> bool {
        let file = path::file_name(name).to_lowercase();
        let is_header = path::has_extension(name, "h");
        match self {
            Self::Code | Self::Data if is_header => {
                !name.starts_with("actors/") && !SELDOM_NEEDED.split(' ').any(|seldom| seldom == file)
            }
            Self::Code => true,
            Self::Data | Self::Collision => !is_header && DATA_WORDS.iter().any(|word| file.contains(word)),
            Self::Nothing | Self::Art => false,
        }
    }
}

#[derive(Clone)]
pub struct Include {
    /// The path as written, with forward slashes.
    pub name: String,
    pub at: Token,
    /// Whether the file's absence goes unreported.
    pub is_optional: bool,
}

impl Include {
    /// Returns `None` for an include that is never among a project's files.
    pub(super) fn new(written: &[Token]) -> Option<Self> {
        let (at, name) = match written {
            [open, name @ .., close] if open.is("<") && close.is(">") => (open, spell(name)),
            _ => (written.first()?, written[0].quoted()?.replace('\\', "/")),
        };
        let is_absent = is_texture(&name) || ABSENT.iter().any(|absent| name.starts_with(absent));
        // A name in angle brackets is most often one of the compiler's own headers.
        (!is_absent).then(|| Self { name, at: at.clone(), is_optional: at.is("<") })
    }
}

/// Whether the build generates the file from an image, as it does `grass.rgba16.inc.c`.
pub(super) fn is_texture(name: &str) -> bool {
    let format = name.strip_suffix(".inc.c").and_then(|stem| stem.rsplit_once('.')).map_or("", |(_, last)| last);
    ["rgba", "i", "ci", "pal"].iter().any(|start| format.starts_with(start))
}

impl Source<'_, '_> {
    /// A level folder opened on its own still has paths relative to the project's root. This is where one leads.
    pub fn strayed(&self, name: &str) -> Option<String> {
        let (_, rest) = name.strip_prefix("levels/")?.split_once('/')?;
        Some(path::normalise(&format!("{}{rest}", self.stray_folder.as_ref()?)))
    }

    /// The file that an include means. Without a listing each wrong guess costs a request, so the likeliest is first.
    pub fn locate(&self, include: &Include) -> Option<String> {
        let Include { name, at, .. } = include;
        let from = &self.files[usize::from(at.file)];
        let [beside, header, code, top] = [
            path::beside(&from.path, name),
            self.in_project(&format!("include/{name}")),
            self.in_project(&format!("src/{name}")),
            self.in_project(name),
        ];
        let strayed = self.strayed(name);
        let guess = match name.split_once('/') {
            Some(("levels" | "actors" | "text" | "include" | "src" | "data", _)) => &top,
            Some(("config", _)) => &header,
            Some(("game" | "engine" | "menu" | "audio" | "boot", _)) => &code,
            None if path::has_extension(name, "h") && !from.name.starts_with("src/") => &header,
            None if ["types.h", "macros.h", "sm64.h", "config.h"].contains(&name.as_str()) => &header,
            _ => &beside,
        };
        let in_order = || [&beside, &header, &code, &top].into_iter().chain(&strayed);
        let known = in_order().filter(|file| self.reader.spelling(file).is_some());
        known.chain([guess]).chain(in_order()).find(|file| self.reader.may_have(file)).cloned()
    }
}
