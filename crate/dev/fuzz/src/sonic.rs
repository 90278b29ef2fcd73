//! A Sonic project in the formats that hacks and ports use, with a small file of each.

use levelscope_workshop::folder::Files;

use crate::files::folder;

const PROJECT: &str = "version=S3K\ntilecmp=Uncompressed\nblockcmp=Uncompressed\nchunkcmp=Uncompressed\n\
    tiles=tiles.bin\nchunks=chunks.bin\npalette=palette.bin:0:0:8\nobjects=objects.bin\nobjlst=obj.ini\n\
    layout=layout.bin\nlayoutcodefile=Layout.cs\ncolarr1=tiles.bin\ncolind=blocks.bin\n\
    [Plus]\ntilecmp=KosinskiPlusM\ntiles=tiles.kospm\nblockcmp=KosinskiPlus\nblocks=blocks.kosp\nlayoutfmt=Custom\n\
    objectfmt=Custom\nobjectcodefile=Object.cs\n\
    [Comper]\nblockcmp=Comper\nblocks=blocks.comp\nlayoutfmt=SKC\nversion=SKC\npalettefmt=Chaotix\nlayout=pairs.bin\n\
    [Port]\nversion=SCDPC\ntilefmt=SCDPC\ntilecmp=SZDD\ntiles=sheet.cm_\nsprites=sheet.cm_\nblocks=blocks.bin\n\
    palettefmt=SCDPC\nlayoutfmt=SCDPC\nfglayout=layout.bin\n";
const PLANES: &str = "tilecmp=Uncompressed\nblockcmp=Uncompressed\nchunkcmp=Uncompressed\nlayoutfmt=Custom\n\
    [Planes]\ntiles=tiles.bin\nblocks=blocks.bin\nchunks=chunks.bin\nfglayout=plane.bin\nlayoutcodefile=Layout.cs\n";
const LAYOUT_CLASS: &str = "const int Rows = 2; /* a */ override Size MaxSize { get { return new Size(2, Rows); } } // b\n\
    override bool HasLoopFlag => true; override ushort StartAddress => 0x8000;";
const OBJECT_CLASS: &str = "int Size => 8; XFlip = (val & 0x2000) Y = (ushort)(val & 0xFFF) ToUInt16(bytes, 4); \
    ToUInt16(bytes, 6);";
const CHAOTIX: &str = "Level 0 0 obj obj.pcx 4 2 tiles.sax tiles.sax 0 2 0 blocks.bin 1 blocks.bin 128 0 2 0 chunks.bin 1 \
    chunks.bin 3 0 size.bin plane.bin 1 size.bin plane.bin 5 objects.bin 1 objects.bin 1 objects.bin 0 1 0 8 palette.bin 1 \
    tiles.bin tiles.bin tiles.bin 4 0 blocks.bin Chaotix";
const FIRST_SONIC_2: &str = "2 0 0 obj 1 tiles.kos tiles.kos tiles.kos tiles.kos objects.bin objects.bin NONE 1 0 8 \
    palette.bin tiles.bin tiles.bin tiles.bin tiles.kos tiles.kos";

fn sep(values: &str) -> Vec<u8> {
    values.split(' ').flat_map(|value| format!(": {value}\n").into_bytes()).collect()
}

/// One picture of 8 × 8 pixels, which is also one tile, with no copies.
fn sheet() -> Vec<u8> {
    let words = [0_u16, 0, 0, 0, 1, 0, 32, 0, 0, 0, 8, 8, 16, 0, 0, 0].map(u16::to_le_bytes);
    let content = [words.as_flattened(), &[0x12; 32]].concat();
    let groups = content.chunks(8).flat_map(|group| [&[0xFF], group].concat());
    b"SZDD\x88\xF0\x27\x33A_\x40\0\0\0".iter().copied().chain(groups).collect()
}

pub fn formats() -> Files {
    // In each stream, one literal is repeated to fill a tile.
    let plus = [0b1010_1000, 0x11, 0xF8, 0xFF, 22, 0xF0, 0, 0];
    let own = [
        ("SonLVL.ini", PROJECT.into()),
        ("SonLVL.user.ini", "colindsz=2\n[Plus]\nextrawatercolors=palette.bin:0:0:8\n".into()),
        ("planes.ini", PLANES.into()),
        ("obj.ini", "[00]\nsprite=0\n[04]\nart=tiles.bin\nartcmp=Uncompressed\nmap=plane.bin\n".into()),
        ("Layout.cs", LAYOUT_CLASS.into()),
        ("Object.cs", OBJECT_CLASS.into()),
        ("chaotix.sep", sep(CHAOTIX)),
        ("first.sep", sep(FIRST_SONIC_2)),
        ("tiles.kospm", [&[0, 32], &plus[..]].concat()),
        ("blocks.kosp", plus.into()),
        ("tiles.kos", vec![0b0001_0101, 0, 0x11, 0xFF, 0xF8, 30, 0, 0xF0, 0]),
        ("blocks.comp", vec![0b0110_0000, 0, 0, 1, 0xFF, 14, 0, 0]),
        ("tiles.sax", vec![6, 0, 1, 0x11, 0xEE, 0xFF, 0xEE, 0xFA]),
        ("sheet.cm_", sheet()),
        ("pairs.bin", vec![2, 0, 2, 0, 1, 0, 1, 0, 12, 0x80, 12, 0x80, 1, 0]),
        ("plane.bin", vec![1, 1, 0, 8, 0, 6, 0, 1, 1, 0]),
        ("size.bin", vec![2, 5]),
    ];
    let borrowed =
        [folder("fixtures/sonic-hacks/word-layout"), folder("fixtures/sonic-hacks/unsorted-objects")].concat();
    let mut files = Files::from(own.map(|(path, bytes)| (path.to_owned(), bytes)));
    for (path, bytes) in borrowed {
        if files.iter().all(|(own, _)| *own != path) {
            files.push((path, bytes));
        }
    }
    files
}
