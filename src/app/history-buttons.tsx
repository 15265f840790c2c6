import { Redo2, Undo2 } from 'lucide-react';
import { useEffect } from 'react';
import { announce } from '../state/notices.ts';
import { inProject, useStatus } from '../state/project.ts';
import { IconButton } from '../ui/button.tsx';
import { isTyping } from '../ui/keys.ts';

async function step(direction: 'undo' | 'redo'): Promise<void> {
  const action = await inProject(direction);
  if (action) announce(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${action}`);
}

function onKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || isTyping(event)) return;
  event.preventDefault();
  void step(key === 'y' || event.shiftKey ? 'redo' : 'undo');
}

export function HistoryButtons() {
  const undo = useStatus((status) => status.project?.undo);
  const redo = useStatus((status) => status.project?.redo);
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  return (
    <>
      <IconButton
        icon={Undo2}
        label={undo ? `Undo: ${undo}` : 'Undo'}
        disabled={!undo}
        onClick={() => step('undo')}
      />
      <IconButton
        icon={Redo2}
        label={redo ? `Redo: ${redo}` : 'Redo'}
        disabled={!redo}
        onClick={() => step('redo')}
      />
    </>
  );
}
