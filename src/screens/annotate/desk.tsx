/** One open case: its text in the middle, and its labels, tags and note at the side. */
import { Lightbulb, LightbulbOff, Pencil } from 'lucide-react';
import { useMemo, useRef, useState } from 'react';
import type { CaseView } from '../../project/case-view.ts';
import type { Codebook } from '../../project/codebook.ts';
import { useCaseCoding } from '../../state/case-coding.ts';
import { announce } from '../../state/notices.ts';
import { moveTo, usePlace } from '../../state/place.ts';
import { CodePanel } from '../../ui/code-panel.tsx';
import type { TextView } from '../../ui/tagged-text.tsx';
import { CorrectionDialog } from './case-dialogs.tsx';
import { caseEdits } from './case-edits.ts';
import { CaseHeader } from './case-header.tsx';
import { finishCoding } from './coding-keys.ts';
import { DemoGuard, leaveDemo, useIsDemo } from './demo-guard.tsx';
import type { Groups } from './groups.ts';
import { focusText, useKeys } from './keys.ts';
import { LabelsPanel, type Guessing } from './labels-panel.tsx';
import { NoteBox } from './note-box.tsx';
import { usePreferences } from './preferences.ts';
import { Reader } from './reader.tsx';
import styles from './screen.module.css';
import { TagsPanel } from './tags-panel.tsx';
import { useDraft } from './use-draft.ts';
import { useLikeliest, useSuggestions } from './use-suggestions.ts';
import { useTagging } from './use-tagging.ts';

interface DeskProps {
  saved: CaseView;
  revision: number;
  codebook: Codebook;
  guessing: Guessing;
  hasCodes: boolean;
  takesKeys: boolean;
}

export function Desk({ saved, revision, codebook, guessing, hasCodes, takesKeys }: DeskProps) {
  const draft = useDraft(saved, revision);
  const { view } = draft;
  const edits = caseEdits(draft);
  const groups: Groups = useMemo(
    () => new Map(codebook.groups.map((group) => [group.id, group])),
    [codebook],
  );
  const isSuggesting = usePreferences((preferences) => preferences.suggestions);
  const openedAt = usePlace(({ at }) => at.tag);
  const isCoding = usePreferences((preferences) => preferences.codes) && hasCodes && !openedAt;
  const { found, isLooking } = useSuggestions(view, revision, isSuggesting && !isCoding);
  const layout = useRef<TextView>(null);
  const tagging = useTagging(view, edits, found, openedAt, layout);
  const coding = useCaseCoding(isCoding ? view.id : null, view, isSuggesting, tagging);
  const ranked = useLikeliest(view, tagging.span, groups.size > 0);
  const given = (tagging.tag ?? tagging.suggestion)?.group;
  const likeliest = given ? [given, ...ranked.filter((group) => group !== given)] : ranked;

  const [isCorrecting, setCorrecting] = useState(false);
  const isDemo = useIsDemo();
  function onCorrect(): void {
    if (isDemo) void leaveDemo();
    else if (view.phrasesOnly && !tagging.line) announce('Choose the phrase to correct first.');
    else setCorrecting(true);
  }
  function showCodes(codes: boolean): void {
    if (codes) tagging.clear();
    if (codes && openedAt) moveTo({ tag: undefined });
    usePreferences.setState({ codes });
  }
  useKeys({ E: onCorrect, K: hasCodes ? () => showCodes(!isCoding) : undefined }, takesKeys);
  const more = [
    !view.phrasesOnly && {
      label: view.text ? 'Correct the text' : 'Add the text',
      icon: Pencil,
      onSelect: onCorrect,
    },
    {
      label: isSuggesting ? 'Turn suggestions off' : 'Turn suggestions on',
      icon: isSuggesting ? LightbulbOff : Lightbulb,
      onSelect: () => usePreferences.setState({ suggestions: !isSuggesting }),
    },
  ];

  return (
    <>
      <div className={styles.middle}>
        <CaseHeader {...{ view, edits, takesKeys, more }} />
        <Reader
          {...{ layout, view, edits, tagging, groups, likeliest, takesKeys, onCorrect }}
          isCoding={isCoding}
          coding={coding}
          isLooking={isLooking || (isCoding && (coding?.isLooking ?? true))}
        />
      </div>
      <div className={styles.side}>
        <LabelsPanel sets={codebook.labelSets} {...{ view, edits, guessing, takesKeys }} />
        <TagsPanel
          {...{ view, tagging, groups, likeliest, isCoding }}
          showCodes={hasCodes ? showCodes : undefined}
        >
          {coding && (
            <CodePanel {...coding} onLeave={focusText} onFinish={() => finishCoding(coding)} />
          )}
        </TagsPanel>
        <DemoGuard action="Write a note" shortcut="M" takesKeys={takesKeys}>
          <NoteBox {...{ view, edits, takesKeys }} />
        </DemoGuard>
      </div>
      {isCorrecting && (
        <CorrectionDialog view={view} line={tagging.line} onClose={() => setCorrecting(false)} />
      )}
    </>
  );
}
