export const runKinds = {};
