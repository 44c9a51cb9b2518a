import type { Plant } from '../../api/types';
import { PlantGlyph } from './PlantGlyph';

/** Keeps the glyph's place while its plant loads. */
export const Glyph = ({ plant }: { plant: Plant | undefined }) =>
  plant ? <PlantGlyph plant={plant} /> : <span className="plant-glyph" />;
