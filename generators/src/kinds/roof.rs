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
        /// Gabled, with the tops of the gables sloping.
        HalfHipped = "half-hipped",
        /// Gabled, steep below and shallow above.
        Gambrel = "gambrel",
        /// Gabled, with the ridge to one side.
        Saltbox = "saltbox",
        /// Gabled, and curved like a barrel.
        Round = "round",
        /// Rising from every side to one point. On a round plan it is a cone.
        Pyramidal = "pyramidal",
        /// Curving from every side to the top.
        Dome = "dome",
        /// A dome that is drawn out into a point.
        Onion = "onion",
    }
}
