//! The ways to mix a picture with what lies under it, as the W3C's Compositing and Blending defines them.

use crate::blend::{self, Pixel};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BlendMode {
    #[default]
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
}

impl BlendMode {
    /// Its name in CSS and in a canvas, but for `Normal` and `Add`, which each calls otherwise.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Lays `top` over `under`.
    #[inline]
    pub fn lay(self, under: &mut Pixel, top: Pixel, opacity: u8) {
        if self == Self::Normal { blend::over(under, top, opacity) } else { *under = self.mixed(*under, top, opacity) }
    }

    fn mixed(self, under: Pixel, top: Pixel, opacity: u8) -> Pixel {
        let share = |byte: u8| f32::from(byte) / 255.0;
        let (below, above) = (under.map(share), top.map(|byte| share(byte) * share(opacity)));
        let overlap = below[3] * above[3];
        [0, 1, 2, 3].map(|at| {
            let apart = above[at] * (1.0 - below[3]) + below[at] * (1.0 - above[3]);
            let sum = match self {
                Self::Add => below[at] + above[at],
                _ if at == 3 || overlap == 0.0 => apart + overlap,
                _ => apart + overlap * self.channel(below[at] / below[3], above[at] / above[3]).clamp(0.0, 1.0),
            };
            (sum * 255.0 + 0.5) as u8
        })
    }

    /// One channel where both pictures are opaque, from 0 to 1.
    fn channel(self, below: f32, above: f32) -> f32 {
        match self {
            Self::Normal => above,
            Self::Add => below + above,
            Self::Multiply => below * above,
            Self::Screen => below + above - below * above,
            Self::Overlay => Self::HardLight.channel(above, below),
            Self::Darken => below.min(above),
            Self::Lighten => below.max(above),
            Self::ColorDodge => below / (1.0 - above).max(f32::EPSILON),
            Self::ColorBurn => 1.0 - (1.0 - below) / above.max(f32::EPSILON),
            Self::HardLight if above <= 0.5 => 2.0 * below * above,
            Self::HardLight => Self::Screen.channel(below, 2.0 * above - 1.0),
            Self::SoftLight => {
                let reach = match () {
                    () if above <= 0.5 => below * (1.0 - below),
                    () if below <= 0.25 => ((16.0 * below - 12.0) * below + 3.0) * below,
                    () => below.sqrt() - below,
                };
                below + (2.0 * above - 1.0) * reach
            }
            Self::Difference => (below - above).abs(),
            Self::Exclusion => below + above - 2.0 * below * above,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const GREYS: [(&str, u8); 13] = [
        ("normal", 153),
        ("add", 204),
        ("multiply", 31),
        ("screen", 173),
        ("overlay", 61),
        ("darken", 51),
        ("lighten", 153),
        ("color-dodge", 128),
        ("color-burn", 0),
        ("hard-light", 92),
        ("soft-light", 64),
        ("difference", 102),
        ("exclusion", 143),
    ];

    #[test]
    fn each_mode_mixes_greys_of_20_and_60_percent_by_its_formula() {
        for (name, grey) in GREYS {
            let mut pixel = [51, 51, 51, 255];
            name.parse::<BlendMode>().unwrap().lay(&mut pixel, [153, 153, 153, 255], 255);
            assert!(pixel[0].abs_diff(grey) <= 1 && pixel[3] == 255, "{name} gives {pixel:?}");
        }
    }

    #[test]
    fn a_clear_pixel_leaves_the_other_as_it_is() {
        for (name, _) in GREYS {
            for [mut under, top] in [[[0; 4], [10, 60, 90, 128]], [[10, 60, 90, 128], [0; 4]]] {
                name.parse::<BlendMode>().unwrap().lay(&mut under, top, 255);
                assert_eq!(under, [10, 60, 90, 128], "{name}");
            }
        }
    }
}
