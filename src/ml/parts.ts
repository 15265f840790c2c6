/** Finds the parts that a plan names. Each file in these folders is one part, as its default export. */
import { Refusal } from '../refusal.ts';
import { listed, quoted } from '../wording.ts';
import type { Learner } from './learner.ts';
import type { Sampler } from './sampler.ts';
import type { Step } from './step.ts';

export const learners = Object.values(
  import.meta.glob<Learner>(['./learners/*.ts', '!**/*.test.ts'], {
    eager: true,
    import: 'default',
  }),
);
export const steps = Object.values(
  import.meta.glob<Step>(['./steps/*.ts', '!**/*.test.ts'], { eager: true, import: 'default' }),
);
export const samplers = Object.values(
  import.meta.glob<Sampler>(['./samplers/*.ts', '!**/*.test.ts'], {
    eager: true,
    import: 'default',
  }),
);

export function partNamed<Part extends { name: string }>(
  parts: readonly Part[],
  name: string,
): Part {
  const part = parts.find((candidate) => candidate.name === name);
  if (part) return part;
  const names = parts.map((candidate) => candidate.name);
  throw new Refusal(`${quoted(name)} is not known here. Choose from ${listed(names, 20)}.`);
}
