export const learnRequests = {};
