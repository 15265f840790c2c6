import { useState } from 'react';
import type { Codebook } from '../../project/codebook.ts';
import { dispatch } from '../../state/project.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { optionsOf, Select, TextArea, TextInput } from '../../ui/inputs.tsx';
import { counted, quoted } from '../../wording.ts';

export type LabelSet = Codebook['labelSets'][number];
export type LabelClass = LabelSet['classes'][number];

interface Closable {
  onClose: () => void;
}

export function NewSetDialog({ onClose }: Closable) {
  const [name, setName] = useState('');
  const [lines, setLines] = useState('');
  const classes = lines.split('\n').filter((line) => line.trim());
  return (
    <FormDialog
      title="New label set"
      isEdited={classes.length > 0}
      submit="Save"
      onSubmit={() => dispatch('addLabelSet', { name, classes })}
      onClose={onClose}
    >
      <TextInput
        label="Name"
        help="The question that each case answers, such as “Decision”."
        value={name}
        onChange={setName}
      />
      <TextArea
        label="Classes"
        help="The possible answers, one on each line."
        rows={5}
        value={lines}
        onChange={setLines}
      />
    </FormDialog>
  );
}

export function SetDialog({ set, onClose }: Closable & { set: LabelSet }) {
  const [name, setName] = useState(set.name);
  const [cameFirst, setCameFirst] = useState(String(set.textCameFirst));
  const save = () =>
    dispatch('changeLabelSet', {
      id: set.id,
      name,
      textCameFirst: cameFirst === 'null' ? null : cameFirst === 'true',
    });
  return (
    <FormDialog title="Edit the label set" submit="Save" onSubmit={save} onClose={onClose}>
      <TextInput label="Name" value={name} onChange={setName} />
      <Select
        label="Were the texts written before this answer was known?"
        help="If not, a model recognises the answer in the text. It does not predict it."
        value={cameFirst}
        onChange={setCameFirst}
        options={[
          { value: 'null', label: 'Not said yet' },
          { value: 'true', label: 'Yes' },
          { value: 'false', label: 'No' },
        ]}
      />
    </FormDialog>
  );
}

/** Edits `record`, or without one adds a class. */
export function ClassDialog({
  set,
  record,
  onClose,
}: Closable & { set: LabelSet; record?: LabelClass }) {
  const [name, setName] = useState(record?.name ?? '');
  const [definition, setDefinition] = useState(record?.definition ?? '');
  const save = () =>
    record
      ? dispatch('changeClass', { id: record.id, name, definition })
      : dispatch('addClass', { set: set.id, name, definition });
  return (
    <FormDialog
      title={record ? 'Edit the class' : 'New class'}
      isEdited={definition !== (record?.definition ?? '')}
      submit="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <TextInput label="Name" value={name} onChange={setName} />
      <TextArea label="Definition" rows={3} value={definition} onChange={setDefinition} />
    </FormDialog>
  );
}

export function RemoveClassDialog({
  set,
  record,
  onClose,
}: Closable & { set: LabelSet; record: LabelClass }) {
  const [into, setInto] = useState('');
  const others = optionsOf(set.classes.filter(({ id }) => id !== record.id));
  return (
    <FormDialog
      title={`Merge or delete ${quoted(record.name)}`}
      submit={into ? 'Merge' : 'Delete'}
      danger={!into}
      onSubmit={() => dispatch('removeClass', { id: record.id, into: into || null })}
      onClose={onClose}
    >
      <Select
        label={`Its ${counted(record.labels, 'label')} will`}
        value={into}
        onChange={setInto}
        options={[
          { value: '', label: 'be removed' },
          ...others.map(({ value, label }) => ({ value, label: `become ${quoted(label)}` })),
        ]}
      />
    </FormDialog>
  );
}
