import { useEffect, useRef, useState } from 'react';
import { errorMessage, hasCode } from '../../../api/errors';
import { fillObject } from '../../../api/plantings';
import type { Planting } from '../../../api/types';
import type { Edit } from '../../../model/edits/edit';
import { savedId } from '../../../model/edits/ids';
import { copyOfPlanting } from '../../../model/edits/patchEdits';
import { coalesce } from '../../../model/garden/coalesce';
import { describePlants } from '../../../model/plan/patches';
import type { SketchedFill, ToolFeedback } from './tools/state';

/** The patch that the server would lay out, or why there would be none. */
export type FillAnswer = Planting | string | undefined;

/** Keeps asking, one request at a time, what the rectangle being dragged would hold. */
export function useSketchedFill(fill: SketchedFill | undefined): FillAnswer {
  const [answer, setAnswer] = useState<FillAnswer>();
  const wanted = useRef(fill);
  const [ask] = useState(() =>
    coalesce(async () => {
      if (!wanted.current) return;
      const { bed, request } = wanted.current;
      const given = await fillObject(savedId(bed.id), { ...request, dryRun: true }, false).then(
        ({ data }) => data,
        (error: unknown) => (hasCode(error, 'no_room') ? 'No room here' : errorMessage(error)),
      );
      if (wanted.current) setAnswer(given);
    }),
  );

  useEffect(() => {
    wanted.current = fill;
    if (fill) ask();
    else setAnswer(undefined);
  }, [fill, ask]);

  return answer;
}

export function withAnswer(shows: ToolFeedback, answer: FillAnswer): ToolFeedback {
  const { fill, tag } = shows;
  if (!fill || !tag || !answer) return shows;
  if (typeof answer === 'string') return { ...shows, tag: { ...tag, text: answer, faulty: true } };
  return {
    ...shows,
    ghost: { object: fill.bed, plant: fill.plant, planting: answer },
    tag: { ...tag, text: describePlants(answer.count, fill.plant.name) },
  };
}

export const fillEdit = ({ bed, plant, request }: SketchedFill, answer: FillAnswer): Edit => ({
  operations: [{ op: 'fill', id: bed.id, body: request }],
  forecast: typeof answer === 'object' ? [copyOfPlanting(answer, bed.id)] : [],
  plants: [plant],
  selects: true,
});
