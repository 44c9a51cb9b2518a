// Words a few requests that fit a garden as it stands today. The assistant can do each with one tool.
import type { FullGarden, Garden } from '../../../api/types';
import { type PlacedObject, sceneOn } from '../../../model/plan/scene';
import { nextPlantings } from '../../../model/plan/seasons';
import type { PlantWindows } from '../../../model/season/useWindows';
import type { Day } from '../../../model/time/dates';
import { hemisphereOf } from '../../gardenSettings/hemisphere';
import { type CropInSeason, cropsInSeason } from './cropsInSeason';
import { cropInSentence } from './cropWords';

export interface SuggestedRequest {
  text: string;
  /** It is the start of a sentence, which the gardener finishes before sending it. */
  isUnfinished?: boolean;
}

export interface GardenToday {
  plan: FullGarden;
  today: Day;
  canEdit: boolean;
  /** Whether the garden has a place, or frost dates or temperatures of its own. */
  hasClimate: boolean;
  /** Empty if the garden's climate isn't known. */
  plantWindows: PlantWindows[];
}

const MOST_EDITS = 3;
const MOST_REQUESTS = 5;
const BED_SIZES = { metric: '1.2 m by 2.4 m', imperial: '4 ft by 8 ft' };

/** Edits come first, and a viewer gets only questions. */
export function suggestRequests({
  plan,
  today,
  canEdit,
  hasClimate,
  plantWindows,
}: GardenToday): SuggestedRequest[] {
  const crops = cropsInSeason(plantWindows, today);
  const requests: SuggestedRequest[] = [];
  if (canEdit) {
    if (!hasClimate) {
      requests.push({ text: 'My garden is in', isUnfinished: true });
    }
    for (const text of suggestEdits(plan, today, crops)) requests.push({ text });
  }
  const edits = requests.slice(0, MOST_EDITS);
  const questions = suggestQuestions(plan, today, crops).map((text) => ({ text }));
  return [...edits, ...questions].slice(0, MOST_REQUESTS);
}

function suggestEdits(plan: FullGarden, today: Day, crops: CropInSeason[]): string[] {
  const scene = sceneOn(plan, today);
  const beds = scene.filter(({ object }) => object.kind === 'bed' || object.kind === 'container');
  if (beds.length === 0) return [`Add a bed, ${BED_SIZES[plan.garden.units]}`];

  const plannedByBed = nextPlantings(plan.plantings, today);
  const unplanned = beds.filter(({ object }) => !plannedByBed.has(object.id));
  // The assistant would have to ask which of two beds with the same name is meant.
  const hasOwnName = (bed: PlacedObject) =>
    !scene.some((other) => other !== bed && other.object.name === bed.object.name);
  // Beds go ahead of pots, which have room for little.
  const nameable = unplanned
    .filter(hasOwnName)
    .sort((a, b) => Number(b.object.kind === 'bed') - Number(a.object.kind === 'bed'));
  const emptyBed = nameable.find(({ patches }) => patches.length === 0);
  const finishedBed = nameable.find((bed) => bed.patches.length > 0 && isFree(bed));

  const edits: string[] = [];
  if (unplanned.some(isFree) && crops.length > 0) {
    const loved = crops.slice(0, 2).map(({ plant }) => cropInSentence(plant));
    const year = yearToPlan(plan.garden, today);
    edits.push(`Plan ${year} for two of us, we love ${loved.join(' and ')}`);
  }

  // Sorting is stable, so of those that can go in today the best loved is first.
  const soonestFirst = crops.toSorted((a, b) => a.plantingDay.localeCompare(b.plantingDay));
  const [soonest] = soonestFirst;
  if (emptyBed && soonest) {
    // A month could be taken for its first day, so the assistant is left to find the day.
    const when = soonest.plantingDay > today ? ' when the season starts' : '';
    edits.push(`Plant ${cropInSentence(soonest.plant)} in “${emptyBed.object.name}”${when}`);
  }
  if (finishedBed) {
    const { object, patches } = finishedBed;
    // A bed should not have the same family twice running.
    const following = soonestFirst.find(
      ({ plant }) => !patches.some((patch) => patch.plant.family === plant.family),
    );
    if (following?.plantingDay === today) {
      edits.push(`Replant “${object.name}” with ${cropInSentence(following.plant)}`);
    } else {
      edits.push(`Clear “${object.name}”`);
    }
  }
  if (!emptyBed && !finishedBed) edits.push(`Add another bed, ${BED_SIZES[plan.garden.units]}`);
  return edits;
}

/** It is empty, or all that stands in it should be over by now. */
const isFree = ({ patches }: PlacedObject) => patches.every(({ over }) => over);

/** A southern summer spans two calendar years, so neither "this year" nor "next year" would hold it. */
function yearToPlan(garden: Garden, today: Day): string {
  const month = Number(today.slice(5, 7));
  const isNorthern = hemisphereOf(garden) !== 'southern';
  if (isNorthern && month <= 5) return 'this year';
  if (isNorthern && month >= 10) return 'next year';
  return 'the year ahead';
}

function suggestQuestions(plan: FullGarden, today: Day, crops: CropInSeason[]): string[] {
  const isAnyGrowing = sceneOn(plan, today).some(({ patches }) => patches.length > 0);
  const isAnyPlanned = plan.plantings.some(({ plantedOn }) => plantedOn > today);
  const stillToCome = crops.find(({ plantingDay }) => plantingDay > today);

  const questions: string[] = [];
  if (isAnyGrowing || isAnyPlanned) questions.push('What needs doing this week?');
  if (stillToCome) questions.push(`When should I sow ${cropInSentence(stillToCome.plant)} here?`);
  if (isAnyPlanned) questions.push('What seed do I need to buy?');
  if (isAnyGrowing) questions.push('What is growing right now?');
  if (isAnyGrowing || isAnyPlanned) questions.push('Are there any problems with my plan?');
  questions.push(`How do I grow ${crops[0] ? cropInSentence(crops[0].plant) : 'tomatoes'}?`);
  return questions;
}
