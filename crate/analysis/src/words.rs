//! Sentences whose objects, channels and commands are left for the game's scene to name.

use levelscope_level::ObjectId;

/// How many objects a list names before it counts the rest.
const MOST_NAMED: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Word {
    Plain(String),
    Object(ObjectId),
    Channel(u16),
    Command(u8),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words(pub Vec<Word>);

/// Joins strings, objects, [`Word`]s and [`Words`].
macro_rules! words {
    ($($part:expr),* $(,)?) => {
        $crate::words::Words::default()$(.and($part))*
    };
}
pub(crate) use words;

impl Words {
    pub fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    /// "a, b and c", or "a, b, c, d and 3 more".
    pub(crate) fn list<T: Into<Self>>(parts: impl IntoIterator<Item = T>) -> Self {
        let mut parts = parts.into_iter();
        let mut named: Vec<Self> = parts.by_ref().take(MOST_NAMED).map(Into::into).collect();
        named.extend(Some(parts.count()).filter(|&rest| rest > 0).map(|rest| format!("{rest} more").into()));
        let last = named.pop().unwrap_or_default();
        match named.into_iter().reduce(|list, part| words![list, ", ", part]) {
            Some(others) => words![others, " and ", last],
            None => last,
        }
    }

    /// The list, and the form of a verb that agrees with it.
    pub(crate) fn subjects(objects: &[ObjectId], singular: &str, plural: &str) -> Self {
        words![Self::list(objects.iter().copied()), if objects.len() == 1 { singular } else { plural }]
    }

    /// "On" or "Off", which names both a state and the command for it.
    pub(crate) fn state(is_on: bool) -> Self {
        if is_on { "On" } else { "Off" }.into()
    }
}

impl From<Word> for Words {
    fn from(word: Word) -> Self {
        Self(vec![word])
    }
}

impl From<ObjectId> for Words {
    fn from(object: ObjectId) -> Self {
        Word::Object(object).into()
    }
}

impl From<String> for Words {
    fn from(text: String) -> Self {
        Word::Plain(text).into()
    }
}

impl From<&str> for Words {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}
