//! The project's own names for flags, interactions and surfaces. Hacks add to them and renumber them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, strum::EnumCount)]
pub enum Family {
    Flag,
    Interaction,
    Subtype,
    List,
    Surface,
}

impl Family {
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Flag => "OBJ_FLAG_",
            Self::Interaction => "INTERACT_",
            Self::Subtype => "INT_SUBTYPE_",
            Self::List => "OBJ_LIST_",
            Self::Surface => "SURFACE_",
        }
    }
}

/// Names are kept without their family's prefix, in the order of their definitions.
#[derive(Debug, Default)]
pub struct Names([Vec<(String, u32)>; <Family as strum::EnumCount>::COUNT]);

impl Names {
    pub fn add(&mut self, family: Family, name: &str, value: u32) {
        self.0[family as usize].push((name.to_owned(), value));
    }

    pub fn value(&self, family: Family, name: &str) -> Option<u32> {
        self.0[family as usize].iter().find(|(own, _)| own == name).map(|&(_, value)| value)
    }

    /// The bit with this name, or 0 (which matches nothing) if the project lacks the name.
    pub fn bit(&self, family: Family, name: &str) -> u32 {
        self.value(family, name).unwrap_or(0)
    }

    pub fn name(&self, family: Family, value: u32) -> Option<&str> {
        self.0[family as usize].iter().find(|&&(_, own)| own == value).map(|(name, _)| name.as_str())
    }

    /// A value's name with its prefix, or the value in hexadecimal if it has no name.
    pub fn symbol(&self, family: Family, value: u32) -> String {
        self.name(family, value).map_or_else(|| format!("{value:#X}"), |name| format!("{}{name}", family.prefix()))
    }
}
