export const eventKinds = {};
