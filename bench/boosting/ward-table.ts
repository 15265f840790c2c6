import { seededRandom } from '../../src/math/random.ts';
import { sum } from '../../src/math/vectors.ts';

const TESTS = 16;
const WARDS = 12;
const FLAGS = 10;

/** A CSV table of admissions: skewed test results with gaps, a ward, flags, and three uneven classes. */
export function wardTable(cases: number): string {
  const random = seededRandom(2);
  const bell = () => 2 * (random.float() + random.float() + random.float()) - 3;
  const lines = Array.from({ length: cases }, () => {
    const severity = bell();
    const tests = Array.from({ length: TESTS }, (_, test) =>
      Math.exp(bell() + severity / (2 + test)),
    );
    const ward = Math.floor(random.float() ** 2 * WARDS);
    const flags = Array.from({ length: FLAGS }, (_, flag) => Number(random.below(3 + flag) === 0));
    const risk = severity + flags[0] * Math.log(tests[5]) + (ward % 3) / 2 + sum(flags) / 4;
    const shown = tests.map((value, test) => (random.below(40) < test ? '' : value.toFixed(2)));
    return [...shown, `ward ${ward}`, ...flags, Number(risk > 1.5) + Number(risk > 3)].join(',');
  });
  const names = Array.from({ length: TESTS + 1 + FLAGS }, (_, column) => `x${column + 1}`);
  return [[...names, 'class'].join(','), ...lines, ''].join('\n');
}
