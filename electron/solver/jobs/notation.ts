export const notationJobs = {};
