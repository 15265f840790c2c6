import { oversampler } from '../oversampling.ts';

/** SMOTE (Chawla and others, 2002): each new row starts from a random row of its class. */
export default oversampler('smote', 'SMOTE', ({ members }, count, random) =>
  new Int32Array(count).map(() => random.below(members.rows)),
);
