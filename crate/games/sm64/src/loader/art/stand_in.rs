//! Pictures for textures that the user does not have: a colour for what the faces are likely made of, and an outline
//! where the shape was in the texture.

use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_files::tree::path;
use levelscope_render::space::{Finish, MeshBuilder, Vec3, Wrap};
use levelscope_render::{Colour, Picture};

use super::geo::Blend;
use super::microcode::{Faces, Paint, Point};
use super::substances::{self, Pattern, Substance};
use super::tiles::Texture;
use crate::model::{Area, Family, Level, Piece, Placement, SurfaceClass, angles, point};

const SIDE: u32 = 32;
/// The points of a pixel that are averaged, so that an outline is smooth when it is seen from near.
const GRID: [[f32; 2]; 4] = [[0.375, 0.125], [0.875, 0.375], [0.125, 0.625], [0.625, 0.875]];
/// How many faces of a texture are looked up in the collision, and how far from a floor each may be.
const SAMPLES: usize = 24;
const NEAR_FLOOR: f32 = 30.0;
/// A texture is a floor's if its faces point up by this much, on average.
const UPWARD: f32 = 0.5;
/// A cut-out texture that repeats more widely than this is a skyline, and not a fence.
const WIDEST_RAILING: f32 = 1200.0;
/// Flowing ground lies this far under its collision, and so under any art in the same place.
const SUNK: f32 = 3.0;

pub struct StandIns<'l> {
    level: &'l Level,
    /// A texture keeps the substance of its first use, so that a platform matches the ground.
    chosen: BTreeMap<Rc<str>, Substance>,
}

/// Where faces are: in an area, and perhaps in an object of it.
#[derive(Clone, Copy)]
pub struct Site<'l> {
    pub area: &'l Area,
    pub placement: Option<&'l Placement>,
}

fn area_vector([a, b, c]: &[Point; 3]) -> Vec3 {
    (b.position - a.position).cross(c.position - a.position)
}

/// Whether one repeat of a texture covers more of the faces than a fence's would.
fn is_skyline(faces: &[&[Point; 3]]) -> bool {
    let repeats = |[a, b, c]: &[Point; 3]| (b.texel - a.texel).perp_dot(c.texel - a.texel).abs();
    let area: f32 = faces.iter().map(|points| area_vector(points).length()).sum();
    area > WIDEST_RAILING.powi(2) * faces.iter().map(|points| repeats(points)).sum::<f32>()
}

/// A painting is too large for one texture, so it is made of two wide ones that do not repeat.
fn is_half_a_painting(name: &str, texture: &Texture) -> bool {
    name.starts_with("levels/") && texture.size == [64, 32] && texture.wrap == [Wrap::Clamp; 2]
}

impl<'l> StandIns<'l> {
    pub fn new(level: &'l Level) -> Self {
        Self { level, chosen: BTreeMap::new() }
    }

    pub fn count(&self) -> usize {
        self.chosen.len()
    }

    pub fn picture(
        &mut self,
        texture: &Texture,
        asset: Option<&str>,
        paint: &Paint,
        faces: &Faces,
        site: Site<'_>,
    ) -> Picture {
        let symbol = &texture.image.symbol;
        let name = asset.unwrap_or(symbol).to_lowercase();
        let has_it = |other: &Paint| other.textures.iter().flatten().any(|other| other.image.symbol == *symbol);
        let own = faces.by_paint.iter().filter(|(other, _)| has_it(other)).flat_map(|(_, own)| own);
        let level = self.level;
        let own = Vec::from_iter(own);
        let choose = || match paint.layer.blend == Blend::Opaque && is_half_a_painting(&name, texture) {
            true => substances::PAINTING,
            false => substance(level, [symbol, &name], paint, &own, site),
        };
        let Substance { colour, pattern } = *self.chosen.entry(symbol.clone()).or_insert_with(choose);
        let is_shaped = paint.layer.blend != Blend::Opaque || paint.combiner.lays_texture_on_shade();
        let pattern = match pattern {
            Pattern::Plain if is_shaped => outline(&name, texture, paint, &own),
            pattern => pattern,
        };
        // A grey texture takes its colour from the faces.
        let colour = match pattern {
            Pattern::Shadow => Colour::rgb(0),
            _ if texture.format.is_grey() => Colour::rgb(0xf0f0f0),
            _ => colour,
        };
        let half = ["left", "right"].iter().position(|side| path::file_name(&name).contains(side));
        let pixel = |index: u32| {
            let samples = GRID.map(|offset| {
                let [x, y] = [(index % SIDE, offset[0]), (index / SIDE, offset[1])]
                    .map(|(at, by)| (at as f32 + by) / SIDE as f32);
                pattern.at(colour, half.map_or(x, |half| (x + half as f32) / 2.0), y)
            });
            samples[0].mix(samples[1], 0.5).mix(samples[2].mix(samples[3], 0.5), 0.5).0
        };
        Picture { width: SIDE, height: SIDE, rgba: (0..SIDE * SIDE).flat_map(pixel).collect() }
    }
}

/// The shape that a texture with clear pixels is likely to have had.
fn outline(name: &str, texture: &Texture, paint: &Paint, faces: &[&[Point; 3]]) -> Pattern {
    let is_tiled = texture.wrap.iter().any(|&wrap| wrap != Wrap::Clamp);
    match paint.layer.blend {
        _ if paint.is_reflection => Pattern::Plain,
        _ if paint.pivot.is_some() || name.contains("left_side") || name.contains("right_side") => Pattern::Disc,
        Blend::Translucent if paint.layer.is_decal && texture.format.is_grey() => Pattern::Shadow,
        Blend::CutOut if is_tiled && !name.starts_with("actors/") && !is_skyline(faces) => Pattern::Lattice,
        Blend::Opaque => Pattern::Clear,
        _ => Pattern::Plain,
    }
}

fn substance(
    level: &Level,
    [symbol, name]: [&str; 2],
    paint: &Paint,
    faces: &[&[Point; 3]],
    site: Site<'_>,
) -> Substance {
    let shades = faces.iter().map(|points| Vec3::from_slice(&points[0].shade));
    let shade = shades.sum::<Vec3>() / faces.len().max(1) as f32;
    // Where the lights or vertices have a strong colour, the texture only gave it a grain.
    let is_tinted = shade.min_element() < 0.45 * shade.max_element() && !paint.combiner.lays_texture_on_shade();
    let named = substances::shared(symbol).or_else(|| substances::named(name));
    if is_tinted && substances::shared(symbol).is_none() && named.is_none_or(|named| named.pattern == Pattern::Plain) {
        return Substance::plain(0xe8e8e8);
    }
    named.unwrap_or_else(|| {
        let vectors = || faces.iter().map(|points| area_vector(points));
        let upward = vectors().sum::<Vec3>().y / vectors().map(Vec3::length).sum::<f32>();
        let terrain = &site.area.terrain;
        let banks = &level.art_sources.banks;
        let guess = match paint.layer.blend {
            _ if name.starts_with("actors/") => substances::PLASTER,
            Blend::CutOut if !is_skyline(faces) => substances::RAILING,
            _ if upward > UPWARD => substances::ground(terrain, banks, under(level, site, faces)),
            _ => substances::wall(terrain, banks),
        };
        guess.varied(name)
    })
}

/// The name of the surface type that lies under most of the faces' area.
fn under<'l>(level: &'l Level, site: Site<'_>, faces: &[&[Point; 3]]) -> &'l str {
    let Some(collision) = &site.area.collision else { return "" };
    let (axes, origin) = site.placement.map_or(([0; 3], [0; 3]), |own| (own.angles, own.position));
    let mut shares: BTreeMap<u32, f32> = BTreeMap::new();
    for points in faces.iter().step_by(faces.len() / SAMPLES + 1) {
        let middle = points.iter().map(|point| point.position).sum::<Vec3>() / 3.0;
        let middle = Vec3::from(angles::transform(middle.into(), &angles::axes(axes), point(origin)));
        let mut floors = collision.floors_at(middle.x as i32, middle.z as i32);
        if let Some((floor, _)) = floors.find(|(_, height)| (height - middle.y).abs() < NEAR_FLOOR) {
            *shares.entry(collision.surfaces()[floor].kind).or_default() += area_vector(points).length();
        }
    }
    let commonest = shares.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
    commonest.and_then(|(kind, _)| level.names.name(Family::Surface, kind)).unwrap_or_default()
}

/// The game's C code draws lava and quicksand, which is not run. Their collision shows where they are.
pub fn moving_ground(level: &Level, area: &Area) -> Option<Piece> {
    let mut mesh = MeshBuilder::new(Finish::Solid);
    for floor in area.collision.as_ref()?.surfaces().iter().filter(|own| own.class == SurfaceClass::Floor) {
        if let Some(flowing) = level.names.name(Family::Surface, floor.kind).and_then(substances::flowing) {
            mesh.face(&floor.points().map(|corner| Vec3::from(corner) - Vec3::Y * SUNK), flowing.colour);
        }
    }
    Some(Piece { mesh: mesh.finish(), pivot: None }).filter(|piece| !piece.mesh.triangles.is_empty())
}
