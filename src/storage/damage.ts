import { Refusal } from '../refusal.ts';

/** What is being read, as a refusal names it, and what to do when it cannot be read. */
export interface Source {
  name: string;
  remedy: string;
}

export const FILE: Source = { name: 'This file', remedy: 'Open another copy of it.' };

export const STORE: Source = {
  name: 'The copy in this browser',
  remedy: 'Open the project file instead.',
};

export function damaged({ name, remedy }: Source, reason: string): Refusal {
  return new Refusal(`${name} has been altered or damaged: ${reason}. ${remedy}`);
}

export function cutShort({ name, remedy }: Source): Refusal {
  return new Refusal(`${name} is cut short, as when copying is interrupted. ${remedy}`);
}

export function tooNew({ name }: Source): Refusal {
  return new Refusal(
    `${name} was saved by a newer version of Claimbench. Open it with that version.`,
  );
}
