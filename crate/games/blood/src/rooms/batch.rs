//! What faces are painted with, and gathering those that can be drawn in one go.

use std::ops::Range;
use std::rc::Rc;

use levelscope_level::ObjectId;
use levelscope_render::space::{Finish, Mesh, MeshBuilder, Texel, Vec3, lit};
use levelscope_render::{Colour, Picture};
use levelscope_triggers::blood::geometry::Plane;
use levelscope_triggers::blood::numbers::MIRROR_TILE;

use super::panes::Pane;
use super::{RoomsView, colours};
use crate::tiles::{ALWAYS, Swatch};

/// The shade at which the game's darkness is complete.
const DARKEST_SHADE: f64 = 64.0;

#[derive(Clone)]
pub struct Paint {
    pub finish: Finish,
    pub picture: Option<Rc<Picture>>,
    pub colour: Colour,
    /// See [`MeshBuilder::raised`].
    pub raised: u8,
    /// The ticks of the run for which the picture is this one.
    pub ticks: Range<u32>,
}

impl Paint {
    pub fn flat(colour: Colour) -> Self {
        Self { finish: Finish::Solid, picture: None, colour, raised: 0, ticks: ALWAYS }
    }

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
        self.paint_frame(self.frame(swatch, 0), shade, flat)
    }

    /// See [`TilePictures::frame`](crate::tiles::TilePictures::frame).
    pub(super) fn frame(&self, swatch: Swatch, lead: u32) -> (Swatch, Range<u32>) {
        if self.look.art { self.pictures.frame(swatch, self.tick, lead) } else { (swatch, ALWAYS) }
    }

    pub(super) fn paint_frame(&self, (swatch, ticks): (Swatch, Range<u32>), shade: i32, flat: Colour) -> Paint {
        let picture = self.picture(swatch);
        let shade = if self.look.shade { shade } else { 0 };
        let (colour, darkness) = match picture {
            Some(_) => (colours::WHITE, 1.0 - self.pictures.brightness(swatch.palette, shade)),
            // Never so dark that the shapes are lost.
            None => (flat, 0.2 * (f64::from(shade) / DARKEST_SHADE).clamp(0.0, 1.0)),
        };
        Paint { picture, ticks, ..Paint::flat(colour.mix(colours::BLACK, darkness)) }
    }

    pub(super) fn picture(&self, swatch: Swatch) -> Option<Rc<Picture>> {
        (self.look.art && swatch.tile != MIRROR_TILE).then(|| self.pictures.get(swatch)).flatten()
    }

    /// The sky's paint, and the `texel` for its corners.
    pub(super) fn sky(&self, sector: ObjectId, plane: Plane) -> (Paint, Texel) {
        let row = self.objects.row(sector);
        let art = self.look.art.then(|| self.pictures.sky(row[plane.picture], row[plane.palette])).flatten();
        let shade = if self.look.shade && art.is_some() { row[plane.shade] } else { 0 };
        let colour = colours::BLACK.mix(colours::WHITE, self.pictures.brightness(row[plane.palette], shade));
        let picture = art.unwrap_or_else(|| self.pictures.plain_sky());
        let texel = Texel::new(0.0, crate::tiles::SKY_PIXELS_TO_45_DEGREES / picture.height as f32);
        (Paint { finish: Finish::Sky, picture: Some(picture), ..Paint::flat(colour) }, texel)
    }
}

/// What the faces of one mesh have in common.
type Kind = (Finish, u8, Option<*const Picture>);

pub struct Batch {
    meshes: Vec<(Kind, MeshBuilder)>,
    pub panes: Vec<Pane>,
    /// The ticks of the run for which no picture changes.
    pub ticks: Range<u32>,
}

impl Default for Batch {
    fn default() -> Self {
        Self { meshes: Vec::new(), panes: Vec::new(), ticks: ALWAYS }
    }
}

impl Batch {
    /// Where to add faces with this paint and these owners.
    pub fn mesh(&mut self, paint: &Paint, owners: [Option<ObjectId>; 2]) -> &mut MeshBuilder {
        self.expire_with(paint);
        let key = (paint.finish, paint.raised, paint.picture.as_ref().map(Rc::as_ptr));
        let index = self.meshes.iter().rposition(|(known, _)| *known == key).unwrap_or_else(|| {
            let mesh = MeshBuilder::with_picture(paint.finish, paint.picture.clone()).raised(paint.raised);
            self.meshes.push((key, mesh));
            self.meshes.len() - 1
        });
        let mesh = &mut self.meshes[index].1;
        [mesh.owner, mesh.second_owner] = owners;
        mesh.outlined = paint.picture.is_none();
        mesh
    }

    /// Builds faces that are drawn apart from the batch's own, and are out of date when it is.
    pub fn apart(&mut self, paint: &Paint, add: &dyn Fn(&Paint, &mut Self)) -> Option<Rc<Mesh>> {
        self.expire_with(paint);
        let mut apart = Self::default();
        add(paint, &mut apart);
        apart.take_meshes().pop()
    }

    pub fn take_meshes(&mut self) -> Vec<Rc<Mesh>> {
        self.meshes.drain(..).map(|(_, mesh)| mesh.finish()).filter(|mesh| !mesh.triangles.is_empty()).collect()
    }

    fn expire_with(&mut self, paint: &Paint) {
        self.ticks = self.ticks.start.max(paint.ticks.start)..self.ticks.end.min(paint.ticks.end);
    }
}
