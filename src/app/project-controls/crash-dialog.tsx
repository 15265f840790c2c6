import { useStatus } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Row, Spacer, Stack } from '../../ui/layout.tsx';
import { Hint } from '../../ui/text.tsx';
import { restartPage } from './leaving.ts';

export function CrashDialog({ reason }: { reason: string }) {
  const wasSaving = useStatus((status) => status.storage?.isSaved === false);
  return (
    <Dialog title="Claimbench has stopped" onClose={restartPage}>
      <Stack gap={4}>
        <p>
          Everything that showed as saved is safe.
          {wasSaving && ' Your latest changes were not yet saved, so check them afterwards.'}
        </p>
        <Hint>{reason}</Hint>
        <Row>
          <Spacer />
          <Button look="primary" onClick={restartPage}>
            Start again
          </Button>
        </Row>
      </Stack>
    </Dialog>
  );
}
