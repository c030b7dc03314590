//! How light a place is.

use burgage_core::{Bounds, Prop, QueryError, check_position, glam::DVec3};

use super::Query;

/// Lamps are looked for within this many metres, and a ray that gets as far has reached the sky.
const REACH: f64 = 12.0;
const SKY_RAYS: u32 = 48;
/// A place that sees this share of the sky is as light as the day.
const OPEN: f64 = 0.5;
/// The light that a room's walls give back while any of its lamps is on.
const BOUNCE: f64 = 0.3;
/// A lamp's light halves over this many metres.
const FALL_OFF: f64 = 2.1;

impl Query<'_> {
    /// How light a point is, from 0 in the dark to 1 under the open sky at noon.
    ///
    /// `daylight` is the sky's own light, from 0 to 1. It counts as far as the sky can be seen, and
    /// so does each lamp that is on. Street lamps shine as the daylight fails.
    pub fn light_at(&self, point: DVec3, daylight: f64) -> Result<f64, QueryError> {
        let (point, daylight) =
            (check_position(point)?, if daylight > 0.0 { daylight.min(1.0) } else { 0.0 });
        let sight = self.clone().without_glass().without_props().without_people();
        let is_clear = |way: DVec3, length: f64| {
            Ok::<_, QueryError>(sight.trace(point, way, length)?.is_none())
        };

        // The rays spiral up from the horizon, evenly over the sky.
        let mut open = 0.0;
        for ray in (0..SKY_RAYS).map(f64::from).take_while(|_| daylight > 0.0) {
            let (rise, (sin, cos)) =
                ((ray + 0.5) / f64::from(SKY_RAYS), libm::sincos(ray * 2.399_963));
            let level = (1.0 - rise * rise).sqrt();
            open += f64::from(is_clear(DVec3::new(cos * level, rise, sin * level), REACH)?);
        }
        let mut light = daylight * (open / f64::from(SKY_RAYS) / OPEN).sqrt().min(1.0);

        let (room, mut bounce) = (self.snapshot.room_at(point)?, 0.0);
        let props = self.snapshot.props_in(Bounds::around(point, REACH))?;
        let is_on = |prop: &&Prop| self.simulation.is_light_on(prop.id()) && !prop.has_fallen();
        for (prop, lamp) in
            props.iter().filter(is_on).filter_map(|it| Some((it, it.model().light()?)))
        {
            let place = prop.frame().to_world(lamp.position * prop.scale());
            let (way, distance) = (place - point).normalize_and_length();
            if distance < lamp.range && is_clear(way, (distance - 0.1).max(0.0))? {
                let share =
                    (1.0 - (distance / lamp.range).powi(2)) / (1.0 + (distance / FALL_OFF).powi(2));
                light += share * if prop.is_indoors() { 0.6 } else { 1.0 - daylight };
            }
            if room.as_ref().is_some_and(|room| room.holds(place)) {
                bounce = BOUNCE;
            }
        }
        Ok((light + bounce).min(1.0))
    }
}
