//! Collision arrays: vertices, triangles, water boxes and special objects.

use levelscope_files::allowance::only_first;

use super::c::{Command, Declaration, Source};
use super::collision_commands::commands;
use super::presets::Presets;
use crate::limits;
use crate::model::{Collision, Engine, Family, Level, Placement, Surface, SurfaceClass, WaterBox};

pub(super) struct Loader {
    pub presets: Presets,
    engine: Engine,
    /// The surface types that are water.
    water: [Option<u32>; 2],
    /// How many commands have been read, in all arrays.
    commands: usize,
}

impl Loader {
    pub fn new(level: &Level) -> Self {
        let water = ["NEW_WATER", "NEW_WATER_BOTTOM"].map(|name| level.names.value(Family::Surface, name));
        Self { presets: Presets::default(), engine: level.engine, water, commands: 0 }
    }

    /// `rooms` has an entry for each triangle as declared.
    pub fn read(
        &mut self,
        source: &mut Source<'_, '_>,
        array: &Declaration,
        rooms: &[u8],
    ) -> (Collision, Vec<Placement>) {
        let mut commands = if self.commands < limits::SM64_COLLISION { commands(source, array) } else { Vec::new() };
        self.commands += commands.len();
        if self.commands >= limits::SM64_COLLISION {
            source.error(&array.name, format!("the level has more than {} lines of collision", limits::SM64_COLLISION));
            commands.truncate(limits::SM64_COLLISION);
        }
        source.end_at("COL_END", &mut commands);
        check_counts(source, &commands);

        let mut vertices = Vec::new();
        let mut surfaces = Vec::new();
        let mut water_boxes = Vec::new();
        let mut objects = Vec::new();
        let mut kind = 0;
        let bits = source.bits_of_type(array.kind.as_deref().unwrap_or_default(), &array.name);
        let bits = bits.unwrap_or(self.engine.coordinate_bits()).clamp(16, 32);
        let mut rooms = rooms.iter().copied();
        for command in &commands {
            match command.known() {
                "COL_VERTEX_INIT" => vertices.clear(),
                "COL_VERTEX" => vertices.push(source.coordinates(command, 0, bits)),
                // An unreadable vertex keeps its slot, so that later vertex indices stay right.
                "" if command.name.is("COL_VERTEX") => vertices.push([0; 3]),
                "COL_TRI_INIT" => kind = source.numbers::<1>(command, 0)[0] as u32,
                "COL_TRI" | "COL_TRI_SPECIAL" => {
                    let room = rooms.next().unwrap_or(0);
                    surfaces.extend(self.surface(source, command, kind, room, &vertices));
                }
                "COL_WATER_BOX" if water_boxes.len() == limits::SM64_WARPS => {
                    source.error(&array.name, only_first(limits::SM64_WARPS, "water boxes"));
                }
                "COL_WATER_BOX" => {
                    let [id, x1, z1, x2, z2, height] = source.coordinates(command, 0, bits);
                    water_boxes.push(WaterBox { id, from: [x1, z1], to: [x2, z2], height });
                }
                name if name.starts_with("SPECIAL") => {
                    objects.extend(self.presets.special_object(source, command, bits))
                }
                _ => {}
            }
        }
        let mut collision = Collision::new(surfaces);
        (collision.symbol, collision.file) = (array.name.text.to_string(), source.place(&array.name).file.to_string());
        (collision.vertices, collision.water_boxes) = (vertices.len(), water_boxes);
        (collision, objects)
    }

    fn surface(
        &self,
        source: &mut Source<'_, '_>,
        command: &Command,
        kind: u32,
        room: u8,
        vertices: &[[i32; 3]],
    ) -> Option<Surface> {
        let mut corner = |index: usize| {
            let number = source.argument(command, index)?;
            let vertex = usize::try_from(number).ok().and_then(|number| vertices.get(number));
            if vertex.is_none() {
                source.error(&command.name, format!("there is no vertex {number}; there are {}", vertices.len()));
            }
            vertex.copied()
        };
        let mut surface = Surface::new(kind, [corner(0)?, corner(1)?, corner(2)?], self.engine)?;
        (surface.room, surface.line) = (room, command.name.line);
        if command.arguments.len() > 3 {
            surface.force = source.numbers::<1>(command, 3)[0] as i16;
        }
        if self.water.contains(&Some(kind)) {
            surface.class = SurfaceClass::Water;
        }
        Some(surface)
    }
}

/// Reports wrong counts. The game trusts them, so one wrong count garbles the rest; this loader uses the entries.
fn check_counts(source: &mut Source<'_, '_>, commands: &[Command]) {
    let is_entry = |command: &Command| !command.known().ends_with("_INIT") && command.known() != "COL_TRI_STOP";
    for run in commands.chunk_by(|_, next| is_entry(next)) {
        let head = &run[0];
        let entries = &run[1..];
        if is_entry(head) || head.arguments.is_empty() || run.iter().any(|entry| entry.known().is_empty()) {
            continue;
        }
        if let Some(count) =
            source.argument(head, head.arguments.len() - 1).filter(|&count| count != entries.len() as i64)
        {
            let message =
                format!("{} counts {count}, but {} follow, which the game misreads", head.name.text, entries.len());
            source.warn(&head.name, message);
        }
    }
}
