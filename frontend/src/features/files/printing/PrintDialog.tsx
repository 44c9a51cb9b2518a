// The dialog that prints the plan of one day to scale, on as many pages as that takes.
import { ChevronLeft, ChevronRight, Printer } from 'lucide-react';
import { useMemo, useState } from 'react';
import { Button, IconButton } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { Checkbox, SelectField, TextField } from '../../../ui/Field';
import { Notice } from '../../../ui/Notice';
import { counted } from '../../../ui/words';
import { gardenExtent } from './drawPlan';
import { Preview } from './Preview';
import { printPages } from './pages';
import { formatScale, layoutsFor, PAPERS, type Paper, pageCount } from './paper';
import { usePrinting } from './usePrinting';
import { useSubject } from './useSubject';

const PAPER_NAMES = Object.fromEntries(Object.keys(PAPERS).map((name) => [name, name]));

const localPaper = (): Paper => (/-(US|CA|MX)$/.test(navigator.language) ? 'Letter' : 'A4');

export function PrintDialog({ onClose }: { onClose: () => void }) {
  const { subject, dayField, valid } = useSubject();
  const { units } = subject.plan.garden;
  const [paper, setPaper] = useState(localPaper);
  const [ratio, setRatio] = useState<number | null>(null);
  const [withKey, setWithKey] = useState(true);
  const [pale, setPale] = useState(true);
  const [chosenPage, setChosenPage] = useState(0);

  const { best, offered } = useMemo(
    () => layoutsFor(gardenExtent(subject), paper, units),
    [subject, paper, units],
  );
  const layout = offered.find((other) => other.ratio === ratio) ?? best;
  const { pages, leftOut } = useMemo(
    () => printPages(subject, layout, { withKey, pale }),
    [subject, layout, withKey, pale],
  );
  // A change of scale or paper may leave fewer pages.
  const index = Math.min(chosenPage, pages.length - 1);
  const turnPage = (by: number) => setChosenPage((index + by + pages.length) % pages.length);
  usePrinting(pages, layout.page);

  const scales = offered.map((other) => [
    other.ratio,
    `${formatScale(other.ratio, units)}, on ${counted(pageCount(other), 'page')}`,
  ]);

  return (
    <Dialog
      title="Print to scale"
      description="Print at 100%, not “fit to page”, and you can measure the plan with a ruler."
      focusItself
      onClose={onClose}
    >
      <Preview page={pages[index]} label={`Preview of page ${index + 1}`} />
      <div className="row sheet-pager">
        <IconButton
          label="Previous page"
          data-repeats
          icon={ChevronLeft}
          onClick={() => turnPage(-1)}
        />
        <span role="status" className="small">
          Page {index + 1} of {pages.length}
        </span>
        <IconButton
          label="Next page"
          data-repeats
          icon={ChevronRight}
          onClick={() => turnPage(1)}
        />
      </div>
      <div className="pair">
        <SelectField
          label="Paper"
          options={PAPER_NAMES as Record<Paper, string>}
          value={paper}
          onValue={setPaper}
        />
        <TextField {...dayField} />
      </div>
      <SelectField
        label="Scale"
        hint={
          pageCount(layout) > 1 ? 'Cut the pages along their frames, and join them.' : undefined
        }
        options={Object.fromEntries(scales)}
        value={String(layout.ratio)}
        onValue={(chosen) => setRatio(Number(chosen))}
      />
      {leftOut > 0 && (
        <Notice tone="warning">
          This scale leaves no room for {counted(leftOut, 'label')}. Choose a larger scale or larger
          paper.
        </Notice>
      )}
      <div className="row wrap end">
        <div className="sheet-option stack tight">
          <Checkbox label="With a legend and a plant list" value={withKey} onValue={setWithKey} />
          <Checkbox label="Save ink" value={pale} onValue={setPale} />
        </div>
        <Button variant="primary" icon={Printer} disabled={!valid} onClick={() => print()}>
          Print
        </Button>
      </div>
    </Dialog>
  );
}
