use crate::{Failure, Options};

pub fn undo(_: &Options) -> Result<(), Failure> {
    Err(Failure::usage("this subcommand is not built yet"))
}

pub fn redo(_: &Options) -> Result<(), Failure> {
    Err(Failure::usage("this subcommand is not built yet"))
}
