//! The picture of each finish, made by code, for renderers and for export.

mod image;
mod noise;
mod patterns;
mod plants;
mod srgb;

pub use image::Texture;
pub use srgb::{linear_from_srgb, srgb_from_linear};
