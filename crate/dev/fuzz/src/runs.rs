//! Targets whose input is a run: edits to a map, a link, or a scenario.

use std::io;

use levelscope_files::tree::FileTree;
use levelscope_harness::GAMES;
use levelscope_level::{Edit, Field, ObjectId};
use levelscope_render::Viewport;
use levelscope_run::{Action, FrameLog, GameSettings, tick_of_frame};
use levelscope_scene::{Command, LevelRef};
use levelscope_triggers::blood::{Map, start_blood};
use levelscope_viewer::{Level, Link, Request, ScenarioFile, Tracer, Viewer};
use levelscope_workshop::blood::vault;

use crate::files::{folder, tree_of};
use crate::{Target, user};

const FRAMES: u32 = 40;
/// A run that has done this much has shown that it ends each frame.
const ENOUGH_WORK: u64 = 100_000;

fn level(tree: &FileTree, file: &str) -> Option<Level> {
    GAMES.load_level(tree, &LevelRef { file: file.into(), level: None }).value.ok()
}

/// The first byte picks a map and the second the settings. Each further seven bytes edit an object and set it off.
pub struct Simulator(Vec<Map>);

impl Simulator {
    pub fn new() -> Self {
        let mut files = folder("fixtures/blood/maps");
        files.retain(|(name, _)| name.starts_with("SYN-") && name != "SYN-BUSY.map");
        let tree = tree_of(&files);
        let map = |(name, _): &(String, _)| level(&tree, name)?.downcast().map(|levelscope_blood::BloodLevel(map)| map);
        Self(files.iter().filter_map(map).collect())
    }
}

impl Target for Simulator {
    fn seeds(&self) -> Vec<Vec<u8>> {
        (0..self.0.len() as u8)
            .map(|map| [map, 0].into_iter().chain((0..42).map(|byte: u8| byte.wrapping_mul(37) ^ map)).collect())
            .collect()
    }

    fn run(&mut self, input: &[u8]) {
        let [pick, options, rest @ ..] = input else { return };
        let map = &self.0[usize::from(*pick) % self.0.len()];
        let mut ids: Vec<ObjectId> = map.objects.all_ids().collect();
        ids.sort_by_key(|&id| map.objects.get(id, Field::Extra) <= 0);
        let edit = |&[object, field, shift, low, middle, high, top]: &[u8; 7]| {
            let object = ids[usize::from(object) * (1 + usize::from(shift >> 7) * 3) % ids.len()];
            let specs = map.objects.row(object).layout().specs();
            let value = i32::from_le_bytes([low, middle, high, top]) >> (shift % 32);
            Some(Edit { object, field: specs.get(usize::from(field) % specs.len().max(1))?.field, value })
        };
        let edits: Vec<Edit> = rest.as_chunks().0.iter().filter_map(edit).collect();
        let (patrols, original_queue) = (options & 1 != 0, options & 2 != 0);
        let settings = GameSettings {
            patrols,
            original_queue,
            physics: options & 4 != 0,
            seed: (*options).into(),
            ..GameSettings::default()
        };
        let map = map.edited(&edits);
        let mut run = start_blood(&map, &settings, &map.side.art.tiles);
        let mut log = FrameLog::default();
        for frame in (0..FRAMES).take_while(|_| !edits.is_empty()) {
            let offered = run.actions_on(edits[frame as usize % edits.len()].object);
            let kind = offered.get(frame as usize / edits.len() % offered.len().max(1)).cloned();
            run.run_frame(kind.map(|kind| Action { tick: tick_of_frame(frame), kind }).as_slice(), Some(&mut log));
            if run.work() > ENOUGH_WORK {
                return;
            }
        }
        if options & 0xF0 == 0xF0 {
            user::look_around(&mut Viewer::offscreen(Level::new(levelscope_blood::BloodLevel(map))));
        }
    }
}

pub struct Links(FileTree);

impl Links {
    pub fn new() -> Self {
        Self(tree_of(
            &[folder("fixtures/tiled"), folder("fixtures/sonic"), vec![("vault.map".into(), vault())]].concat(),
        ))
    }

    fn open(&self, fragment: &str) -> Option<Viewer> {
        let request = Request::Link(Box::new(Link::parse(fragment).ok()?));
        Viewer::open(GAMES, &self.0, &request, Viewport::new(160.0, 120.0, 1.0)).value.ok()
    }
}

impl Target for Links {
    fn seeds(&self) -> Vec<Vec<u8>> {
        let typed = [
            "file=vault.map&at=14336,9984,0.025&hide=enemies&select=sprite:0&step=1.3&o.route=exit&channel=100",
            "file=vault.map&eye=0,0,0,90,10&orbit=4000&o.why=1.2",
            "file=yard.tmx&select=object:1&runner=20,20,9,0&keys=R20RJ5-3&show=solid1,grid&spot=40,50&o.time=150",
            "file=yard.lesson&o.page=2",
            "file=project/SonLVL.ini&level=Meadow%20Zone%20Act%202&o.water=300&o.piece=chunk:1&o.subtype.1=3&select=object:1",
            "file=project/SonLVL.ini&level=Meadow%20Zone%20Act%201&o.object-physics=true&runner=64,364,90,0&keys=R90&show=solid1",
            "v=1&github=owner/name/0123456789012345678901234567890123456789&file=a.map&url=https://example.org/a.zip",
        ];
        let used = typed.iter().filter_map(|fragment| self.open(fragment)).map(|mut viewer| {
            user::look_around(&mut viewer);
            viewer.link().to_fragment()
        });
        typed.map(String::from).into_iter().chain(used.collect::<Vec<_>>()).map(String::into_bytes).collect()
    }

    fn run(&mut self, input: &[u8]) {
        if let Some(mut viewer) = self.open(&String::from_utf8_lossy(input)) {
            user::let_it_work(&mut viewer);
            user::read_panels(&viewer);
            viewer.link().to_fragment();
        }
    }
}

/// Fuzzes scenario JSON. This also covers a link's packed part, whose checksum stops the link target.
pub struct Scenarios(FileTree);

impl Scenarios {
    pub fn new() -> Self {
        Self(tree_of(&[folder("fixtures/tiled"), vec![("vault.map".into(), vault())]].concat()))
    }
}

impl Target for Scenarios {
    fn seeds(&self) -> Vec<Vec<u8>> {
        folder("fixtures/scenarios").into_iter().map(|(_, bytes)| bytes).collect()
    }

    fn run(&mut self, input: &[u8]) {
        let Ok(scenarios) = ScenarioFile::open("input.json", input) else { return };
        for (file, index) in ["vault.map", "yard.tmx"].into_iter().zip(0..scenarios.count()) {
            let tracer = level(&self.0, file).and_then(|level| Tracer::new(level, &scenarios).ok());
            let run = tracer.map(|tracer| tracer.start(&scenarios, index, &GameSettings::default()));
            if let Some(mut run) = run.filter(|run| run.scenario().ticks <= tick_of_frame(FRAMES)) {
                run.narrate(|_, _, _| Ok(())).and(run.write_json(&mut io::sink())).ok();
            }
        }
        if let Some(mut viewer) = level(&self.0, "vault.map").map(Viewer::offscreen) {
            viewer.apply(Command::OpenScenarios { file: "input.json".into(), bytes: input.to_vec() });
            user::let_it_work(&mut viewer);
            viewer.sheet("tests");
        }
    }
}
