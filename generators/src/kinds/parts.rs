/// The shape of a [`Stair`](crate::Stair).
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StairKind {
    /// One flight, with a passage beside it.
    Straight,
    /// Two flights that turn back at a half landing.
    DogLeg,
    /// One turn round a post.
    Spiral,
    /// A slope for cars, which has no steps.
    #[serde(skip)]
    Ramp,
}

impl StairKind {
    /// Its name in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Straight => "straight",
            Self::DogLeg => "dog-leg",
            Self::Spiral => "spiral",
            Self::Ramp => "ramp",
        }
    }
}

/// The sort of a [`Window`](crate::Window).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WindowKind {
    /// An ordinary window.
    Plain,
    /// A small, high one, for a bathroom or a store.
    Small,
    /// One that reaches down to the floor, as behind a balcony.
    French,
    /// A shop's or a lobby's, as wide as its bay.
    Shopfront,
    /// One that looks out of an attic through the roof.
    Dormer,
}
