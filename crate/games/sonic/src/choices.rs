//! The view's options for a Sonic level, checked and with their defaults filled in.

use levelscope_common::terrain::settings::PIECE;
use levelscope_common::terrain::solidity::Solids;
use levelscope_common::terrain::{settings::ANIMATED, wrap};
use levelscope_level::terrain::{Frame, Piece, Terrain};
use levelscope_render::compositor::Compositor;
use levelscope_render::{Point, Rect};
use levelscope_runner::props::Props;
use levelscope_scene::view::View;
use levelscope_scene::{WATER_LINE, WaterLine};

use crate::background::Panorama;
use crate::buttons::Buttons;
use crate::model::{Level, Palette, TimeZone};
use crate::objects::ObjectArt;
use crate::settings::{PALETTE, PRIORITY, Priority, SHORTEST_WRAP, TIME_ZONE, WATER_PALETTE, WRAP};
use crate::{layers, model as sonic};

/// A level as one view shows it.
#[derive(Clone, Copy)]
pub struct LevelView<'a> {
    pub level: &'a Level,
    pub view: &'a View<'a>,
    /// The compositor for the chosen state of the layout.
    pub compositor: &'a Compositor,
    pub panoramas: &'a [Panorama],
    pub object_art: &'a ObjectArt,
    pub buttons: &'a Buttons,
    pub props: &'a Props,
}

impl<'a> LevelView<'a> {
    pub fn terrain(&self) -> &'a Terrain {
        self.compositor.terrain()
    }

    pub fn solids(&self) -> Solids<'a> {
        Solids { view: self.view, terrain: self.terrain(), origin: [0, 0] }
    }

    pub fn frame(&self) -> Frame {
        if self.view.get(&ANIMATED) { Frame::Animated } else { Frame::Stored }
    }

    pub fn priority(&self) -> Priority {
        self.view.get(&PRIORITY)
    }

    pub fn palette_number(&self) -> usize {
        Some(self.view.get(&PALETTE)).filter(|&number| number < self.level.palettes.len()).unwrap_or(0)
    }

    pub fn palette(&self) -> &'a Palette {
        &self.level.palettes[self.palette_number()]
    }

    /// The underwater palette, or `None` if water is only a tint. In SonED2 acts with water it is the second palette.
    pub fn water_palette_number(&self) -> Option<usize> {
        let is_soned = matches!(self.level.definition_files, sonic::DefinitionFiles::SonEd { .. });
        let implied = (is_soned && !self.known_water_heights().is_empty()).then_some(1);
        let number = self.view.get(&WATER_PALETTE).or(self.level.water.map(|water| water.palette)).or(implied);
        number.filter(|number| (1..self.level.palettes.len()).contains(number))
    }

    pub fn known_water_heights(&self) -> &'static [u16] {
        self.level.act.map_or(&[], sonic::Act::water_heights)
    }

    /// Where the water is, whether or not it is drawn.
    pub fn water_height(&self) -> Option<u16> {
        let stated = self.level.water.map(|water| water.height).or(self.known_water_heights().first().copied());
        self.moved_water_height().or(stated)
    }

    /// The water height that the user has set.
    pub fn moved_water_height(&self) -> Option<u16> {
        Some(match self.view.get(&WATER_LINE)? {
            WaterLine::At(height) => height,
            WaterLine::HalfWay => self.half_way(),
        })
    }

    fn half_way(&self) -> u16 {
        (self.size()[1] / 2) as u16
    }

    /// The y at which water is drawn, or `None` while its layer is off. In a dry level it defaults to halfway down.
    pub fn water_line(&self) -> Option<u16> {
        let line = self.water_height().unwrap_or(self.half_way());
        self.view.shows(layers::WATER).then_some(line)
    }

    pub fn is_under_water(&self, y: i32) -> bool {
        self.water_line().is_some_and(|line| y >= line.into())
    }

    /// The palette that a pixel at that height is drawn with.
    pub fn palette_at(&self, y: i32) -> &'a Palette {
        let wet = self.water_palette_number().filter(|_| self.is_under_water(y));
        wet.map_or(self.palette(), |number| &self.level.palettes[number])
    }

    pub fn wrap(&self) -> Option<u16> {
        self.view.get(&WRAP).or(self.level.wrap()).filter(|&period| period >= SHORTEST_WRAP)
    }

    /// `None` shows the objects of every time zone.
    pub fn time_zone(&self) -> Option<TimeZone> {
        self.view.get(&TIME_ZONE).map_or(self.level.time_zone, |chosen| chosen.0)
    }

    pub fn piece(&self) -> Option<Piece> {
        let Piece { kind, number } = self.view.get(&PIECE)?;
        Some(Piece { kind, number: number.try_into().ok()? })
    }

    /// The terrain's layers that are on, back to front.
    pub fn planes(&self) -> Vec<usize> {
        let is_on = |&(plane, layer): &(usize, &str)| self.view.shows(layer) || self.period(plane).is_some();
        layers::PLANES.into_iter().filter(is_on).map(|(plane, _)| plane).collect()
    }

    /// Whether the background is drawn as the games show it. Either of its other layers takes its place.
    pub fn has_scrolling_background(&self) -> bool {
        let is_wanted = self.view.shows(layers::SCROLLING_BACKGROUND) && !self.view.overview;
        is_wanted && !self.panoramas.is_empty() && !self.planes().contains(&sonic::BACKGROUND)
    }

    /// The columns and rows after which a plane repeats. The games scroll a small background behind the whole level;
    /// without repeats it would show only at the top left.
    pub fn period(&self, plane: usize) -> Option<[usize; 2]> {
        let repeats = plane == sonic::BACKGROUND && self.view.shows(layers::REPEATED_BACKGROUND);
        repeats.then(|| self.terrain().layers[plane].used_size().map(|cells| cells.max(1)))
    }

    /// The terrain's size in pixels: the foreground's, or the stored background's when that is shown alone.
    pub fn size(&self) -> [usize; 2] {
        let others = [layers::FOREGROUND, layers::REPEATED_BACKGROUND, layers::SOLID_1, layers::SOLID_2];
        let is_background_alone = self.view.shows(layers::BACKGROUND) && !others.iter().any(|id| self.view.shows(id));
        let plane = if is_background_alone { sonic::BACKGROUND } else { sonic::FOREGROUND };
        let [width, height] = self.terrain().pixel_size(plane);
        [width, self.wrap().map_or(height, usize::from)]
    }

    pub fn area(&self) -> Rect {
        let [width, height] = self.size();
        Rect::new(0.0, 0.0, width as f64, height as f64)
    }

    /// Maps a point in any repetition of a wrapping level into the first repetition.
    pub fn fold(&self, point: Point) -> Point {
        wrap::fold(self.wrap(), point)
    }

    pub fn pixel(&self, point: Point) -> [i32; 2] {
        wrap::pixel(self.wrap(), point)
    }

    /// The pixel that was last clicked.
    pub fn spot(&self) -> Option<[i32; 2]> {
        self.view.spot.filter(|&spot| self.area().contains(self.fold(spot))).map(|spot| self.pixel(spot))
    }
}
