//! Sentences and blocks that several tools use, with the scene's names in them.

use levelscope_analysis::{Word, Words};
use levelscope_level::{Edit, Field, ObjectId, limits};
use levelscope_scene::setting::Setting;
use levelscope_scene::sheet::{Block, Control, Icon, Item};
use levelscope_scene::subject::Subject;
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{Command, text};

use crate::session::Session;
use crate::tools::lesson::PAGE;

pub const ROWS_PER_PAGE: usize = 100;

pub fn subject_name(session: &Session, subject: Subject) -> String {
    match subject {
        Subject::Object(object) => session.name(object),
        Subject::Channel(channel) => {
            session.scene.wiring().map(|wiring| wiring.channel_title(channel)).unwrap_or_default()
        }
    }
}

/// A notice that the wires were cut off at their limit, if they were.
pub fn cut_wires(session: &Session) -> Option<Block> {
    (session.wires().len() >= limits::WIRES).then(|| {
        let most = limits::WIRES;
        let text = format!("Only the first {most} pairs of a sender and a receiver are shown. The run has them all.");
        Block::Callout { tone: Tone::Warning, text: text.into() }
    })
}

pub fn field_label(session: &Session, object: ObjectId, field: Field) -> String {
    let label = session.rules().meaning(&session.view(), object, field).label;
    format!("{label} ({})", field.name())
}

/// A page of a list that can be long.
pub fn paged(session: &Session, page: &Setting<usize>, mut items: Vec<Item>) -> Vec<Block> {
    let (shown, pager) = session.view().page(page, items.len(), ROWS_PER_PAGE);
    let list = (!items.is_empty()).then(|| Block::List { items: items.drain(shown).collect() });
    list.into_iter().chain(pager).collect()
}

pub fn say(session: &Session, words: &Words) -> Text {
    phrase(session, words).and(".")
}

/// As [`say`], without a full stop.
pub fn phrase(session: &Session, words: &Words) -> Text {
    words.0.iter().fold(Text::default(), |text, word| text.and(say_word(session, word)))
}

pub fn say_word(session: &Session, word: &Word) -> Text {
    match (word, session.scene.wiring()) {
        (Word::Plain(plain), _) => plain.as_str().into(),
        (&Word::Object(ObjectId::GAME), _) => "The game".into(),
        (&Word::Object(object), _) => session.mention(object),
        (&Word::Command(command), Some(wiring)) => Text::toned(Tone::Strong, wiring.command_name(command)),
        (&Word::Channel(channel), Some(wiring)) => {
            let purpose = wiring.channel_name(channel).map(|name| format!(" ({name})")).unwrap_or_default();
            Text::link(channel_in_a_sentence(session, channel) + &purpose, Command::SelectChannel { channel })
        }
        (_, None) => Text::default(),
    }
}

/// "channel 104", "channel “gate”" or "switch 3".
pub fn channel_in_a_sentence(session: &Session, channel: u16) -> String {
    let Some(wiring) = session.scene.wiring() else { return String::new() };
    let noun = wiring.channel_noun();
    wiring.channel_title(channel).replacen(noun, &noun.to_lowercase(), 1)
}

/// A line with a button that makes the change, and what else it would do. None for a level that cannot be edited,
/// and in an exercise, which it would give away.
pub fn offer(session: &Session, edit: Edit) -> Option<Item> {
    if session.exercise_steps.contains(&session.get(&PAGE).unwrap_or(1)) {
        return None;
    }
    let wiring = session.edits.in_file().and(session.scene.wiring())?;
    let meaning = session.rules().meaning(&session.view(), edit.object, edit.field);
    let change = format!(" had “{}” set to {}?", meaning.label, session.rules().describe_value(&meaning, edit.value));
    let button = Control::button(trial_label(session, edit), Command::Edit { edits: vec![edit] }).with_icon(Icon::Try);
    let side_effects = wiring.circuit().side_effects(edit).map(|words| text![" ", say(session, &words)]);
    Some(Item {
        depth: 1,
        control: Some(button),
        ..Item::new(text!["What if ", session.mention(edit.object), change, side_effects.unwrap_or_default()])
    })
}

/// "Try it with no key".
fn trial_label(session: &Session, Edit { field, value, .. }: Edit) -> String {
    let how = match (field, value) {
        (Field::Locked, 0) => "unlocked".to_owned(),
        (Field::Key, 0) => "with no key".to_owned(),
        (Field::TriggerOnce, 0) => "with no limit".to_owned(),
        (Field::TxId | Field::RxId, 1..) => format!("on {}", channel_in_a_sentence(session, value as u16)),
        (Field::Command, _) => format!("with {}", say_word(session, &Word::Command(value as u8))),
        _ => "with this change".to_owned(),
    };
    format!("Try it {how}")
}
