//! Where the results of a job go.

use super::{Problem, Report};
use crate::verdict::reporter::Reporter;

/// Takes the results of a job as they come. A `Vec` collects them.
pub trait Listener<T> {
    /// Takes one result, or a problem that has not ended the job.
    fn hear(&mut self, result: Result<T, Problem>);

    /// Is asked before each piece of work. With `false` the job ends there.
    fn wants_more(&mut self) -> bool {
        true
    }
}

/// Tells the results of one piece of work, or its problem.
pub fn tell_all<T>(listener: &mut dyn Listener<T>, results: Result<Vec<T>, Problem>) {
    match results {
        Ok(results) => results
            .into_iter()
            .for_each(|result| listener.hear(Ok(result))),
        Err(problem) => listener.hear(Err(problem)),
    }
}

impl<T> Listener<T> for Vec<Result<T, Problem>> {
    fn hear(&mut self, result: Result<T, Problem>) {
        self.push(result);
    }
}

impl Listener<Report> for Reporter {
    fn hear(&mut self, result: Result<Report, Problem>) {
        self.print_or_complain(result);
    }

    fn wants_more(&mut self) -> bool {
        !self.nobody_listens()
    }
}
