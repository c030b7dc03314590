/// Defines a public enum whose variants have names in files.
/// Those after `unlisted` are written, but cannot be asked for.
macro_rules! named_enum {
    (
        $(#[$own_doc:meta])* $enum:ident { $($(#[$doc:meta])* $variant:ident = $name:literal,)* }
        $(unlisted { $(#[$other_doc:meta])* $other:ident = $other_name:literal, })?
    ) => {
        $(#[$own_doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize)]
        #[non_exhaustive]
        pub enum $enum {
            $($(#[$doc])* #[serde(rename = $name)] $variant,)*
            $($(#[$other_doc])* #[serde(skip)] $other,)?
        }

        impl $enum {
            /// Every one that can be asked for.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in files and on the command line: in lower case, with hyphens.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                    $(Self::$other => $other_name,)?
                }
            }

            /// The one with this name, in any letter case.
            pub fn named(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|one| one.name().eq_ignore_ascii_case(name))
            }
        }

        impl super::named::Named for $enum {
            const NAMES: &[(Self, &str)] =
                &[$((Self::$variant, $name),)* $((Self::$other, $other_name),)?];
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }
    };
}

pub(crate) use named_enum;

pub(crate) trait Named: Copy + PartialEq + 'static {
    const NAMES: &[(Self, &str)];
}

/// Stores a kind, or none, by a name that outlasts the order of the variants.
pub(crate) mod by_name {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Named;

    pub fn serialize<T: Named, S: Serializer>(kind: &Option<T>, to: S) -> Result<S::Ok, S::Error> {
        T::NAMES.iter().find(|it| Some(it.0) == *kind).map(|it| it.1).serialize(to)
    }

    pub fn deserialize<'a, T: Named, D: Deserializer<'a>>(from: D) -> Result<Option<T>, D::Error> {
        let name = Option::<&str>::deserialize(from)?;
        Ok(T::NAMES.iter().find(|it| Some(it.1) == name).map(|it| it.0))
    }
}
