//! Files that cannot be what their project says, and formats that are told by the project's own code.

use levelscope_level::Severity::{Error, Note, Warning};
use levelscope_sonic::loader::Compression;
use levelscope_sonic::model::Level;

use crate::encode::pack;
use crate::hacks::{INI, clean, flawed, hack};
use crate::project::{Files, words};

/// A sound project, with more keys in its header and in its level.
fn project(header: &str, level: &str) -> Files {
    hack("word-layout").edited(INI, "[Test]", &format!("{header}\n[Test]\n{level}"))
}

fn is_blank(level: &Level) -> bool {
    level.terrain.art.tiles.iter().all(|tile| tile.0 == [[0; 8]; 8])
}

#[test]
fn every_wrong_compression_is_named() {
    let tiles = [vec![0; 32], Vec::from_iter((0..480_u32).map(|at| (at * at / 7) as u8))].concat();
    for (name, stated) in Compression::NAMED {
        for (_, actual) in Compression::NAMED {
            let files = project("", &format!("tilecmp={name}")).with("tiles.bin", pack(actual, &tiles));
            let (level, problems) = crate::hacks::open(&files);
            if actual == stated {
                assert_eq!((level.terrain.art.tiles.len(), problems.len()), (16, 0), "{name}");
            } else {
                assert!(
                    is_blank(&level) && problems.concat().contains(&format!("{actual}, so")),
                    "{name} {actual} {problems:?}"
                );
            }
        }
    }
}

#[test]
fn an_empty_file_of_art_is_named() {
    for part in ["tiles", "blocks", "chunks"] {
        flawed(&project("", "").with(&format!("{part}.bin"), []), Warning, &format!("it holds no {part}"));
    }
}

#[test]
fn a_collision_index_that_ends_before_the_solid_blocks_is_named() {
    let solid_chunk = words((0..64).map(|block| 0x3000 | block));
    let files =
        project("colarr1=heights.bin", "colind=index.bin").with("chunks.bin", [vec![0; 128], solid_chunk].concat());
    let files = files.with("blocks.bin", vec![0; 64 * 8]).with("heights.bin", vec![0; 32]);
    clean(&Files(files.0.clone()).with("index.bin", vec![0; 128]));
    flawed(&files.with("index.bin", vec![0; 8]), Warning, "entries of the collision index");
}

#[test]
fn old_data_may_follow_a_stream() {
    let tiles = [pack(Compression::Nemesis, &[0x11; 64]), vec![0x5A; 500]].concat();
    assert!(!is_blank(&clean(&project("", "tilecmp=Nemesis").with("tiles.bin", tiles))));
}

#[test]
fn pages_after_a_missing_one_are_not_drawn_in_its_place() {
    let pages = |list: &str| hack("word-layout").edited(INI, "=tiles.bin", list);
    assert!(is_blank(&flawed(&pages("=gone.bin|tiles.bin"), Error, "gone.bin")));
    assert!(!is_blank(&flawed(&pages("=gone.bin|tiles.bin:0"), Error, "gone.bin")));
}

#[test]
fn objects_out_of_order_are_kept_and_reported() {
    let with = |places: Vec<u16>| {
        project("", "objects=o.bin").with("o.bin", words(places.into_iter().flat_map(|x| [x, 9, 0x100])))
    };
    assert_eq!(flawed(&with(vec![200, 10, 20]), Warning, "not sorted by x, first at entry 1").objects.len(), 3);
    assert_eq!(flawed(&with((200..230).chain([10]).collect()), Note, "first at entry 30").objects.len(), 31);
    assert_eq!(flawed(&with((900..905).collect()), Warning, "5 of its 5 objects lie outside").objects.len(), 5);
}

#[test]
fn a_class_of_objects_with_word_fields() {
    let class = "static int Size { get { return 8; } } XFlip = (val & 0x2000) != 0; Y = (ushort)(val & 0xFFF);
        id = ByteConverter.ToUInt16(bytes, 4); subtype = ByteConverter.ToUInt16(bytes, 6);";
    let files = hack("unsorted-objects").edited(INI, "[Test]", "objectfmt=Custom\nobjectcodefile=Object.cs\n[Test]");
    let objects = clean(&files.clone().with("Object.cs", class)).objects;
    assert_eq!((objects.len(), objects[5].x, objects[5].id, objects[5].subtype), (6, 192, 4, 0x700));
    assert_eq!(flawed(&files.with("Object.cs", class.replace('8', "10")), Error, "objectfmt").objects, []);
}

#[test]
fn rings_in_another_format() {
    let with = |header| project(header, "rings=r.bin").with("r.bin", words([9, 0x2010, 50, 0x9020, 0xFFFF]));
    assert_eq!(clean(&with("ringfmt=S2")).ring_positions().len(), 5);
    assert_eq!(flawed(&with(""), Warning, "2 of its 2 rings lie below the level").rings, []);
    flawed(&with("ringfmt=S1"), Warning, "whose rings are objects");
}

#[test]
fn collision_in_another_format() {
    let with = |size: u8, index: Vec<u8>, heights: Vec<u8>| {
        project("colarr1=h.bin", &format!("colind=i.bin\ncolindsz={size}")).with("i.bin", index).with("h.bin", heights)
    };
    flawed(&with(1, words([0, 1, 2, 3, 4]), vec![0; 16]), Warning, "colindsz=2");
    flawed(&with(2, vec![1; 10], vec![0; 16]), Warning, "colindsz=1");
    flawed(&with(1, vec![1; 10], vec![99; 64]), Warning, "larger than a block");
    let gaps = clean(&with(1, vec![1; 10], [[16; 16], [0; 16], [4; 16]].concat())).terrain.collision.shapes;
    assert_eq!([0, 1, 2].map(|shape| gaps[shape].heights[0]), [0, 16, 12]);
}

#[test]
fn chunks_and_colours_in_another_format() {
    flawed(&project("chunkfmt=S1", "").with("chunks.bin", words([0xF001; 256])), Warning, "bits for a second path");
    flawed(&project("", "").with("palette.bin", vec![0x7C; 32]), Warning, "not the Mega Drive's");
}

#[test]
fn names_in_definitions_are_never_read_as_others() {
    let files = hack("mapping-label-outside").edited("obj.ini", "art=tiles.bin\nartcmp=Uncompressed", "art=dot.kosp");
    let files = files.clone().with("dot.kosp", pack(Compression::KosinskiPlusModuled, &files.0["tiles.bin"]));
    let with = |line: &str| files.edited(INI, "[Test]", &format!("{line}\n[Test]"));
    assert!(clean(&with("objartcmp=KosinskiPlusM")).definitions.of(1)[0].looks[0].has_art());
    flawed(&with("objartcmp=Zip"), Warning, "the compression \"Zip\" is not supported");
    flawed(&with("objartcmp=KosinskiPlusM\nmapver=S4"), Warning, "version \"S4\"");
    flawed(&with("objartcmp=Invalid"), Warning, "It unpacks as moduled Kosinski+");
}

#[test]
fn a_levels_version_leaves_the_formats_to_the_project() {
    let level = clean(&project("", "version=S1"));
    assert_eq!((level.game.to_string(), level.terrain.cell_size()), ("Sonic 1".to_owned(), 128));
}

#[test]
fn extra_colours_change_under_water() {
    let keys = "palette2=Water|palette.bin:0:0:16\nwaterpal=2\nwaterheight=10\nextracolors=x.bin:0:3:1\nextrawatercolors=x.bin:1:3:1";
    let level = clean(&project("", keys).with("x.bin", words([0x00E, 0xE00])));
    assert_eq!([0, 1].map(|palette| level.extra_colours_with(palette).rgb(3)), [[255, 0, 0], [0, 0, 255]]);
}

#[test]
fn the_angles_tell_which_file_of_gaps_has_the_columns() {
    let shapes = |slope: [u8; 16]| [[16; 16], [0; 16], slope].concat();
    let (columns, rows) = (shapes([14; 16]), shapes(std::array::from_fn(|row| if row < 14 { 16 } else { 0 })));
    for keys in ["colarr1=columns\ncolarr2=rows", "colarr1=rows\ncolarr2=columns"] {
        let files = project(keys, "angles=angles").with("columns", columns.clone()).with("rows", rows.clone());
        assert_eq!(clean(&files.with("angles", [0, 0, 0xFC])).terrain.collision.shapes[2].heights, [2; 16]);
    }
}
