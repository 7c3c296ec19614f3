export const puzzleJobs = {};
