// Parts of the form in `PlantDialog`: how the plant is drawn, and a section that folds away.
import './formParts.css';
import { type ReactNode, useState } from 'react';
import { SelectField, TextField } from '../../ui/Field';
import type { Draft } from '../../ui/useDraft';
import { PlantGlyph } from './PlantGlyph';
import type { PlantTexts } from './plantDraft';
import { GROWTH_FORMS } from './words';

export function LookFields({ draft }: { draft: Draft<PlantTexts> }) {
  return (
    <div className="plant-looks">
      <SelectField label="Drawn as" options={GROWTH_FORMS} {...draft.field('icon')} />
      <TextField label="Colour" type="color" {...draft.field('color')} />
      <PlantGlyph plant={draft.texts} />
    </div>
  );
}

interface SectionProps {
  title: string;
  draft: Draft<PlantTexts>;
  keys: readonly (keyof PlantTexts)[];
  children: ReactNode;
}

/** Folded away, until one of its fields is wrong. */
export function FoldedSection({ title, draft, keys, children }: SectionProps) {
  const [open, setOpen] = useState(false);
  return (
    <details
      className="record-fold"
      open={open || keys.some((key) => draft.error(key))}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{title}</summary>
      <div className="pair">{children}</div>
    </details>
  );
}
