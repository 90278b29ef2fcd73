//! However its text files were saved, a project gives the same level.

use levelscope_files::tree::{FileTree, path};

use crate::project;
use crate::project::{Outcome, Project, blood, garden, lantern, meadow, yard};
use crate::zips::zip;

/// Each project has a letter outside ASCII in it, so that the encodings differ.
fn projects() -> [Project; 7] {
    [
        blood()
            .edited("CDUD7.CDU", "Ghoul", "Goulé")
            .edited("ITEMS.ITM", "Ate", "Até")
            .edited("crypt.mct", "A place", "A café")
            .edited("story.ini", "The Crypt", "The Café"),
        meadow().edited("project/SonLVL.ini", "=Water|", "=Marée|"),
        lantern("editor/project.ini").edited("editor/objects.ini", "Post", "Café").edited(
            "editor/lamp.xml",
            "Broken",
            "Cassé",
        ),
        lantern("soned/level.sep").edited("soned/objdef/s1obj.lst", "Shut", "Fermé"),
        garden().inserting("text/us/dialogs.h", "DEFINE_DIALOG(9, 1, 1, 1, 1, _(\"Café\"))\n", "DEFINE_DIALOG"),
        yard("yard.tmx").edited("yard.tmx", "A yard", "A café").edited("set.tsx", "Slope", "Montée").edited(
            "lamp.tx",
            "name=\"Lamp",
            "name=\"Réverbère",
        ),
        yard("yard.lesson").edited("yard.lesson", "The yard", "The café"),
    ]
}

fn is_any(file: &str, extensions: &str) -> bool {
    extensions.split(' ').any(|extension| path::has_extension(file, extension))
}

const XML: &str = "xml tmx tsx tx";
const BINARY: &str = "bin png pcx map";

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}

fn spaced(file: &str, text: &str) -> String {
    each_line(text, |line| match () {
        // An assembler takes whatever starts a line for a label.
        () if is_any(file, "asm") => line.replace('\t', "  ").replace(", ", " ,") + " \t",
        () if is_any(file, "ini itm cdu mct") => format!(" \t{}  ", line.replacen('=', " = ", 1)),
        () if is_any(file, "sep lst") => format!("\t{} ", line.replacen(':', " :\t", 1)),
        () if line.starts_with("<?xml") => line.to_owned(),
        () => format!("\t {line} \t"),
    })
}

const C_COMMENTS: &str = " /* , ) */ // };";

/// Adds comments without changing any line's number.
fn commented(file: &str, text: &str) -> String {
    let is_blood = is_any(file, "itm cdu mct") || file == "story.ini";
    each_line(text, |line| match () {
        () if is_any(file, XML) => format!("{line} <!-- <a b=\"c\"> -->"),
        () if is_any(file, "c h") => format!("{line}{C_COMMENTS}"),
        () if is_any(file, "lesson") => if line.is_empty() { "// @level other.tmx" } else { line }.to_owned(),
        () if is_blood => if line.is_empty() { "# [Other]" } else { line }.to_owned(),
        () if is_any(file, "asm") && line.is_empty() => "* rts".to_owned(),
        () => format!("{line} ; other = 1: 2"),
    })
}

/// Changes the letter case of the words that the format reads case-insensitively.
fn in_other_case(file: &str, text: &str) -> String {
    each_line(text, |line| match () {
        // The name of a C# class is taken apart at its capitals.
        () if line.starts_with("codetype") => line.replace("codetype", "CODETYPE"),
        () if is_any(file, "ini itm cdu mct sep lst lesson") => line.to_ascii_uppercase().replace("%S", "%s"),
        () if is_any(file, "asm") => line.replace("sprite", "SPRITE").replace("even", "EVEN"),
        () if line.starts_with("#include") => line.replace("levels/garden", "Levels/GARDEN"),
        () if is_any(file, "tx") => line.replace("set.tsx", "SET.TSX"),
        () => line.replace("tiles.bin", "Tiles.BIN").replace("set.png", "Set.PNG").replace("\"ASM\"", "\"asm\""),
    })
}

fn with_backslashes(file: &str, text: &str) -> String {
    each_line(text, |line| match () {
        () if is_any(file, "ini") || line.starts_with("#include") => line.replace('/', "\\"),
        () if is_any(file, XML) => line.replace("../maps/", "..\\maps\\").replace("source=\"", "source=\".\\"),
        () => line.replace("@level ", "@level .\\"),
    })
}

type Saving = fn(&str, &str) -> Vec<u8>;

const WAYS: [(&str, Saving); 12] = [
    ("CRLF", |_, text| text.replace('\n', "\r\n").into()),
    ("CR", |_, text| text.replace('\n', "\r").into()),
    ("a byte-order mark", |_, text| format!("\u{feff}{text}").into()),
    ("UTF-16", |_, text| utf16(text, u16::to_le_bytes)),
    ("big-endian UTF-16", |_, text| utf16(text, u16::to_be_bytes)),
    ("code page 1252", |_, text| text.chars().map(|letter| u8::try_from(letter).unwrap()).collect()),
    ("no last newline", |_, text| text.trim_end().into()),
    ("the end mark of DOS", |_, text| format!("{}\u{1a}", text.trim_end()).into()),
    ("spaces", |file, text| spaced(file, text).into()),
    ("comments", |file, text| commented(file, text).into()),
    ("letter case", |file, text| in_other_case(file, text).into()),
    ("backslashes", |file, text| with_backslashes(file, text).into()),
];

/// Names, paths and quoted lines of C are kept as written, so their letter case and comments are not compared.
#[track_caller]
fn assert_same(clean: &Outcome, saved: &Outcome, way: &str) {
    let [clean, saved] = [clean, saved].map(|it| format!("{:?} {}", it.problems, it.level).to_ascii_lowercase());
    let (clean, saved) = (clean.split(' '), saved.replace("my%mod/", "").replace(C_COMMENTS, ""));
    let difference = clean.clone().zip(saved.split(' ')).position(|(clean, saved)| clean != saved);
    let from =
        |at: usize, words: std::str::Split<'_, char>| words.skip(at.saturating_sub(8)).take(24).collect::<String>();
    assert_eq!(difference.map(|at| [from(at, clean), from(at, saved.split(' '))]), None, "{way}");
}

#[test]
fn every_way_of_saving_every_text_format_gives_the_same_level() {
    for project in projects() {
        let clean = project.open();
        assert!(clean.level.contains('é'), "{}: {:?}", project.first, clean.problems);
        for (way, save) in WAYS {
            let mut saved = project.clone();
            for (file, bytes) in saved.files.iter_mut().filter(|(file, _)| !is_any(file, BINARY)) {
                *bytes = save(file, str::from_utf8(bytes).unwrap());
            }
            assert_same(&clean, &saved.open(), &format!("{} with {way}", project.first));
        }
    }
}

#[test]
fn a_zip_with_an_outer_folder_and_litter_gives_the_same_level() {
    for (project, separator) in projects().iter().flat_map(|project| [(project, "/"), (project, "\\")]) {
        let entries = project.files.iter().flat_map(|(file, bytes)| {
            let fork = path::beside(&format!("My%mod/{file}"), &format!("._{}", path::file_name(file)));
            let litter = [format!("__MACOSX/{fork}"), fork].map(|name| (name, b"\0\x05\x16\x07".to_vec()));
            litter.into_iter().chain([(format!("My%mod/{}", file.to_uppercase()), bytes.clone())])
        });
        let mut tree = FileTree::default();
        tree.insert_zip("mod.zip", zip(entries.map(|(name, bytes)| (name.replace('/', separator), bytes)))).unwrap();
        assert_eq!(tree.paths().count(), project.files.len());
        assert_same(&project.open(), &project::open(&tree, &format!("My%mod/{}", project.first)), project.first);
    }
}
