import { Refusal } from '../refusal.ts';

export const SHORTEST_PASSPHRASE = 12;

export function checkPassphrase(passphrase: string): void {
  if (passphrase.trim().normalize().length >= SHORTEST_PASSPHRASE) return;
  throw new Refusal(
    `The passphrase needs at least ${SHORTEST_PASSPHRASE} characters. Try four or five unrelated words.`,
  );
}
