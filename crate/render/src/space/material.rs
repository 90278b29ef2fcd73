//! How a mesh's picture lies on its faces.

use glam::Vec2;

use crate::{Colour, Picture};

/// What a face shows beyond the edge of its picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wrap {
    #[default]
    Repeat,
    Mirror,
    Clamp,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Material {
    /// Across, and down.
    pub wrap: [Wrap; 2],
    /// Whether neighbouring pixels of the picture are mixed, and not shown as squares.
    pub is_smooth: bool,
    /// Whether faces show from behind too.
    pub is_two_sided: bool,
    /// Whether glass is blended by its picture's alpha too. Otherwise a pixel is either there or clear.
    pub has_soft_alpha: bool,
}

impl Wrap {
    /// The pixel that stands at `index` along a side of `length` pixels.
    pub fn pixel(self, index: i32, length: u32) -> u32 {
        let length = length.clamp(1, 1 << 24) as i32;
        let folded = |at: i32| at.min(2 * length - 1 - at);
        (match self {
            Self::Repeat => index.rem_euclid(length),
            Self::Mirror => folded(index.rem_euclid(2 * length)),
            Self::Clamp => index.clamp(0, length - 1),
        }) as u32
    }
}

impl Material {
    /// The picture's nearest pixel to a texture coordinate.
    pub fn sample(&self, picture: &Picture, texel: Vec2) -> Colour {
        let x = self.wrap[0].pixel((texel.x * picture.width as f32).floor() as i32, picture.width);
        let y = self.wrap[1].pixel((texel.y * picture.height as f32).floor() as i32, picture.height);
        let pixel = picture.rgba.as_chunks().0.get(y as usize * picture.width as usize + x as usize);
        pixel.map_or(Colour::WHITE, |&pixel| Colour(pixel))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_repeats_mirrors_or_ends() {
        let row = |wrap: Wrap| [-2, -1, 0, 2, 3, 4, 6].map(|index| wrap.pixel(index, 3));
        assert_eq!(row(Wrap::Repeat), [1, 2, 0, 2, 0, 1, 0]);
        assert_eq!(row(Wrap::Mirror), [1, 0, 0, 2, 2, 1, 0]);
        assert_eq!(row(Wrap::Clamp), [0, 0, 0, 2, 2, 2, 2]);
    }
}
