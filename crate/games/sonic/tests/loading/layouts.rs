//! Layouts that a project reads with its own class, and layouts in another format than the project says.

use levelscope_level::Severity::{Error, Note, Warning};
use levelscope_sonic::loader::Compression;
use levelscope_sonic::model::{BACKGROUND, FOREGROUND};

use crate::encode::pack;
use crate::hacks::{DIAGONAL, INI, clean, flawed, hack, rows};
use crate::project::{Files, words};

fn combined(class: &str, layout: Vec<u8>) -> Files {
    hack("word-layout").with("Layout.cs", class).with("layout.bin", layout)
}

fn separate(class: &str, layout: Vec<u8>) -> Files {
    combined(class, layout).edited(INI, "\nlayout=", "\nbglayout=layout.bin\nfglayout=")
}

#[test]
fn layouts_with_a_header_are_told_by_their_data() {
    let pairs = |first: u16| [words([2, 1, 2, 1, first, first + 4, first + 2, 0]), vec![1, 0, 0, 1, 1]].concat();
    let moved = "public override ushort StartAddress { get { return 0xA000; } }";
    for files in [
        combined("", pairs(16)),
        combined(moved, pairs(0xA010)),
        separate("", words([2, 2, 8, 12, 1, 0, 0, 1])),
        separate("", vec![1, 1, 0, 8, 0, 6, 0, 1, 1, 0]),
        separate("", words([2, 2, 1, 0, 0, 1])),
        separate("", words([0x0101, 1, 0, 0, 1])),
    ] {
        assert_eq!(rows(&clean(&files), FOREGROUND), DIAGONAL);
    }
}

#[test]
fn layouts_without_a_header_take_their_size_from_the_class() {
    let class = "const int Columns = 2, Rows = 2; // Rows = 9;\n override Size MaxSize => new Size(Columns, Rows);";
    let level = flawed(&combined(class, words([1, 0, 0, 0, 0, 1, 1, 1])), Note, "read as 2 × 2 cells");
    assert_eq!([FOREGROUND, BACKGROUND].map(|layer| rows(&level, layer)), [DIAGONAL, [[0, 0], [1, 1]]]);

    let looping = format!("{class} override bool HasLoopFlag {{ get {{ return true; }} }}");
    let level = flawed(&separate(&looping, vec![0x81, 0, 0, 1]), Note, "read as 2 × 2 cells");
    assert_eq!(rows(&level, FOREGROUND), DIAGONAL);
    assert!(level.terrain.layers[FOREGROUND].layout.cells()[0].is_loop);
}

#[test]
fn a_class_may_name_the_compression() {
    let class = "override CompressionType DefaultCompression { get { return CompressionType.Comper; } }";
    let packed = pack(Compression::Comper, &hack("word-layout").0["layout.bin"]);
    assert_eq!(rows(&clean(&combined(class, packed.clone())), FOREGROUND), DIAGONAL);
    flawed(&combined("", packed), Error, "It unpacks as Comper");
}

#[test]
fn an_unknown_layout_costs_only_the_layout() {
    let flipping = hack("word-layout").with("Layout.cs", "override bool HasXFlipFlag => true;");
    let unknown = hack("word-layout").edited(INI, "=Custom", "=Mania");
    for (files, words) in [(combined("", vec![7; 99]), "fits no layout"), (flipping, "flips"), (unknown, "\"Mania\"")] {
        let level = flawed(&files, Error, words);
        assert_eq!((rows(&level, FOREGROUND).len(), level.terrain.art.chunks.len()), (0, 2));
    }
}

#[test]
fn a_layout_in_another_format_is_left_out() {
    let as_sonic_3 = hack("word-layout").edited(INI, "=Custom", "=S3K");
    let as_sonic_1 = hack("flat-layout").edited(INI, "=SCDPC", "=S1").edited(INI, "bg.bin", "fg.bin");
    let packed = pack(Compression::Enigma, &hack("user-ini").0["other.bin"]);
    let packed = hack("user-ini").with("other.bin", packed);
    for (files, words) in [(as_sonic_3, "Sonic Clean Engine's"), (as_sonic_1, "(SCDPC)"), (packed, "unpacks as Enigma")]
    {
        assert_eq!(rows(&flawed(&files, Warning, words), FOREGROUND).len(), 0);
    }
}

#[test]
fn a_layout_of_missing_chunks_is_reported() {
    let files = separate("", words([3, 2, 1, 20, 21, 22, 23, 24]));
    flawed(&files, Warning, "5 of the 6 chunks that the layout uses do not exist");
}
