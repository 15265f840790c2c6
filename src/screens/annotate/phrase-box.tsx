import { useEffect, useEffectEvent, useRef, useState, type KeyboardEvent } from 'react';
import type { CaseView } from '../../project/case-view.ts';
import { showProblem } from '../../state/notices.ts';
import { dispatch, useProject, useStatus } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { TextArea } from '../../ui/inputs.tsx';
import { Row } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { DemoGuard, useIsDemo } from './demo-guard.tsx';
import { leaveOnEscape, useKeys } from './keys.ts';
import styles from './reader.module.css';

/** Adds phrases to a case whose statement stays in the register. Pasted lines become one phrase each. */
export function PhraseBox({ view, takesKeys }: { view: CaseView; takesKeys: boolean }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const { opening } = useProject();
  const isDemo = useIsDemo();
  const [typed, setTyped] = useState('');
  useKeys({ W: () => box.current!.focus() }, takesKeys && !isDemo);

  async function add() {
    setTyped('');
    try {
      await dispatch('addPhrases', { case: view.id, phrases: typed });
    } catch (error) {
      setTyped(typed);
      showProblem(error);
    }
  }

  // A phrase that is still in the box when the rater goes to another case is not thrown away.
  const addLeftOver = useEffectEvent(
    () => typed.trim() && useStatus.getState().project?.opening === opening && add(),
  );
  useEffect(() => () => void addLeftOver(), []);

  function onKeyDown(event: KeyboardEvent) {
    leaveOnEscape(event);
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    void add();
  }

  return (
    <>
      {view.text === null && (
        <Hint>This case has no text. Type its phrases here, or add the whole text under More.</Hint>
      )}
      <Row bottom className={styles.phrases}>
        <DemoGuard action="Add a phrase" shortcut="W" takesKeys={takesKeys}>
          <TextArea
            ref={box}
            label="Add a phrase"
            rows={Math.min(typed.split('\n').length, 8)}
            value={typed}
            onChange={setTyped}
            onKeyDown={onKeyDown}
          />
          <Button disabled={!typed.trim()} onClick={add}>
            Add
          </Button>
        </DemoGuard>
      </Row>
    </>
  );
}
