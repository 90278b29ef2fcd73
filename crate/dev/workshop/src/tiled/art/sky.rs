//! The backdrop, which repeats from side to side, and clouds.

use super::{Colour, ease, heap, noise, only, opaque, shade, topmost};

pub const SIZE: [i32; 2] = [1024, 480];
/// The colour of the top edge, for a map's background.
pub const ZENITH: u32 = 0x62B0EE;
const SKY: [u32; 8] = [ZENITH, 0x70BAF0, 0x80C4F2, 0x92CEF4, 0xA6D9F5, 0xBBE3F5, 0xD0ECF3, 0xE2F3EE];
/// The x and y of each summit.
const PEAKS: [[i32; 2]; 7] = [[90, 236], [250, 190], [370, 258], [560, 222], [680, 270], [830, 204], [960, 268]];

pub fn backdrop(x: i32, y: i32) -> Colour {
    let near = hills(x, y, &[392, 420, 372, 404, 428, 380, 414, 386], [0x8CCB94, 0x74B98A, 0x6AAF86]);
    let far = hills(x + 70, y, &[352, 330, 372, 344, 366, 324, 362, 376], [0xB0DBBB, 0x9BCDB2, 0x93C6B0]);
    topmost([near, far, mountains(x, y), shade(&SKY, f64::from(y - 20) / 340.0, x, y)])
}

fn hills(x: i32, y: i32, heights: &[i32; 8], [rim, body, foot]: [u32; 3]) -> Colour {
    let [from, to] = [0, 1].map(|next| f64::from(heights[(x / 128 + next) as usize % 8]));
    let depth = f64::from(y) - from - (to - from) * ease(f64::from(x % 128) / 128.0);
    only(depth >= 0.0, if depth < 3.0 { opaque(rim) } else { shade(&[body, foot], depth / 70.0, x, y) })
}

fn mountains(x: i32, y: i32) -> Colour {
    let mountain = |[peak_x, peak_y]: [i32; 2]| {
        let across = (x - peak_x + SIZE[0] * 3 / 2) % SIZE[0] - SIZE[0] / 2;
        let zigzag = |along: i32, period: i32| (along.rem_euclid(period) - period / 2).abs();
        let down = y - peak_y;
        let is_shaded = across > down / 6 + zigzag(down, 34) / 2 - 6;
        let is_snow = y < 250 + zigzag(across, 26) + (noise(peak_x, 0) >> 5);
        let colour = [[0xA9C2E4, 0x98B2DB], [0xF4F9FF, 0xD2E1F5]][usize::from(is_snow)][usize::from(is_shaded)];
        only(down >= across.abs() * 4 / 5 + zigzag(across + 22, 44) / 4 - 5, opaque(colour))
    };
    let mut lowest_first = PEAKS;
    lowest_first.sort_by_key(|&[_, y]| -y);
    topmost(lowest_first.map(mountain))
}

/// Four tiles wide and two high, or half of that.
pub fn cloud(x: i32, y: i32, scale: f64) -> Colour {
    let puffs = [[58.0, 32.0, 25.0], [86.0, 40.0, 19.0], [32.0, 44.0, 17.0], [108.0, 50.0, 13.0], [15.0, 53.0, 11.0]];
    let balls: Vec<_> = puffs.into_iter().chain([[62.0, 54.0, 19.0]]).map(|ball| ball.map(|n| n * scale)).collect();
    only(f64::from(y) < 58.0 * scale, heap(&balls, &[0xFFFFFF, 0xFFFFFF, 0xF0F8FE, 0xDCEDFA], 0.0, x, y))
}
