/**
 * Substantial complaints of each class's kind, in the notation of markup.ts, for statements of the
 * other classes to raise. Each has 2 to 4 tags, and none is upheld, so the decision rests on the storyline.
 */
import type { InjuryKey } from '../starter/label-sets.ts';
import type { Storyline } from './storyline.ts';

export interface SecondComplaint {
  complaint: string;
  answer: string;
  /** Absent where it fits any setting. */
  settings?: readonly Storyline['setting'][];
  /** It fits only a storyline whose passages match this. */
  needs?: RegExp;
  /** It would repeat or contradict a storyline whose passages match this. */
  clashes?: RegExp;
}

const AT_HOME = ['Outpatient', 'Primary care'] as const;

const SECOND_COMPLAINTS: Record<InjuryKey, readonly SecondComplaint[]> = {
  psychosis: [
    {
      settings: ['Inpatient'],
      complaint:
        '$Claimant also objects to a [forced injection:involuntary] of {[haloperidol:antipsychotics]|[olanzapine:antipsychotics]}, given early in the stay when $he was [agitated:demeanour] and voiced [paranoid ideas:psychosis].',
      answer: 'As to the injection, there was an immediate danger and tablets had been refused.',
    },
    {
      settings: ['Inpatient', 'Emergency'],
      complaint:
        'A second complaint concerns a night in [seclusion:involuntary] on arrival, after $he had [shouted at staff:behaviour]. $Claimant says that [excessive force:involuntary] was used and that $he [fell against the door:accident].',
      answer: 'As to the seclusion, it was brief and justified, and left only a bruise.',
    },
    {
      settings: [...AT_HOME, 'Emergency'],
      complaint:
        '$Claimant also disputes an [involuntary admission:involuntary] the year before for suspected [psychosis:psychosis], during which $he was made to take {[risperidone:antipsychotics]|[aripiprazole:antipsychotics]}.',
      answer: 'As to the earlier admission, the legal criteria were met at the time.',
    },
    {
      settings: AT_HOME,
      complaint:
        'A second complaint is that $he was once kept on [olanzapine:antipsychotics] for a year after a brief spell of [hearing voices:psychosis], with [weight gain:adverseEffects] as the result.',
      answer: 'As to the olanzapine, a year of treatment is usual after such an episode.',
      clashes: /weight gain/,
    },
  ],
  suicide: [
    {
      complaint:
        '$Claimant also says that $he was [discharged too early:hospital] from a stay the previous year. $He took an [overdose:suicidality] within a week and needed [hospital care:hospital] again.',
      answer: 'As to the overdose, nothing at that discharge pointed to an immediate risk.',
      clashes: /overdose|previously been well|first-episode|first psychotic|no earlier episodes/,
    },
    {
      settings: ['Inpatient'],
      complaint:
        'A second complaint is that $his [suicidal thoughts:suicidality] were overlooked in the first week, and that lax [supervision:monitoring] allowed an act of [self-harm:suicidality] on the ward.',
      answer: 'As to the self-harm, checks were made as ordered and the wound was slight.',
    },
    {
      settings: AT_HOME,
      complaint:
        '$Claimant also says that $he rang about [suicidal thoughts:suicidality] during this period and was offered no visit. A [suicide attempt:suicidality] followed while $he was [intoxicated:intoxicants].',
      answer: 'As to the attempt, $he had denied any plan and was told where to find urgent help.',
    },
  ],
  diagnosis: [
    {
      complaint:
        '$Claimant also complains of a [delayed diagnosis:diagnostics] of [hypothyroidism:somatic], which [thyroid function tests:tests] revealed only after a year of [fatigue:demeanour].',
      answer: 'As to the thyroid, earlier results had been normal.',
      clashes: /previously been well/,
    },
    {
      complaint:
        'A second complaint is that $his [ADHD:adhd] was [misdiagnosed:diagnostics] as [anxiety:anxiety] for years, until a [neuropsychological assessment:tests] was arranged.',
      answer: 'As to the ADHD, the earlier picture gave no clear reason to suspect it.',
      clashes: /ADHD|Alzheimer|diuretic|previously been well/,
    },
    {
      complaint:
        '$Claimant also says that $his headaches were long put down to stress, and that a [diagnostic delay:diagnostics] preceded the [MRI scan:imaging] that showed a small [meningioma:brain].',
      answer: 'As to the meningioma, it was a chance finding that needed no treatment.',
    },
  ],
  medication: [
    {
      complaint:
        '$Claimant also blames [daytime sedation:adverseEffects] from {[diazepam:medication]|[zopiclone:medication]} for an earlier [fall:accident], in which $he suffered a [sprained wrist:harm].',
      answer: 'As to the fall, the dose was small and $he had been warned of drowsiness.',
      clashes: /\[fall:|previously been well/,
    },
    {
      complaint:
        'A second complaint is that an earlier course of {[paroxetine:medication]|[venlafaxine:medication]} was stopped too quickly, causing weeks of [withdrawal symptoms:adverseEffects] and [dizziness:adverseEffects].',
      answer: 'As to the withdrawal, the dose was lowered in the usual steps.',
      clashes: /venlafaxine|previously been well|no earlier episodes/,
    },
    {
      complaint:
        '$Claimant also says that [pregabalin:medication], prescribed in the same year, caused [swollen legs:adverseEffects] and [tremor:adverseEffects], and that the [dose was increased:medication] regardless.',
      answer: 'As to the pregabalin, these known effects passed once it was stopped.',
    },
    {
      settings: ['Inpatient'],
      needs: /:depression/,
      complaint:
        'A second complaint is that [electroconvulsive therapy:ect] during an earlier stay caused [memory loss:adverseEffects], of which $he had not been warned.',
      answer: 'As to the earlier treatment, consent is recorded and the gaps were temporary.',
      clashes: /:ect|first psychotic/,
    },
  ],
  otherCare: [
    {
      settings: AT_HOME,
      complaint:
        '$Claimant also says that a therapist was [rude and dismissive:interaction], and that $his [psychotherapy:therapy] was broken off after a [disagreement:interaction].',
      answer: 'As to the therapist, the accounts differ and another was offered.',
      clashes: /wanted \[psychotherapy|only tablets/,
    },
    {
      complaint:
        'A second complaint is that an earlier [referral:careRelated] for [cognitive therapy:therapy] was mislaid, that the [waiting time:careRelated] ran to months and that [calls were not returned:interaction].',
      answer: 'As to the wait, it was regrettable but is unlikely to have altered $his health.',
      clashes: /previously been well|Alzheimer/,
    },
    {
      complaint:
        '$Claimant also objects to [inaccurate entries:careRelated] in the notes and to a nurse’s [belittling remarks:interaction] at a [care meeting:careRelated].',
      answer: 'As to the notes and remarks, the unit has apologised and no injury resulted.',
    },
  ],
  incident: [
    {
      settings: ['Inpatient', 'Emergency'],
      complaint:
        '$Claimant also says that on the first night $he was given [another patient’s medication:accident], became [drowsy:demeanour] and needed checks of $his [vital signs:monitoring] until morning.',
      answer: 'As to the mix-up, it should not have happened, but the effect passed in hours.',
    },
    {
      settings: ['Inpatient', 'Emergency'],
      complaint:
        'A second complaint is that $he [slipped on a wet floor:accident] soon after arriving. An [X-ray:imaging] showed a [broken finger:harm].',
      answer: 'As to the finger, this was an everyday accident and was promptly treated.',
    },
    {
      settings: AT_HOME,
      complaint:
        '$Claimant also raises a [fall:accident] from a bed during an earlier stay on a [medical ward:hospital], which left a cut that needed [stitches:procedure].',
      answer: 'As to the fall from the bed, nothing had suggested a need for rails.',
      clashes: /\[fall:/,
    },
    {
      settings: ['Inpatient'],
      complaint:
        'A second complaint concerns an [assault by another patient:accident] on the [psychiatric ward:hospital] early in the stay, which left $him with [bruised ribs:harm].',
      answer: 'As to the assault, it came without warning and staff stepped in at once.',
    },
  ],
};

/** The other classes' complaints that suit the storyline's patient and setting. */
export function secondComplaintsFor(storyline: Storyline, injury: InjuryKey): SecondComplaint[] {
  const passages = JSON.stringify(storyline);
  return Object.entries(SECOND_COMPLAINTS)
    .flatMap(([kind, complaints]) => (kind === injury ? [] : complaints))
    .filter(
      ({ settings, needs, clashes }) =>
        (settings?.includes(storyline.setting) ?? true) &&
        (needs?.test(passages) ?? true) &&
        !clashes?.test(passages),
    );
}
