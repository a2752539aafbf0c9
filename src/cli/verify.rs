//! `sprouts verify`

use super::progress;
use crate::verdict::Arguments;
use crate::verdict::problem::Exit;
use crate::verdict::report::Report;

pub fn run(arguments: &Arguments) -> Exit {
    arguments.run(|bytes| Report::of_check(&progress::check(bytes, arguments.effort.settings()), bytes))
}
