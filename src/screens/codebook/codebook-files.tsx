import { Download, Upload } from 'lucide-react';
import { useState } from 'react';
import type { DescribedGroup } from '../../project/commands/import-codebook.ts';
import { exportTable } from '../../state/export.ts';
import { requireOwnProject } from '../../state/own-project.ts';
import { act, ask, dispatch, useProject, useQuery } from '../../state/project.ts';
import { runTask } from '../../state/tasks.ts';
import { LANGUAGES } from '../../text/languages.ts';
import { Button } from '../../ui/button.tsx';
import { FormDialog } from '../../ui/dialog.tsx';
import { pickFiles } from '../../ui/files.ts';
import { Row } from '../../ui/layout.tsx';
import { Menu } from '../../ui/menu.tsx';
import { Hint } from '../../ui/text.tsx';
import { counted, listed, quoted } from '../../wording.ts';
import { STARTER_LANGUAGES } from './starter-buttons.tsx';

function exportCodebook(): void {
  exportTable({
    title: 'Export the codebook',
    name: 'codebook',
    holds: 'the groups, their definitions and every grouped phrase, as it stands in the cases',
    table: () => ask('codebookTable'),
  });
}

export function CodebookFiles() {
  const { name, language } = useProject();
  const [groups, setGroups] = useState<DescribedGroup[]>();

  async function chooseFile() {
    // A codebook's phrases come from real cases, so they go only into an encrypted project.
    if (!(await requireOwnProject({ name, language }))) return;
    const [file] = await pickFiles({ accept: '.xlsx,.csv,.tsv,.txt' });
    if (!file) return;
    setGroups(
      await runTask('codebook', 'Reading the codebook', ({ pool, signal }) =>
        pool.use((thread) => thread.call('readCodebook', file), signal),
      ),
    );
  }

  const starters = STARTER_LANGUAGES.map((starter) => ({
    label: `Starter codebook in ${LANGUAGES[starter]}`,
    onSelect: () => act('addStarterCodebook', { language: starter }),
  }));
  return (
    <Row>
      <Menu
        button={<Button icon={Upload}>Add groups</Button>}
        items={[{ label: 'From a spreadsheet…', onSelect: chooseFile }, ...starters]}
      />
      <Button icon={Download} onClick={exportCodebook}>
        Export…
      </Button>
      {groups && <ImportDialog groups={groups} onClose={() => setGroups(undefined)} />}
    </Row>
  );
}

function ImportDialog({ groups, onClose }: { groups: DescribedGroup[]; onClose: () => void }) {
  const changes = useQuery('codebookChanges', { groups });
  const named = (names: string[]) => (names.length > 0 ? `: ${listed(names.map(quoted))}` : '');
  return (
    <FormDialog
      title="Import the codebook"
      submit="Import"
      onSubmit={() => dispatch('importCodebook', { groups })}
      onClose={onClose}
    >
      {changes && (
        <ul>
          <li>
            {counted(changes.added.length, 'new group')}
            {named(changes.added)}
          </li>
          <li>
            {counted(changes.changed.length, 'group')} with a new definition or nesting
            {named(changes.changed)}
          </li>
          <li>{counted(changes.phrases, 'phrase')} to group in the same way from now on</li>
        </ul>
      )}
      <Hint>Nothing is removed, and no tag moves.</Hint>
    </FormDialog>
  );
}
