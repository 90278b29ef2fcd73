//! The order and the cards of the gallery, and its thumbnails.

use levelscope_files::tree::FileTree;
use levelscope_harness::{GAMES, examples};
use levelscope_render::Viewport;
use levelscope_scene::{LevelEntry, LevelRef};
use levelscope_viewer::{Request, Thumbnail, Viewer};

const CAMPAIGN: &str = "[Episode1]\nTitle=Night\nMap1=Yard\nMap2=crypt\nMap3=absent\nMap4=attic\nMap5=loft\n\
    [Episode2]\nMap1=dawn\nMap2=yard\n\
    [yard]\nTitle=The Yard\nEndingA=2\nEndingB=4\n\
    [crypt]\nEndingA=3\nEndingB=99\n\
    [attic]\nTitle=Up There\nEndingA=5\nEndingB=5\n\
    [loft]\nEndingA=2\nEndingB=4\n";

fn gallery(files: &[(&str, &str)]) -> Vec<LevelEntry> {
    let mut tree = FileTree::default();
    for (path, text) in files {
        if text.is_empty() { tree.list(path) } else { tree.insert(path, text.as_bytes().to_vec()) }
    }
    let listed = GAMES.gallery(&tree, "files");
    assert_eq!(listed.needs, [""; 0], "only project files are read");
    listed.value.unwrap()
}

fn line(LevelEntry { card, .. }: &LevelEntry) -> String {
    let number = card.number.map(|number| format!("{number}. ")).unwrap_or_default();
    let title = card.short_title.as_ref().unwrap_or(&card.title);
    let exits = card.exits.iter().map(|exit| format!(" {}{}", if exit.is_secret { '~' } else { '>' }, exit.to));
    let secret = if card.is_secret { " (secret)" } else { "" };
    format!("{}|{}|{number}{title}{secret}{}", card.part, card.group, String::from_iter(exits))
}

#[test]
fn a_campaign_is_in_the_order_of_its_ini_and_other_maps_follow() {
    let maps = ["ATTIC.MAP", "crypt.map", "dawn.map", "loft.map", "yard.map", "m10.map", "m2.map", "old/yard.map"];
    let levels = gallery(&[&maps.map(|map| (map, ""))[..], &[("night.ini", CAMPAIGN)]].concat());
    let expected = [
        "1 · Night||1. The Yard >2 ~4",
        "1 · Night||2. crypt >3",
        "1 · Night||4. Up There (secret) >5",
        "1 · Night||5. loft (secret) >2 ~4",
        "Episode 2||1. dawn",
        "||m2",
        "||m10",
        "|old|yard",
    ];
    assert_eq!(Vec::from_iter(levels.iter().map(line)), expected);
    assert_eq!((&*levels[2].name, levels[2].card.kind), ("ATTIC", "Blood campaign"));
    assert_eq!(levels[2].card.words, ["e1m4"]);
}

#[test]
fn two_campaigns_keep_their_episodes_apart() {
    let ini = |map| format!("[Episode1]\nMap1={map}");
    let levels = gallery(&[("a.map", ""), ("b.map", ""), ("one.ini", &ini("b")), ("two.ini", &ini("a"))]);
    assert_eq!(Vec::from_iter(levels.iter().map(line)), ["one: Episode 1||1. b", "two: Episode 1||1. a"]);
}

#[test]
fn the_gallery_asks_for_no_file_that_listing_does_not() {
    let mut tree = FileTree::default();
    ["a.map", "a.def", "b.tmx", "night.ini"].iter().for_each(|path| tree.list(path));
    assert_eq!(GAMES.gallery(&tree, "files").needs, GAMES.list_levels(&tree).needs);
    tree.insert("night.ini", CAMPAIGN.into());
    assert!(GAMES.gallery(&tree, "files").needs.is_empty());
}

#[test]
fn sonic_levels_go_by_submenu_and_zone_and_have_their_codes() {
    let sections = ["Labyrinth Zone Act 3", "Final Zone", r"2 Player\\Dusty Hill Act 1 Boss", "Ending"];
    let project = String::from_iter(sections.map(|name| format!("[{name}]\nlayout=a.bin\nchunks=b.bin\n")));
    let levels = gallery(&[("SonLVL.ini", &format!("version=S2\n{project}"))]);
    let expected = ["|Labyrinth Zone|Act 3", "|Final Zone|Final Zone", "2 Player|Dusty Hill|Act 1 Boss", "||Ending"];
    assert_eq!(Vec::from_iter(levels.iter().map(line)), expected);
    assert!(levels[0].card.words.contains(&"lz3".to_owned()));
}

#[test]
fn super_mario_64_levels_go_by_course() {
    let names = ["hall", "slide", "peak", "field"];
    let row = |name: &str| format!("DEFINE_LEVEL(\"\", LEVEL_{name}, COURSE_{name}, {name}, generic)\n");
    let courses = r#"COURSE_ACTS(COURSE_field, _(" 1 WIDE FIELD"), _("A RACE"))
        COURSE_ACTS(COURSE_peak, _(" 2 COLD PEAK"), _("THE TOP"))
        SECRET_STAR(COURSE_slide, _("   LONG SLIDE"))"#;
    let table = String::from_iter(names.map(row));
    let scripts = names.map(|name| format!("levels/{name}/script.c"));
    let mut files = vec![("levels/level_defines.h", &*table), ("text/us/courses.h", courses)];
    files.extend(scripts.iter().map(|script| (script.as_str(), "")));
    let levels = gallery(&files);
    let expected = ["|Courses|1. Wide Field", "|Courses|2. Cold Peak", "|Secret courses|Long Slide", "||Hall"];
    assert_eq!(Vec::from_iter(levels.iter().map(line)), expected);
    assert_eq!(levels[0].card.words, ["field", "A Race"]);
}

fn thumbnail(file: &str) -> Thumbnail {
    let request = Request::Level { source: LevelRef { file: file.into(), level: None }, example: None };
    let viewport = Viewport::new(160.0, 100.0, 1.0);
    Viewer::open(GAMES, &examples::tree(), &request, viewport).value.unwrap().thumbnail()
}

#[test]
fn a_thumbnail_shows_the_level_and_its_first_figures() {
    for file in ["vault.map", "showcase.tmx", "lessons/locks.lesson"] {
        let Thumbnail { picture, facts, .. } = thumbnail(file);
        assert_eq!((picture.width, picture.height), (160, 100));
        let drawn = picture.rgba.chunks(4).filter(|pixel| pixel[3] > 0).count();
        assert!(drawn > 160 * 100 / 5, "{file} covers {drawn} pixels");
        assert!(facts.contains(|letter: char| letter.is_ascii_digit()), "{file}: {facts}");
    }
}
