// One canvas of the plan. It paints only when something has changed, and at most once a frame.
import type { Size } from '../../../model/plan/geometry';
import type { Viewport } from '../../../model/view/viewport';
import type { Brush } from '../../../ui/drawing/brush';

export type Painter = (brush: Brush) => void;

/** What there is to paint, from the bottom up. A `wash`, such as the sun's, tints the objects. */
const PAINT_ORDER = ['lawn', 'backdrop', 'objects', 'wash', 'marks', 'overlay'] as const;

export type PaintingName = (typeof PAINT_ORDER)[number];

export class CanvasLayer {
  private brush: CanvasRenderingContext2D | null = null;
  private readonly painters = new Map<PaintingName, Painter>();
  private size: Size = { width: 0, height: 0 };
  /** Until this is set, painters work in screen pixels. */
  private viewport: Viewport = { x: 0, y: 0, scale: 1 };
  private requestedFrame: number | null = null;

  /** For the `ref` of a canvas element. */
  readonly attach = (canvas: HTMLCanvasElement) => {
    this.brush = canvas.getContext('2d');
    return () => {
      this.cancelFrame();
      this.brush = null;
      // Safari limits the memory of canvases, and is slow to free one that keeps its size.
      canvas.width = 0;
      canvas.height = 0;
    };
  };

  setPainter(name: PaintingName, painter: Painter) {
    this.painters.set(name, painter);
    this.requestRepaint();
  }

  removePainter(name: PaintingName) {
    this.painters.delete(name);
    this.requestRepaint();
  }

  setViewport(viewport: Viewport) {
    this.viewport = viewport;
    this.requestRepaint();
  }

  /** Paints at once, since the browser would stretch the old picture until the next frame. */
  resize(size: Size) {
    this.size = size;
    this.paint();
  }

  requestRepaint() {
    if (this.requestedFrame !== null) return;
    this.requestedFrame = requestAnimationFrame(() => this.paint());
  }

  private cancelFrame() {
    if (this.requestedFrame !== null) cancelAnimationFrame(this.requestedFrame);
    this.requestedFrame = null;
  }

  private paint() {
    this.cancelFrame();
    const { brush } = this;
    if (!brush) return;

    const { canvas } = brush;
    const ratio = devicePixelRatio;
    const width = Math.floor(this.size.width * ratio);
    const height = Math.floor(this.size.height * ratio);
    // Setting even the same size would make the browser allocate a new bitmap.
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
    brush.clearRect(0, 0, width, height);

    const { x, y, scale } = this.viewport;
    for (const name of PAINT_ORDER) {
      const painter = this.painters.get(name);
      if (!painter) continue;
      brush.save();
      try {
        brush.setTransform(scale * ratio, 0, 0, scale * ratio, x * ratio, y * ratio);
        painter(brush);
      } finally {
        brush.restore();
      }
    }
  }
}
