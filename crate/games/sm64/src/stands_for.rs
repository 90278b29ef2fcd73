//! What the objects of a view stand for: what they spawn and the paths that they follow. Also the area's paintings.

use std::rc::Rc;

use levelscope_level::ObjectId;
use levelscope_render::space::Vec3;
use levelscope_scene::Layer;

use crate::area_view::AreaView;
use crate::drawing::{Kind, Thing, Track};
use crate::limits;
use crate::model::{Field, Offspring, Painting, Path, Spawner, point};
use crate::scene::WARPS;

pub const OFFSPRING: Layer = Layer::new("offspring", "What objects spawn", true);
pub const PATHS: Layer = Layer { swatch: Some(Track::COLOUR), ..Layer::new("paths", "Paths", true) };
/// A click this near to a painting is on it.
const PAINTING_REACH: f32 = 120.0;

impl AreaView<'_> {
    fn second_byte(&self, index: usize) -> Option<u8> {
        Some(self.placement(index)?.source.copy_of_second_byte(self.loaded.parameters(index)))
    }

    pub fn offspring(&self, index: usize) -> Option<Offspring> {
        let object = self.settled(index);
        let spawner = Spawner {
            second_byte: self.second_byte(index)?,
            behaviour: self.behaviour_name(index),
            parameters: self.loaded.parameters(index),
            position: object.position(),
            angles: object.angles(Field::FACE_ANGLES),
        };
        self.level().offspring(self.area(), &spawner)
    }

    /// What these things spawn. Each has the id of its spawner, which a click on it selects.
    pub fn offspring_of<'t>(&'t self, things: &[Thing<'t>]) -> Vec<Thing<'t>> {
        let figures = self.level().art.get().filter(|_| self.fade() < 1.0).map(|art| &art.figures);
        let is_shown = |parent: &&Thing<'t>| !parent.is_gone && (parent.is_selected || self.view.shows(OFFSPRING.id));
        let broods = things.iter().filter(is_shown).filter_map(|parent| {
            let Offspring { look, noun, places, .. } = self.offspring(self.index_of(parent.id)?)?;
            let figure = figures.and_then(|figures| figures.get(&look));
            let kind = match noun {
                "coin" => Kind::Coin,
                "Goomba" => Kind::Actor,
                _ => Kind::Platform,
            };
            let (hitbox, hurtbox, mesh, is_selected) = Default::default();
            let thing = move |position| Thing {
                kind,
                position,
                figure,
                hitbox,
                hurtbox,
                mesh,
                is_selected,
                is_offspring: true,
                scale: 1.0,
                ..*parent
            };
            Some(places.into_iter().map(thing))
        });
        let is_under_the_cut = |thing: &Thing<'_>| self.cut().is_none_or(|cut| thing.position[1] <= cut);
        broods.flatten().filter(is_under_the_cut).take(limits::SM64_OFFSPRING).collect()
    }

    pub fn paths(&self, index: usize) -> &[Rc<Path>] {
        let Some((placement, second_byte)) = self.placement(index).zip(self.second_byte(index)) else { return &[] };
        self.level().paths_of(&placement.behaviour, second_byte, point(placement.position).into())
    }

    /// The paths of this act's objects, and those in the area's folder that no object of any act is known to follow.
    pub fn tracks(&self) -> Vec<Track> {
        let (mut tracks, mut followed) = (Vec::<Track>::new(), Vec::new());
        for index in 0..self.area().objects.len() {
            let (id, object) = (ObjectId::object(index as u32), &self.state.objects[index]);
            let is_selected = self.view.selection == Some(id);
            for path in self.paths(index) {
                followed.push(Rc::as_ptr(path));
                if is_selected || object.is_here() && self.view.shows(PATHS.id) && tracks.len() < limits::SM64_PATHS {
                    tracks.push(Track {
                        path: path.clone(),
                        follower: Some((id, object.position().into())),
                        is_selected,
                    });
                }
            }
        }
        let all = self.level().art.get().filter(|_| self.view.shows(PATHS.id)).into_iter().flat_map(|art| &art.paths);
        let own = all.filter_map(|(symbol, paths)| paths.first().filter(|path| path.symbol == *symbol));
        let loose = own.filter(|path| path.area() == Some(self.area().index) && !followed.contains(&Rc::as_ptr(path)));
        tracks.extend(loose.map(|path| Track { path: path.clone(), follower: None, is_selected: false }));
        tracks.sort_by_key(|track| track.is_selected);
        tracks
    }

    /// Those that the view shows.
    pub fn paintings(&self) -> impl Iterator<Item = &Painting> {
        let all = self.level().art.get().and_then(|art| art.paintings.get(&self.area().index));
        let is_under_the_cut = |painting: &&Painting| self.cut().is_none_or(|cut| painting.corners()[0].y <= cut);
        all.filter(|_| self.view.shows(WARPS)).into_iter().flatten().filter(is_under_the_cut)
    }

    /// The painting at a point, or right before or behind it.
    pub fn painting_at(&self, point: [f32; 3]) -> Option<&Painting> {
        self.paintings().find(|painting| painting.distance_on_plan(Vec3::from(point)) <= PAINTING_REACH)
    }
}
