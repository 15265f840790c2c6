import { inProject } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';

/** The end of the top bar. */
export function ProjectControls() {
  return <Button onClick={() => inProject('closeProject')}>Close</Button>;
}
