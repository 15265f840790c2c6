import { blindCheck, drawBlindSample } from '../../analyses/review/blind.ts';
import { classifierOf, classifyCases, newCaseReasons } from '../../analyses/review/classify.ts';
import { setThreshold } from '../../analyses/review/held-out.ts';
import {
  deleteKeptModel,
  fitModel,
  keepModel,
  keepOffer,
  modelDraft,
} from '../../analyses/review/keep.ts';
import { newCases, waitingCases } from '../../analyses/review/new-cases.ts';
import { reviewCase, savePredictions } from '../../analyses/review/predictions.ts';
import {
  lockTestSet,
  lookAtTestSet,
  testCases,
  testSetOf,
  unlockTestSet,
} from '../../analyses/review/test-set.ts';
import {
  keptModelList,
  modelOverview,
  noteWorklistSeen,
  worklistPage,
  worklistTable,
} from '../../analyses/review/worklist.ts';

export const commands = {
  deleteKeptModel,
  drawBlindSample,
  keepModel,
  lockTestSet,
  lookAtTestSet,
  noteWorklistSeen,
  reviewCase,
  savePredictions,
  setThreshold,
  unlockTestSet,
};

export const queries = {
  blindCheck,
  classifierOf,
  keepOffer,
  keptModelList,
  modelDraft,
  modelOverview,
  newCases,
  testCases,
  testSetOf,
  waitingCases,
  worklistPage,
  worklistTable,
};

export const jobs = { classifyCases, fitModel, newCaseReasons };
