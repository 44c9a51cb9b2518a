import { Pencil } from 'lucide-react';
import { useState } from 'react';
import type { ImportReport } from '../../../api/importing';
import { IconButton } from '../../../ui/Button';
import { counted } from '../../../ui/words';
import { CorrectionDialog } from './CorrectionDialog';
import { type Corrections, correctedAs, type MatchedName } from './corrections';
import { FoldedTable } from './FoldedTable';

/** The boldest guesses come first: they are what to check. */
const MATCHES: Record<MatchedName['how'], string> = {
  typo: 'Spelling corrected',
  partial: 'Partly matched',
  created: 'New',
  variety: 'New variety',
  synonym: 'Its other name',
  chosen: '',
  exact: '',
};
const BOLDNESS = Object.keys(MATCHES);

interface Props {
  report: ImportReport;
  gardenId?: number;
  corrections: Corrections;
  onCorrect: (corrections: Corrections) => void;
}

/** What each name in the file is taken for. A plant's can be corrected. */
export function Names(props: Props) {
  const { report, corrections, onCorrect } = props;
  const [correcting, setCorrecting] = useState<MatchedName | null>(null);
  // A name keeps its first place, so that it doesn't jump away when it is corrected.
  const [firstPlaces] = useState(() => placesOf(report));
  const places = new Map([...placesOf(report), ...firstPlaces]);
  const placeOf = (name: MatchedName) => places.get(idOf(name)) ?? 0;
  const suggestions = new Map(report.suggestions.map((one) => [one.text, one]));

  function takenFor({ kind, text, name, how }: MatchedName) {
    const badge = how === 'created' ? `New ${kind}` : MATCHES[how];
    const isCorrected = kind === 'plant' && correctedAs(corrections, report, text) !== undefined;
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
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .map((name) => [
      name.text,
      takenFor(name),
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

const idOf = ({ kind, text }: MatchedName) => `${kind} ${text}`;

/** Names in doubt come before all others. */
function placesOf({ names, suggestions }: ImportReport) {
  const inDoubt = new Set(suggestions.map(({ text }) => text));
  const places = new Map<string, number>();
  for (const name of names) {
    const isInDoubt = name.kind === 'plant' && inDoubt.has(name.text);
    places.set(idOf(name), isInDoubt ? -1 : BOLDNESS.indexOf(name.how));
  }
  return places;
}
