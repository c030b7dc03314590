use burgage_core::{Address, PropId};

/// What some bytes of one's own are kept under in a save.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveKey {
    /// A node, such as a room.
    Node(Address),
    /// A prop.
    Prop(PropId),
    /// Something of the whole world. The command uses names that begin with `burgage.`.
    Named(String),
}

impl From<Address> for SaveKey {
    fn from(address: Address) -> Self {
        Self::Node(address)
    }
}

impl From<PropId> for SaveKey {
    fn from(id: PropId) -> Self {
        Self::Prop(id)
    }
}

impl From<&str> for SaveKey {
    fn from(name: &str) -> Self {
        Self::Named(name.into())
    }
}

impl SaveKey {
    /// Its text in the file. `generated` gives the address that a node had when it was generated.
    pub(super) fn text(&self, generated: impl Fn(&Address) -> Address) -> String {
        match self {
            Self::Node(address) => format!("node {}", generated(address)),
            Self::Prop(PropId::Generated(address, index)) => {
                format!("prop {}#{index}", generated(address))
            }
            Self::Prop(placed) => format!("prop {placed}"),
            Self::Named(name) => format!("name {name}"),
        }
    }
}
