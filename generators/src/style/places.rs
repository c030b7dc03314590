//! Where on the earth each built-in region's style is at home.

use glam::DVec2;

/// Boxes of west, south, east and north, in degrees. The first that holds a place wins.
const REGIONS: [(&str, &[[f64; 4]]); 5] = [
    ("dutch", &[[3.3, 51.2, 5.95, 53.6], [5.95, 51.9, 7.05, 53.6], [2.6, 50.8, 5.7, 51.2]]),
    (
        "nordic",
        &[
            [4.0, 54.85, 15.3, 72.0],
            [15.3, 55.9, 19.5, 72.0],
            [19.5, 59.75, 29.5, 72.0],
            [-25.0, 61.0, -6.0, 67.0],
        ],
    ),
    (
        "mediterranean",
        &[[-10.0, 28.0, 42.0, 42.5], [2.0, 42.5, 7.0, 44.6], [7.0, 42.5, 19.0, 45.7]],
    ),
    (
        "japanese",
        &[[129.4, 30.0, 142.5, 38.5], [138.5, 38.5, 146.0, 45.6], [122.9, 24.0, 131.5, 30.0]],
    ),
    ("north-american", &[[-169.0, 31.5, -52.0, 72.0], [-100.0, 24.5, -79.5, 31.5]]),
];

pub(super) fn region_at(degrees: DVec2) -> Option<&'static str> {
    let holds = |&[west, south, east, north]: &[f64; 4]| {
        (west..east).contains(&degrees.x) && (south..north).contains(&degrees.y)
    };
    REGIONS.iter().find(|(_, boxes)| boxes.iter().any(holds)).map(|(name, _)| *name)
}
