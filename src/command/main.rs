//! The `burgage` command.

fn main() {}
