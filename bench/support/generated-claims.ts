/** Tagged, labelled texts with fields, in an invented language, for timing. */
import { seededRandom, type Random } from '../../src/math/random.ts';
import { DAY } from '../../src/table/dates.ts';
import { isoDate } from '../../src/table/table.ts';

const SYLLABLES = 'ka le mi no su ta ve ri po ly hä jo sen tar kul min'.split(' ');
const WORDS = 50_000;
const PHRASES_A_GROUP = 400;
const GROUPS = 35;
const CLASSES = 6;

/** Low numbers are the commonest, as words are by Zipf's law. */
const skewed = (random: Random, bound: number) => Math.floor(bound ** random.float()) - 1;

function word(number: number): string {
  const digits = (number + SYLLABLES.length).toString(SYLLABLES.length);
  return digits.replaceAll(/./g, (digit) => SYLLABLES[Number.parseInt(digit, SYLLABLES.length)]);
}

const groupName = (group: number) => `Group ${String(group + 1).padStart(2, '0')}`;

/** Four to twelve sentences, each with one tagged phrase. Half of the phrases point to the class. */
function claim(random: Random, index: number) {
  const kind = random.below(CLASSES);
  const words = (count: number) =>
    Array.from({ length: count }, () => word(skewed(random, WORDS))).join(' ');
  const label: [number, number, string][] = [];
  let text = '';
  for (let sentences = 4 + random.below(9); sentences > 0; sentences--) {
    const group = random.below(2) ? kind + CLASSES * random.below(5) : random.below(GROUPS);
    const phrase = WORDS + group * PHRASES_A_GROUP + skewed(random, PHRASES_A_GROUP);
    text += `${words(3 + random.below(8))} `;
    const start = text.length;
    text += `${word(phrase)} ${word(phrase % 500)}`;
    label.push([start, text.length, groupName(group)]);
    text += ` ${words(1 + random.below(6))}. `;
  }
  return {
    id: `K-${index + 1}`,
    text: text.trimEnd(),
    label,
    class: `Class ${kind + 1}`,
    date: isoDate((16_000 + random.below(3650)) * DAY),
    age: 18 + random.below(70),
    ward: `Ward ${1 + random.below(40)}`,
  };
}

/** As JSONL. */
export function generatedClaims(count: number): string {
  const random = seededRandom(count);
  return Array.from({ length: count }, (_, index) => JSON.stringify(claim(random, index))).join(
    '\n',
  );
}
