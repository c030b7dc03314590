//! Chooses where to take a picture from.

use burgage::{
    City, Viewpoint,
    glam::{DVec2, DVec3, Vec3Swizzles},
    render::Camera,
};

use super::interiors;
use crate::command::{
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
        let ahead = DVec3::new(heading.x, 0.0, heading.y);
        // The empty world has no city to ask.
        let view = |find: fn(&City, DVec2) -> Viewpoint, back: f64, up: f64, aim: f64| {
            let found = place.land.city().map(|city| find(city, near.unwrap_or(street.xz())));
            let plain = Self::new(
                street - ahead * back + DVec3::Y * up,
                street + ahead * 50.0 + DVec3::Y * aim,
            );
            Ok(found.map_or(plain, |view| Self::new(view.eye, view.target)))
        };
        match subject {
            Subject::Street => view(City::street_view, 0.0, EYE_HEIGHT, 7.0),
            Subject::Air => view(City::air_view, 200.0, 130.0, 0.0),
            Subject::Country if matches!(place.land, Land::City(_)) => {
                view(City::country_view, 0.0, 0.0, 0.0)
            }
            Subject::Country => {
                Err(Failure::new("--view country: only the generated city has countryside"))
            }
            Subject::Room => interiors::room(&place.snapshot(), street),
            Subject::Stairs => interiors::stairs(&place.snapshot(), street),
        }
    }

    pub fn camera(&self) -> Camera {
        Camera::looking_at(self.eye, self.target).with_field_of_view(self.field_of_view)
    }
}
