use levelscope_blood::loader::{read_map, read_side_files};
use levelscope_files::tree::FileTree;
use levelscope_level::Field::Type;
use levelscope_level::{Field, ObjectId};
use levelscope_triggers::blood::side::{About, ItemEffect, ItemTarget, Operation, SideFiles};
use levelscope_triggers::catalogue::Category;
use proptest::prelude::*;

use crate::maps::Sample;

const ITEMS: &str = "# Items\n[General]\nVersion = 1\n\n[Iron ration_1]\nType = (Health, 190)\n\
    Message = Ate the %s; yum\n\
    GameMode = (S, T)\nFlags = (Shared)\nAddHealth = (Amount=35, MaxAmount=150, Required=Yes)\n\
    SetKey = (Amount=0, Slot=2)\naddarmor = (Slot=2, ClipToAmount=no)\nAddArmor = (Slot=3)\n";

/// The side files and diagnostics for `mod/CRYPT.MAP`, whose one sprite has that type.
fn beside(sprite_type: i32, files: &[(&str, &str)]) -> (SideFiles, Vec<String>) {
    let mut tree = FileTree::default();
    tree.insert("mod/CRYPT.MAP", Sample::with_sprite(&[(Type, sprite_type)]).bytes());
    files.iter().for_each(|(path, text)| tree.insert(path, text.as_bytes().to_vec()));
    let loaded = tree.load(|reader| {
        let map = read_map(reader, "mod/CRYPT.MAP")?;
        Ok(read_side_files(reader, "mod/CRYPT.MAP", &map))
    });
    (loaded.value.unwrap(), loaded.diagnostics.iter().map(ToString::to_string).collect())
}

#[test]
fn a_map_alone_has_no_side_files() {
    assert_eq!(beside(254, &[("other/ITEMS.ITM", ITEMS)]), (SideFiles::default(), vec![]));
}

#[test]
fn custom_dudes_are_found_by_the_number_in_their_name() {
    let (side, said) = beside(
        254,
        &[
            ("mod/cdud7_ghoul.cdu", "[general]\r\nName = Ghoul\r\nHealth = 70000 ; tough\r\n"),
            ("mod/CDUD8.CDU", "[General]\nHealth = lots"),
            ("mod/CDUD9.CDU", "Health = 5"),
        ],
    );
    let dudes = side.dudes.iter().map(|(number, dude)| (*number, dude.name.as_deref(), dude.health));
    assert_eq!(Vec::from_iter(dudes), [(7, Some("Ghoul"), Some(65535)), (8, None, None)]);
    assert_eq!(said[0], "mod/CDUD8.CDU, line 2: Health should be a number from 1 to 65535");
    assert!(said[1].starts_with("mod/CDUD9.CDU: it has no [General]"));
}

#[test]
fn an_item_has_its_effects_in_order() {
    let (side, said) = beside(190, &[("mod/items.itm", ITEMS)]);
    let item = &side.items[&190];
    assert_eq!((item.name.as_str(), item.category, item.shared), ("Iron ration", Category::Health, true));
    assert_eq!((item.message.as_deref(), item.modes), (Some("Ate the Iron ration; yum"), [true, false, false, true]));
    let health = ItemEffect::new(Operation::Add, ItemTarget::Health, 0);
    assert_eq!(item.effects[0], ItemEffect { amount: 35, max: Some(150), required: true, ..health });
    let rest = item.effects[1..].iter().map(|effect| (effect.field().unwrap(), effect.may_overshoot));
    assert_eq!(Vec::from_iter(rest), [(Field::Key2, false), (Field::Armor1, true), (Field::Armor2, false)]);
    assert_eq!(said, [""; 0]);
}

#[test]
fn a_bad_line_costs_only_its_item_or_effect() {
    let text = format!("{ITEMS}AddArmor = (Slot=9)\nAddAmmo = (Amount=many)\n[Flag]\nType = 147\n[Rope]\nType = 191");
    let (side, said) = beside(0, &[("mod/ITEMS.ITM", &text)]);
    assert_eq!(Vec::from_iter(side.items.iter().map(|(id, item)| (*id, item.effects.len()))), [(190, 4), (191, 0)]);
    let places = said.iter().map(|line| line.split(':').next().unwrap());
    assert_eq!(Vec::from_iter(places), ["14", "15", "16"].map(|line| format!("mod/ITEMS.ITM, line {line}")));
}

#[test]
fn an_item_file_of_another_name_is_used_only_where_it_is_meant() {
    let among_maps = [("mod/MORE.ITM", ITEMS), ("mod/OTHER.MAP", "")];
    assert!(beside(107, &among_maps).0.items.is_empty());
    for (side, said) in [beside(190, &among_maps), beside(107, &among_maps[..1])] {
        assert!(side.items.contains_key(&190));
        assert!(said[0].ends_with("only from a file named ITEMS.ITM"));
    }
}

#[test]
fn the_episode_gives_titles_and_messages() {
    let ini = "[Episode1]\nMap1 = other\n[Episode2]\nMap1 = crypt\nMap2 = tomb\nMap3 = end\n\
        [CRYPT]\nTitle = The Crypt\nEndingA = 2\nEndingB = 0\nMessage1 = Locked; find the key\nMessage3 =\n\
        [tomb]\nTitle = The Tomb";
    let episode = beside(0, &[("mod/a.ini", "[Video]\nx=1"), ("mod/story.ini", ini)]).0.episode.unwrap();
    assert_eq!((episode.file.as_str(), episode.title.as_deref()), ("story.ini", Some("The Crypt")));
    assert_eq!((episode.levels.join("/").as_str(), episode.exits), ("The Crypt/The Tomb/end", [Some(1), None]));
    assert_eq!(Vec::from_iter(episode.messages), [(0, "Locked; find the key".to_owned())]);

    let single = beside(0, &[("mod/crypt.def", "Title = Alone\nMessage2 = Hello")]).0.episode.unwrap();
    assert_eq!((single.title.as_deref(), single.messages[&1].as_str()), (Some("Alone"), "Hello"));
}

#[test]
fn an_episode_has_the_first_of_equal_keys_and_the_last_of_equal_sections() {
    let ini = "[crypt]\nMessage3 = dropped\n[CRYPT] ; see [tomb]\nMessage1 = first\nMESSAGE1 = second\n\
        Message2 =\nMessage2 = hidden\nTitle = One\ntitle = One\n\
        [Episode1]\nMap1 = crypt\nMap2 = old\n[episode1]\nMap1 = crypt\nMap2 = new\nmap2 = newer";
    let (side, said) = beside(0, &[("mod/story.ini", ini)]);
    let episode = side.episode.unwrap();
    assert_eq!(Vec::from_iter(episode.messages), [(0, "first".to_owned())]);
    assert_eq!(episode.levels, ["One", "new"]);
    let expected = [
        "mod/story.ini, line 1: this section is given again at line 3, and the game reads only that one",
        "mod/story.ini, line 5: this key is already given at line 4, and the game takes the first",
        "mod/story.ini, line 7: this key is already given at line 6, and the game takes the first",
    ];
    assert_eq!(said, expected);
}

#[test]
fn an_episodes_numbers_are_read_as_the_game_reads_them() {
    let ini = "[crypt]\nEndingA = 2 // the tomb\nEndingB = 0x0A\nMessage01 = no\nMessage32 = last\nMessage33 = no";
    let episode = beside(0, &[("mod/story.ini", ini)]).0.episode.unwrap();
    assert_eq!(episode.exits, [Some(1), Some(9)]);
    assert_eq!(Vec::from_iter(episode.messages), [(31, "last".to_owned())]);
}

#[test]
fn a_custom_dude_has_the_first_of_equal_keys_in_the_last_section() {
    let text = "[General]\nName = Old\n[general]\nHealth = 5\nHealth = 9";
    let (side, said) = beside(254, &[("mod/CDUD7.CDU", text)]);
    assert_eq!((side.dudes[&7].name.as_deref(), side.dudes[&7].health), (None, Some(5)));
    assert_eq!(said, ["mod/CDUD7.CDU, line 5: this key is already given at line 4, and the game takes the first"]);
}

#[test]
fn an_item_has_its_first_type_and_its_last_message() {
    let text = "[General]\nVersion = 1\n[Rope]\nType = 190\nType = 191\nMessage = a\nMessage = b\nAddHealth";
    let items = beside(0, &[("mod/ITEMS.ITM", text)]).0.items;
    let items = items.iter().map(|(id, item)| (*id, item.message.as_deref(), item.effects.len()));
    assert_eq!(Vec::from_iter(items), [(190, Some("b"), 0)]);
}

#[test]
fn an_item_file_with_a_quoted_version_is_refused_at_that_line() {
    let (side, said) = beside(0, &[("mod/ITEMS.ITM", &ITEMS.replace("Version = 1", "Version = \"1\""))]);
    assert!(side.items.is_empty());
    assert!(said[0].starts_with("mod/ITEMS.ITM, line 3: Version must be 1, without quotes"), "{said:?}");
}

#[test]
fn the_items_between_two_of_one_name_are_skipped() {
    let text = "[General]\nVersion = 1\n[Rope]\nType = 190\n[Lamp]\nType = 191\n[ROPE]\nType = 192\n[Axe]\nType = 193";
    let (side, said) = beside(0, &[("mod/ITEMS.ITM", text)]);
    assert_eq!(Vec::from_iter(side.items.into_keys()), [192, 193]);
    assert!(said[0].starts_with("mod/ITEMS.ITM, line 3: this name is used again at line 7"), "{said:?}");
}

#[test]
fn comments_point_at_places_and_objects() {
    let text = "[Header]\nVersion=1\n[001]\nPosition=(1, -2, 3, 4)\nText001=<b>A</b>\n\
        [002]\nPosition=(5, 6, 134217727, 134217727)\nText001=B\n[003]\nPosition=(7, 8)\nObject=(6, 1)\nText001=C\n\
        [004]\nText001=Lost";
    let (side, said) = beside(0, &[("mod/crypt.mct", text), ("mod/tomb.mct", text)]);
    let comments = side.comments.iter().map(|comment| (comment.text.as_str(), comment.at, comment.about));
    let (place, sector) = (Some(About::Place(3, 4)), Some(About::Object(ObjectId::sector(0))));
    assert_eq!(Vec::from_iter(comments), [("<b>A</b>", (1, -2), place), ("B", (5, 6), None), ("C", (7, 8), sector)]);
    assert_eq!(said, ["mod/crypt.mct, line 13: this comment has no Position, so it is left out"]);
}

proptest! {
    #[test]
    fn a_damaged_line_spares_the_items_before_it(damage in r"(Add|Sub|Set|Type|é)[A-Za-z]{0,6}=[ -~é]{0,30}") {
        let (side, _) = beside(254, &[("mod/ITEMS.ITM", &format!("{ITEMS}[Damaged]\n{damage}"))]);
        prop_assert!(side.items.contains_key(&190));
    }
}
