import './seeds.css';
import type { SeedLot } from '../../../api/seeds';
import { amountLeft, formatAmount, ONE_UNIT } from '../../../model/records/seedAmounts';
import { counted } from '../../../ui/words';

function note({ plantsLeft, plantsSown, remaining, quantity, unit }: SeedLot) {
  const sown = plantsSown > 0 && `${counted(plantsSown, 'plant')} sown or planned`;
  if (quantity !== null && remaining === null) return `Add seeds per ${ONE_UNIT[unit]} to count it`;
  const enough = plantsLeft !== null && plantsLeft > 0 && plantsLeft !== remaining;
  return [sown, enough && `enough for ${plantsLeft.toLocaleString()}${sown ? ' more' : ''}`]
    .filter(Boolean)
    .join(' · ');
}

/** What remains of a lot, in words and as a bar. */
export function Stock({ lot }: { lot: SeedLot }) {
  const { remaining, quantity, unit } = lot;
  const known = remaining !== null && quantity !== null;
  const short = known && remaining < 0;
  const share = short ? 1 : known && quantity > 0 ? remaining / quantity : 0;
  return (
    <div className={short ? 'seed-stock short' : 'seed-stock'}>
      <p className="row small">
        <strong className={known ? 'grow' : 'grow muted'}>{amountLeft(lot)}</strong>
        {known && !short && remaining !== quantity && (
          <span className="muted">of {formatAmount(quantity, unit)}</span>
        )}
      </p>
      {known && (
        <span className="record-bar">
          <span style={{ width: `${share * 100}%` }} />
        </span>
      )}
      <p className="muted small seed-note">{note(lot)}</p>
    </div>
  );
}
