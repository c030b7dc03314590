use std::{fmt, str::FromStr};

use burgage::Footprint;

/// `24x14`. Text that is not two numbers is bad usage, and numbers that are no size are bad input.
#[derive(Clone, Copy)]
pub struct Size {
    width: f64,
    depth: f64,
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |part: &str| part.trim().parse().ok();
        let parts = text
            .split_once(['x', 'X', '×'])
            .and_then(|(width, depth)| number(width).zip(number(depth)));
        parts
            .map(|(width, depth)| Self { width, depth })
            .ok_or("expected a width and a depth in metres, such as 24x14")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.depth)
    }
}

impl Size {
    pub fn footprint(self) -> Result<Footprint, String> {
        if ![self.width, self.depth].iter().all(|&side| side > 0.0 && side <= Footprint::MAX_SIZE) {
            return Err(format!(
                "each side must be more than 0 and at most {} m",
                Footprint::MAX_SIZE
            ));
        }
        Footprint::rectangle(self.width, self.depth).map_err(|error| error.to_string())
    }
}
