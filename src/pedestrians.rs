//! Where the people of a city walk.
