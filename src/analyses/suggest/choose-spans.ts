/** From the sequence model's probabilities and the phrase memory to spans that do not overlap. */
import { candidatesIn, type Candidate } from './crf.ts';
import { evidenceOn, reliability, type Evidence, type Occurrence } from './phrase-memory.ts';
import { touches, type Stretch } from './reading.ts';
import { featuresOf, type Context } from './token-features.ts';

export interface Choice extends Candidate {
  known: boolean;
}

const LEAST_CONSIDERED = 0.02;

/** Candidates by their stretch. */
class Candidates {
  private readonly byStretch = new Map<number, Choice>();

  at({ from, to }: Stretch): Choice {
    const key = from * 512 + (to - from);
    let choice = this.byStretch.get(key);
    if (!choice) this.byStretch.set(key, (choice = { from, to, probability: 0, known: false }));
    return choice;
  }

  all(): Choice[] {
    return [...this.byStretch.values()];
  }
}

/** The likeliest first; each takes its tokens from those that follow. */
function withoutOverlaps(choices: Choice[], taken: Uint8Array): Choice[] {
  return choices
    .toSorted((a, b) => b.probability - a.probability || b.to - b.from - (a.to - a.from))
    .filter((choice) => !touches(taken, choice) && taken.fill(1, choice.from, choice.to));
}

/** Where else the chosen stretches stand in the text, word for word. */
function repeatsOf(chosen: Choice[], { traits }: Context): Candidate[] {
  const byFirstStem = new Map<number, Map<string, Choice>>();
  for (const choice of chosen.toReversed()) {
    const stems = traits.slice(choice.from, choice.to).map(({ stem }) => stem);
    byFirstStem.set(
      stems[0],
      (byFirstStem.get(stems[0]) ?? new Map<string, Choice>()).set(stems.join(), choice),
    );
  }
  const repeats: Candidate[] = [];
  traits.forEach(({ stem, shape }, from) => {
    for (const choice of byFirstStem.get(stem)?.values() ?? []) {
      const length = choice.to - choice.from;
      let same = 1;
      while (same < length && traits[from + same]?.stem === traits[choice.from + same].stem) same++;
      if (same === length && (length > 1 || shape === traits[choice.from].shape))
        repeats.push({ from, to: from + length, probability: choice.probability });
    }
  });
  return repeats;
}

const isRefused = ({ tagged, rejected }: Evidence) => rejected > tagged;

/** `settled` marks the tokens that are tagged already; `refused` are the stretches turned down. */
export function chooseSpans(
  weights: Float32Array | null,
  context: Context,
  occurrences: Occurrence[],
  settled: Uint8Array,
  refused: Stretch[],
): Choice[] {
  const T = 0.4;
  const candidates = new Candidates();
  if (weights) {
    for (const sentence of context.reading.sentences) {
      const found = candidatesIn(
        weights,
        featuresOf(context, sentence),
        sentence,
        LEAST_CONSIDERED,
      );
      for (const candidate of found) candidates.at(candidate).probability = candidate.probability;
    }
  }
  const barred = new Set(refused.map((stretch) => candidates.at(stretch)));
  const trusted: Choice[] = [];
  for (const occurrence of occurrences) {
    const evidence = evidenceOn(occurrence.wordings);
    const choice = candidates.at(occurrence);
    choice.known = evidence.tagged > 0;
    if (isRefused(evidence)) barred.add(choice);
    else if (reliability(evidence) >= 0.6 && !barred.has(choice))
      trusted.push({ ...choice, probability: reliability(evidence) });
  }
  const likely = () =>
    candidates.all().filter((choice) => choice.probability >= T && !barred.has(choice));

  let chosen = withoutOverlaps(likely(), new Uint8Array(settled.length));
  {
    const endingAt = new Map<number, number>();
    for (const { to, probability } of candidates.all())
      endingAt.set(to, (endingAt.get(to) ?? 0) + probability);
    for (const { longForm, uses } of context.abbreviations) {
      const long = settled[longForm.to - 1] ? 1 : Math.min(1, endingAt.get(longForm.to) ?? 0);
      const w = 0.5;
      for (const use of uses) {
        const choice = candidates.at(use);
        choice.probability += w * (long - choice.probability) * (long > choice.probability ? 1 : 1);
      }
    }
    chosen = withoutOverlaps(likely(), new Uint8Array(settled.length));
  }
  for (const repeat of repeatsOf(chosen, context)) {
    const choice = candidates.at(repeat);
    choice.probability += 0.4 * Math.max(0, repeat.probability - choice.probability);
  }

  const taken = settled.slice();
  chosen = withoutOverlaps(likely(), taken);
  // A trusted phrase is suggested wherever no suggestion reaches beyond it.
  const owners = Array.from<Choice | undefined>({ length: settled.length });
  for (const choice of chosen) owners.fill(choice, choice.from, choice.to);
  for (const phrase of trusted.toSorted((a, b) => b.to - b.from - (a.to - a.from))) {
    const [first, last] = [owners[phrase.from], owners[phrase.to - 1]];
    if (
      touches(settled, phrase) ||
      (first && first.from < phrase.from) ||
      (last && last.to > phrase.to)
    )
      continue;
    phrase.probability = Math.max(phrase.probability, candidates.at(phrase).probability);
    owners.fill(phrase, phrase.from, phrase.to);
  }
  return [...new Set(owners)].filter((choice) => choice !== undefined);
}
