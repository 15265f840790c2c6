import type { Training } from './learner.ts';

/** Adds training rows. It has no prediction half, so it cannot touch a held-out case. */
export interface Sampler {
  name: string;
  title: string;
  sample(training: Training, seed: number): { training: Training; notes: string[] };
}
