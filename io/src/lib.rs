//! glTF, GeoJSON, edit batches, floor plans and saves for burgage.
