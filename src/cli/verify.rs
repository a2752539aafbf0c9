//! `sprouts verify`

use super::progress;
use crate::verdict::Arguments;
use crate::verdict::report::{Exit, Report};

pub fn run(arguments: &Arguments) -> Exit {
    arguments.run(|bytes| Report::of_check(&progress::check(bytes, arguments.effort.settings()), bytes))
}
