//! Arithmetic on pixels whose colour is already multiplied by their alpha.

use crate::Colour;

pub type Pixel = [u8; 4];

pub fn scale(value: u8, by: u8) -> u8 {
    ((u32::from(value) * u32::from(by) + 127) / 255) as u8
}

pub fn premultiplied(Colour([red, green, blue, alpha]): Colour) -> Pixel {
    [scale(red, alpha), scale(green, alpha), scale(blue, alpha), alpha]
}

/// Applies [`scale`] to each channel, two at a time.
#[inline]
fn scale_all(pixel: Pixel, by: u8) -> u32 {
    const EVEN: u32 = 0x00FF_00FF;
    let pair = |channels: u32| {
        let product = (channels & EVEN) * u32::from(by) + 0x0080_0080;
        (product + (product >> 8 & EVEN)) >> 8 & EVEN
    };
    let packed = u32::from_le_bytes(pixel);
    pair(packed) | pair(packed >> 8) << 8
}

/// Lays `top` over `under`.
#[inline]
pub fn over(under: &mut Pixel, top: Pixel, opacity: u8) {
    match (top[3], opacity) {
        (0, _) => {}
        (u8::MAX, u8::MAX) => *under = top,
        (alpha, _) => {
            // No channel is above its alpha, so no sum carries into the next.
            let left = u8::MAX - scale(alpha, opacity);
            *under = scale_all(top, opacity).wrapping_add(scale_all(*under, left)).to_le_bytes();
        }
    }
}

/// Converts premultiplied pixels to the straight alpha of a [`Picture`](crate::Picture).
pub fn straightened(mut pixels: Vec<Pixel>) -> Vec<u8> {
    for [colour @ .., alpha] in pixels.iter_mut().filter(|pixel| !matches!(pixel[3], 0 | u8::MAX)) {
        *colour = colour.map(|channel| (u32::from(channel) * 255 / u32::from(*alpha)).min(255) as u8);
    }
    pixels.into_flattened()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scaling_a_pixel_scales_each_channel_alike() {
        for (value, by) in (0..=u8::MAX).flat_map(|value| (0..=u8::MAX).map(move |by| (value, by))) {
            let pixel = [value, !value, value / 2, u8::MAX];
            assert_eq!(scale_all(pixel, by).to_le_bytes(), pixel.map(|channel| scale(channel, by)));
        }
    }
}
