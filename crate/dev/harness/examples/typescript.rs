//! Writes the TypeScript declarations of all that crosses into the page: `typescript FILE`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use levelscope_blood::GameFiles;
use levelscope_scene::sheet::Block;
use levelscope_scene::{Command, LevelEntry};
use levelscope_viewer::{EmbeddedFile, Framing, Inspection, Listed, Outcome, Pointed, Status, StoredHistory, Supply};
use ts_rs::{Config, TS, TypeVisitor};

/// Each declaration, by the name of its type.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        let config = Config::default();
        // Only types of our own have a path; the rest are built in.
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            self.0.insert(T::ident(&config), format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config)));
            T::visit_dependencies(self);
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let file = PathBuf::from(std::env::args_os().nth(1).ok_or("name the file to write")?);
    let mut declarations = Declarations::default();
    <(Block, Command, Framing, LevelEntry, Outcome, Pointed, Status)>::visit_generics(&mut declarations);
    <(EmbeddedFile, GameFiles, Inspection, Listed, levelscope_viewer::RunMoment, StoredHistory, Supply)>::visit_generics(
        &mut declarations,
    );
    if let Some(folder) = file.parent() {
        std::fs::create_dir_all(folder)?;
    }
    Ok(std::fs::write(file, declarations.0.into_values().collect::<Vec<_>>().join("\n"))?)
}
