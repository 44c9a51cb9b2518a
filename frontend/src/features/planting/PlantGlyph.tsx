import './planting.css';
import { useEffect, useRef } from 'react';
import { type Look, paintGlyph } from '../canvas/paint/glyphs';

const PIXELS = 64;

/** A plant as the plan draws it. */
export function PlantGlyph({ plant: { icon, color } }: { plant: Look }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const brush = canvas.current?.getContext('2d');
    if (!brush) return;
    brush.setTransform(PIXELS / 2, 0, 0, PIXELS / 2, PIXELS / 2, PIXELS / 2);
    brush.clearRect(-1, -1, 2, 2);
    paintGlyph(brush, { icon, color }, 0);
  }, [icon, color]);
  return <canvas ref={canvas} className="plant-glyph" width={PIXELS} height={PIXELS} />;
}
