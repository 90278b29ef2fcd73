//! A file that goes past a limit is told which, by its number.

use std::fmt::Display;

use base64::Engine;
use levelscope_blood::limits::*;
use levelscope_level::{Diagnostic, Severity};
use levelscope_sm64::limits::*;
use levelscope_sonic::limits::{DECOMPRESSED_BYTES, *};
use levelscope_tiled::limits::*;

use crate::project::{Project, blood, garden, lantern, meadow, yard};

#[track_caller]
fn states(project: Project, limit: impl Display, what: &str) {
    let problems = project.open().problems;
    let words = format!(" {limit}{what}");
    let shown = &problems[..problems.len().min(12)];
    assert!(problems.iter().any(|problem| problem.contains(&words)), "{words}: {shown:#?}");
}

/// One more than the limit.
fn over(limit: usize, item: impl Fn(usize) -> String) -> String {
    (0..=limit).map(item).collect()
}

fn again(limit: usize, item: &str) -> String {
    item.repeat(limit + 1)
}

fn words<const N: usize>(words: [u32; N]) -> Vec<u8> {
    words.map(u32::to_le_bytes).concat()
}

#[test]
fn problems_past_the_limit_become_one_line_as_grave_as_the_worst() {
    let loaded = blood().tree().load(|reader| {
        (0..2 * PROBLEMS).for_each(|number| reader.report(Diagnostic::warning("a", number.to_string())));
        reader.report(Diagnostic::error("a", "the worst"));
        Ok(())
    });
    let summary = Diagnostic::new(Severity::Error, "a", format!("only the first {PROBLEMS} problems are listed"));
    assert_eq!(loaded.diagnostics[PROBLEMS..], [summary]);
}

#[test]
fn limits_of_the_files_beside_a_blood_map() {
    let files = |name: fn(usize) -> String| blood().with_many(SIDE_FILES + 1, |number| (name(number), String::new()));
    let art = |last: u32, side: u32| [words([1, 0, 0, last, side | 1 << 16, 0]), vec![0; side as usize]].concat();
    states(blood().with("crypt.map", vec![0; FILE_BYTES + 1]), FILE_BYTES >> 20, " MB");
    states(files(|number| format!("{number}.ini")), SIDE_FILES, " files of its kind");
    states(files(|number| format!("{number}.plu")), SIDE_FILES, " game files");
    states(blood().adding("story.ini", &again(SIDE_FILE_BYTES, "\n")), SIDE_FILE_BYTES >> 20, " MB");
    states(
        blood().adding("crypt.mct", &again(SIDE_ENTRIES, "[a]\nText001=a\nPosition=1,2\n")),
        SIDE_ENTRIES,
        " comments",
    );
    states(blood().adding("ITEMS.ITM", &again(SIDE_ENTRIES, "[a]\nType=50\n")), SIDE_ENTRIES, " items");
    states(blood().adding("ITEMS.ITM", &again(SIDE_ENTRIES, "AddHealth=(Amount=1)\n")), SIDE_ENTRIES, " lines");
    states(blood().with("TILES000.ART", art(TILES as u32, 1)), TILES - 1, "");
    states(blood().with("TILES000.ART", art(0, TILE_SIDE as u32 + 1)), TILE_SIDE, " pixels");
    let archive = words([u32::from_le_bytes(*b"RFF\x1a"), 0x200, 0, u32::MAX, 0, 0, 0, 0]);
    states(blood().with("BLOOD.RFF", archive), ZIP_ENTRIES, "");

    let level = blood().edited("CDUD7.CDU", "Ghoul", &again(SIDE_TEXT, "é")).open().level;
    assert!(level.contains(&format!("\"{}…\"", "é".repeat(SIDE_TEXT))));
}

#[test]
fn limits_of_a_sonic_level() {
    const INI: &str = "project/SonLVL.ini";
    let keyed = |keys: &str| meadow().adding(INI, keys);
    let pointed = |width: usize, height: usize| {
        let sizes = [width, 0, height, 0].map(|side| (side as u16).to_be_bytes()).concat();
        keyed("layoutfmt=S3K\nlayout=rows.bin").with("project/rows.bin", [sizes, vec![0; 4 * height]].concat())
    };
    states(keyed(&again(PROJECT_BYTES, "\n")), PROJECT_BYTES >> 20, " MB");
    states(keyed(&format!("tiles={}", again(FILES_OF_A_PART, "../art/tiles.bin|"))), FILES_OF_A_PART, " are read");
    states(keyed(&format!("objlst={}", again(FILES_OF_A_PART, "a.ini|"))), FILES_OF_A_PART, " are read");
    states(keyed(&over(FILES_OF_A_PART, |n| format!("palette{}=Name\n", n + 2))), FILES_OF_A_PART, " are read");
    states(keyed(&format!("chunksize={}", 2 * CHUNK_SIZE)), CHUNK_SIZE, "");
    states(pointed(LAYOUT_SIDE + 1, 1), LAYOUT_SIDE, " columns");
    states(pointed(1, LAYOUT_POINTED_ROWS + 1), LAYOUT_POINTED_ROWS, " rows");
    states(meadow().with("levels/objects2.bin", again(PLACED_OBJECTS, "sixsix")), PLACED_OBJECTS, " entries");
    states(meadow().with("levels/objects2.bin", again(DECOMPRESSED_BYTES, "a")), DECOMPRESSED_BYTES >> 10, " KB");
    states(lantern("soned/stage.sep").edited("soned/stage.sep", "Size: 2", "Size: 999"), STAGE_SIDE, "");
}

#[test]
fn limits_of_sonic_object_definitions() {
    const XML: &str = "editor/lamp.xml";
    const OBJECTS: &str = "editor/objects.ini";
    const LIST: &str = "soned/objdef/s1obj.lst";
    let (sonlvl, soned) = (|| lantern("editor/project.ini"), || lantern("soned/level.sep"));
    let in_xml = |limit, item, before| sonlvl().inserting(XML, &again(limit, item), before);
    let used_often = |keys: &str| sonlvl().with(OBJECTS, over(255, |id| format!("[{id:X}]\n{keys}{id}\n")));
    let stone = |pieces: &[[u16; 3]]| {
        let frame = [&[2, pieces.len() as u16], pieces.as_flattened()].concat();
        sonlvl().with("stone.bin", Vec::from_iter(frame.into_iter().flat_map(u16::to_be_bytes)))
    };
    states(sonlvl().adding(OBJECTS, &again(DEFINITION_LIST_BYTES, " ")), DEFINITION_LIST_BYTES >> 20, " MB");
    states(soned().adding(LIST, &again(DEFINITION_LIST_BYTES, " ")), DEFINITION_LIST_BYTES >> 20, " MB");
    let damaged = format!("Sets: 0\nObjects: 99\n{}", again(DAMAGED_DEFINITIONS + 1, "Object ID: none\n"));
    states(soned().with(LIST, damaged), DAMAGED_DEFINITIONS, " damaged objects");
    states(soned().edited(LIST, "Types: 2", "Types: 9999"), PARTS_OF_A_DEFINITION, "");
    states(soned().edited(LIST, "# of Sprites: 1", "# of Sprites: 9999"), PIECES_OF_A_LOOK, "");
    states(in_xml(XML_DEFINITION_BYTES, " ", "<Images>"), XML_DEFINITION_BYTES >> 10, " KB");
    states(in_xml(PARTS_OF_A_DEFINITION, "<Subtype/>", "</Subtypes>"), PARTS_OF_A_DEFINITION, " parts");
    states(in_xml(PROPERTIES_OF_A_DEFINITION, "<a/>", "</Properties>"), PROPERTIES_OF_A_DEFINITION, " properties");
    states(in_xml(PIECES_OF_A_LOOK, "<ImageRef/>", "</DisplayOption>"), PIECES_OF_A_LOOK, " images");
    states(in_xml(FILES_OF_A_PART, "<ArtFile filename='../tiles.bin'/>", "<MapFile"), FILES_OF_A_PART, " files");
    states(stone(&[[0; 3]; PIECES_OF_A_LOOK + 1]), PIECES_OF_A_LOOK, "");
    states(stone(&[[0; 3], [0, 0, SPRITE_SIDE as u16]]), SPRITE_SIDE, "");
    let long_xml = used_often("xmlfile=lamp.xml\na=").adding(XML, &again(XML_BYTES_IN_ALL / 256, " "));
    states(long_xml, XML_BYTES_IN_ALL, " bytes of XML");
    let wide = ("a: dc.b 0,2,$80,0,0,0,0,0,$7F,0,0,0,$7,$F0\n", "art=../tiles.bin\nmapasm=a.asm\nmapver=S3K\n");
    let large_art = used_often(&format!("{}mapasmlbl=a\npal=", wide.1)).with("editor/a.asm", wide.0);
    states(large_art, SPRITE_PIXELS_IN_ALL, " pixels");
    let assembly = over(255, |id| format!("a{id}: dc.w 0\n rts\n")) + &again(ASSEMBLY_BYTES_IN_ALL / 256, " ");
    let long_assembly = used_often(&format!("{}mapasmlbl=a", wide.1)).with("editor/a.asm", assembly);
    states(long_assembly, ASSEMBLY_BYTES_IN_ALL, " bytes of assembly");
}

const SCRIPT: &str = "levels/garden/script.c";

#[test]
fn limits_of_c() {
    let defining = |text: &str| garden().inserting(SCRIPT, text, "static").edited(SCRIPT, "-600", "A0");
    let chain = |limit, body: fn(usize) -> String| over(limit, |n| format!("#define A{n} {}\n", body(n + 1)));
    let brackets = format!("{}1{}", again(C_EXPRESSION_DEPTH, "("), again(C_EXPRESSION_DEPTH, ")"));
    states(garden().adding(SCRIPT, &again(C_TOKENS, ";")), C_TOKENS, " tokens");
    states(garden().with("include/a.h", "").adding(SCRIPT, &again(C_FILES, "#include \"a.h\"\n")), C_FILES, " files");
    let put_off = garden().with("include/area.h", "").adding(SCRIPT, &again(C_FILES, "#include \"area.h\"\n"));
    states(put_off, C_FILES, " includes");
    states(garden().adding(SCRIPT, "#include \"script.c\"\n"), C_DEPTH, " deep");
    states(defining(&chain(C_DEPTH, |next| format!("A{next}"))), C_DEPTH, " deep");
    states(defining(&chain(30, |next| format!("A{next} + A{next}"))), C_EXPANSION, " tokens");
    states(garden().edited(SCRIPT, "-600", &brackets), C_EXPRESSION_DEPTH, " deep");
    states(garden().adding(SCRIPT, &over(C_NAMES, |n| format!("#define SURFACE_{n} 1\n"))), C_NAMES, " names");
}

#[test]
fn limits_of_an_sm64_level() {
    const BEHAVIOURS: &str = "data/behavior_data.c";
    const LAWN: &str = "levels/garden/areas/1/collision.inc.c";
    let in_area = |limit, command| garden().inserting(SCRIPT, &again(limit, command), "END_AREA");
    let in_lawn = |limit, command| garden().inserting(LAWN, &again(limit, command), "COL_END");
    let behaviour =
        |body: &str| garden().adding(BEHAVIOURS, &format!("const BehaviorScript bhvLong[] = {{ {body} }};"));
    states(in_area(SM64_OBJECTS, "OBJECT(0, 0, 0, 0, 0, 0, 0, 0, bhvCart),"), SM64_OBJECTS, "");
    states(in_area(SM64_WARPS, "WARP_NODE(1, LEVEL_GARDEN, 1, 1, 0),"), SM64_WARPS, "");
    states(in_area(SM64_FOLLOWED_TOKENS, ","), SM64_FOLLOWED_TOKENS, " tokens");
    states(in_lawn(SM64_WARPS, "COL_WATER_BOX(0, 0, 0, 0, 0, 0),"), SM64_WARPS, " water boxes");
    states(in_lawn(SM64_COLLISION, "COL_INIT(),"), SM64_COLLISION, " lines");
    states(behaviour(&again(SM64_COMMANDS, "HIDE(),")), SM64_COMMANDS, " commands");
    let calls = over(C_NAMES / 2, |n| format!("CALL_NATIVE(a{n}), "));
    let calling = behaviour(&(calls.replace("(a", "(b") + "BREAK()")).edited(SCRIPT, "bhvCart", "bhvLong");
    let other = format!("const BehaviorScript bhvOther[] = {{ {calls} }};");
    states(calling.adding(BEHAVIOURS, &other).edited(SCRIPT, "bhvLift", "bhvOther"), C_NAMES, " C functions");
    let many = over(SM64_BEHAVIOURS, |n| format!("const BehaviorScript bhv{n}[] = {{}};"));
    states(garden().adding(BEHAVIOURS, &many), SM64_BEHAVIOURS, " behaviours");
    states(garden().adding("levels/level_defines.h", &again(SM64_LEVELS, "STUB_LEVEL()\n")), SM64_LEVELS, " levels");
    let projects = garden().with_many(SM64_PROJECTS, |n| (format!("{n}/levels/level_defines.h"), String::new()));
    states(projects, SM64_PROJECTS, " projects");
    let wide = garden().inserting("include/sm64.h", "typedef s32 Collision;\n", "#endif");
    states(wide.edited(SCRIPT, "-600", "1 << 25"), SM64_COORDINATE, "");
    let lua = || garden().with("mod/levels/a/script.c", "").with("mod/main.lua", "");
    states(lua().with_many(SM64_LUA_FILES, |n| (format!("mod/{n}.lua"), String::new())), SM64_LUA_FILES, " Lua files");
    states(lua().adding("mod/main.lua", &again(SM64_LUA_BYTES, " ")), SM64_LUA_BYTES, " bytes");
}

const MAP: &str = "yard.tmx";

fn in_map(elements: &str) -> Project {
    yard(MAP).inserting(MAP, elements, "</map>")
}

fn with_objects(objects: &str) -> Project {
    in_map(&format!("<objectgroup>{objects}</objectgroup>"))
}

fn property(name: &str, value: &str) -> String {
    format!("<properties><property name='{name}' value='{value}'/></properties>")
}

#[test]
fn limits_of_xml_and_lessons() {
    states(in_map(&again(XML_DEPTH, "<group>")), XML_DEPTH, " deep");
    states(in_map(&format!("<a {}/>", over(XML_ATTRIBUTES, |n| format!("a{n}='=' ")))), XML_ATTRIBUTES, " attributes");
    states(in_map(&again(XML_NODES as usize, "<a/>")), XML_NODES, " elements");
    states(yard("yard.lesson").adding("yard.lesson", &again(LESSON_BYTES, " ")), LESSON_BYTES >> 10, " KB");
}

#[test]
fn limits_of_the_layers_and_tiles_of_a_tiled_map() {
    let in_tile = |elements: &str| yard(MAP).inserting("set.tsx", elements, "</tile>");
    let chunk = |at: i32| format!("<chunk x='{at}' y='{at}' width='1' height='1'>1</chunk>");
    let sheet = "<tileset firstgid='9' tilewidth='1' tileheight='1'><image width='999' height='999'/></tileset>";
    let giant = |side: i32| {
        let tileset =
            format!("<tileset firstgid='9'><tile id='0'><image width='{side}' height='{side}'/></tile></tileset>");
        in_map(&format!("{tileset}<layer><data encoding='csv'>9</data></layer>"))
    };
    states(yard(MAP).edited(MAP, "tilewidth=\"16", "tilewidth=\"99999"), TILED_TILE_SIDE, "");
    states(giant(TILED_TILE_SIDE + 1), TILED_TILE_SIDE, " pixels");
    states(giant(TILED_TILE_SIDE), TILED_OVERDRAW, " deep");
    states(in_map("<layer x='9999999'><data/></layer>"), TILED_REACH, " pixels");
    states(in_map("<layer offsetx='1e9'/>"), TILED_REACH, " pixels");
    states(in_map(&again(TILED_LAYERS, "<layer/>")), TILED_LAYERS, " layers");
    states(in_map(&again(TILED_LAYERS, "<tileset/>")), TILED_LAYERS, " tilesets");
    states(in_map("<layer width='9999' height='9999'><data/></layer>"), TILED_CELLS, " cells");
    let far_apart = format!("<layer><data encoding='csv'>{}{}</data></layer>", chunk(0), chunk(99_999));
    states(in_map(&far_apart), TILED_LAYOUT_CELLS, " chunks");
    states(in_map(sheet), TILED_TILES, " tiles");
    states(
        in_tile(&format!("<objectgroup>{}</objectgroup>", again(TILED_LIST, "<object/>"))),
        TILED_LIST,
        " collision",
    );
    states(in_tile(&format!("<animation>{}</animation>", again(TILED_LIST, "<frame/>"))), TILED_LIST, " frames");
    let different = over(TILED_CHUNKS.into(), |number| {
        let (cells, [x, y]) = (format!("1{number:023b}").replace("", ","), [number % 256 * 8, number / 256 * 8]);
        format!("<chunk x='{x}' y='{y}' width='8' height='3'>{}</chunk>", &cells[1..])
    });
    states(in_map(&format!("<layer><data encoding='csv'>{different}</data></layer>")), TILED_CHUNKS, " different");
    let shapes = format!("<objectgroup>{}</objectgroup>", "<object width='1' height='1'/>".repeat(TILED_LIST - 1));
    let ground = format!("<layer width='100' height='100'><data encoding='csv'>{}</data></layer>", "1,".repeat(10_000));
    states(in_tile(&shapes).inserting(MAP, &ground, "</map>"), TILED_SOLIDITY_WORK, " steps");

    let mut picture = Vec::new();
    png::Encoder::new(&mut picture, 9999, 9999).write_header().unwrap().write_chunk(png::chunk::IDAT, &[0]).unwrap();
    states(yard(MAP).with("set.png", picture), TILED_IMAGE_PIXELS, " pixels");
}

#[test]
fn a_vast_window_does_not_make_zstd_unpack_more_than_the_layer_holds() {
    let run_of_128_kb = [2, 0, 0x10, 0];
    let frame = [&[0x28, 0xB5, 0x2F, 0xFD, 0, 0xF0][..], &run_of_128_kb.repeat(1000)].concat();
    let text = base64::engine::general_purpose::STANDARD.encode(frame);
    let layer = format!("<layer><data encoding='base64' compression='zstd'>{text}</data></layer>");
    states(in_map(&layer), "far too many", " tiles");
}

#[test]
fn limits_of_the_objects_of_a_tiled_map() {
    let line = |corners| format!("<object id='99'><polyline points='{}'/></object>", again(corners, "0,0 "));
    let lift = format!("<object type='Lift'>{}</object>", property("to", "99"));
    let solid = |size: i32| format!("<object type='Solid' width='{size}' height='{size}'/>");
    let copies = |count| with_objects(&again(count, "<object template='lamp.tx'/>"));
    let unsure = format!("<object type='Solid'>{}</object>", property("solid", "perhaps"));
    states(with_objects("<object x='1e9'/>"), TILED_REACH, " pixels");
    states(with_objects(&again(TILED_OBJECTS as usize, "<object/>")), TILED_OBJECTS, " objects");
    states(with_objects(&line(TILED_LIST)), TILED_LIST, " points");
    states(with_objects(&(line(TILED_ROUTE_CORNERS) + &lift)), TILED_ROUTE_CORNERS, " corners");
    states(with_objects("<object id='60000' type='Door'/>"), TILED_WIRED_ID, "");
    states(with_objects(&solid(1 << 20)), TILED_LAYOUT_CELLS, " chunks");
    states(with_objects(&again(TILED_PROBLEMS, "<object gid='99'/>")), TILED_PROBLEMS, " problems are");
    states(with_objects(&again(TILED_PROBLEMS, "<object type='Dorr'/>")), TILED_PROBLEMS, " problems of classes");
    states(with_objects(&again(TILED_PROBLEMS, &unsure)), format!("limit of {TILED_PROBLEMS}"), " problems");
    let heavy = property("a", &"a".repeat(TILED_DETAIL_BYTES / 16));
    states(copies(16).inserting("lamp.tx", &heavy, "</object>"), TILED_DETAIL_BYTES, " bytes");
    let polygon = format!("<polygon points='{}'/>", again(TILED_LIST - 1, "0,0 "));
    let shaped = yard(MAP).inserting("set.tsx", &format!("<object>{polygon}</object>"), "</objectgroup>");
    let tiles = again(TILED_SOLID_CORNERS / TILED_LIST, "<object type='Solid' gid='1'/>");
    states(shaped.inserting(MAP, &tiles, "</objectgroup>"), TILED_SOLID_CORNERS, " corners");
}
