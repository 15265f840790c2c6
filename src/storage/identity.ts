import { randomId } from './bytes.ts';
import type { Manifest } from './front.ts';

const IDLE_MINUTES = 15;

/** What the manifest says of the project, whichever chunks hold it. */
export type Identity = Omit<Manifest, 'saved' | 'chain'>;

export function newIdentity(): Identity {
  return {
    id: randomId(),
    ancestry: { [randomId()]: 1 },
    idleMinutes: IDLE_MINUTES,
  };
}
