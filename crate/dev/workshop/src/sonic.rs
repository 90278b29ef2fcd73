//! The binary files of the made-up project in `fixtures/sonic-objects`.

/// Where every object is placed, on both axes.
pub const PLACE: u16 = 100;

/// Six by two pixels. Each column's number is its colour, and that is its shade of red in tens; column 0 is clear.
pub fn sheet() -> Vec<u8> {
    let mut header = vec![10, 5, 0, 8, 0, 0, 0, 0, 5, 0, 1, 0];
    header.resize(128, 0);
    header[65..68].copy_from_slice(&[1, 6, 0]);
    let palette = (0..=255_u8).flat_map(|colour| [colour.wrapping_mul(10), 0, 0]);
    header.into_iter().chain((0..12).map(|pixel| pixel % 6)).chain([12]).chain(palette).collect()
}

/// Two pixels of four bits: colours 5 and 0.
fn flag() -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 1);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_depth(png::BitDepth::Four);
    encoder.set_palette(vec![0; 48]);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&[0x50])).expect("the pixels fit the header");
    file
}

/// The files of a level with one object of that ID, subtype and flips. Tile `n` is all colour `n + 1`.
pub fn binary_files(id: u8, subtype: u8, flips: u16) -> Vec<(String, Vec<u8>)> {
    let words = |words: &[u16]| words.iter().flat_map(|word| word.to_be_bytes()).collect::<Vec<u8>>();
    // In the console's colours, red tells the colour within a line, and blue the line.
    let palette: Vec<u16> = (0..64).map(|index| (index % 8) << 1 | (index / 16) << 9).collect();
    let files = [
        ("objects.bin", words(&[PLACE, PLACE | flips, u16::from_be_bytes([id, subtype]), 0xFFFF, 0, 0])),
        ("start.bin", words(&[150, 150])),
        ("palette.bin", words(&palette)),
        ("tiles.bin", [[0x11; 32], [0x22; 32], [0x33; 32]].concat()),
        ("stone.bin", words(&[2, 1, 0, 0, 0xFFF8])),
        ("stage.bin", vec![0, 0x1A]),
        ("empty.bin", Vec::new()),
        ("editor/flag.png", flag()),
        ("soned/objdef/s1obj1.pcx", sheet()),
        ("soned/objdef/stage.pcx", sheet()),
    ];
    files.into_iter().map(|(file, bytes)| (file.to_owned(), bytes)).collect()
}
