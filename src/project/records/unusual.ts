export const unusualKinds = {};
