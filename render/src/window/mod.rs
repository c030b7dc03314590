//! Gets frames onto a screen that somebody else owns.

mod presenter;
mod window_screen;

pub use presenter::{Presenter, Screen, ScreenFault};
pub use window_screen::WindowScreen;
