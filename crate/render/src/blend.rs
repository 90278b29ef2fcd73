//! Arithmetic on pixels whose colour is already multiplied by their alpha.

use crate::Colour;

pub type Pixel = [u8; 4];

pub fn scale(value: u8, by: u8) -> u8 {
    ((u32::from(value) * u32::from(by) + 127) / 255) as u8
}

pub fn premultiplied(Colour([red, green, blue, alpha]): Colour) -> Pixel {
    [scale(red, alpha), scale(green, alpha), scale(blue, alpha), alpha]
}

/// Lays `top` over `under`.
#[inline]
pub fn over(under: &mut Pixel, top: Pixel, opacity: u8) {
    match (top[3], opacity) {
        (0, _) => {}
        (u8::MAX, u8::MAX) => *under = top,
        (alpha, _) => {
            let left = u8::MAX - scale(alpha, opacity);
            for channel in 0..4 {
                under[channel] = scale(top[channel], opacity).saturating_add(scale(under[channel], left));
            }
        }
    }
}

/// As a [`Picture`](crate::Picture) holds them.
pub fn straightened(mut pixels: Vec<Pixel>) -> Vec<u8> {
    for [colour @ .., alpha] in pixels.iter_mut().filter(|pixel| !matches!(pixel[3], 0 | u8::MAX)) {
        *colour = colour.map(|channel| (u32::from(channel) * 255 / u32::from(*alpha)).min(255) as u8);
    }
    pixels.into_flattened()
}
