import type { Explanation, Reason } from '../../../ml/explain/case.ts';
import type { Span } from '../../../text/tokens.ts';
import type { CaseInputs } from '../inputs.ts';
import { featureSpans } from '../words/term-names.ts';

const MOST_REASONS = 12;
/** A smaller change in probability is not worth reading. */
const LEAST_EFFECT = 0.0005;

export type PlacedReason = Reason & { spans: Span[] };

/** A case's strongest reasons, each with its places in the text: a group's tags, or a term's words. */
export function placeReasons(
  { reasons }: Explanation,
  { language, texts, tags, groups }: CaseInputs,
  row: number,
): PlacedReason[] {
  const wordSpans = texts && featureSpans(texts[row], language);
  const spansOf = ({ kind, name }: Reason): Span[] => {
    if (kind === 'words') return wordSpans!(name);
    return kind === 'groups' ? tags![row].filter(({ group }) => groups!.names[group] === name) : [];
  };
  return reasons
    .filter(({ effect }) => Math.abs(effect) >= LEAST_EFFECT)
    .slice(0, MOST_REASONS)
    .map((reason) => ({ ...reason, spans: spansOf(reason) }));
}
