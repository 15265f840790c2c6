/** Examples for the ranker: coded cases as they look to a memory that has not seen them. */
import { evidenceIn } from './evidence.ts';
import type { Lesson } from './lesson.ts';
import type { Memory } from './memory.ts';
import type { Example } from './ranker.ts';

const FOLDS = 10;
/** More examples than this no longer move the weights. */
const MOST_EXAMPLES = 40_000;

/** `confirmed` counts the held-out codes, whether or not anything pointed to them. */
export function rehearse(
  lessons: readonly Lesson[],
  emptyMemory: () => Memory,
): { examples: Example[]; confirmed: number } {
  const examples: Example[] = [];
  let confirmed = 0;
  for (let fold = 0; fold < FOLDS && examples.length < MOST_EXAMPLES; fold++) {
    const memory = emptyMemory();
    for (const lesson of lessons.filter((_, at) => at % FOLDS !== fold)) memory.add(lesson);
    for (let at = fold; at < lessons.length && examples.length < MOST_EXAMPLES; at += FOLDS) {
      const { passage, codes, rejected, complete } = lessons[at];
      const ofCode = new Map<string, Example>();
      for (const evidence of evidenceIn(passage, memory)) {
        const { code } = evidence.mention.term;
        if (!complete && !codes.has(code) && !rejected.has(code)) continue;
        if (!ofCode.get(code)?.mentions.push(evidence))
          ofCode.set(code, { mentions: [evidence], isRight: codes.has(code) });
      }
      for (const example of ofCode.values()) examples.push(example);
      confirmed += codes.size;
    }
  }
  return { examples, confirmed };
}
