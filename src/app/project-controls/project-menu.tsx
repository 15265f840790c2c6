import {
  ChevronDown,
  Download,
  FolderOutput,
  KeyRound,
  Lock,
  LogOut,
  RotateCcw,
  Save,
  Settings,
  Trash2,
} from 'lucide-react';
import { requireOwnProject } from '../../state/own-project.ts';
import { raiseDialog } from '../../state/project-dialog.ts';
import { useStatus } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Menu, type MenuItem } from '../../ui/menu.tsx';
import { canChooseFile, chooseFile, downloadCopy, saveToFile, useFileLink } from './file-saving.ts';
import { closeDemo, lockProject } from './leaving.ts';
import styles from './project-controls.module.css';

const SETTINGS: MenuItem = {
  label: 'Project settings',
  icon: Settings,
  onSelect: () => raiseDialog({ name: 'settings' }),
};

function makeOwnProject(): Promise<boolean> {
  return requireOwnProject({ name: 'My claims', language: useStatus.getState().project!.language });
}

function askToRemove(): void {
  const { id, fileLag } = useStatus.getState().storage!;
  raiseDialog({ name: 'remove', id, fileLag });
}

const DEMO_ITEMS: MenuItem[] = [
  { label: 'Make a project of my own', icon: KeyRound, onSelect: () => void makeOwnProject() },
  SETTINGS,
  { label: 'Reset the demo', icon: RotateCcw, onSelect: () => raiseDialog({ name: 'reset' }) },
  { label: 'Close the demo', icon: LogOut, onSelect: () => void closeDemo() },
];

const ownItems = (isLinked: boolean): (MenuItem | false)[] => [
  { label: 'Save to file', icon: Save, onSelect: () => void saveToFile() },
  isLinked && {
    label: 'Save to another file',
    icon: FolderOutput,
    onSelect: () => void chooseFile(),
  },
  canChooseFile() && {
    label: 'Download a copy',
    icon: Download,
    onSelect: () => void downloadCopy(),
  },
  SETTINGS,
  {
    label: 'Change passphrase',
    icon: KeyRound,
    onSelect: () => raiseDialog({ name: 'passphrase' }),
  },
  { label: 'Lock now', icon: Lock, onSelect: () => void lockProject() },
  { label: 'Remove from this browser', icon: Trash2, onSelect: askToRemove },
];

export function ProjectMenu({ isDemo }: { isDemo: boolean }) {
  const name = useStatus((status) => status.project?.name);
  const isLinked = useFileLink((link) => link.handle !== null);
  const button = (
    <Button look="quiet" aria-label={`Project menu: ${name}`}>
      <span className={styles.name}>{name}</span>
      <ChevronDown aria-hidden />
    </Button>
  );
  return <Menu button={button} items={isDemo ? DEMO_ITEMS : ownItems(isLinked)} />;
}
