import { requireOwnProject } from '../../state/own-project.ts';
import { go } from '../../state/place.ts';
import { inProject } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Row, Screen } from '../../ui/layout.tsx';

export default function StartScreen() {
  return (
    <Screen title="Claimbench">
      <Row>
        <Button look="primary" onClick={() => inProject('openDemo')}>
          Open the demo
        </Button>
        <Button onClick={() => go('import')}>Import a file</Button>
        <Button onClick={() => requireOwnProject({ name: 'My claims', language: 'en' })}>
          Begin an empty project
        </Button>
      </Row>
    </Screen>
  );
}
