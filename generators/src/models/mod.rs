//! The props that are made by code.
