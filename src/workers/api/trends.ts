import { trendsOf } from '../../analyses/trends/trends.ts';

export const commands = {};

export const queries = { trendsOf };

export const jobs = {};
