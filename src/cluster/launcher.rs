//! What the program that has started this one says of the job.

/// Where a launcher leaves the number of its tasks. Launchers nest, so the innermost comes first.
const TASK_COUNTS: [&str; 4] = [
    "OMPI_COMM_WORLD_SIZE",
    "PMI_SIZE",
    "SLURM_STEP_NUM_TASKS",
    "SLURM_NTASKS",
];

/// For a rank that is alone in its job: why it should not be. A launcher that cannot talk to the
/// MPI library makes each task such a job, and all would do the same work on the same files.
pub fn missing_ranks() -> Option<String> {
    let count = |name| Some((name, std::env::var(name).ok()?.parse::<u32>().ok()?));
    let (name, tasks) = TASK_COUNTS.into_iter().find_map(count)?;
    (tasks > 1).then(|| {
        format!(
            "the job has {tasks} tasks by {name}, but MPI sees only this one, so each would work \
             alone on the same files; start it with the mpirun of this MPI library, or with \
             srun --mpi=pmix"
        )
    })
}
