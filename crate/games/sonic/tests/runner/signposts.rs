//! Keys of our own that take the runner through acts of the games. The acts are not in the repository.

use levelscope_files::tree::FileTree;
use levelscope_harness::{GAMES, page::Page};
use levelscope_render::Viewport;
use levelscope_run::KeyTrack;
use levelscope_viewer::{Link, Request, Viewer};
use levelscope_workshop::folder::files_in;

/// A line has the game's folder, the act, the start and the keys.
const RUNS: &str = include_str!("signposts.txt");

#[test]
fn recorded_keys_reach_the_signpost_unharmed() {
    for run in RUNS.lines() {
        let [game, act, start, keys] = Vec::from_iter(run.split('|'))[..] else { panic!("{run}") };
        let Ok(files) = files_in(&format!("../shared/corpus/sonic/{game}")) else {
            eprintln!("skipped: there is no corpus for {act}");
            continue;
        };
        let mut tree = FileTree::default();
        files.into_iter().for_each(|(path, bytes)| tree.insert(&path, bytes));
        let frames = KeyTrack::read(0, keys).unwrap().samples();
        let fragment = format!(
            "file=SonLVL INI Files/SonLVL.ini&level={act}&o.object-physics=true&keys={keys}&runner={start},{frames},0"
        );
        let request = Request::Link(Box::new(Link::parse(&fragment).unwrap()));
        let mut page = Page(Viewer::open(GAMES, &tree, &request, Viewport::new(800.0, 600.0, 1.0)).value.unwrap());
        page.settle();
        let events = page.text("events");
        assert!(events.contains("The runner reaches Signpost") && !events.contains(" would "), "{act}:\n{events}");
    }
}
