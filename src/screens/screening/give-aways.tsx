import { act } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { Callout } from '../../ui/text.tsx';
import type { Run } from './place.ts';

export function GiveAways({ giveAways }: Pick<Run, 'giveAways'>) {
  return giveAways.map(({ name, note }) => {
    const leaveOut = (
      <Button small onClick={() => act('leaveOutOfScreening', { fields: [name], isOut: true })}>
        Leave it out
      </Button>
    );
    return (
      <Callout key={name} tone="caution" action={leaveOut}>
        {note} If it is recorded at or after the review, it gives the outcome away.
      </Callout>
    );
  });
}
