//! What stands in each room, placed by rule.
