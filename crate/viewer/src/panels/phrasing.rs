//! What the analysis says, with the scene's names in it.

use levelscope_analysis::{Word, Words};
use levelscope_level::{Edit, ObjectId};
use levelscope_scene::sheet::{Control, Item};
use levelscope_scene::text::{Text, Tone};
use levelscope_scene::{Command, text};

use crate::Viewer;

impl Viewer {
    pub(super) fn say(&self, words: &Words) -> Text {
        words.0.iter().fold(Text::default(), |text, word| text.and(self.say_word(word))).and(".")
    }

    pub(super) fn say_word(&self, word: &Word) -> Text {
        match (word, self.scene.wiring()) {
            (Word::Plain(plain), _) => plain.as_str().into(),
            (&Word::Object(ObjectId::GAME), _) => "The game".into(),
            (&Word::Object(object), _) => self.mention(object),
            (&Word::Command(command), Some(wiring)) => Text::toned(Tone::Strong, wiring.command_name(command)),
            (&Word::Channel(channel), Some(wiring)) => {
                let purpose = wiring.channel_name(channel).map(|name| format!(" ({name})")).unwrap_or_default();
                Text::link(self.channel_in_a_sentence(channel) + &purpose, Command::SelectChannel { channel })
            }
            (_, None) => Text::default(),
        }
    }

    /// "channel 104", "channel “gate”" or "switch 3".
    pub(super) fn channel_in_a_sentence(&self, channel: u16) -> String {
        let Some(wiring) = self.scene.wiring() else { return String::new() };
        let noun = wiring.channel_noun();
        wiring.channel_title(channel).replacen(noun, &noun.to_lowercase(), 1)
    }

    /// A line with a button that makes the change, and what else it would do. None for a level that cannot be edited.
    pub(super) fn offer(&self, edit: Edit) -> Option<Item> {
        let wiring = self.scene.wiring().filter(|wiring| wiring.stored().is_some())?;
        let meaning = wiring.meaning(&self.view(), edit.object, edit.field);
        let change = format!(" had “{}” set to {}?", meaning.label, wiring.describe_value(&meaning, edit.value));
        let button = Control::button("Try it", Command::Edit { edits: vec![edit] });
        let side_effects = wiring.circuit().side_effects(edit).map(|words| text![" ", self.say(&words)]);
        Some(Item {
            depth: 1,
            control: Some(button),
            ..Item::new(text!["What if ", self.mention(edit.object), change, side_effects.unwrap_or_default()])
        })
    }
}
