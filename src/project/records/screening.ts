export const screeningKinds = {};
