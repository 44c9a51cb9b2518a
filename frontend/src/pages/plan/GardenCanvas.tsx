import { Keyboard, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { Check } from '../../api/types';
import { asCommand } from '../../features/commandPalette/actions';
import { useCommands } from '../../features/commandPalette/registry';
import { ShortcutSheet } from '../../features/commandPalette/ShortcutSheet';
import { PlanCanvas } from '../../features/plan/canvas/PlanCanvas';
import { BareDay } from '../../features/plan/days/OtherDays';
import { SunControl } from '../../features/plan/sun/SunControl';
import { SunLayer } from '../../features/plan/sun/SunLayer';
import { alignActions } from '../../features/plan/toolbar/alignActions';
import { CameraCommands } from '../../features/plan/toolbar/CameraCommands';
import { editActions } from '../../features/plan/toolbar/editActions';
import { SelectionBar } from '../../features/plan/toolbar/SelectionBar';
import { Toolbar } from '../../features/plan/toolbar/Toolbar';
import { ToolHint } from '../../features/plan/toolbar/ToolHint';
import { LOOKING_TOOLS, toolActions } from '../../features/plan/toolbar/toolActions';
import { useNudge } from '../../features/plan/toolbar/useNudge';
import { useShortcuts } from '../../features/plan/toolbar/useShortcuts';
import type { Point } from '../../model/plan/geometry';
import { useChecks } from '../../model/view/useChecks';
import { type Planner, usePlanner } from '../../model/view/usePlanner';
import { useCommit } from '../../model/writes/useCommit';
import { useMediaQuery } from '../../ui/hooks';
import { PHONE, SHEET } from '../../ui/screens';
import { counted } from '../../ui/words';
import { selectionCloseUp } from './closeUp';

const INSETS = { beside: { x: 44, y: 0, bottom: 40 }, above: { x: 0, y: 44 } };

/** Without those about anything that an unsaved edit has just moved or changed. */
function stillTrue(checks: Check[], { pending }: Planner): Check[] {
  const operations = pending.edits.flatMap(({ edit }) => edit.operations);
  const idsOf = (...ops: string[]) =>
    new Set<unknown>(operations.map((each) => 'id' in each && ops.includes(each.op) && each.id));
  const objects = idsOf('updateObject', 'deleteObject');
  const plantings = idsOf('updatePlanting', 'deletePlanting', 'pull');
  return checks.filter(
    ({ objectId, otherObjectId, plantingId }) =>
      !objects.has(objectId) && !objects.has(otherObjectId) && !plantings.has(plantingId),
  );
}

/** The canvas with its tools. A gesture renders only the canvas, never the panels. */
export function GardenCanvas() {
  const planner = usePlanner();
  const { canEdit, selection, view, dispatch } = planner;
  const commit = useCommit();
  const nudge = useNudge(commit);
  const checks = (useChecks().data ?? []).filter(({ dismissed }) => !dismissed);
  const phone = useMediaQuery(PHONE);
  // The raised sheet leaves too little of the plan to cover any with bars.
  const squeezed = useMediaQuery(SHEET) && view.sheetOpen;
  // A mouse selects as it starts to drag, so the plan would move from under it.
  const byTouch = useMediaQuery('(pointer: coarse)');
  const pointer = useRef<Point>(null);
  const [helping, setHelping] = useState(false);

  const tools = toolActions(planner);
  const editsFor = (shown: Planner) => editActions(shown, commit, () => pointer.current);
  const edits = editsFor(planner);
  const aligns = alignActions(
    selection.map(({ object }) => object),
    commit,
  );
  const help = {
    name: 'Keyboard shortcuts',
    icon: Keyboard,
    keys: { key: '?' },
    keywords: ['help', 'keys'],
    run: () => setHelping(true),
  };
  const editing = canEdit ? [...Object.values(edits), ...aligns] : [];
  const actions = [...tools, ...editing, help];
  useShortcuts(actions, (shown) => Object.values(editsFor(shown)));
  useCommands(actions.map(asCommand));

  // A role can be lost, or a bed deleted by someone else, with a tool in hand.
  const stranded = canEdit
    ? view.tool === 'corners' && edits.corners.disabled
    : !LOOKING_TOOLS.includes(view.tool);
  useEffect(() => {
    if (stranded) dispatch({ type: 'tool', tool: 'select' });
  }, [stranded, dispatch]);

  function listProblems() {
    dispatch({ type: 'select', ids: [] });
    dispatch({ type: 'tab', tab: 'details' });
  }

  const bare = planner.scene.length > 0 && planner.scene.every(({ patches }) => !patches[0]);

  // Made here, so that they don't render with each move of the pointer.
  const bars = (
    <>
      {!squeezed && <Toolbar actions={[...tools, help]} />}
      {!squeezed && <SunControl />}
      {canEdit && view.tool === 'select' && planner.scene.length === 0 && (
        <p className="context-bar first-step floating">
          Start with a bed: draw a rectangle, or add one under Layout.
        </p>
      )}
      {bare && !squeezed && view.tool === 'select' && edits.delete.disabled && <BareDay />}
      {checks.length > 0 && !squeezed && (
        <button type="button" className="problem-count floating" onClick={listProblems}>
          <TriangleAlert />
          {counted(checks.length, 'problem')}
        </button>
      )}
      {canEdit && !squeezed && view.tool === 'select' && !edits.delete.disabled && (
        <SelectionBar edits={edits} aligns={aligns} />
      )}
      {helping && <ShortcutSheet tools={tools} edits={editing} onClose={() => setHelping(false)} />}
    </>
  );

  return (
    <PlanCanvas
      shown={planner}
      inWords="The Layout tab lists everything on the plan."
      editing={canEdit ? { commit, nudge } : undefined}
      problems={stillTrue(checks, planner)}
      wash={<SunLayer />}
      inset={squeezed ? undefined : INSETS[phone ? 'above' : 'beside']}
      closeUp={squeezed && byTouch ? selectionCloseUp(planner) : undefined}
      onHover={(at) => {
        pointer.current = at;
      }}
    >
      {(inHand, camera) => (
        <>
          {bars}
          <ToolHint tools={inHand} />
          <CameraCommands camera={camera} />
        </>
      )}
    </PlanCanvas>
  );
}
