//! Dominoes, a whole game. A level is a text file with an `I` for each domino. One that falls topples its neighbours.

use std::rc::Rc;

use levelscope_files::tree::Reader;
use levelscope_level::Field::State;
use levelscope_level::{Diagnostic, Edit, Layout, ObjectId, ObjectKind, Objects, field_specs};
use levelscope_render::{Colour, DisplayList, Lens, Pen, Point, Rect};
use levelscope_run::{
    Action, ActionKind, Cause, End, Event, FrameLog, GameSettings, Record, RecordId, Simulation, Write,
};
use levelscope_scene::setting::{AnySetting, Options, Scope, Setting};
use levelscope_scene::sheet::{Block, Control, Dock, Item, Panel};
use levelscope_scene::text::Text;
use levelscope_scene::view::View;
use levelscope_scene::{Command, Entry, FieldWords, Game, LevelRef, LoadedLevel, Rules, Scene, Validation, Wire, text};

const CELL: f64 = 16.0;
static FIELDS: Layout = Layout::new(&[field_specs! { State: u 1 }]);
static REACH: Setting<u8> = Setting::new("reach", Scope::Run, 1, "How many cells a falling domino reaches").up_to(4);

pub struct Dominoes;

impl Game for Dominoes {
    fn what_to_open(&self) -> &'static str {
        "a .dominoes file"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["dominoes"]
    }

    fn load(&self, reader: &mut Reader<'_>, source: &LevelRef) -> Result<Box<dyn LoadedLevel>, Diagnostic> {
        let text = reader.text(&source.file)?;
        let rows = text.lines().zip(0..);
        let cells = Vec::from_iter(rows.flat_map(|(row, y)| row.match_indices('I').map(move |(x, _)| [x as u32, y])));
        if cells.is_empty() {
            return Err(Diagnostic::error(&source.file, "it has no dominoes"));
        }
        Ok(Box::new(Table { cells: cells.into() }))
    }
}

/// The level. It never changes, so it serves as the scene and the rules too.
struct Table {
    cells: Rc<[[u32; 2]]>,
}

impl Table {
    fn dominoes(&self) -> impl Iterator<Item = (ObjectId, Rect)> {
        let area = |[x, y]: [f64; 2]| Rect::new(x, y, x + CELL, y + CELL);
        (0..).map(ObjectId::object).zip(self.cells.iter().map(move |cell| area(cell.map(|at| f64::from(at) * CELL))))
    }
}

fn has_fallen(view: &View<'_>, domino: ObjectId) -> bool {
    view.run.is_some_and(|run| run.objects.row(domino).is(State))
}

impl LoadedLevel for Table {
    fn into_scene(self: Box<Self>) -> Box<dyn Scene> {
        self
    }

    fn dump(&self) -> serde_json::Value {
        serde_json::json!({ "dominoes": *self.cells })
    }
}

impl Scene for Table {
    fn title(&self) -> String {
        "Dominoes".into()
    }

    fn bounds(&self, _view: &View<'_>) -> Rect {
        self.dominoes().fold(Rect::ZERO, |all, (_, area)| all.union(area))
    }

    fn settings(&self) -> &'static [&'static dyn AnySetting] {
        static ALL: &[&dyn AnySetting] = &[&REACH];
        ALL
    }

    fn draw(&self, view: &View<'_>, lens: &Lens, out: &mut DisplayList) {
        for (domino, area) in self.dominoes() {
            let (inset, colour) = if has_fallen(view, domino) { (-1.0, Colour::LIVE) } else { (-6.0, Colour::TEXT) };
            out.fill(lens.project_rect(area.inflate(inset, -3.0)), colour);
            if view.selection == Some(domino) {
                out.stroke(lens.project_rect(area), Pen::new(Colour::TEXT, 2.0));
            }
        }
    }

    fn pick(&self, _view: &View<'_>, _lens: &Lens, point: Point) -> Vec<ObjectId> {
        self.dominoes().filter(|(_, area)| area.contains(point)).map(|(domino, _)| domino).collect()
    }

    fn extent(&self, _view: &View<'_>, object: ObjectId) -> Option<Rect> {
        self.dominoes().find(|&(domino, _)| domino == object).map(|(_, area)| area)
    }

    fn name(&self, _view: &View<'_>, object: ObjectId) -> String {
        format!("Domino {}", object.number)
    }

    fn entries(&self, _view: &View<'_>) -> Vec<Entry> {
        let entry = |(object, _)| Entry::new(object, "Domino", "");
        self.dominoes().map(entry).collect()
    }

    fn panels(&self, view: &View<'_>) -> Vec<Panel> {
        Vec::from_iter(view.selection.map(|_| Panel::new(Panel::OBJECT, "Domino", Dock::Inspector)))
    }

    fn sheet(&self, view: &View<'_>, _panel: &str, _wires: &[Wire]) -> Vec<Block> {
        let Some(target) = view.selection else { return Vec::new() };
        let push = Control::button("Push", Command::act(ActionKind::Push { target }));
        let state = if has_fallen(view, target) { "It has fallen." } else { "It stands." };
        vec![Block::paragraph(state), Block::Controls { controls: vec![push] }]
    }

    fn rules(&self) -> Option<&dyn Rules> {
        Some(self)
    }
}

impl Rules for Table {
    fn start(&self, options: &Options, _settings: &GameSettings) -> Box<dyn Simulation> {
        let mut objects = Objects::default();
        objects.define(ObjectKind::Object, &FIELDS, self.cells.len() as u32);
        let reach = REACH.get(options).into();
        Box::new(Toppling { cells: self.cells.clone(), reach, objects, frame: 0, struck: Vec::new() })
    }

    fn sentence(&self, view: &View<'_>, record: &Record, _writes: &[Write]) -> Item {
        let domino = record.event.subject().map(|id| Text::object(self.name(view, id), id)).unwrap_or_default();
        Item::new(match record.event {
            Event::Action(_) => text!["You push ", domino],
            _ => text![domino, " falls"],
        })
    }
}

impl FieldWords for Table {}

impl Validation for Table {}

/// A run. It records each event with its cause, which gives the viewer stepping, breakpoints and "why?".
#[derive(Clone)]
struct Toppling {
    cells: Rc<[[u32; 2]]>,
    reach: u32,
    objects: Objects,
    frame: u32,
    /// The dominoes that fall in the next frame.
    struck: Vec<(ObjectId, Cause)>,
}

impl Toppling {
    /// Runs a frame, but stops once it has made `most` records.
    fn run(&mut self, actions: &[Action], most: usize) -> FrameLog {
        let mut log = FrameLog::default();
        let mut falling = std::mem::take(&mut self.struck);
        for action in actions.iter().take(most) {
            let cause = self.record(&mut log, Event::Action(action.kind.clone()), Cause::USER);
            falling.extend(action.kind.target().map(|target| (target, cause)));
        }
        for (object, cause) in falling {
            if log.records.len() < most && self.objects.contains(object) && !self.objects.row(object).is(State) {
                self.topple(&mut log, object, cause);
            }
        }
        log
    }

    fn topple(&mut self, log: &mut FrameLog, object: ObjectId, cause: Cause) {
        let fall = self.record(log, Event::State { object, state: true }, cause);
        let edit = Edit { object, field: State, value: 1 };
        FrameLog::set(Some(log), &mut self.objects, edit, fall.record.map(|record| record.index));
        let [x, y] = self.cells[object.number as usize];
        let near = (0..).zip(self.cells.iter()).filter(|(_, to)| to[0].abs_diff(x) + to[1].abs_diff(y) <= self.reach);
        self.struck.extend(near.map(|(number, _)| (ObjectId::object(number), fall)));
    }

    /// Returns the new record, as the cause of what follows from it.
    fn record(&self, log: &mut FrameLog, event: Event, cause: Cause) -> Cause {
        let id = RecordId { frame: self.frame, index: log.records.len() as u32 };
        let writes_before = log.writes.len() as u32;
        log.records.push(Record { event, cause: cause.record, by_user: cause.by_user, writes_before });
        Cause { record: Some(id), ..cause }
    }
}

impl Simulation for Toppling {
    fn snapshot(&self) -> Box<dyn Simulation> {
        Box::new(self.clone())
    }

    fn paused_after(&self, actions: &[Action], records: u32) -> Box<dyn Simulation> {
        let mut copy = self.clone();
        copy.run(actions, records as usize);
        Box::new(copy)
    }

    fn objects(&self) -> &Objects {
        &self.objects
    }

    fn frame(&self) -> u32 {
        self.frame
    }

    fn run_frame(&mut self, actions: &[Action], log: Option<&mut FrameLog>) {
        let made = self.run(actions, usize::MAX);
        self.frame += 1;
        if let Some(log) = log {
            *log = made;
        }
    }

    fn end(&self) -> Option<&End> {
        None
    }

    fn work(&self) -> u64 {
        self.frame.into()
    }
}
