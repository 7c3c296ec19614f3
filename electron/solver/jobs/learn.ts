export const learnJobs = {};
