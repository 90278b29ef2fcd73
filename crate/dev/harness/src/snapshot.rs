//! Panels and pictures as text that a snapshot can hold. A link is in [brackets], and a control in <angle brackets>.

use levelscope_render::{Size, svg};
use levelscope_scene::diagram::{Part, Strip};
use levelscope_scene::sheet::{Answer, Block, Choice, Control, Figure, Item, Row};
use levelscope_scene::text::{Span, Text};
use levelscope_viewer::Viewer;

/// A longer list of choices or pictures is cut, and counted.
const MOST_LISTED: usize = 8;

/// Every panel that the viewer offers now.
pub fn panels(viewer: &mut Viewer) -> String {
    let mut out = Vec::new();
    for panel in viewer.status().panels {
        // Some panels start a job when they are first asked for.
        viewer.sheet(panel.id);
        while viewer.is_busy() {
            viewer.advance(1.0, &mut || true);
        }
        let badge = panel.badge.map(|count| format!(" ({count})")).unwrap_or_default();
        out.push(format!("== {}{badge} ({}, {:?})", panel.title, panel.id, panel.dock));
        out.extend(lines(&viewer.sheet(panel.id)));
    }
    out.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// A checksum of what is drawn on the canvas. In 3D it covers only what lies over the faces.
pub fn picture(viewer: &Viewer, size: Size) -> String {
    let file = svg::write(&viewer.paint().drawings, size).expect("the picture can be encoded");
    format!("{:08x}", crc32fast::hash(file.as_bytes()))
}

fn lines(blocks: &[Block]) -> Vec<String> {
    let of_block = |block: &Block| match block {
        Block::Title { text, aside, .. } => vec![format!("# {text} | {aside}")],
        Block::Status { tag, text } => vec![format!("({}) {}", marked(tag), marked(text))],
        Block::Verdict { tone, title, text } => vec![format!("{tone:?}! {title} | {}", marked(text))],
        Block::Stats { stats } => vec![joined(stats.iter().map(|stat| format!("{} {}", stat.value, stat.label)))],
        Block::Part { title, aside, blocks } => nested(joined([title.clone(), aside.clone()]), blocks),
        Block::Panel { panel, .. } => vec![format!("+ {}", joined([panel.title.to_owned(), panel.summary.clone()]))],
        Block::Steps { current, count } => vec![format!("{current} of {count}")],
        Block::Answers { answers } => answers.iter().map(answer).collect(),
        Block::Paragraph { text } => vec![marked(text)],
        Block::Callout { tone, text } => vec![format!("{tone:?}! {}", marked(text))],
        Block::Section { title, aside, open, blocks } => {
            nested(joined([format!("{} {title}", if *open { 'v' } else { '>' }), aside.clone()]), blocks)
        }
        Block::Rows { rows } => rows.iter().map(row).collect(),
        Block::List { items } | Block::Thread { items } => items.iter().map(item).collect(),
        Block::Controls { controls } | Block::Toolbar { controls } => controls.iter().map(control).collect(),
        Block::Legs { items, controls } => items.iter().map(item).chain(controls.iter().map(control)).collect(),
        Block::Tabs { label, chosen, choices } => {
            let tab = |(index, Choice { label, .. }): (usize, &Choice)| {
                if Some(index) == *chosen { format!("<*{label}>") } else { format!("<{label}>") }
            };
            vec![format!("{label}: {}", joined(choices.iter().enumerate().map(tab)))]
        }
        Block::Figures { figures } => vec![listed(figures.iter().map(figure).collect())],
        Block::Diagram { diagram } => diagram.parts.iter().filter_map(part).collect(),
        Block::Chart { chart } => chart.strips.iter().flat_map(strip).collect(),
    };
    blocks.iter().flat_map(of_block).collect()
}

fn marked(text: &Text) -> String {
    let span = |span: &Span| if span.command.is_some() { format!("[{}]", span.text) } else { span.text.clone() };
    text.0.iter().map(span).collect()
}

fn joined(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" | ")
}

fn listed(names: Vec<String>) -> String {
    let more = (names.len() > MOST_LISTED).then(|| format!("{} in all", names.len()));
    Vec::from_iter(names.into_iter().take(MOST_LISTED).chain(more)).join(", ")
}

fn row(Row { label, value, raw, control: own }: &Row) -> String {
    format!("{label}: {}", joined([marked(value)].into_iter().chain(raw.clone()).chain(own.iter().map(control))))
}

fn nested(heading: String, blocks: &[Block]) -> Vec<String> {
    [heading].into_iter().chain(lines(blocks).iter().map(|line| format!("  {line}"))).collect()
}

fn answer(answer: &Answer) -> String {
    let verdict = answer.is_right.map(|is_right| if is_right { "right" } else { "wrong" }).unwrap_or_default();
    joined([format!("<{}>", answer.text), verdict.to_owned(), marked(&answer.reason)])
}

fn item(item: &Item) -> String {
    let text = if item.command.is_some() { format!("[{}]", item.text) } else { marked(&item.text) };
    let parts = [
        marked(&item.margin),
        item.mark.map(|mark| format!("{mark:?}")).unwrap_or_default(),
        text,
        marked(&item.detail),
        marked(&item.aside),
    ]
    .into_iter()
    .chain(item.control.iter().map(control));
    format!("{} {}{}", if item.current { '*' } else { '-' }, "  ".repeat(item.depth.into()), joined(parts))
}

fn control(control: &Control) -> String {
    let (label, state) = match control {
        Control::Button { label, .. } => (label, String::new()),
        Control::Toggle { label, on, .. } => (label, if *on { "on" } else { "off" }.to_owned()),
        Control::Choice { label, chosen, choices } => {
            (label, format!("{chosen} of {}", listed(choices.iter().map(|choice| choice.label.clone()).collect())))
        }
        Control::Number { label, value, min, max, .. } => (label, format!("{value}, from {min} to {max}")),
        Control::Search { label, value, .. } | Control::Text { label, value, .. } => (label, format!("{value:?}")),
    };
    format!("<{}>", joined([label.clone(), state]))
}

fn figure(figure: &Figure) -> String {
    format!("{} ({}×{} {:08x})", figure.caption, figure.width, figure.height, crc32fast::hash(&figure.rgba))
}

fn part(part: &Part) -> Option<String> {
    part.tip.as_ref().map(|tip| format!("({})", tip.replace('\n', " / ")))
}

fn strip(strip: &Strip) -> Vec<String> {
    let pins = strip.pins.iter().filter_map(|pin| part(&pin.part)).map(|tip| format!("  {tip}"));
    [marked(&strip.label)].into_iter().filter(|label| !label.is_empty()).chain(pins).collect()
}
