import { act, useProject } from '../../state/project.ts';
import { Button } from '../../ui/button.tsx';
import { LANGUAGES } from '../../text/languages.ts';

export const STARTER_LANGUAGES = ['en', 'fi'] as const;

export function StarterButtons() {
  const preferred = useProject().language === 'fi' ? 'fi' : 'en';
  return STARTER_LANGUAGES.map((language) => (
    <Button
      key={language}
      look={language === preferred ? 'primary' : 'plain'}
      onClick={() => act('addStarterCodebook', { language })}
    >
      Starter codebook in {LANGUAGES[language]}
    </Button>
  ));
}
