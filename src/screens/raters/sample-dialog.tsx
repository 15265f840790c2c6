import { useState } from 'react';
import type { SampleRequest } from '../../analyses/agreement/sample.ts';
import { announce } from '../../state/notices.ts';
import { inProject } from '../../state/project.ts';
import { EXTENSION } from '../../storage/file-name.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { download } from '../../ui/files.ts';
import { Checkbox, Select, TextInput, type Option } from '../../ui/inputs.tsx';
import { Row } from '../../ui/layout.tsx';
import { useNewPassphrase } from '../../ui/new-passphrase.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted } from '../../wording.ts';
import styles from './raters.module.css';

const AMONG: Option<SampleRequest['among']>[] = [
  { value: 'worked', label: 'Tagged or labelled cases' },
  { value: 'shared', label: 'Cases that another rater did' },
  { value: 'all', label: 'All cases' },
];

export function SampleDialog({ onClose }: { onClose: () => void }) {
  const [name, setName] = useState('');
  const [size, setSize] = useState('50');
  const [among, setAmong] = useState<SampleRequest['among']>('worked');
  const [withFields, setWithFields] = useState(false);
  const passphrase = useNewPassphrase('Passphrase for the sample');

  async function send() {
    const { file, cases } = await inProject(
      'drawSample',
      name,
      { size: Number(size), among, withFields },
      passphrase.confirmed(),
    );
    download(`sample${EXTENSION}`, file);
    announce(
      `Saved a sample of ${counted(cases, 'case')}. Send its passphrase separately from the file.`,
    );
  }

  return (
    <FormDialog
      title="Send a blind sample"
      submit="Save the sample"
      onSubmit={send}
      onClose={onClose}
    >
      <Hint>
        The file holds random cases and your codebook, but nobody’s tags, labels or notes.
      </Hint>
      <TextInput label="The other rater’s name" value={name} onChange={setName} />
      <Row>
        <TextInput
          label="Cases"
          type="number"
          min={1}
          className={styles.size}
          value={size}
          onChange={setSize}
        />
        <Select
          label="Drawn from"
          className={styles.rest}
          value={among}
          onChange={setAmong}
          options={AMONG}
        />
      </Row>
      <Checkbox
        label="Include the cases’ fields"
        help="Leave this off if a field gives an answer away."
        value={withFields}
        onChange={setWithFields}
      />
      {passphrase.fields}
    </FormDialog>
  );
}
