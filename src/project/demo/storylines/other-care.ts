import type { Storyline } from '../storyline.ts';

/** Claims about therapy, communication and the arrangement of care. */
export const OTHER_CARE_STORYLINES: readonly Storyline[] = [
  {
    setting: 'Outpatient',
    ages: [22, 58],
    background: [
      '$He attended [psychotherapy:therapy] for {[post-traumatic stress disorder:otherPsychiatric]|[dissociative symptoms:otherPsychiatric]} for over a year.',
      '$He was offered {[cognitive therapy:therapy]|[psychodynamic therapy:therapy]} for [depression:depression] linked to [childhood trauma].',
    ],
    allegation: [
      '$Claims that the therapist moved too fast and that $his [condition worsened:harm].',
      '$Claims that the therapist’s [belittling remarks:interaction] and the sudden [end of therapy:therapy] caused [psychological suffering:harm].',
    ],
    course: [
      '$He became {[tearful:demeanour]|[distressed:demeanour]} between sessions and reported [nightmares:otherPsychiatric]. The [therapeutic relationship:interaction] broke down that autumn.',
      'After a [disagreement:interaction] about goals, the sessions ceased. $He later needed [day hospital care:hospital] for [anxiety:anxiety].',
    ],
    declined: [
      'Symptoms often increase for a time when painful matters are addressed. The methods were conventional and another therapist was offered.',
      'The two accounts of the sessions differ. The notes show a considered [treatment plan:treatment] and nothing unprofessional.',
    ],
    accepted: [
      'The therapist ended contact without notice or any [further care:treatment], knowing that $he was in crisis. This probably caused the deterioration.',
    ],
  },
  {
    setting: 'Outpatient',
    ages: [19, 60],
    background: [
      '$He was referred to the psychiatric clinic for {[depression:depression]|an [eating disorder:otherPsychiatric]|[obsessive-compulsive disorder:otherPsychiatric]}.',
      '$His care for [anxiety:anxiety] and [depression:depression] was transferred to a new clinic when $he moved house.',
    ],
    allegation: [
      '$Claims that the [waiting time:careRelated] was unreasonable and prolonged $his [incapacity for work:harm].',
      '$Claims that $he was [left without treatment:treatment] and that $his [calls were not returned:interaction].',
    ],
    course: [
      'The first appointment took place after {three|four|five} months. A [change of doctor:careRelated] then delayed the start of [group therapy:therapy].',
      'While waiting, $he had [fluoxetine:medication] from the health centre. When seen at last, $he was [exhausted:demeanour] and had lost weight.',
    ],
    declined: [
      'The [referral:careRelated] did not suggest urgency, and $he had been told where to turn in a crisis. The wait is unlikely to have altered the course of the illness.',
      'The service was slow, but basic care continued throughout. No [personal injury:harm] can be attributed to the delay.',
    ],
    accepted: [
      'An urgent [referral:careRelated] lay unread for months. Timely care would probably have shortened the illness considerably.',
    ],
  },
  {
    setting: 'Outpatient',
    ages: [26, 62],
    background: [
      '$He was seen for an [assessment of work ability:tests] because of {[chronic pain:somatic]|[fatigue:demeanour]} and [depression:depression].',
      '$He has long attended the clinic for [personality disorder:otherPsychiatric] and was applying for a [disability pension:other].',
    ],
    allegation: [
      '$Claims that the psychiatrist was [rude and dismissive:interaction] and wrote a misleading [medical certificate:careRelated].',
      '$Claims that [inaccurate entries:careRelated] about $his [alcohol use:intoxicants] have damaged $his [reputation:other].',
    ],
    course: [
      'The appointment grew heated and $he [walked out:behaviour]. $His application for benefit was later refused by the insurer.',
      '$He asked for the text to be corrected and contacted the [patient ombudsman]. A [meeting with the senior doctor:interaction] did not settle the matter.',
    ],
    declined: [
      'The doctor’s conclusions rest on the interview and earlier records. Feeling offended, though regrettable, is not a [personal injury:harm].',
      'The [diagnostic assessment:diagnostics] was adequately reasoned. Nothing suggests that the encounter worsened $his health.',
    ],
  },
  {
    setting: 'Outpatient',
    ages: [18, 34],
    background: [
      '$He was in [day hospital care:hospital] for [anorexia nervosa:otherPsychiatric].',
      '$He attended [dialectical behaviour therapy:therapy] for [borderline personality disorder:otherPsychiatric] and repeated [self-harm:suicidality].',
    ],
    allegation: [
      '$Claims that $he was [excluded from the programme:treatment] unfairly and [not listened to:interaction].',
      '$Claims that a nurse’s [breach of confidence:interaction] in front of the group destroyed $his trust in [treatment:treatment].',
    ],
    course: [
      '$He [missed several sessions:behaviour] after a dispute with staff, and the place was withdrawn. $His [anxiety:anxiety] increased over the following months.',
      'A [care meeting:careRelated] was held, at which $he was [angry and tearful:demeanour]. It was decided that $he would leave the group for individual visits.',
    ],
    declined: [
      'The rules of the programme had been agreed in advance, and other care was offered. The fluctuation in $his symptoms is typical of the disorder.',
      'Communication could have been more tactful, and the unit has apologised. The notes show no resulting [deterioration in health:harm].',
    ],
  },
];
