//! What faces are painted with, and gathering those that can be drawn in one go.

use std::rc::Rc;

use levelscope_level::ObjectId;
use levelscope_render::space::{Finish, Mesh, MeshBuilder, Texel, Vec3, lit};
use levelscope_render::{Colour, Picture};
use levelscope_triggers::blood::geometry::Plane;

use super::{RoomsView, colours};
use crate::tiles::Swatch;

/// The shade at which the game's darkness is complete.
const DARKEST_SHADE: f64 = 64.0;

#[derive(Clone)]
pub struct Paint {
    pub finish: Finish,
    pub picture: Option<Rc<Picture>>,
    pub colour: Colour,
    /// See [`MeshBuilder::raised`].
    pub raised: u8,
}

impl Paint {
    /// The picture's size in pixels.
    pub fn size(&self) -> Texel {
        self.picture.as_ref().map_or(Texel::ONE, |picture| Texel::new(picture.width as f32, picture.height as f32))
    }

    pub fn see_through(self, alpha: u8) -> Self {
        Self { finish: Finish::Glass, colour: self.colour.with_alpha(alpha), ..self }
    }

    /// Art has its own contrasts. Flat colours need the light to tell one face from the next.
    pub fn colour_facing(&self, normal: Vec3) -> Colour {
        if self.picture.is_some() { self.colour } else { lit(self.colour, normal).mix(self.colour, 0.45) }
    }
}

/// How opaque a translucent wall or sprite is: a third, or two thirds.
pub fn translucency(is_less_translucent: bool) -> u8 {
    if is_less_translucent { 170 } else { 85 }
}

impl RoomsView<'_> {
    /// The tile's art if there is any, else `flat`.
    pub(super) fn paint(&self, swatch: Swatch, shade: i32, flat: Colour) -> Paint {
        let picture = self.picture(swatch);
        let shade = if self.look.shade { shade } else { 0 };
        let (colour, darkness) = match picture {
            Some(_) => (colours::WHITE, 1.0 - self.pictures.brightness(swatch.palette, shade)),
            // Never so dark that the shapes are lost.
            None => (flat, 0.2 * (f64::from(shade) / DARKEST_SHADE).clamp(0.0, 1.0)),
        };
        Paint { finish: Finish::Solid, picture, colour: colour.mix(colours::BLACK, darkness), raised: 0 }
    }

    pub(super) fn picture(&self, swatch: Swatch) -> Option<Rc<Picture>> {
        (self.look.art && swatch.tile != colours::MIRROR_TILE).then(|| self.pictures.get(swatch)).flatten()
    }

    /// The sky's paint, and the `texel` for its corners.
    pub(super) fn sky(&self, sector: ObjectId, plane: Plane) -> (Paint, Texel) {
        let row = self.objects.row(sector);
        let art = self.look.art.then(|| self.pictures.sky(row[plane.picture], row[plane.palette])).flatten();
        let shade = if self.look.shade && art.is_some() { row[plane.shade] } else { 0 };
        let colour = colours::BLACK.mix(colours::WHITE, self.pictures.brightness(row[plane.palette], shade));
        let picture = art.unwrap_or_else(|| self.pictures.plain_sky());
        let texel = Texel::new(0.0, crate::tiles::SKY_PIXELS_TO_45_DEGREES / picture.height as f32);
        (Paint { finish: Finish::Sky, picture: Some(picture), colour, raised: 0 }, texel)
    }
}

/// What the faces of one mesh have in common.
type Kind = (Finish, u8, Option<*const Picture>);

#[derive(Default)]
pub struct Batch(Vec<(Kind, MeshBuilder)>);

impl Batch {
    /// Where to add faces with this paint and these owners.
    pub fn mesh(&mut self, paint: &Paint, owners: [Option<ObjectId>; 2]) -> &mut MeshBuilder {
        let key = (paint.finish, paint.raised, paint.picture.as_ref().map(Rc::as_ptr));
        let index = self.0.iter().rposition(|(known, _)| *known == key).unwrap_or_else(|| {
            self.0.push((key, MeshBuilder::with_picture(paint.finish, paint.picture.clone()).raised(paint.raised)));
            self.0.len() - 1
        });
        let mesh = &mut self.0[index].1;
        [mesh.owner, mesh.second_owner] = owners;
        mesh.outlined = paint.picture.is_none();
        mesh
    }

    pub fn finish(self) -> Vec<Rc<Mesh>> {
        self.0.into_iter().map(|(_, mesh)| mesh.finish()).filter(|mesh| !mesh.triangles.is_empty()).collect()
    }
}
