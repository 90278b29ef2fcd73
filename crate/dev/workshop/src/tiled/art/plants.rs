//! Plants, which stand on the grass and are not solid.

use super::{CLEAR, Colour, heap, lettered, noise, only, opaque, shade, topmost};

const LEAVES: [u32; 5] = [0xB4E36A, 0x7CC94F, 0x55AB47, 0x3B8A45, 0x2A6A43];
const BLOSSOM: [u32; 5] = [0xFFE6EC, 0xFFC4D6, 0xF79FBE, 0xDB7BA5, 0xAE5C8C];
const NEEDLES: [u32; 4] = [0x6DBB6B, 0x449A5E, 0x2F7B57, 0x235E4D];
const BARK: [u32; 3] = [0xA06C44, 0x7F5235, 0x5C3A29];

/// Four tiles wide and five high.
pub fn tree(x: i32, y: i32, is_in_blossom: bool) -> Colour {
    const CROWN: [[f64; 3]; 8] = [
        [64.0, 34.0, 30.0],
        [36.0, 52.0, 25.0],
        [92.0, 52.0, 26.0],
        [104.0, 80.0, 20.0],
        [24.0, 80.0, 20.0],
        [64.0, 62.0, 27.0],
        [80.0, 88.0, 21.0],
        [48.0, 88.0, 20.0],
    ];
    let crown = heap(&CROWN, if is_in_blossom { &BLOSSOM } else { &LEAVES }, 4.0, x, y);
    let half = 7 + (y - 146).max(0).pow(2) / 24;
    let level = f64::from(x - 64 + half) / f64::from(2 * half) + f64::from(noise(x / 2, y / 7) - 128) / 700.0;
    let trunk = shade(&BARK, if y < 116 { 1.0 } else { level }, x, y);
    topmost([crown, only(y > 90 && (-half..half).contains(&(x - 64)), trunk)])
}

/// Two tiles wide and four high.
pub fn pine(x: i32, y: i32) -> Colour {
    let tier = |(top, bottom, half): (i32, i32, i32)| {
        let reach = 1 + half * (y - top) / (bottom - top);
        let hem = bottom - (x % 8 - 4).abs();
        let level = f64::from(x - 32 + reach) / f64::from(2 * reach.max(1)) * 0.6
            + f64::from(y - top) / f64::from(bottom - top) * 0.4;
        only((top..hem).contains(&y) && (-reach..reach).contains(&(x - 32)), shade(&NEEDLES, level, x, y))
    };
    let trunk = only(y > 100 && (28..36).contains(&x), shade(&BARK, f64::from(x - 26) / 10.0, x, y));
    topmost([(2, 38, 15), (18, 62, 21), (38, 88, 26), (60, 112, 31)].map(tier).into_iter().chain([trunk]))
}

/// Two tiles wide.
pub fn bush(x: i32, y: i32) -> Colour {
    heap(&[[32.0, 20.0, 17.0], [15.0, 27.0, 12.0], [49.0, 27.0, 12.0], [33.0, 33.0, 11.0]], &LEAVES, 3.0, x, y)
}

pub fn rock(x: i32, y: i32) -> Colour {
    heap(&[[14.0, 28.0, 12.0], [25.0, 31.0, 6.5]], &[0xD5D9E2, 0xB3B9C9, 0x9198AF, 0x6D7390], 1.5, x, y)
}

pub fn flowers(x: i32, y: i32, petals: u32) -> Colour {
    const ROWS: [&str; 9] = [
        "    p           ",
        "   pyp          ",
        "    p      p    ",
        "    g     pyp   ",
        "  l g      p    ",
        "   lg l    g    ",
        "    gl   l g l  ",
        "l   g  l  lgl   ",
        "gl lgl g l g  l ",
    ];
    lettered(&ROWS, &[('p', petals), ('y', 0xFFC93C), ('g', LEAVES[3]), ('l', LEAVES[2])], x, y)
}

pub fn tuft(x: i32, y: i32) -> Colour {
    const ROWS: [&str; 4] = ["     l          ", "  l  l l     l  ", "   g gl    l g  ", "   gggg     gg l"];
    lettered(&ROWS, &[('g', LEAVES[2]), ('l', LEAVES[1])], x, y)
}

/// One tile wide and two high.
pub fn weed(x: i32, y: i32) -> Colour {
    let frond = |(root, top): (i32, i32)| {
        let from_stem = x - root - ((y + root) / 3 % 8 - 4).abs();
        if y >= top && (0..3).contains(&from_stem) { opaque(NEEDLES[from_stem as usize]) } else { CLEAR }
    };
    topmost([(4, 26), (12, 6), (21, 36)].map(frond))
}
