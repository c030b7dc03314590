//! What a robot's sensors would see: rays against what is drawn, and depth and labels for a picture.

mod labels;
mod scanner;
mod sight;

pub use labels::Labels;
pub use scanner::Scanner;
pub use sight::Sight;
