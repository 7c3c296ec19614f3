export const galleryRequests = {};
