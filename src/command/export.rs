use crate::{Failure, Options};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, _: &Options) -> Result<(), Failure> {
    Err(Failure::usage("this subcommand is not built yet"))
}
