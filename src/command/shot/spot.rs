//! Chooses where to take a picture from.

use burgage::{
    City, Viewpoint,
    glam::{DVec2, DVec3, Vec3Swizzles},
    render::Camera,
};

use super::interiors;
use crate::{
    Failure,
    place::{Land, Place},
};

const EYE_HEIGHT: f64 = 1.7;
const OUTDOOR_FIELD_OF_VIEW: f64 = 55.0;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Subject {
    /// Along a street, at eye height
    #[default]
    Street,
    /// Over the roofs
    Air,
    /// A furnished room
    Room,
    /// A staircase
    Stairs,
    /// Fields, woods and water
    Country,
}

#[derive(Clone, Copy)]
pub struct Spot {
    pub eye: DVec3,
    pub target: DVec3,
    pub field_of_view: f64,
}

impl Spot {
    pub fn new(eye: DVec3, target: DVec3) -> Self {
        Self { eye, target, field_of_view: OUTDOOR_FIELD_OF_VIEW }
    }

    /// A good spot near a point, or in the place's own middle.
    pub fn find(subject: Subject, near: Option<DVec2>, place: &Place) -> Result<Self, Failure> {
        if let Land::Galaxy(galaxy) = &place.land {
            let (eye, target) = galaxy.viewpoint(matches!(subject, Subject::Air));
            return Ok(Self::new(eye, target));
        }
        let (street, heading) = place.start(near);
        let in_city = |view: fn(&City, DVec2) -> Viewpoint| {
            let Land::City(city) = &place.land else { return None };
            let Viewpoint { eye, target, .. } = view(city, near.unwrap_or(street.xz()));
            Some(Self::new(eye, target))
        };
        let ahead = DVec3::new(heading.x, 0.0, heading.y);
        let from = |back: f64, up: f64, aim: f64| {
            Self::new(street - ahead * back + DVec3::Y * up, street + ahead * 50.0 + DVec3::Y * aim)
        };
        match subject {
            Subject::Street => Ok(in_city(City::street_view).unwrap_or(from(0.0, EYE_HEIGHT, 7.0))),
            Subject::Air => Ok(in_city(City::air_view).unwrap_or(from(200.0, 130.0, 0.0))),
            Subject::Country => in_city(City::country_view).ok_or_else(|| {
                Failure::new("--view country: only the generated city has countryside")
            }),
            Subject::Room => interiors::room(&place.snapshot(), street),
            Subject::Stairs => interiors::stairs(&place.snapshot(), street),
        }
    }

    pub fn camera(&self) -> Camera {
        Camera::looking_at(self.eye, self.target).with_field_of_view(self.field_of_view)
    }
}
