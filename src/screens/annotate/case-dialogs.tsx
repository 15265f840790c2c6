/** Typing a new case, and correcting a text or a phrase. */
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { CaseView } from '../../project/case-view.ts';
import { dispatch, onProjectClosed } from '../../state/project.ts';
import type { Span } from '../../text/tokens.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { Segmented, TextArea, TextInput } from '../../ui/inputs.tsx';
import { Row } from '../../ui/layout.tsx';
import { focusText } from './keys.ts';
import { usePreferences } from './preferences.ts';
import { openCase } from './queue-state.ts';

const FORMS = [
  { value: 'text', label: 'Full text' },
  { value: 'phrases', label: 'Phrases only' },
] as const;

/** Kept until the case is added, so that a stray Escape does not lose a typed statement. */
const useTyped = create(() => ({ name: '', date: '', content: '' }));
const forgetTyped = () => useTyped.setState(useTyped.getInitialState());
onProjectClosed(forgetTyped);

export function NewCaseDialog({ onClose }: { onClose: () => void }) {
  const phrasesOnly = usePreferences((preferences) => preferences.phrasesOnly);
  const { name, date, content } = useTyped();
  useEffect(() => focusText, []);
  async function add() {
    openCase(await dispatch('addCase', { name, date: date || null, content, phrasesOnly }));
    forgetTyped();
  }
  return (
    <FormDialog title="New case" submit="Add case" wide onClose={onClose} onSubmit={add}>
      <Row gap={3} bottom>
        <TextInput
          label="Case id"
          autoFocus
          value={name}
          onChange={(value) => useTyped.setState({ name: value })}
        />
        <TextInput
          label="Date (optional)"
          type="date"
          min="1900-01-01"
          max="2199-12-31"
          value={date}
          onChange={(value) => useTyped.setState({ date: value })}
        />
        <Segmented
          label="What you will type"
          options={FORMS}
          value={phrasesOnly ? 'phrases' : 'text'}
          onChange={(form) => usePreferences.setState({ phrasesOnly: form === 'phrases' })}
        />
      </Row>
      <TextArea
        label={phrasesOnly ? 'Phrases' : 'Text'}
        help={
          phrasesOnly
            ? 'One phrase a line. A phrase that has been grouped before takes its group.'
            : 'Type or paste the statement.'
        }
        rows={12}
        value={content}
        onChange={(value) => useTyped.setState({ content: value })}
      />
    </FormDialog>
  );
}

interface CorrectionProps {
  view: CaseView;
  /** The phrase to correct, in a phrases-only case. */
  line?: Span;
  onClose: () => void;
}

export function CorrectionDialog({ view, line, onClose }: CorrectionProps) {
  // A text box turns every line ending into a line feed, which is no correction.
  const original = view.content.slice(line?.start, line?.end).replaceAll(/\r\n?/g, '\n');
  const [content, setContent] = useState(original);
  useEffect(() => focusText, []);
  const shown = { case: view.id, text: view.text };
  async function save() {
    if (content === original) return;
    if (line)
      await dispatch('correctPhrase', { ...shown, text: view.text!, line, phrase: content });
    else await dispatch('correctText', { ...shown, content });
  }
  const title = line ? 'Correct the phrase' : view.text ? 'Correct the text' : 'Add the text';
  return (
    <FormDialog
      title={title}
      submit="Save"
      wide={!line}
      isEdited={content !== original}
      onClose={onClose}
      onSubmit={save}
    >
      {line ? (
        <TextInput
          label="Phrase"
          help="It keeps its group."
          autoFocus
          value={content}
          onChange={setContent}
        />
      ) : (
        <TextArea
          label="Text"
          help="Tags follow their words. One whose words you change is kept for you to place again."
          autoFocus
          rows={16}
          value={content}
          onChange={setContent}
        />
      )}
    </FormDialog>
  );
}
