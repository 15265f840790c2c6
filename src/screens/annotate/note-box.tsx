import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { CaseView } from '../../project/case-view.ts';
import { holdUnsaved } from '../../state/unsaved.ts';
import { TextArea } from '../../ui/inputs.tsx';
import type { CaseEdits } from './case-edits.ts';
import { leaveOnEscape, useKeys } from './keys.ts';

const PAUSE_MILLISECONDS = 700;

/** The note is saved at every pause in typing, and when the box is left. */
export function NoteBox({
  view,
  edits,
  takesKeys,
}: {
  view: CaseView;
  edits: CaseEdits;
  takesKeys: boolean;
}) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [unsaved, setUnsaved] = useState<string>();
  useKeys({ M: () => box.current!.focus() }, takesKeys);

  function save() {
    if (unsaved !== undefined) edits.note(unsaved);
    setUnsaved(undefined);
  }
  const saveLatest = useEffectEvent(save);
  useEffect(() => {
    if (unsaved === undefined) return;
    const timer = setTimeout(() => saveLatest(), PAUSE_MILLISECONDS);
    const release = holdUnsaved();
    return () => (clearTimeout(timer), release());
  }, [unsaved]);
  useEffect(() => () => saveLatest(), []);

  return (
    <TextArea
      ref={box}
      label="Note"
      hideLabel
      placeholder="Note on this case (M)"
      rows={2}
      value={unsaved ?? view.note}
      onChange={setUnsaved}
      onBlur={save}
      onKeyDown={leaveOnEscape}
    />
  );
}
