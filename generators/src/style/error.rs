use std::fmt;

/// A fault in a style or a script, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct StyleError {
    file: String,
    place: Option<(usize, usize)>,
    message: String,
}

impl StyleError {
    pub(crate) fn new(
        file: &str,
        place: Option<(usize, usize)>,
        message: impl Into<String>,
    ) -> Self {
        Self { file: file.into(), place, message: message.into() }
    }

    /// A fault at a byte of a text.
    pub(crate) fn at(
        file: &str,
        text: &str,
        offset: Option<usize>,
        message: impl Into<String>,
    ) -> Self {
        let place = offset.and_then(|offset| text.get(..offset)).map(|before| {
            let line = before.rsplit('\n').next().unwrap_or_default();
            (before.matches('\n').count() + 1, line.chars().count() + 1)
        });
        Self::new(file, place, message)
    }

    /// The name of the file.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line and column, each from 1, where they are known.
    pub fn place(&self) -> Option<(usize, usize)> {
        self.place
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.message
    }
}

impl fmt::Display for StyleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place {
            Some((line, column)) => write!(f, "{}:{line}:{column}: {}", self.file, self.message),
            None => write!(f, "{}: {}", self.file, self.message),
        }
    }
}
