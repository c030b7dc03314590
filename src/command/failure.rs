use std::fmt::Display;

/// Why the command stops short. Any error converts into one with `?`.
#[derive(Debug)]
pub struct Failure {
    message: String,
    status: u8,
}

impl Failure {
    /// Bad input, or work that could not be done.
    pub fn new(message: impl Display) -> Self {
        Self { message: message.to_string(), status: 1 }
    }

    /// Flags that do not go together.
    pub fn usage(message: impl Display) -> Self {
        Self { message: message.to_string(), status: 2 }
    }

    pub fn into_message(self) -> String {
        self.message
    }

    pub fn report(self) -> u8 {
        eprintln!("error: {}", self.message);
        self.status
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(error)
    }
}
