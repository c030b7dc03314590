//! Numbers and axes as the text formats have them.

use std::fmt::{self, Display};

use glam::{DQuat, DVec3};

/// Our `(x, y, z)` with Z up.
pub(crate) fn z_up(vector: DVec3) -> [f64; 3] {
    [vector.x, -vector.z, vector.y]
}

/// The same for the sides of a box, or a scale.
pub(crate) fn z_up_size(size: DVec3) -> [f64; 3] {
    [size.x, size.z, size.y]
}

/// The same for a rotation, with its real part first.
pub(crate) fn z_up_turn(turn: DQuat) -> [f64; 4] {
    let DQuat { x, y, z, w } = turn.normalize();
    [w, x, -z, y]
}

/// To five places, since further digits would only lengthen the file.
pub(crate) fn short(number: f64) -> f64 {
    (number * 1e5).round() / 1e5 + 0.0
}

pub(crate) fn joined<T: Display>(
    items: impl IntoIterator<Item = T> + Clone,
    between: &'static str,
) -> impl Display {
    fmt::from_fn(move |f| {
        for (place, item) in items.clone().into_iter().enumerate() {
            f.write_str(if place == 0 { "" } else { between })?;
            item.fmt(f)?;
        }
        Ok(())
    })
}

/// Text without the control characters that neither XML nor USD can hold.
pub(crate) fn printable(text: &str) -> String {
    text.replace(
        |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'),
        " ",
    )
}
