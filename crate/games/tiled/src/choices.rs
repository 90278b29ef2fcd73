//! The view's options for a Tiled map, checked and with their defaults filled in.

use levelscope_common::terrain::settings::PIECE;
use levelscope_common::terrain::solidity::Solids;
use levelscope_common::terrain::{settings::ANIMATED, wrap};
use levelscope_files::tree::path;
use levelscope_level::terrain::{Piece, PieceKind};
use levelscope_render::{Lens, Point, Vec2};
use levelscope_run::playback::FRAMES_PER_SECOND;
use levelscope_scene::view::View;

use crate::compositor::MapStack;
use crate::model::{Area, Layer, Map, Part};
use crate::settings::{LAYER, TIME};
use crate::{TiledScene, layers};

/// A map as one view shows it.
#[derive(Clone, Copy)]
pub struct MapView<'a> {
    pub scene: &'a TiledScene,
    pub map: &'a Map,
    pub view: &'a View<'a>,
}

impl<'a> MapView<'a> {
    /// Whether the layer's own checkbox is ticked.
    pub fn is_chosen(&self, layer: &Layer) -> bool {
        self.view.get(&LAYER.at(layer.id)).unwrap_or(layer.is_visible)
    }

    /// The layers that are drawn, back to front, with their indexes.
    pub fn layers(&self) -> impl DoubleEndedIterator<Item = (usize, &'a Layer)> + use<'a> {
        let shown = *self;
        let is_on = move |layer: &Layer| shown.view.shows(layers::showing(&layer.content)) && shown.is_chosen(layer);
        self.map.layers.iter().enumerate().filter(move |(_, layer)| is_on(layer))
    }

    /// Whether parallax moves the layer in this view. A layer with wired objects stays where they work.
    pub fn drifts(&self, layer: usize) -> bool {
        self.map.layers[layer].has_parallax()
            && self.view.centre.is_some()
            && self.view.shows(layers::PARALLAX)
            && !self.scene.fixed.object_layers[layer].is_wired
    }

    /// How far parallax moves the layer.
    pub fn drift(&self, layer: usize) -> Vec2 {
        let Some(centre) = self.view.centre.filter(|_| self.drifts(layer)) else { return Vec2::ZERO };
        let Layer { part, parallax: [across, down], .. } = self.map.layers[layer];
        let [x, y] = self.map.parts[part].parallax_origin;
        Vec2::new((1.0 - across) * (centre.x - x), (1.0 - down) * (centre.y - y))
    }

    /// The lens through which a layer is seen.
    pub fn lens_on(&self, layer: usize, lens: &Lens) -> Lens {
        if self.drifts(layer) { wrap::moved(lens, self.drift(layer)) } else { *lens }
    }

    /// The pixels of a layer that show at these.
    pub fn undrifted(&self, layer: usize, pixels: Area) -> Area {
        let Vec2 { x, y } = -self.drift(layer).round();
        pixels.moved([x as i32, y as i32])
    }

    /// The tile and image layers that are drawn.
    pub fn art(&self, area: Area) -> MapStack {
        let layers = self.layers().filter(|(_, layer)| layers::showing(&layer.content) != layers::OBJECTS);
        MapStack { area, layers: layers.map(|(index, _)| index).collect() }
    }

    pub fn chosen_time(&self) -> u32 {
        self.view.get(&TIME)
    }

    /// The animation time, in milliseconds.
    pub fn time(&self) -> u64 {
        if self.view.overview || !self.view.get(&ANIMATED) {
            return 0;
        }
        let frame = self.view.run.map_or(0, |run| run.frame + 1);
        u64::from(self.chosen_time()) + u64::from(frame) * 1000 / u64::from(FRAMES_PER_SECOND)
    }

    pub fn solids(&self) -> Option<Solids<'a>> {
        let solid = self.scene.fixed.solid.as_ref()?;
        Some(Solids { view: self.view, terrain: &solid.terrain.terrain, origin: solid.terrain.area.start })
    }

    pub fn shows_solidity(&self) -> bool {
        self.solids().is_some_and(|solids| !solids.paths().is_empty())
    }

    /// The y of the water line to draw. `None` while the water layer is off, or if the map's own art shows the water.
    pub fn marked_water_line(&self) -> Option<i32> {
        self.map.water_line().filter(|_| self.view.shows(layers::WATER) && self.map.tints_water())
    }

    /// The piece whose uses are highlighted, by its index in the map.
    pub fn piece(&self) -> Option<Piece<usize>> {
        self.view.get(&PIECE).filter(|piece| match piece.kind {
            PieceKind::Chunk => piece.number < self.map.chunks.len(),
            PieceKind::Tile => piece.number < self.map.tiles.len(),
            PieceKind::Block => false,
        })
    }

    /// The map's area, or that of one repetition if the map wraps.
    pub fn area(&self) -> Area {
        let area @ Area { start, end } = self.scene.fixed.area;
        self.map.wrap().map_or(area, |period| Area { start: [start[0], 0], end: [end[0], period.into()] })
    }

    /// The pixel at a point, or `None` outside the map.
    pub fn pixel(&self, point: Point) -> Option<[i32; 2]> {
        Some(wrap::pixel(self.map.wrap(), point)).filter(|&pixel| self.area().contains(pixel))
    }

    /// The pixel that was last clicked.
    pub fn spot(&self) -> Option<[i32; 2]> {
        self.pixel(self.view.spot?)
    }

    /// The cell that holds a pixel, and the frontmost map that has one there.
    pub fn cell(&self, pixel: [i32; 2]) -> Option<(&'a Part, [i32; 2])> {
        let mut cells = self.map.parts.iter().rev().map(|part| (part, part.cell_at(pixel)));
        cells.find(|(part, cell)| self.map.can_be_course() || part.cells.contains(*cell))
    }

    /// "column 3, row 4", and in a world the map.
    pub fn cell_words(&self, pixel: [i32; 2]) -> String {
        match self.cell(pixel) {
            Some((part, [column, row])) if self.map.is_world => {
                format!("column {column}, row {row} of {}", path::file_name(&part.file))
            }
            Some((_, [column, row])) => format!("column {column}, row {row}"),
            None => "outside the grid".into(),
        }
    }
}
