import type { CaseView } from '../../project/case-view.ts';
import { rankGroupsOfPhrases, suggestTags, type Suggested } from '../../state/suggestions.ts';
import { useLatest } from '../../state/use-latest.ts';
import type { Span } from '../../text/tokens.ts';

/** A burst of edits is learned from once. */
const PAUSE_MILLISECONDS = 120;
/** So much of the text on each side helps to rank a phrase's groups. */
const CONTEXT = 80;
/** A group less probable than this keeps its place in the codebook's order. */
const LIKELY = 0.08;
const NONE: never[] = [];

/** The latest suggestions for the case. They may lag an edit behind, but never a version of the text. */
export function useSuggestions(
  view: CaseView,
  revision: number,
  isOn: boolean,
): { found: Suggested[]; isLooking: boolean } {
  const question = isOn && view.content && !view.phrasesOnly ? `${view.text} ${revision}` : null;
  const latest = useLatest(question, PAUSE_MILLISECONDS, () =>
    suggestTags({ text: view.content, tags: view.tags, rejected: view.rejected }),
  );
  const fits = question !== null && latest?.question.startsWith(`${view.text} `);
  return {
    found: fits ? latest!.answer : NONE,
    isLooking: question !== null && latest?.question !== question,
  };
}

/** The ids of the likeliest groups for a span, asked for ahead of need. Empty until they are known. */
export function useLikeliest(
  { content, text }: CaseView,
  span: Span | undefined,
  isOn: boolean,
): string[] {
  const question = span && isOn ? `${text} ${span.start} ${span.end}` : null;
  const latest = useLatest(question, 0, async () => {
    const from = Math.max(0, span!.start - CONTEXT);
    const mention = {
      text: content.slice(from, span!.end + CONTEXT),
      start: span!.start - from,
      end: span!.end - from,
    };
    const [ranked] = await rankGroupsOfPhrases([mention]);
    return ranked.filter(({ probability }) => probability >= LIKELY).map(({ group }) => group);
  });
  return latest && latest.question === question ? latest.answer : NONE;
}
