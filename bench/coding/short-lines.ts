/** Lines like those of death certificates: dictionary terms with words dropped, moved, misspelt and added. */
import type { Dictionary } from '../../src/formats/dictionary/dictionary.ts';
import { seededRandom } from '../../src/math/random.ts';

const NOISE =
  `probable suspected known severe recent longstanding worsening patient history since years days
  admitted treated found presumed recurrent advanced terminal untreated ongoing noted`.split(/\s+/);

export interface ShortLine {
  text: string;
  /** The code of the term that it was made from. */
  code: string;
}

/** No two lines are equal. */
export function shortLines({ codes, terms }: Dictionary, count: number, seed: number): ShortLine[] {
  const random = seededRandom(seed);
  const happens = (percent: number) => random.below(100) < percent;
  const lines = new Map<string, ShortLine>();
  while (lines.size < count) {
    const source = random.below(terms.length);
    const words = terms[source].replaceAll(/[,()[\]]/g, '').split(' ');
    const anywhere = () => random.below(words.length);
    if (words.length > 2 && happens(50)) words.splice(anywhere(), 1);
    if (words.length > 5 && happens(30)) words.splice(anywhere(), 1);
    if (happens(30)) words.push(...words.splice(0, anywhere()));
    if (happens(15)) {
      const at = anywhere();
      const letter = random.below(words[at].length);
      words[at] = words[at].slice(0, letter) + words[at].slice(letter + 1);
    }
    while (happens(35))
      words.splice(random.below(words.length + 1), 0, NOISE[random.below(NOISE.length)]);
    const joined = words.join(' ');
    const text = happens(20) ? joined.toUpperCase() : joined.toLowerCase();
    lines.set(text.toLowerCase(), { text, code: codes[source] });
  }
  return [...lines.values()];
}
