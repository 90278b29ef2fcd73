//! Runs display lists as the console's microcode would, and keeps the triangles.

mod settings;

use std::collections::BTreeMap;
use std::rc::Rc;

use levelscope_level::slices::Progress;
use levelscope_render::space::{Mat4, Texel, Vec3};

use super::combiner::{Combiner, Rgba, rgba};
use super::gbi::{COMMANDS, CULL_BACK, CULL_FRONT, FOG, LIGHTING, SMOOTH, TEXTURE_GEN};
use super::geo::{Layer, Layout};
use super::library::{Kind, Library};
use super::lights::Lights;
use super::tiles::{Texture, Tiles};
use crate::loader::c::{Command, Token};
use crate::model::Place;

/// The most vertices that any microcode holds.
const SLOTS: usize = 128;
/// The numbers of a `Vtx`: its position, a flag, its texel, and its colour or normal with its alpha.
const VERTEX: usize = 10;
/// Marks the last vertex of a snake of triangles.
const SNAKE_END: usize = 0x40;
/// A triangle and a mesh count as this many commands of work, for the memory that they take.
const TRIANGLE_WORK: usize = 4;
const MESH_WORK: usize = 256;

#[derive(Clone, Copy, Default)]
pub struct Point {
    pub position: Vec3,
    pub texel: Texel,
    pub shade: Rgba,
}

/// All that the faces of one mesh share.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Paint {
    pub layer: Layer,
    pub textures: [Option<Texture>; 2],
    pub combiner: Combiner,
    /// The shade that the texture is combined with. Each corner is then darkened to its own.
    pub ground: [u8; 4],
    pub is_two_sided: bool,
    pub is_smooth: bool,
    /// Whether the texture is a reflection, and not fixed to the faces.
    pub is_reflection: bool,
    /// The bits of a billboard's pivot.
    pub pivot: Option<[u32; 3]>,
}

#[derive(Default)]
pub struct Faces {
    pub by_paint: BTreeMap<Paint, Vec<[Point; 3]>>,
    places: BTreeMap<Rc<str>, Place>,
}

impl Faces {
    pub fn count(&self) -> usize {
        self.by_paint.values().map(Vec::len).sum()
    }

    /// The arrays of the textures and palettes that are drawn, and where each is named.
    pub fn symbols(&self) -> impl Iterator<Item = (Rc<str>, Place)> {
        let textures = self.by_paint.keys().flat_map(|paint| paint.textures.iter().flatten());
        let arrays = textures.flat_map(|own| [Some(&own.image), own.palette.as_ref().map(|palette| &palette.0)]);
        arrays.flatten().filter_map(|array| Some((array.symbol.clone(), self.places.get(&array.symbol)?.clone())))
    }
}

struct Machine<'m, 'r, 'a> {
    library: &'m mut Library<'r, 'a>,
    faces: Faces,
    meshes_counted: usize,
    /// The triangles since the paint last changed.
    batch: Vec<[Point; 3]>,
    placement: Mat4,
    pivot: Option<Vec3>,
    layer: Layer,
    vertices: Vec<Option<Point>>,
    /// The last triangle of a snake that goes on.
    snake: Option<[usize; 3]>,
    mode: u32,
    lights: Lights,
    combiner: Combiner,
    tiles: Tiles,
    texture_scale: Texel,
    is_smooth: bool,
}

/// One list leaves its settings to the next, as in the game.
pub async fn run(library: &mut Library<'_, '_>, layout: &Layout, progress: &Progress) -> Faces {
    let mut machine = Machine {
        library,
        faces: Faces::default(),
        meshes_counted: 0,
        batch: Vec::new(),
        placement: Mat4::IDENTITY,
        pivot: None,
        layer: Layer::default(),
        vertices: vec![None; SLOTS],
        snake: None,
        mode: CULL_BACK | LIGHTING | SMOOTH,
        lights: Lights::default(),
        combiner: Combiner::default(),
        tiles: Tiles::default(),
        texture_scale: Texel::ONE,
        is_smooth: true,
    };
    let mut layer = None;
    for call in &layout.calls {
        progress.pause().await;
        (machine.placement, machine.pivot) = (call.placement, call.pivot);
        if layer.replace(call.layer) != Some(call.layer) {
            machine.layer = call.layer;
        }
        machine.call(&call.list, &call.place, 0);
        machine.end_batch();
    }
    Faces { places: machine.tiles.places, ..machine.faces }
}

impl Machine<'_, '_, '_> {
    fn call(&mut self, list: &str, from: &Place, depth: usize) {
        let Some(commands) = self.library.commands(list, Kind::Model, from, COMMANDS) else { return };
        for command in commands.iter() {
            if !self.library.may_go_on(1, depth, &command.name) {
                return;
            }
            match command.known() {
                "gsSPEndDisplayList" => return,
                name @ ("gsSPDisplayList" | "gsSPBranchList") => {
                    let (list, _) = self.library.pointer(&command.arguments[0]);
                    self.call(&list, &self.library.source.place(&command.name), depth + 1);
                    if name == "gsSPBranchList" {
                        return;
                    }
                }
                "gsSPVertex" => self.load_vertices(command),
                "" if command.foreign().is_some() => self.library.source.pass_over(command),
                name if name.contains("Tri") || name.contains("Snake") || name.contains("Quad") => self.draw(command),
                _ => {
                    self.end_batch();
                    self.set(command);
                }
            }
        }
    }

    fn numbers<const N: usize>(&mut self, command: &Command, first: usize) -> [usize; N] {
        self.library.source.numbers(command, first).map(|number| number as u32 as usize)
    }

    fn load_vertices(&mut self, command: &Command) {
        let (symbol, first) = self.library.pointer(&command.arguments[0]);
        let [count, slot] = self.numbers(command, 1);
        let numbers = self.library.numbers(&symbol, Kind::Model, &self.library.source.place(&command.name));
        let rows = numbers.as_deref().unwrap_or_default().as_chunks::<VERTEX>().0.get(first..).unwrap_or_default();
        for (index, slot) in (slot..SLOTS).take(count).enumerate() {
            self.vertices[slot] = rows.get(index).map(|row| self.vertex(row));
        }
    }

    fn vertex(&self, &[x, y, z, _, s, t, red, green, blue, alpha]: &[i64; VERTEX]) -> Point {
        let mut shade = rgba([red, green, blue, if self.mode & FOG == 0 { alpha } else { 255 }].map(|part| part as u8));
        let mut texel = Texel::from([s, t].map(|part| f32::from(part as i16) / 32.0));
        if self.mode & LIGHTING != 0 {
            let normal = Vec3::from([red, green, blue].map(|part| f32::from(part as i8)));
            let normal = self.placement.transform_vector3(normal).normalize_or_zero();
            shade = self.lights.on(normal).extend(shade[3]).to_array();
            if self.mode & TEXTURE_GEN != 0 {
                texel = (normal.truncate() + 1.0) * 512.0;
            }
        }
        let position = self.placement.transform_point3([x, y, z].map(|part| f32::from(part as i16)).into());
        Point { position, texel: texel * self.texture_scale, shade }
    }

    fn draw(&mut self, command: &Command) {
        let mut triangles = Vec::new();
        let mut turns = Vec::new();
        match command.known() {
            "gsSP1Triangle" => triangles.push(self.numbers(command, 0)),
            "gsSP2Triangles" => triangles.extend([self.numbers::<3>(command, 0), self.numbers(command, 4)]),
            "gsSP1Quadrangle" => {
                let [a, b, c, d] = self.numbers(command, 0);
                triangles.extend([[a, b, c], [a, c, d]]);
            }
            "gsSPContinueSnake" => turns.extend(self.numbers::<16>(command, 0)),
            name => {
                let [first, second, third] = self.numbers(command, 0);
                self.snake = (third & SNAKE_END == 0).then_some([third, first, second]);
                triangles.push([third & !SNAKE_END, first, second]);
                if name == "gsSPTriSnake" {
                    turns.extend(self.numbers::<8>(command, 3));
                } else {
                    // A strip turns right and left by turns, and a fan always left. Either ends at a negative index.
                    let rest = self.numbers::<4>(command, 3).into_iter().take_while(|&slot| slot < SLOTS).enumerate();
                    turns.extend(rest.flat_map(|(at, slot)| [slot, if name == "gsSPTriFan" { 1 } else { at % 2 }]));
                }
            }
        }
        for &[slot, turn] in turns.as_chunks().0 {
            let Some([a, b, c]) = self.snake else { break };
            let next = if turn == 0 { [slot & !SNAKE_END, a, c] } else { [slot & !SNAKE_END, b, a] };
            self.snake = (slot & SNAKE_END == 0).then_some(next);
            triangles.push(next);
        }
        triangles.into_iter().for_each(|slots| self.add_triangle(slots, &command.name));
    }

    fn add_triangle(&mut self, slots: [usize; 3], at: &Token) {
        let [Some(a), Some(b), Some(c)] = slots.map(|slot| *self.vertices.get(slot)?) else {
            return self.library.source.warn(at, "this triangle has a vertex that was not loaded, and is left out");
        };
        let mut points = if self.mode & (CULL_FRONT | CULL_BACK) == CULL_FRONT { [a, c, b] } else { [a, b, c] };
        if self.mode & SMOOTH == 0 {
            points = points.map(|point| Point { shade: a.shade, ..point });
        }
        let is_new = self.faces.by_paint.len() > std::mem::replace(&mut self.meshes_counted, self.faces.by_paint.len());
        if self.library.may_go_on(TRIANGLE_WORK + if is_new { MESH_WORK } else { 0 }, 0, at) {
            self.batch.push(points);
        }
    }

    fn end_batch(&mut self) {
        if self.batch.is_empty() {
            return;
        }
        let reads = self.combiner.textures();
        let mut textures = [0, 1].map(|which| reads[which].then(|| self.tiles.texture(which)).flatten());
        let leading = usize::from(textures[0].is_none());
        textures.rotate_left(leading);
        let is_on_light = self.mode & LIGHTING != 0 && self.combiner.lays_texture_on_shade();
        let paint = Paint {
            layer: self.layer,
            textures,
            combiner: self.combiner,
            ground: if is_on_light { self.lights.colour() } else { [u8::MAX; 4] },
            is_two_sided: self.mode & (CULL_FRONT | CULL_BACK) == 0 || self.pivot.is_some(),
            is_smooth: self.is_smooth,
            is_reflection: self.mode & TEXTURE_GEN != 0,
            pivot: self.pivot.map(|pivot| pivot.to_array().map(f32::to_bits)),
        };
        let placed = |point: Point| Point { texel: self.tiles.place(leading, point.texel), ..point };
        self.faces.by_paint.entry(paint).or_default().extend(self.batch.drain(..).map(|points| points.map(placed)));
    }
}
