import { useState } from 'react';
import { Refusal } from '../refusal.ts';
import { SHORTEST_PASSPHRASE } from '../project/passphrase.ts';
import { TextInput } from './inputs.tsx';

/** A passphrase typed twice. `confirmed` refuses when the two differ. */
export function useNewPassphrase(label: string, { isFirst = false } = {}) {
  const [first, setFirst] = useState('');
  const [second, setSecond] = useState('');
  return {
    fields: (
      <>
        <TextInput
          label={label}
          type="password"
          data-first={isFirst || undefined}
          help={`At least ${SHORTEST_PASSPHRASE} characters, such as four unrelated words.`}
          value={first}
          onChange={setFirst}
        />
        <TextInput label={`${label} again`} type="password" value={second} onChange={setSecond} />
      </>
    ),
    confirmed(): string {
      if (first !== second) throw new Refusal('The two passphrases differ. Type them again.');
      return first;
    },
  };
}
