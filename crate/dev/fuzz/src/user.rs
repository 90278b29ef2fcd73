//! What a user would do with a level that has opened.

use levelscope_render::Point;
use levelscope_scene::sheet::{Block, Control};
use levelscope_scene::{Command, RunnerCommand, SpaceCommand};
use levelscope_viewer::Viewer;

/// Long jobs are sliced, so a few slices show whether each of them ends.
pub fn let_it_work(viewer: &mut Viewer) {
    let mut slices = 0..40;
    viewer.advance(0.5, &mut || slices.next().is_some());
}

pub fn read_panels(viewer: &Viewer) -> Vec<Block> {
    viewer.paint();
    viewer.status().panels.iter().flat_map(|panel| viewer.sheet(panel.id)).collect()
}

/// The objects that the panels mention, and the buttons that they put forward.
fn offers(blocks: &[Block]) -> Vec<Command> {
    let of_block = |block: &Block| match block {
        Block::Section { blocks, .. } => offers(blocks),
        Block::List { items } => {
            items.iter().flat_map(|item| &item.text.0).filter_map(|span| span.command.clone()).collect()
        }
        Block::Controls { controls } | Block::Toolbar { controls } => {
            let primary = |control: &Control| match control {
                Control::Button { primary: true, command, .. } => Some(command.clone()),
                _ => None,
            };
            controls.iter().filter_map(primary).collect()
        }
        _ => Vec::new(),
    };
    blocks.iter().flat_map(of_block).collect()
}

pub fn look_around(viewer: &mut Viewer) {
    let (x, y) = (80.0, 60.0);
    viewer.resize(levelscope_render::Viewport::new(2.0 * x, 2.0 * y, 1.0));
    viewer.problems("");
    let mentioned = offers(&read_panels(viewer));
    let own = [
        Command::Click { x, y },
        Command::SetLayer { layer: "solid1".into(), on: true },
        RunnerCommand::PutAtStart.into(),
        RunnerCommand::Hold { keys: "RJ".into() }.into(),
        Command::Space { command: SpaceCommand::Enter },
    ];
    for command in mentioned.into_iter().take(4) {
        viewer.apply(command);
        offers(&viewer.sheet("object")).into_iter().take(1).for_each(|command| drop(viewer.apply(command)));
    }
    for command in own {
        viewer.apply(command);
        let_it_work(viewer);
        viewer.pointed_at(Point::new(x, y));
    }
    read_panels(viewer);
    viewer.link().to_fragment();
}
