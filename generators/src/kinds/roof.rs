use super::named::named_enum;

named_enum! {
    /// The form of a roof.
    RoofShape {
        /// Level, behind a parapet.
        Flat = "flat",
        /// Sloping from the long sides, with upright ends.
        Gabled = "gabled",
        /// Sloping from every side.
        Hipped = "hipped",
        /// Steep below and shallow above.
        Mansard = "mansard",
        /// One gentle slope.
        Shed = "shed",
    }
}
