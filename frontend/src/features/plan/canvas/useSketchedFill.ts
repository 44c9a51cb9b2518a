// While the Patch tool drags out a rectangle, asks the server how it would lay the plants out
// there.
import { useEffect, useRef, useState } from 'react';
import { errorMessage, hasCode } from '../../../api/errors';
import { fillObject } from '../../../api/plantings';
import type { Planting, Units } from '../../../api/types';
import type { Edit } from '../../../model/edits/edit';
import { savedId } from '../../../model/edits/ids';
import { copyOfPlanting } from '../../../model/edits/patchEdits';
import { coalesce } from '../../../model/garden/coalesce';
import { describePlants } from '../../../model/plan/patches';
import type { SketchedFill, ToolFeedback } from './tools/state';

/** The patch that the server would lay out, or why there would be none. */
export type FillAnswer = Planting | string | undefined;

async function previewFill({ bed, request }: SketchedFill, units: Units): Promise<FillAnswer> {
  try {
    const { data } = await fillObject(savedId(bed.id), { ...request, dryRun: true }, false);
    return data;
  } catch (error) {
    return hasCode(error, 'no_room') ? 'No room here' : errorMessage(error, units);
  }
}

/** Keeps asking, one request at a time, what the rectangle being dragged would hold. */
export function useSketchedFill(fill: SketchedFill | undefined, units: Units): FillAnswer {
  const [answer, setAnswer] = useState<FillAnswer>();
  const latest = useRef({ fill, units });
  const [ask] = useState(() =>
    coalesce(async () => {
      if (!latest.current.fill) return;
      const preview = await previewFill(latest.current.fill, latest.current.units);
      // The drag may have ended while the request was under way.
      if (latest.current.fill) setAnswer(preview);
    }),
  );

  useEffect(() => {
    latest.current = { fill, units };
    if (fill) ask();
    else setAnswer(undefined);
  }, [fill, units, ask]);

  return answer;
}

/** Adds the server's answer to what the tool shows: the plants and their count, or the refusal. */
export function withServerLayout(feedback: ToolFeedback, answer: FillAnswer): ToolFeedback {
  const { fill, tag } = feedback;
  if (!fill || !tag || !answer) return feedback;
  if (typeof answer === 'string') {
    return { ...feedback, tag: { ...tag, text: answer, faulty: true } };
  }
  return {
    ...feedback,
    ghost: { object: fill.bed, plant: fill.plant, planting: answer },
    tag: { ...tag, text: describePlants(answer.count, fill.plant.name) },
  };
}

/** The edit that saves a fill. Until it is saved, the plan shows the server's last answer. */
export const fillEdit = ({ bed, plant, request }: SketchedFill, answer: FillAnswer): Edit => ({
  operations: [{ op: 'fill', id: bed.id, body: request }],
  forecast: typeof answer === 'object' ? [copyOfPlanting(answer, bed.id)] : [],
  plants: [plant],
  selects: true,
});
