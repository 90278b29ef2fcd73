//! The maps inside RFF archives: how they are listed, and which INI file and art they get.

use levelscope_blood::{BloodLevel, game_files};
use levelscope_files::tree::{FileTree, KEPT_FOLDER, Loaded};
use levelscope_harness::GAMES;
use levelscope_render::Viewport;
use levelscope_scene::LevelRef;
use levelscope_triggers::blood::Map;
use levelscope_viewer::{Link, Request, Viewer, has_linked_file};
use levelscope_workshop::blood::game_files::{BLUE, GREEN, QUARTERS, RED, art, rff};
use levelscope_workshop::blood::installation::{self, MAIN_INI, main_archive};
use levelscope_workshop::blood::{jammed, vault};

const E1M1: &str = "Blood/BLOOD.RFF/E1M1.MAP";

fn tree_of(files: &[(&str, Vec<u8>)]) -> FileTree {
    let mut tree = FileTree::default();
    files.iter().for_each(|(path, bytes)| tree.insert(path, bytes.clone()));
    tree
}

fn installed(folder: &str, more: &[(&str, Vec<u8>)]) -> FileTree {
    let mut tree = tree_of(more);
    installation::files().into_iter().for_each(|(name, bytes)| tree.insert(&format!("{folder}/{name}"), bytes));
    tree
}

fn keep(tree: &mut FileTree, from: &FileTree) {
    for file in game_files(from).value.unwrap().files {
        tree.insert(&format!("{KEPT_FOLDER}/{}", file.file_name), file.bytes);
    }
}

fn listed(tree: &FileTree) -> Vec<String> {
    let levels = GAMES.gallery(tree, "Blood").value.unwrap().into_iter();
    levels.map(|level| format!("{} | {} | {}", level.card.part, level.card.title, level.variants[0].label)).collect()
}

fn source(file: &str) -> LevelRef {
    LevelRef { file: file.into(), level: None }
}

fn load(tree: &FileTree, file: &str) -> Loaded<Map> {
    GAMES.load_level(tree, &source(file)).map(|level| level.downcast::<BloodLevel>().unwrap().0)
}

/// The map's title, and the colour that its walls' tile begins with.
fn looks(tree: &FileTree, file: &str) -> (String, u8) {
    let side = load(tree, file).value.unwrap().side;
    (side.episode.and_then(|episode| episode.title).unwrap_or_default(), side.art.pixels[&QUARTERS][0])
}

#[test]
fn the_games_folder_lists_its_episodes_and_then_the_add_ons() {
    let copied_ini = format!("{MAIN_INI}\n[Episode3]\nTitle = More\nMap1 = NEW\n").replace("The Vault", "Stale");
    let tree = installed("Blood", &[("Blood/ADDON.INI", copied_ini.into()), ("Blood/new.map", vault())]);
    let expected = [
        "BLOOD: 1 · Under the Hill | The Vault | Blood/BLOOD.RFF/E1M1.MAP",
        "BLOOD: 1 · Under the Hill | The Mill | Blood/BLOOD.RFF/E1M2.MAP",
        "BLOOD: 1 · Under the Hill | The Cellar | Blood/BLOOD.RFF/E1M3.MAP",
        "BLOOD: 2 · Down the River | The Weir | Blood/BLOOD.RFF/E2M1.MAP",
        "CRYPTIC: A Side Trip | The Green Vault | Blood/CP01.MAP",
        "ADDON: 3 · More | new | Blood/new.map",
        " | SPARE | Blood/BLOOD.RFF/SPARE.MAP",
    ];
    assert_eq!(listed(&tree), expected);
    assert_eq!(looks(&tree, E1M1), ("The Vault".into(), RED));
}

#[test]
fn an_archive_alone_has_episodes_by_its_own_ini_or_by_its_maps_names() {
    let bare = listed(&tree_of(&[("blood.rff", main_archive(&[]))]));
    assert_eq!(bare[2..4], ["Episode 1 | E1M3 | blood.rff/E1M3.MAP", "Episode 2 | E2M1 | blood.rff/E2M1.MAP"]);
    let with_ini = tree_of(&[("blood.rff", main_archive(&[("BLOOD.INI", 0, MAIN_INI.into())]))]);
    assert_eq!(listed(&with_ini)[0], "1 · Under the Hill | The Vault | blood.rff/E1M1.MAP");
    assert_eq!(load(&with_ini, "blood.rff/e1m1.map").used, ["blood.rff/BLOOD.INI", "blood.rff/E1M1.MAP"]);
}

#[test]
fn loose_files_win_over_archived_ones_and_the_last_entry_over_the_first() {
    let archive = main_archive(&[("BLOOD.INI", 0, MAIN_INI.into()), ("E1M3.MAP", 0, vault())]);
    let mut tree = tree_of(&[("BLOOD.RFF", archive), ("e1m2.map", jammed()), ("saved/E1M1.MAP", jammed())]);
    let episode = ["The Vault | BLOOD.RFF/E1M1.MAP", "The Mill | e1m2.map", "The Cellar | BLOOD.RFF/E1M3.MAP"];
    assert_eq!(listed(&tree)[..3], episode.map(|level| format!("1 · Under the Hill | {level}")));
    assert!(!listed(&tree).concat().contains("E1M2.MAP"));
    assert_eq!(tree.supplied("BLOOD.RFF/E1M3.MAP"), Some(&vault()[..]));
    tree.insert("blood.ini", MAIN_INI.replace("The Vault", "Loose").into());
    assert_eq!(load(&tree, "BLOOD.RFF/E1M1.MAP").value.unwrap().side.episode.unwrap().title.unwrap(), "Loose");
}

#[test]
fn a_mods_archive_has_its_own_ini_and_palette() {
    let ini = b"[Episode1]\nTitle = Ours\nMap1 = E1M1\n[E1M1]\nTitle = Remade".to_vec();
    let archive = rff(&[("E1M1.MAP", 0, jammed()), ("STORY.INI", 0, ini), ("BLOOD.PAL", 0, vec![9; 768])]);
    let tree = installed("Blood", &[("Blood/MOD.RFF", archive)]);
    assert!(listed(&tree).contains(&"STORY: Ours | Remade | Blood/MOD.RFF/E1M1.MAP".to_owned()));
    let palette = |file| load(&tree, file).value.unwrap().side.art.palette.as_ref().unwrap()[0];
    assert_eq!((looks(&tree, "Blood/MOD.RFF/E1M1.MAP").0, palette("Blood/MOD.RFF/E1M1.MAP")), ("Remade".into(), 9));
    assert_eq!((looks(&tree, E1M1).0, palette(E1M1)), ("The Vault".into(), 0));
}

#[test]
fn cryptic_passages_art_is_for_its_maps_only() {
    let emptying = art(&[(1, 1, 1, &|_, _| BLUE), (3, 1, 1, &|_, _| BLUE)]);
    let tree = installed("Blood", &[("Blood/cpart15.ar_", emptying), ("Blood/mine.map", vault())]);
    assert_eq!([E1M1, "Blood/mine.map", "Blood/CP01.MAP"].map(|file| looks(&tree, file).1), [RED, RED, GREEN]);
    let has_floor = |file| load(&tree, file).value.unwrap().side.art.pixels.contains_key(&2);
    assert_eq!([E1M1, "Blood/CP01.MAP"].map(has_floor), [true, false]);

    let mut later = tree_of(&[("cp05.map", vault()), ("mine.map", vault())]);
    keep(&mut later, &tree);
    assert_eq!(["cp05.map", "mine.map"].map(|file| looks(&later, file).1), [GREEN, RED]);
    assert_eq!(listed(&later).len(), 2, "the kept archive's maps are not listed");
}

#[test]
fn fresh_supplys_folder_for_the_add_on_is_kept_under_the_original_names() {
    let tiles = art(&[(QUARTERS, 1, 1, &|_, _| BLUE)]);
    let tree = tree_of(&[("addons/Cryptic Passage/tiles007.ART", tiles.clone()), ("TILES007.ART", tiles)]);
    let names = Vec::from_iter(game_files(&tree).value.unwrap().files.into_iter().map(|file| file.file_name));
    assert_eq!(names, ["TILES007.ART", "CPART07.AR_"]);
}

#[test]
fn a_copy_has_the_map_and_no_art_and_opens_the_same() {
    let tree = installed("Blood", &[]);
    let loaded = load(&tree, E1M1);
    assert_eq!(loaded.used, ["Blood/BLOOD.INI", E1M1, "Blood/CRYPTIC.INI"]);
    assert_eq!(loaded.lacking, []);
    let mut copy = FileTree::excerpt();
    loaded.used.iter().for_each(|path| copy.insert(path, tree.supplied(path).unwrap().to_vec()));
    keep(&mut copy, &tree);
    assert_eq!(looks(&copy, E1M1), ("The Vault".into(), RED));
}

#[test]
fn a_link_finds_its_map_in_the_receivers_archive() {
    let open =
        |tree: &FileTree, request| Viewer::open(GAMES, tree, &request, Viewport::new(64.0, 64.0, 1.0)).value.unwrap();
    let sender = installed("Blood", &[]);
    let link: Link = open(&sender, Request::Level { source: source(E1M1), example: None }).link();
    let mut receiver = installed("Games/One Unit Whole Blood", &[]);
    keep(&mut receiver, &sender);
    let found = open(&receiver, Request::Link(link.clone().into())).link().origin;
    assert_eq!((&*found.file, &found.hash), ("Games/One Unit Whole Blood/BLOOD.RFF/E1M1.MAP", &link.origin.hash));

    let is_kept_in = |archive| {
        let tree = tree_of(&[(&format!("{KEPT_FOLDER}/BLOOD.RFF"), archive)]);
        has_linked_file(&mut tree.reader(), &link.origin)
    };
    assert_eq!([main_archive(&[]), main_archive(&[("E1M1.MAP", 0, jammed())])].map(is_kept_in), [true, false]);
}

#[test]
fn a_host_that_cannot_list_is_asked_for_the_archive() {
    let mut tree = FileTree::open_ended();
    tree.list(E1M1);
    assert_eq!(load(&tree, E1M1).needs, ["Blood/BLOOD.RFF"]);
    tree.insert("Blood/BLOOD.RFF", main_archive(&[]));
    assert!(load(&tree, E1M1).value.is_ok());
}

#[test]
fn damage_costs_only_the_archive_or_the_map_that_has_it() {
    let cut = main_archive(&[])[..900].to_vec();
    let bad = rff(&[("CUT.MAP", 0, vault()[..700].to_vec()), ("A/UP.MAP", 0, vault())]);
    let tree = installed("Blood", &[("Blood/CUT.RFF", cut), ("Blood/BAD.RFF", bad)]);
    let levels = GAMES.list_levels(&tree);
    assert!(levels.diagnostics[0].to_string().starts_with("Blood/CUT.RFF: the archive is cut short"));
    assert_eq!(levels.value.unwrap().len(), 7);
    let error = |file| load(&tree, file).value.err().unwrap().to_string();
    assert!(error("Blood/BAD.RFF/CUT.MAP").starts_with("Blood/BAD.RFF/CUT.MAP: the file is cut short"));
    assert!(error("Blood/CUT.RFF/E1M1.MAP").starts_with("Blood/CUT.RFF: the archive is cut short"));
    assert_eq!(error("Blood/BLOOD.RFF/E9M9.MAP"), "Blood/BLOOD.RFF/E9M9.MAP: the file is missing");
}
