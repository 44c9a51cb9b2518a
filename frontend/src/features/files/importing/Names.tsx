// The part of an import's preview that says which plant or bed each name in the file was taken for.
// The user can correct the plants.
import { Pencil } from 'lucide-react';
import { useState } from 'react';
import type { ImportReport } from '../../../api/importing';
import { IconButton } from '../../../ui/Button';
import { counted } from '../../../ui/words';
import { CorrectionDialog } from './CorrectionDialog';
import { type Corrections, correctionKeyFor, type MatchedName } from './corrections';
import { FoldedTable } from './FoldedTable';

/** In the order in which they are listed: the least sure first, since those need checking. */
const MATCH_BADGES: Record<MatchedName['how'], string> = {
  typo: 'Spelling corrected',
  partial: 'Partly matched',
  created: 'New',
  variety: 'New variety',
  synonym: 'Its other name',
  chosen: '',
  exact: '',
};
const LEAST_SURE_FIRST = Object.keys(MATCH_BADGES);

interface Props {
  report: ImportReport;
  gardenId?: number;
  corrections: Corrections;
  onCorrect: (corrections: Corrections) => void;
}

export function Names(props: Props) {
  const { report, corrections, onCorrect } = props;
  const [correcting, setCorrecting] = useState<MatchedName | null>(null);
  // A name keeps its first rank, so that it doesn't jump away when it is corrected.
  const [firstRanks] = useState(() => sortRanks(report));
  const ranks = new Map([...sortRanks(report), ...firstRanks]);
  const rankOf = (name: MatchedName) => ranks.get(nameKey(name)) ?? 0;
  const suggestions = new Map(
    report.suggestions.map((suggestion) => [suggestion.text, suggestion]),
  );

  function matchCell({ kind, text, name, how }: MatchedName) {
    const badge = how === 'created' ? `New ${kind}` : MATCH_BADGES[how];
    const isCorrected =
      kind === 'plant' && correctionKeyFor(corrections, report, text) !== undefined;
    const suggestion = kind === 'plant' ? suggestions.get(text) : undefined;
    return (
      <div className="import-name">
        {name} {badge && <span className="badge">{badge}</span>}
        {isCorrected && <span className="badge">Your choice</span>}
        {suggestion && (
          <button
            type="button"
            className="text-button import-suggestion"
            onClick={() => onCorrect({ ...corrections, [text]: `varietyOf:${suggestion.plantId}` })}
          >
            Make it a variety of {suggestion.name}
          </button>
        )}
      </div>
    );
  }

  const rows = report.names
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map((name) => [
      name.text,
      matchCell(name),
      <div key="used" className="import-used">
        {counted(name.rows, 'row')}
        {name.kind === 'plant' && (
          <IconButton
            small
            icon={Pencil}
            label={`Change what ${name.text} is`}
            onClick={() => setCorrecting(name)}
          />
        )}
      </div>,
    ]);
  return (
    <>
      <FoldedTable title="Names" headers={['In your file', 'In Pansy', 'Used in']} rows={rows} />
      {correcting && (
        <CorrectionDialog {...props} name={correcting} onClose={() => setCorrecting(null)} />
      )}
    </>
  );
}

const nameKey = ({ kind, text }: MatchedName) => `${kind} ${text}`;

/** A lower rank is listed sooner. Names for which the server has a suggestion come first. */
function sortRanks({ names, suggestions }: ImportReport) {
  const inDoubt = new Set(suggestions.map(({ text }) => text));
  const ranks = new Map<string, number>();
  for (const name of names) {
    const isInDoubt = name.kind === 'plant' && inDoubt.has(name.text);
    ranks.set(nameKey(name), isInDoubt ? -1 : LEAST_SURE_FIRST.indexOf(name.how));
  }
  return ranks;
}
