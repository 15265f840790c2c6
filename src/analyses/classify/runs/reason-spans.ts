/** A case's reasons as a reader knows them, each with its places in the text. */
import type { Explanation, Reason } from '../../../ml/explain/case.ts';
import type { Language } from '../../../text/languages.ts';
import { foldPhrase, tokenise, type Span } from '../../../text/tokens.ts';
import type { CaseInputs } from '../inputs.ts';
import { featureSpans } from '../words/term-names.ts';

const MOST_REASONS = 12;
/** A reason with less of the strongest one's effect is not worth reading. */
const LEAST_SHARE = 0.02;
const MOST_TERMS = 1000;

export type PlacedReason = Omit<Reason, 'value'> & { spans: Span[] };

/**
 * A model spreads a word over its stem, its pairs and its runs of letters. Each term's effect is shared
 * equally among the words that produce it, and a word's shares are added up.
 */
function wordReasons(terms: Reason[], text: string, language: Language): PlacedReason[] {
  const spansOf = featureSpans(text, language);
  const words = new Map<string, { effect: number; spans: Map<number, Span> }>();
  for (const { name, effect } of terms.slice(0, MOST_TERMS)) {
    const tokens = spansOf(name).flatMap(({ start, end }) =>
      tokenise(text.slice(start, end)).map((token) => ({
        start: start + token.start,
        end: start + token.end,
      })),
    );
    for (const token of tokens) {
      const form = foldPhrase(text.slice(token.start, token.end));
      const word = words.get(form) ?? { effect: 0, spans: new Map() };
      words.set(form, word);
      word.effect += effect / tokens.length;
      word.spans.set(token.start, token);
    }
  }
  return Array.from(words, ([name, { effect, spans }]) => ({
    name,
    kind: 'words',
    effect,
    spans: [...spans.values()],
  }));
}

/** The strongest first. A group lies at its tags; a field or a suggested group has no place. */
export function placeReasons(
  { reasons }: Explanation,
  { language, texts, tags, groups }: CaseInputs,
  row: number,
): PlacedReason[] {
  const terms = reasons.filter(({ kind }) => kind === 'words');
  const others = reasons
    .filter(({ kind }) => kind !== 'words')
    .map(({ name, kind, effect }) => {
      const spans =
        kind === 'groups' ? tags![row].filter(({ group }) => groups!.names[group] === name) : [];
      return { name, kind, effect, spans };
    });
  const placed = [
    ...others,
    ...(terms.length > 0 ? wordReasons(terms, texts![row], language) : []),
  ].sort((a, b) => Math.abs(b.effect) - Math.abs(a.effect));
  return placed
    .filter(({ effect }) => Math.abs(effect) > LEAST_SHARE * Math.abs(placed[0].effect))
    .slice(0, MOST_REASONS);
}
