export const commands = {};

export const queries = {};

export const jobs = {};
