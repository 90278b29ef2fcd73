//! A Blood map in 3D.

use levelscope_level::Field::*;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_render::Point;
use levelscope_render::space::{Bounds, Eye, Model, Vec3, above_plan, on_plan};
use levelscope_run::{ActionKind, TICKS_PER_FRAME};
use levelscope_scene::Rules;
use levelscope_scene::setting::{AnySetting, Flag, Scope, Setting};
use levelscope_scene::sheet::{Block, Control, Item, Row};
use levelscope_scene::space::Space;
use levelscope_scene::view::View;
use levelscope_triggers::blood::Survey;
use levelscope_triggers::blood::geometry::{FULL_TURN, Plane, find_sector};

use crate::plan::settings::{FOLD, TURN};
use crate::rooms::{LEGEND, Look, Rooms, RoomsView, STATURE, height_of, map_point};
use crate::scene::{BloodScene, FLOORS, GRID, LANDMARKS, NAMES, families_shown};
use crate::walking::physics;
use crate::{comments, forces, game_files};

static UNSHADED: Setting<Flag> =
    Setting::new("unshaded", Scope::View, Flag(false), "In 3D, leaves the map's shade out");
static UNTINTED: Setting<Flag> =
    Setting::new("untinted", Scope::View, Flag(false), "In 3D, does not tint rooms that lie over others");
static CUT: Setting<Option<i32>> =
    Setting::new("cut", Scope::View, None, "In 3D, the height above which nothing is drawn: the engine's z, negated");
pub static SETTINGS: &[&dyn AnySetting] = &[&CUT, &UNSHADED, &UNTINTED, &FOLD, &TURN];

/// How far above the floor the first view is, in player heights.
const EYE_LEVEL: f32 = 0.95;
const OVERLAPS_NAMED: usize = 3;

impl BloodScene {
    fn rooms(&self) -> &Rooms {
        self.rooms.get_or_init(|| Rooms::new(&self.plan, &self.map.objects))
    }

    fn with_rooms<T>(&self, view: &View<'_>, use_rooms: impl FnOnce(RoomsView<'_>) -> T) -> T {
        let look = Look {
            art: view.shows(game_files::LAYER.id),
            shade: !view.get(&UNSHADED).0,
            storeys: !view.get(&UNTINTED).0,
            families: families_shown(view),
        };
        let rooms = self.rooms();
        let objects = self.objects(view);
        use_rooms(RoomsView {
            rooms,
            plan: &self.plan,
            guide: &self.guide,
            pictures: &self.pictures,
            objects,
            look: &look,
            tick: view.run.map_or(0, |run| run.frame.saturating_mul(TICKS_PER_FRAME)),
            survey: view.run.and_then(|run| Survey::of(run.simulation)),
            physics: physics(view),
            selection: view.selection,
            shows_names: view.shows(NAMES.id),
            shows_forces: view.shows(forces::LAYER.id),
        })
    }

    /// The cutaway height. None if it is above everything.
    fn cut(&self, view: &View<'_>) -> Option<f32> {
        view.get(&CUT).map(|cut| -height_of(cut)).filter(|&cut| cut < self.rooms().volume().max.y.floor())
    }
}

impl Space for BloodScene {
    fn model(&self, view: &View<'_>, eye: Vec3) -> Model {
        self.with_rooms(view, |rooms| rooms.model(eye, self.cut(view)))
    }

    fn volume(&self, _view: &View<'_>) -> Bounds {
        self.rooms().volume()
    }

    fn stature(&self) -> f32 {
        STATURE
    }

    /// Through the player's eyes.
    fn first_eye(&self, view: &View<'_>) -> Eye {
        let objects = self.objects(view);
        let player = objects.row(view.run.map_or(ObjectId::player(1), |run| run.simulation.acting_player()));
        let at = Point::new(player[X].into(), player[Y].into());
        let Some(sector) = find_sector(objects, map_point(at), ObjectId::sector(player[Sector] as u32)) else {
            return Eye::over(self.volume(view));
        };
        let [floor, ceiling] =
            [Plane::FLOOR, Plane::CEILING].map(|plane| height_of(plane.height_at(objects, sector, map_point(at))));
        // The player may start on a bridge of sprites, well above the floor.
        let height =
            (floor + EYE_LEVEL * STATURE).max(height_of(player[Z])).min(ceiling - (ceiling - floor).min(STATURE) / 8.0);
        Eye::flying(above_plan(at, height), player[Ang] as f32 * 360.0 / FULL_TURN as f32)
    }

    fn has_layer(&self, layer: &str) -> bool {
        ![FLOORS.id, GRID.id, LANDMARKS.id, comments::LAYER.id].contains(&layer)
    }

    fn settings(&self, view: &View<'_>) -> Vec<Block> {
        let toggle = |label, setting: &Setting<Flag>| {
            let on = !view.get(setting).0;
            let control = Control::toggle(label, on, setting.set(Flag(on)));
            Item { control: Some(control), ..Item::default() }
        };
        let Bounds { min, max } = self.volume(view);
        let [lowest, highest, cut] =
            [min.y, max.y, self.cut(view).unwrap_or(max.y)].map(|height| (16.0 * height).round());
        let slider = Control::slider(cut, lowest, highest, CUT.reset());
        let reading = "Without art, floors have the plan's tones, and sprites have a guessed size. \
                       A dashed ring marks what is invisible in the game. A filled icon is On.";
        vec![
            Block::List { items: vec![toggle("Shade", &UNSHADED), toggle("Tint rooms over others", &UNTINTED)] },
            Block::Rows { rows: vec![Row::control("Cut at height", slider)] },
            Block::folded(
                "Legend",
                vec![
                    Block::List { items: LEGEND.map(|(label, colour)| Item::new(label).swatch(colour)).into() },
                    Block::hint(reading),
                ],
            ),
        ]
    }

    fn place(&self, view: &View<'_>, object: ObjectId) -> Option<Bounds> {
        self.with_rooms(view, |rooms| rooms.place(object))
    }

    fn tip_at(&self, view: &View<'_>, point: Vec3, owner: Option<ObjectId>) -> Option<String> {
        let objects = self.objects(view);
        let at = map_point(on_plan(point));
        let sector = self.rooms().sector_of(objects, owner?)?;
        let mut tip = format!("x {}, y {}, z {} · sector {}", at.x, at.y, (-16.0 * point.y) as i32, sector.number);
        let others = self.rooms().overlaps.of(sector).take(OVERLAPS_NAMED).map(|other| other.number.to_string());
        let others = others.collect::<Vec<_>>().join(", ");
        if !others.is_empty() {
            tip += &format!(", which overlaps {others}");
        }
        Some(tip)
    }

    fn can_move(&self, view: &View<'_>, object: ObjectId) -> bool {
        self.can_drag(view, object)
    }

    fn move_to(&self, view: &View<'_>, _object: ObjectId, point: Vec3, owner: Option<ObjectId>) -> Option<ActionKind> {
        let objects = self.objects(view);
        let to = map_point(on_plan(point));
        let near = self.rooms().sector_of(objects, owner.filter(|owner| owner.kind != ObjectKind::Wall)?)?;
        Some(ActionKind::Drag { target: find_sector(objects, to, near)?, x: to.x, y: to.y })
    }
}
