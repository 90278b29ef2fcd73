//! The mapper's comments from XMAPEDIT, on the plan and as a list.

use levelscope_files::text::shortened;
use levelscope_render::{Colour, DisplayList, Label, Lens, Pen, Point, kurbo};
use levelscope_scene::sheet::{Block, Item};
use levelscope_scene::text::Text;
use levelscope_scene::view::View;
use levelscope_scene::{Command, Layer, Scene};
use levelscope_triggers::blood::side::{About, Comment};

use crate::plan::palette;

const INK: Colour = Colour::rgb(0xf0e0a8);
pub const LAYER: Layer = Layer { swatch: Some(INK), ..Layer::new("comments", "Comments", true) };

const PIN_RADIUS: f64 = 3.0;
/// The label priority of comments, above that of object names.
const PRIORITY: u8 = 200;
/// The most characters of a comment that the plan shows. The list has all of it.
const LETTERS_ON_THE_PLAN: usize = 64;

fn point((x, y): (i32, i32)) -> Point {
    Point::new(x.into(), y.into())
}

pub fn draw(comments: &[Comment], scene: &dyn Scene, view: &View<'_>, lens: &Lens, out: &mut DisplayList) {
    let line = Pen::new(palette::as_line(INK, view.theme), 1.0).dashed(3.0);
    for comment in comments {
        let at = lens.project(scene.drawn_at(view, point(comment.at)));
        let subject = comment.about.and_then(|about| match about {
            About::Place(x, y) => Some(scene.drawn_at(view, point((x, y)))),
            About::Object(object) => scene.extent(view, object).map(|area| area.center()),
        });
        if let Some(subject) = subject {
            out.stroke(kurbo::Line::new(at, lens.project(subject)), line);
        }
        out.fill(kurbo::Circle::new(at, PIN_RADIUS + 1.0), Colour::NIGHT);
        out.fill(kurbo::Circle::new(at, PIN_RADIUS), INK);
        let text = shortened(&comment.text, LETTERS_ON_THE_PLAN);
        out.label(Label { text, at, clearance: PIN_RADIUS, colour: INK, priority: PRIORITY });
    }
}

/// Each comment in full, as a link to its place.
pub fn list(comments: &[Comment], scene: &dyn Scene, view: &View<'_>) -> Option<Block> {
    let item = |comment: &Comment| {
        let Point { x, y } = scene.drawn_at(view, point(comment.at));
        Item::new(Text::link(&comment.text, Command::LookAt { x, y }))
    };
    let items: Vec<Item> = comments.iter().map(item).collect();
    (!items.is_empty()).then(|| Block::folded("Comments", vec![Block::List { items }]))
}
