//! Heights and counts of floors, as mappers type them.

const FOOT: f64 = 0.3048;
const INCH: f64 = 0.0254;

/// A plain decimal. A comma before one or two digits is a decimal point; before three it might
/// part thousands, so there is no answer.
pub(crate) fn decimal(text: &str) -> Result<f64, &'static str> {
    let text = text.trim().replace('−', "-");
    let pointed = match text.split_once(',') {
        Some((whole, fraction)) if (1..=2).contains(&fraction.len()) => {
            format!("{whole}.{fraction}")
        }
        Some((_, rest)) if rest.bytes().all(|byte| byte.is_ascii_digit()) => {
            return Err("its comma is ambiguous");
        }
        _ => text,
    };
    pointed.parse().ok().filter(|number: &f64| number.is_finite()).ok_or("it is not one number")
}

/// Metres, from `12`, `12 m`, `40 ft`, `40'` or `40'6"`.
pub(crate) fn metres(text: &str) -> Result<f64, &'static str> {
    if let Ok(bare) = decimal(text) {
        return Ok(bare);
    }
    let text = text.to_lowercase().replace(['’', '′', '‘'], "'").replace(['”', '″', '“'], "\"");
    let (number, unit, rest) = quantity(&text)?;
    match (unit, rest) {
        ("m" | "metre" | "metres" | "meter" | "meters", "") => Ok(number),
        ("'" | "ft" | "foot" | "feet", "") => Ok(number * FOOT),
        ("'" | "ft" | "foot" | "feet", _) => match quantity(rest.trim_start_matches('-'))? {
            (inches, "" | "\"" | "''" | "in" | "inch" | "inches", "") => {
                Ok(number * FOOT + inches.copysign(number) * INCH)
            }
            _ => Err("its unit is not known"),
        },
        (_, "") => Err("its unit is not known"),
        _ => Err("it is not one number"),
    }
}

/// The number that a text begins with, the unit after it, and the rest.
fn quantity(text: &str) -> Result<(f64, &str, &str), &'static str> {
    let in_unit = |letter: char| letter.is_alphabetic() || matches!(letter, '\'' | '"');
    let (number, rest) = text.split_at(text.find(in_unit).unwrap_or(text.len()));
    let (unit, rest) = rest.split_at(rest.find(|letter| !in_unit(letter)).unwrap_or(rest.len()));
    Ok((decimal(number)?, unit, rest.trim_start_matches('.').trim()))
}
