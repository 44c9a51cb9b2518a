// The plan's canvas, with the toolbars, the shortcuts and the sun that a member of the garden gets.
import { Keyboard, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { Check } from '../../api/types';
import { asPaletteEntry } from '../../features/commandPalette/actions';
import { usePaletteEntries } from '../../features/commandPalette/registry';
import { PlanCanvas } from '../../features/plan/canvas/PlanCanvas';
import { BareDay } from '../../features/plan/days/OtherDays';
import { SunControl } from '../../features/plan/sun/SunControl';
import { SunLayer } from '../../features/plan/sun/SunLayer';
import { alignActions } from '../../features/plan/toolbar/alignActions';
import { CameraEntries } from '../../features/plan/toolbar/CameraEntries';
import { editActions } from '../../features/plan/toolbar/editActions';
import { SelectionBar } from '../../features/plan/toolbar/SelectionBar';
import { Toolbar } from '../../features/plan/toolbar/Toolbar';
import { ToolHint } from '../../features/plan/toolbar/ToolHint';
import { LOOKING_TOOLS, toolActions } from '../../features/plan/toolbar/toolActions';
import { useNudge } from '../../features/plan/toolbar/useNudge';
import { useShortcuts } from '../../features/plan/toolbar/useShortcuts';
import { RiskMarks, RiskNotice } from '../../features/plan/weather/lazyRisks';
import { PlanYearLink } from '../../features/season/sowing/PlanYearLink';
import { isNamed } from '../../model/commands/commands';
import type { Edit } from '../../model/edits/edit';
import { useGarden } from '../../model/garden/useGarden';
import type { Point } from '../../model/plan/geometry';
import { useChecks } from '../../model/view/useChecks';
import { type Planner, usePlanner } from '../../model/view/usePlanner';
import { useCommit } from '../../model/writes/useCommit';
import { useMediaQuery } from '../../ui/hooks';
import { lazyDialog } from '../../ui/lazyParts';
import { PHONE, SHEET } from '../../ui/screens';
import { counted } from '../../ui/words';
import { selectionCloseUp } from './closeUp';

const ShortcutSheet = lazyDialog(
  async () => (await import('../../features/commandPalette/ShortcutSheet')).ShortcutSheet,
);

/** The room that the toolbar takes: beside the plan on a desk, and above it on a phone. */
const TOOLBAR_INSETS = { beside: { x: 44, y: 0, bottom: 40 }, above: { x: 0, y: 44 } };

/** Leaves out the checks about anything that an unsaved edit has just changed, as they may be stale. */
function checksStillTrue(checks: Check[], unsaved: Edit[]): Check[] {
  const objectIds = new Set<number | null | undefined>();
  const plantingIds = new Set<number | null | undefined>();
  for (const operation of unsaved.flatMap((edit) => edit.operations)) {
    switch (operation.op) {
      case 'updateObject':
      case 'deleteObject':
        objectIds.add(operation.id);
        break;
      case 'updatePlanting':
      case 'deletePlanting':
      case 'pull':
        plantingIds.add(operation.id);
        break;
    }
  }
  return checks.filter(
    ({ objectId, otherObjectId, plantingId }) =>
      !objectIds.has(objectId) && !objectIds.has(otherObjectId) && !plantingIds.has(plantingId),
  );
}

export function GardenCanvas() {
  const planner = usePlanner();
  const { canEdit, selection, view, dispatch } = planner;
  const { garden, replayed } = useGarden();
  const unsaved = replayed.flatMap((command) =>
    isNamed(command, 'editPlan') ? [command.args.edit] : [],
  );
  if (planner.unfinishedEdit) unsaved.push(planner.unfinishedEdit);
  const commit = useCommit();
  const nudge = useNudge(commit);
  const checks = (useChecks().data ?? []).filter(({ dismissed }) => !dismissed);
  const problems = checksStillTrue(checks, unsaved);
  const phone = useMediaQuery(PHONE);
  // A raised sheet leaves so little of the plan in view that the bars over it are hidden.
  const squeezed = useMediaQuery(SHEET) && view.sheetOpen;
  // Only touch gets the close-up. A mouse selects as it starts to drag, so the plan would jump.
  const byTouch = useMediaQuery('(pointer: coarse)');
  const pointer = useRef<Point>(null);
  const [showingShortcuts, setShowingShortcuts] = useState(false);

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
    run: () => setShowingShortcuts(true),
  };
  const editing = canEdit ? [...Object.values(edits), ...aligns] : [];
  const actions = [...tools, ...editing, help];
  useShortcuts(actions, (shown) => Object.values(editsFor(shown)));
  usePaletteEntries(actions.map(asPaletteEntry));

  // A role can be lost, or a bed deleted by someone else, with a tool in hand.
  const toolIsUnusable = canEdit
    ? view.tool === 'corners' && edits.corners.disabled
    : !LOOKING_TOOLS.includes(view.tool);
  useEffect(() => {
    if (toolIsUnusable) dispatch({ type: 'tool', tool: 'select' });
  }, [toolIsUnusable, dispatch]);

  function listProblems() {
    dispatch({ type: 'select', ids: [] });
    dispatch({ type: 'tab', tab: 'details' });
  }

  const nothingGrows =
    planner.scene.length > 0 && planner.scene.every(({ patches }) => patches.length === 0);
  const isUnplanted = planner.plan.plantings.length === 0;
  // Delete is on offer whenever there is a selection that can be edited.
  const canDelete = !edits.delete.disabled;

  // Made outside `PlanCanvas`'s callback, so that they don't render with each move of the pointer.
  const bars = (
    <>
      {!squeezed && <Toolbar actions={[...tools, help]} />}
      {!squeezed && <SunControl />}
      {!squeezed && garden.weather && <RiskNotice />}
      {canEdit && view.tool === 'select' && isUnplanted && !squeezed && !canDelete && (
        <div className="context-bar first-step floating">
          <p>
            {planner.scene.length === 0
              ? 'Draw a bed, or add one under Layout. Or let Pansy lay it all out.'
              : 'Nothing is planted yet.'}
          </p>
          <PlanYearLink className="small primary" />
        </div>
      )}
      {nothingGrows && !squeezed && view.tool === 'select' && !canDelete && <BareDay />}
      {checks.length > 0 && !squeezed && (
        <button type="button" className="problem-count floating" onClick={listProblems}>
          <TriangleAlert />
          {counted(checks.length, 'problem')}
        </button>
      )}
      {canEdit && !squeezed && view.tool === 'select' && canDelete && (
        <SelectionBar edits={edits} aligns={aligns} />
      )}
      {showingShortcuts && (
        <ShortcutSheet tools={tools} edits={editing} onClose={() => setShowingShortcuts(false)} />
      )}
    </>
  );

  return (
    <PlanCanvas
      shown={planner}
      inWords="The Layout tab lists everything on the plan."
      editing={canEdit ? { commit, nudge } : undefined}
      problems={problems}
      wash={<SunLayer />}
      marks={(scene, viewport) =>
        garden.weather && <RiskMarks scene={scene} viewport={viewport} problems={problems} />
      }
      inset={squeezed ? undefined : TOOLBAR_INSETS[phone ? 'above' : 'beside']}
      closeUp={squeezed && byTouch ? selectionCloseUp(planner) : undefined}
      onHover={(at) => {
        pointer.current = at;
      }}
    >
      {(inHand, camera) => (
        <>
          {bars}
          <ToolHint tools={inHand} />
          <CameraEntries camera={camera} />
        </>
      )}
    </PlanCanvas>
  );
}
