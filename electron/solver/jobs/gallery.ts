export const galleryJobs = {};
