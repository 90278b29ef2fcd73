//! SonLVL projects in the formats of each game.

use levelscope_files::tree::FileTree;
use levelscope_level::terrain::{CollisionPath, Flip, Frame, Solidity};
use levelscope_sonic::loader::Compression::{Enigma, Kosinski, Nemesis};
use levelscope_sonic::loader::{Compression, list_sonlvl_levels, read_sonlvl_level};
use levelscope_sonic::model::{ExtraObject, FOREGROUND, Level, PlacedObject, TimeZones, Water};

use crate::encode::pack;
use crate::fixture;
use crate::fixture::{ACT_1, ACT_2};
use crate::project::*;

const X_FLIP: Flip = Flip { x: true, y: false };
const OBJECT: PlacedObject = PlacedObject {
    x: 100,
    y: 200,
    id: 0x41,
    subtype: 7,
    flip: X_FLIP,
    remember: None,
    long_distance: None,
    load_at_any_y: None,
    subtype2: None,
    time_zones: None,
};
const SEPARATE_LAYOUTS: &str = "fglayout=../fg.bin\nbglayout=../bg.bin\n";

fn ini(header: &str, level: &str) -> String {
    format!("{header}\n{COLLISION_KEYS}[Level]\n{TERRAIN_KEYS}objects=../objects.bin\n{level}")
}

#[test]
fn sonic_1() {
    let (first, second) = (fixture::files().level(ACT_1), fixture::files().level(ACT_2));
    assert_is_meadow(&first, false);
    assert_is_meadow(&second, true);
    let spring = PlacedObject { x: 560, y: 312, subtype: 2, remember: Some(false), ..OBJECT };
    assert_eq!((first.objects.len(), first.objects[2], first.objects[1].remember), (5, spring, Some(true)));
    assert_eq!(first.ring_positions()[..4], [[136, 280], [160, 280], [184, 280], [736, 224]]);
    assert_eq!((first.water, second.water), (None, Some(Water { height: 0x160, palette: 1 })));
    let angle = |level: &Level, x| level.terrain.ground_at(x, 290, CollisionPath::First).unwrap().angle();
    assert_eq!((angle(&first, 670), angle(&second, 1535 - 670)), (0xE0, 0x20));
}

#[test]
fn a_loop_cell_takes_its_second_path_from_the_next_chunk() {
    let mut files = fixture::files();
    // The first cell of the second row. The next chunk is that of the slope beside it.
    files.0.get_mut("levels/foreground1.bin").unwrap()[2 + 6] |= 0x80;
    let level = files.level(ACT_1);
    assert_is_meadow(&level, false);
    assert_eq!(CollisionPath::BOTH.map(|path| solidity(&level, 200, 330, path)), [Solidity::None, Solidity::All]);
}

#[test]
fn sonic_2() {
    let (files, [foreground, _, background]) = terrain_files(128, [Kosinski; 3]);
    let mut layout = vec![0; 0x1000];
    for (row, cells) in foreground.iter().zip(&background).flat_map(|(front, back)| [front, back]).enumerate() {
        layout[row * 128..][..cells.len()].copy_from_slice(cells);
    }
    let keys = "layout=../layout.bin\ncolind1=../index.bin\nrings=../rings.bin\nbumpers=../bumpers.bin";
    let level = (files.clone().with(INI, ini("version=S2", keys)))
        .with("layout.bin", pack(Kosinski, &layout))
        .with("index.bin", pack(Kosinski, &files.0["collision/index.bin"]))
        .with("objects.bin", words([100, 0xB000 | 200, 0x4107, 5, 5, 0x030E]))
        .with("rings.bin", words([10, 0x1000 | 20, 50, 0x9000 | 60, 0xFFFF]))
        .with("bumpers.bin", words([2, 30, 40, 0, 0xFFFF, 0]))
        .level("Level");
    assert_is_meadow(&level, false);
    assert_eq!(CollisionPath::BOTH.map(|path| solidity(&level, 130, 310, path)), [Solidity::Top, Solidity::None]);
    assert_eq!(level.objects[0], PlacedObject { remember: Some(true), long_distance: Some(true), ..OBJECT });
    assert_eq!(level.ring_positions(), [[10, 20], [34, 20], [50, 60], [50, 84]]);
    assert_eq!(level.extra_objects, [ExtraObject { id: 2, x: 30, y: 40 }]);
    let swapper = level.path_swapper(&level.objects[1]).unwrap();
    assert_eq!((swapper.is_horizontal, swapper.half_length, swapper.paths), (true, 128, Some(CollisionPath::BOTH)));
}

/// A Sonic 3 project, with the collision index in both of its forms.
pub fn sonic_3_files() -> Files {
    let (files, [foreground, _, background]) = terrain_files(128, SONIC_3_PACKING);
    let mut index = files.0["collision/index.bin"].clone();
    index.resize(0x300, 0);
    let keys = "layout=../layout.bin\ncolind=../pairs.bin\nrings=../rings.bin\n";
    (files.with(INI, ini("version=S3K", keys)))
        .with("layout.bin", pointed_layout([&foreground, &background]))
        .with("pairs.bin", Vec::from_iter(index.iter().flat_map(|&shape| [shape, 0])))
        .with("words.bin", words(index.iter().map(|&shape| shape.into()).chain([0; 0x300])))
        .with("objects.bin", words([100, 0xA000 | 200, 0x4107, 0xFFFF, 0, 0]))
        .with("rings.bin", words([0, 0, 10, 0x1020, 0xFFFF]))
}

#[test]
fn sonic_3_and_knuckles() {
    let files = sonic_3_files();
    for level in [files.level("Level"), files.edited(INI, "pairs.bin", "words.bin\ncolindsz=2").level("Level")] {
        assert_is_meadow(&level, false);
        assert_eq!(solidity(&level, 10, 400, CollisionPath::Second), Solidity::None);
        assert_eq!(level.objects, [PlacedObject { load_at_any_y: Some(true), ..OBJECT }]);
        assert_eq!(level.ring_positions(), [[10, 0x1020]]);
    }
}

#[test]
fn sonic_cd() {
    let (files, [foreground, _, background]) = terrain_files(256, [Nemesis, Nemesis, Compression::None]);
    let level = (files
        .with(INI, ini("version=SCD", &format!("{SEPARATE_LAYOUTS}timezone=Past\ncolind=../collision/index.bin"))))
    .with("fg.bin", sized_layout(&foreground))
    .with("bg.bin", sized_layout(&background))
    .with(
        "objects.bin",
        words([100, 0x4000 | 200, 0xC107, 0xC009, 1, 2, 0x1000, 0x2000, 3, 4, 0x1000, 0x4000, 0xFFFF, 0, 0, 0]),
    )
    .level("Level");
    assert_is_meadow(&level, false);
    let time_zones = Some(TimeZones { past: false, present: true, future: true });
    assert_eq!(level.objects[0], PlacedObject { remember: Some(true), subtype2: Some(9), time_zones, ..OBJECT });
    assert_eq!((level.objects.len(), level.ring_positions()), (3, vec![[1, 2]]));
}

#[test]
fn crackers_overrides_formats_in_the_header_and_in_a_level() {
    let (files, [foreground, _, background]) = terrain_files(128, [Nemesis, Enigma, Enigma]);
    let header = "version=S1\nchunkfmt=S2\nchunkcmp=Nemesis\nlayoutfmt=S2NA\nobjectfmt=Chaotix\ncolindfmt=S2";
    let keys = format!("{SEPARATE_LAYOUTS}chunkcmp=Enigma\ncolindcmp=Uncompressed\ncolind1=../collision/index.bin");
    let level = (files.with(INI, ini(header, &keys)))
        .with("fg.bin", sized_layout(&foreground))
        .with("bg.bin", sized_layout(&background))
        .with("objects.bin", words([100, 200, 0x104, 0xF007, 0xFFFF]))
        .level("Level");
    assert_is_meadow(&level, false);
    assert_eq!(level.objects, [PlacedObject { subtype: 0xF007, flip: Flip::default(), ..OBJECT }]);
}

#[test]
fn files_are_appended_overlaid_and_animated() {
    let stored = fixture::files().level(ACT_1).terrain.art;
    let keys = "tiles.bin|../more.bin|../more.bin:0x20\nanimtiles1=../frames.bin:1:0x100:1\nanimblocks=../blocks.bin";
    let art = (fixture::files().edited(INI, "tiles.bin", keys))
        .with("more.bin", pack(Nemesis, &[0x77; 32]))
        .with("frames.bin", [[0x11; 32], [0x22; 32]].concat())
        .with("blocks.bin", words([16, 3, 0x1900, 0, 0, 0]))
        .level(ACT_1)
        .terrain
        .art;
    let colour = |tile: usize, frame| art.tile(tile as u16, frame).map(|tile| tile.0[0][0]);
    assert_eq!([1, stored.tiles.len(), 0x100].map(|tile| colour(tile, Frame::Stored)), [Some(7), Some(7), None]);
    assert_eq!((art.tiles[2], colour(0x100, Frame::Animated)), (stored.tiles[2], Some(2)));
    let animated = art.block(2, Frame::Animated).unwrap().0[0][0];
    assert_eq!((animated.tile, animated.flip, art.blocks[2]), (0x100, Flip { x: true, y: true }, stored.blocks[2]));
}

#[test]
fn a_layout_swap_copies_its_regions() {
    let level = fixture::files().edited(INI, "colind=", "layoutcopy=Shut|Open|0:0:2:1:3:1\ncolind=").level(ACT_1);
    let stored = &level.terrain.layers[FOREGROUND].layout;
    let swapped = level.layout_swap.unwrap().apply(stored);
    assert_eq!((&swapped.cells()[..2], &swapped.cells()[2..]), (&stored.cells()[9..11], &stored.cells()[2..]));
}

#[test]
fn a_level_asks_for_all_its_files_at_once() {
    let files = fixture::files();
    let mut tree = FileTree::open_ended();
    tree.insert(INI, files.0[INI].clone());
    let load = |tree: &FileTree| tree.load(|reader| read_sonlvl_level(reader, INI, Some(ACT_2)));
    for path in load(&tree).needs {
        match files.0.get(&path) {
            Some(bytes) => tree.insert(&path, bytes.clone()),
            None => tree.refuse(&path, "there is no such file"),
        }
    }
    assert_eq!((load(&tree).needs.len(), load(&tree).value.is_ok()), (0, true));
}

#[test]
fn only_sections_with_terrain_are_levels() {
    let files =
        fixture::files().edited(INI, "[Meadow Zone Act 2]", "[Title]\ntiles=a\n[Maze]\nlayout=b\n[Bonus\\\\Act 2]");
    let listings = files.tree().load(|reader| list_sonlvl_levels(reader, INI)).value.unwrap();
    assert_eq!(Vec::from_iter(listings.iter().map(|listing| listing.name.as_str())), [ACT_1, "Bonus: Act 2"]);
    assert_eq!(files.level(r"Bonus\Act 2").name, "Bonus: Act 2");
}

#[test]
fn a_key_that_is_given_twice_is_reported() {
    let key = "objects=../levels/objects1.bin\n";
    let files = fixture::files().edited(INI, key, &format!("{key}objects=../levels/objects2.bin\n"));
    let loaded = files.load(ACT_1);
    assert!(loaded.value.is_ok());
    assert_eq!(loaded.diagnostics.len(), 1);
    assert!(loaded.diagnostics[0].message.starts_with("this key is already given at line"));
    files.level(ACT_2);
}
