//! The files that the user opened. The page lists them all, and reads only those that a loader asks for.

use std::collections::BTreeSet;

use levelscope_blood::{GameFiles, game_files};
use levelscope_files::tree::{FileTree, KEPT_FOLDER, Loaded, path};
use levelscope_scene::{Download, LevelRef};
use levelscope_sm64::loader::find_roms;
use levelscope_sonic::minor_projects;
use levelscope_tiled::listing::minor_files;
use levelscope_viewer::{Link, ScenarioFile, Supply, Tracer, has_linked_file, is_same_content};
use wasm_bindgen::prelude::*;

use crate::{GAMES, from_js, to_js};

#[wasm_bindgen]
pub struct Files {
    pub(crate) tree: FileTree,
    pub(crate) supply: Supply,
    needs: Vec<String>,
    lacking: Vec<(String, String)>,
}

#[wasm_bindgen]
impl Files {
    /// `open_ended` if the page can look for paths that it has not listed.
    #[wasm_bindgen(constructor)]
    pub fn new(open_ended: bool) -> Self {
        let tree = if open_ended { FileTree::open_ended() } else { FileTree::default() };
        Self { tree, supply: Supply::default(), needs: Vec::new(), lacking: Vec::new() }
    }

    /// For a copy of only the files that one level used.
    pub fn excerpt() -> Self {
        Self { tree: FileTree::excerpt(), ..Self::new(false) }
    }

    /// Records where the files come from, for links. Until then they count as the user's own.
    #[wasm_bindgen(js_name = comeFrom)]
    pub fn come_from(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "types.Supply")] supply: JsValue,
    ) -> Result<(), JsError> {
        self.supply = from_js(supply)?;
        Ok(())
    }

    /// The content of a file that a level has used.
    pub fn content(&self, path: &str) -> Vec<u8> {
        self.tree.supplied(path).unwrap_or_default().to_vec()
    }

    /// Whether a file that a level has used has this content, ignoring line endings.
    #[wasm_bindgen(js_name = hasContent)]
    pub fn has_content(&self, path: &str, bytes: &[u8]) -> bool {
        self.tree.supplied(path).is_some_and(|own| is_same_content(own, bytes))
    }

    pub fn list(&mut self, path: &str) {
        self.tree.list(path);
    }

    pub fn supply(&mut self, path: &str, bytes: Vec<u8>) {
        self.tree.insert(path, bytes);
    }

    pub fn refuse(&mut self, path: &str, reason: &str) {
        self.tree.refuse(path, reason);
    }

    /// Lists a zip's files from its last bytes. False if more of them are needed.
    #[wasm_bindgen(js_name = addZip)]
    pub fn add_zip(&mut self, name: &str, tail: Vec<u8>, length: f64) -> Result<bool, JsError> {
        Ok(self.tree.insert_zip_tail(name, tail, length as u64)?)
    }

    /// The zip that holds a file, and the start and end of the bytes that `supplyPacked` takes.
    #[wasm_bindgen(js_name = packedSpan, unchecked_return_type = "[string, number, number] | null")]
    pub fn packed_span(&self, path: &str) -> Result<JsValue, JsError> {
        let span = self.tree.packed_span(path);
        to_js(&span.map(|(zip, span)| (zip, span.start as f64, span.end as f64)))
    }

    #[wasm_bindgen(js_name = supplyPacked)]
    pub fn supply_packed(&mut self, path: &str, span: Vec<u8>) {
        self.tree.insert_packed(path, span);
    }

    /// The paths that the last load asked for.
    pub fn needs(&self) -> Vec<String> {
        self.needs.clone()
    }

    /// The files that the last load had to do without, and why. A copy of its level refuses them.
    #[wasm_bindgen(unchecked_return_type = "[path: string, cause: string][]")]
    pub fn lacking(&self) -> Result<JsValue, JsError> {
        to_js(&self.lacking)
    }

    /// The project files in `within` that a first search can skip, for sources where each file costs a request.
    #[wasm_bindgen(js_name = minorProjects)]
    pub fn minor_projects(&self, within: Option<String>) -> Vec<String> {
        let paths: Vec<&str> = self.tree.paths().filter(|path| is_within(path, within.as_deref())).collect();
        minor_projects(&paths).into_iter().chain(minor_files(&paths)).map(String::from).collect()
    }

    /// Undefined while files are needed. Throws if there is no level; `name` is what the user knows the files as.
    /// Only the file or folder `within` is searched, if it is given, and none of `skipped`.
    #[wasm_bindgen(unchecked_return_type = "types.LevelEntry[] | undefined")]
    pub fn levels(
        &mut self,
        name: &str,
        within: Option<String>,
        skipped: Option<Vec<String>>,
    ) -> Result<JsValue, JsError> {
        let skipped: BTreeSet<String> = skipped.into_iter().flatten().collect();
        let is_searched = |path: &str| is_within(path, within.as_deref()) && !skipped.contains(path);
        let loaded = self.tree.listing_only(&is_searched, || GAMES.gallery(&self.tree, name));
        self.settle(loaded)?.map_or(Ok(JsValue::UNDEFINED), |levels| to_js(&levels))
    }

    /// The repository with the source of the game whose ROM `levels` has refused.
    #[wasm_bindgen(js_name = sourceOfRom)]
    pub fn source_of_rom(&self) -> Option<String> {
        GAMES.known_rom_in(&self.tree).map(|game| game.repository.to_owned())
    }

    /// Whether these include the very file that a link names. Undefined while files are needed.
    #[wasm_bindgen(js_name = hasLinkedFile, unchecked_return_type = "[boolean] | undefined")]
    pub fn has_linked_file(&mut self, fragment: &str) -> Result<JsValue, JsError> {
        let origin = Link::parse(fragment)?.origin;
        let loaded = self.tree.load(|reader| Ok([has_linked_file(reader, &origin)]));
        self.settle(loaded)?.map_or(Ok(JsValue::UNDEFINED), |answer| to_js(&answer))
    }

    /// The user's file that holds this one: its zip, its archive, or itself.
    #[wasm_bindgen(js_name = outerFile)]
    pub fn outer_file(&self, file: &str) -> String {
        let file = path::archive(file).filter(|archive| self.tree.supplied(archive).is_some()).unwrap_or(file);
        self.tree.packed_span(file).map_or(file.to_owned(), |(zip, _)| zip)
    }

    /// Lists a game file that the page has kept, where loaders look for it. Returns its path.
    #[wasm_bindgen(js_name = listKept)]
    pub fn list_kept(&mut self, name: &str) -> String {
        let path = format!("{KEPT_FOLDER}/{name}");
        self.tree.list(&path);
        path
    }

    /// The game files among these that are worth storing. Undefined while files are needed.
    #[wasm_bindgen(js_name = gameFiles, unchecked_return_type = "types.GameFiles | undefined")]
    pub fn game_files(&mut self, are_asked_for: bool) -> Result<JsValue, JsError> {
        let found = game_files(&self.tree).then(|found| with_roms(found, &self.tree, are_asked_for));
        self.settle(found)?.map_or(Ok(JsValue::UNDEFINED), |found| to_js(&found))
    }

    /// What `levelscope trace --json` prints for a level and a scenario file. Undefined while files are needed.
    pub fn trace(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "types.LevelRef")] source: JsValue,
        scenarios: &str,
    ) -> Result<Option<String>, JsError> {
        let Some(level) = self.settle(GAMES.load_bare_level(&self.tree, &from_js(source)?))? else { return Ok(None) };
        let file = ScenarioFile::open("scenarios", scenarios.as_bytes())?;
        let tracer = Tracer::new(level, &file)?;
        let mut lines = Vec::new();
        (0..file.count())
            .try_for_each(|index| tracer.start(&file, index, &Default::default()).write_json(&mut lines))?;
        Ok(Some(String::from_utf8(lines)?))
    }

    /// For the benchmarks: leaves a level alone for that many frames after its start, and counts the deliveries.
    #[wasm_bindgen(js_name = leaveIdle)]
    pub fn leave_idle(&self, file: String, frames: u32, is_recorded: bool) -> Result<f64, JsError> {
        let scene = GAMES.load_bare_level(&self.tree, &LevelRef { file, level: None }).value?.into_scene();
        let mut run =
            scene.rules().ok_or(JsError::new("it has no rules"))?.start(&Default::default(), &Default::default());
        let mut log = Default::default();
        run.run_frame(&[], None);
        let at_start = run.deliveries();
        (0..frames).for_each(|_| run.run_frame(&[], is_recorded.then_some(&mut log)));
        Ok((run.deliveries() - at_start) as f64)
    }

    /// The loaded value, or `None` while files are needed.
    pub(crate) fn settle<T>(&mut self, loaded: Loaded<T>) -> Result<Option<T>, JsError> {
        self.needs = loaded.needs;
        self.lacking = loaded.lacking;
        Ok(self.needs.is_empty().then_some(loaded.value).transpose()?)
    }
}

fn is_within(path: &str, within: Option<&str>) -> bool {
    let rest = within.map_or(Some(""), |within| path.strip_prefix(within));
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// A ROM of no known game is a problem here only if game files were asked for. Otherwise it is refused as a level.
fn with_roms(mut found: GameFiles, tree: &FileTree, are_asked_for: bool) -> Loaded<GameFiles> {
    let roms = tree.load(|reader| Ok(find_roms(reader)));
    if are_asked_for || !roms.diagnostics.is_empty() && GAMES.known_rom_in(tree).is_some() {
        found.problems.extend(roms.diagnostics.iter().map(ToString::to_string));
    }
    roms.map(|roms| {
        found.files.extend(roms.into_iter().map(|(file_name, bytes)| Download { file_name, bytes }));
        found
    })
}
