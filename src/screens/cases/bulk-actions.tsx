import { Eraser, Tags, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { CaseChoice } from '../../project/case-list.ts';
import type { Codebook } from '../../project/codebook.ts';
import { announce } from '../../state/notices.ts';
import { ask, dispatch, useQuery } from '../../state/project.ts';
import { askToPurge } from '../../state/purge.ts';
import { Button } from '../../ui/button.tsx';
import { FormDialog } from '../../ui/dialog.tsx';
import { optionsOf, Select } from '../../ui/inputs.tsx';
import { Row } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted, wholeNumber } from '../../wording.ts';

interface Chosen {
  choice: CaseChoice;
  count: number;
}

const NO_LABEL = 'none';

export function BulkActions({ choice, count }: Chosen) {
  const [isLabelling, setLabelling] = useState(false);
  const sets = useQuery('codebook')?.labelSets ?? [];

  async function remove() {
    await dispatch('deleteCases', { cases: await ask('chosenCaseIds', choice) });
    announce(`Deleted ${counted(count, 'case')}. Undo takes that back.`);
  }

  return (
    <Row role="group" aria-label="Selected cases">
      <strong>{wholeNumber(count)} selected</strong>
      <Button icon={Tags} disabled={sets.length === 0} onClick={() => setLabelling(true)}>
        Label…
      </Button>
      <Button icon={Trash2} onClick={remove}>
        Delete
      </Button>
      <Button
        look="danger"
        icon={Eraser}
        onClick={async () => askToPurge(await ask('chosenCaseIds', choice))}
      >
        Purge…
      </Button>
      {isLabelling && (
        <LabelDialog {...{ choice, count, sets }} onClose={() => setLabelling(false)} />
      )}
    </Row>
  );
}

function LabelDialog({
  choice,
  count,
  sets,
  onClose,
}: Chosen & { sets: Codebook['labelSets']; onClose: () => void }) {
  const [set, setSet] = useState(sets[0]);
  const [picked, setPicked] = useState('');

  async function label() {
    const cases = await ask('chosenCaseIds', choice);
    await dispatch('labelCases', {
      cases,
      set: set.id,
      class: picked === NO_LABEL ? null : picked,
    });
    announce(
      `${picked === NO_LABEL ? 'Removed the label of' : 'Labelled'} ${counted(cases.length, 'case')}.`,
    );
  }

  function chooseSet(id: string) {
    setSet(sets.find((other) => other.id === id)!);
    setPicked('');
  }

  const classes = [
    { value: '', label: 'Choose…' },
    ...optionsOf(set.classes),
    { value: NO_LABEL, label: 'No label' },
  ];
  return (
    <FormDialog
      title={`Label ${counted(count, 'case')}`}
      submit="Label"
      disabled={!picked}
      onSubmit={label}
      onClose={onClose}
    >
      <Select label="Label set" value={set.id} onChange={chooseSet} options={optionsOf(sets)} />
      <Select label="Class" value={picked} onChange={setPicked} options={classes} />
      <Hint>This replaces your labels for these cases in this set. One Undo restores them.</Hint>
    </FormDialog>
  );
}
