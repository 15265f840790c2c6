/** What is typed about a case may be about a real patient, so it never goes into the unprotected demo. */
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { requireOwnProject } from '../../state/own-project.ts';
import { useStatus } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { useKeys } from './keys.ts';

export const useIsDemo = () => useStatus((status) => status.storage?.isDemo ?? false);

/** Resolves to false if the user stays in the demo. */
export function leaveDemo(): Promise<boolean> {
  return requireOwnProject({ name: 'My claims', language: useStatus.getState().project!.language });
}

interface DemoGuardProps {
  /** What the box is for, and the key that leads to it. */
  action: string;
  shortcut: string;
  takesKeys: boolean;
  children: ReactNode;
}

/** In the demo, a button that asks for a passphrase stands in for the box. */
export function DemoGuard({ action, shortcut, takesKeys, children }: DemoGuardProps) {
  const isDemo = useIsDemo();
  useKeys({ [shortcut]: leaveDemo }, takesKeys && isDemo);
  if (!isDemo) return children;
  return (
    <Button small icon={KeyRound} aria-keyshortcuts={shortcut} onClick={leaveDemo}>
      {action}…
    </Button>
  );
}
