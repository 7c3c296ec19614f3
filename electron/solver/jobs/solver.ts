export const solverJobs = {};
