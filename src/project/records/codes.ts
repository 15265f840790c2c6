export const codeKinds = {};
