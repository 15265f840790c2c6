import { seededRandom } from '../../src/math/random.ts';

const GROUPS = 35;
const CLASS_SIZES = [84, 38, 40, 87, 32, 27];
/** The share of a case's phrases that come from its class's own groups. */
const TYPICAL = 0.45;

/** A CSV table with the study's shape: 3 to 8 phrases a case, counted in 35 groups, and six classes. */
export function claimsTable(cases: number): string {
  const random = seededRandom(1);
  const labels = CLASS_SIZES.flatMap((size, label) => Array<number>(size).fill(label));
  const favouringFirst = (bound: number) => Math.floor(random.float() ** 2 * bound);
  const lines = Array.from({ length: cases }, () => {
    const label = labels[random.below(labels.length)];
    const counts = Array<number>(GROUPS).fill(0);
    for (let phrases = 3 + random.below(6); phrases > 0; phrases--) {
      counts[
        random.float() < TYPICAL ? (6 * label + favouringFirst(6)) % GROUPS : random.below(GROUPS)
      ]++;
    }
    return [...counts, label + 1].join(',');
  });
  const names = Array.from({ length: GROUPS }, (_, group) => `x${group + 1}`);
  return [[...names, 'class'].join(','), ...lines, ''].join('\n');
}
