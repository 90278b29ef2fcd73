//! Makes meshes of faces. A mesh has one picture and a tint for each corner, so the combiner is applied to the
//! picture, and each corner is tinted by what its own shade makes of the picture's mean colour.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use levelscope_level::slices::Progress;
use levelscope_render::space::{Bounds, Corner, Finish, Material, MeshBuilder, Vec3};
use levelscope_render::{Colour, Picture};

use super::combiner::{Combiner, Rgba, bytes, rgba};
use super::geo::Blend;
use super::microcode::{Faces, Paint, Point};
use super::stand_in::{Site, StandIns};
use super::textures::{self, Images};
use super::tiles::Texture;
use crate::limits;
use crate::model::{Figure, Level, Piece};

/// A combined picture, and the mean colours of the two textures that went into it.
#[derive(Clone)]
struct Combined {
    picture: Option<Rc<Picture>>,
    means: [Rgba; 2],
}

type Recipe = ([Option<Texture>; 2], Combiner, [u8; 4], Blend);

pub struct Painter<'l> {
    images: Images,
    stand_ins: StandIns<'l>,
    pictures: BTreeMap<Recipe, Combined>,
    found: BTreeSet<Rc<str>>,
    /// Once they are used up, textures get stand-ins.
    texels_left: usize,
}

fn mean(pixels: &[[u8; 4]], is_by_alpha: bool) -> Rgba {
    let (mut sum, mut weights, mut alpha) = (Vec3::ZERO, 0.0, 0.0_f32);
    for pixel in pixels.iter().map(|&pixel| rgba(pixel)) {
        let weight = if is_by_alpha { pixel[3] + 1e-3 } else { 1.0 };
        sum += Vec3::from_slice(&pixel) * weight;
        (weights, alpha) = (weights + weight, alpha + pixel[3]);
    }
    (sum / weights.max(1e-6)).extend(alpha / pixels.len().max(1) as f32).to_array()
}

impl<'l> Painter<'l> {
    pub fn new(level: &'l Level, images: Images) -> Self {
        let (pictures, found) = Default::default();
        Self { images, stand_ins: StandIns::new(level), pictures, found, texels_left: limits::SM64_TEXELS }
    }

    /// How many textures have been drawn, and how many of those as stand-ins.
    pub fn counts(&self) -> (usize, usize) {
        (self.found.len() + self.stand_ins.count(), self.stand_ins.count())
    }

    /// Adds the faces to a figure.
    pub async fn paint(&mut self, faces: &Faces, site: Site<'_>, figure: Figure, progress: &Progress) -> Figure {
        let mut pieces = Vec::new();
        for (paint, triangles) in &faces.by_paint {
            progress.pause().await;
            let recipe = (paint.textures.clone(), paint.combiner, paint.ground, paint.layer.blend);
            let combined = self.pictures.get(&recipe).cloned().unwrap_or_else(|| self.combine(paint, faces, site));
            pieces.push(piece(paint, triangles, &combined));
            self.pictures.insert(recipe, combined);
        }
        let reach = |piece: &Piece| {
            let Bounds { min, max } = piece.mesh.bounds;
            Bounds { min: min + piece.pivot.unwrap_or_default(), max: max + piece.pivot.unwrap_or_default() }
        };
        Figure { bounds: pieces.iter().map(reach).reduce(Bounds::union).unwrap_or_default(), pieces, ..figure }
    }

    fn pixels(&mut self, texture: &Texture, paint: &Paint, faces: &Faces, site: Site<'_>) -> Picture {
        let [width, height] = texture.size;
        let left = self.texels_left.checked_sub(width * height);
        let Some((left, pixels)) = left.and_then(|left| Some((left, textures::decode(&self.images, texture)?))) else {
            let asset = self.images.get(&texture.image.symbol).and_then(|image| image.asset.as_deref());
            return self.stand_ins.picture(texture, asset, paint, faces, site);
        };
        self.texels_left = left;
        self.found.insert(texture.image.symbol.clone());
        Picture { width: width as u32, height: height as u32, rgba: pixels.into_flattened() }
    }

    fn combine(&mut self, paint: &Paint, faces: &Faces, site: Site<'_>) -> Combined {
        let [first, second] = paint.textures.each_ref().map(|own| Some(self.pixels(own.as_ref()?, paint, faces, site)));
        let Some(mut picture) = first else { return Combined { picture: None, means: [[1.0; 4]; 2] } };
        let blend = paint.layer.blend;
        let mean_of = |picture: &Picture| mean(picture.rgba.as_chunks().0, blend != Blend::Opaque);
        let means = [mean_of(&picture), mean_of(second.as_ref().unwrap_or(&picture))];
        // A second texture seldom lies as the first does, so it gives only its mean colour.
        for pixel in picture.rgba.as_chunks_mut().0 {
            let texels = [rgba(*pixel), if second.is_some() { means[1] } else { rgba(*pixel) }];
            *pixel = bytes(paint.combiner.apply(texels, rgba(paint.ground)));
            if blend == Blend::Opaque {
                pixel[3] = u8::MAX;
            }
        }
        Combined { picture: Some(picture.into()), means }
    }
}

fn piece(paint: &Paint, triangles: &[[Point; 3]], Combined { picture, means }: &Combined) -> Piece {
    let blend = paint.layer.blend;
    let in_picture = if picture.is_some() { paint.combiner.apply(*means, rgba(paint.ground)) } else { [1.0; 4] };
    let corner = |Point { position, texel, shade }: Point| {
        let wanted = paint.combiner.apply(*means, shade);
        let tint = Colour(bytes(std::array::from_fn(|at| (wanted[at] + 1e-4) / (in_picture[at] + 1e-4))));
        let tint = if blend == Blend::Translucent { tint } else { tint.with_alpha(u8::MAX) };
        (Corner { position, texel, sideways: 0.0 }, tint)
    };
    let triangles = Vec::from_iter(triangles.iter().map(|points| points.map(corner)));
    // Glass hides nothing, so faces that are only said to be translucent are drawn as solid.
    let mut alphas = picture.iter().flat_map(|picture| picture.rgba.iter().skip(3).step_by(4));
    let is_glass = blend == Blend::Translucent
        && (triangles.as_flattened().iter().any(|(_, tint)| tint.0[3] < 250)
            || alphas.any(|alpha| (5..250).contains(alpha)));
    let finish = match paint.layer.is_decal {
        _ if is_glass => Finish::Glass,
        true => Finish::Decal,
        false => Finish::Solid,
    };
    let mut mesh = MeshBuilder::with_picture(finish, picture.clone()).made_of(Material {
        wrap: paint.textures[0].as_ref().map(|texture| texture.wrap).unwrap_or_default(),
        is_smooth: paint.is_smooth,
        is_two_sided: paint.is_two_sided,
        has_soft_alpha: is_glass,
    });
    // Of two faces in one plane, the game shows that of the later layer.
    mesh = mesh.raised(u8::from(blend != Blend::Opaque));
    triangles.into_iter().for_each(|corners| mesh.shaded(corners));
    Piece { mesh: mesh.finish(), pivot: paint.pivot.map(|bits| bits.map(f32::from_bits).into()) }
}
