//! Draws and picks wired objects and the player at their positions in the run.

mod figures;
mod painter;

use levelscope_common::terrain::marks::DETAIL_ZOOM;
use levelscope_level::Field::*;
use levelscope_level::{ObjectId, Row};
use levelscope_render::{Chip, ChipStyle, Colour, DisplayList, Lens, Pen, Point, Rect};
use levelscope_runner::states_in;

use crate::choices::MapView;
use crate::compositor::rect;
use crate::layers;
use crate::model::triggers::{Device, PLAYER, PLAYER_RADII, centre_of, player_position};
use crate::model::{Area, Object, Shape, TileRef};
use crate::settings::{TEXT, added_name};
use crate::world::{body_of, shift_of};
use painter::Painter;

/// The smallest click target in screen pixels, so that a finger can hit a small object.
const SMALLEST_TARGET: f64 = 24.0;
/// How far a glow or a door's frame reaches past its object.
const OVERHANG: f64 = 48.0;

/// The devices that are currently drawn, with their fields.
fn shown_now<'a>(shown: &MapView<'a>) -> impl Iterator<Item = (ObjectId, &'a Device, Row<'a>)> + use<'a> {
    let objects = shown.scene.objects(shown.view);
    let shown = *shown;
    let is_visible = move |id| {
        let in_map = |object: &Object| object.is_visible && shown.is_chosen(&shown.map.layers[object.layer]);
        shown.view.shows(layers::OBJECTS) && shown.map.object(id).is_none_or(in_map)
    };
    let all = shown.scene.triggers.devices.iter().map(move |(&id, device)| (id, device, objects.row(id)));
    all.filter(move |&(id, _, row)| is_visible(id) && !row.is(Removed))
}

/// The area used for a device's arrows and clicks. A door that has slid into its frame still has one.
pub fn place_of(device: &Device, row: Row<'_>) -> Area {
    if device.retracts { device.frame(row) } else { body_of(device, row) }
}

pub fn player_place(shown: &MapView<'_>) -> Option<Area> {
    let runner = shown.view.run.and_then(|run| states_in(run.simulation)?.back());
    let centre = runner.map(|moment| moment.runner.pixel()).or(player_position(shown.scene.objects(shown.view)))?;
    let corner = [0, 1].map(|axis| centre[axis].saturating_sub(PLAYER_RADII[axis]));
    Some(Area::new(corner, PLAYER_RADII.map(|radius| 2 * radius + 1)))
}

/// The area of the player's own figure, which is drawn until a runner replaces it.
fn lone_player(shown: &MapView<'_>) -> Option<Area> {
    let has_runner = shown.view.has_runner();
    player_place(shown)
        .filter(|_| !has_runner && !shown.scene.triggers.devices.is_empty() && shown.view.shows(layers::OBJECTS))
}

/// A wired tile object as the run has moved, resized and changed it. `None` if it is gone.
pub fn as_changed(shown: &MapView<'_>, object: &Object, device: &Device) -> Option<Object> {
    let row = shown.scene.objects(shown.view).row(object.object_id());
    let entry = object.tile()?;
    let wanted = device.on_tile.filter(|_| row.is(State)).unwrap_or(row[Picnum] as u32);
    // Try the object's own tile first, since it nearly always matches and a tileset can be large.
    let of_tileset = shown.map.tilesets[shown.map.tile(entry).tileset].tiles.clone();
    let mut candidates = [entry.tile as usize].into_iter().chain(of_tileset);
    let tile = candidates.find(|&index| shown.map.tiles[index].id == wanted).map_or(entry.tile, |index| index as u32);
    let scale = [XRepeat, YRepeat].map(|field| f64::from(row[field]) / 100.0);
    let size = [0, 1].map(|axis| object.size[axis] * scale[axis]);
    let shift = shift_of(device, row);
    let corner = [0, 1].map(|axis| object.corner[axis] + (object.size[axis] - size[axis]) / 2.0);
    let offset = [0, 1].map(|axis| object.offset[axis] + f64::from(shift[axis]));
    let shape = Shape::Tile(TileRef { tile, ..entry });
    (!row.is(Removed)).then(|| Object {
        shape,
        size,
        corner,
        offset,
        position: object.position,
        projection: object.projection,
        opacity: object.opacity,
        rotation: object.rotation,
        id: object.id,
        layer: object.layer,
        ..Object::default()
    })
}

pub fn draw(shown: &MapView<'_>, lens: &Lens, out: &mut DisplayList) {
    let visible = lens.visible().inflate(OVERHANG, OVERHANG);
    for (id, device, row) in shown_now(shown) {
        let place = rect(place_of(device, row));
        let object = shown.map.object(id);
        let far_end = device.route.last().map_or(place, |&shift| rect(device.frame(row).moved(shift)));
        if !place.union(far_end).union(rect(device.frame(row))).overlaps(visible) {
            continue;
        }
        let mut painter = Painter::new(lens, place, out);
        if object.and_then(Object::tile).is_none() {
            let typed = TEXT.at(id.number).get(shown.view.options).filter(|_| object.is_none());
            figures::draw(
                &mut painter,
                typed.map(|text| Device { text, ..device.clone() }).as_ref().unwrap_or(device),
                row,
            );
        }
        figures::badges(&mut painter, row);
        let name =
            object.map_or_else(|| added_name(shown.view.options, device.class.name, id), |object| object.name.clone());
        if device.is_labelled && !name.is_empty() && lens.zoom >= DETAIL_ZOOM {
            let on_screen = lens.project_rect(place);
            let chip = Chip::new(super::objects::shortened(&name), on_screen.center(), ChipStyle::White, 205);
            out.chip(chip.beside(on_screen.size()));
        }
    }
    if let Some(place) = lone_player(shown) {
        figures::player(&mut Painter::new(lens, rect(place), out), shown.scene.objects(shown.view).row(PLAYER));
    }
    if let Some(place) = shown.view.selection.and_then(|id| extent(shown, id)) {
        let outline = lens.project_rect(place).inflate(4.0, 4.0).to_rounded_rect(5.0);
        out.stroke(outline, Pen::new(Colour::BACKDROP, 4.0));
        out.stroke(outline, Pen::new(Colour::SELECTED, 2.0));
    }
}

/// A wired object's extent. `None` for an object that is not wired.
pub fn extent(shown: &MapView<'_>, id: ObjectId) -> Option<Rect> {
    let of_device = |device| place_of(device, shown.scene.objects(shown.view).row(id));
    if id == PLAYER { player_place(shown) } else { shown.scene.triggers.devices.get(&id).map(of_device) }.map(rect)
}

/// The objects at a point, smallest first.
pub fn pick(shown: &MapView<'_>, lens: &Lens, point: Point) -> Vec<ObjectId> {
    let least = SMALLEST_TARGET / lens.zoom;
    let is_hit =
        |place: Area| rect(place).union(Rect::from_center_size(rect(place).center(), (least, least))).contains(point);
    let places = shown_now(shown).map(|(id, device, row)| (id, place_of(device, row)));
    let mut hits: Vec<_> = lone_player(shown).map(|place| (PLAYER, place)).into_iter().chain(places).collect();
    hits.retain(|&(_, place)| is_hit(place));
    hits.sort_by_key(|(_, place)| place.count());
    hits.into_iter().map(|(id, _)| id).collect()
}

/// The offset from an object's current centre to its centre when Off.
fn way_home(device: &Device, row: Row<'_>) -> [f64; 2] {
    let (home, now) = (centre_of(row), rect(place_of(device, row)).center());
    [f64::from(home[0]) - now.x, f64::from(home[1]) - now.y]
}
