/// A player whose session token has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub(crate) id: String,
    pub(crate) name: String,
}

impl Player {
    /// The name as it was registered.
    pub fn name(&self) -> &str {
        &self.name
    }
}
