use burgage_core::PositionError;

/// Why something could not be drawn.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// No graphics adapter could be opened.
    #[error(
        "no graphics adapter could be opened ({0}); on Debian or Ubuntu, the packages mesa-vulkan-drivers and libvulkan1 give a software one"
    )]
    NoAdapter(String),
    /// The device is gone. Open another and call [`Renderer::move_to`](crate::Renderer::move_to).
    #[error("the graphics device was lost: {0}")]
    DeviceLost(String),
    /// The device refused some work, as when it is out of memory.
    #[error("the graphics device failed: {0}")]
    Device(String),
    /// A window cannot be drawn into.
    #[error("the window cannot be drawn into: {0}")]
    Window(String),
    /// The camera is not at a place in the world.
    #[error("the camera's {0}")]
    Position(#[from] PositionError),
    /// A setting of the view is out of range.
    #[error("{name} is {value}, and must be {allowed}")]
    Setting {
        /// Which setting.
        name: &'static str,
        /// What it was given.
        value: f64,
        /// Its range, in words.
        allowed: &'static str,
    },
    /// The camera's rotation is not one, as when it looks at its own eye.
    #[error("the camera looks in no direction; is its target the same as its eye?")]
    NoDirection,
    /// A picture is empty, or larger than the device's textures.
    #[error("a picture of {width}x{height} cannot be made: each side must be 1 to {limit} pixels")]
    Size {
        /// The width that was asked for.
        width: u32,
        /// The height that was asked for.
        height: u32,
        /// The longest side allowed.
        limit: u32,
    },
    /// The texture cannot be drawn into, for the reason given.
    #[error("the target texture cannot be drawn into: {0}")]
    Target(&'static str),
}

/// Refuses a setting that is outside its range, as NaN always is.
pub(crate) fn check_setting(
    name: &'static str,
    value: f64,
    range: std::ops::RangeInclusive<f64>,
    allowed: &'static str,
) -> Result<(), RenderError> {
    if range.contains(&value) { Ok(()) } else { Err(RenderError::Setting { name, value, allowed }) }
}
