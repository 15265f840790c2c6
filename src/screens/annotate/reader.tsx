/** The text with its tags, suggestions and selection. */
import { useEffect, useMemo, type RefObject } from 'react';
import type { CaseView, ShownTag } from '../../project/case-view.ts';
import type { GroupChoice } from '../../project/commands/tags.ts';
import { searchPattern } from '../../project/case-search.ts';
import type { CaseCoding } from '../../state/case-coding.ts';
import type { Suggested } from '../../state/suggestions.ts';
import { activeCodeMark, codeMarks, codeOfMark } from '../../ui/code-marks.ts';
import { GroupPicker } from '../../ui/group-picker.tsx';
import { groupLook, TaggedText, type Mark, type TextView } from '../../ui/tagged-text.tsx';
import type { CaseEdits } from './case-edits.ts';
import { CodeBar } from './code-bar.tsx';
import { codingKeys } from './coding-keys.ts';
import { CursorActions, CursorBar } from './cursor-bar.tsx';
import { Floating } from './floating.tsx';
import type { Groups } from './groups.ts';
import { focusText, READING_PANE, useKeys, type Bindings } from './keys.ts';
import { PhraseBox } from './phrase-box.tsx';
import { useQueueState } from './queue-state.ts';
import styles from './reader.module.css';
import { ReviewList } from './review-list.tsx';
import { suggestionId, type Tagging } from './use-tagging.ts';

const MOST_MATCHES = 200;

function matchMarks(content: string, search: string): Mark[] {
  const marks: Mark[] = [];
  if (!search.trim()) return marks;
  for (const { index, 0: found } of content.matchAll(new RegExp(searchPattern(search), 'gi'))) {
    const mark: Mark = {
      id: `match ${index}`,
      kind: 'match',
      start: index,
      end: index + found.length,
    };
    if (marks.push(mark) === MOST_MATCHES) break;
  }
  return marks;
}

/** An unchanged tag or suggestion keeps its mark, so that one edit among a thousand tags repaints one. */
function markMaker(groups: Groups): (item: ShownTag | Suggested) => Mark {
  const made = new WeakMap<object, Mark>();
  return (item) => {
    let mark = made.get(item);
    if (mark) return mark;
    const { start, end, group, negated = false } = item;
    const { name, colour } = groupLook(groups.get(group));
    const isTag = 'id' in item;
    mark = {
      id: isTag ? item.id : suggestionId(item),
      kind: isTag ? 'tag' : 'suggestion',
      start,
      end,
      name,
      colour,
      negated,
    };
    made.set(item, mark);
    return mark;
  };
}

function useMarks(
  { content, tags }: CaseView,
  { suggestions }: Tagging,
  groups: Groups,
  codes: Mark[] | undefined,
): Mark[] {
  const search = useQueueState((state) => state.search);
  const matches = useMemo(() => matchMarks(content, search), [content, search]);
  const markOf = useMemo(() => markMaker(groups), [groups]);
  const tagged = useMemo(
    () => matches.concat(tags.map(markOf), suggestions.map(markOf)),
    [tags, suggestions, matches, markOf],
  );
  return codes ? matches.concat(codes) : tagged;
}

function taggingKeys(tagging: Tagging): Bindings {
  const bindings: Record<string, () => unknown> = {
    '←': () => tagging.stepWord(-1),
    '→': () => tagging.stepWord(1),
    '↑': () => tagging.stepLine(-1),
    '↓': () => tagging.stepLine(1),
    'Shift+←': () => tagging.shiftEdge('end', -1),
    'Shift+→': () => tagging.shiftEdge('end', 1),
    ',': () => tagging.shiftEdge('start', -1),
    '.': () => tagging.shiftEdge('start', 1),
    Home: () => tagging.toEnd(-1),
    End: () => tagging.toEnd(1),
    Escape: () => (tagging.floating ? tagging.float(null) : tagging.clear()),
    Enter: () => tagging.float('picker'),
    I: () => tagging.choose(null),
    T: () => tagging.stepTag(1),
    'Shift+T': () => tagging.stepTag(-1),
    Delete: tagging.remove,
    Backspace: tagging.remove,
    O: tagging.findOthers,
    A: tagging.accept,
    'Shift+A': tagging.acceptAll,
    X: tagging.reject,
    S: () => tagging.stepSuggestion(1),
    'Shift+S': () => tagging.stepSuggestion(-1),
  };
  return Object.fromEntries(
    Object.entries(bindings).map(([key, run]) => [key, () => (focusText(), run())]),
  );
}

interface ReaderProps {
  layout: RefObject<TextView | null>;
  view: CaseView;
  edits: CaseEdits;
  tagging: Tagging;
  /** Codes take the place of the tags. `coding` follows once the case's decisions are known. */
  isCoding: boolean;
  coding: CaseCoding | undefined;
  groups: Groups;
  likeliest: string[];
  isLooking: boolean;
  takesKeys: boolean;
  onCorrect: () => void;
}

export function Reader({
  layout,
  view,
  edits,
  tagging,
  isCoding,
  coding,
  groups,
  likeliest,
  isLooking,
  takesKeys,
  onCorrect,
}: ReaderProps) {
  const marks = useMarks(
    view,
    tagging,
    groups,
    coding ? codeMarks(coding) : isCoding ? [] : undefined,
  );
  const { tag, suggestion, span, floating } = tagging;
  useKeys({ ...taggingKeys(tagging), ...(isCoding && codingKeys(coding)) }, takesKeys);
  useEffect(() => {
    if (!document.activeElement?.closest('input, textarea, select, [role=dialog]')) focusText();
  }, []);

  function choose(group: GroupChoice) {
    focusText();
    tagging.choose(group);
  }

  return (
    <>
      <ReviewList {...{ view, edits, tagging, groups }} />
      <section
        id={READING_PANE}
        aria-label="Case text"
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, and takes the keys
        tabIndex={0}
        className={styles.pane}
        data-looking={isLooking}
      >
        <TaggedText
          ref={layout}
          text={view.content}
          marks={marks}
          active={
            coding ? activeCodeMark(coding) : (tag?.id ?? (suggestion && suggestionId(suggestion)))
          }
          selection={tagging.selection}
          focus={
            tagging.focus ?? coding?.focus ?? (marks.at(0)?.kind === 'match' ? marks[0] : undefined)
          }
          onSelect={(words) => tagging.select(words, isCoding ? null : 'picker')}
          onPoint={tagging.select}
          onPick={(id) =>
            id.startsWith('match ') || (coding ? coding.open(codeOfMark(id)) : tagging.pick(id))
          }
          onAdjust={coding ? undefined : (id, words) => edits.place(id, words)}
        />
        {(view.phrasesOnly || view.text === null) && (
          <PhraseBox view={view} takesKeys={takesKeys} />
        )}
      </section>
      {floating && (
        <Floating
          key={floating}
          label={floating === 'picker' ? 'Choose a group' : 'Actions'}
          anchor={() => layout.current!.rectsOf(span!)}
          onDismiss={() => tagging.float(null)}
        >
          {floating === 'actions' ? (
            <CursorActions tagging={tagging} onCorrect={onCorrect} />
          ) : (
            <div className={styles.picker}>
              <GroupPicker
                autoFocus
                ungrouped
                groups={[...groups.values()]}
                likeliest={likeliest}
                onPick={choose}
                onCreate={(name) => choose({ name })}
                onCancel={() => (focusText(), tagging.float(null))}
              />
            </div>
          )}
        </Floating>
      )}
      {coding ? (
        <CodeBar {...{ coding, view }} selection={tagging.selection} />
      ) : (
        <CursorBar {...{ tagging, view, groups, onCorrect }} />
      )}
    </>
  );
}
