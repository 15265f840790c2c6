import { useState } from 'react';
import { Refusal } from '../../refusal.ts';
import { SHORTEST_PASSPHRASE } from '../../storage/passphrase.ts';
import { TextInput } from '../../ui/inputs.tsx';

/** A passphrase typed twice. `confirmed` refuses when the two differ. */
export function useNewPassphrase(label: string) {
  const [first, setFirst] = useState('');
  const [second, setSecond] = useState('');
  return {
    fields: (
      <>
        <TextInput
          label={label}
          type="password"
          help={`At least ${SHORTEST_PASSPHRASE} characters. Four or five unrelated words make a good one.`}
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
