use levelscope_files::tree::FileTree;
use levelscope_level::ObjectId;
use levelscope_scene::Command;
use proptest::prelude::*;

use crate::project::*;

fn edited(file: &str, from: &str, to: &str) -> FileTree {
    let mut tree = project(2, 0, 0);
    assert!(text(file).contains(from));
    tree.insert(file, text(file).replacen(from, to, 1).into());
    tree
}

#[test]
fn a_damaged_entry_of_a_list_costs_only_its_object() {
    let tree = edited(LIST, "Desc 1: Open\n", "");
    let definitions = definitions(&tree, SONED);
    assert!(definitions.of(5).is_empty());
    assert_eq!(definitions.of(6)[0].name, "Night whistle");
    let [problem] = &problems(&tree, SONED)[..] else { panic!() };
    assert!(problem.starts_with("soned/objdef/s1obj.lst, line "), "{problem}");
}

#[test]
fn a_bad_frame_costs_only_its_picture() {
    let tree = edited("editor/objects.ini", "frame=1", "frame=9");
    assert_eq!(
        problems(&tree, SONLVL),
        [
            "maps/lamp.asm: frame 9 is missing or cut short; the frame's number or the version of the mappings may be wrong"
        ]
    );
    let definitions = definitions(&tree, SONLVL);
    assert_eq!((definitions.of(1)[0].name.as_str(), definitions.of(1)[0].looks.len()), ("Post", 0));
    assert!(definitions.of(2)[0].looks[0].has_art());
}

#[test]
fn many_missing_files_make_one_line() {
    let mut tree = project(1, 0, 0);
    let sections: String = (1..100).map(|id| format!("[{id:02X}]\nxmlfile={id}.xml\n")).collect();
    tree.insert("editor/objects.ini", sections.into());
    let line =
        "editor/project.ini: 99 files that object definitions need cannot be read, such as 1.xml, 10.xml, 11.xml";
    assert_eq!(problems(&tree, SONLVL), [line]);
}

#[test]
fn deeply_nested_xml_is_refused() {
    let tree = edited("editor/lamp.xml", "<Images>", &"<a b='/>'>".repeat(20_000));
    assert_eq!(problems(&tree, SONLVL), ["editor/lamp.xml: its elements are nested too deeply"]);
}

/// Returns how many of the three projects still open.
fn look_at_everything(tree: &FileTree, id: u8) -> usize {
    let viewers = [SONLVL, SONED, STAGE].into_iter().filter_map(|file| open(tree, file));
    let exercise = |mut viewer: levelscope_viewer::Viewer| {
        viewer.apply(Command::Select { object: ObjectId::object(0) });
        viewer.apply(Command::set_option("definition", id));
        (viewer.paint(), ["object", "objects", "definitions"].map(|panel| viewer.sheet(panel)))
    };
    viewers.map(exercise).count()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(96))]

    #[test]
    fn no_number_in_a_definition_loses_the_level(
        file in prop::sample::select(&TEXT_FILES[3..]),
        place in any::<prop::sample::Index>(),
        number in prop::sample::select(&["", "-", "255", "32767", "-32768", "65535", "2147483647", "-2147483647"][..]),
        id in 1..=5_u8,
    ) {
        let mut text = text(file);
        let digits: Vec<_> = text.match_indices(|letter: char| letter.is_ascii_digit()).map(|(at, _)| at).collect();
        let at = *place.get(&digits);
        text.replace_range(at..=at, number);
        let mut tree = project(id, 0x12, X_FLIP);
        tree.insert(file, text.into());
        prop_assert_eq!(look_at_everything(&tree, id), 3);
    }

    #[test]
    fn no_byte_of_a_sheet_loses_the_level(place in prop_oneof![0..12_usize, 64..69_usize, 128..141_usize], byte: u8) {
let mut tree = project(5, 0x20, 0);
let mut sheet = sheet();
        sheet[place] = byte;
        tree.insert("soned/objdef/s1obj1.pcx", sheet);
        prop_assert_eq!(look_at_everything(&tree, 5), 3);
    }
}
