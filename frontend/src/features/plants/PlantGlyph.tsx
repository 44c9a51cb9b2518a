import './plantGlyph.css';
import { glyphImage } from './glyphImages';
import type { PlantLook } from './glyphs';

/** A plant as the plan draws it. Canvases, being a layer each, would slow every frame of the page. */
export function PlantGlyph({ plant }: { plant: PlantLook }) {
  return <img className="plant-glyph" src={glyphImage(plant)} alt="" draggable={false} />;
}
