//! The settings that apply to the open level.

use super::{AnySetting, Declaration, Options, Role, Scope};

#[derive(Clone, Default)]
pub struct Declared(pub Vec<&'static dyn AnySetting>);

impl Declared {
    pub fn find(&self, key: &str) -> Option<&'static dyn AnySetting> {
        self.0.iter().copied().find(|setting| setting.declaration().has_key(key))
    }

    /// An unknown key may come from a later release. It is kept, and has no effect.
    pub fn scope(&self, key: &str) -> Scope {
        let unlisted = if key.starts_with('_') { Scope::Draft } else { Scope::View };
        self.declaration(key).map_or(unlisted, |declaration| declaration.scope)
    }

    pub fn role(&self, key: &str) -> Option<Role> {
        self.declaration(key)?.role
    }

    pub fn is_written(&self, key: &str) -> bool {
        self.declaration(key).is_some_and(|declaration| declaration.is_written)
    }

    pub fn in_scope(&self, scope: Scope, options: &Options) -> Options {
        let mut own = options.clone();
        own.retain(|key, _| self.scope(key) == scope);
        own
    }

    /// Whether two sets of options are equal in the settings of this role.
    pub fn agree(&self, role: Role, one: &Options, other: &Options) -> bool {
        self.with_role(role, one).eq(self.with_role(role, other))
    }

    /// Replaces the options of this role.
    pub fn copy(&self, role: Role, from: &Options, to: &mut Options) {
        to.retain(|key, _| self.role(key) != Some(role));
        to.extend(self.with_role(role, from).map(|(key, value)| (key.clone(), value.clone())));
    }

    /// Drops the options that name a record, since it may not exist once the run's inputs have changed.
    pub fn forget_records(&self, options: &mut Options) {
        options.retain(|key, _| self.declaration(key).is_none_or(|declaration| !declaration.names_a_record));
    }

    fn declaration(&self, key: &str) -> Option<&'static Declaration> {
        self.find(key).map(AnySetting::declaration)
    }

    fn with_role<'a>(&self, role: Role, options: &'a Options) -> impl Iterator<Item = (&'a String, &'a String)> {
        options.iter().filter(move |(key, _)| self.role(key) == Some(role))
    }
}
