import { useState } from 'react';
import { closeDialog, type DialogNamed } from '../../state/project-dialog.ts';
import { dispatch, inProject, useStatus } from '../../state/project.ts';
import { nicknameOf } from '../../storage/nickname.ts';
import { LANGUAGE_CODES, LANGUAGES } from '../../text/languages.ts';
import { FormDialog } from '../../ui/dialog.tsx';
import { Select, TextInput } from '../../ui/inputs.tsx';
import { counted } from '../../wording.ts';

const LANGUAGE_OPTIONS = LANGUAGE_CODES.map((value) => ({ value, label: LANGUAGES[value] }));
const IDLE_OPTIONS = [1, 5, 15, 30, 60, 120].map((minutes) => ({
  value: String(minutes),
  label: counted(minutes, 'minute'),
}));

export function SettingsDialog({ dialog }: { dialog: DialogNamed<'settings'> }) {
  const [{ project, storage }] = useState(useStatus.getState);
  const { id, isDemo, idleMinutes } = storage!;
  const [name, setName] = useState(project!.name);
  const [language, setLanguage] = useState(project!.language);
  const [idle, setIdle] = useState(String(idleMinutes));

  async function apply() {
    await dispatch('describeProject', { name, language });
    if (Number(idle) !== idleMinutes) await inProject('setIdleMinutes', Number(idle));
  }

  return (
    <FormDialog
      title="Project settings"
      submit="Apply"
      onSubmit={apply}
      onClose={() => closeDialog(dialog)}
    >
      <TextInput
        label="Project name"
        help={
          !isDemo && `The name is encrypted too. While locked, the project is ${nicknameOf(id)}.`
        }
        value={name}
        onChange={setName}
      />
      <Select
        label="Language of the texts"
        options={LANGUAGE_OPTIONS}
        value={language}
        onChange={setLanguage}
      />
      {!isDemo && (
        <Select label="Lock when idle for" options={IDLE_OPTIONS} value={idle} onChange={setIdle} />
      )}
    </FormDialog>
  );
}
