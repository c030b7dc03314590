//! Draws a burgage world into any wgpu texture.
//!
//! A [`Renderer`] holds what the world has shown. Each [`View`] of it has a camera, an origin and
//! shadows of its own. Positions are subtracted in `f64` before they are narrowed, so a scene looks
//! the same 10¹⁰ m out as at the origin. The crate owns no window: draw into a texture, take a
//! [`Picture`], or hand a window of your own to a [`Presenter`].
//!
//! ```
//! use burgage_core::{Bounds, Frame, Material, MeshBuilder, Piece, glam::DVec3};
//! use burgage_render::{Camera, Gpu, Overlay, Quality, Renderer, View};
//!
//! let mut mesh = MeshBuilder::new(DVec3::ZERO);
//! mesh.cuboid(Frame::WORLD, Bounds::around(DVec3::ZERO, 1.0), Material::BRICK);
//!
//! let mut renderer = Renderer::new(&Gpu::new()?, Quality::Low);
//! renderer.show(&Piece::new(DVec3::ZERO, mesh.build(), Vec::new()));
//! let mut view = View::new(Camera::looking_at(DVec3::new(3.0, 2.0, 4.0), DVec3::ZERO));
//! let picture = renderer.picture(&mut view, [64, 48], &[], &Overlay::new())?;
//! let [red, _, blue, _] = picture.pixel(32, 24);
//! assert!(red > blue);
//! # Ok::<(), burgage_render::RenderError>(())
//! ```

mod camera;
mod error;
mod gpu;
mod origin;
mod overlay;
mod passes;
mod picture;
mod renderer;
mod rooms;
mod scene;
mod settings;
mod sky;
mod stats;
mod view;
mod visibility;
mod window;

pub use camera::Camera;
pub use error::RenderError;
pub use gpu::Gpu;
pub use origin::Origin;
pub use overlay::Overlay;
pub use picture::Picture;
pub use renderer::Renderer;
pub use settings::{Quality, Setting};
pub use sky::Sky;
pub use stats::FrameStats;
pub use view::View;
pub use wgpu;
pub use window::{Presenter, Screen, ScreenFault, WindowScreen};
