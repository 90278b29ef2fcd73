//! A special stage as a scene. Each cell that is not empty is an object, numbered row by row.

use levelscope_common::overview::{self, line, part, stat, stats};
use levelscope_common::terrain::marks;
use levelscope_common::terrain::words::hex;
use levelscope_level::{ObjectId, ObjectKind};
use levelscope_render::kurbo::Circle;
use levelscope_render::{Camera, Colour, DisplayList, Drawing, Lens, Pen, Point, Rect, Viewport};
use levelscope_scene::setting::AnySetting;
use levelscope_scene::sheet::{Block, Dock, Panel, Row};
use levelscope_scene::text::Text;
use levelscope_scene::view::View;
use levelscope_scene::{Command, Entry, Layer, ObjectFilter, Scene, Wire};

use crate::model::SpecialStage;
use crate::model::definitions::Variant;
use crate::objects::{ObjectArt, Role, Subject, browser};
use crate::panels::overview::starts;
use crate::{layers, settings};

const CELL: f64 = SpecialStage::CELL_SIZE as f64;

pub struct StageScene {
    stage: SpecialStage,
    object_art: ObjectArt,
}

/// A cell that is not empty.
#[derive(Clone, Copy)]
struct Occupied {
    object: ObjectId,
    place: [usize; 2],
    id: u8,
}

impl Occupied {
    fn area(self) -> Rect {
        Rect::from_origin_size((self.place[0] as f64 * CELL, self.place[1] as f64 * CELL), (CELL, CELL))
    }
}

impl StageScene {
    pub fn new(stage: SpecialStage) -> Self {
        let object_art =
            ObjectArt::new(stage.definitions.clone(), vec![[stage.palette.clone(), stage.palette.clone()]]);
        Self { stage, object_art }
    }

    fn occupied(&self) -> impl Iterator<Item = Occupied> {
        let cells = self.stage.cells.enumerate().zip(0..).filter(|((_, id), _)| **id != 0);
        cells.map(|((place, &id), number)| Occupied { object: ObjectId::object(number), place, id })
    }

    fn cell(&self, object: ObjectId) -> Option<Occupied> {
        let number = object.number as usize;
        let width = self.stage.cells.width();
        let id = *self.stage.cells.cells().get(number).filter(|&&id| id != 0 && object.kind == ObjectKind::Object)?;
        Some(Occupied { object, place: [number % width, number / width], id })
    }
}

impl Scene for StageScene {
    fn title(&self) -> String {
        self.stage.name.clone()
    }

    fn subtitle(&self, _view: &View<'_>) -> String {
        "Special stage".into()
    }

    fn overview(&self, view: &View<'_>) -> Vec<Block> {
        let filter = ObjectFilter::of(0);
        let entries = self.entries(view);
        let roles: Vec<Role> = (0..=u8::MAX).map(|id| self.object_art.role(id)).collect();
        let with_role = |role: Role| Vec::from_iter(self.occupied().filter(|cell| roles[usize::from(cell.id)] == role));
        let [rings, goals, prizes] = [Role::Ring, Role::Goal, Role::Prize].map(with_role);
        let prize = |&Occupied { object, place: [column, row], id }: &Occupied| {
            let aside = format!("column {column}, row {row}");
            line(Role::Prize.glyph(), self.object_art.name(id), aside, Command::Select { object })
        };
        let size = format!("A maze that turns · {} × {} cells", self.stage.cells.width(), self.stage.cells.height());
        let blocks = [
            Some(Block::title("Overview", size)),
            stats([
                stat(rings.len(), ["ring", "rings"], filter.show("rings")),
                stat(goals.len(), ["goal", "goals"], filter.show("goal")),
                stat(entries.len(), ["object", "objects"], filter.show("")),
            ]),
            part("Start to finish", "", starts(&self.stage.start_positions).chain(prizes.iter().map(prize)).collect()),
            overview::commonest(&entries, &filter),
        ];
        blocks.into_iter().flatten().collect()
    }

    fn bounds(&self, _view: &View<'_>) -> Rect {
        Rect::new(0.0, 0.0, self.stage.cells.width() as f64 * CELL, self.stage.cells.height() as f64 * CELL)
    }

    fn home(&self, view: &View<'_>, viewport: Viewport) -> Camera {
        let used = self.occupied().map(Occupied::area).reduce(|all, area| all.union(area));
        viewport.fitting(used.unwrap_or(self.bounds(view)).inflate(CELL, CELL), 1.0, f64::INFINITY)
    }

    fn settings(&self) -> &'static [&'static dyn AnySetting] {
        settings::OF_A_SPECIAL_STAGE
    }

    fn layers(&self) -> Vec<Layer> {
        vec![
            Layer::new(layers::OBJECTS, "Objects", true),
            Layer::new(layers::STARTS, "Start positions", true),
            Layer::new(layers::CHUNK_GRID, "Grid", false),
        ]
    }

    fn draw(&self, view: &View<'_>, lens: &Lens, out: &mut DisplayList) {
        if view.shows(layers::CHUNK_GRID) && !view.overview {
            out.stroke(
                marks::grid_lines(self.bounds(view), [CELL; 2], lens),
                Pen::new(Colour::TEXT.with_alpha(60), 1.0),
            );
        }
        for cell in self.occupied().filter(|cell| view.shows(layers::OBJECTS) && cell.area().overlaps(lens.visible())) {
            let appearance = self.object_art.appearance(Subject::Object(cell.id, Variant::default()));
            if self.object_art.draw(&appearance, cell.area().center(), 0, lens, out) {
                continue;
            }
            let area = lens.project_rect(cell.area().inflate(-1.0, -1.0));
            out.fill(area, Colour::BACKDROP.mix(Colour::TEXT, 0.3));
            if area.width() >= CELL - 2.0 {
                out.push(Drawing::text(format!("{:02X}", cell.id), area.center(), Colour::TEXT));
            }
        }
        for start in self.stage.start_positions.iter().filter(|_| view.shows(layers::STARTS)) {
            let at = Point::new(start.x.into(), start.y.into());
            if !self.object_art.draw(&self.object_art.appearance(Subject::Character(None)), at, 0, lens, out) {
                out.fill(Circle::new(lens.project(at), 5.0), Colour::LIVE);
            }
        }
        if let Some(cell) = view.selection.and_then(|object| self.cell(object)) {
            out.stroke(lens.project_rect(cell.area()), Pen::new(Colour::SELECTED, 2.0));
        }
    }

    fn pick(&self, _view: &View<'_>, _lens: &Lens, point: Point) -> Vec<ObjectId> {
        self.occupied().filter(|cell| cell.area().contains(point)).map(|cell| cell.object).collect()
    }

    fn extent(&self, _view: &View<'_>, object: ObjectId) -> Option<Rect> {
        self.cell(object).map(Occupied::area)
    }

    fn name(&self, _view: &View<'_>, object: ObjectId) -> String {
        self.cell(object).map_or_else(|| object.to_string(), |cell| self.object_art.name(cell.id))
    }

    fn tip(&self, view: &View<'_>, point: Point) -> Option<String> {
        let [column, row] = [point.x, point.y].map(|at| (at / CELL).floor());
        self.bounds(view).contains(point).then(|| format!("column {column}, row {row}"))
    }

    fn entries(&self, view: &View<'_>) -> Vec<Entry> {
        let entry = |Occupied { object, place: [column, row], id }| {
            let detail = format!("ID {}, column {column}, row {row}", hex(id));
            let name = self.name(view, object);
            let role = Role::of(&name);
            Entry { keywords: role.keywords().into(), glyph: Some(role.glyph()), ..Entry::new(object, name, detail) }
        };
        self.occupied().map(entry).collect()
    }

    fn panels(&self, view: &View<'_>) -> Vec<Panel> {
        let object = view.selection.map(|_| Panel::new(Panel::OBJECT, "Object", Dock::Inspector));
        object.into_iter().chain(browser::panel(&self.object_art)).collect()
    }

    fn sheet(&self, view: &View<'_>, panel: &str, _wires: &[Wire]) -> Vec<Block> {
        match (panel, view.selection.and_then(|object| self.cell(object))) {
            (Panel::OBJECT, Some(Occupied { object, place: [column, row], id })) => vec![
                Block::Title {
                    text: self.name(view, object),
                    aside: format!("Object {}", object.number),
                    glyph: Some(self.object_art.role(id).glyph()),
                },
                Block::Rows {
                    rows: vec![
                        Row::new("ID", Text::link(hex(id), browser::show(id))),
                        Row::new("Cell", format!("column {column}, row {row}")),
                    ],
                },
            ],
            (browser::PANEL, _) => browser::sheet(&self.object_art, view, self.stage.cells.cells()),
            _ => Vec::new(),
        }
    }
}
