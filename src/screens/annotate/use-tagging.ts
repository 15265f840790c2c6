/** Where the rater is in a case's text, and all that can be done from there. */
import { useCallback, useMemo, useState, type RefObject } from 'react';
import type { CaseView } from '../../project/case-view.ts';
import type { GroupChoice } from '../../project/commands/tags.ts';
import { announce } from '../../state/notices.ts';
import { go } from '../../state/place.ts';
import { act } from '../../state/project.ts';
import type { Suggested } from '../../state/suggestions.ts';
import { linesOf } from '../../text/follow-span.ts';
import { overlap, sameSpan, selectableTokens, snapToWords } from '../../text/selection.ts';
import type { Span } from '../../text/tokens.ts';
import type { TextView } from '../../ui/tagged-text.tsx';
import type { CaseEdits } from './case-edits.ts';
import {
  clearOf,
  extend,
  moveEdge,
  neighbour,
  wordBeside,
  wordOnLine,
  type Extension,
  type Step,
} from './cursor.ts';
import { focusText } from './keys.ts';

type Cursor =
  | { kind: 'words'; span: Extension }
  | { kind: 'tag'; id: string }
  | { kind: 'suggestion'; suggestion: Suggested }
  | { kind: 'nowhere' };

/** What floats beside the cursor: the group picker, or after a click the buttons that apply. */
export type Floating = 'picker' | 'actions' | null;

interface Place {
  /** Unset until the rater has moved, when the first suggestion is the one to answer. */
  cursor?: Cursor;
  floating: Floating;
  /** Offsets hold only in the version of the text that they were taken from. */
  text: string | null;
}

export const suggestionId = ({ start, end }: Span) => `suggestion ${start} ${end}`;

/** The suggestion under the cursor stays as it was shown, even if the tagger has since changed its mind. */
function openSuggestions(
  { tags, rejected }: CaseView,
  found: Suggested[],
  held: Suggested | undefined,
): Suggested[] {
  const all = held
    ? [...found.filter((other) => !overlap(other, held)), held].sort((a, b) => a.start - b.start)
    : found;
  const turnedDown = new Set(rejected.map(suggestionId));
  const clear = clearOf(all, tags);
  return turnedDown.size > 0 ? clear.filter((span) => !turnedDown.has(suggestionId(span))) : clear;
}

export function useTagging(
  view: CaseView,
  edits: CaseEdits,
  found: Suggested[],
  openedAt: string | undefined,
  layout: RefObject<TextView | null>,
) {
  const { content, tags, text } = view;
  const tokens = useMemo(() => selectableTokens(content), [content]);
  const [place, setPlace] = useState<Place>({
    cursor: openedAt ? { kind: 'tag', id: openedAt } : undefined,
    floating: null,
    text,
  });
  const { cursor, floating } =
    place.text === text || place.cursor?.kind === 'tag'
      ? place
      : { cursor: undefined, floating: null };
  const held = cursor?.kind === 'suggestion' && found.length > 0 ? cursor.suggestion : undefined;
  const suggestions = useMemo(() => openSuggestions(view, found, held), [view, found, held]);

  const tag = cursor?.kind === 'tag' ? tags.find(({ id }) => id === cursor.id) : undefined;
  const suggestion = cursor ? suggestions.find((other) => other === held) : suggestions.at(0);
  const selection = cursor?.kind === 'words' ? cursor.span : undefined;
  const span: Span | undefined = tag ?? suggestion ?? selection;
  /** The line of a phrases-only case that the cursor is in. */
  const line =
    view.phrasesOnly && span ? linesOf(content).find((other) => overlap(other, span)) : undefined;

  const put = (next: Cursor, float: Floating = null) =>
    setPlace({ cursor: next, floating: float, text });
  const select = (words: Extension | undefined, float?: Floating) =>
    words && put({ kind: 'words', span: words }, float);
  const toTag = (id: string | undefined, float?: Floating) => id && put({ kind: 'tag', id }, float);
  const toSuggestion = (next: Suggested | undefined, float?: Floating) =>
    next && put({ kind: 'suggestion', suggestion: next }, float);
  const openTag = useCallback(
    (id: string) => (focusText(), setPlace({ cursor: { kind: 'tag', id }, floating: null, text })),
    [text],
  );
  const stepSuggestion = (step: Step) =>
    toSuggestion(neighbour(suggestions, suggestion, span, step));

  function firstWordInView() {
    const start = layout.current!.firstInView();
    return wordBeside(tokens, { start, end: start }, 1);
  }

  /** Goes on to the following suggestion, and otherwise stays. */
  function leave(answered: Suggested, here: Cursor) {
    const next = suggestions[suggestions.indexOf(answered) + 1] as Suggested | undefined;
    if (next) toSuggestion(next, floating === 'actions' ? floating : null);
    else put(here);
  }

  function choose(group: GroupChoice) {
    if (tag) {
      edits.regroup(tag.id, group);
      toTag(tag.id);
    } else if (suggestion) {
      leave(suggestion, {
        kind: 'tag',
        id: edits.addTags([{ ...suggestion, group }], 'accepted')[0],
      });
    } else if (selection) {
      const twin = tags.find(
        (other) => sameSpan(other, selection) && (other.group === group || group === null),
      );
      toTag(twin?.id ?? edits.addTags([{ ...selection, group }], 'typed')[0]);
    } else announce('Select some words in the text first.');
  }

  function shiftEdge(edge: 'start' | 'end', step: Step) {
    if (!span) return select(firstWordInView());
    if (selection && edge === 'end') return select(extend(content, tokens, selection, step));
    const moved = moveEdge(content, tokens, span, edge, step);
    if (!tag) select(moved);
    else if (!sameSpan(moved, tag)) edits.place(tag.id, moved);
  }

  /** Deleting a phrase's one tag removes the phrase, which would otherwise stand untagged. */
  const removesPhrase =
    tag && line && sameSpan(tag, line) && tags.filter((other) => overlap(other, line)).length === 1;

  return {
    tag,
    suggestion,
    suggestions,
    selection,
    span,
    line,
    removesPhrase,
    /** The text scrolls only for the rater's own moves. */
    focus: cursor && span,
    floating: span ? floating : null,
    select,
    selectAround: (words: Span) => select(snapToWords(content, tokens, words) ?? undefined),
    choose,
    shiftEdge,
    stepSuggestion,
    toTag,
    openTag,
    pick: (id: string) => {
      const picked = suggestions.find((other) => suggestionId(other) === id);
      if (picked) toSuggestion(picked, 'actions');
      else toTag(id, 'actions');
    },
    float: (float: Floating) => {
      if (suggestion) toSuggestion(suggestion, float);
      else if (cursor) put(cursor, float);
    },
    clear: () => put({ kind: 'nowhere' }),
    stepWord: (step: Step) => select(span ? wordBeside(tokens, span, step) : firstWordInView()),
    stepLine: (step: Step) =>
      select(
        span
          ? wordOnLine(tokens, span, step, (word) => layout.current!.rectsOf(word).at(0))
          : firstWordInView(),
      ),
    toEnd: (step: Step) =>
      select(
        wordBeside(
          tokens,
          step > 0 ? { start: content.length, end: content.length } : undefined,
          -1,
        ),
      ),
    stepTag: (step: Step) => toTag(neighbour(tags, tag, span, step)?.id),
    accept: () => (suggestion ? choose(suggestion.group) : stepSuggestion(1)),
    acceptAll: () => {
      if (suggestions.length > 0) edits.addTags(suggestions, 'accepted');
      put({ kind: 'nowhere' });
    },
    reject: () => {
      if (!suggestion) return stepSuggestion(1);
      edits.reject(suggestion);
      leave(suggestion, { kind: 'words', span: suggestion });
    },
    remove: () => {
      if (!tag) return;
      if (removesPhrase)
        return act('correctPhrase', { case: view.id, text: text!, line, phrase: '' });
      edits.deleteTag(tag.id);
      select({ start: tag.start, end: tag.end });
    },
    findOthers: () => tag && go('codebook', { tab: 'phrases', phraseOf: tag.id }),
  };
}

export type Tagging = ReturnType<typeof useTagging>;
