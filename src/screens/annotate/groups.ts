import type { Group } from '../../project/records/codebook.ts';

/** Groups by id. No group, or one that is gone, gives undefined. */
export type Groups = ReadonlyMap<string | null, Group>;
